use std::io;

use super::Paper;
use crate::maze::{End, Size};
use crate::memory::OutOfMemory;
use crate::progress::Cancelled;

/// Why no picture was made.
#[derive(Debug, thiserror::Error)]
pub enum ExportError {
    /// The cell size that was asked for is past a limit of the format.
    #[error(
        "at {cell} pixels a cell the picture is too large: the limit is {limit}; {} would work",
        .largest_cell.map_or("the automatic cell size".to_owned(), |cell| format!("a cell size of {cell}"))
    )]
    TooLarge {
        /// The size asked for.
        cell: u16,
        /// The limit that it passes, in words.
        limit: &'static str,
        /// The largest size that works; none if several cells must share a pixel.
        largest_cell: Option<u16>,
    },
    /// The cells would be too small to print.
    #[error(
        "a maze of {size} is too large to print: {} paper holds {rows} rows by {cols} columns; \
         a picture for the screen takes any size",
        .paper.label()
    )]
    TooLargeToPrint {
        /// The size of the maze.
        size: Size,
        /// The paper.
        paper: Paper,
        /// The most rows that it holds.
        rows: usize,
        /// The most columns that it holds.
        cols: usize,
    },
    /// The cells would have no room for a number.
    #[error(
        "a maze of {size} is too large for an exam: a sheet holds {most} rows by {most} columns"
    )]
    TooLargeForExam {
        /// The size of the maze.
        size: Size,
        /// The most rows, and the most columns.
        most: usize,
    },
    /// An exam was asked for, of no search or of two.
    #[error("an exam is about one search")]
    ExamOfOneSearch,
    /// The search of an exam has nowhere to set out from.
    #[error("an exam needs a {0} to search from, and the maze has none")]
    Missing(End),
    /// The table of an exam is too long.
    #[error("the table would take more than {most} pages: choose an earlier last step")]
    TraceTooLong {
        /// The most pages.
        most: usize,
    },
    /// The searches reach none of the ticks that slides were asked for.
    #[error("the timeline ends at tick {end}: choose a first tick up to that")]
    NoTicks {
        /// The last tick.
        end: usize,
    },
    /// Too many slides were asked for.
    #[error(
        "ticks {first} to {last} make {} slides, and the limit for this maze is {most}: choose \
         fewer ticks, such as {first} to {}",
        .last - .first + 1,
        .first + .most - 1
    )]
    TooManySlides {
        /// The first tick.
        first: usize,
        /// The last tick.
        last: usize,
        /// The most slides of a maze of this size.
        most: usize,
    },
    /// Several slides or pages of an exam were asked for in a format without pages.
    #[error("this makes {0} pages, and only a PDF holds more than one")]
    NeedsPdf(usize),
    /// A GIF was asked for, of the maze alone or of another style than the screen's.
    #[error("a GIF shows a search as it runs, so it needs a search and the screen style")]
    NothingToAnimate,
    /// A tick was asked for that an abridged timeline skips.
    #[error("the timeline of this search holds only its first 1,000,000 visits, and its end")]
    PastTheTimeline,
    /// The searches or the pixels do not fit in memory.
    #[error(transparent)]
    OutOfMemory(#[from] OutOfMemory),
    /// An exam was asked for, on paper that its table and its maze do not fit.
    #[error("an exam needs upright paper of the size of A4 or Letter, or larger")]
    PaperTooSmallForExam,
    /// A booklet was asked for, of no mazes.
    #[error("a booklet needs at least one maze")]
    NoMazes,
    /// The mazes of a booklet have too many cells between them.
    #[error("these mazes have {cells} cells in all, and a booklet holds 16,777,216: make several")]
    BookletTooLarge {
        /// The cells of all the mazes.
        cells: usize,
    },
    /// The work was cancelled.
    #[error(transparent)]
    Cancelled(#[from] Cancelled),
    /// The picture could not be written.
    #[error("the picture could not be written")]
    Io(#[from] io::Error),
    /// A library failed to draw or encode it.
    #[error("the picture could not be made: {0}")]
    Library(String),
}

impl ExportError {
    pub(super) fn library(cause: impl ToString) -> Self {
        Self::Library(cause.to_string())
    }
}

/// Characters of a title or a question that no installed font has. The picture is made all the same.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error(
    "no installed font has the characters \"{0}\", so the text lacks them: install one that does"
)]
pub struct MissingGlyphs(pub String);
