//! Tells which search visits cells in the order that somebody's program printed.

use std::collections::HashMap;

use super::finding::{Fault, Finding, Praise};
use super::key::{Key, neighbours};
use super::{Conventions, Measure};
use crate::maze::{End, Pos};
use crate::progress::Cancelled;
use crate::search::{Algorithm, Cost, MoveOrder, Search};

/// Somebody's list of visited cells, beside the search that is most like it.
#[derive(Clone, Debug, PartialEq)]
pub struct Visits {
    /// The cells, with the start in front if it was left out, up to the first outside the grid.
    pub cells: Vec<Pos>,
    /// The plainest search that gives them, or else the nearest.
    pub search: Search,
    /// When that search would have to print a cell.
    pub printing: Printing,
    /// Where the list departs from that search, unless it does not.
    pub parting: Option<Parting>,
}

/// When a program prints a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Printing {
    /// As it marks it visited, which is what a tick is.
    Visited,
    /// As it takes it from a stack on which it had been marked.
    Taken,
}

/// The first tick at which a list and a search differ.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Parting {
    /// The tick, from 1.
    pub tick: usize,
    /// What the list does there.
    pub oddity: Oddity,
}

/// What is odd about one step of a visit order.
#[derive(Clone, Copy, Debug, PartialEq)]
#[expect(missing_docs, reason = "the fields are described with their variants")]
pub enum Oddity {
    /// It visits this pair of numbers, which is no cell.
    Outside([f64; 2]),
    /// It visits a wall.
    Wall(Pos),
    /// It visits a cell that it visited at the tick `first`.
    Twice { at: Pos, first: usize },
    /// Its first cell is no start.
    NotAtStart(Pos),
    /// No move leads to this cell from one that it has visited.
    Jump(Pos),
    /// It does not visit the cell whose turn it is `until` a later tick, or never.
    PassedOver { missed: Pos, until: Option<usize> },
    /// It takes a cell that ranks the same as the one that our search takes.
    Tie { at: Pos, ours: Pos },
    /// It ends early.
    Stops { next: Pos },
    /// It goes on where the search has ended.
    GoesOn(Pos),
}

impl Oddity {
    pub(super) fn place(self) -> Option<Pos> {
        match self {
            Self::Outside(_) => None,
            Self::Wall(at)
            | Self::Twice { at, .. }
            | Self::NotAtStart(at)
            | Self::Jump(at)
            | Self::PassedOver { missed: at, .. }
            | Self::Tie { at, .. }
            | Self::Stops { next: at }
            | Self::GoesOn(at) => Some(at),
        }
    }
}

/// What one of our searches would print.
struct Listing {
    search: Search,
    printing: Printing,
    cells: Vec<Pos>,
}

impl Visits {
    pub(super) fn identify(
        key: &Key,
        conventions: Conventions,
        pairs: impl Iterator<Item = [f64; 2]>,
    ) -> Result<Self, Cancelled> {
        let (cells, outside) = read_cells(key, conventions, pairs);
        let is = |end, pos: Option<&Pos>| pos.is_some_and(|&pos| key.question.is(end, pos));
        let reverse = is(End::Goal, cells.first()) && !is(End::Start, cells.first());
        let successors: HashMap<Pos, Pos> = cells.windows(2).map(|two| (two[0], two[1])).collect();
        let mut nearest: Option<(usize, Listing)> = None;
        'searches: for algorithm in
            Algorithm::ALL.into_iter().filter(|it| !it.description().takes_marks_back())
        {
            for order in MoveOrder::all() {
                let search = Search { order, reverse, ..key.search(algorithm) };
                for listing in listings(key, search, &cells)? {
                    let shared = shared_start(&cells, &listing.cells);
                    // A program may stop at the goal before it prints it.
                    let lacks_goal = shared + 1 == listing.cells.len()
                        && is(search.target(), listing.cells.last());
                    let follows = |two: &&[Pos]| successors.get(&two[0]) == Some(&two[1]);
                    let likeness = match shared == cells.len() {
                        true if shared == listing.cells.len() => usize::MAX,
                        true if lacks_goal => usize::MAX - 1,
                        _ => shared + listing.cells.windows(2).filter(follows).count(),
                    };
                    nearest =
                        nearest.filter(|(best, _)| *best >= likeness).or(Some((likeness, listing)));
                    if likeness == usize::MAX {
                        break 'searches;
                    }
                }
            }
        }
        let (likeness, listing) = nearest.ok_or(Cancelled)?;
        let shared = shared_start(&cells, &listing.cells);
        let oddity = match outside.filter(|_| shared == cells.len()) {
            Some(pair) => Some(Oddity::Outside(pair)),
            None if likeness >= usize::MAX - 1 => None,
            None => oddity(key, &cells, &listing, shared)?,
        };
        let parting = oddity.map(|oddity| Parting { tick: shared + 1, oddity });
        Ok(Self { cells, search: listing.search, printing: listing.printing, parting })
    }

