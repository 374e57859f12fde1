use std::fmt;

use bytemuck::Pod;

use super::board::{ARRIVAL, FRESH, Layout, Move, TARGET, WALL};
use super::spans::Spans;
use super::table::Table;
use super::{Cost, Problem, Search};
use crate::maze::{Cell, Direction, End, Pos};

/// What one search did: the cells it visited, in order, and how it reached each.
pub struct Run {
    pub(crate) search: Search,
    pub(crate) problem: Problem,
    pub(crate) layout: Layout,
    pub(crate) moves: [Move; 8],
    pub(crate) states: Table<u8>,
    /// Where the cells lie in `states`, if that has only those near a small search.
    pub(super) spans: Option<Spans>,
    /// Indices in visit order. The first `tally.visited` count.
    pub(crate) order: Table<u32>,
    pub(crate) tally: Tally,
    /// Indices from start to goal; empty if there is no route.
    route: Vec<u32>,
}

/// What a search counts as it goes.
#[derive(Clone, Copy, Default)]
pub(crate) struct Tally {
    pub visited: usize,
    pub peak_frontier: usize,
    /// The index of the first target reached.
    pub reached: Option<usize>,
}

impl Tally {
    /// Notes that a target was reached, and says whether the search stops there.
    #[cold]
    pub fn stops_at(&mut self, target: usize, search: Search) -> bool {
        self.reached.get_or_insert(target);
        !search.cover_all
    }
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
    /// The maze lacks this end.
    Missing(End),
}

impl fmt::Display for Outcome {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Route { steps: 1 } => f.write_str("1 step"),
            Self::Route { steps } => write!(f, "{steps} steps"),
            Self::NoRoute => f.write_str("No route"),
            Self::Missing(end) => write!(f, "No {end}"),
        }
    }
}

impl Run {
    /// A run that has no tables yet.
    pub(crate) fn begin(search: Search, problem: &Problem) -> Self {
        let layout = Layout::new(problem.maze().size());
        Self {
            search,
            problem: problem.clone(),
            layout,
            moves: layout.moves(search),
            states: Table::zeroed(0),
            spans: None,
            order: Table::zeroed(0),
            tally: Tally::default(),
            route: Vec::new(),
        }
    }

    /// Makes the tables cover the whole maze. Cells that they lacked get their `first_state`.
    pub(crate) fn fill_out(&mut self, first_state: impl Fn(Cell) -> u8) {
        let (maze, layout) = (self.problem.maze(), self.layout);
        let mut states = self.widened(&self.states, layout.table(maze, first_state));
        for &target in self.problem.ends(self.search.target()) {
            states[layout.index(target)] |= TARGET;
        }
        // BFS writes one slot ahead of the queue's end.
        let mut order = Table::zeroed(maze.size().cells() + 1);
        order[..self.order.len()].copy_from_slice(&self.order);
        (self.states, self.spans, self.order) = (states, None, order);
    }

    /// `whole`, with the values of `part` for the cells that [`Self::spans`] holds.
    pub(crate) fn widened<T: Pod>(&self, part: &[T], mut whole: Table<T>) -> Table<T> {
        if let Some(spans) = &self.spans {
            spans.copy_out(part, &mut whole);
        }
        whole
    }

    /// The indices that the search sets out from, in reading order.
    pub(crate) fn origins(&self) -> Vec<usize> {
        self.problem.ends(self.search.origin()).iter().map(|&pos| self.layout.index(pos)).collect()
    }

    pub(crate) fn trace_route(&mut self) {
        let Some(reached) = self.tally.reached else { return };
        self.route = self.chain(reached).map(|index| index as u32).collect();
        if !self.search.reverse {
            self.route.reverse();
        }
    }

    /// The move by which the cell at `index` was reached.
    #[inline(always)]
    pub(crate) fn arrival(&self, index: usize) -> Option<Move> {
        self.move_numbered(self.states_by_index()(index) & ARRIVAL)
    }

    #[inline(always)]
    fn move_numbered(&self, arrival: u8) -> Option<Move> {
        self.moves.get(usize::from(arrival).wrapping_sub(1)).copied()
    }

    #[inline(always)]
    fn states_by_index(&self) -> impl Fn(usize) -> u8 {
        let (states, spans): (&[u8], _) = (&self.states, self.spans.as_ref());
        move |index| spans.map_or_else(|| states[index], |spans| spans.state(states, index))
    }

