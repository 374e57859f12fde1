//! What each search guarantees and costs, and the words that the window uses.

use crate::search::{Algorithm, Description, FrontierKind, Priority};

/// A few lines on one search.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Guide {
    /// How it goes about it.
    pub method: &'static str,
    /// What its route is sure to be.
    pub guarantee: &'static str,
    /// The time and the memory that it takes.
    pub cost: &'static str,
    /// The title of the example that shows it best.
    pub example: &'static str,
}

impl Guide {
    /// The lines on `algorithm`.
    #[rustfmt::skip]
    pub fn to(algorithm: Algorithm) -> Self {
        const FEWEST: &str = "A route with the fewest steps. It does not look at costs.";
        const SOME: &str = "A route, if there is one. It may be far from the shortest.";
        match algorithm {
            Algorithm::Bfs => Self {
                method: "It visits every cell 1 step away, then every cell 2 steps away, and so on. A queue keeps that order.",
                guarantee: FEWEST,
                cost: "Each cell is visited at most once. The queue holds about one layer of cells.",
                example: "Forks and loops",
            },
            Algorithm::BfsEarly => Self {
                method: "It is BFS, but it tests for the goal when a cell joins the queue, not when it leaves.",
                guarantee: FEWEST,
                cost: "As BFS, less about one layer of visits.",
                example: "Stop early",
            },
            Algorithm::TwoWay => Self {
                method: "One BFS sets out from each end. They take turns, a whole layer each, until they meet.",
                guarantee: FEWEST,
                cost: "On open floor, about half the visits of BFS. In narrow corridors it may save nothing.",
                example: "Meet halfway",
            },
            Algorithm::Dfs => Self {
                method: "It takes the first free move, again and again. At a dead end it backs out to the last fork.",
                guarantee: SOME,
                cost: "Each cell is visited at most once. The stack holds the whole path, which can overflow a real recursion.",
                example: "The long way",
            },
            Algorithm::DfsStack => Self {
                method: "It pushes all free neighbours, and visits a cell when it is popped. So the last move is tried first.",
                guarantee: SOME,
                cost: "Each cell is visited at most once, but it may wait in the stack several times.",
                example: "Three ways down",
            },
            Algorithm::DfsPush => Self {
                method: "It is BFS with a stack for the queue: a cell is visited when it is pushed. No recursion has this order.",
                guarantee: SOME,
                cost: "Each cell is visited, and pushed, at most once.",
                example: "Three ways down",
            },
            Algorithm::Backtrack => Self {
                method: "It is DFS that takes a cell's mark back on leaving it, so another path may use that cell.",
                guarantee: "Every route, and so also one with the fewest steps.",
                cost: "It walks every path. Each loop in the maze can double the time, or worse.",
                example: "Every route",
            },
            Algorithm::Deepening => Self {
                method: "It backtracks with a depth limit of 0, then 1, then 2, until a path reaches the goal.",
                guarantee: FEWEST,
                cost: "It holds only one path, but walks every path up to the limit in each round. Loops make it very slow.",
                example: "Deeper each time",
            },
            Algorithm::Dijkstra => Self {
                method: "It always visits the waiting cell with the least cost so far, g.",
                guarantee: "A route with the least cost.",
                cost: "Each cell is visited at most once. It spreads in all directions, and must keep its frontier in order.",
                example: "Marsh",
            },
            Algorithm::Astar => Self {
                method: "It always visits the waiting cell with the least f: the cost so far, g, plus a guess at the cost left, h.",
                guarantee: "A route with the least cost, as long as h is never too high.",
                cost: "The better the guess, the fewer the visits. With h = 0 it does the work of Dijkstra.",
                example: "Too sure",
            },
            Algorithm::Greedy => Self {
                method: "It always visits the waiting cell that looks nearest to the goal: the one with the least h.",
                guarantee: SOME,
                cost: "Very few visits on open floor. A wall in the way can make it visit every cell.",
                example: "The cup",
            },
            Algorithm::Wall => Self {
                method: "It walks with its right hand on the wall, and marks nothing.",
                guarantee: "None. It finds the goal only if the wall that it follows leads there.",
                cost: "Almost no memory. It walks into each dead end on its way, and out again.",
                example: "The island",
            },
        }
    }
}

/// A word of the trade.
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
            Self::Tick => "A tick is one visit. At tick 12, each search has made 12 visits.",
            Self::Frontier => "The frontier is the cells that are found and still wait their turn.",
            Self::Queue => "In a queue, the cell that has waited longest leaves first.",
            Self::Stack => {
                "In a stack, the newest cell leaves first. The stack of a recursion is its path."
            }
            Self::Letter(Priority::Cost) => "g is the cost of the way so far, to this cell.",
            Self::Letter(Priority::Estimate) => {
                "h is a guess at the cost from this cell to the goal. It sees no walls."
            }
            Self::Letter(Priority::Sum) => {
                "f is g + h: a guess at the cost of a whole route through this cell."
            }
        }
    }
}
