//! What Dijkstra, A* and greedy search share: each visits the waiting cell with the lowest
//! priority, and stops on visiting a goal.

use super::board::{ARRIVAL, FRESH, ORIGIN, REPORT_EVERY, TARGET, fresh_moves};
use super::estimate::Estimate;
use super::offers::Offers;
use super::priority_queue::{PriorityQueue, Ties};
use super::{Algorithm, Cost, Run, astar, dijkstra, greedy};
use crate::maze::{Cell, Pos};
use crate::progress::{Cancelled, Progress};

/// What sets one best-first search apart.
#[derive(Clone, Copy)]
pub(super) struct Policy {
    /// Whether the cost so far, g, is part of the priority. If so, a waiting cell joins again
    /// whenever a cheaper way to it is found.
    pub counts_cost: bool,
    /// Whether the estimate of the cost left, h, is part of the priority.
    pub counts_estimate: bool,
    pub ties: Ties,
}

impl Policy {
    pub fn of(algorithm: Algorithm) -> Option<Self> {
        match algorithm {
            Algorithm::Bfs | Algorithm::Dfs => None,
            Algorithm::Dijkstra => Some(dijkstra::POLICY),
            Algorithm::Astar => Some(astar::POLICY),
            Algorithm::Greedy => Some(greedy::POLICY),
        }
    }

    pub fn priority(self, cost: Cost, estimate: impl FnOnce() -> Cost) -> Cost {
        let counted = if self.counts_cost { cost } else { Cost::default() };
        if self.counts_estimate { counted + estimate() } else { counted }
    }
}

// Inlined so that each search gets its own copy with the policy folded in.
#[inline(always)]
pub(super) fn explore<const MOVES: usize>(
    policy: Policy,
    run: &mut Run,
    progress: &Progress,
) -> Result<(), Cancelled> {
    let (search, layout, moves, origins) = (run.search, run.layout, run.moves, run.origins());
    let maze = run.problem.maze();
    let cell_costs = maze.has_costs().then(|| layout.table(maze, Cell::cost));
    let cell_costs = cell_costs.as_deref();
    let estimate = Estimate::new(&run.problem, search, policy);
    // Dijkstra's first way into a cell is its cheapest, as long as every way in costs the same.
    let ways_differ = MOVES > 4 || (search.reverse && cell_costs.is_some());
    let can_improve = policy.counts_cost && (policy.counts_estimate || ways_differ);
    let mut offers = Offers::<MOVES>::new(if can_improve { layout.len() } else { 0 });
    let mut keep_if_best = offers.keeper();
    let (states, order): (&mut [u8], &mut [u32]) = (&mut run.states, &mut run.order);

    let (mut visited, mut waiting, mut peak) = (0, origins.len(), origins.len());
    let join = |origin: usize| {
        states[origin] |= ORIGIN;
        (origin, policy.priority(Cost::default(), || estimate.at(layout.pos(origin))))
    };
    let origins: Vec<_> = origins.into_iter().map(join).collect();
    let mut queue = PriorityQueue::<MOVES>::new(policy.ties, &origins);
    // A cell that joined again leaves its older entry behind.
    while let Some((at, priority)) = queue.pop(|index| states[index] & FRESH != 0) {
        if visited % REPORT_EVERY == 0 {
            progress.report(visited, order.len())?;
        }
        states[at] ^= FRESH;
        order[visited] = at as u32;
        visited += 1;
        waiting -= 1;
        if states[at] & TARGET != 0 && run.tally.stops_at(at, search) {
            break;
        }
        let here = layout.pos(at);
        let cost_here = priority - policy.priority(Cost::default(), || estimate.at(here));
        let mut fresh = fresh_moves::<MOVES>(&moves, states, at);
        while fresh != 0 {
            let step = &moves[fresh.trailing_zeros() as usize];
            fresh &= fresh - 1;
            let to = step.from(at);
            let state = states[to];
            let entered = if search.reverse { at } else { to };
            let cell_cost = cell_costs.map_or(1, |cell_costs| cell_costs[entered]);
            let cost = cost_here + Cost::of_move(step.direction, cell_cost);
            let is_new = state & ARRIVAL == 0;
            let joins = if can_improve { keep_if_best(to, cost, is_new) } else { is_new };
            if joins {
                waiting += usize::from(is_new);
                states[to] = (state & !ARRIVAL) | step.arrival;
                let there = Pos::new(
                    here.row.wrapping_add_signed(step.direction.down()),
                    here.col.wrapping_add_signed(step.direction.right()),
                );
                queue.push(policy.priority(cost, || estimate.at(there)), to);
            }
        }
        peak = peak.max(waiting);
    }
    run.tally.visited = visited;
    run.tally.peak_frontier = peak;
    Ok(())
}
