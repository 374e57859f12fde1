//! Picks the numbers, the moves and the yes or no out of a program's output.
//!
//! Labels and sentences are skipped, but nothing that could be a damaged part of the answer is.

use std::ops::Range;

use super::words::{self, GARBLED, Label, Word};
use super::{JudgeError, Part, Rules, Unreadable};
use crate::maze::{Direction, Pos};
use crate::progress::Progress;
use crate::search::Diagonal;

/// The entry for a word or symbol that stands where there is no distance.
pub(super) const BLANK: f64 = f64::NEG_INFINITY;
/// The symbols that a table may have for a wall or a cell out of reach.
const BLANK_SYMBOLS: &str = "#*.-_?@%∞█■";
/// The most characters of the answer that an error quotes.
const MOST_QUOTED: usize = 24;

/// What an answer holds, before its numbers are given a meaning.
#[derive(Default)]
pub(super) struct Scan {
    pub says_route: Option<bool>,
    pub moves: Vec<Direction>,
    /// Whole numbers, unless diagonal moves make fractions possible.
    pub entries: Vec<f64>,
    pub groups: Vec<Group>,
    /// Whether numbers stood in round brackets or between arrows, as only cells do.
    pub has_points: bool,
    /// The first line with text that did not decode and no number or move beside it.
    pub garbled_line: Option<usize>,
}

/// The entries of one line, or of one pair of brackets.
pub(super) struct Group {
    pub line: usize,
    pub entries: Range<usize>,
    pub label: Option<Label>,
}

#[derive(Default)]
struct Scanner {
    scan: Scan,
    diagonal: Diagonal,
    /// Whether a number is expected, so that any sentence with one number may hold it.
    wants_number: bool,
    line_number: usize,
    open_brackets: usize,
    /// What the next group is called. That of a list lasts until other words or a lone number.
    label: Option<Label>,
    /// Whether a group has been given that label.
    label_is_used: bool,
}

/// What one line has shown so far.
#[derive(Default)]
struct Line<'a> {
    first_entry: usize,
    first_move: usize,
    /// Whether the place reached lies before the line's last `:` or `=`.
    in_label: bool,
    has_prose: bool,
    has_topic: bool,
    has_label: bool,
    is_garbled: bool,
    yes: bool,
    found: bool,
    no: bool,
    label_denies: bool,
    /// These are moves only if the line has nothing else for them to stand between.
    arrows: Vec<Direction>,
    unknown: Option<&'a str>,
}

impl Scan {
    pub fn of(text: &str, rules: &Rules, progress: &Progress) -> Result<Self, JudgeError> {
        let wants_number = Part::NUMBERS.iter().any(|&part| rules.expect.has(part));
        let mut scanner = Scanner { diagonal: rules.diagonal, wants_number, ..Scanner::default() };
        let mut done = 0;
        for line in text.lines().flat_map(|line| line.split('\r')) {
            scanner.line_number += 1;
            done += line.len();
            progress.report(done, text.len())?;
            let read = scanner.read_line(&words::simplified(line));
            read.map_err(|cause| JudgeError::Unreadable { line: scanner.line_number, cause })?;
        }
        scanner.end_group();
        Ok(scanner.scan)
    }
}

impl Scanner {
    fn read_line(&mut self, text: &str) -> Result<(), Unreadable> {
        let is_rule = |text: &str| text.len() > 2 && text.chars().all(|c| "-=+_*~".contains(c));
        if is_rule(text.trim()) {
            return Ok(());
        }
        let fields = text.trim().trim_end_matches(',');
        if fields.starts_with(',') || fields.contains(",,") {
            return Err(Unreadable::MissingValue);
        }
        let mut line = Line {
            first_entry: self.scan.entries.len(),
            first_move: self.scan.moves.len(),
            ..Line::default()
        };
        let label_end =
            text.rfind(':').max(text.rfind('=').filter(|&at| !text[at..].starts_with("=>")));
        let mut at = 0;
        while let Some(symbol) = text[at..].chars().next() {
            let (before, rest) = text.split_at(at);
            line.in_label = label_end.is_some_and(|end| at < end);
            at += match symbol {
                ' ' | ',' => 1,
                _ if starts_number(rest) => self.read_number(rest)?,
                _ if symbol.is_alphabetic() => self.read_word(&mut line, rest)?,
                _ => self.read_symbol(&mut line, symbol, before, rest)?,
            };
        }
        self.end_line(line)
    }

