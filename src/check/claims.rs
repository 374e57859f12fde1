//! Gives the numbers of an answer a meaning, by their labels and their shape.

use std::ops::Range;

use super::scan::{BLANK, Group, Scan};
use super::words::Label;
use super::{Accept, Convention, JudgeError, Measure, Part, Parts, Rules, Unreadable};
use crate::maze::{Maze, Size};
use crate::search::Diagonal;

/// One thing that an answer states. It is right only if all of them are.
#[derive(Clone)]
pub(super) enum Claim {
    Moves,
    /// A route: these entries, two to a cell.
    Cells(Range<usize>),
    Table(Block),
    Total(Measure, f64),
    Routes(f64),
    /// A visit order: the entries in these ranges, two to a cell.
    Visits(Vec<Range<usize>>),
    HasRoute(bool),
}

/// Entries in lines of equal length.
#[derive(Clone, Copy)]
pub(super) struct Block {
    pub first: usize,
    pub size: Size,
}

impl Claim {
    pub fn part(&self) -> Part {
        match self {
            Self::Moves | Self::Cells(_) => Part::Route,
            Self::Table(_) => Part::Table,
            Self::Total(Measure::Steps, _) => Part::Length,
            Self::Total(Measure::Cost, _) => Part::Cost,
            Self::Routes(_) => Part::Routes,
            Self::Visits(_) => Part::Order,
            Self::HasRoute(_) => Part::YesNo,
        }
    }

    pub fn depends_on(&self, convention: Convention) -> bool {
        use Convention::{ColumnFirst, CountsCells, OneBased, RouteBackwards, TableFromGoal};
        match self {
            Self::Moves => convention == RouteBackwards,
            Self::Cells(_) => matches!(convention, OneBased | ColumnFirst | RouteBackwards),
            Self::Visits(_) => matches!(convention, OneBased | ColumnFirst),
            Self::Table(_) => matches!(convention, CountsCells | ColumnFirst | TableFromGoal),
            Self::Total(..) => convention == CountsCells,
            Self::Routes(_) | Self::HasRoute(_) => false,
        }
    }

    /// A lone number as `part`.
    fn number(part: Part, number: f64) -> Self {
        if number == -1.0 || number == BLANK {
            Self::HasRoute(false)
        } else if part == Part::Routes {
            Self::Routes(number)
        } else {
            Self::Total(if part == Part::Cost { Measure::Cost } else { Measure::Steps }, number)
        }
    }
}

pub(super) fn parts(claims: &[Claim]) -> Parts {
    claims.iter().map(Claim::part).collect()
}

/// The ways to read an answer, the likeliest first. There are several where a number has no label,
/// and where a list of cells has the very shape of the maze, as it can with two columns.
pub(super) fn readings(
    scan: &Scan,
    maze: &Maze,
    rules: &Rules,
) -> Result<Vec<Vec<Claim>>, JudgeError> {
    let reader = Reader { scan, maze, rules };
    let (mut stated, rest) = reader.labelled();
    stated.extend((!scan.moves.is_empty()).then_some(Claim::Moves));
    stated.extend(scan.says_route.map(Claim::HasRoute));
    if stated.is_empty() && rest.is_empty() {
        let garbled = |line| JudgeError::Unreadable { line, cause: Unreadable::NotUtf8 };
        return Err(scan.garbled_line.map_or(JudgeError::Empty, garbled));
    }
    let mut readings = Vec::new();
    for (body, numbers) in reader.splits(&rest) {
        let bodies = match body {
            [] => vec![None],
            _ => reader.bodies(body).into_iter().map(Some).collect(),
        };
        for body in bodies {
            let claims: Vec<Claim> = stated.iter().cloned().chain(body).collect();
            for meaning in reader.meanings(&numbers, parts(&claims)) {
                readings.push([claims.clone(), meaning].concat());
            }
        }
    }
    if readings.is_empty() {
        return Err(misfit(&rest, maze.size()));
    }
    // A route comes first, since its length and its cost are held against it.
    let rank = [Part::Route, Part::Table, Part::Cost, Part::Length, Part::Routes, Part::YesNo];
    for claims in &mut readings {
        claims.sort_by_key(|claim| rank.iter().take_while(|&&part| part != claim.part()).count());
    }
    let lacking = |claims: &[Claim]| rules.expect.union(parts(claims)) != parts(claims);
    if !readings.iter().all(|claims| lacking(claims)) {
        readings.retain(|claims| !lacking(claims));
    }
    Ok(readings)
}

