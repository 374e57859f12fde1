use std::fmt;

use super::{Area, Direction, Pos};

struct CellLimit {
    cells: usize,
    words: &'static str,
}

/// A page has one thread, and stands still for as long as a search takes.
const CELL_LIMIT: CellLimit = if cfg!(target_family = "wasm") {
    CellLimit {
        cells: 1 << 22,
        words: "4,194,304 cells (2,048 squared) in a browser. The desktop program takes more",
    }
} else {
    CellLimit { cells: 1 << 28, words: "268,435,456 cells (16,384 squared)" }
};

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
    #[error("the maze is empty: it needs at least one row and one column")]
    Empty,
    /// Past [`Size::MAX_SIDE`] or [`Size::MAX_CELLS`].
    #[error("{rows} rows by {cols} columns is too large: the limit is 65,535 on a side and {}", CELL_LIMIT.words)]
    TooLarge {
        /// The rows asked for.
        rows: usize,
        /// The columns asked for.
        cols: usize,
    },
}

impl Size {
    /// A size to begin with, which fits any window.
    pub const USUAL: Self = Self { rows: 21, cols: 21 };
    /// The most rows, and the most columns.
    pub const MAX_SIDE: usize = 65_535;
    /// The most cells: 16,384², or in a browser 2,048².
    pub const MAX_CELLS: usize = CELL_LIMIT.cells;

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
        let plural = |count| if count == 1 { "" } else { "s" };
        let Self { rows, cols } = *self;
        write!(f, "{rows} row{} × {cols} column{}", plural(rows), plural(cols))
    }
}
