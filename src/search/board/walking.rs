//! What a search that walks from cell to cell needs.

use super::Board;
use crate::maze::{Direction, Pos};
use crate::search::layout::Arrival;
use crate::search::recorder::Recorder;
use crate::search::tables::{Mode, Node, WALL};
use crate::search::{Action, Cost};

impl<M: Mode> Board<'_, M> {
    /// Whether the search is still wanted.
    #[inline(always)]
    pub fn goes_on(&self) -> bool {
        self.tables.goes_on(self.tally.visited)
    }

    /// The first move of the move order.
    pub fn first_move(&self) -> Direction {
        self.search.order.directions()[0]
    }

    /// The first straight move, in the move order, that would take `cell` into a wall.
    pub fn way_to_wall(&self, cell: Node) -> Option<Direction> {
        let mut ways = self.search.order.directions().into_iter();
        ways.find(|&way| self.is_wall(self.neighbour(cell, way)))
    }

    /// Every move, as one meets them in a full turn to the left from `way`. The last is `way`.
    pub fn turning_left_from(&self, way: Direction) -> impl Iterator<Item = Direction> + use<M> {
        let ways = (1..=8).map(move |eighths| way.turned_left(eighths));
        ways.filter(|way| M::MOVES == 8 || !way.is_diagonal())
    }

    pub fn neighbour(&self, cell: Node, direction: Direction) -> Node {
        self.tables.neighbour(cell, self.tables.moves.arrival(direction))
    }

    /// Whether `cell` is a wall, or off the grid.
    fn is_wall(&self, cell: Node) -> bool {
        self.tables.state(cell.index) == WALL
    }

    /// Whether the move from `cell` is legal, be its end visited or not.
    pub fn can_move(&self, cell: Node, way: Direction) -> bool {
        let next = self.neighbour(cell, way);
        let is_legal = !self.is_wall(next) && self.tables.clears_corners(next);
        self.tables.tell_unless(is_legal, Action::PassOver, next)
    }

    /// Visits `cell`. If it was visited before, it keeps the parent that it has.
    pub fn walk_into(&mut self, cell: Node) {
        if self.tables.state(cell.index) & Arrival::BITS == 0 {
            self.visit(cell);
        } else {
            self.count_visit(cell);
        }
    }

    /// Visits `pos` out of the blue. Its number is the tick of its first visit.
    pub fn jump_to(&mut self, pos: Pos) {
        let cell = Node::start(self.layout.index(pos) as u32);
        let is_first = self.tables.state(cell.index) & Arrival::BITS == 0;
        self.walk_into(cell);
        if M::Recorder::KEEPS_ENDING && is_first {
            let tick = Cost::whole(self.tally.visited);
            self.set_cost(cell, tick);
            self.note_number(tick);
        }
    }
}
