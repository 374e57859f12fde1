use crate::maze::{Pos, Size};

/// Where the pointer is, in cells. Unlike a [`Pos`], it may be off the grid on any side.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Point {
    /// Rows from the top.
    pub row: isize,
    /// Columns from the left.
    pub col: isize,
}

/// Where the pointer is, in cells with fractions: the middle of the first cell is at 0.5, 0.5.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Spot {
    /// Rows from the top.
    pub row: f64,
    /// Columns from the left.
    pub col: f64,
}

impl Spot {
    /// The cell that it is in.
    pub fn cell(self) -> Point {
        Point { row: self.row.floor() as isize, col: self.col.floor() as isize }
    }
}

impl From<Pos> for Point {
    fn from(pos: Pos) -> Self {
        Self { row: pos.row.cast_signed(), col: pos.col.cast_signed() }
    }
}

impl Point {
    /// The cell under it, if it is on the grid.
    pub fn on(self, size: Size) -> Option<Pos> {
        Some(Pos::new(self.row.try_into().ok()?, self.col.try_into().ok()?))
            .filter(|&pos| size.contains(pos))
    }

    /// The nearest cell of the grid.
    pub fn clamped(self, size: Size) -> Pos {
        let within = |at: isize, last: usize| at.max(0).cast_unsigned().min(last);
        Pos::new(within(self.row, size.last().row), within(self.col, size.last().col))
    }

    /// The points from here to `end`, both included. No step is diagonal, so a wall drawn along
    /// them has no gap and a corridor carved along them can be walked.
    pub(super) fn line_to(self, end: Self) -> impl Iterator<Item = Self> {
        let (down, across) = (end.row - self.row, end.col - self.col);
        std::iter::successors(Some(self), move |&at| {
            let rows_done = (at.row - self.row).abs() as i64;
            let cols_done = (at.col - self.col).abs() as i64;
            // Whichever cell edge the exact line crosses first.
            let sideways = (2 * cols_done + 1) * down.abs() as i64
                <= (2 * rows_done + 1) * across.abs() as i64;
            (at != end).then(|| match sideways {
                true => Self { col: at.col + across.signum(), ..at },
                false => Self { row: at.row + down.signum(), ..at },
            })
        })
    }
}
