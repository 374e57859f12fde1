//! What each search guarantees and costs, and the words that the window uses.

use super::examples::example;
use crate::maze::Maze;
use crate::search::{Algorithm, Description, FrontierKind, Priority};

/// A few lines on one search.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Guide {
    /// What it does.
    pub method: &'static str,
    /// What its route is sure to be.
    pub guarantee: &'static str,
    /// The time and the memory that it takes.
    pub cost: &'static str,
    /// The example that shows it best.
    pub example: Option<&'static Maze>,
}

impl Guide {
    /// The lines on `algorithm`.
    pub fn to(algorithm: Algorithm) -> Self {
        let fewest_steps = say!(guide_guarantee.fewest_steps);
        let some_route = say!(guide_guarantee.some_route);
        match algorithm {
            Algorithm::Bfs => Self {
                method: say!(guide_bfs.method),
                guarantee: fewest_steps,
                cost: say!(guide_bfs.cost),
                example: example(phrase!(example_forks_and_loops)),
            },
            Algorithm::BfsEarly => Self {
                method: say!(guide_bfs_early.method),
                guarantee: fewest_steps,
                cost: say!(guide_bfs_early.cost),
                example: example(phrase!(example_stop_early)),
            },
            Algorithm::TwoWay => Self {
                method: say!(guide_two_way.method),
                guarantee: fewest_steps,
                cost: say!(guide_two_way.cost),
                example: example(phrase!(example_meet_halfway)),
            },
            Algorithm::Dfs => Self {
                method: say!(guide_dfs.method),
                guarantee: some_route,
                cost: say!(guide_dfs.cost),
                example: example(phrase!(example_the_long_way)),
            },
            Algorithm::DfsStack => Self {
                method: say!(guide_dfs_stack.method),
                guarantee: some_route,
                cost: say!(guide_dfs_stack.cost),
                example: example(phrase!(example_three_ways_down)),
            },
            Algorithm::DfsPush => Self {
                method: say!(guide_dfs_push.method),
                guarantee: some_route,
                cost: say!(guide_dfs_push.cost),
                example: example(phrase!(example_three_ways_down)),
            },
            Algorithm::Backtrack => Self {
                method: say!(guide_backtrack.method),
                guarantee: say!(guide_backtrack.guarantee),
                cost: say!(guide_backtrack.cost),
                example: example(phrase!(example_every_route)),
            },
            Algorithm::Deepening => Self {
                method: say!(guide_deepening.method),
                guarantee: fewest_steps,
                cost: say!(guide_deepening.cost),
                example: example(phrase!(example_deeper_each_time)),
            },
            Algorithm::Dijkstra => Self {
                method: say!(guide_dijkstra.method),
                guarantee: say!(guide_dijkstra.guarantee),
                cost: say!(guide_dijkstra.cost),
                example: example(phrase!(example_marsh)),
            },
            Algorithm::Astar => Self {
                method: say!(guide_astar.method),
                guarantee: say!(guide_astar.guarantee),
                cost: say!(guide_astar.cost),
                example: example(phrase!(example_too_sure)),
            },
            Algorithm::Greedy => Self {
                method: say!(guide_greedy.method),
                guarantee: some_route,
                cost: say!(guide_greedy.cost),
                example: example(phrase!(example_the_cup)),
            },
            Algorithm::Wall => Self {
                method: say!(guide_wall.method),
                guarantee: say!(guide_wall.guarantee),
                cost: say!(guide_wall.cost),
                example: example(phrase!(example_the_island)),
            },
        }
    }
}

/// A word that the window uses.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Term {
    /// One step of the timeline.
    Tick,
    /// The cells that wait.
    Frontier,
    /// The frontier of BFS.
    Queue,
    /// The frontier of DFS.
    Stack,
    /// One of g, h and f.
    Letter(Priority),
}

impl Term {
    /// Every term, in the order in which they build on each other.
    pub const ALL: [Self; 7] = [
        Self::Tick,
        Self::Frontier,
        Self::Queue,
        Self::Stack,
        Self::Letter(Priority::Cost),
        Self::Letter(Priority::Estimate),
        Self::Letter(Priority::Sum),
    ];

    /// The terms that the frontier of a search is spoken of in.
    pub fn for_frontier(description: &Description) -> &'static [Self] {
        use Priority::{Cost, Estimate, Sum};
        match description.frontier {
            FrontierKind::Queue => &[Self::Frontier, Self::Queue],
            FrontierKind::Stack | FrontierKind::Calls(_) => &[Self::Stack],
            FrontierKind::Priority(Cost, _) => &[Self::Frontier, Self::Letter(Cost)],
            FrontierKind::Priority(Estimate, _) => &[Self::Frontier, Self::Letter(Estimate)],
            FrontierKind::Priority(Sum, _) => {
                &[Self::Frontier, Self::Letter(Cost), Self::Letter(Estimate), Self::Letter(Sum)]
            }
            FrontierKind::Absent => &[],
        }
    }

    /// A sentence or two that say what it is.
    pub fn meaning(self) -> &'static str {
        match self {
            Self::Tick => say!(guide_term.tick),
            Self::Frontier => say!(guide_term.frontier),
            Self::Queue => say!(guide_term.queue),
            Self::Stack => {
                say!(guide_term.stack)
            }
            Self::Letter(Priority::Cost) => say!(guide_term.g),
            Self::Letter(Priority::Estimate) => {
                say!(guide_term.h)
            }
            Self::Letter(Priority::Sum) => {
                say!(guide_term.f)
            }
        }
    }
}
