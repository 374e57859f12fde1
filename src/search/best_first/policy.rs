use crate::search::astar::Astar;
use crate::search::dijkstra::Dijkstra;
use crate::search::greedy::Greedy;
use crate::search::{Algorithm, Cost};

/// What sets one best-first search apart.
#[derive(Clone, Copy)]
pub(in crate::search) struct Policy {
    /// Whether the cost so far, g, is part of the priority. If so, a waiting cell joins again
    /// whenever a cheaper way to it is found.
    pub counts_cost: bool,
    /// Whether the estimate of the cost left, h, is part of the priority.
    pub counts_estimate: bool,
    pub ties: Ties,
}

/// Which of two entries of equal priority leaves first.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(in crate::search) enum Ties {
    OldestFirst,
    NewestFirst,
}

/// A policy as a type, so that each search gets its own copy of the loop with that folded in.
pub(in crate::search) trait BestFirst {
    const POLICY: Policy;
}

impl Policy {
    pub fn of(algorithm: Algorithm) -> Option<Self> {
        match algorithm {
            Algorithm::Bfs | Algorithm::Dfs => None,
            Algorithm::Dijkstra => Some(Dijkstra::POLICY),
            Algorithm::Astar => Some(Astar::POLICY),
            Algorithm::Greedy => Some(Greedy::POLICY),
        }
    }

    #[inline(always)]
    pub fn priority(self, cost: Cost, estimate: impl FnOnce() -> Cost) -> Cost {
        let counted = if self.counts_cost { cost } else { Cost::default() };
        if self.counts_estimate { counted + estimate() } else { counted }
    }
}