    fn read_number(&mut self, rest: &str) -> Result<usize, Unreadable> {
        let mut last = ' ';
        let token = prefix(rest, |symbol| {
            let signed = matches!(std::mem::replace(&mut last, symbol), ' ' | 'e' | 'E');
            symbol.is_ascii_alphanumeric() || symbol == '.' || signed && matches!(symbol, '-' | '+')
        });
        // A full stop may end the sentence.
        let number = token.trim_end_matches('.').parse::<f64>().ok();
        let number = number.filter(|&it| {
            self.diagonal != Diagonal::Never || it == it as i64 as f64 || it.abs() > 1e18
        });
        let number = number.ok_or_else(|| Unreadable::NotWhole(quoted(token)))?;
        self.scan.entries.push(number);
        Ok(token.len())
    }

    fn read_word<'a>(&mut self, line: &mut Line<'a>, rest: &'a str) -> Result<usize, Unreadable> {
        let token = prefix(rest, |symbol| symbol.is_alphabetic());
        let after = &rest[token.len()..];
        // A name such as `x`, `r` or `d` in `x=3` is neither a wall nor a move.
        if token.len() == 1 && line.in_label && after.trim_start().starts_with([':', '=']) {
            return Ok(1);
        }
        if token.chars().all(|letter| matches!(letter, 'v' | 'V')) {
            line.arrows.extend(token.chars().filter_map(words::arrow_move));
            return Ok(token.len());
        }
        let word = Word::of(token);
        if word != Word::Blank && !line.in_label && !std::mem::replace(&mut line.has_prose, true) {
            self.drop_bullet(line);
        }
        match word {
            Word::Letters if after.starts_with(|symbol: char| symbol.is_ascii_digit()) => {
                return Err(not_understood(prefix(rest, char::is_alphanumeric)));
            }
            Word::Letters => self.push_letters(token.as_bytes()),
            Word::Move(step) => self.scan.moves.push(step),
            Word::Yes => line.yes = true,
            Word::Found => line.found |= !line.in_label,
            Word::No if line.in_label => line.label_denies = true,
            Word::No => line.no = true,
            Word::Blank => self.scan.entries.push(BLANK),
            Word::Topic => self.read_topic(line),
            Word::Label(label) => self.read_label(line, label, after),
            Word::Filler => {}
            Word::Unknown => self.skip_unknown(line, token)?,
        }
        Ok(token.len())
    }

    fn read_topic(&mut self, line: &mut Line) {
        self.end_group();
        if self.label_is_used || !line.has_label {
            self.label = None;
        }
        line.has_topic = true;
    }

    /// A label stands before its numbers, as in `Cost: 7`, or after one, as in `4 steps`.
    fn read_label(&mut self, line: &mut Line, label: Label, after: &str) {
        let ungrouped = self.scan.entries.len() - self.grouped();
        let is_named = line.has_label && self.label.is_some_and(|earlier| !earlier.is_list());
        let follows = ungrouped > usize::from(is_named)
            && label != Label::Route
            && !after.trim_start().starts_with([':', '=']);
        if follows {
            if !label.is_list() {
                self.end_group_at(self.scan.entries.len() - 1);
            }
            (self.label, self.label_is_used) = (Some(label), false);
            self.end_group();
            self.label = None;
        } else {
            self.end_group();
            // "Cost of the path: 7" is about the cost.
            if !(is_named && self.label.is_some() && label.is_list()) {
                (self.label, self.label_is_used) = (Some(label), false);
            }
        }
        (line.has_topic, line.has_label) = (true, true);
    }

    /// Forgets a `-` or `#` that opened a line which turns out to be words.
    fn drop_bullet(&mut self, line: &Line) {
        if self.scan.entries[line.first_entry..] == [BLANK] && self.grouped() <= line.first_entry {
            self.scan.entries.pop();
        }
    }

    fn push_letters(&mut self, letters: &[u8]) {
        let steps = letters.iter().map(|&letter| words::letter_move(letter));
        if letters.len() == 2 && self.diagonal != Diagonal::Never {
            let to = steps.clone().fold(Pos::new(2, 2), |at, step| {
                Pos::new(
                    at.row.wrapping_add_signed(step.down()),
                    at.col.wrapping_add_signed(step.right()),
                )
            });
            if let Some(diagonal) = Direction::between(Pos::new(2, 2), to) {
                return self.scan.moves.push(diagonal);
            }
        }
        self.scan.moves.extend(steps);
    }

    fn skip_unknown<'a>(&self, line: &mut Line<'a>, token: &'a str) -> Result<(), Unreadable> {
        if words::resembles_moves(token) || self.scan.moves.len() > line.first_move {
            return Err(not_understood(token));
        }
        if !line.in_label {
            line.unknown.get_or_insert(token);
        }
        Ok(())
    }

    fn read_symbol<'a>(
        &mut self,
        line: &mut Line<'a>,
        symbol: char,
        before: &str,
        rest: &'a str,
    ) -> Result<usize, Unreadable> {
        if let Some(link) = ["->", "-->", "=>", "<-"].iter().find(|link| rest.starts_with(**link)) {
            self.end_point();
            return Ok(link.len());
        }
        if let Some(step) = words::arrow_move(symbol) {
            line.arrows.push(step);
            self.end_point();
            return Ok(symbol.len_utf8());
        }
        match symbol {
            '(' | '[' | '{' => {
                self.end_group();
                self.open_brackets += 1;
                line.no |= rest.starts_with("[]");
            }
            ')' | ']' | '}' => {
                if matches!(symbol, ']' | '}') {
                    self.end_group()
                } else {
                    self.end_point()
                }
                self.open_brackets = self.open_brackets.saturating_sub(1);
            }
            GARBLED if self.scan.moves.len() == line.first_move => {
                self.read_topic(line);
                (line.has_prose, line.is_garbled) = (true, true);
            }
            _ if BLANK_SYMBOLS.contains(symbol) => {
                let stands_alone = !before.ends_with(char::is_alphanumeric)
                    && !before.trim_end().ends_with([')', ']']);
                if symbol == '∞' || stands_alone && !line.has_prose && !line.in_label {
                    self.scan.entries.push(BLANK);
                    let run = prefix(rest, |next| next == symbol);
                    return Ok(run.len());
                }
                if !matches!(symbol, '.' | '-') && self.scan.moves.len() > line.first_move {
                    return Err(not_understood(&rest[..symbol.len_utf8()]));
                }
            }
            _ if symbol.is_whitespace() || ";:=|'\"`!。、\u{feff}".contains(symbol) => {}
            _ => self.skip_unknown(line, &rest[..symbol.len_utf8()])?,
        }
        Ok(symbol.len_utf8())
    }

    fn end_line(&mut self, mut line: Line) -> Result<(), Unreadable> {
        let entries = &self.scan.entries[line.first_entry..];
        let (entry_count, has_moves) = (entries.len(), self.scan.moves.len() > line.first_move);
        let says = line.yes || line.found || line.no || line.label_denies;
        if line.is_garbled && entry_count == 0 && !has_moves && !says {
            self.scan.garbled_line.get_or_insert(self.line_number);
        }
        let holds_number = entry_count == 1 && (line.has_topic || self.wants_number);
        let is_sentence = !has_moves && (holds_number || line.has_topic && says);
        if let Some(token) = line.unknown.filter(|_| !is_sentence) {
            return Err(not_understood(token));
        }
        if line.yes && line.no || line.label_denies && (line.yes || line.no) {
            return Err(Unreadable::YesOrNo);
        }
        if has_moves && line.arrows.iter().any(|&arrow| arrow != Direction::Right) {
            return Err(Unreadable::MixedMoves);
        }
        if !has_moves && !says && entry_count == 0 {
            self.scan.moves.append(&mut line.arrows);
        }
        // "Path: None" beside "Steps: -1" is no second length.
        if line.has_topic && entries == [BLANK] && self.grouped() <= line.first_entry {
            self.scan.entries.pop();
            line.no = true;
        }
        let denies = line.no || line.label_denies;
        if (says || denies) && self.scan.says_route.replace(!denies) == Some(denies) {
            return Err(Unreadable::YesAndNo);
        }
        if self.open_brackets == 0 {
            self.end_group();
            // Only a heading names what the next lines hold.
            let is_heading = line.has_label && entry_count == 0 && !has_moves && !denies && !says;
            if line.has_label && !is_heading {
                self.label = None;
            }
        }
        Ok(())
    }

    /// How many entries belong to finished groups.
    fn grouped(&self) -> usize {
        self.scan.groups.last().map_or(0, |group| group.entries.end)
    }

    fn end_group(&mut self) {
        self.end_group_at(self.scan.entries.len());
    }

    fn end_group_at(&mut self, end: usize) {
        let entries = self.grouped()..end;
        if entries.is_empty() {
            return;
        }
        let is_lone = entries.len() == 1;
        let label = self.label.filter(|_| !(is_lone && self.label_is_used));
        self.label = label.filter(|label| label.is_list() && !is_lone);
        self.label_is_used = true;
        self.scan.groups.push(Group { line: self.line_number, entries, label });
    }

    fn end_point(&mut self) {
        self.scan.has_points |= self.scan.entries.len() - self.grouped() == 2;
        self.end_group();
    }
}

fn starts_number(text: &str) -> bool {
    matches!(text.as_bytes(), [b'0'..=b'9', ..] | [b'-' | b'+', b'0'..=b'9', ..])
}

fn prefix(text: &str, mut belongs: impl FnMut(char) -> bool) -> &str {
    &text[..text.find(|symbol| !belongs(symbol)).unwrap_or(text.len())]
}

fn quoted(token: &str) -> String {
    let shown: String = token.chars().take(MOST_QUOTED).collect();
    format!("{shown:?}{}", if shown.len() < token.len() { "…" } else { "" })
}

fn not_understood(token: &str) -> Unreadable {
    Unreadable::Unknown(quoted(token))
}
