//! Greedy best-first search: visits the waiting cell with the least estimate, whatever the cost.
//!
//! Ties go to the cell that joined last. A cell keeps the parent that found it first.

use super::Run;
use super::best_first::{self, BestFirst, Policy, Ties};
use crate::progress::{Cancelled, Progress};

pub(super) struct Greedy;

impl BestFirst for Greedy {
    const POLICY: Policy =
        Policy { counts_cost: false, counts_estimate: true, ties: Ties::NewestFirst };
}

pub(super) fn explore<const MOVES: usize>(
    run: &mut Run,
    progress: &Progress,
) -> Result<(), Cancelled> {
    best_first::explore::<Greedy, MOVES>(run, progress)
}
