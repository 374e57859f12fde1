//! Why a file gave no maze.

use std::error::Error;
use std::{fmt, io};

use super::doubt::Doubt;
use crate::file::RonError;
use crate::maze::SizeError;
use crate::progress::Cancelled;

/// Why a file gave no maze.
#[derive(Debug, thiserror::Error)]
#[allow(missing_docs, reason = "the fields are the variables of the messages")]
pub enum ReadError {
    /// The file could not be read.
    #[error("{}", crate::words::io_error(.0))]
    Io(#[from] io::Error),
    /// The file is past the limit.
    #[error("{}", say!(read_file_too_large))]
    FileTooLarge,
    /// The file has nothing but white space.
    #[error("{}", say!(read_empty))]
    Empty,
    /// The file is no text, workbook or picture.
    #[error("{}", say!(read_unknown_format))]
    UnknownFormat,
    /// The maze is empty or past the limits.
    #[error(transparent)]
    Size(#[from] SizeError),
    /// The RON is damaged.
    #[error(transparent)]
    Ron(#[from] RonError),
    /// Something is wrong at one place in a text.
    #[error("{}", .0.say(.1))]
    At(Place, Fault),
    /// Cells of the grid, from this place on, are in another encoding.
    #[error("{}", .0.say(say!(read_not_utf8)))]
    NotUtf8(Place),
    /// Nothing in a text looks like a maze.
    #[error("{}", say!(read_no_maze))]
    NoMaze,
    /// The maze that was asked for, from 1, is past the last.
    #[error("{}", say!(read_no_such_case, number, count))]
    NoSuchCase { number: usize, count: usize },
    /// The lines that were asked for are not in the text.
    #[error("{}", say!(read_no_such_lines, first, last, count))]
    NoSuchLines { first: usize, last: usize, count: usize },
    /// The text is past the limit.
    #[error("{}", say!(read_too_many_lines, most))]
    TooManyLines { most: usize },
    /// A workbook could not be unpacked.
    #[error("{}", say!(read_bad_workbook, detail))]
    BadWorkbook { detail: Box<dyn Error + Send + Sync> },
    /// A sheet of a workbook is past the limit.
    #[error("{}", say!(read_sheet_too_large, most))]
    SheetTooLarge { most: usize },
    /// A picture could not be decoded.
    #[error("{}", say!(read_bad_picture, detail))]
    BadPicture { detail: Box<dyn Error + Send + Sync> },
    /// A picture has no pixels.
    #[error("{}", say!(read_empty_picture))]
    EmptyPicture,
    /// A picture is past the limit.
    #[error("{}", say!(read_picture_too_large, width, height, most))]
    PictureTooLarge { width: u32, height: u32, most: u64 },
    /// A picture shows nothing.
    #[error("{}", say!(read_one_color))]
    OneColor,
    /// The corners that were given do not go around anything.
    #[error("{}", say!(read_corner_order))]
    CornerOrder,
    /// The file allows more than one reading.
    #[error("{}", .0.question)]
    Doubt(Box<Doubt>),
    /// The reading was cancelled.
    #[error(transparent)]
    Cancelled(#[from] Cancelled),
}

impl ReadError {
    /// A fault at `part`, which is a slice of `source`.
    pub(super) fn at(source: &str, part: &str, fault: Fault) -> Self {
        Self::At(Place::of(source, part), fault)
    }
}

/// What is wrong at one place in a text.
#[derive(Clone, Copy, Debug, thiserror::Error)]
#[allow(missing_docs, reason = "each is explained by its message")]
pub enum Fault {
    #[error("{}", say!(read_not_octile))]
    NotOctile,
    #[error("{}", say!(read_not_a_number))]
    NotANumber,
    #[error("{}", say!(read_wrong_height, stated, found))]
    WrongHeight { stated: usize, found: usize },
    #[error("{}", say!(read_unclosed_bracket))]
    UnclosedBracket,
    #[error("{}", say!(read_too_many_symbols))]
    TooManySymbols,
    #[error("{}", say!(read_row_length, found, cols))]
    RowLength { found: usize, cols: usize },
    #[error("{}", say!(read_unknown_numbers))]
    UnknownNumbers,
    #[error(transparent)]
    Size(SizeError),
    #[error("{}", say!(read_no_grid, rows, cols))]
    NoGrid { rows: usize, cols: usize },
    #[error("{}", say!(read_wrong_size, rows, cols, height, width))]
    WrongSize { rows: usize, cols: usize, height: usize, width: usize },
    #[error("{}", say!(read_no_wall_below))]
    NoWallBelow,
    #[error("{}", say!(read_line_width))]
    LineWidth,
    #[error("{}", say!(read_wall_out_of_line))]
    WallOutOfLine,
    #[error("{}", say!(read_crowded_room))]
    CrowdedRoom,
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

    /// `cause`, with this place before it.
    pub(super) fn say(self, cause: impl fmt::Display) -> String {
        say!(read_at, place = self, cause)
    }
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&say!(read_place, line = self.line, column = self.column))
    }
}

/// How many bytes into `source` its slice `part` begins.
pub(super) fn offset_in(source: &str, part: &str) -> usize {
    part.as_ptr().addr().wrapping_sub(source.as_ptr().addr())
}
