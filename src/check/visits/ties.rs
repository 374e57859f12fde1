//! Tells a best-first search that is right but for the way in which it breaks ties. A heap of
//! tuples breaks them by position, where ours go by age.

use std::collections::{BTreeSet, HashMap, HashSet};

use crate::check::Measure;
use crate::check::key::{Key, neighbours};
use crate::maze::Pos;
use crate::progress::Cancelled;
use crate::search::{Cost, Search, Solution};

/// Priorities that differ by less are the same but for rounding.
const ROUNDING: f64 = 1e-6;

/// Whether `search` could visit just these `cells`, if it were free to choose among the waiting
/// cells of least priority.
pub(super) fn could_give(key: &Key, search: Search, cells: &[Pos]) -> Result<bool, Cancelled> {
    let Some(priority) = search.algorithm.description().priority() else { return Ok(false) };
    let (problem, maze) = (key.question.problem(), key.maze());
    let solution = Solution::new(search, problem, key.progress)?;
    let rank = |pos, cost| priority.of(cost, solution.estimate(pos).unwrap_or_default());
    let origins = problem.ends(search.origin()).iter();
    let mut costs: HashMap<Pos, Cost> = origins.map(|&pos| (pos, Cost::default())).collect();
    let mut waiting: BTreeSet<_> = costs.iter().map(|(&pos, &it)| (rank(pos, it), pos)).collect();
    let is_best = |waiting: &BTreeSet<(Cost, Pos)>, own: Cost| {
        waiting.first().is_some_and(|&(least, _)| (own - least).value() < ROUNDING)
    };
    let mut visited = HashSet::new();
    for &from in cells {
        key.progress.check()?;
        let Some(&cost) = costs.get(&from).filter(|_| visited.insert(from)) else {
            return Ok(false);
        };
        if !is_best(&waiting, rank(from, cost)) {
            return Ok(false);
        }
        waiting.remove(&(rank(from, cost), from));
        for to in neighbours(maze, key.diagonal, from).filter(|to| !visited.contains(to)) {
            let [left, entered] = if search.reverse { [to, from] } else { [from, to] };
            let offer = cost + Measure::Cost.of_move(maze, left, entered);
            let known = costs.entry(to).or_insert(offer);
            waiting.remove(&(rank(to, *known), to));
            *known = offer.min(*known);
            waiting.insert((rank(to, *known), to));
        }
    }
    let is_target = |pos| key.question.is(search.target(), pos);
    let is_next = |&(own, pos): &(Cost, Pos)| is_target(pos) && is_best(&waiting, own);
    Ok(waiting.is_empty()
        || cells.last().is_some_and(|&it| is_target(it))
        || waiting.iter().any(is_next))
}
