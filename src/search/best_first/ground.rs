//! Where a best-first search keeps what it knows of each cell.

use super::offer::Offer;
use crate::maze::Cell;
use crate::search::Run;
use crate::search::board::{ARRIVAL, FRESH, Move, WALL};

/// Set in the state of a fresh cell that has joined the frontier.
pub(super) const WAITING: u8 = 0x20;
/// Set in the state of every cell but a wall.
pub(super) const OPEN: u8 = 0x10;
/// What entering the cell costs, until its visit puts the arrival here.
pub(super) const COST: u8 = ARRIVAL;

/// The state in which a best-first search finds a cell.
#[inline(always)]
pub(super) fn first_state<const HAS_COSTS: bool>(cell: Cell) -> u8 {
    if cell.is_wall() { WALL } else { FRESH | OPEN | if HAS_COSTS { cell.cost() } else { 1 } }
}

/// Tables in which each cell has a slot. The cells of a row have consecutive slots.
pub(super) trait Ground {
    type Offer: Offer;

    /// The tables, made ready for the cell at `index` and the eight around it.
    fn near(&mut self, index: usize) -> Near<'_, Self::Offer>;

    /// The slot of the cell that `step` leads to.
    fn slot(near: &Near<Self::Offer>, step: Move) -> usize;

    /// The state of a cell that the search has been near.
    fn state(&self, index: usize) -> u8;

    /// Adds to the visit order, which holds `earlier` cells.
    fn note_visit(&mut self, earlier: usize, index: usize);

    /// Whether the search had better go on with tables of the whole maze.
    fn is_outgrown(&self) -> bool;

    fn mark(&mut self, index: usize, bits: u8) {
        let near = self.near(index);
        near.states[near.here] |= bits;
    }
}

/// The tables, and the slots in them of one cell and of those above and below it.
pub(super) struct Near<'a, O> {
    pub above: usize,
    pub here: usize,
    pub below: usize,
    pub states: &'a mut [u8],
    /// Empty if the search cannot improve on a first way.
    pub offers: &'a mut [O],
}

impl<O> Near<'_, O> {
    /// The slot in this column of the row that `step` leads to.
    #[inline(always)]
    pub fn in_row_of(&self, step: Move) -> usize {
        use std::hint::select_unpredictable as select;
        select(step.down == 0, self.here, select(step.down < 0, self.above, self.below))
    }

    /// The bits that the states of both cells beside a diagonal `step` have.
    #[inline(always)]
    pub fn both_beside(&self, step: Move) -> u8 {
        self.states[self.in_row_of(step)] & self.states[self.here.wrapping_add_signed(step.right)]
    }
}

/// Tables of the whole maze, in which a cell's slot is its index.
pub(super) struct Whole<'a, O> {
    stride: usize,
    states: &'a mut [u8],
    offers: &'a mut [O],
    order: &'a mut [u32],
}

impl<'a, O> Whole<'a, O> {
    pub fn new(run: &'a mut Run, offers: &'a mut [O]) -> Self {
        Self { stride: run.layout.stride(), states: &mut run.states, offers, order: &mut run.order }
    }
}

impl<O: Offer> Ground for Whole<'_, O> {
    type Offer = O;

    #[inline(always)]
    fn near(&mut self, index: usize) -> Near<'_, O> {
        let (above, below) = (index - self.stride, index + self.stride);
        Near { above, here: index, below, states: self.states, offers: self.offers }
    }

    #[inline(always)]
    fn slot(near: &Near<O>, step: Move) -> usize {
        step.from(near.here)
    }

    #[inline(always)]
    fn state(&self, index: usize) -> u8 {
        self.states[index]
    }

    #[inline(always)]
    fn note_visit(&mut self, earlier: usize, index: usize) {
        self.order[earlier] = index as u32;
    }

    #[inline(always)]
    fn is_outgrown(&self) -> bool {
        false
    }
}
