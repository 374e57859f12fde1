//! A*: visits the waiting cell with the least cost so far plus estimate, and finds the least cost.
//!
//! Ties go to the cell that joined last, so on open floor it walks straight to the goal.

use super::Run;
use super::best_first::{self, BestFirst, Policy, Ties};
use crate::progress::{Cancelled, Progress};

pub(super) struct Astar;

impl BestFirst for Astar {
    const POLICY: Policy =
        Policy { counts_cost: true, counts_estimate: true, ties: Ties::NewestFirst };
}

pub(super) fn explore<const MOVES: usize>(
    run: &mut Run,
    progress: &Progress,
) -> Result<(), Cancelled> {
    best_first::explore::<Astar, MOVES>(run, progress)
}
