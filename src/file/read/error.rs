//! Why a file gave no maze.

use std::{fmt, io};

use super::hints::{Hints, Survey};
use crate::file::RonError;
use crate::maze::SizeError;
use crate::progress::Cancelled;

/// Why a file gave no maze.
#[derive(Debug, thiserror::Error)]
pub enum ReadError {
    /// The file could not be read.
    #[error(transparent)]
    Io(#[from] io::Error),
    /// The file is past the limit.
    #[error("the file is too large: the limit is 1 GiB")]
    FileTooLarge,
    /// The maze is empty or past the limits.
    #[error(transparent)]
    Size(#[from] SizeError),
    /// The RON is damaged.
    #[error(transparent)]
    Ron(#[from] RonError),
    /// Something is wrong at one place in a text.
    #[error("{place}: {cause}")]
    At {
        /// Where.
        place: Place,
        /// What is wrong.
        cause: String,
    },
    /// Cells of the grid, from this place on, are in another encoding.
    #[error("{0}: the maze has symbols that are not UTF-8: save the file as UTF-8")]
    NotUtf8(Place),
    /// Nothing in a text looks like a maze.
    #[error("the text holds no maze")]
    NoMaze,
    /// Something is wrong with the file as a whole.
    #[error("{0}")]
    Unreadable(String),
    /// The file allows more than one reading.
    #[error("{}", .0.question)]
    Doubt(Box<Doubt>),
    /// The reading was cancelled.
    #[error(transparent)]
    Cancelled(#[from] Cancelled),
}

impl ReadError {
    /// A fault at `part`, which is a slice of `source`.
    pub(super) fn at(source: &str, part: &str, cause: impl Into<String>) -> Self {
        Self::At { place: Place::of(source, part), cause: cause.into() }
    }
}

/// A question that only the owner of a file can answer.
#[derive(Clone, Debug)]
pub struct Doubt {
    /// What is unclear.
    pub question: String,
    /// Which kind of hint answers it.
    pub topic: Topic,
    /// What is known so far.
    pub survey: Survey,
    /// Likely answers, if there are any. One may lead to a further question.
    pub candidates: Vec<Candidate>,
}

impl From<Doubt> for ReadError {
    fn from(doubt: Doubt) -> Self {
        Self::Doubt(Box::new(doubt))
    }
}

/// The kind of hint that settles a [`Doubt`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Topic {
    /// [`Hints::roles`].
    Roles,
    /// [`Hints::base`].
    Base,
    /// [`Hints::case`] or [`Hints::join`].
    Case,
    /// [`Hints::no_ends`] or [`Hints::axes`].
    Ends,
    /// [`Hints::lines`].
    Lines,
    /// [`Hints::grid`], [`Hints::corners`], [`Hints::wall_color`] or [`Hints::pixels`].
    Picture,
}

/// One answer to a [`Doubt`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Candidate {
    /// The answer in a few words.
    pub label: String,
    /// The hints so far, with this answer added.
    pub hints: Hints,
}

/// A place in a text.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Place {
    /// The line, from 1.
    pub line: usize,
    /// The character in that line, from 1.
    pub column: usize,
}

impl Place {
    /// Where `part`, a slice of `source`, begins.
    pub(in crate::file) fn of(source: &str, part: &str) -> Self {
        let before = source.get(..offset_in(source, part)).unwrap_or("");
        Self {
            line: memchr::memchr_iter(b'\n', before.as_bytes()).count() + 1,
            column: before.chars().rev().take_while(|&symbol| symbol != '\n').count() + 1,
        }
    }
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "line {}, column {}", self.line, self.column)
    }
}

/// How many bytes into `source` its slice `part` begins.
pub(super) fn offset_in(source: &str, part: &str) -> usize {
    part.as_ptr().addr().wrapping_sub(source.as_ptr().addr())
}
