//! What a search from both ends needs.

use super::{Board, nodes};
use crate::search::Action;
use crate::search::tables::{FRESH, Mode, Node, TARGET, WALL};

impl<'a, M: Mode> Board<'a, M> {
    /// The cells that the other side sets out from.
    pub fn goals(&self) -> impl Iterator<Item = Node> + use<'a, M> {
        nodes(self.goals, self.layout)
    }

    /// Visits `next` for the side that visited the cell before it.
    #[inline(always)]
    pub fn visit_for_same_side(&mut self, next: Node) {
        self.tables.set_state(next.index, self.tables.state(self.tables.parent(next)) & TARGET);
        self.visit(next);
    }

    /// Whether the search stops because the other side has visited `next`.
    #[inline(always)]
    pub fn sides_meet_at(&mut self, next: Node) -> bool {
        let cell = self.tables.parent(next);
        let (ours, theirs) = (self.tables.state(cell), self.tables.state(next.index));
        let meet = theirs != WALL && (theirs ^ ours) & (FRESH | TARGET) == TARGET;
        if meet && self.tally.reached.is_none() && self.tables.clears_corners(next) {
            self.tally.met_from_goal = ours & TARGET != 0;
            let [near, far] =
                if self.tally.met_from_goal { [next.index, cell] } else { [cell, next.index] };
            (self.tally.reached, self.tally.met) = (Some(near), Some(far));
            self.tally.stopped_at_goal = !self.search.cover_all;
            self.tables.tell(Action::Meet, next);
        }
        self.tally.stopped_at_goal
    }
}
