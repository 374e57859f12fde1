use std::io;

use super::{FontMaker, Paper};
use crate::maze::{End, Size};
use crate::memory::OutOfMemory;
use crate::progress::Cancelled;
use crate::search::Solution;
use crate::words::Language;

/// Why no picture was made.
#[derive(Debug, thiserror::Error)]
pub enum ExportError {
    /// The cell size that was asked for is past a limit of the format.
    #[error("{}", match largest_cell {
        Some(largest) => say!(export_too_large, cell, limit, largest),
        None => say!(export_too_large.at_any_size, cell, limit),
    })]
    TooLarge {
        /// The size asked for.
        cell: u16,
        /// The limit that it passes.
        limit: Limit,
        /// The largest size that works; none if several cells must share a pixel.
        largest_cell: Option<u16>,
    },
    /// The cells would be too small to print.
    #[error("{}", say!(export_too_large_to_print, size, paper = paper.label(), rows, cols))]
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
    #[error("{}", say!(export_too_large_for_exam, size, most))]
    TooLargeForExam {
        /// The size of the maze.
        size: Size,
        /// The most rows, and the most columns.
        most: usize,
    },
    /// An exam was asked for, of no search or of two.
    #[error("{}", say!(export_exam_of_one_search))]
    ExamOfOneSearch,
    /// The search of an exam has no cell to begin at.
    #[error("{}", say!(export_exam_needs_end, end = _0))]
    Missing(End),
    /// The table of an exam is too long.
    #[error("{}", say!(export_trace_too_long, most))]
    TraceTooLong {
        /// The most pages.
        most: usize,
    },
    /// The searches reach none of the ticks that slides were asked for.
    #[error("{}", say!(export_no_ticks, end))]
    NoTicks {
        /// The last tick.
        end: usize,
    },
    /// Too many slides were asked for.
    #[error("{}", say!(
        export_too_many_slides, first, last, most, count = last - first + 1, fitting = first + most - 1
    ))]
    TooManySlides {
        /// The first tick.
        first: usize,
        /// The last tick.
        last: usize,
        /// The most slides of a maze of this size.
        most: usize,
    },
    /// Several slides or pages of an exam were asked for in a format without pages.
    #[error("{}", say!(export_needs_pdf, pages = _0))]
    NeedsPdf(usize),
    /// A GIF was asked for, of the maze alone or of another style than the screen's.
    #[error("{}", say!(export_nothing_to_animate))]
    NothingToAnimate,
    /// A tick was asked for that an abridged timeline skips.
    #[error("{}", say!(export_past_the_timeline, visits = Solution::MOST_TICKS))]
    PastTheTimeline,
    /// The searches or the pixels do not fit in memory.
    #[error(transparent)]
    OutOfMemory(#[from] OutOfMemory),
    /// An exam was asked for, on paper that its table and its maze do not fit.
    #[error("{}", say!(export_exam_paper))]
    PaperTooSmallForExam,
    /// A booklet was asked for, of no mazes.
    #[error("{}", say!(export_no_mazes))]
    NoMazes,
    /// The mazes of a booklet have too many cells between them.
    #[error("{}", say!(export_booklet_too_large, cells, most))]
    BookletTooLarge {
        /// The cells of all the mazes.
        cells: usize,
        /// The most that a booklet takes.
        most: usize,
    },
    /// No font can set this language. It is said in English, which can always be shown.
    #[error("{}", Language::ENGLISH.during(|| say!(export_no_font, language = _0.english_name())))]
    NoFont(Language),
    /// The work was cancelled.
    #[error(transparent)]
    Cancelled(#[from] Cancelled),
    /// The picture could not be written.
    #[error("{}", say!(export_not_written))]
    Io(#[from] io::Error),
    /// A library failed to draw or encode it.
    #[error("{}", say!(export_not_made, cause = _0))]
    Library(String),
}

impl ExportError {
    pub(super) fn library(cause: impl ToString) -> Self {
        Self::Library(cause.to_string())
    }
}

/// How large a picture may be.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Limit {
    /// The most pixels of any picture.
    #[error("{}", say!(export_limit.pixels, pixels = _0))]
    Pixels(usize),
    /// The most pixels of a GIF, whose sides are limited too.
    #[error("{}", say!(export_limit.gif, pixels = _0, side = u16::MAX))]
    GifPixels(usize),
    /// The most cells of an SVG or a PDF whose cells have marks.
    #[error("{}", say!(export_limit.marked_cells, cells = _0))]
    MarkedCells(usize),
}

/// Characters of a title or a question that no installed font has. The picture is made all the same.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", match FontMaker::installed() {
    Some(_) => say!(web_missing_glyphs, characters = _0),
    None => say!(export_missing_glyphs, characters = _0),
})]
pub struct MissingGlyphs(pub String);
