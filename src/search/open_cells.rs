use super::best_first::{Estimate, Policy, Ties};
use super::bfs::{enqueue_fresh, enqueue_origins};
use super::board::{REPORT_EVERY, plain_state};
use super::replay::Stamp;
use super::table::Table;
use super::{Cost, Diagonal, Replay, Run};
use crate::maze::Pos;
use crate::progress::{Cancelled, Progress};

/// How many cells of the joining order share one entry of `last_leaving`.
const BLOCK: usize = 64;

/// When each cell joined the frontier of a best-first search, from which the frontier at any tick
/// follows.
pub(super) struct OpenCells {
    policy: Policy,
    estimate: Estimate,
    /// Indices in the order in which they first joined, the origins first.
    joined: Table<u32>,
    /// For each index, its place in `joined` counted from 1, or 0.
    places: Table<u32>,
    /// For each tick, how many cells have joined.
    joined_by: Table<u32>,
    /// For each block of `joined`, the tick at which its last cell leaves; spent blocks are skipped.
    last_leaving: Vec<u32>,
}

/// One way into a waiting cell. Offers sort in the order in which they were made.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Offer {
    tick: usize,
    /// The move's place in the move order, or an origin's among the origins.
    rank: usize,
    cost: Cost,
}

fn leaving_tick(stamps: &[Stamp], index: u32) -> u32 {
    Some(stamps[index as usize].tick).filter(|&tick| tick > 0).unwrap_or(u32::MAX)
}

fn move_count(run: &Run) -> usize {
    if run.search.diagonal == Diagonal::Never { 4 } else { 8 }
}

/// The tables of [`OpenCells`] that follow from going through the visits again.
struct Joining {
    joined: Table<u32>,
    joined_by: Table<u32>,
}

impl Joining {
    fn of<const MOVES: usize>(run: &Run, progress: &Progress) -> Result<Self, Cancelled> {
        let states: &mut [u8] = &mut run.layout.table(run.problem.maze(), plain_state);
        let mut tables = Self {
            joined: Table::zeroed(run.visited() + run.peak_frontier() + 1),
            joined_by: Table::zeroed(run.visited() + 1),
        };
        let (joined, joined_by): (&mut [u32], &mut [u32]) =
            (&mut tables.joined, &mut tables.joined_by);
        let mut count = enqueue_origins(&run.origins(), states, joined);
        joined_by[0] = count as u32;
        let stop = run.stopped_at();
        for (before, &at) in run.visited_indices().iter().enumerate() {
            if before % REPORT_EVERY == 0 {
                progress.report(before, run.visited())?;
            }
            if stop != Some(at as usize) {
                count =
                    enqueue_fresh::<MOVES, false>(&run.moves, states, at as usize, joined, count);
            }
            joined_by[before + 1] = count as u32;
        }
        Ok(tables)
    }
}

impl OpenCells {
    pub fn new(
        run: &Run,
        stamps: &[Stamp],
        policy: Policy,
        progress: &Progress,
    ) -> Result<Self, Cancelled> {
        let Joining { joined, joined_by } = if move_count(run) == 4 {
            Joining::of::<4>(run, progress)
        } else {
            Joining::of::<8>(run, progress)
        }?;
        let all_joined = &joined[..joined_by[run.visited()] as usize];
        let mut places = Table::zeroed(run.layout.len());
        let slots: &mut [u32] = &mut places;
        (1..).zip(all_joined).for_each(|(place, &index)| slots[index as usize] = place);
        let last_leaving = all_joined
            .chunks(BLOCK)
            .map(|block| block.iter().fold(0, |last, &index| leaving_tick(stamps, index).max(last)))
            .collect();
        let estimate = Estimate::new(&run.problem, run.search, policy);
        Ok(Self { policy, estimate, joined, places, joined_by, last_leaving })
    }

    pub fn estimate(&self, pos: Pos) -> Option<Cost> {
        self.policy.counts_estimate.then(|| self.estimate.at(pos))
    }

    pub fn joined_by(&self, tick: usize) -> usize {
        self.joined_by[tick] as usize
    }

    pub fn has_joined(&self, index: usize, tick: usize) -> bool {
        (1..=self.joined_by[tick]).contains(&self.places[index])
    }

    /// The first `limit` cells waiting at `tick`, the next to leave first.
    pub fn waiting(&self, replay: &Replay, tick: usize, limit: usize) -> Vec<usize> {
        let blocks = self.joined[..self.joined_by(tick)].chunks(BLOCK).zip(&self.last_leaving);
        let mut ranked: Vec<_> = blocks
            .filter(|&(_, &last)| last as usize > tick)
            .flat_map(|(block, _)| block)
            .filter(|&&index| leaving_tick(&replay.stamps, index) as usize > tick)
            .filter_map(|&index| {
                let index = index as usize;
                let offer = self.standing_offer(replay, index, tick)?;
                let estimate = || self.estimate.at(replay.run.layout.pos(index));
                let age = match self.policy.ties {
                    Ties::OldestFirst => [offer.tick, offer.rank],
                    Ties::NewestFirst => [!offer.tick, !offer.rank],
                };
                Some((self.policy.priority(offer.cost, estimate), age, index))
            })
            .collect();
        if ranked.len() > limit {
            ranked.select_nth_unstable(limit);
            ranked.truncate(limit);
        }
        ranked.sort_unstable();
        ranked.into_iter().map(|(.., index)| index).collect()
    }

    /// The cost so far of the cell that waits at `index`.
    pub fn cost_so_far(&self, replay: &Replay, index: usize, tick: usize) -> Option<Cost> {
        self.standing_offer(replay, index, tick).map(|offer| offer.cost)
    }

    fn standing_offer(&self, replay: &Replay, index: usize, tick: usize) -> Option<Offer> {
        let run = &replay.run;
        let place = self.places[index] as usize;
        if place <= self.joined_by(0) {
            return Some(Offer { tick: 0, rank: place, cost: Cost::default() });
        }
        let offers = run.moves[..move_count(run)].iter().filter_map(|&step| {
            let from = step.back_from(index);
            let visited = replay.stamps[from].tick as usize;
            let is_legal = || {
                run.search
                    .diagonal
                    .step(run.problem.maze(), run.layout.pos(from), step.direction)
                    .is_some()
            };
            let made = (1..=tick).contains(&visited)
                && run.stopped_at() != Some(from)
                && (!step.is_diagonal() || is_legal());
            made.then(|| Offer {
                tick: visited,
                rank: step.arrival.into(),
                cost: replay.visit_to(from).number + run.step_cost(from, step),
            })
        });
        offers.min_by_key(|&offer| (self.policy.counts_cost.then_some(offer.cost), offer))
    }
}
