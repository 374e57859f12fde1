use std::ops::Range;

use crate::maze::{Area, Pos, Size, SizeError};

/// A figure at any scale: which points of a rectangle lie inside it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Mask {
    rows: usize,
    cols: usize,
    inside: Vec<bool>,
}

impl Mask {
    /// The points of `area` that are inside, less the empty margin. Nothing if there are none.
    pub fn new(area: Area, is_inside: impl Fn(Pos) -> bool) -> Option<Self> {
        let points = area.positions().filter(|&pos| is_inside(pos));
        let bounds = points.map(|pos| Area::spanning(pos, pos)).reduce(Area::joined)?;
        let (rows, cols) = (bounds.rows().len(), bounds.cols().len());
        Some(Self { rows, cols, inside: bounds.positions().map(is_inside).collect() })
    }

    /// The size of a maze of `rows` that has the figure's proportions.
    pub fn size_with_rows(&self, rows: usize) -> Result<Size, SizeError> {
        let rooms = (rows.saturating_sub(1) / 2).saturating_mul(self.cols).div_ceil(self.rows);
        Size::new(rows, rooms.saturating_mul(2).saturating_add(1))
    }

    /// The most rows and columns of rooms, in the figure's proportions, that fit in `size`.
    pub(super) fn rooms_within(&self, size: Size) -> [usize; 2] {
        let [rows, cols] = [size.rows(), size.cols()].map(|side| (side - 1) / 2);
        [
            rows.min((cols * self.rows).div_ceil(self.cols)),
            cols.min((rows * self.cols).div_ceil(self.rows)),
        ]
    }

    /// Whether the figure covers half of the square at `pos`, when it is cut into `squares`.
    pub(super) fn covers(&self, pos: Pos, squares: Size) -> bool {
        let span = |at: usize, count: usize, side: usize| -> Range<usize> {
            let start = at * side / count;
            start..((at + 1) * side / count).max(start + 1)
        };
        let rows = span(pos.row, squares.rows(), self.rows);
        let square = Area::new(rows, span(pos.col, squares.cols(), self.cols));
        let inside = square.positions().filter(|pos| self.inside[pos.row * self.cols + pos.col]);
        2 * inside.count() >= square.cells()
    }
}
