//! The searches, their results and their replay.
//!
//! A [`Search`] says how to search and a [`Problem`] says where. Running one gives a [`Run`]: the
//! visit order and each visited cell's parent. A [`Replay`] works out the rest from those.

mod algorithm;
mod astar;
mod best_first;
mod bfs;
pub(crate) mod board;
mod cost;
mod dfs;
mod dijkstra;
mod greedy;
mod moment;
mod moves;
mod open_cells;
mod problem;
mod replay;
mod report;
mod run;
mod spans;
pub(crate) mod table;

pub use algorithm::Algorithm;
pub use cost::Cost;
pub use moment::{Event, Moment};
pub use moves::{BadMoveOrder, Diagonal, MoveOrder};
pub use problem::{EndError, Problem};
pub use replay::{Replay, Sample, Visit};
pub use report::{verdict, write_cells, write_moves, write_numbers, yardstick};
pub use run::{Outcome, Run};

use crate::maze::{End, Maze};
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
}

impl Search {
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

    /// Searches between the maze's own starts and goals.
    pub fn run(self, maze: &Maze) -> Run {
        Progress::unwatched(|progress| self.solve(&Problem::new(maze.clone()), progress))
    }

    /// Searches between the ends of `problem`, until done or cancelled.
    pub fn solve(self, problem: &Problem, progress: &Progress) -> Result<Run, Cancelled> {
        let mut run = Run::begin(self, problem);
        // The number of moves is a constant so that the loops over them unroll.
        match self.diagonal {
            Diagonal::Never => self.algorithm.explore::<4>(&mut run, progress)?,
            Diagonal::NoCorners | Diagonal::Always => {
                self.algorithm.explore::<8>(&mut run, progress)?;
            }
        }
        run.trace_route();
        Ok(run)
    }
}
