use std::hint::select_unpredictable;

use super::{Frontier, Slots};
use crate::search::board::Board;
use crate::search::layout::Arrival;
use crate::search::recorder::Recorder;
use crate::search::tables::{Mode, Node, Tables};
use crate::search::{Action, Cost};

/// Below this [`Board::mean_run`], a choice with no branch is the faster.
const CRAMPED_RUN: usize = 6;

/// The calls of a recursion that have not returned. A real recursion would overflow on a long
/// corridor; this takes one byte a call.
pub struct CallStack<'a, M: Mode> {
    tables: Tables<'a, M>,
    /// The move that led into each call.
    arrivals: Slots<Arrival>,
    height: usize,
    /// The cell of the newest call.
    index: u32,
    /// How many of its neighbours that call has tried.
    tried: u8,
    calls: usize,
    peak: usize,
    /// Among many walls a processor cannot guess which neighbour is next.
    avoids_branches: bool,
}

impl<M: Mode> CallStack<'_, M> {
    /// Calls the recursion on `cell`.
    #[inline(always)]
    pub fn enter(&mut self, cell: Node) {
        if !self.tables.goes_on(self.calls) {
            self.height = 0;
            return;
        }
        let depth = Cost::whole(self.height);
        self.tables.tell_number(cell.pick(Action::CallStart, Action::Call), cell, depth);
        self.arrivals.reserve(self.height + 1, cell.arrival);
        self.arrivals.0[self.height] = cell.arrival;
        (self.index, self.tried) = (cell.index, 0);
        self.height += 1;
        self.calls += 1;
        self.peak = self.peak.max(self.height);
    }

    /// Returns from the newest call. The one before goes on with its next neighbour.
    #[inline(always)]
    pub fn back_out(&mut self) {
        let Some(cell) = self.current() else { return };
        self.tables.tell(Action::BackOut, cell);
        (self.index, self.tried) = (self.tables.parent(cell), cell.arrival.0);
        self.height -= 1;
    }

    /// The cell of the newest call.
    #[inline(always)]
    pub fn current(&self) -> Option<Node> {
        let arrival = *self.arrivals.0.get(self.height.wrapping_sub(1))?;
        Some(Node { index: self.index, arrival })
    }

    /// Whether the newest call has only just begun.
    #[inline(always)]
    pub fn has_just_entered(&self) -> bool {
        self.tried == 0
    }

    /// The steps from the start to the current cell.
    #[inline(always)]
    pub fn depth(&self) -> usize {
        self.height - 1
    }

    /// Goes on through the current cell's neighbours, as far as one that is open and unvisited.
    #[inline(always)]
    pub fn next_fresh_neighbour(&self) -> Option<Node> {
        let cell = Node::start(self.index);
        if self.avoids_branches && !M::Recorder::HEARS_SKIPS {
            return self.next_fresh_neighbour_with_no_branch();
        }
        let untried = (1..M::MOVES + 1).filter(|&place| place > self.tried);
        untried
            .map(|place| self.tables.neighbour(cell, Arrival(place)))
            .find(|&next| self.tables.is_fresh(next))
    }

    /// Only where marks are kept, so that no neighbour that was tried is still fresh.
    #[inline(always)]
    fn next_fresh_neighbour_with_no_branch(&self) -> Option<Node> {
        let (mut index, mut first) = (0, 0);
        for place in (1..M::MOVES + 1).rev() {
            let next = self.tables.neighbour(Node::start(self.index), Arrival(place));
            let is_fresh = self.tables.can_enter(next);
            index = select_unpredictable(is_fresh, next.index, index);
            first = select_unpredictable(is_fresh, u32::from(place), first);
        }
        (first != 0).then_some(Node { index, arrival: Arrival(first as u8) })
    }

    /// Makes the newest call try no more neighbours.
    #[inline(always)]
    pub fn skip_neighbours(&mut self) {
        self.tried = M::MOVES;
    }

    /// Tells that the recursion begins again, with a greater limit to its depth.
    pub fn deepen(&self) {
        self.tables.tell(Action::Deepen, Node::start(self.index));
    }

    /// Whether the current cell lies `limit` steps deep.
    #[inline(always)]
    pub fn is_at_depth(&self, limit: usize) -> bool {
        !self.tables.tell_unless(self.depth() < limit, Action::AtLimit, Node::start(self.index))
    }

    /// The indices from the current cell back to the start.
    #[inline(always)]
    pub fn path(&self) -> impl Iterator<Item = u32> {
        self.arrivals.0[..self.height].iter().rev().scan(self.index, |index, &arrival| {
            Some(std::mem::replace(index, self.tables.moves.back(*index, arrival)))
        })
    }
}

impl<'a, M: Mode> Frontier<'a, M> for CallStack<'a, M> {
    #[inline(always)]
    fn new(board: &Board<'a, M>) -> Self {
        let (tables, arrivals) = (board.tables, Slots(Vec::new()));
        let keeps_marks = !board.search.algorithm.description().takes_marks_back();
        let index = board.starts().next().map_or(0, |start| start.index);
        Self {
            tables,
            arrivals,
            height: 0,
            index,
            tried: 0,
            calls: 0,
            peak: 0,
            avoids_branches: keeps_marks && board.mean_run < CRAMPED_RUN,
        }
    }

    #[inline(always)]
    fn peak(&self) -> usize {
        self.peak
    }

    /// What a recursion holds when it stops is its route, which is kept anyway.
    #[inline(always)]
    fn into_waiting(self, _: &mut Board<M>) -> Vec<u32> {
        Vec::new()
    }
}