    /// `index` and its ancestors, back to where the search set out.
    pub(crate) fn chain(&self, index: usize) -> impl Iterator<Item = usize> {
        let (state, mut step) = (self.states_by_index(), self.moves[0]);
        std::iter::successors(Some(index), move |&at| {
            // Taking the same move as before lets the processor run ahead along a straight line.
            let arrival = state(at) & ARRIVAL;
            if arrival != step.arrival {
                step = self.move_numbered(arrival)?;
            }
            Some(step.back_from(at))
        })
    }

    pub(crate) fn visited_indices(&self) -> &[u32] {
        &self.order[..self.tally.visited]
    }

    /// The target at which the search stopped short of covering everything.
    pub(crate) fn stopped_at(&self) -> Option<usize> {
        self.tally.reached.filter(|_| !self.search.cover_all)
    }

    /// What `step` from the cell at `from` costs on a route read from start to goal.
    #[inline(always)]
    pub(crate) fn step_cost(&self, from: usize, step: Move) -> Cost {
        let entered = if self.search.reverse { from } else { step.from(from) };
        let cell = self.problem.maze().get(self.layout.pos(entered));
        Cost::of_move(step.direction, cell.map_or(1, |cell| cell.cost()))
    }

    fn visited_index(&self, pos: Pos) -> Option<usize> {
        let index = self.layout.checked_index(pos)?;
        let state = self.states_by_index()(index);
        (state != WALL && state & FRESH == 0).then_some(index)
    }

    /// The settings that it ran with.
    pub fn search(&self) -> Search {
        self.search
    }

    /// The maze and the ends that it ran on.
    pub fn problem(&self) -> &Problem {
        &self.problem
    }

    /// How it ended.
    pub fn outcome(&self) -> Outcome {
        let ends = [self.search.origin(), self.search.target()];
        let missing = ends.into_iter().find(|&end| self.problem.ends(end).is_empty());
        match (self.steps(), missing) {
            (Some(steps), _) => Outcome::Route { steps },
            (None, Some(end)) => Outcome::Missing(end),
            (None, None) => Outcome::NoRoute,
        }
    }

    /// The moves along the route: one fewer than its cells.
    pub fn steps(&self) -> Option<usize> {
        self.route.len().checked_sub(1)
    }

    /// What the route costs, from start to goal.
    pub fn cost(&self) -> Option<Cost> {
        let maze = self.problem.maze();
        let entered = self.route().skip(1).filter_map(|pos| maze.get(pos));
        let costs = self.moves().zip(entered).map(|(step, cell)| Cost::of_move(step, cell.cost()));
        self.steps().map(|_| costs.fold(Cost::default(), |sum, cost| sum + cost))
    }

    /// The cells of the route from start to goal; none if there is no route.
    pub fn route(&self) -> impl DoubleEndedIterator<Item = Pos> + ExactSizeIterator {
        self.route.iter().map(|&index| self.layout.pos(index as usize))
    }

    /// The moves of the route from start to goal.
    pub fn moves(&self) -> impl Iterator<Item = Direction> {
        self.route().zip(self.route().skip(1)).filter_map(|(from, to)| Direction::between(from, to))
    }

    /// The cells in the order in which they were visited.
    pub fn order(&self) -> impl DoubleEndedIterator<Item = Pos> + ExactSizeIterator {
        self.visited_indices().iter().map(|&index| self.layout.pos(index as usize))
    }

    /// How many cells were visited.
    pub fn visited(&self) -> usize {
        self.tally.visited
    }

    /// Whether `pos` was visited.
    pub fn has_visited(&self, pos: Pos) -> bool {
        self.visited_index(pos).is_some()
    }

    /// The most cells that the queue, stack or frontier held at once.
    pub fn peak_frontier(&self) -> usize {
        self.tally.peak_frontier
    }

    /// The first cell of those it looked for that the search reached.
    pub fn reached(&self) -> Option<Pos> {
        self.tally.reached.map(|index| self.layout.pos(index))
    }

    /// The cell from which `pos` was reached.
    pub fn parent(&self, pos: Pos) -> Option<Pos> {
        self.path_back(pos).nth(1)
    }

    /// The cells from `pos` back to where the search set out; none if `pos` was not visited.
    pub fn path_back(&self, pos: Pos) -> impl Iterator<Item = Pos> {
        let chain = self.visited_index(pos).into_iter().flat_map(|index| self.chain(index));
        chain.map(|index| self.layout.pos(index))
    }
}
