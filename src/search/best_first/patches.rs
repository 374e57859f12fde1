use std::ops::Range;

use super::ground::{Ground, Near, first_state};
use super::offer::Offer;
use crate::maze::{End, Maze};
use crate::search::board::{Layout, Move, TARGET, WALL};
use crate::search::spans::{Span, Spans};
use crate::search::table::Table;
use crate::search::{Problem, Run};

/// Below this many cells, whole tables take no longer to make than a few patches.
const LEAST_CELLS: usize = 1 << 17;
/// Each end takes a patch before the search sets out.
const MOST_ENDS: usize = 64;
/// Patches are given up once they take a slot for every this many cells of the maze.
const CELLS_A_SLOT: usize = 16;
/// How far a new patch reaches to either side.
const MARGIN: usize = 8;
/// How many lines get their first patch together, so that their cells are fetched together.
const BATCH: usize = 4;
/// How many slots the tables grow by at least.
const GROWTH: usize = 4096;

/// Whether a search of `problem` may be quicker for beginning on patches.
pub(super) fn suit(problem: &Problem) -> bool {
    let ends: usize = End::BOTH.map(|end| problem.ends(end).len()).iter().sum();
    problem.maze().size().cells() >= LEAST_CELLS && ends <= MOST_ENDS
}

/// Tables of only that part of each row which the search has come near, so that a search which
/// visits little of a large maze takes little time.
pub(super) struct Patches<O, const HAS_COSTS: bool> {
    maze: Maze,
    layout: Layout,
    spans: Spans,
    slots_used: usize,
    most_slots: usize,
    states: Vec<u8>,
    keeps_offers: bool,
    offers: Vec<O>,
    order: Vec<u32>,
}

impl<O: Offer, const HAS_COSTS: bool> Patches<O, HAS_COSTS> {
    pub fn new(run: &Run, keeps_offers: bool) -> Self {
        let (maze, layout) = (run.problem.maze().clone(), run.layout);
        let most_slots = maze.size().cells() / CELLS_A_SLOT;
        let mut patches = Self {
            spans: Spans::new(layout),
            slots_used: 0,
            states: Vec::with_capacity(most_slots),
            offers: Vec::with_capacity(if keeps_offers { most_slots } else { 0 }),
            order: Vec::with_capacity(GROWTH),
            maze,
            layout,
            most_slots,
            keeps_offers,
        };
        for &target in run.problem.ends(run.search.target()) {
            patches.mark(layout.index(target), TARGET);
        }
        patches
    }

    /// Makes the states and the visit order those of `run`, and returns the offers.
    pub fn hand_over(self, run: &mut Run) -> Table<O> {
        run.spans = Some(self.spans);
        run.states = self.states.into();
        run.order = self.order.into();
        self.offers.into()
    }

    /// Makes the patches of `line` and of the lines next to it surround `column`.
    #[cold]
    #[inline(never)]
    fn cover(&mut self, line: usize, column: usize) {
        let end = (line + 2).next_multiple_of(BATCH).min(self.layout.lines());
        for other in (line - 1) / BATCH * BATCH..end {
            let span = self.spans[other];
            if span.is_empty() || (other.abs_diff(line) <= 1 && !span.surrounds(column)) {
                self.widen(other, column);
            }
        }
    }

    /// Moves the patch of `line` to new slots, at twice the width or more.
    #[inline(always)]
    fn widen(&mut self, line: usize, column: usize) {
        let old = self.spans[line];
        let margin = old.columns().len().max(MARGIN);
        let right_border = self.maze.size().cols() + 1;
        let mut columns = column.saturating_sub(margin)..(column + margin).min(right_border + 1);
        if !old.is_empty() {
            columns = columns.start.min(old.columns().start)..columns.end.max(old.columns().end);
        }
        let new = self.take_slots(columns.clone());
        if (1..=self.maze.size().rows()).contains(&line) {
            let inside = columns.start.max(1)..columns.end.min(right_border);
            let cells = &self.maze.row(line - 1)[inside.start - 1..inside.end - 1];
            for (state, &cell) in self.states[new.slot(inside.start)..].iter_mut().zip(cells) {
                *state = first_state::<HAS_COSTS>(cell);
            }
        }
        if !old.is_empty() {
            let moved_to = new.slot(old.columns().start);
            self.states.copy_within(old.slots(), moved_to);
            if self.keeps_offers {
                self.offers.copy_within(old.slots(), moved_to);
            }
        }
        self.spans[line] = new;
    }

    #[inline(always)]
    fn take_slots(&mut self, columns: Range<usize>) -> Span {
        let span = Span::new(columns, self.slots_used);
        self.slots_used = span.slots().end;
        if self.slots_used > self.states.len() {
            self.states.resize(self.slots_used + GROWTH, WALL);
            if self.keeps_offers {
                self.offers.resize(self.states.len(), O::zeroed());
            }
        }
        span
    }
}

impl<O: Offer, const HAS_COSTS: bool> Ground for Patches<O, HAS_COSTS> {
    type Offer = O;

    #[inline(always)]
    fn near(&mut self, index: usize) -> Near<'_, O> {
        let (line, column) = self.layout.line_and_column(index);
        loop {
            if let [above, here, below] = self.spans.around(line)
                && above.surrounds(column)
                && here.surrounds(column)
                && below.surrounds(column)
            {
                return Near {
                    above: above.slot(column),
                    here: here.slot(column),
                    below: below.slot(column),
                    states: &mut self.states,
                    offers: &mut self.offers,
                };
            }
            self.cover(line, column);
        }
    }

    #[inline(always)]
    fn slot(near: &Near<O>, step: Move) -> usize {
        near.in_row_of(step).wrapping_add_signed(step.right)
    }

    #[inline(always)]
    fn state(&self, index: usize) -> u8 {
        self.spans.state(&self.states, index)
    }

    #[inline(always)]
    fn note_visit(&mut self, _: usize, index: usize) {
        self.order.push(index as u32);
    }

    #[inline(always)]
    fn is_outgrown(&self) -> bool {
        self.slots_used > self.most_slots
    }
}
