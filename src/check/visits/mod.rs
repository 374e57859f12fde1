//! Tells which search visits cells in the order that somebody's program printed.

mod listing;
mod ties;

use super::finding::{Fault, Finding, Praise};
use super::key::{Key, neighbours};
use super::{Accept, Rules};
use crate::maze::{End, Pos};
use crate::progress::Cancelled;
use crate::search::{Algorithm, Search};
use listing::{Likeness, Listing, Matcher, shared_start, with_each_estimate};

/// Somebody's list of visited cells, beside the search that is most like it.
#[derive(Clone, Debug, PartialEq)]
pub struct Visits {
    /// The cells, with the start in front if it was left out, up to the first outside the grid.
    pub cells: Vec<Pos>,
    /// The plainest search that gives them, or else the nearest.
    pub search: Search,
    /// How that search would have to be written.
    pub manner: Manner,
    /// Where the list departs from that search, unless it does not.
    pub parting: Option<Parting>,
    /// Whether it is wrong, and would be right for a Dijkstra that breaks ties in its own way.
    pub may_be_dijkstra: bool,
}

/// How a program may differ from one of our searches, and still be that search.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Manner {
    /// It prints a cell as it marks it visited, which is what a tick is.
    Plain,
    /// It prints a cell as it takes it from a stack on which it had been marked.
    Taken,
    /// At the goal it only returns, so it goes on everywhere but through the goal.
    AroundGoal,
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
    /// It takes another cell of the same priority, as it may, and is right from there on too.
    Tie(Pos),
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
            | Self::Tie(at)
            | Self::Stops { next: at }
            | Self::GoesOn(at) => Some(at),
        }
    }
}

impl Visits {
    pub(super) fn identify(
        key: &Key,
        rules: &Rules,
        pairs: impl Iterator<Item = [f64; 2]>,
    ) -> Result<Self, Cancelled> {
        let (cells, outside) = read_cells(key, rules, pairs);
        let begins_at = |end| cells.first().is_some_and(|&pos| key.question.is(end, pos));
        let reverse = begins_at(End::Goal) && !begins_at(End::Start);
        let search = |algorithm| Search { reverse, ..key.search(algorithm) };
        // No search is nearer than another to a list that begins in the wrong place.
        let algorithms = if reverse || begins_at(End::Start) { &Algorithm::ALL[..] } else { &[] };
        let searches = || algorithms.iter().copied().map(search).flat_map(with_each_estimate);
        let matcher = Matcher::new(key, &cells);
        let mut ours = matcher.nearest(search(Algorithm::Bfs), searches().skip(1))?;
        let (mut is_tie, mut may_be_dijkstra) = (false, false);
        let is_different = ours.likeness < Likeness::LacksGoal;
        for search in searches().filter(|_| is_different && outside.is_none()) {
            if !ties::could_give(key, search, &cells)? {
                continue;
            }
            // Where all moves cost the same, a BFS whose queue is out of order looks just so.
            let is_bfs = !search.algorithm.description().is_informed() && !key.is_uneven();
            may_be_dijkstra = is_bfs && rules.accept != Some(Accept::Cheapest);
            if !may_be_dijkstra {
                (ours, is_tie) = (matcher.nearest(search, std::iter::empty())?, true);
                break;
            }
        }
        let shared = shared_start(&cells, &ours.cells);
        let oddity = match outside.filter(|_| shared == cells.len()) {
            Some(pair) => Some(Oddity::Outside(pair)),
            None if is_tie => {
                cells.get(shared).or(ours.cells.get(shared)).copied().map(Oddity::Tie)
            }
            None => oddity(key, &cells, &ours, shared).filter(|_| is_different),
        };
        let parting = oddity.map(|oddity| Parting { tick: shared + 1, oddity });
        let Listing { search, manner, .. } = ours;
        Ok(Self { cells, search, manner, parting, may_be_dijkstra })
    }

    pub(super) fn finding(&self) -> Finding {
        let Self { search, manner, .. } = *self;
        match self.parting {
            None => Finding::Right(Praise::Visits { search, manner }),
            Some(Parting { tick, oddity: Oddity::Tie(_) }) => {
                Finding::Right(Praise::OtherTies { search, tick })
            }
            Some(Parting { tick, oddity }) => {
                Finding::Wrong(Fault::Visits { nearest: search, tick, oddity })
            }
        }
    }
}

/// The cells, and the pair that ends them by being none.
fn read_cells(
    key: &Key,
    rules: &Rules,
    pairs: impl Iterator<Item = [f64; 2]>,
) -> (Vec<Pos>, Option<[f64; 2]>) {
    let mut cells = Vec::new();
    for pair in pairs {
        let Some(pos) = rules.conventions.cell(pair).filter(|&pos| key.maze().size().contains(pos))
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

/// What is odd about `theirs` at `place`, where it first differs from `ours`.
fn oddity(key: &Key, theirs: &[Pos], ours: &Listing, place: usize) -> Option<Oddity> {
    let (before, due) = (&theirs[..place], ours.cells.get(place).copied());
    let Some(&at) = theirs.get(place) else { return due.map(|next| Oddity::Stops { next }) };
    let is_reached = neighbours(key.maze(), key.diagonal, at).any(|pos| before.contains(&pos));
    let is_next = place > 0 && ours.cells.get(place + 1) == Some(&at);
    Some(if !key.maze().is_open(at) {
        Oddity::Wall(at)
    } else if let Some(first) = before.iter().position(|&pos| pos == at) {
        Oddity::Twice { at, first: first + 1 }
    } else if !is_reached && !is_next && !key.question.is(ours.search.origin(), at) {
        if place == 0 { Oddity::NotAtStart(at) } else { Oddity::Jump(at) }
    } else if let Some(missed) = due {
        let later = theirs[place..].iter().position(|&pos| pos == missed);
        Oddity::PassedOver { missed, until: later.map(|later| place + later + 1) }
    } else {
        Oddity::GoesOn(at)
    })
}