struct Reader<'a> {
    scan: &'a Scan,
    maze: &'a Maze,
    rules: &'a Rules,
}

impl<'a> Reader<'a> {
    fn entries(&self, group: &Group) -> &'a [f64] {
        &self.scan.entries[group.entries.clone()]
    }

    /// The claims that labels settle, and the groups that are left.
    fn labelled(&self) -> (Vec<Claim>, Vec<&'a Group>) {
        let (visits, others) = self.visits();
        // What else the lines of a log hold, such as a depth, is no part of the answer.
        let is_log = visits.first().map(|it| it.line) != visits.last().map(|it| it.line);
        let is_aside = |line| is_log && visits.binary_search_by_key(&line, |it| it.line).is_ok();
        let (mut claims, mut rest) = (Vec::new(), Vec::new());
        for group in others {
            match (group.label, self.entries(group)) {
                (_, [_]) if is_aside(group.line) => {}
                (Some(Label::Visits), [_count]) => {}
                (Some(Label::Steps), &[number]) => claims.push(Claim::number(Part::Length, number)),
                (Some(Label::Cost), &[number]) if !self.cost_may_be_steps() => {
                    claims.push(Claim::number(Part::Cost, number));
                }
                (Some(Label::Routes), &[number]) => {
                    claims.push(Claim::number(Part::Routes, number));
                }
                _ => rest.push(group),
            }
        }
        if !visits.is_empty() {
            claims.push(Claim::Visits(visits.iter().map(|it| it.entries.clone()).collect()));
        }
        (claims, rest)
    }

    /// The groups that are visited cells, and the others. Where a visit order is expected and none
    /// is labelled, it is the cells that are not called the route.
    fn visits(&self) -> (Vec<&'a Group>, Vec<&'a Group>) {
        let (groups, expect) = (&self.scan.groups, self.rules.expect);
        let is = |group: &Group, label| group.label == label && are_cells(self.entries(group));
        let has = |label| groups.iter().any(|group| is(group, Some(label)));
        let has_route = || !self.scan.moves.is_empty() || has(Label::Route);
        let is_unlabelled = expect.has(Part::Order)
            && !has(Label::Visits)
            && (!expect.has(Part::Route) || has_route());
        let label = (!is_unlabelled).then_some(Label::Visits);
        groups.iter().partition(|group| is(group, label))
    }

    /// On plain floor a program may take a diagonal move to cost 1, like any other.
    fn cost_may_be_steps(&self) -> bool {
        self.rules.diagonal != Diagonal::Never
            && !self.maze.has_costs()
            && self.rules.accept != Some(Accept::Cheapest)
            && !self.rules.expect.has(Part::Cost)
    }

    /// Each way to part `groups` into a list or table, and lone numbers before and after it.
    fn splits<'g>(&self, groups: &'g [&'a Group]) -> Vec<(&'g [&'a Group], Vec<f64>)> {
        let lone = |groups: &[&Group]| -> Option<Vec<f64>> {
            let number = |group: &&Group| <[f64; 1]>::try_from(self.entries(group)).ok();
            groups.iter().map(|group| Some(number(group)?[0])).collect()
        };
        let mut splits = Vec::new();
        for count in 0..=groups.len().min(Part::NUMBERS.len()) {
            // With no list between them, it is all one which numbers come before it.
            let fewest_before = if count == groups.len() { count } else { 0 };
            for before in (fewest_before..=count).rev() {
                let (head, tail) = groups.split_at(before);
                let (body, tail) = tail.split_at(groups.len() - count);
                splits.extend(lone(head).zip(lone(tail)).map(|(a, b)| (body, [a, b].concat())));
            }
        }
        if let [line, body @ ..] = groups
            && (2..=Part::NUMBERS.len()).contains(&line.entries.len())
        {
            splits.push((body, self.entries(line).to_vec()));
        }
        splits
    }

    /// What `numbers` can be beside the parts that are `given`. More than one must all be expected.
    fn meanings(&self, numbers: &[f64], given: Parts) -> Vec<Vec<Claim>> {
        let open = Part::NUMBERS.into_iter().filter(|&part| !given.has(part));
        let expected: Vec<Part> = open.clone().filter(|&it| self.rules.expect.has(it)).collect();
        let is_cheapest = self.rules.accept == Some(Accept::Cheapest);
        let orders: Vec<Vec<Part>> = match numbers {
            [] => vec![Vec::new()],
            [_] if !expected.is_empty() => expected.iter().map(|&part| vec![part]).collect(),
            &[number] => {
                let may_be_cost = is_cheapest
                    || self.maze.has_costs()
                    || number.fract() != 0.0
                    || given.has(Part::Length);
                let may_be_length = !is_cheapest || given.has(Part::Route) || given.has(Part::Cost);
                let mut choices = [(Part::Length, may_be_length), (Part::Cost, may_be_cost)];
                if is_cheapest || number.fract() != 0.0 {
                    choices.reverse();
                }
                let possible = choices.into_iter().filter(|&(part, may)| may && !given.has(part));
                possible.map(|(part, _)| vec![part]).collect()
            }
            _ if numbers.len() == expected.len() => {
                vec![expected.clone(), expected.iter().rev().copied().collect()]
            }
            _ => Vec::new(),
        };
        let claims = |order: Vec<Part>| {
            order.into_iter().zip(numbers).map(|(part, &it)| Claim::number(part, it)).collect()
        };
        orders.into_iter().map(claims).collect()
    }

    /// `groups` as a list of cells and as a table, as far as they can be either.
    fn bodies(&self, groups: &[&Group]) -> Vec<Claim> {
        let (Some(first), Some(last)) = (groups.first(), groups.last()) else { return Vec::new() };
        let (span, width) = (first.entries.start..last.entries.end, first.entries.len());
        let is_even = groups.iter().all(|group| group.entries.len() == width);
        let (maze, expect) = (self.maze.size(), self.rules.expect);
        if !is_even
            || span.len() != width * groups.len()
            || span.len() == 1 && !expect.has(Part::Table)
        {
            return Vec::new();
        }
        let (entries, is_flat) = (&self.scan.entries[span.clone()], groups.len() == 1);
        let shape = Size::new(groups.len(), width).ok();
        let shape = shape.filter(|&shape| shape == maze || shape == maze.transposed());
        let shape = shape.or((is_flat && width == maze.cells()).then_some(maze));
        let table = shape.filter(|_| !self.scan.has_points);
        // A route of one cell is a far rarer thing to print than the table of two cells.
        let is_table = table.is_some() && entries.len() == 2 && !expect.has(Part::Route);
        let mut bodies = Vec::new();
        if (width == 2 || is_flat) && are_cells(entries) && !is_table {
            bodies.push(Claim::Cells(span.clone()));
        }
        if let Some(size) = table {
            let place =
                if looks_like_route(entries, self.rules.diagonal) { bodies.len() } else { 0 };
            bodies.insert(place, Claim::Table(Block { first: span.start, size }));
        }
        bodies
    }
}

