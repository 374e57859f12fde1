//! Text as people type it, sorted into blank lines, captions, numbers and rows.

use std::borrow::Cow;
use std::collections::BTreeSet;

use unicode_normalization::{IsNormalized, UnicodeNormalization, is_nfkc_quick};

use super::dialect::{detect, has_digit_walls, strip_rulers};
use super::error::ReadError;
use super::hints::Hints;
use super::split::{Split, is_quote};
use super::text::UNDECODED;

/// Room for the largest contest inputs, which hold many small mazes.
const MOST_LINES: usize = 1 << 22;

/// `text` with full-width and no-break characters made plain, and invisible ones gone.
pub(super) fn tidy(text: Cow<'_, str>) -> Cow<'_, str> {
    let plain = |symbol: char| match symbol {
        '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{fe0f}' | '\u{feff}' => None,
        '。' => Some('.'),
        '、' => Some(','),
        '‘' | '’' => Some('\''),
        '“' | '”' => Some('"'),
        '【' => Some('['),
        '】' => Some(']'),
        '−' | '–' => Some('-'),
        _ => Some(symbol),
    };
    let is_plain = text.is_ascii()
        || text.chars().all(|symbol| plain(symbol) == Some(symbol))
            && is_nfkc_quick(text.chars()) == IsNormalized::Yes;
    let text = if is_plain { text } else { text.nfkc().filter_map(plain).collect() };
    let has_bare_returns = !text.trim_end().contains('\n') && text.contains('\r');
    if has_bare_returns { text.replace('\r', "\n").into() } else { text }
}

/// What a line looks like on its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Kind {
    Blank,
    /// Words, a rule or a code fence.
    Caption,
    /// A few whole numbers: a size, coordinates, or a row of a narrow matrix.
    Numbers,
    Row,
}

#[derive(Clone, Copy)]
pub(super) struct Line<'a> {
    pub text: &'a str,
    pub kind: Kind,
}

impl Line<'_> {
    /// Its numbers, or none if it is another kind of line.
    pub fn numbers(&self) -> Vec<usize> {
        numbers(self.text).filter(|_| self.kind == Kind::Numbers).unwrap_or_default()
    }
}

/// The lines of `source`, each with its kind.
pub(super) fn classify<'a>(source: &'a str, hints: &Hints) -> Result<Vec<Line<'a>>, ReadError> {
    if memchr::memchr_iter(b'\n', source.as_bytes()).count() > MOST_LINES {
        return Err(ReadError::TooManyLines { most: MOST_LINES });
    }
    let line = |text: &'a str| {
        let text = text.trim_end_matches(['\r', '\u{1a}']);
        let string = string_on(text);
        let text = string.unwrap_or(text);
        let kind = if text.bytes().all(|byte| b" \t,;".contains(&byte)) {
            if string.is_some() { Kind::Row } else { Kind::Blank }
        } else if numbers(text).is_some() {
            Kind::Numbers
        } else if is_caption(text, hints) {
            Kind::Caption
        } else {
            Kind::Row
        };
        Line { text, kind }
    };
    let mut lines: Vec<Line> = source.lines().map(line).collect();
    // Code that is copied from a web page brings its line numbers, one to a line.
    let counts_up = |above: &Line, below: &Line| {
        above
            .text
            .parse::<usize>()
            .is_ok_and(|number| below.text.parse() == Ok(number.wrapping_add(1)))
    };
    for gutter in lines.chunk_by_mut(counts_up).filter(|run| run.len() >= 5 && run[0].text == "1") {
        gutter.iter_mut().for_each(|line| line.kind = Kind::Caption);
    }
    mark_blank_floor(&mut lines, hints);
    for above in (1..lines.len()).chain((1..lines.len()).rev()).map(|below| below - 1) {
        for [caption, row] in [[above, above + 1], [above + 1, above]] {
            if lines[caption].kind == Kind::Caption
                && (lines[row].kind == Kind::Row || lines[row].numbers().len() > 2)
                && could_be_row(lines[caption].text, lines[row].text)
            {
                lines[caption].kind = Kind::Row;
            }
        }
    }
    Ok(lines)
}

/// The inside of the one string on a line of source code, as in `maze = "#..#\n" +`.
fn string_on(line: &str) -> Option<&str> {
    let line = line.trim_end_matches([' ', '\t', ',', ';', '+', '\\']);
    let quote = line.bytes().next_back().filter(|&byte| is_quote(byte))?;
    let (before, inside) = line[..line.len() - 1].rsplit_once(char::from(quote))?;
    let (before, row) = (before.trim_matches([' ', '\t', '+']), inside.strip_suffix("\\n"));
    let is_row = before.is_empty() || before.ends_with('=') && row.is_some();
    Some(row.unwrap_or(inside)).filter(|row| is_row && !row.is_empty())
}

