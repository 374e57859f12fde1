//! Lays out the board for a search, and runs it.

use std::cell::Cell;

use super::board::{Board, Tally};
use super::estimate::Estimator;
use super::frontier::Frontier;
use super::layout::{Layout, Moves};
use super::numbers::Numbers;
use super::recorder::Recorder;
use super::table::Table;
use super::tables::{FRESH, Mode, Node, TARGET, Tables, WALL, Watch, With};
use super::task::Task;
use super::{Action, Diagonal, Measure, Search};
use crate::maze::Maze;
use crate::progress::{Cancelled, Progress};

/// All that a search leaves behind.
pub(super) struct Explored {
    pub states: Table<u8>,
    /// Empty unless the search or its recorder needs them.
    pub numbers: Numbers,
    pub tally: Tally,
    pub leftovers: Leftovers,
    pub is_cut_short: bool,
}

/// What is left of a frontier.
#[derive(Default)]
pub(super) struct Leftovers {
    pub peak: usize,
    /// The indices that still wait, the next to leave first, if the recorder asks for them.
    pub waiting: Vec<u32>,
}

pub(super) fn explore<R: Recorder>(
    task: &Task,
    recorder: &R,
    progress: &Progress,
) -> Result<Explored, Cancelled> {
    let explored = match task.search.diagonal {
        Diagonal::Never => explore_in::<With<R, 4>>(task, recorder, progress),
        Diagonal::NoCorners | Diagonal::Always => {
            explore_in::<With<R, 8>>(task, recorder, progress)
        }
    };
    progress.check().map(|()| explored)
}

fn explore_in<M: Mode>(task: &Task, recorder: &M::Recorder, progress: &Progress) -> Explored {
    let (search, problem, description) = (task.search, &task.problem, task.description());
    let (maze, layout) = (problem.maze(), Layout::new(problem.maze().size()));
    let mut states = layout.table(maze, |cell| if cell.is_wall() { WALL } else { FRESH });
    let (starts, goals) = (problem.ends(search.origin()), problem.ends(search.target()));
    goals.iter().for_each(|&goal| states[layout.index(goal)] |= TARGET);

    let counts_costs = description.number == Measure::Cost;
    let terrain =
        (counts_costs && maze.has_costs()).then(|| layout.table(maze, |cell| cell.cost()));
    let is_numbered = M::Recorder::KEEPS_ENDING || description.revises_numbers();
    let mut numbers =
        Numbers::zeroed(if is_numbered { layout.len() } else { 0 }, counts_costs && M::MOVES > 4);
    let may_give_up = description.takes_marks_back();
    let watch = &Watch {
        progress,
        expected: if may_give_up { Search::MOST_VISITS } else { maze.size().cells() },
        most_visits: if may_give_up { Search::MOST_VISITS } else { usize::MAX },
        is_cut_short: Cell::new(false),
    };
    let (moves, estimator) = (&Moves::new(layout, search), &Estimator::new(problem, search));
    let tables =
        Tables::<M> { states: states.shared(), numbers: numbers.shared(), moves, recorder, watch };
    let (terrain, tally) = (terrain.as_deref().unwrap_or_default(), Tally::default());
    let mean_run = mean_run(maze);
    let mut board =
        Board { tables, search, layout, starts, goals, terrain, estimator, mean_run, tally };

    let leftovers = match &task.listed {
        Some(cells) => {
            cells.iter().for_each(|&pos| board.jump_to(pos));
            Leftovers::default()
        }
        None if starts.is_empty() => Leftovers::default(),
        None => search.algorithm.explore(&mut board),
    };
    let (tally, is_cut_short) = (board.tally, watch.is_cut_short.get());
    if !tally.stopped_at_goal && !is_cut_short {
        tables.tell(Action::Exhausted, Node::start(0));
    }
    Explored { states, numbers, tally, leftovers, is_cut_short }
}

/// Runs `search` with the kind of frontier that it asks for.
#[inline(never)]
pub(super) fn with_frontier<'a, M: Mode, F: Frontier<'a, M>>(
    board: &mut Board<'a, M>,
    search: impl FnOnce(&mut Board<'a, M>, &mut F),
) -> Leftovers {
    // As locals, with the search inlined, their counters can stay in registers.
    let (mut local, mut frontier) = (Board { ..*board }, F::new(board));
    search(&mut local, &mut frontier);
    board.tally = local.tally;
    board.tally.visited = frontier.visits().unwrap_or(local.tally.visited);
    let peak = frontier.peak();
    let waiting = if M::Recorder::KEEPS_ENDING { frontier.into_waiting(board) } else { Vec::new() };
    Leftovers { peak, waiting }
}

fn mean_run(maze: &Maze) -> usize {
    const SAMPLED_ROWS: usize = 15;
    let (mut cells, mut changes) = (0, 0);
    // An odd step does not keep pace with a lattice.
    for row in maze.rows().step_by((maze.size().rows() / SAMPLED_ROWS) | 1) {
        cells += row.len();
        changes += row.iter().zip(&row[1..]).filter(|(a, b)| a.is_wall() != b.is_wall()).count();
    }
    cells / changes.max(1)
}
