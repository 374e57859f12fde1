use super::wording::counted;
use crate::maze::{End, Size};
use crate::progress::Cancelled;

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
        cause: Unreadable,
    },
    /// The answer is about an end that the maze lacks.
    #[error("the maze has no {0}")]
    Missing(End),
    /// The answer gives a length or a cost that some right route may have, but not that route.
    #[error("many routes are right here, so this number can be judged only beside its route")]
    NeedsRoute,
    /// The answer counts the routes, and they cannot be counted in good time.
    #[error("this maze has too many routes to count them")]
    TooManyRoutes,
    /// The work was cancelled.
    #[error(transparent)]
    Cancelled(#[from] Cancelled),
}

/// What is wrong with a line of an answer. Text from the answer is in quotes already.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[expect(missing_docs, reason = "the messages say it all")]
pub enum Unreadable {
    #[error("{0} is not a number, a move (U, R, D, L), YES or NO")]
    Unknown(String),
    #[error("{0} is not a whole number")]
    NotWhole(String),
    #[error(
        "these words are not UTF-8, so they cannot be read: print them as UTF-8, or print -1 for no route"
    )]
    NotUtf8,
    #[error("a value is missing before a comma")]
    MissingValue,
    #[error("it is not clear whether this says that there is a route")]
    YesOrNo,
    #[error("the answer says both that there is a route and that there is none")]
    YesAndNo,
    #[error("the moves mix letters and arrows")]
    MixedMoves,
    #[error("a second number, so it is not clear which is the answer")]
    SecondNumber,
    #[error("{} here, but {usual} in the other rows", counted(*.found, "number"))]
    Ragged { found: usize, usual: usize },
    #[error(
        "{} of {}: that is neither a list of cells nor a table of the maze, which is {maze}",
        counted(*.rows, "row"),
        counted(*.width, "number")
    )]
    Shape { rows: usize, width: usize, maze: Size },
}
