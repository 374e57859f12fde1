//! What each of our searches would print, and how like somebody's list that is.

use std::collections::HashMap;

use super::Printing;
use crate::check::key::{Key, neighbours};
use crate::maze::Pos;
use crate::progress::Cancelled;
use crate::search::{Algorithm, Estimate, MoveOrder, Search};

/// A search is run further than this only if it has matched so far.
const HEAD: usize = 10_000;

pub(super) struct Listing {
    pub search: Search,
    pub printing: Printing,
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
    /// The same cells, but they are not the search's ticks.
    SameAsTaken,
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

pub(super) struct Matcher<'a> {
    key: &'a Key<'a>,
    theirs: &'a [Pos],
    successors: HashMap<Pos, Pos>,
}

impl<'a> Matcher<'a> {
    pub fn new(key: &'a Key<'a>, theirs: &'a [Pos]) -> Self {
        // Of a cell that is listed twice, the first visit counts.
        let pairs = theirs.windows(2).take(HEAD).rev();
        Self { key, theirs, successors: pairs.map(|two| (two[0], two[1])).collect() }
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
            let Listing { cells, printing, .. } = &listings[number];
            // Up to its first goal, a search is the same whether it goes on or not.
            let shared = &cells[..shared_start(cells, self.theirs)];
            if shared.iter().any(|&pos| self.key.question.is(search.target(), pos)) {
                let search = Search { cover_all: true, ..search };
                listings.push(match printing {
                    Printing::Visited => self.visits(search)?,
                    Printing::Taken => self.takes(search)?,
                });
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
        Ok(self.rated(search, Printing::Visited, cells))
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
        Ok(self.rated(search, Printing::Taken, cells))
    }

    fn rated(&self, search: Search, printing: Printing, cells: Vec<Pos>) -> Listing {
        let shared = shared_start(&cells, self.theirs);
        let follows = |two: &&[Pos]| self.successors.get(&two[0]) == Some(&two[1]);
        let likeness = match (&self.theirs[shared..], &cells[shared..]) {
            ([], []) if printing == Printing::Taken => Likeness::SameAsTaken,
            ([], []) => Likeness::Same,
            ([], &[last]) if self.key.question.is(search.target(), last) => Likeness::LacksGoal,
            _ => Likeness::Partial(shared + cells.windows(2).take(HEAD).filter(follows).count()),
        };
        Listing { search, printing, cells, likeness }
    }
}
