//! The maze as a search sees it. Each method also tells the recorder what it did or found.

use super::estimate::Estimator;
use super::layout::{Arrival, Layout};
use super::recorder::Recorder;
use super::tables::{FRESH, Mode, Node, TARGET, Tables, WAITING, WALL};
use super::{Action, Cost, Search};
use crate::maze::{Direction, Pos};

pub(super) struct Board<'a, M: Mode> {
    pub tables: Tables<'a, M>,
    pub search: Search,
    pub layout: Layout,
    /// The cells that the search sets out from: the maze's goals, in a reverse search.
    pub starts: &'a [Pos],
    pub goals: &'a [Pos],
    /// What each cell costs to enter. Empty where all cost 1.
    pub terrain: &'a [u8],
    pub estimator: &'a Estimator,
    /// Whether walls are few. It decides speed, not results.
    pub is_spacious: bool,
    pub tally: Tally,
}

/// What a search counts as it goes.
#[derive(Clone, Copy, Default)]
pub(super) struct Tally {
    pub visited: usize,
    pub routes: usize,
    pub largest_number: Cost,
    /// Where the route that leads back to a start ends.
    pub reached: Option<u32>,
    /// Where the rest of the route begins, if it was found from the other end.
    pub met: Option<u32>,
    pub stopped_at_goal: bool,
}

/// What every search needs.
impl<'a, M: Mode> Board<'a, M> {
    /// The cells to set out from, in reading order.
    pub fn starts(&self) -> impl Iterator<Item = Node> + use<'a, M> {
        nodes(self.starts, self.layout)
    }

    /// The cells around `cell` in the move order, walls included.
    #[inline(always)]
    pub fn neighbours(&self, cell: Node) -> impl Iterator<Item = Node> + use<'a, M> {
        let tables = self.tables;
        (1..M::MOVES + 1).map(move |place| tables.neighbour(cell, Arrival(place)))
    }

    /// Whether the move to `next` is legal, and `next` has not been visited.
    #[inline(always)]
    pub fn is_fresh(&self, next: Node) -> bool {
        self.tables.is_fresh(next)
    }

    #[inline(always)]
    pub fn is_visited(&self, cell: Node) -> bool {
        !self.tables.tell_unless(self.tables.state(cell.index) & FRESH != 0, Action::Discard, cell)
    }

    /// Marks `cell` as visited. Its parent is the cell that it was reached from.
    #[inline(always)]
    pub fn visit(&mut self, cell: Node) {
        let state = self.tables.state(cell.index);
        self.tables.set_state(cell.index, state & TARGET | cell.arrival.0);
        if M::Recorder::KEEPS_ENDING {
            // A cell that has waited in a priority queue has its cost already.
            if state & WAITING == 0 {
                self.tables.numbers.whole[cell.index as usize].set(self.steps_to(cell));
            }
            self.note_number(self.cost_to(cell));
        }
        self.count_visit(cell);
    }

    /// Visits `next` if it is fresh, and says whether it was. It gets its number from the queue.
    #[inline(always)]
    pub fn visit_if_fresh(&mut self, next: Node) -> bool {
        let state = self.tables.state(next.index);
        let is_fresh = (state & FRESH != 0) & self.tables.clears_corners(next);
        // Among many walls a processor cannot guess this branch, and is faster without it.
        if self.is_spacious && !self.tables.tell_unless(is_fresh, Action::PassOver, next) {
            return false;
        }
        let change = u8::from(is_fresh).wrapping_neg() & (FRESH | next.arrival.0);
        self.tables.set_state(next.index, state ^ change);
        self.tally.visited += usize::from(is_fresh);
        let visit = next.pick(Action::VisitStart, Action::Visit);
        self.tables.tell(if is_fresh { visit } else { Action::PassOver }, next);
        is_fresh
    }

    /// Whether the search stops here: `cell` is a goal, and it was not asked to go on past one.
    #[inline(always)]
    pub fn stops_at(&mut self, cell: Node) -> bool {
        if !self.is_goal(cell) {
            return false;
        }
        self.tally.reached.get_or_insert(cell.index);
        self.tally.stopped_at_goal = !self.search.cover_all;
        self.tally.stopped_at_goal
    }

    #[inline(always)]
    fn is_goal(&self, cell: Node) -> bool {
        let is_goal = self.tables.state(cell.index) & TARGET != 0;
        self.tables.tell(if is_goal { Action::Goal } else { Action::NotGoal }, cell);
        is_goal
    }

    #[inline(always)]
    fn steps_to(&self, cell: Node) -> u32 {
        let to_parent = self.tables.numbers.whole[self.tables.parent(cell) as usize].get();
        if cell.arrival == Arrival::NONE { 0 } else { to_parent + 1 }
    }

    #[inline(always)]
    pub fn note_number(&mut self, number: Cost) {
        self.tally.largest_number = self.tally.largest_number.max(number);
    }

    #[inline(always)]
    fn count_visit(&mut self, cell: Node) {
        self.tally.visited += 1;
        self.tables.tell(cell.pick(Action::VisitStart, Action::Visit), cell);
    }
}

/// For searches that count costs.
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

/// For searches from both ends.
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
            let [near, far] =
                if ours & TARGET == 0 { [cell, next.index] } else { [next.index, cell] };
            (self.tally.reached, self.tally.met) = (Some(near), Some(far));
            self.tally.stopped_at_goal = !self.search.cover_all;
            self.tables.tell(Action::Meet, next);
        }
        self.tally.stopped_at_goal
    }
}

/// For searches that take their marks back.
impl<M: Mode> Board<'_, M> {
    /// Marks the starts for good, since a way through another start is no route.
    pub fn keep_off_starts(&mut self) {
        for Node { index, arrival } in self.starts() {
            self.tables.set_state(index, self.tables.state(index) & TARGET | arrival.0);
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

/// For searches that walk.
impl<M: Mode> Board<'_, M> {
    /// Whether the search is still wanted.
    #[inline(always)]
    pub fn goes_on(&self) -> bool {
        self.tables.goes_on(self.tally.visited)
    }

    /// The straight moves, in the move order.
    pub fn straight_moves(&self) -> [Direction; 4] {
        self.search.order.directions()
    }

    /// Whether the search may move in `direction` at all.
    pub fn has_move(&self, direction: Direction) -> bool {
        M::MOVES == 8 || !direction.is_diagonal()
    }

    pub fn neighbour(&self, cell: Node, direction: Direction) -> Node {
        self.tables.neighbour(cell, self.tables.moves.arrival(direction))
    }

    /// Whether `cell` is a wall, or off the grid.
    pub fn is_wall(&self, cell: Node) -> bool {
        self.tables.state(cell.index) == WALL
    }

    /// Whether the move to `next` is legal, be it visited or not.
    pub fn can_enter(&self, next: Node) -> bool {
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

fn nodes(cells: &[Pos], layout: Layout) -> impl Iterator<Item = Node> {
    cells.iter().map(move |&pos| Node::start(layout.index(pos) as u32))
}