    pub(super) fn finding(&self) -> Finding {
        let Self { search, printing, .. } = *self;
        match self.parting {
            None => Finding::Right(Praise::Visits { search, printing }),
            Some(Parting { tick, oddity }) => {
                Finding::Wrong(Fault::Visits { nearest: search, tick, oddity })
            }
        }
    }
}

/// The cells, and the pair that ends them by being none.
fn read_cells(
    key: &Key,
    conventions: Conventions,
    pairs: impl Iterator<Item = [f64; 2]>,
) -> (Vec<Pos>, Option<[f64; 2]>) {
    let mut cells = Vec::new();
    for pair in pairs {
        let Some(pos) = conventions.cell(pair).filter(|&pos| key.maze().size().contains(pos))
        else {
            return (cells, Some(pair));
        };
        // A program that prints each cell as it adds it often leaves out the start.
        if cells.is_empty() && End::BOTH.iter().all(|&end| !key.question.is(end, pos)) {
            let mut around = neighbours(key.maze(), key.diagonal, pos);
            cells.extend(around.find(|&pos| key.question.is(End::Start, pos)));
        }
        cells.push(pos);
    }
    (cells, None)
}

/// What `search` would print. It goes on past the goal if `theirs` does.
fn listings(key: &Key, search: Search, theirs: &[Pos]) -> Result<Vec<Listing>, Cancelled> {
    let mut run = key.solve(search)?;
    if run.visited() < theirs.len() && run.order().eq(theirs[..run.visited()].iter().copied()) {
        run = key.solve(Search { cover_all: true, ..search })?;
    }
    let cells = run.order().collect();
    Ok(vec![Listing { search: run.search(), printing: Printing::Visited, cells }])
}

fn shared_start(one: &[Pos], other: &[Pos]) -> usize {
    one.iter().zip(other).take_while(|(a, b)| a == b).count()
}

/// What is odd about `theirs` at `place`, where it first differs from `ours`.
fn oddity(
    key: &Key,
    theirs: &[Pos],
    ours: &Listing,
    place: usize,
) -> Result<Option<Oddity>, Cancelled> {
    let (before, due) = (&theirs[..place], ours.cells.get(place).copied());
    let Some(&at) = theirs.get(place) else { return Ok(due.map(|next| Oddity::Stops { next })) };
    let is_reached = neighbours(key.maze(), key.diagonal, at).any(|pos| before.contains(&pos));
    let is_origin = key.question.is(ours.search.origin(), at);
    Ok(Some(if !key.maze().is_open(at) {
        Oddity::Wall(at)
    } else if let Some(first) = before.iter().position(|&pos| pos == at) {
        Oddity::Twice { at, first: first + 1 }
    } else if !is_reached && !is_origin {
        if place == 0 { Oddity::NotAtStart(at) } else { Oddity::Jump(at) }
    } else if let Some(missed) = due {
        let later = theirs[place..].iter().position(|&pos| pos == missed);
        match rank(key, ours.search, at)? {
            Some(own) if Some(own) == rank(key, ours.search, missed)? => {
                Oddity::Tie { at, ours: missed }
            }
            _ => Oddity::PassedOver { missed, until: later.map(|later| place + later + 1) },
        }
    } else {
        Oddity::GoesOn(at)
    }))
}

/// The priority of `pos`, in a search that takes cells by one.
fn rank(key: &Key, search: Search, pos: Pos) -> Result<Option<Cost>, Cancelled> {
    let _ = (key, search, pos, Measure::Cost);
    Ok(None)
}
