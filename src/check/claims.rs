//! Gives the numbers of an answer a meaning, by their shape.

use std::ops::Range;

use super::conventions::counted;
use super::scan::{BLANK, Group, Scan};
use super::{Convention, JudgeError};
use crate::maze::Size;

/// One thing that an answer states. It is right only if all of them are.
#[derive(Clone)]
pub(super) enum Claim {
    Moves,
    /// These entries, two to a cell.
    Cells(Range<usize>),
    Table(Block),
    Length(i64),
    HasRoute(bool),
}

/// Entries in lines of equal length.
#[derive(Clone, Copy)]
pub(super) struct Block {
    pub first: usize,
    pub size: Size,
}

impl Claim {
    pub fn depends_on(&self, convention: Convention) -> bool {
        use Convention::{ColumnFirst, CountsCells, OneBased, RouteBackwards, TableFromGoal};
        match self {
            Self::Moves => convention == RouteBackwards,
            Self::Cells(_) => matches!(convention, OneBased | ColumnFirst | RouteBackwards),
            Self::Table(_) => matches!(convention, CountsCells | ColumnFirst | TableFromGoal),
            Self::Length(_) => convention == CountsCells,
            Self::HasRoute(_) => false,
        }
    }
}

/// The ways to read an answer, the likeliest first. There is more than one only where a list of
/// cells has the very shape of the maze, as it can with two columns.
pub(super) fn readings(scan: &Scan, maze: Size) -> Result<Vec<Vec<Claim>>, JudgeError> {
    let groups = scan.groups.as_slice();
    let length = |group: &Group| match scan.entries[group.entries.clone()] {
        [-1 | BLANK] => Some(Claim::HasRoute(false)),
        [length] => Some(Claim::Length(length)),
        _ => None,
    };
    let mut readings: Vec<Vec<Claim>> = Vec::new();
    let mut add = |body: &[Group], length: Option<Claim>| {
        let bodies = bodies(scan, body, maze).into_iter();
        readings.extend(bodies.map(|body| [body].into_iter().chain(length.clone()).collect()));
    };
    match groups {
        [] if scan.moves.is_empty() && scan.says_route.is_none() => return Err(JudgeError::Empty),
        [] => readings.push(Vec::new()),
        [only] if only.entries.len() == 1 => readings.push(length(only).into_iter().collect()),
        [first, ..] => {
            add(groups, None);
            let last = groups.len() - 1;
            for (lone, body) in [(first, &groups[1..]), (&groups[last], &groups[..last])] {
                if let Some(length) = length(lone) {
                    add(body, Some(length));
                }
            }
        }
    }
    for claims in &mut readings {
        if !scan.moves.is_empty() {
            claims.insert(0, Claim::Moves);
        }
        claims.extend(scan.says_route.map(Claim::HasRoute));
    }
    if readings.is_empty() { Err(misfit(scan, maze)) } else { Ok(readings) }
}

/// `groups` as a list of cells and as a table, as far as they can be either.
fn bodies(scan: &Scan, groups: &[Group], maze: Size) -> Vec<Claim> {
    let (Some(first), Some(last)) = (groups.first(), groups.last()) else { return Vec::new() };
    let (span, width) = (first.entries.start..last.entries.end, first.entries.len());
    if groups.iter().any(|group| group.entries.len() != width) {
        return Vec::new();
    }
    let (entries, is_flat) = (&scan.entries[span.clone()], groups.len() == 1);
    let mut bodies = Vec::new();
    if (width == 2 || is_flat && width % 2 == 0) && !entries.contains(&BLANK) {
        bodies.push(Claim::Cells(span.clone()));
    }
    let shape = Size::new(groups.len(), width).ok();
    let shape = shape.filter(|&shape| shape == maze || shape == maze.transposed());
    let shape = shape.or((is_flat && width == maze.cells()).then_some(maze));
    if let Some(size) = shape.filter(|_| !scan.has_points) {
        let place = if looks_like_route(entries) { bodies.len() } else { 0 };
        bodies.insert(place, Claim::Table(Block { first: span.start, size }));
    }
    bodies
}

fn looks_like_route(entries: &[i64]) -> bool {
    let pairs = entries.as_chunks::<2>().0;
    let apart =
        |a: &[i64; 2], b: &[i64; 2]| a[0].abs_diff(b[0]).saturating_add(a[1].abs_diff(b[1]));
    entries.iter().all(|&entry| entry >= 0)
        && pairs.windows(2).all(|two| apart(&two[0], &two[1]) == 1)
}

/// Says why the numbers have no reading, at the first line that stands out.
fn misfit(scan: &Scan, maze: Size) -> JudgeError {
    let width = |group: &Group| group.entries.len();
    let mut groups = scan.groups.as_slice();
    if let [lone, rest @ ..] = groups
        && width(lone) == 1
        && !rest.is_empty()
    {
        groups = rest;
    }
    let mut widths: Vec<usize> = groups.iter().map(width).collect();
    widths.sort_unstable();
    let usual = if widths.contains(&maze.cols()) { maze.cols() } else { widths[widths.len() / 2] };
    let odd = groups.iter().find(|group| width(group) != usual);
    let numbers = |count: usize| counted(count as i64, "number");
    let cause = match odd {
        Some(odd) => format!("{} here, but {usual} in the other rows", numbers(width(odd))),
        None if usual == 1 => "a second number, so it is not clear which is the answer".to_owned(),
        None => format!(
            "{} of {}: that is neither a list of cells nor a table of the maze, which is {maze}",
            counted(groups.len() as i64, "row"),
            numbers(usual),
        ),
    };
    JudgeError::Unreadable { line: odd.unwrap_or(&groups[0]).line, cause }
}