/// Where blanks are the floor, a row may look like numbers or like nothing: `1 111`, `1,,1`, `,,,`.
fn mark_blank_floor(lines: &mut [Line], hints: &Hints) {
    for at in 2..lines.len() {
        let [above, line, below] = [lines[at - 2], lines[at - 1], lines[at]];
        let is_between = |row: Line| row.kind == Kind::Row && row.text.len() == line.text.len();
        if line.kind == Kind::Blank
            && is_between(above)
            && is_between(below)
            && detect(vec![above.text, line.text, below.text], None, hints).pads
        {
            lines[at - 1].kind = Kind::Row;
        }
    }
    let is_gap = |line: &Line| line.kind == Kind::Caption || line.text.trim_matches(' ').is_empty();
    for run in lines.split_mut(is_gap).filter(|run| run.iter().any(|line| line.kind != Kind::Row)) {
        // Such a maze has only one digit, so lines with others state its size and its ends.
        let is_statement = |line: &Line| {
            let is_size = matches!(line.numbers()[..], [a, b] if [a, b].contains(&(run.len() - 1)) && a.min(b) > 1);
            is_size
                || line.text.contains(|c| matches!(c, '2'..='9' | '-'))
                    && line.text.bytes().all(|byte| b"0123456789-,; \t".contains(&byte))
        };
        let is_ruler = |line: &Line| line.text.starts_with([',', ';', '\t']);
        let top = run[..run.len().div_ceil(2)]
            .iter()
            .rposition(|l| is_statement(l) && !is_ruler(l))
            .map_or(0, |last| last + 1);
        let end = run.len() - run[top..].iter().rev().take_while(|line| is_statement(line)).count();
        let mut texts: Vec<&str> = run[top..end].iter().map(|line| line.text).collect();
        let is_sheet = |texts: &[&str]| {
            let is_parted = |text: &&str| text.contains([',', ';', '\t']);
            texts.iter().any(|text| !text.trim_matches([',', ';', '\t', ' ']).is_empty())
                && texts.iter().all(is_parted)
                && {
                    let rows = detect(texts.to_vec(), None, hints);
                    rows.pads && matches!(rows.split, Split::Delimited(_))
                }
        };
        strip_rulers(&mut texts);
        if texts.len() > 2 && has_digit_walls(&texts) || is_sheet(&texts) {
            run[top..end].iter_mut().for_each(|line| line.kind = Kind::Row);
        }
    }
}

fn numbers(text: &str) -> Option<Vec<usize>> {
    const MOST: usize = 6;
    let text = text.trim_matches([' ', '\t', ',', ';']);
    if !text.trim_start_matches(['(', '"']).starts_with(|first: char| first.is_ascii_digit()) {
        return None;
    }
    let parts =
        text.split([' ', '\t', ',', ';', '(', ')', '"', '×', 'x']).filter(|part| !part.is_empty());
    // With a leading zero, or longer than any size or count, it is a packed row.
    let number = |part: &str| {
        part.parse().ok().filter(|_| {
            part == "0" || !part.starts_with('0') && (part.len() < 7 || part.contains(|c| c > '1'))
        })
    };
    let numbers: Vec<usize> = parts.take(MOST + 1).map(number).collect::<Option<_>>()?;
    (numbers.len() <= MOST).then_some(numbers)
}

/// Whether `text` is words, a rule or a code fence.
pub(super) fn is_caption(text: &str, hints: &Hints) -> bool {
    const FENCES: [&str; 6] = ["```", "~~~", "\"\"\"", "'''", "//", "==="];
    const GRID_LETTERS: &str = "ABEFGHOPSTWXabegostx";
    let text = text.trim_ascii();
    let head = head(text);
    let is_rule = head.len() >= 3 && text.bytes().all(|byte| byte == b'-');
    let is_setting = head.starts_with(char::is_alphabetic) && head.contains('=');
    if is_rule
        || is_setting
        || head.contains(UNDECODED)
        || FENCES.iter().any(|fence| head.starts_with(fence))
    {
        return true;
    }
    let is_foreign = |letter: char| {
        !GRID_LETTERS.contains(letter) && !hints.roles.contains_key(letter.encode_utf8(&mut [0; 4]))
    };
    let is_word = |run: &str| {
        let is_varied = run.chars().zip(run.chars().skip(1)).any(|(one, next)| one != next);
        let is_truth = ["true", "false"].iter().any(|word| run.eq_ignore_ascii_case(word));
        let is_capitalised = run.len() >= 4 && run.bytes().skip(1).all(|b| b.is_ascii_lowercase());
        is_varied && !is_truth && (is_capitalised || run.chars().any(is_foreign))
    };
    let letters = head.chars().filter(|symbol| symbol.is_alphabetic()).count();
    let stands_alone = |run: &str| run.len() >= 4 && run.chars().all(char::is_alphabetic);
    letters >= 2
        && if letters > head.chars().filter(|&symbol| is_grid_symbol(symbol)).count() {
            head.split(|symbol: char| !symbol.is_alphabetic()).any(is_word)
        } else {
            head.split(' ').any(|run| stands_alone(run) && is_word(run))
        }
}

fn is_grid_symbol(symbol: char) -> bool {
    "#.*%@01█".contains(symbol)
}

/// Whether a seeming caption could be a damaged row, going by the row beside it.
fn could_be_row(caption: &str, row: &str) -> bool {
    let [caption, row] = [caption, row].map(|line| head(line.trim_ascii()));
    let cells = |line: &str| line.chars().filter(|&c| is_grid_symbol(c) && row.contains(c)).count();
    let has_words_added = cells(caption) >= 3 && cells(caption) * 2 >= cells(row);
    let has_letters_for_cells = caption.chars().count().abs_diff(row.chars().count()) <= 1
        && (row.contains(' ') || !caption.contains(' '))
        && !caption.ends_with(':')
        && caption.contains(is_grid_symbol);
    // A row of letters, such as `xxsxxx`, is as wide as its neighbour and shares its symbols.
    let shared =
        caption.chars().filter(|&c| c != ' ' && (row.contains(c) || c == '-' && row.contains('|')));
    let symbols: Vec<char> = caption.chars().filter(|&symbol| symbol != ' ').collect();
    let is_twin = caption.chars().count() == row.chars().count() && {
        let is_monotonous = BTreeSet::from_iter(&symbols).len() <= 4 && symbols.len() >= 5;
        shared.count() * if is_monotonous { symbols.len() } else { 2 } >= symbols.len()
    };
    has_words_added || has_letters_for_cells || is_twin
}

/// Enough of a line to judge it by.
fn head(line: &str) -> &str {
    &line[..line.floor_char_boundary(200)]
}
