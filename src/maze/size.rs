use std::fmt;

use super::{Area, Direction, Pos};

/// A page has one thread, and stands still for as long as a search takes.
const IS_IN_BROWSER: bool = cfg!(target_family = "wasm");
/// The side of the largest square maze.
const LARGEST_SQUARE: usize = if IS_IN_BROWSER { 2048 } else { 16_384 };

/// The rows and columns of a maze: at least one of each, and within the limits.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Size {
    rows: usize,
    cols: usize,
}

/// Why no maze can have some size.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum SizeError {
    /// No rows or no columns.
    #[error("{}", say!(maze_empty))]
    Empty,
    /// Past [`Size::MAX_SIDE`] or [`Size::MAX_CELLS`].
    #[error("{}", too_large(*rows, *cols))]
    TooLarge {
        /// The rows asked for.
        rows: usize,
        /// The columns asked for.
        cols: usize,
    },
}

fn too_large(rows: usize, cols: usize) -> String {
    let (side, cells, square) = (Size::MAX_SIDE, Size::MAX_CELLS, LARGEST_SQUARE);
    if IS_IN_BROWSER {
        say!(maze_too_large.in_browser, rows, cols, side, cells, square)
    } else {
        say!(maze_too_large, rows, cols, side, cells, square)
    }
}

impl Size {
    /// A size to begin with, which fits any window.
    pub const USUAL: Self = Self { rows: 21, cols: 21 };
    /// The most rows, and the most columns.
    pub const MAX_SIDE: usize = 65_535;
    /// The most cells: 16,384², or in a browser 2,048².
    pub const MAX_CELLS: usize = LARGEST_SQUARE * LARGEST_SQUARE;

    /// Checks a size against the limits, so that nothing is allocated for one that fails.
    pub const fn new(rows: usize, cols: usize) -> Result<Self, SizeError> {
        if rows == 0 || cols == 0 {
            Err(SizeError::Empty)
        } else if rows > Self::MAX_SIDE || cols > Self::MAX_SIDE || rows * cols > Self::MAX_CELLS {
            Err(SizeError::TooLarge { rows, cols })
        } else {
            Ok(Self { rows, cols })
        }
    }

    /// The number of rows.
    pub const fn rows(self) -> usize {
        self.rows
    }

    /// The number of columns.
    pub const fn cols(self) -> usize {
        self.cols
    }

    /// Rows times columns.
    pub const fn cells(self) -> usize {
        self.rows * self.cols
    }

    /// The same size with rows and columns swapped.
    pub const fn transposed(self) -> Self {
        Self { rows: self.cols, cols: self.rows }
    }

    /// The whole grid.
    pub fn area(self) -> Area {
        Area::new(0..self.rows, 0..self.cols)
    }

    /// The bottom right cell.
    pub const fn last(self) -> Pos {
        Pos::new(self.rows - 1, self.cols - 1)
    }

    /// Whether `pos` lies on the grid.
    pub const fn contains(self, pos: Pos) -> bool {
        pos.row < self.rows && pos.col < self.cols
    }

    /// The cell one move from `pos`, unless that leaves the grid.
    pub fn step(self, pos: Pos, direction: Direction) -> Option<Pos> {
        let to = Pos::new(
            pos.row.checked_add_signed(direction.down())?,
            pos.col.checked_add_signed(direction.right())?,
        );
        self.contains(to).then_some(to)
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&say!(maze_size, rows = self.rows, cols = self.cols))
    }
}
