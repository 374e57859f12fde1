//! How the rows of one grid are cut into cells, and whether a blank is floor.

use super::hints::{Hints, Role};
use super::legend::FLOORS;
use super::sheet::Rows;
use super::split::{BLANK, Split, unquoted};

/// How many rows, and how many cells of a row, settle what parts the cells.
const SAMPLE: usize = 16;
const DELIMITERS: [u8; 4] = *b"\t;,|";

/// Works out how to cut `lines`. `cols` is the width that a size line gives.
pub(super) fn detect<'a>(mut lines: Vec<&'a str>, cols: Option<usize>, hints: &Hints) -> Rows<'a> {
    let has = |symbol: &str| lines.iter().any(|line| line.contains(symbol));
    let sample = lines.iter().map(|line| unindented(line)).filter(|line| !line.is_empty());
    let sample: Vec<&str> = sample.take(SAMPLE).collect();
    let is_usual = |test: &dyn Fn(&str) -> bool| {
        sample.iter().filter(|line| test(line)).count() * 2 > sample.len()
    };
    let delimiter = DELIMITERS.into_iter().find(|&delimiter| {
        let is_symbol = hints.roles.contains_key(char::from(delimiter).to_string().as_str());
        !is_symbol && is_usual(&|line| has_short_fields(line, char::from(delimiter)))
    });
    let has_digit_walls = delimiter.is_none() && has_digit_walls(&lines);
    let has_floor =
        has("0") && !has_digit_walls || FLOORS.iter().any(|&floor| floor != BLANK && has(floor));
    let blank_is_floor = match hints.roles.get(BLANK) {
        Some(&role) => role == Role::Open,
        None => !has_floor || sample.first().is_some_and(|top| top.starts_with("%%")) && has("P"),
    };
    if let Some(delimiter) = delimiter {
        return delimited(lines, delimiter, blank_is_floor);
    }
    let is_numeric = is_usual(&|line| line.starts_with(|first: char| first.is_ascii_digit()));
    let is_spaced =
        (has_floor && !blank_is_floor || is_numeric && !has_digit_walls) && is_usual(&is_spaced);
    let has_blank = || {
        let indent = indent(&lines);
        lines.iter().any(|line| {
            line.trim_ascii_end().get(indent..).is_none_or(|s| s.is_empty() || s.contains(' '))
        })
    };
    if is_spaced || !blank_is_floor || !has_blank() {
        lines.iter_mut().for_each(|line| *line = line.trim_ascii());
        let split = if is_spaced { Split::Spaced } else { Split::Packed };
        return Rows { lines, split, pads: false };
    }
    with_blank_floor(lines, cols)
}

/// `line` without the white space around it, but for tabs that part a spreadsheet's empty cells.
fn unindented(line: &str) -> &str {
    let trimmed = line.trim_ascii();
    if trimmed.chars().nth(1).is_none() { line.trim_matches(' ') } else { trimmed }
}

/// Whether one digit draws walls around blank floor, as in `1 111`, and is not a spaced cell.
pub(super) fn has_digit_walls(lines: &[&str]) -> bool {
    let mut symbols = lines.iter().flat_map(|line| line.bytes()).filter(|byte| *byte != b' ');
    let Some(digit) = symbols.clone().find(u8::is_ascii_digit) else { return false };
    let is_uneven = |line: &&str| {
        line.trim_ascii().contains("  ") || line.as_bytes().windows(2).any(|two| two == [digit; 2])
    };
    symbols.all(|byte| byte == digit || byte.is_ascii_alphabetic())
        && lines.iter().any(|line| line.trim_ascii().contains(' '))
        && lines.iter().any(is_uneven)
}

fn has_short_fields(line: &str, delimiter: char) -> bool {
    line.contains(delimiter) && line.split(delimiter).take(SAMPLE).all(is_one_cell)
}

fn is_spaced(line: &str) -> bool {
    line.contains([' ', '\t']) && line.split_ascii_whitespace().take(SAMPLE).all(is_one_cell)
}

fn is_one_cell(field: &str) -> bool {
    let field = unquoted(field.trim_ascii());
    let is_word = || field.chars().all(char::is_alphabetic) && field.contains(['e', 'E']);
    field.chars().nth(1).is_none() || field.parse::<f64>().is_ok() || is_word()
}

