//! The searches, their results and their replay.
//!
//! A [`Search`] says how to search and a [`Problem`] says where. Each search is a plain loop in
//! `algorithms/`, which tells a recorder all that it does. What is kept of that is up to the caller:
//!
//! | Result | Holds |
//! | --- | --- |
//! | [`Run`] | The route, the figures and each cell's parent |
//! | [`Solution`] | Also each cell's number and the last frontier: a picture of the end |
//! | [`Replay`] | Also every line that ran, so that any [`Moment`] can be looked up |
//!
//! ```
//! use mazewright::search::{Algorithm, Replay, Search};
//!
//! let maze = "S.. .#. ..T".parse()?;
//! let run = Search::new(Algorithm::Backtrack).run(&maze);
//! assert_eq!((run.steps(), run.routes()), (Some(4), Some(2)));
//! assert_eq!(Replay::from(run).at(3).frontier_len(), 3);
//! # Ok::<(), mazewright::maze::GridError>(())
//! ```

mod algorithms;
mod board;
mod cost;
mod description;
mod estimate;
mod explore;
mod frontier;
pub(crate) mod layout;
mod moves;
mod numbers;
mod offsets;
mod problem;
mod recorder;
mod replay;
mod report;
mod run;
mod solution;
pub(crate) mod table;
mod tables;
mod task;
mod track;
mod verdict;

pub use algorithms::Algorithm;
pub use cost::Cost;
pub use description::{
    CodeLine, Description, Family, FrontierKind, Guarantee, Marks, Measure, Priority, Ties,
};
pub use estimate::{BadWeight, Estimate, Weight};
pub use moves::{BadMoveOrder, Diagonal, MoveOrder};
pub use offsets::{Offset, OrderReading, UnreadableOrder};
pub use problem::{EndError, Problem};
pub use recorder::Action;
pub use replay::{Line, Moment, Obstacle, Replay, Sample, Time, TraceRow, Waiting};
pub use report::{write_cells, write_moves, write_numbers, write_trace};
pub use run::{Outcome, Run};
pub use solution::Solution;
pub(crate) use tables::REPORT_EVERY;
pub use track::Track;
pub use verdict::{Steps, Verdict};

use crate::maze::{End, Maze, Pos};
use crate::progress::{Cancelled, Progress};

/// How to search. The default is BFS from the start, in the order `URDL`, stopping at the goal.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Search {
    /// Which search.
    pub algorithm: Algorithm,
    /// The order in which the straight moves are tried.
    pub order: MoveOrder,
    /// Which diagonal moves are allowed.
    pub diagonal: Diagonal,
    /// Search from the goals to the starts. The route still reads from start to goal.
    pub reverse: bool,
    /// Go on past the first goal, to every cell within reach.
    pub cover_all: bool,
    /// How an informed search measures h. `None` is Manhattan, or octile with diagonals.
    pub estimate: Option<Estimate>,
    /// What h is multiplied by.
    pub weight: Weight,
}

impl Search {
    /// A search that takes its marks back gives up rather than make more visits than this.
    pub const MOST_VISITS: usize = 50_000_000;

    /// `algorithm` with the default settings.
    pub fn new(algorithm: Algorithm) -> Self {
        Self { algorithm, ..Self::default() }
    }

    /// The end that the search sets out from.
    pub fn origin(self) -> End {
        if self.reverse { End::Goal } else { End::Start }
    }

    /// The end that the search looks for.
    pub fn target(self) -> End {
        self.origin().other()
    }

    /// Whether some moves in `maze` cost more than others, so that cost and steps can differ.
    pub fn moves_differ_in(self, maze: &Maze) -> bool {
        self.diagonal != Diagonal::Never || maze.has_costs()
    }

    /// The estimate that was chosen, or else the one that suits the moves.
    pub fn estimate_in_use(self) -> Estimate {
        let has_diagonals = self.diagonal != Diagonal::Never;
        self.estimate.unwrap_or(if has_diagonals { Estimate::Octile } else { Estimate::Manhattan })
    }

    /// What the route is sure to be. An estimate that can be too high costs A* its guarantee.
    pub fn guarantee(self) -> Guarantee {
        let description = self.algorithm.description();
        let counts_diagonals_twice =
            self.estimate_in_use() == Estimate::Manhattan && self.diagonal != Diagonal::Never;
        let greatest_safe =
            if counts_diagonals_twice { Weight::HALF_ROOT_TWO } else { Weight::ONE };
        if description.is_informed() && self.weight > greatest_safe {
            Guarantee::SomeRoute
        } else {
            description.guarantee
        }
    }

    /// Searches between the maze's own starts and goals.
    pub fn run(self, maze: &Maze) -> Run {
        Progress::unwatched(|progress| self.solve(&Problem::new(maze.clone()), progress))
    }

    /// Searches between the ends of `problem`, until done or cancelled.
    pub fn solve(self, problem: &Problem, progress: &Progress) -> Result<Run, Cancelled> {
        let task = task::Task::new(self, problem);
        let mut explored = explore::explore(&task, &recorder::Silent, progress)?;
        Ok(Run::new(task, &mut explored))
    }

    /// The cells of its first `most` visits. A search that would take for ever is not run to its end.
    pub fn first_visits(
        self,
        problem: &Problem,
        most: usize,
        progress: &Progress,
    ) -> Result<Vec<Pos>, Cancelled> {
        let order = recorder::VisitOrder { indices: Default::default(), most };
        explore::explore(&task::Task::new(self, problem), &order, progress)?;
        let (layout, indices) = (layout::Layout::new(problem.maze().size()), order.indices.take());
        Ok(indices.into_iter().take(most).map(|index| layout.pos(index as usize)).collect())
    }
}
