//! Dijkstra's search: visits the waiting cell with the least cost so far, and finds the least cost.
//!
//! Ties go to the cell that has waited longest, so on plain floor it visits in the order of BFS.

use super::Run;
use super::best_first::{self, BestFirst, Policy, Ties};
use crate::progress::{Cancelled, Progress};

pub(super) struct Dijkstra;

impl BestFirst for Dijkstra {
    const POLICY: Policy =
        Policy { counts_cost: true, counts_estimate: false, ties: Ties::OldestFirst };
}

pub(super) fn explore<const MOVES: usize>(
    run: &mut Run,
    progress: &Progress,
) -> Result<(), Cancelled> {
    best_first::explore::<Dijkstra, MOVES>(run, progress)
}
