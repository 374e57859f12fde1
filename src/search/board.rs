//! The grid as the searches see it: one byte of state a cell, inside a border of walls that takes
//! the place of bounds tests.

use super::table::Table;
use super::{Diagonal, Search};
use crate::maze::{Cell, Direction, Maze, Pos, Size};

/// The state of a wall. It is zero so that a fresh table already holds the border.
pub(crate) const WALL: u8 = 0;
/// Set while a cell is open and not yet visited.
pub(crate) const FRESH: u8 = 0x80;
/// Set on the cells that the search looks for.
pub(crate) const TARGET: u8 = 0x40;
/// How the cell was reached: a [`Move::arrival`], [`ORIGIN`], or zero for not yet.
pub(crate) const ARRIVAL: u8 = 0x0f;
/// The arrival of a cell that the search set out from.
pub(crate) const ORIGIN: u8 = 9;
/// How many cells a search visits between two reports of its progress.
pub(crate) const REPORT_EVERY: usize = 1 << 16;

/// The state in which BFS and DFS find a cell.
#[inline(always)]
pub(crate) fn plain_state(cell: Cell) -> u8 {
    if cell.is_wall() { WALL } else { FRESH }
}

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
        self.lines() * self.stride() + 2
    }

    /// The rows, and the border above and below them.
    pub fn lines(self) -> usize {
        self.size.rows() + 2
    }

    #[inline(always)]
    pub fn stride(self) -> usize {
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
        let (line, column) = self.line_and_column(index);
        Pos::new(line - 1, column - 1)
    }

    /// The place of an index, counted from the border.
    #[inline(always)]
    pub fn line_and_column(self, index: usize) -> (usize, usize) {
        let line = ((index as u128 * u128::from(self.reciprocal)) >> 64) as usize;
        (line, index - line * self.stride())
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

    /// The search's moves in the order in which it tries them, the four diagonals last.
    pub fn moves(self, search: Search) -> [Move; 8] {
        let directions = [search.order.directions(), Direction::DIAGONAL];
        std::array::from_fn(|number| {
            let direction = directions.as_flattened()[number];
            let (down, right) = (direction.down() * self.stride as isize, direction.right());
            let guarded = search.diagonal == Diagonal::NoCorners && direction.is_diagonal();
            Move {
                direction,
                arrival: number as u8 + 1,
                down: direction.down(),
                right,
                offset: down + right,
                beside: if guarded { [down, right] } else { [0, 0] },
            }
        })
    }
}

/// Makes the first `MOVES` moves in turn. It is written out, with all that the compiler can know
/// of each move, because a loop is not always unrolled and then takes twice as long.
#[inline(always)]
pub(crate) fn each_move<const MOVES: usize>(moves: &[Move; 8], mut make: impl FnMut(Move)) {
    let numbered = |at: usize| {
        let step = Move { arrival: at as u8 + 1, ..moves[at] };
        match at.checked_sub(4).map(|at| Direction::DIAGONAL[at]) {
            Some(way) => Move { direction: way, down: way.down(), right: way.right(), ..step },
            None => step,
        }
    };
    make(numbered(0));
    make(numbered(1));
    make(numbered(2));
    make(numbered(3));
    if MOVES > 4 {
        make(numbered(4));
        make(numbered(5));
        make(numbered(6));
        make(numbered(7));
    }
}

/// One move, in terms of indices.
#[derive(Clone, Copy)]
pub(crate) struct Move {
    pub direction: Direction,
    /// Its place in the move order, from 1.
    pub arrival: u8,
    /// The changes in row and column, at hand for the inner loops.
    pub down: isize,
    pub right: isize,
    offset: isize,
    /// Offsets of the cells that must not be walls; the cell itself where there are none.
    beside: [isize; 2],
}

impl Move {
    pub fn from(self, index: usize) -> usize {
        index.wrapping_add_signed(self.offset)
    }

    #[inline(always)]
    pub fn beyond(self, pos: Pos) -> Pos {
        Pos::new(pos.row.wrapping_add_signed(self.down), pos.col.wrapping_add_signed(self.right))
    }

    #[inline(always)]
    pub fn is_diagonal(self) -> bool {
        self.arrival > 4
    }

    pub fn back_from(self, index: usize) -> usize {
        index.wrapping_add_signed(-self.offset)
    }

    /// Whether no corner blocks this move, in a search with `MOVES` moves.
    pub fn clears_corners<const MOVES: usize>(self, states: &[u8], from: usize) -> bool {
        let open = |side| states[from.wrapping_add_signed(side)] != WALL;
        MOVES == 4 || !self.is_diagonal() || open(self.beside[0]) & open(self.beside[1])
    }
}
