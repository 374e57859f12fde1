use super::Frontier;
use super::buckets::{Buckets, Ticket};
use crate::search::board::Board;
use crate::search::layout::Arrival;
use crate::search::tables::{FRESH, Mode, Node, TARGET, Tables, WAITING};
use crate::search::{Action, Cost, FrontierKind, Ties};

/// The least priority leaves first. A cell that joins again gives up its old place.
pub struct PriorityQueue<'a, M: Mode> {
    tables: Tables<'a, M>,
    /// Old places stay in here, and are skipped when their turn comes.
    tickets: Buckets,
    /// Turns the count of tickets around, where the newest is to win a tie.
    tie_flip: u32,
    issued: u32,
    taken: usize,
    len: usize,
    peak: usize,
}

impl<M: Mode> PriorityQueue<'_, M> {
    /// Adds `cell`, or moves it up if it waits already.
    #[inline(always)]
    pub fn add(&mut self, cell: Node, priority: Cost) {
        let state = self.tables.state(cell.index);
        let is_new = state & WAITING == 0;
        self.tables.set_state(cell.index, state & TARGET | FRESH | WAITING | cell.arrival.0);
        self.tickets.push(Ticket::new(priority, self.issued ^ self.tie_flip, cell.index));
        self.issued += 1;
        self.len += usize::from(is_new);
        let action =
            if is_new { cell.pick(Action::AddStart, Action::Add) } else { Action::Improve };
        self.tables.tell_number(action, cell, self.tables.numbers.get(cell.index));
    }

    #[inline(always)]
    pub fn take_least(&mut self) -> Option<Node> {
        self.peak = self.peak();
        if !self.tables.goes_on(self.taken) {
            return None;
        }
        let cell = self.next_waiting()?;
        self.taken += 1;
        self.len -= 1;
        self.tables.tell(Action::Take, cell);
        Some(cell)
    }

    #[inline(always)]
    fn next_waiting(&mut self) -> Option<Node> {
        loop {
            let index = self.tickets.pop()?.index();
            let state = self.tables.state(index);
            if state & WAITING != 0 {
                return Some(Node { index, arrival: Arrival(state & Arrival::BITS) });
            }
        }
    }
}

impl<'a, M: Mode> Frontier<'a, M> for PriorityQueue<'a, M> {
    fn new(board: &Board<'a, M>) -> Self {
        let frontier = board.search.algorithm.description().frontier;
        let is_newest_first = matches!(frontier, FrontierKind::Priority(_, Ties::NewestFirst));
        Self {
            tables: board.tables,
            tickets: Buckets::default(),
            tie_flip: if is_newest_first { u32::MAX } else { 0 },
            issued: 0,
            taken: 0,
            len: 0,
            peak: 0,
        }
    }

    #[inline(always)]
    fn peak(&self) -> usize {
        self.peak.max(self.len)
    }

    fn into_waiting(mut self, _: &mut Board<M>) -> Vec<u32> {
        let next = || {
            let index = self.next_waiting()?.index;
            self.tables.set_state(index, self.tables.state(index) & !WAITING);
            Some(index)
        };
        std::iter::from_fn(next).collect()
    }
}
