//! The maze as a search sees it. Each method also tells the recorder what it did or found.
//!
//! This file has what every search needs, and each of the others what one kind of search needs.

mod both_ends;
mod costs;
mod marks;
mod walking;

use super::estimate::Estimator;
use super::layout::{Arrival, Layout};
use super::recorder::Recorder;
use super::tables::{FRESH, Mode, Node, TARGET, Tables, WAITING};
use super::{Action, Cost, Search};
use crate::maze::Pos;

/// From this [`Board::mean_run`] on, a test with a branch is the faster.
const SPACIOUS_RUN: usize = 16;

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
    /// How far a row goes, on average, between floor and wall. It decides speed, not results.
    pub mean_run: usize,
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
    /// Whether it was the search from the other end that made the two meet.
    pub met_from_goal: bool,
    pub stopped_at_goal: bool,
}

impl<'a, M: Mode> Board<'a, M> {
    /// The cells to set out from, in reading order.
    pub fn starts(&self) -> impl Iterator<Item = Node> + use<'a, M> {
        nodes(self.starts, self.layout)
    }

    /// The cells around `cell` in the move order, walls included.
    #[inline(always)]
    pub fn neighbours(&self, cell: Node) -> impl Iterator<Item = Node> + use<'a, M> {
        let around = self.tables.moves.around(cell.index);
        (0..M::MOVES).map(move |place| Node {
            index: around[usize::from(place)],
            arrival: Arrival(place + 1),
        })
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

    /// As [`Self::visit`], for a search that knows how many steps it has come.
    #[inline(always)]
    pub fn visit_at_depth(&mut self, cell: Node, depth: usize) {
        self.tables.set_state(cell.index, self.tables.state(cell.index) & TARGET | cell.arrival.0);
        if M::Recorder::KEEPS_ENDING {
            self.tables.numbers.whole[cell.index as usize].set(depth as u32);
            self.note_number(Cost::whole(depth));
        }
        self.count_visit(cell);
    }

    /// Visits `next` if it is fresh, and says whether it was. The queue numbers it and counts it.
    #[inline(always)]
    pub fn visit_if_fresh(&mut self, next: Node) -> bool {
        let state = self.tables.state(next.index);
        let is_fresh = self.tables.can_enter(next);
        // Among many walls a processor cannot guess this branch, and is faster without it.
        let is_spacious = self.mean_run >= SPACIOUS_RUN;
        if is_spacious && !self.tables.tell_unless(is_fresh, Action::PassOver, next) {
            return false;
        }
        let change = u8::from(is_fresh).wrapping_neg() & (FRESH | next.arrival.0);
        self.tables.set_state(next.index, state ^ change);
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

fn nodes(cells: &[Pos], layout: Layout) -> impl Iterator<Item = Node> {
    cells.iter().map(move |&pos| Node::start(layout.index(pos) as u32))
}
