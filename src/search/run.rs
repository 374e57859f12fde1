use std::fmt;
use std::sync::OnceLock;

use super::board::Tally;
use super::explore::{Explored, explore};
use super::layout::{Arrival, Layout, Moves};
use super::recorder::VisitOrder;
use super::table::Table;
use super::tables::{FRESH, WAITING};
use super::task::Task;
use super::{Cost, Description, Guarantee, Problem, Search};
use crate::maze::{Direction, End, Pos};
use crate::progress::Progress;

/// What one search found: its route, its figures, and how it reached each cell.
pub struct Run {
    pub(super) task: Task,
    pub(super) layout: Layout,
    pub(super) moves: Moves,
    pub(super) states: Table<u8>,
    pub(super) tally: Tally,
    peak_frontier: usize,
    has_given_up: bool,
    /// Indices from start to goal; empty if there is no route.
    route: Vec<u32>,
    order: OnceLock<Vec<u32>>,
}

/// How a search ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// It found a route.
    Route {
        /// The moves along it.
        steps: usize,
    },
    /// Walls part every start from every goal.
    NoRoute,
    /// It found no route, but it is a search that can miss one.
    NoneFound,
    /// It gave up after [`Search::MOST_VISITS`].
    GaveUp,
    /// The maze lacks this end.
    Missing(End),
}

/// Such as "1,024 steps". `{:#}` leaves out the commas, for output that a script may read.
impl fmt::Display for Outcome {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Route { steps } => f.write_str(&say!(outcome_route, steps = digits(steps, f))),
            Self::NoRoute => f.write_str(say!(outcome_no_route)),
            Self::NoneFound => f.write_str(say!(outcome_none_found)),
            Self::GaveUp => f.write_str(say!(outcome_gave_up)),
            Self::Missing(end) => f.write_str(&say!(outcome_missing, end)),
        }
    }
}

pub(super) fn digits(count: usize, f: &fmt::Formatter<'_>) -> String {
    if f.alternate() { count.to_string() } else { crate::words::grouped(count) }
}

impl Run {
    /// Takes the states out of `explored`.
    pub(super) fn new(task: Task, explored: &mut Explored) -> Self {
        let layout = Layout::new(task.problem.maze().size());
        let mut run = Self {
            moves: Moves::new(layout, task.search),
            states: std::mem::replace(&mut explored.states, Table::zeroed(0)),
            tally: explored.tally,
            peak_frontier: explored.leftovers.peak,
            has_given_up: explored.is_cut_short,
            route: Vec::new(),
            order: OnceLock::new(),
            task,
            layout,
        };
        run.route = run.trace_route();
        run
    }

    fn trace_route(&self) -> Vec<u32> {
        let Some(reached) = self.tally.reached.filter(|_| !self.has_given_up) else {
            return Vec::new();
        };
        let mut route: Vec<u32> = self.chain(reached).collect();
        route.reverse();
        route.extend(self.tally.met.into_iter().flat_map(|met| self.chain(met)));
        if self.search().reverse {
            route.reverse();
        }
        route
    }

    /// `index` and its ancestors, back to where the search set out.
    pub(super) fn chain(&self, index: u32) -> impl Iterator<Item = u32> {
        let states: &[u8] = &self.states;
        let (mut arrival, mut step) = (Arrival(1), self.moves.back(0, Arrival(1)));
        std::iter::successors(Some(index), move |&at| {
            // Taking the same move as before lets the processor run ahead along a straight line.
            let next = Arrival(states[at as usize] & Arrival::BITS);
            if next != arrival {
                self.moves.direction(next)?;
                (arrival, step) = (next, self.moves.back(0, next));
            }
            Some(at.wrapping_add(step))
        })
    }

    #[inline(always)]
    pub(super) fn has_visited_index(&self, index: usize) -> bool {
        let state = self.states[index];
        let only_waits = state & (FRESH | WAITING) == FRESH | WAITING;
        state & Arrival::BITS != 0 && !only_waits
    }

    fn visited_index(&self, pos: Pos) -> Option<usize> {
        self.layout.checked_index(pos).filter(|&index| self.has_visited_index(index))
    }

