//! Nested lists, as JSON, Python, NumPy, MATLAB, C, Java and Rust write them.

use super::cases::{Case, Layout};
use super::error::{Fault, ReadError, offset_in};
use super::hints::Hints;
use super::lines::{Kind, Line, is_caption};
use super::sheet::Rows;
use super::split::{Split, is_quote};
use super::{tables, thin};
use crate::maze::Size;
use crate::progress::Progress;

const DEEPEST: usize = 64;

/// A pair of brackets whose closing one has not yet been met.
#[derive(Default)]
struct Group<'a> {
    /// The offset of the opening bracket.
    open: usize,
    /// The insides of the brackets within it that hold no further ones.
    lists: Vec<&'a str>,
    /// The insides of the strings within it.
    strings: Vec<&'a str>,
    has_long_string: bool,
    has_group: bool,
    /// Whether it has keys or statements, and so is no list.
    is_record: bool,
}

/// Every maze that `source` has as a list of rows.
pub(super) fn find<'a>(
    source: &'a str,
    hints: &Hints,
    progress: &Progress,
) -> Result<Vec<Case<'a>>, ReadError> {
    if memchr::memchr3(b'[', b'{', b'(', source.as_bytes()).is_none() {
        return Ok(Vec::new());
    }
    let mut scanner = Scanner { source, hints, groups: vec![Group::default()], tables: Vec::new() };
    scanner.scan(progress)?;
    let case = |rows: Rows<'a>| {
        let lines: Vec<_> = rows.lines.iter().map(|text| Line { text, kind: Kind::Row }).collect();
        match thin::drawing(&lines)
            .filter(|it| rows.split == Split::Packed && it.len() == lines.len())
        {
            Some(lines) => Case::new(Rows { lines, pads: true, ..rows }, Layout::ThinWalls),
            None => {
                let layout = tables::layout(&rows).unwrap_or(Layout::List);
                Case::new(rows, layout)
            }
        }
    };
    Ok(scanner.tables.into_iter().map(case).collect())
}

struct Scanner<'a, 'h> {
    source: &'a str,
    hints: &'h Hints,
    /// The text as a whole, then each group that is open.
    groups: Vec<Group<'a>>,
    tables: Vec<Rows<'a>>,
}

