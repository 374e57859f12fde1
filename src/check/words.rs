//! The words and phrases that programs print in and around an answer.

use std::borrow::Cow;
use std::sync::LazyLock;

use regex::{Captures, Regex};
use unicode_normalization::UnicodeNormalization;

use super::chinese;
use crate::maze::Direction::{self, Down, DownLeft, DownRight, Left, Right, Up, UpLeft, UpRight};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Word {
    Yes,
    /// Means yes unless something in its line denies it, as in "no path found".
    Found,
    No,
    /// Stands where there is no distance.
    Blank,
    Move(Direction),
    /// A run of moves, a letter each.
    Letters,
    /// Shows that its line is about the answer.
    Topic,
    /// A topic that also says what the numbers beside it are.
    Label(Label),
    Filler,
    Unknown,
}

/// What an answer calls some of its numbers.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Label {
    Steps,
    Cost,
    Routes,
    Route,
    Visits,
}

impl Label {
    /// Whether it names a list of cells, rather than one number.
    pub fn is_list(self) -> bool {
        matches!(self, Self::Route | Self::Visits)
    }
}

/// Longer than any word that has a meaning.
const LONGEST: usize = 16;

impl Word {
    pub fn of(word: &str) -> Self {
        // In lower case the compass letters spell ordinary words, such as "see" and "new".
        if word.chars().all(|letter| "URDLurdl".contains(letter))
            || word.chars().all(|letter| "NESW".contains(letter))
        {
            return Self::Letters;
        }
        if word.len() > LONGEST {
            return Self::Unknown;
        }
        match word.to_ascii_lowercase().as_str() {
            "yes" | "true" => Self::Yes,
            "found" | "reached" | "exists" | "possible" | "reachable" | "solvable" | "solved" => {
                Self::Found
            }
            "no" | "not" | "false" | "impossible" | "unreachable" | "unsolvable" | "cannot"
            | "never" | "unable" | "trapped" | "blocked" | "failed" | "without" => Self::No,
            "inf" | "infinity" | "oo" | "nan" | "none" | "null" | "nil" | "x" | "xx" | "xxx"
            | "wall" => Self::Blank,
            "up" | "north" => Self::Move(Up),
            "right" | "east" => Self::Move(Right),
            "down" | "south" => Self::Move(Down),
            "left" | "west" => Self::Move(Left),
            "upright" | "northeast" => Self::Move(UpRight),
            "downright" | "southeast" => Self::Move(DownRight),
            "downleft" | "southwest" => Self::Move(DownLeft),
            "upleft" | "northwest" => Self::Move(UpLeft),
            "step" | "steps" | "move" | "moves" => Self::Label(Label::Steps),
            "cost" | "costs" | "weight" => Self::Label(Label::Cost),
            "routes" | "paths" | "ways" | "solutions" => Self::Label(Label::Routes),
            "path" | "route" => Self::Label(Label::Route),
            "visit" | "visits" | "visited" | "visiting" | "order" | "explore" | "explored"
            | "exploring" | "expand" | "expanded" | "expanding" | "pop" | "popped" | "dequeue"
            | "dequeued" | "current" => Self::Label(Label::Visits),
            "length" | "len" | "distance" | "distances" | "dist" | "way" | "solution"
            | "answer" | "ans" | "result" | "minutes" | "directions" | "exit" | "goal"
            | "escape" | "escaped" => Self::Topic,
            "a" | "an" | "the" | "is" | "it" | "in" | "of" | "has" | "was" | "with" | "there"
            | "to" | "be" | "can" | "could" | "would" | "does" | "such" | "shortest" | "fewest"
            | "minimum" | "min" | "total" | "number" | "maze" | "table" | "matrix" | "grid"
            | "array" | "bfs" | "dfs" | "cells" | "nodes" | "row" | "col" | "column" | "some"
            | "point" | "pos" | "cell" | "output" | "go" | "then" | "and" | "start" | "end"
            | "node" | "are" | "cheapest" | "least" => Self::Filler,
            _ => Self::Unknown,
        }
    }
}

/// The move that a letter of [`Word::Letters`] stands for.
pub(super) fn letter_move(letter: u8) -> Direction {
    match letter.to_ascii_uppercase() {
        b'U' | b'N' => Up,
        b'R' | b'E' => Right,
        b'D' | b'S' => Down,
        _ => Left,
    }
}

pub(super) fn arrow_move(arrow: char) -> Option<Direction> {
    let arrows = ["^↑", ">→", "vV↓", "<←", "↗", "↘", "↙", "↖"];
    Direction::all().zip(arrows).find(|(_, each)| each.contains(arrow)).map(|(step, _)| step)
}

