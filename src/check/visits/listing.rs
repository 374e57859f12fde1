//! What each of our searches would print, and how like somebody's list that is.

use std::collections::{HashMap, HashSet};

use super::Manner;
use crate::check::key::{Key, neighbours};
use crate::maze::{Cell, Pos};
use crate::progress::Cancelled;
use crate::search::{Algorithm, Estimate, MoveOrder, Problem, Search};

/// A search is run further than this only if it has matched so far.
const HEAD: usize = 5_000;

pub(super) struct Listing {
    pub search: Search,
    pub manner: Manner,
    /// Of a longer search, at least two more than the list has in common with it.
    pub cells: Vec<Pos>,
    pub likeness: Likeness,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Likeness {
    /// The cells that both begin with, plus the pairs that follow each other in both.
    Partial(usize),
    /// A program may stop at the goal before it prints it.
    LacksGoal,
    /// The same cells, but in a manner that no flag gives.
    SameInManner,
    Same,
}

/// `algorithm` with each estimate that it can use, its usual one first.
pub(super) fn with_each_estimate(search: Search) -> impl Iterator<Item = Search> {
    let is_informed = search.algorithm.description().is_informed();
    let others =
        Estimate::ALL.into_iter().filter(move |&it| is_informed && it != search.estimate_in_use());
    [search].into_iter().chain(others.map(move |it| Search { estimate: Some(it), ..search }))
}

pub(super) fn shared_start(one: &[Pos], other: &[Pos]) -> usize {
    one.iter().zip(other).take_while(|(a, b)| a == b).count()
}

/// Each cell near the head of `cells` with the next, going by first visits alone. So a search that
/// marks too late is still most like the one that it was meant to be.
fn pairs(cells: &[Pos]) -> impl Iterator<Item = (Pos, Pos)> {
    let (mut seen, mut last) = (HashSet::new(), None);
    let firsts = cells.iter().copied().take(HEAD).filter(move |&pos| seen.insert(pos));
    firsts.filter_map(move |pos| Some((last.replace(pos)?, pos)))
}

pub(super) struct Matcher<'a> {
    key: &'a Key<'a>,
    theirs: &'a [Pos],
    successors: HashMap<Pos, Pos>,
}

impl<'a> Matcher<'a> {
    pub fn new(key: &'a Key<'a>, theirs: &'a [Pos]) -> Self {
        Self { key, theirs, successors: pairs(theirs).collect() }
    }

    /// The listing of `first` or of the `others`, in any move order, that is most like theirs. Of
    /// equals, the earlier wins.
    pub fn nearest(
        &self,
        first: Search,
        others: impl Iterator<Item = Search>,
    ) -> Result<Listing, Cancelled> {
        let mut nearest = self.visits(first)?;
        for search in [first].into_iter().chain(others) {
            for order in MoveOrder::all() {
                if nearest.likeness == Likeness::Same {
                    return Ok(nearest);
                }
                for listing in self.listings(Search { order, ..search })? {
                    if listing.likeness > nearest.likeness {
                        nearest = listing;
                    }
                }
            }
        }
        Ok(nearest)
    }

    fn listings(&self, search: Search) -> Result<Vec<Listing>, Cancelled> {
        let mut listings = vec![self.visits(search)?];
        // For every other search, the order in which cells are taken is that of some search too.
        if search.algorithm == Algorithm::DfsPush {
            listings.push(self.takes(search)?);
        }
        for number in 0..listings.len() {
            let Listing { cells, manner, .. } = &listings[number];
            // Up to its first goal, a search is the same whether it goes on or not.
            let shared = &cells[..shared_start(cells, self.theirs)];
            if shared.iter().any(|&pos| self.key.question.is(search.target(), pos)) {
                let search = Search { cover_all: true, ..search };
                if *manner == Manner::Taken {
                    listings.push(self.takes(search)?);
                } else {
                    listings.push(self.visits(search)?);
                    listings.extend(self.around_goal(search)?);
                }
            }
        }
        Ok(listings)
    }

    fn visits(&self, search: Search) -> Result<Listing, Cancelled> {
        let first =
            |most| search.first_visits(self.key.question.problem(), most, self.key.progress);
        let mut cells = first(self.theirs.len().min(HEAD) + 2)?;
        if shared_start(&cells, self.theirs) > HEAD {
            cells = first(self.theirs.len() + 2)?;
        }
        Ok(self.rated(search, Manner::Plain, cells))
    }

    /// The visits of a search that takes its one goal for a dead end, if they are just theirs.
    fn around_goal(&self, search: Search) -> Result<Option<Listing>, Cancelled> {
        let (problem, theirs) = (self.key.question.problem(), self.theirs);
        let (&[origin], &[goal]) = (problem.ends(search.origin()), problem.ends(search.target()))
        else {
            return Ok(None);
        };
        let mut maze = problem.maze().clone();
        maze.set(goal, Cell::WALL);
        let Ok(walled) = Problem::new(maze).with_end(search.origin(), origin) else {
            return Ok(None);
        };
        let mut cells = search.first_visits(&walled, theirs.len(), self.key.progress)?;
        // Up to the goal, theirs is known to be right.
        let place = theirs.iter().position(|&pos| pos == goal).unwrap_or_default();
        cells.insert(place.min(cells.len()), goal);
        Ok((cells == theirs).then(|| self.rated(search, Manner::AroundGoal, cells)))
    }

    /// The cells as they leave the stack of a search that visits them as they join it.
    fn takes(&self, search: Search) -> Result<Listing, Cancelled> {
        let (key, run) = (self.key, self.key.solve(search)?);
        let mut joining = run.order().peekable();
        let origins = key.question.problem().ends(search.origin()).len();
        let (mut stack, mut cells) = (Vec::from_iter(joining.by_ref().take(origins)), Vec::new());
        while let Some(cell) = stack.pop() {
            cells.push(cell);
            if !search.cover_all && key.question.is(search.target(), cell) {
                break;
            }
            let is_beside =
                |pos: &Pos| neighbours(key.maze(), key.diagonal, cell).any(|it| it == *pos);
            stack.extend(std::iter::from_fn(|| joining.next_if(is_beside)));
        }
        Ok(self.rated(search, Manner::Taken, cells))
    }

    fn rated(&self, search: Search, manner: Manner, cells: Vec<Pos>) -> Listing {
        let shared = shared_start(&cells, self.theirs);
        let follows = |(one, next): &(Pos, Pos)| self.successors.get(one) == Some(next);
        let likeness = match (&self.theirs[shared..], &cells[shared..]) {
            ([], []) if manner != Manner::Plain => Likeness::SameInManner,
            ([], []) => Likeness::Same,
            ([], &[last]) if self.key.question.is(search.target(), last) => Likeness::LacksGoal,
            _ => Likeness::Partial(shared + pairs(&cells).filter(follows).count()),
        };
        Listing { search, manner, cells, likeness }
    }
}
