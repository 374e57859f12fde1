use std::sync::Arc;

use super::estimate::Estimator;
use super::explore::explore;
use super::numbers::Numbers;
use super::recorder::Ending;
use super::tables::WAITING;
use super::task::Task;
use super::{Cost, Diagonal, Measure, Moment, Problem, Run, Search};
use crate::maze::{Maze, Pos};
use crate::progress::{Cancelled, Progress};

/// A [`Run`] with all that a picture of its end shows: each cell's number, and who still waits.
pub struct Solution {
    run: Run,
    cost: Option<Cost>,
    pub(super) numbers: Numbers,
    /// The indices left in the frontier, the next to leave first. A recursion leaves its route.
    pub(super) waiting: Vec<u32>,
    estimator: Estimator,
}

impl Solution {
    /// The timeline of a search that takes its marks back has at most this many ticks.
    pub const MOST_TICKS: usize = 1_000_000;

    /// About how many bytes the tables of `search` take on `maze`.
    pub fn bytes_needed(search: Search, maze: &Maze) -> usize {
        let counts_costs = search.algorithm.description().number == Measure::Cost;
        let has_fractions = counts_costs && search.diagonal != Diagonal::Never;
        maze.size().cells() * (5 + usize::from(counts_costs) + 4 * usize::from(has_fractions))
    }

    /// Runs `search` on `problem`.
    pub fn new(search: Search, problem: &Problem, progress: &Progress) -> Result<Self, Cancelled> {
        Self::of_task(Task::new(search, problem), progress)
    }

    /// Takes `cells` for the visit order of somebody's own search. Those off the grid are left out.
    pub fn of_visits(
        cells: &[Pos],
        problem: &Problem,
        progress: &Progress,
    ) -> Result<Self, Cancelled> {
        let size = problem.maze().size();
        let listed: Arc<[Pos]> = cells.iter().copied().filter(|&pos| size.contains(pos)).collect();
        let task = Task { listed: Some(listed), ..Task::new(Search::default(), problem) };
        Self::of_task(task, progress)
    }

    fn of_task(task: Task, progress: &Progress) -> Result<Self, Cancelled> {
        let mut explored = explore(&task, &Ending, progress)?;
        let estimator = Estimator::new(&task.problem, task.search);
        for &index in &explored.leftovers.waiting {
            explored.states[index as usize] |= WAITING;
        }
        let run = Run::new(task, &mut explored);
        let (numbers, waiting) = (explored.numbers, explored.leftovers.waiting);
        Ok(Self { cost: run.cost(), run, numbers, waiting, estimator })
    }

    /// The route and the figures.
    pub fn run(&self) -> &Run {
        &self.run
    }

    /// What the route costs.
    pub fn cost(&self) -> Option<Cost> {
        self.cost
    }

    /// The distance, depth or cost of a visited cell. Of several visits, the least counts.
    #[inline(always)]
    pub fn number(&self, pos: Pos) -> Option<Cost> {
        self.number_at(self.run.layout.checked_index(pos)?)
    }

    #[inline(always)]
    pub(crate) fn number_at(&self, index: usize) -> Option<Cost> {
        self.run.has_visited_index(index).then(|| self.numbers.get(index))
    }

    /// The largest number that any visit gave.
    pub fn largest_number(&self) -> Cost {
        self.run.tally.largest_number
    }

    /// The estimate h for `pos`, in the searches that use one.
    pub fn estimate(&self, pos: Pos) -> Option<Cost> {
        self.run.layout.checked_index(pos)?;
        self.run.description().is_informed().then(|| self.estimator.at(pos))
    }

    /// The tick at which its timeline ends. That is its last visit, unless it [`Self::is_abridged`].
    pub fn last_tick(&self) -> usize {
        if self.is_abridged() { Self::MOST_TICKS } else { self.run.visited() }
    }

    /// Whether its timeline holds only the first part, and skips from there to the end.
    pub fn is_abridged(&self) -> bool {
        self.run.description().takes_marks_back() && self.run.visited() > Self::MOST_TICKS
    }

    /// The search as it ended. A [`Replay`](super::Replay) has every other moment.
    pub fn end(&self) -> Moment<'_> {
        Moment::end_of(self, None)
    }
}
