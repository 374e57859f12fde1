//! Making one grid out of another.

use super::Point;
use crate::maze::{Area, Cell, Maze, Pos, Size, SizeError};
use crate::progress::{Cancelled, Progress};

/// How many columns are turned into rows at a time: a cache line's worth.
const STRIP: usize = 64;

/// A flip or a quarter turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "the names say it all")]
pub enum Turn {
    FlipLeftRight,
    FlipTopBottom,
    Clockwise,
    Anticlockwise,
}

impl Turn {
    /// The turn that takes this one back.
    pub(super) fn inverse(self) -> Self {
        match self {
            Self::FlipLeftRight | Self::FlipTopBottom => self,
            Self::Clockwise => Self::Anticlockwise,
            Self::Anticlockwise => Self::Clockwise,
        }
    }
}

/// Where the old cells stay along one side of a resized maze.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Align {
    /// At the top, or on the left.
    #[default]
    First,
    /// In the middle.
    Middle,
    /// At the bottom, or on the right.
    Last,
}

/// Where the old cells stay in a resized maze.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Anchor {
    /// From top to bottom.
    pub rows: Align,
    /// From left to right.
    pub cols: Align,
}

impl Anchor {
    /// Whether the cell at `pos` is still in the maze after it is resized from `old` to `new`.
    pub fn keeps(self, pos: Pos, old: Size, new: Size) -> bool {
        let (at, offset) = (Point::from(pos), self.offset(old, new));
        Point { row: at.row + offset.row, col: at.col + offset.col }.on(new).is_some()
    }

    /// Where the old top left cell lands.
    pub(super) fn offset(self, old: Size, new: Size) -> Point {
        let along = |align, old: usize, new: usize| {
            let growth = new.cast_signed() - old.cast_signed();
            match align {
                Align::First => 0,
                Align::Middle => growth / 2,
                Align::Last => growth,
            }
        };
        Point {
            row: along(self.rows, old.rows(), new.rows()),
            col: along(self.cols, old.cols(), new.cols()),
        }
    }
}

/// A maze of `size` with the title and notes of `source`, built row by row.
pub(super) fn rebuilt(
    source: &Maze,
    size: Size,
    progress: &Progress,
    mut fill: impl FnMut(usize, &mut [Cell]),
) -> Result<Maze, Cancelled> {
    let maze = Maze::try_from_rows(size, |row, cells| {
        fill(row, cells);
        progress.report(row, size.rows())
    })?;
    Ok(maze.labelled_as(source))
}

/// A maze of `size` that holds `source` with its top left at `offset`, and `around` elsewhere.
pub(super) fn framed(
    source: &Maze,
    size: Size,
    offset: Point,
    around: Cell,
    progress: &Progress,
) -> Result<Maze, Cancelled> {
    let (skip, indent) = ((-offset.col).max(0).cast_unsigned(), offset.col.max(0).cast_unsigned());
    rebuilt(source, size, progress, |row, cells| {
        cells.fill(around);
        if let Some(row) =
            row.checked_add_signed(-offset.row).filter(|&row| row < source.size().rows())
        {
            let (from, to) = (&source.row(row)[skip..], &mut cells[indent..]);
            let shared = from.len().min(to.len());
            to[..shared].copy_from_slice(&from[..shared]);
        }
    })
}

/// The cells of `area`, which lies on the grid, as a maze of their own.
pub(super) fn cropped(source: &Maze, area: Area) -> Result<Maze, SizeError> {
    let size = Size::new(area.rows().len(), area.cols().len())?;
    let copy = |row, cells: &mut [Cell]| {
        cells.copy_from_slice(&source.row(area.corner().row + row)[area.cols()])
    };
    Ok(Maze::from_rows(size, copy))
}

pub(super) fn turned(source: &Maze, turn: Turn, progress: &Progress) -> Result<Maze, Cancelled> {
    let size = source.size();
    match turn {
        Turn::FlipLeftRight => rebuilt(source, size, progress, |row, cells| {
            cells.copy_from_slice(source.row(row));
            cells.reverse();
        }),
        Turn::FlipTopBottom => rebuilt(source, size, progress, |row, cells| {
            cells.copy_from_slice(source.row(size.last().row - row));
        }),
        Turn::Clockwise | Turn::Anticlockwise => {
            let mut strip = vec![[Cell::FLOOR; STRIP]; size.rows()];
            let mut strip_start = None;
            rebuilt(source, size.transposed(), progress, |row, cells| {
                let col = if turn == Turn::Clockwise { row } else { size.last().col - row };
                let start = col - col % STRIP;
                if strip_start.replace(start) != Some(start) {
                    let len = STRIP.min(size.cols() - start);
                    for (piece, row) in strip.iter_mut().zip(source.rows()) {
                        piece[..len].copy_from_slice(&row[start..][..len]);
                    }
                }
                for (cell, piece) in cells.iter_mut().zip(&strip) {
                    *cell = piece[col % STRIP];
                }
                if turn == Turn::Clockwise {
                    cells.reverse();
                }
            })
        }
    }
}