fn delimited(mut lines: Vec<&str>, delimiter: u8, blank_is_floor: bool) -> Rows<'_> {
    let split = Split::Delimited(delimiter);
    let delimiter = char::from(delimiter);
    // Where empty cells are the floor, those at the edge are floor too.
    if !blank_is_floor {
        for line in &mut lines {
            *line = line.trim_end_matches([delimiter, ' ', '\t']);
        }
    }
    let is_framed = delimiter == '|' && lines.iter().all(|line| line.trim_ascii().starts_with('|'));
    if blank_is_floor && is_framed {
        for line in &mut lines {
            *line = &line.trim_ascii()[1..];
            *line = line.strip_suffix('|').unwrap_or(line);
        }
    }
    while !blank_is_floor && lines.iter().all(|l| l.trim_start_matches(' ').starts_with(delimiter))
    {
        lines.iter_mut().for_each(|line| *line = &line.trim_start_matches(' ')[1..]);
    }
    let has_gap = |line: &&str| line.split(delimiter).any(|f| unquoted(f.trim_ascii()).is_empty());
    Rows { pads: blank_is_floor && lines.iter().any(has_gap), lines, split }
}

/// The white space that all the rows begin with.
fn indent(lines: &[&str]) -> usize {
    let filled = lines.iter().filter(|line| !line.trim_ascii().is_empty());
    filled.map(|line| line.len() - line.trim_ascii_start().len()).min().unwrap_or(0)
}

fn with_blank_floor(mut lines: Vec<&str>, cols: Option<usize>) -> Rows<'_> {
    let indent = indent(&lines);
    let begins_at_indent = |line: &&&str| line.as_bytes().get(indent).is_some_and(|&b| b != b' ');
    let has_left_wall = lines.iter().filter(begins_at_indent).count() * 4 > lines.len() * 3;
    let is_indented = match cols {
        _ if lines.iter().any(|line| line.starts_with('\t')) => true,
        Some(cols) => lines.iter().any(|line| line.trim_ascii_end().chars().count() > cols),
        None => has_left_wall || indent > 1,
    };
    for line in &mut lines {
        let start = if is_indented { indent.min(line.len()) } else { 0 };
        *line = line[start..].trim_ascii_end();
    }
    let is_wide = lines.len() > 1
        && (lines.iter().all(|line| line.chars().skip(1).step_by(2).all(|second| second == ' '))
            || lines.iter().all(|line| has_doubled_blocks(line)));
    Rows { lines, split: if is_wide { Split::Wide } else { Split::Packed }, pads: true }
}

/// Whether the row draws walls as `██`, as programs do to make cells square in a terminal.
fn has_doubled_blocks(line: &str) -> bool {
    let pairs = line.chars().step_by(2).zip(line.chars().skip(1).step_by(2));
    line.contains('█')
        && pairs.into_iter().all(|(one, other)| one == other || one != '█' && other == ' ')
}

/// Takes the numbers or letters that head the columns, and those that head the rows, off `lines`.
pub(super) fn strip_rulers(lines: &mut Vec<&str>) {
    const PARTS: [char; 5] = [' ', '\t', ',', ';', '"'];
    let labels = |line: &str| counts_up(line.split(PARTS).filter(|label| !label.is_empty()), 4);
    if lines.len() < 2 || !labels(lines[0]) {
        return;
    }
    lines.remove(0);
    let heads = lines.iter().map(|line| line.trim_start_matches(PARTS).split(PARTS).next());
    if counts_up(heads.flatten(), 3) {
        for line in lines {
            *line = line.trim_ascii_start().split_once(&PARTS[..4]).map_or(line, |(_, rest)| rest);
        }
    }
}

fn counts_up<'a>(labels: impl Iterator<Item = &'a str>, fewest: usize) -> bool {
    let mut numbers = labels.map(|label| match label.as_bytes() {
        [letter @ b'A'..=b'Z'] => Some(usize::from(letter - b'A')),
        _ => label.parse().ok(),
    });
    let Some(Some(first @ (0 | 1))) = numbers.next() else { return false };
    let last = numbers.try_fold(first, |last, number| number.filter(|&next| next == last + 1));
    last.is_some_and(|last| last - first + 1 >= fewest)
}
