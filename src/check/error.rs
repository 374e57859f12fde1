use crate::maze::{End, Size};
use crate::progress::Cancelled;

/// Why an answer is neither right nor wrong.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum JudgeError {
    /// Nothing in the text is an answer.
    #[error("{}", say!(answer_empty))]
    Empty,
    /// A line cannot be understood.
    #[error("{}", say!(answer_line, line, cause))]
    Unreadable {
        /// The line, from 1.
        line: usize,
        /// What is wrong with it.
        cause: Unreadable,
    },
    /// The answer is about an end that the maze lacks.
    #[error("{}", say!(answer_maze_lacks, end = _0))]
    Missing(End),
    /// The answer gives a length or a cost that some right route may have, but not that route.
    #[error("{}", say!(answer_needs_route))]
    NeedsRoute,
    /// The answer counts the routes, and they cannot be counted in good time.
    #[error("{}", say!(answer_too_many_routes))]
    TooManyRoutes,
    /// The work was cancelled.
    #[error(transparent)]
    Cancelled(#[from] Cancelled),
}

/// What is wrong with a line of an answer. Text from the answer is in quotes already.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[expect(missing_docs, reason = "the messages say it all")]
pub enum Unreadable {
    #[error("{}", say!(answer_unreadable.unknown, text = _0))]
    Unknown(String),
    #[error("{}", say!(answer_unreadable.not_whole, text = _0))]
    NotWhole(String),
    #[error("{}", say!(answer_unreadable.not_utf8))]
    NotUtf8,
    #[error("{}", say!(answer_unreadable.missing_value))]
    MissingValue,
    #[error("{}", say!(answer_unreadable.yes_or_no))]
    YesOrNo,
    #[error("{}", say!(answer_unreadable.yes_and_no))]
    YesAndNo,
    #[error("{}", say!(answer_unreadable.mixed_moves))]
    MixedMoves,
    #[error("{}", say!(answer_unreadable.second_number))]
    SecondNumber,
    #[error("{}", say!(answer_unreadable.ragged, found, usual))]
    Ragged { found: usize, usual: usize },
    #[error("{}", say!(answer_unreadable.shape, rows, width, maze))]
    Shape { rows: usize, width: usize, maze: Size },
}
