//! Ends that go by name, as in `start = (0, 1)`, `"goal": {"x": 4, "y": 2}` or `endRow = 3`.

use std::sync::LazyLock;

use regex::Regex;

use super::hints::Axes;
use super::stated::{Coordinate, Given, Stated};
use crate::maze::End;

const STARTS: &str = "start|starting|source|src|entrance|entry|begin|起点|起點|入口";
const GOALS: &str = "goal|end|ending|target|exit|dest|destination|dst|finish|终点|終點|出口";
/// Words that may stand beside a name, and leave it the name of a cell.
const FILLERS: &str = "pos|position|point|pt|cell|node|loc|location|coords?|coordinates?|state|\
                       square|tile|at|is|maze|my|the|s";
const AXES: &str = "row|column|col|[rcxyij]";

struct Patterns {
    /// Anything that makes a text worth a closer look.
    keyword: Regex,
    /// One or more names, and the sign or space before their values.
    assignment: Regex,
    /// A whole name, in lower case.
    name: Regex,
    /// The number, or the `n - 1`, that a text begins with.
    coordinate: Regex,
    /// What may come before a pair: `new Point(`, `np.array([`, `{`.
    opening: Regex,
    /// The label of one number of a pair: `"x":`, `row =`.
    label: Regex,
    /// A sign that a program counts x first, as in `maze[y][x]` and `maze[p[1]][p[0]]`.
    x_first: Regex,
}

static PATTERNS: LazyLock<Option<Patterns>> = LazyLock::new(|| {
    let word = format!(r"[A-Za-z_一-龥][0-9A-Za-z_.一-龥]*(?: (?i-u:{FILLERS})(?-u:\b))*");
    let sign = r#"["']?(?:\[[0-9]?\])?(?:[ \t]*(?<sign>: *[(\[]?[A-Za-z][0-9A-Za-z_, \[\]]*\)? *=|:=|<-|[:=])[ \t\r\n]*|[ \t]*)"#;
    let last = r"[A-Za-z_][\w.]*(?:\([\w\[\]]*\)|\[0\][\w.()]*)? ?- ?1\b";
    let call = r"(?:new )?[A-Za-z_][\w.:<>]{0,24}(?:\[\d?\])? ?[(\[{]";
    Some(Patterns {
        keyword: Regex::new(&format!(r"(?i){STARTS}|{GOALS}|(?-u:\b)[segtf]_?[rcxy] *[=,]")).ok()?,
        assignment: Regex::new(&format!("(?<names>{word}(?:, *{word})*){sign}")).ok()?,
        name: Regex::new(&format!(
            "^(?:(?:(?:{FILLERS})?(?:(?<start>{STARTS})|{GOALS})(?:{FILLERS}|坐标|位置)*(?<axis>{AXES})?)|(?<short>[segtf][rcxy]))$"
        ))
        .ok()?,
        coordinate: Regex::new(&format!(r"(?-u)^(?:(\d+)(?:\.0*)?|{last})")).ok()?,
        opening: Regex::new(&format!(r"(?-u)^(?:{call}|[(\[{{])?[(\[{{]?\s*")).ok()?,
        label: Regex::new(&format!(r#"(?i-u)^["']?({AXES})["']?\s*[:=]\s*"#)).ok()?,
x_first: Regex::new(r"(?i-u)(?:y[0-9]?|\[1\])\]\[[\w.]*(?:x[0-9]?|\[0\])\]").ok()?,
    })
});

/// What a name stands for.
#[derive(Clone, Copy, PartialEq)]
struct Name {
    end: End,
    /// If it is just one number of the pair, the first letter of its axis.
    axis: Option<char>,
    /// Whether it is as short as `sx`, and so may mean anything.
    is_short: bool,
}

/// What has been said about one end.
#[derive(Default)]
struct Said<'a> {
    pair: Option<[Coordinate; 2]>,
    halves: [Option<Coordinate>; 2],
    /// A value that gives no cell. A later one that does outweighs it.
    unreadable: Option<&'a str>,
    /// A pair that differs from an earlier one.
    contradiction: Option<&'a str>,
}

impl<'a> Said<'a> {
    fn given(&self) -> Given<'a> {
        match (self.contradiction, self.pair, self.halves) {
            (Some(value), _, _) => Given::Unreadable(first_item(value)),
            (None, Some(pair), _) => Given::Pair(pair),
            (None, None, [Some(one), Some(other)]) => Given::Pair([one, other]),
            (None, None, _) => {
                self.unreadable.map_or(Given::Nothing, |v| Given::Unreadable(first_item(v)))
            }
        }
    }
}

