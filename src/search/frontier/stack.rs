use super::Frontier;
use crate::search::Action;
use crate::search::board::Board;
use crate::search::tables::{Mode, Node, Tables};

/// Last in, first out. A cell may stand in it more than once.
pub struct Stack<'a, M: Mode> {
    tables: Tables<'a, M>,
    cells: Vec<Node>,
    taken: usize,
    peak: usize,
}

impl<M: Mode> Stack<'_, M> {
    #[inline(always)]
    pub fn push(&mut self, cell: Node) {
        self.cells.push(cell);
        self.tables.tell(cell.pick(Action::AddStart, Action::Add), cell);
    }

    #[inline(always)]
    pub fn pop(&mut self) -> Option<Node> {
        self.peak = self.peak();
        let cell = self.cells.pop_if(|_| self.tables.goes_on(self.taken))?;
        self.taken += 1;
        self.tables.tell(Action::Take, cell);
        Some(cell)
    }
}

impl<'a, M: Mode> Frontier<'a, M> for Stack<'a, M> {
    fn new(board: &Board<'a, M>) -> Self {
        Self { tables: board.tables, cells: Vec::new(), taken: 0, peak: 0 }
    }

    #[inline(always)]
    fn peak(&self) -> usize {
        self.peak.max(self.cells.len())
    }

    fn into_waiting(self, _: &mut Board<M>) -> Vec<u32> {
        self.cells.iter().rev().map(|cell| cell.index).collect()
    }
}
