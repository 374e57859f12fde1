//! Where each cell lies in a table. A border of walls takes the place of tests for the edge.

use super::table::Table;
use super::{Diagonal, Search};
use crate::maze::{Cell, Direction, Maze, Pos, Size};

/// Converts between positions and indices into the bordered tables.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct Layout {
    size: Size,
    stride: u32,
    /// 2⁶⁴ over the stride, rounded up. Multiplying by it divides any index exactly, and sooner.
    reciprocal: u64,
}

impl Layout {
    pub fn new(size: Size) -> Self {
        let tight = size.cols() + 1;
        // Long rows lie an odd number of cache lines apart, or a column would fall in one cache set.
        let stride = if tight < 512 { tight } else { (tight.div_ceil(64) | 1) * 64 };
        Self { size, stride: stride as u32, reciprocal: u64::MAX / stride as u64 + 1 }
    }

    pub fn len(self) -> usize {
        (self.size.rows() + 2) * self.stride() + 2
    }

    #[inline(always)]
    fn stride(self) -> usize {
        self.stride as usize
    }

    pub fn index(self, pos: Pos) -> usize {
        (pos.row + 1) * self.stride() + pos.col + 1
    }

    /// The index of a position that may be off the grid.
    #[inline]
    pub fn checked_index(self, pos: Pos) -> Option<usize> {
        self.size.contains(pos).then(|| self.index(pos))
    }

    #[inline(always)]
    pub fn pos(self, index: usize) -> Pos {
        let line = ((index as u128 * u128::from(self.reciprocal)) >> 64) as usize;
        Pos::new(line - 1, index - line * self.stride() - 1)
    }

    /// A table that holds `value` of each cell, and zero in the border.
    pub fn table(self, maze: &Maze, value: impl Fn(Cell) -> u8) -> Table<u8> {
        let mut table = Table::zeroed(self.len());
        let table_rows = table[self.index(Pos::default())..].chunks_mut(self.stride());
        for (bytes, cells) in table_rows.zip(maze.rows()) {
            for (byte, &cell) in bytes.iter_mut().zip(cells) {
                *byte = value(cell);
            }
        }
        table
    }

    /// What a move in `direction` adds to an index.
    pub fn offset(self, direction: Direction) -> isize {
        direction.down() * self.stride as isize + direction.right()
    }
}

/// The move that led to a cell: its place in the move order from 1, or [`Self::NONE`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Arrival(pub u8);

impl Arrival {
    /// That of a cell from which the search set out.
    pub const NONE: Self = Self(9);
    /// The bits that any arrival fits in.
    pub const BITS: u8 = 0x0f;

    #[inline(always)]
    pub fn is_diagonal(self) -> bool {
        (5..=8).contains(&self.0)
    }
}

/// A search's moves in the order in which it tries them, the four diagonals last.
#[derive(Clone, Copy)]
pub(crate) struct Moves {
    directions: [Direction; 8],
    /// What each arrival has added to an index.
    offsets: [i32; 16],
    /// From where each arrival came to the two cells that must not be walls; 0 if none must.
    corners: [[i32; 2]; 16],
}

impl Moves {
    pub fn new(layout: Layout, search: Search) -> Self {
        let both = [search.order.directions(), Direction::DIAGONAL];
        let directions = std::array::from_fn(|place| both.as_flattened()[place]);
        let (mut offsets, mut corners) = ([0; 16], [[0; 2]; 16]);
        for (arrival, direction) in (1..).zip(directions) {
            let (offset, right) = (layout.offset(direction) as i32, direction.right() as i32);
            offsets[arrival] = offset;
            if search.diagonal == Diagonal::NoCorners && direction.is_diagonal() {
                corners[arrival] = [offset - right, right];
            }
        }
        Self { directions, offsets, corners }
    }

    pub fn direction(&self, arrival: Arrival) -> Option<Direction> {
        self.directions.get(usize::from(arrival.0).wrapping_sub(1)).copied()
    }

    pub fn arrival(&self, direction: Direction) -> Arrival {
        let place = self.directions.iter().position(|&other| other == direction);
        place.map_or(Arrival::NONE, |place| Arrival(place as u8 + 1))
    }

    /// Where each move leads from `index`, in order.
    #[inline(always)]
    pub fn around(&self, index: u32) -> [u32; 8] {
        std::array::from_fn(|place| index.wrapping_add_signed(self.offsets[place + 1]))
    }

    /// Where the move leads from `index`.
    #[inline(always)]
    pub fn forward(&self, index: u32, arrival: Arrival) -> u32 {
        index.wrapping_add_signed(self.offsets[usize::from(arrival.0 & Arrival::BITS)])
    }

    /// Where the move came from, if it led to `index`.
    #[inline(always)]
    pub fn back(&self, index: u32, arrival: Arrival) -> u32 {
        index.wrapping_add_signed(-self.offsets[usize::from(arrival.0 & Arrival::BITS)])
    }

    /// The cells that a diagonal move from `index` may not squeeze past, if they are walls.
    #[inline(always)]
    pub fn corners(&self, index: u32, arrival: Arrival) -> [u32; 2] {
        let [first, second] = self.corners[usize::from(arrival.0 & Arrival::BITS)];
        [index.wrapping_add_signed(first), index.wrapping_add_signed(second)]
    }
}