    pub(super) fn positions<'a>(
        &self,
        indices: &'a [u32],
    ) -> impl DoubleEndedIterator<Item = Pos> + ExactSizeIterator + use<'a> {
        let layout = self.layout;
        indices.iter().map(move |&index| layout.pos(index as usize))
    }

    /// The settings that it ran with.
    pub fn search(&self) -> Search {
        self.task.search
    }

    /// What ran.
    pub fn description(&self) -> &'static Description {
        self.task.description()
    }

    /// Whether it is somebody's own list of visits, and none of our searches.
    pub fn is_listed(&self) -> bool {
        self.task.listed.is_some()
    }

    /// What its route is sure to be, with these settings.
    pub fn guarantee(&self) -> Guarantee {
        if self.is_listed() { Guarantee::Nothing } else { self.search().guarantee() }
    }

    /// The maze and the ends that it ran on.
    pub fn problem(&self) -> &Problem {
        &self.task.problem
    }

    /// How it ended.
    pub fn outcome(&self) -> Outcome {
        let ends = [self.search().origin(), self.search().target()];
        let missing = ends.into_iter().find(|&end| self.problem().ends(end).is_empty());
        match (self.steps(), missing) {
            _ if self.has_given_up => Outcome::GaveUp,
            (Some(steps), _) => Outcome::Route { steps },
            (None, Some(end)) => Outcome::Missing(end),
            (None, None) if self.guarantee() == Guarantee::Nothing => Outcome::NoneFound,
            (None, None) => Outcome::NoRoute,
        }
    }

    /// The moves along the route: one fewer than its cells.
    pub fn steps(&self) -> Option<usize> {
        self.route.len().checked_sub(1)
    }

    /// How many routes there are, if the search has counted them all.
    pub fn routes(&self) -> Option<usize> {
        let has_counted = self.guarantee() == Guarantee::EveryRoute && !self.has_given_up;
        has_counted.then_some(self.tally.routes)
    }

    /// What the route costs, from start to goal.
    pub fn cost(&self) -> Option<Cost> {
        let (steps, maze) = (self.steps()?, self.problem().maze());
        if !self.search().moves_differ_in(maze) {
            return Some(Cost::whole(steps));
        }
        let entered = self.route().skip(1).filter_map(|pos| maze.get(pos));
        let costs = self.moves().zip(entered).map(|(step, cell)| Cost::of_move(step, cell.cost()));
        Some(costs.fold(Cost::default(), |sum, cost| sum + cost))
    }

    /// The cells of the route from start to goal; none if there is no route.
    pub fn route(&self) -> impl DoubleEndedIterator<Item = Pos> + ExactSizeIterator {
        self.positions(&self.route)
    }

    /// The moves of the route from start to goal.
    pub fn moves(&self) -> impl Iterator<Item = Direction> {
        self.route().zip(self.route().skip(1)).filter_map(|(from, to)| Direction::between(from, to))
    }

    /// The cell of each visit, in order. The first call runs the search again to list them.
    pub fn order(&self) -> impl DoubleEndedIterator<Item = Pos> + ExactSizeIterator {
        self.positions(self.order.get_or_init(|| {
            let indices = Vec::with_capacity(self.visited()).into();
            let order = VisitOrder { indices, most: usize::MAX };
            Progress::unwatched(|progress| explore(&self.task, &order, progress));
            order.indices.into_inner()
        }))
    }

    /// How many visits it made. Most searches visit no cell twice.
    pub fn visited(&self) -> usize {
        self.tally.visited
    }

    /// Whether `pos` was visited.
    pub fn has_visited(&self, pos: Pos) -> bool {
        self.visited_index(pos).is_some()
    }

    /// The most cells that the queue, stack or frontier held at once.
    pub fn peak_frontier(&self) -> usize {
        self.peak_frontier
    }

    /// The end of the route that the search looked for.
    pub fn reached(&self) -> Option<Pos> {
        if self.search().reverse { self.route().next() } else { self.route().next_back() }
    }

    /// The cell from which `pos` was reached.
    pub fn parent(&self, pos: Pos) -> Option<Pos> {
        self.path_back(pos).nth(1)
    }

    /// The cells from `pos` back to where the search set out; none if `pos` was not visited.
    pub fn path_back(&self, pos: Pos) -> impl Iterator<Item = Pos> {
        let chain = self.visited_index(pos).into_iter().flat_map(|index| self.chain(index as u32));
        chain.map(|index| self.layout.pos(index as usize))
    }
}