impl<'a> Scanner<'a, '_> {
    fn scan(&mut self, progress: &Progress) -> Result<(), ReadError> {
        const NOTABLE: [bool; 256] = {
            let (mut table, mut notable) = ([false; 256], b"[]{}()\"'#/:;=".as_slice());
            while let [byte, rest @ ..] = notable {
                (table[*byte as usize], notable) = (true, rest);
            }
            table
        };
        let (bytes, mut at) = (self.source.as_bytes(), 0);
        while let Some(ahead) = bytes[at..].iter().position(|&byte| NOTABLE[usize::from(byte)]) {
            at += ahead;
            at = match bytes[at] {
                b'[' | b'{' | b'(' if self.groups.len() > DEEPEST => return Ok(()),
                b'[' | b'{' | b'(' => {
                    progress.check()?;
                    self.groups.push(Group { open: at, ..Group::default() });
                    at + 1
                }
                b']' | b'}' | b')' => self.close(at)?,
                _ => self.pass(at),
            };
        }
        let open = self.groups.split_off(1);
        let is_grid = |rows| Case::new(rows, Layout::List).is_grid();
        if let Some(group) = open.iter().find(|group| self.table(group).is_some_and(is_grid)) {
            return Err(ReadError::at(
                self.source,
                &self.source[group.open..],
                Fault::UnclosedBracket,
            ));
        }
        // Rows that a loop printed, one list to a line.
        let printed = self.groups.pop().map(|text| text.lists).unwrap_or_default();
        let are_adjacent = |above: &&str, below: &&str| {
            let end = offset_in(self.source, above) + above.len();
            !self.source[end..offset_in(self.source, below)].contains(char::is_alphanumeric)
        };
        for lists in printed.chunk_by(are_adjacent) {
            let rows = self.table(&Group { lists: lists.to_vec(), ..Group::default() });
            self.tables.extend(rows.filter(|rows| rows.width() > 2));
        }
        Ok(())
    }

    /// Takes in the string, comment or sign at `at`, and gives the offset after it.
    fn pass(&mut self, at: usize) -> usize {
        let (rest, is_nested) = (&self.source[at..], self.groups.len() > 1);
        let Some(group) = self.groups.last_mut() else { return at + 1 };
        let length = match rest.as_bytes() {
            [quote, inside @ ..] if is_quote(*quote) && is_nested => {
                let end = inside.iter().position(|byte| byte == quote || *byte == b'\n');
                let Some(end) = end.filter(|&end| inside[end] == *quote) else { return at + 1 };
                let string = &rest[1..=end];
                group.has_long_string |= end > 1 && string.chars().nth(1).is_some();
                if group.strings.len() <= Size::MAX_SIDE {
                    group.strings.push(string);
                }
                end + 2
            }
            [b'/', b'*', ..] => rest.find("*/").map_or(rest.len(), |end| end + 2),
            // Within a row, `#` is a wall.
            [b'#', next, ..] if !is_nested || !group.has_group && !is_comment(*next, rest) => 1,
            [b'#', ..] | [b'/', b'/', ..] => rest.find('\n').unwrap_or(rest.len()),
            [b':' | b'=', ..] => {
                group.is_record |= is_nested;
                1
            }
            [b';', ..] => {
                group.is_record |= is_nested && self.source[group.open..].starts_with('{');
                1
            }
            _ => 1,
        };
        at + length
    }

    fn close(&mut self, at: usize) -> Result<usize, ReadError> {
        let Some(group) = (self.groups.len() > 1).then(|| self.groups.pop()).flatten() else {
            return Ok(at + 1);
        };
        let (before, inside) = (&self.source[..group.open], &self.source[group.open + 1..at]);
        let is_outermost = self.groups.len() == 1;
        let is_flat = !group.has_group && !group.is_record;
        let table = self.table(&group).or_else(|| {
            let is_square = self.source[group.open..].starts_with('[');
            let is_whole = is_outermost || before.trim_ascii_end().ends_with('=');
            (is_flat && (is_whole || is_square)).then(|| matrix(inside, is_whole))?
        });
        let is_list = table.is_none() && is_flat;
        // Not an index or a call, as in `grid[7]` and `range(9)`, nor an aside in a caption.
        let stands_alone = if is_outermost {
            !self.source[group.open..].starts_with('(')
                && before
                    .trim_end_matches([' ', '\t'])
                    .chars()
                    .next_back()
                    .is_none_or(|c| c == '\n')
        } else {
            !before.ends_with(|last: char| last.is_alphanumeric() || last == ']' || last == '_')
        };
        self.tables.extend(table);
        let Some(parent) = self.groups.last_mut() else { return Ok(at + 1) };
        parent.has_group = true;
        if is_list && stands_alone && !inside.trim_ascii().is_empty() {
            parent.lists.push(inside);
            Size::new(parent.lists.len(), 1)?;
        }
        Ok(at + 1)
    }

    /// The rows that `group` holds, if it is a list of rows.
    fn table(&self, group: &Group<'a>) -> Option<Rows<'a>> {
        let is_column = self.groups.len() == 1
            && matches!(self.source.as_bytes()[group.open..], [b'[', b'\r' | b'\n', ..]);
        // One string among numbers is a damaged cell of a row.
        let is_alone = |string: &str| {
            let start = offset_in(self.source, string);
            let after = self.source[start + string.len() + 1..].trim_start_matches([',', ' ']);
            self.source[group.open + 1..start - 1].trim_ascii().is_empty()
                && after.trim_ascii_start().starts_with([']', '}', ')'])
        };
        let (lines, split) = match group {
            Group { is_record: true, .. } => return None,
            Group { lists, .. } if !lists.is_empty() => (lists, Split::List),
            Group { strings, .. } if matches!(strings[..], [one] if !is_alone(one)) => return None,
            Group { strings, .. } if group.has_long_string || is_column => (strings, Split::Packed),
            _ => return None,
        };
        let is_words =
            [lines.first()?, lines.last()?].iter().all(|row| is_caption(row, self.hints));
        (!is_words).then(|| Rows { lines: lines.clone(), split, pads: false })
    }
}

/// The rows of a list that parts them by semicolons, as MATLAB does, or has one on each line.
/// Only one that `is_whole` can do the latter, since a row of another list may be wrapped.
fn matrix(inside: &str, is_whole: bool) -> Option<Rows<'_>> {
    let has_semicolons = inside.contains(';');
    if !has_semicolons && (!is_whole || !inside.contains('\n')) {
        return None;
    }
    let code = inside.lines().filter_map(|line| line.split('%').next()?.split("//").next());
    let rows = code.flat_map(|line| line.trim_ascii().trim_end_matches("...").split(';'));
    let lines: Vec<&str> = rows.map(str::trim_ascii).filter(|row| !row.is_empty()).collect();
    let rows = Rows { lines, split: Split::List, pads: false };
    let is_numeric =
        rows.lines.iter().all(|row| row.starts_with(|c: char| c.is_ascii_digit() || c == '-'));
    (is_numeric && rows.lines.len() > 1 && rows.width() > 1).then_some(rows)
}

fn is_comment(next: u8, rest: &str) -> bool {
    let word = rest[1..].trim_start_matches(' ').bytes().take(2);
    next != b',' && word.filter(u8::is_ascii_alphabetic).count() == 2
}
