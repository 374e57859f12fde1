//! What a search that counts costs needs.

use super::Board;
use crate::search::tables::{Mode, Node, WAITING};
use crate::search::{Action, Cost};

impl<M: Mode> Board<'_, M> {
    /// The cost so far, g.
    #[inline(always)]
    pub fn cost_to(&self, cell: Node) -> Cost {
        self.tables.numbers.get(cell.index)
    }

    /// What the move to `next` costs, as it would be walked from start to goal.
    #[inline(always)]
    pub fn cost_of_move(&self, next: Node) -> Cost {
        let length = if next.arrival.is_diagonal() { Cost::DIAGONAL } else { Cost::STRAIGHT };
        let entered = if self.search.reverse { self.tables.parent(next) } else { next.index };
        self.terrain.get(entered as usize).map_or(length, |&cost| length.times(cost.into()))
    }

    /// The estimate of the cost left, h.
    #[inline(always)]
    pub fn estimate(&self, cell: Node) -> Cost {
        self.estimator.at(self.layout.pos(cell.index as usize))
    }

    /// Whether no way to `next` is known yet.
    #[inline(always)]
    pub fn is_new(&self, next: Node) -> bool {
        self.tables.tell_unless(self.tables.state(next.index) & WAITING == 0, Action::Keep, next)
    }

    /// Whether no way to `next` is known yet that costs `cost` or less.
    #[inline(always)]
    pub fn is_cheapest_so_far(&self, next: Node, cost: Cost) -> bool {
        let is_cheapest = self.tables.state(next.index) & WAITING == 0 || cost < self.cost_to(next);
        self.tables.tell_unless(is_cheapest, Action::Keep, next)
    }

    #[inline(always)]
    pub fn set_cost(&mut self, next: Node, cost: Cost) {
        self.tables.numbers.set(next.index, cost);
    }
}
