//! Judges the answer of somebody's own solver.
//!
//! The text is scanned for numbers, moves and a yes or no; their shape makes them claims; and each
//! claim is held against what BFS finds.

mod claims;
mod conventions;
mod distances;
mod examiner;
mod route;
mod scan;
mod words;

pub use conventions::{Convention, Conventions, Slip};
pub use distances::{DistanceTable, Entry};

use crate::maze::{End, Pos};
use crate::progress::{Cancelled, Progress};
use crate::search::{Diagonal, Problem};
use examiner::Examiner;
use scan::Scan;

/// What [`judge`] makes of an answer.
#[derive(Clone)]
pub struct Judgement {
    /// Whether everything that the answer states is right.
    pub is_right: bool,
    /// One or two sentences: what was found right, or the first thing that is wrong.
    pub explanation: String,
    /// The smallest changes of convention that would make a wrong answer right.
    pub slips: Vec<Slip>,
    /// Where the first mistake is, if it has a place in the maze.
    pub first_mistake: Option<Pos>,
    /// The answer's route from its start on, up to where it leaves the grid; empty if it has none.
    /// A wrong one may cross walls and jump.
    pub route: Vec<Pos>,
    /// One shortest route from start to goal; empty if there is none.
    pub right_route: Vec<Pos>,
    /// The answer's table, if it has one.
    pub table: Option<DistanceTable>,
}

/// Why an answer is neither right nor wrong.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum JudgeError {
    /// Nothing in the text is an answer.
    #[error("there is no answer: give a number of steps, YES or NO, moves, cells or a table")]
    Empty,
    /// A line cannot be understood.
    #[error("line {line}: {cause}")]
    Unreadable {
        /// The line, from 1.
        line: usize,
        /// What is wrong with it.
        cause: String,
    },
    /// The answer is about an end that the maze lacks.
    #[error("the maze has no {0}")]
    Missing(End),
    /// The work was cancelled.
    #[error(transparent)]
    Cancelled(#[from] Cancelled),
}

/// What is wrong with one claim.
struct Fault {
    sentence: String,
    at: Option<Pos>,
}

/// Judges `answer`, which is what a program printed. Any route with the fewest steps is right;
/// costs are ignored.
///
/// ```
/// use mazewright::progress::Progress;
/// use mazewright::check::{Conventions, judge};
/// use mazewright::search::{Diagonal, Problem};
///
/// let problem = Problem::new("S.. .#T".parse()?);
/// let (conventions, progress) = (Conventions::default(), Progress::default());
/// let judgement = judge(&problem, Diagonal::Never, conventions, "Steps: 4", &progress)?;
/// assert!(!judgement.is_right && judgement.slips[0].conventions.counts_cells);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn judge(
    problem: &Problem,
    diagonal: Diagonal,
    conventions: Conventions,
    answer: &str,
    progress: &Progress,
) -> Result<Judgement, JudgeError> {
    let scan = Scan::of(answer, diagonal, progress)?;
    let readings = claims::readings(&scan, problem.maze().size())?;
    let mut examiner = Examiner::new(problem, diagonal, scan, progress)?;
    let merit = |result: &Result<Judgement, _>| {
        result.as_ref().ok().map(|judgement| (judgement.is_right, !judgement.slips.is_empty()))
    };
    let results = readings.iter().map(|claims| examiner.judge(claims, conventions));
    let best = results.reduce(|best, next| if merit(&next) > merit(&best) { next } else { best });
    progress.check()?;
    best.unwrap_or(Err(JudgeError::Empty))
}