fn are_cells(entries: &[f64]) -> bool {
    entries.len().is_multiple_of(2) && entries.iter().all(|entry| entry.fract() == 0.0)
}

fn looks_like_route(entries: &[f64], diagonal: Diagonal) -> bool {
    let pairs = entries.as_chunks::<2>().0;
    let apart = |a: &[f64; 2], b: &[f64; 2]| {
        let [rows, cols] = [(a[0] - b[0]).abs(), (a[1] - b[1]).abs()];
        if diagonal == Diagonal::Never { rows + cols } else { rows.max(cols) }
    };
    entries.iter().all(|&entry| entry >= 0.0)
        && pairs.windows(2).all(|two| apart(&two[0], &two[1]) == 1.0)
}

/// Says why the numbers have no reading, at the first line that stands out.
fn misfit(mut groups: &[&Group], maze: Size) -> JudgeError {
    let width = |group: &&Group| group.entries.len();
    if let [lone, rest @ ..] = groups
        && width(lone) == 1
        && !rest.is_empty()
    {
        groups = rest;
    }
    let mut widths: Vec<usize> = groups.iter().map(width).collect();
    widths.sort_unstable();
    let Some(&median) = widths.get(widths.len() / 2) else { return JudgeError::Empty };
    let usual = if widths.contains(&maze.cols()) { maze.cols() } else { median };
    let odd = groups.iter().find(|group| width(group) != usual);
    let cause = match odd {
        Some(odd) => Unreadable::Ragged { found: width(odd), usual },
        None if usual == 1 => Unreadable::SecondNumber,
        None => Unreadable::Shape { rows: groups.len(), width: usual, maze },
    };
    JudgeError::Unreadable { line: odd.unwrap_or(&groups[0]).line, cause }
}
