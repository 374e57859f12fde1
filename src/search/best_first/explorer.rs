use super::Ties;
use super::frontier::{Entry, Frontier, Rise};
use super::ground::{COST, Ground, Near, OPEN, WAITING};
use super::guide::Guide;
use super::offer::Offer;
use crate::progress::{Cancelled, Progress};
use crate::search::board::{FRESH, Layout, Move, ORIGIN, REPORT_EVERY, TARGET, each_move};
use crate::search::run::Tally;
use crate::search::{Cost, Diagonal, Run, Search};

/// A best-first search under way. It holds no table of cells, so it can move to another ground.
pub(super) struct Explorer<F, G, const MOVES: usize, const HAS_COSTS: bool> {
    search: Search,
    layout: Layout,
    moves: [Move; 8],
    guide: G,
    /// Off where it is known that no diagonal move is legal.
    pub tries_diagonals: bool,
    /// Their indices, until a ground has been told that they wait.
    origins: Vec<usize>,
    frontier: F,
    /// The entry that leaves next, if the last visit added it with no rise. A* often dives from cell
    /// to cell, and so the processor can go on before it has worked out a bucket.
    dive: Option<Entry>,
    /// The cells in the frontier, which may hold several entries for one.
    waiting: usize,
    tally: Tally,
}

impl<F: Frontier, G: Guide, const MOVES: usize, const HAS_COSTS: bool>
    Explorer<F, G, MOVES, HAS_COSTS>
{
    const DIVES: bool = F::POLICY.counts_cost && matches!(F::POLICY.ties, Ties::NewestFirst);

    pub fn new(run: &Run, guide: G) -> Self {
        let (search, layout, origins) = (run.search, run.layout, run.origins());
        let join = |&index| {
            let priority = F::POLICY.priority(Cost::default(), || guide.at(layout.pos(index)));
            (Entry::new(index, ORIGIN), priority)
        };
        let entries: Vec<_> = origins.iter().map(join).collect();
        Self {
            frontier: F::starting_with(&entries, run.problem.maze().size()),
            dive: None,
            waiting: origins.len(),
            tally: Tally { peak_frontier: origins.len(), ..Tally::default() },
            moves: run.moves,
            tries_diagonals: true,
            search,
            layout,
            guide,
            origins,
        }
    }

    /// Whether a cell may join again by a cheaper way, so that the ground has to keep offers.
    #[inline(always)]
    pub fn can_improve(&self) -> bool {
        Self::can_better(false, self.search)
    }

    /// Whether a straight or a diagonal move can be a cheaper way into a cell that waits already.
    #[inline(always)]
    fn can_better(is_diagonal: bool, search: Search) -> bool {
        // Dijkstra makes its offers from ever dearer cells, so a later one wins only by a cheaper move.
        let pays_for_cell_left = HAS_COSTS && search.reverse;
        let is_cheaper_move = pays_for_cell_left || (MOVES > 4 && !is_diagonal);
        F::POLICY.counts_cost && (F::POLICY.counts_estimate || is_cheaper_move)
    }

    /// What `step` adds to a priority by its cost, given the state of the cell that it pays for.
    #[inline(always)]
    fn charge(step: Move, state: u8) -> Rise {
        let price = if HAS_COSTS { state & COST } else { F::POLICY.counts_cost.into() };
        Rise::between(Cost::default(), Cost::of_move(step.direction, price))
    }

    pub fn is_done(&self) -> bool {
        self.waiting == 0
    }

    /// Visits cells until the search is done or has outgrown `ground`.
    #[inline(never)]
    pub fn visit(
        &mut self,
        ground: &mut impl Ground<Offer = F::Offer>,
        progress: &Progress,
    ) -> Result<Tally, Cancelled> {
        // An origin needs no offer: its first entry leaves before any that a neighbour may add.
        for origin in std::mem::take(&mut self.origins) {
            ground.mark(origin, WAITING);
        }
        let mut next_report = self.tally.visited;
        while !self.is_done() && !ground.is_outgrown() {
            if self.tally.visited == next_report {
                progress.report(next_report, self.layout.len())?;
                next_report += REPORT_EVERY;
            }
            let entry = match self.dive.take() {
                Some(entry) if Self::DIVES => entry,
                _ => self.frontier.pop(|index| ground.state(index) & FRESH != 0),
            };
            self.take(ground, entry);
        }
        Ok(self.tally)
    }

    #[inline(always)]
    fn take<T: Ground<Offer = F::Offer>>(&mut self, ground: &mut T, entry: Entry) {
        let at = entry.index();
        let mut near = ground.near(at);
        let state = near.states[near.here];
        // A cell that joined again has left its older entry behind.
        if state & FRESH == 0 {
            return;
        }
        near.states[near.here] = (state & (TARGET | OPEN)) | entry.arrival;
        self.waiting -= 1;
        if state & TARGET != 0 && self.tally.stops_at(at, self.search) {
            self.waiting = 0;
        } else {
            self.offer_neighbours::<T>(&mut near, at, state);
        }
        ground.note_visit(self.tally.visited, at);
        self.tally.visited += 1;
        self.tally.peak_frontier = self.tally.peak_frontier.max(self.waiting);
    }

    /// Lets each neighbour of `at` join the frontier, if it is new or this way to it is cheaper.
    #[inline(always)]
    fn offer_neighbours<T: Ground<Offer = F::Offer>>(
        &mut self,
        near: &mut Near<F::Offer>,
        at: usize,
        state: u8,
    ) {
        let (policy, can_improve) = (F::POLICY, self.can_improve());
        let slopes = policy.counts_estimate.then(
            #[inline(always)]
            || self.guide.slopes(self.layout.pos(at)),
        );
        let squeezes = if self.search.diagonal == Diagonal::Always { OPEN } else { 0 };
        each_move::<MOVES>(
            &self.moves,
            #[inline(always)]
            |step| {
                if step.is_diagonal() && !self.tries_diagonals {
                    return;
                }
                let to = T::slot(near, step);
                let next = near.states[to];
                let closed_by =
                    if Self::can_better(step.is_diagonal(), self.search) { 0 } else { WAITING };
                // One test for both, since neither can be predicted.
                let clear =
                    if step.is_diagonal() { near.both_beside(step) | squeezes } else { OPEN };
                if (next & (FRESH | closed_by)) | (clear & OPEN) != FRESH | OPEN {
                    return;
                }
                let entered = if self.search.reverse { state } else { next };
                let mut rise = Self::charge(step, entered);
                if let Some(slope) = &slopes {
                    rise = rise + slope(step);
                }
                let is_new = next & WAITING == 0;
                if can_improve
                    && !near.offers[to].lower_to(self.frontier.priority_after(rise), is_new)
                {
                    return;
                }
                near.states[to] = next | WAITING;
                self.waiting += usize::from(is_new);
                let entry = Entry::new(step.from(at), step.arrival);
                if !Self::DIVES || rise.0 != 0 {
                    self.frontier.push(entry, rise);
                } else if let Some(older) = self.dive.replace(entry) {
                    self.frontier.push(older, Rise(0));
                }
            },
        );
    }
}
