//! What a search that takes its marks back needs.

use super::Board;
use crate::search::layout::Arrival;
use crate::search::tables::{FRESH, KEPT_OFF, Mode, Node, TARGET};
use crate::search::{Action, Cost};

impl<M: Mode> Board<'_, M> {
    /// Closes the starts to every path, since a way through another start is no route.
    pub fn keep_off_starts(&mut self) {
        for Node { index, .. } in self.starts() {
            self.tables.set_state(index, self.tables.state(index) & TARGET | KEPT_OFF);
        }
    }

    /// Visits `cell`, `depth` steps from a start. It keeps the parent of its first shortest way.
    #[inline(always)]
    pub fn mark(&mut self, cell: Node, depth: usize) {
        let (mut state, depth) = (self.tables.state(cell.index), Cost::whole(depth));
        if state & Arrival::BITS == 0 || depth < self.cost_to(cell) {
            state = state & TARGET | cell.arrival.0;
            self.set_cost(cell, depth);
        }
        self.tables.set_state(cell.index, state & !FRESH);
        self.note_number(depth);
        self.count_visit(cell);
    }

    #[inline(always)]
    pub fn unmark(&mut self, cell: Node) {
        if cell.arrival != Arrival::NONE {
            self.tables.set_state(cell.index, self.tables.state(cell.index) | FRESH);
        }
    }

    /// Counts a route if `cell` is a goal, and keeps it if it is the shortest so far. `path` leads
    /// back from `cell`. Says whether the path ends here.
    #[inline(always)]
    pub fn counts_route_to(&mut self, cell: Node, path: impl Iterator<Item = u32>) -> bool {
        let is_goal = |index| self.tables.state(index) & TARGET != 0;
        // A path that has passed a goal is no route.
        let has_passed = self.search.cover_all && is_goal(cell.index) && path.skip(1).any(is_goal);
        if !self.tables.tell_unless(!has_passed, Action::NotGoal, cell) || !self.is_goal(cell) {
            return false;
        }
        self.tally.routes += 1;
        let steps = self.cost_to(cell);
        if self.tally.reached.is_none_or(|best| steps < self.tables.numbers.get(best)) {
            self.tally.reached = Some(cell.index);
        }
        !self.search.cover_all
    }
}