/// What `texts` say about the ends, if anything.
pub(super) fn find<'a>(texts: &[&'a str]) -> Option<Stated<'a>> {
    let (mut said, mut at) = (<[Said; 2]>::default(), None);
    let (mut has_xy, mut names_row) = (false, false);
    for text in texts.iter().filter(|text| text.contains(char::is_alphabetic)) {
        let patterns = PATTERNS.as_ref()?;
        let assignments =
            patterns.keyword.is_match(text).then(|| patterns.assignment.captures_iter(text));
        for found in assignments.into_iter().flatten() {
            let names: Vec<_> = found["names"].split(',').map(|name| patterns.name(name)).collect();
            let mut value = &text[found.get_match().end()..];
            // Unless all the names of a list are ends, it is no list, and the last has the value.
            let first = if names.contains(&None) { names.len() - 1 } else { 0 };
            for &name in names[first..].iter().flatten() {
                let (said, is_assigned) =
                    (&mut said[name.end as usize], found.name("sign").is_some());
                let rest = if let (Some(axis), Some((number, rest))) =
                    (name.axis, patterns.coordinate(value))
                {
                    // Some programs take x for the row, so x and y are kept in that order.
                    said.halves[usize::from("cjy".contains(axis))].get_or_insert(number);
                    said.unreadable = said.unreadable.or((!name.is_short).then_some(value));
                    has_xy |= "xy".contains(axis);
                    names_row |= !"xy".contains(axis);
                    rest
                } else if let (None, Some((pair, rest))) = (name.axis, patterns.pair(value)) {
                    said.contradiction = said
                        .contradiction
                        .or((*said.pair.get_or_insert(pair) != pair).then_some(value));
                    names_row |= value[..value.len() - rest.len()].contains([':', '=']);
                    rest
                } else if is_assigned && name.axis.is_none() && is_meant_as_cell(value) {
                    said.unreadable.get_or_insert(value);
                    value
                } else {
                    break;
                };
                at.get_or_insert(found.get_match().as_str());
                value = rest.trim_start_matches([',', ' ']);
            }
        }
    }
    let ends = said.each_ref().map(Said::given);
    let at = at?;
    let counts_x_first =
        |text: &&str| PATTERNS.as_ref().is_some_and(|it| it.x_first.is_match(text));
    let is_order_open = has_xy && said.iter().all(|said| said.pair.is_none())
        || !names_row && texts.iter().any(counts_x_first);
    let stated =
        Stated { axes: (!is_order_open).then_some(Axes::RowFirst), ..Stated::new(ends, at) };
    (ends != [Given::Nothing; 2]).then_some(stated)
}

/// Whether a value that gives no cell was meant to, unlike `end = time()` or `start = 0`.
fn is_meant_as_cell(value: &str) -> bool {
    let is_quoted_pair = value.starts_with(['"', '\''])
        && value[1..].starts_with(|first: char| first.is_ascii_digit() || "([".contains(first));
    value.starts_with(['[', '(', '{']) || value.starts_with("null") || is_quoted_pair
}

/// As much of `value` as a message should quote.
fn first_item(value: &str) -> &str {
    let line = value.lines().next().unwrap_or(value);
    let end = match line.starts_with(['[', '(', '{']) {
        true => line.find([']', ')', '}']).map(|close| close + 1),
        false => line.find([',', ';', '}']),
    };
    &line[..end.unwrap_or(line.len())]
}

impl Patterns {
    fn name(&self, name: &str) -> Option<Name> {
        let name = name.trim().trim_start_matches("self.").trim_start_matches("this.");
        let name = name.to_lowercase().replace(['_', '.', ' '], "");
        let found = self.name.captures(&name)?;
        let short = found.name("short").map(|short| short.as_str());
        let is_start =
            found.name("start").is_some() || short.is_some_and(|short| short.starts_with('s'));
        let axis = found.name("axis").map(|axis| axis.as_str()).or(short.map(|short| &short[1..]));
        Some(Name {
            end: if is_start { End::Start } else { End::Goal },
            axis: axis.and_then(|axis| axis.chars().next()),
            is_short: short.is_some(),
        })
    }

    /// The coordinate that `text` begins with, and the text after it.
    fn coordinate<'a>(&self, text: &'a str) -> Option<(Coordinate, &'a str)> {
        let found = self.coordinate.captures(text)?;
        let rest = &text[found.get_match().end()..];
        let coordinate = match found.get(1) {
            Some(number) => Coordinate::Number(number.as_str().parse().ok()?),
            None => Coordinate::Last,
        };
        let goes_on = rest.starts_with(|next: char| next.is_ascii_alphanumeric())
            || rest.trim_start_matches(' ').starts_with(['+', '*']);
        (!goes_on).then_some((coordinate, rest))
    }

    /// The pair that `value` begins with, and the text after it. Labelled numbers come row first.
    fn pair<'a>(&self, value: &'a str) -> Option<([Coordinate; 2], &'a str)> {
        let opening =
            if self.coordinate(value).is_some() { "" } else { self.opening.find(value)?.as_str() };
        let brackets = opening.replace("[]", "").matches(['(', '[', '{']).count();
        let is_gap =
            |symbol: char| ", \t".contains(symbol) || brackets > 0 && ";\r\n".contains(symbol);
        let (mut rest, mut pair) = (&value[opening.len()..], [None; 2]);
        for place in 0..2 {
            let label = self.label.captures(rest);
            let is_column = |axis: &str| axis.starts_with(['c', 'C', 'x', 'X', 'j', 'J']);
            let index = label.as_ref().map_or(place, |label| usize::from(is_column(&label[1])));
            let (number, after) =
                self.coordinate(&rest[label.map_or(0, |l| l.get_match().end())..])?;
            (pair[index], rest) = (Some(number), after.trim_start_matches(is_gap));
        }
        // A third number, or a second pair within the brackets, is more than one cell.
        for _ in 0..brackets {
            rest = rest.trim_start_matches([',', ' ', '\r', '\n']).strip_prefix([')', ']', '}'])?;
        }
        (brackets > 0 || self.coordinate(rest).is_none()).then_some(([pair[0]?, pair[1]?], rest))
    }
}
