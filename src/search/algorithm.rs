use super::{Run, astar, bfs, dfs, dijkstra, greedy};
use crate::progress::{Cancelled, Progress};

/// One of the searches.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    clap::ValueEnum,
    serde::Serialize,
    serde::Deserialize,
)]
#[serde(rename_all = "lowercase")]
pub enum Algorithm {
    /// Breadth-first: finds the fewest steps
    #[default]
    Bfs,
    /// Depth-first: finds some route
    Dfs,
    /// Dijkstra: finds the least cost
    Dijkstra,
    /// A*: finds the least cost, guided toward the goal
    #[value(alias = "a*")]
    Astar,
    /// Greedy best-first: heads for the goal and finds some route
    Greedy,
}

impl Algorithm {
    /// Every search, in the order in which they are taught.
    pub const ALL: [Self; 5] = [Self::Bfs, Self::Dfs, Self::Dijkstra, Self::Astar, Self::Greedy];

    /// Its name in a heading.
    pub fn title(self) -> &'static str {
        match self {
            Self::Bfs => "Breadth-first",
            Self::Dfs => "Depth-first",
            Self::Dijkstra | Self::Astar => self.short_name(),
            Self::Greedy => "Greedy best-first",
        }
    }

    /// Its name where room is short.
    pub fn short_name(self) -> &'static str {
        match self {
            Self::Bfs => "BFS",
            Self::Dfs => "DFS",
            Self::Dijkstra => "Dijkstra",
            Self::Astar => "A*",
            Self::Greedy => "Greedy",
        }
    }

    /// What the number that it gives each cell is: `distance`, `depth` or `cost`.
    pub fn number_name(self) -> &'static str {
        match self {
            Self::Bfs => "distance",
            Self::Dfs => "depth",
            Self::Dijkstra | Self::Astar | Self::Greedy => "cost",
        }
    }

    /// What it keeps its waiting cells in: `queue`, `stack` or `frontier`.
    pub fn frontier_name(self) -> &'static str {
        match self {
            Self::Bfs => "queue",
            Self::Dfs => "stack",
            Self::Dijkstra | Self::Astar | Self::Greedy => "frontier",
        }
    }

    /// Whether it takes cells by priority and counts costs.
    pub fn is_best_first(self) -> bool {
        !matches!(self, Self::Bfs | Self::Dfs)
    }

    /// Whether its route always has the least cost.
    pub fn finds_least_cost(self) -> bool {
        matches!(self, Self::Dijkstra | Self::Astar)
    }

    pub(super) fn explore<const MOVES: usize>(
        self,
        run: &mut Run,
        progress: &Progress,
    ) -> Result<(), Cancelled> {
        match self {
            Self::Bfs => bfs::explore::<MOVES>(run, progress),
            Self::Dfs => dfs::explore::<MOVES>(run, progress),
            Self::Dijkstra => dijkstra::explore::<MOVES>(run, progress),
            Self::Astar => astar::explore::<MOVES>(run, progress),
            Self::Greedy => greedy::explore::<MOVES>(run, progress),
        }
    }
}
