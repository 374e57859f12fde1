use std::ops::Range;

use super::Pos;

/// A rectangle of cells. It may be empty.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Area {
    corner: Pos,
    height: usize,
    width: usize,
}

impl Area {
    /// The cells in these rows and columns.
    pub fn new(rows: Range<usize>, cols: Range<usize>) -> Self {
        Self { corner: Pos::new(rows.start, cols.start), height: rows.len(), width: cols.len() }
    }

    /// The smallest area that holds both cells.
    pub fn spanning(a: Pos, b: Pos) -> Self {
        Self::new(a.row.min(b.row)..a.row.max(b.row) + 1, a.col.min(b.col)..a.col.max(b.col) + 1)
    }

    /// The top left cell.
    pub fn corner(self) -> Pos {
        self.corner
    }

    /// The rows it covers.
    pub fn rows(self) -> Range<usize> {
        self.corner.row..self.corner.row + self.height
    }

    /// The columns it covers.
    pub fn cols(self) -> Range<usize> {
        self.corner.col..self.corner.col + self.width
    }

    /// How many cells it holds.
    pub fn cells(self) -> usize {
        self.height * self.width
    }

    /// Whether it holds `pos`.
    pub fn contains(self, pos: Pos) -> bool {
        self.rows().contains(&pos.row) && self.cols().contains(&pos.col)
    }

    /// The cells that lie in both areas.
    pub fn intersect(self, other: Self) -> Self {
        let overlap = |a: Range<usize>, b: Range<usize>| a.start.max(b.start)..a.end.min(b.end);
        Self::new(overlap(self.rows(), other.rows()), overlap(self.cols(), other.cols()))
    }

    /// The smallest area that holds both.
    pub fn joined(self, other: Self) -> Self {
        let cover = |a: Range<usize>, b: Range<usize>| a.start.min(b.start)..a.end.max(b.end);
        Self::new(cover(self.rows(), other.rows()), cover(self.cols(), other.cols()))
    }

    /// Its cells in reading order.
    pub fn positions(self) -> impl Iterator<Item = Pos> {
        self.rows().flat_map(move |row| self.cols().map(move |col| Pos::new(row, col)))
    }
}