/// Whether an unknown word may be a run of moves with a mistake in it, and so must not be skipped.
pub(super) fn resembles_moves(word: &str) -> bool {
    ["URDLurdl", "NESW"].iter().any(|letters| {
        word.chars().filter(|&letter| letters.contains(letter)).count() * 3 > word.len() * 2
    })
}

/// Phrases whose numbers and words are not part of the answer.
const ASIDES: &str = r"(?xi-u)
      ^\s*```(?u:.*)
    | ^\s*(?:case|test|maze|row|step|move|tick)\s*\#?\d+\s*:
    | \bfrom\s+(?:\(\d+,\s*\d+\)|(?:the\s)?[a-z]+)\s+to\s+(?:\(\d+,\s*\d+\)|(?:the\s)?[a-z]+)
    | \b(?:time|elapsed)[a-z\ ]*[:=]\s*[\d.]+(?:e-\d+)?\s*(?:[mun]?s|sec[a-z]*)?\b
    | \b(?<arrival>found|reached)[a-z\ ]*\ at:?\s*\(\d+,\s*\d+\)
    | \bno\.?\ of\b
    | \b(?:dtype=\w+)
    | \(s\)
    | \x1b\[[\d;]*m
    | \bnp\.\w+\((?<number>[\w.+-]*)\)
    | \b[a-z]+(?<denial>n't)\b
    | \b(?:steps|moves|length|distance)(?:\ is|\s*[:=])?\s*(?<thousands>[1-9]\d{0,2}(?:,\d{3})+)\s*$
    | \b(?<thousands_first>[1-9]\d{0,2}(?:,\d{3})+)\ (?:steps|moves)
";

/// Stands for text that did not decode.
pub(super) const GARBLED: char = char::REPLACEMENT_CHARACTER;

/// `line` as it is read: in English, as a keyboard gives it, and without asides.
pub(super) fn simplified(line: &str) -> Cow<'_, str> {
    if line.is_ascii() {
        return plain(line);
    }
    let typed = |symbol| if symbol == '−' { '-' } else { symbol };
    let narrow: String = without_garble(line).nfkc().map(typed).collect();
    plain(&chinese::in_english(&narrow)).into_owned().into()
}

/// `line` with one [`GARBLED`] for each stretch that did not decode. Some bytes of such a stretch
/// decode by chance, as `²` for one, and must not be taken for part of the answer.
fn without_garble(line: &str) -> String {
    let symbols: Vec<char> = line.chars().collect();
    let stretches = symbols.chunk_by(|a, b| a.is_ascii() == b.is_ascii());
    stretches.flat_map(|each| if each.contains(&GARBLED) { &[GARBLED] } else { each }).collect()
}

/// `line` without its asides, and with roundabout spellings made plain.
fn plain(line: &str) -> Cow<'_, str> {
    #[expect(clippy::expect_used, reason = "the pattern is a constant")]
    static PATTERN: LazyLock<Regex> = LazyLock::new(|| Regex::new(ASIDES).expect("it is valid"));
    if !line.bytes().any(|byte| byte.is_ascii_alphabetic() || byte == b'`') {
        return line.into();
    }
    PATTERN.replace_all(line, |found: &Captures| {
        if let Some(digits) = found.name("thousands").or(found.name("thousands_first")) {
            format!(" {} steps", digits.as_str().replace(',', ""))
        } else if found.name("arrival").is_some() {
            " found ".to_owned()
        } else if found.name("denial").is_some() {
            " not ".to_owned()
        } else {
            format!(" {} ", found.name("number").map_or("", |number| number.as_str()))
        }
    })
}

#[expect(clippy::expect_used, reason = "the pattern is a constant")]
static CASE_HEADING: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r"(?im-u)^\s*(?:case|test|maze)\s*#?(\d+)\s*:").expect("it is valid")
});

/// The numbers in the headings of `text`, such as `Case #1:`.
pub(super) fn case_numbers(text: &str) -> impl Iterator<Item = &str> {
    CASE_HEADING.captures_iter(text).filter_map(|heading| Some(heading.get(1)?.as_str()))
}

/// The words of `text`, without such a heading in front.
pub(super) fn without_case_number(text: &str) -> impl Iterator<Item = &str> {
    let heading = CASE_HEADING.find(text).filter(|heading| heading.start() == 0);
    text[heading.map_or(0, |heading| heading.end())..].split_whitespace()
}

/// Whether two answers have the very same words.
pub(super) fn are_same(one: &str, other: &str) -> bool {
    without_case_number(one).eq(without_case_number(other))
}
