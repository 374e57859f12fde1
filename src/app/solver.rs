use eframe::egui::Context;

use super::derived::{Derived, HUGE_MAZE, Outcome, Pace, Shared};
use super::look::with_commas;
use super::settings::Settings;
use crate::maze::Maze;
use crate::picture::Side;
use crate::search::{self, Algorithm, Cost, Problem, Replay, Search};

/// A finished search, with the figures that take a pass over its route.
pub struct Solution {
    pub replay: Replay,
    pub cost: Option<Cost>,
}

#[derive(Clone, PartialEq)]
struct Task {
    maze: Maze,
    search: Search,
}

/// Keeps both searches up to date with the maze.
#[derive(Default)]
pub struct Solver {
    sides: [Derived<Task, Shared<Solution>>; 2],
    /// What BFS finds, when a verdict needs that and neither side runs BFS.
    yardstick: Derived<Task, Option<usize>>,
}

impl Solver {
    pub fn follow(&mut self, ctx: &Context, maze: &Maze, settings: &Settings) {
        let pace = Pace::for_maze(maze);
        let searches = settings.searches();
        for (side, search) in self.sides.iter_mut().zip(searches) {
            let task = Task { maze: maze.clone(), search };
            let is_burden = |last: &Outcome<Task, _>| {
                last.input.maze.size() != maze.size()
                    || (maze.size().cells() > HUGE_MAZE && last.input != task)
            };
            if side.last().is_some_and(is_burden) {
                side.clear();
            }
            side.follow(ctx, task, pace, |task, progress| {
                let run = task
                    .search
                    .solve(&Problem::new(task.maze.clone()), &progress.stage(0.0..0.4))?;
                Ok(Shared::new(Solution {
                    cost: run.cost(),
                    replay: Replay::new(run, &progress.stage(0.4..1.0))?,
                }))
            });
        }
        let Some(search) = search::yardstick(&searches) else { return self.yardstick.clear() };
        self.yardstick.follow(ctx, Task { maze: maze.clone(), search }, pace, |task, progress| {
            Ok(task.search.solve(&Problem::new(task.maze.clone()), progress)?.steps())
        });
    }

    /// The solution for the maze as it is now.
    pub fn current(&self, side: Side) -> Option<&Shared<Solution>> {
        self.sides[side].current()
    }

    pub fn replay(&self, side: Side) -> Option<&Replay> {
        self.current(side).map(|solution| &solution.replay)
    }

    /// The first of `sides` that runs `algorithm`.
    pub fn replay_of(&self, algorithm: Algorithm, sides: &[Side]) -> Option<&Replay> {
        sides
            .iter()
            .filter_map(|&side| self.replay(side))
            .find(|replay| replay.algorithm() == algorithm)
    }

    /// How far a search has come, from 0 to 1.
    pub fn fraction(&self, side: Side) -> f32 {
        self.sides[side].fraction()
    }

    pub fn is_busy(&self) -> bool {
        Side::BOTH.iter().any(|&side| self.current(side).is_none())
    }

    /// The tick at which the longer of the searches on `sides` ends, once they are all known.
    pub fn last_tick(&self, sides: &[Side]) -> Option<usize> {
        sides.iter().try_fold(0, |last, &side| Some(self.replay(side)?.last_tick().max(last)))
    }

    pub fn verdict(&self, side: Side) -> Option<String> {
        let fewest_steps = match self.replay_of(Algorithm::Bfs, &Side::BOTH) {
            Some(bfs) => bfs.run().steps(),
            None => self.yardstick.current().copied().flatten(),
        };
        search::verdict(self.replay(side)?.run(), fewest_steps).map(|text| with_commas(&text))
    }

    pub fn clear(&mut self) {
        self.sides.iter_mut().for_each(Derived::clear);
    }
}
