//! What Dijkstra, A* and greedy search share: each visits the waiting cell with the lowest
//! priority, and stops on visiting a goal.
//!
//! The loop is written once, in [`Explorer`]. The functions here pick the frontier, the guide and
//! the ground for it, as types, so that the compiler makes a copy for each choice.

mod bin_sort;
mod estimate;
mod explorer;
mod frontier;
mod ground;
mod guide;
mod latecomers;
mod offer;
mod patches;
mod policy;
mod sorted_buckets;
mod whole_buckets;

pub(super) use estimate::Estimate;
pub(super) use policy::{BestFirst, Policy, Ties};

use super::Run;
use super::table::Table;
use crate::progress::{Cancelled, Progress};
use explorer::Explorer;
use frontier::Frontier;
use ground::{Whole, first_state};
use guide::{Guide, Toward};
use patches::Patches;
use sorted_buckets::SortedBuckets;
use whole_buckets::WholeBuckets;

pub(super) fn explore<B: BestFirst, const MOVES: usize>(
    run: &mut Run,
    progress: &Progress,
) -> Result<(), Cancelled> {
    if MOVES == 4 {
        with_frontier::<WholeBuckets<B>, 4>(run, progress)
    } else {
        with_frontier::<SortedBuckets<B>, 8>(run, progress)
    }
}

fn with_frontier<F: Frontier, const MOVES: usize>(
    run: &mut Run,
    progress: &Progress,
) -> Result<(), Cancelled> {
    if let [target] = *run.problem.ends(run.search.target())
        && F::POLICY.counts_estimate
    {
        return with_guide::<F, MOVES>(run, Toward::<MOVES>(target), progress);
    }
    let estimate = Estimate::new(&run.problem, run.search, F::POLICY);
    with_guide::<F, MOVES>(run, estimate, progress)
}

fn with_guide<F: Frontier, const MOVES: usize>(
    run: &mut Run,
    guide: impl Guide,
    progress: &Progress,
) -> Result<(), Cancelled> {
    if F::POLICY.counts_cost && run.problem.maze().has_costs() {
        search::<F, MOVES, true>(run, guide, progress)
    } else {
        search::<F, MOVES, false>(run, guide, progress)
    }
}

/// Searches on patches while the search stays small, and from there on whole tables.
fn search<F: Frontier, const MOVES: usize, const HAS_COSTS: bool>(
    run: &mut Run,
    guide: impl Guide,
    progress: &Progress,
) -> Result<(), Cancelled> {
    let mut explorer = Explorer::<F, _, MOVES, HAS_COSTS>::new(run, guide);
    let keeps_offers = explorer.can_improve();
    let mut offers = Table::zeroed(0);
    if patches::suit(&run.problem) {
        let mut patches = Patches::<_, HAS_COSTS>::new(run, keeps_offers);
        run.tally = explorer.visit(&mut patches, progress)?;
        offers = patches.hand_over(run);
        if explorer.is_done() {
            return Ok(());
        }
    }
    if keeps_offers {
        offers = run.widened(&offers, Table::zeroed(run.layout.len()));
    }
    explorer.tries_diagonals = MOVES > 4 && run.search.diagonal.may_occur_in(run.problem.maze());
    run.fill_out(first_state::<HAS_COSTS>);
    run.tally = explorer.visit(&mut Whole::new(run, &mut offers), progress)?;
    Ok(())
}
