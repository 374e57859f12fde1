use std::sync::Arc;

use eframe::egui::Context;

use super::derived::{Derived, HUGE_MAZE, Outcome, Pace, SMALL_MAZE};
use super::settings::Settings;
use crate::maze::{Maze, Pos};
use crate::memory::{self, OutOfMemory};
use crate::picture::{Numbers, Side};
use crate::progress::{Cancelled, Progress};
use crate::search::{Problem, Replay, Search, Solution, Track, Verdict};

/// A search of up to this many ticks is recorded unasked, as that takes only a moment.
const FEW_TICKS: usize = 1_000_000;

#[derive(Clone, PartialEq)]
struct Task {
    maze: Maze,
    search: Search,
    /// The user's own visit order, which takes the place of the search.
    listed: Option<Arc<[Pos]>>,
}

impl Task {
    fn solve(&self, progress: &Progress) -> Result<Result<Track, OutOfMemory>, Cancelled> {
        if let Err(lack) = memory::ensure(Solution::bytes_needed(self.search, &self.maze)) {
            return Ok(Err(lack));
        }
        let problem = Problem::new(self.maze.clone());
        let solution = match &self.listed {
            Some(cells) => Solution::of_visits(cells, &problem, progress),
            None => Solution::new(self.search, &problem, progress),
        };
        Ok(Ok(solution?.into()))
    }
}

/// One pane's search. Its end comes first, and its record only when that is wanted or cheap.
#[derive(Default)]
struct Lane {
    solved: Derived<Task, Result<Track, OutOfMemory>>,
    recorded: Derived<Track, Result<Track, OutOfMemory>>,
}

impl Lane {
    fn follow(&mut self, ctx: &Context, task: Task, wants_record: bool) {
        let (size, may_take_long) =
            (task.maze.size(), task.search.algorithm.description().takes_marks_back());
        let takes_too_much_room = |last: &Outcome<Task, _>| {
            last.input.maze.size() != size || (size.cells() > HUGE_MAZE && last.input != task)
        };
        if self.solved.last().is_some_and(takes_too_much_room) {
            self.solved.clear();
        }
        let pace = match Pace::for_maze(&task.maze) {
            Pace::Now if may_take_long => Pace::Latest,
            pace => pace,
        };
        self.solved.follow(ctx, task, pace, Task::solve);

        let ticks = |track: &Track| track.solution().last_tick();
        let is_cheap = |track: &Track| ticks(track) <= FEW_TICKS && size.cells() <= HUGE_MAZE;
        let is_kept = |track: &Track| self.recorded.last().is_some_and(|last| last.input == *track);
        let wanted = self.solved().filter(|it| wants_record || is_cheap(it) || is_kept(it));
        let Some(track) = wanted.cloned() else { return self.recorded.clear() };
        let is_quick = ticks(&track).max(size.cells()) <= SMALL_MAZE;
        let pace = if is_quick { Pace::Now } else { Pace::Latest };
        self.recorded.follow(ctx, track, pace, |track, progress| {
            match memory::ensure(Replay::bytes_needed(track.solution())) {
                Ok(()) => Ok(Ok(Replay::new(track.solution().clone(), progress)?.into())),
                Err(lack) => Ok(Err(lack)),
            }
        });
    }

    fn solved(&self) -> Option<&Track> {
        self.solved.current()?.as_ref().ok()
    }
}

/// Keeps both searches up to date with the maze.
#[derive(Default)]
pub struct Solver {
    lanes: [Lane; 2],
    verdicts: Derived<[Track; 2], Vec<Option<Verdict>>>,
    /// The visit order of the user's own program, to play in place of a pane's search.
    pub listed: [Option<Arc<[Pos]>>; 2],
}

impl Solver {
    /// `wants_records` says that more than the end of the searches is needed.
    pub fn follow(&mut self, ctx: &Context, maze: &Maze, settings: &Settings, wants_records: bool) {
        let wants_records = wants_records || settings.layers.numbers == Numbers::VisitOrder;
        for side in Side::BOTH {
            let listed = self.listed[side].clone();
            let task = Task { maze: maze.clone(), search: settings.search(side), listed };
            self.lanes[side].follow(ctx, task, wants_records && settings.sides().contains(&side));
        }
        let [Some(left), Some(right)] = self.lanes.each_ref().map(|lane| lane.solved().cloned())
        else {
            return self.verdicts.clear();
        };
        let is_quick =
            maze.size().cells() <= SMALL_MAZE || !Verdict::needs_bfs(&[left.run(), right.run()]);
        let pace = if is_quick { Pace::Now } else { Pace::Latest };
        self.verdicts.follow(ctx, [left, right], pace, |tracks, progress| {
            Verdict::on_each(&tracks.each_ref().map(Track::run), progress)
        });
    }

    /// Forgets the results, and stops the work on them.
    pub fn clear(&mut self) {
        for lane in &mut self.lanes {
            lane.solved.clear();
            lane.recorded.clear();
        }
        self.verdicts.clear();
    }

    /// The search of the maze as it is now, with its record if that is ready.
    pub fn track(&self, side: Side) -> Option<&Track> {
        let lane = &self.lanes[side];
        lane.recorded.current().and_then(|recorded| recorded.as_ref().ok()).or(lane.solved())
    }

    pub fn replay(&self, side: Side) -> Option<&Replay> {
        self.track(side)?.replay()
    }

    /// The records of `sides`, once they are all ready.
    pub fn replays(&self, sides: &[Side]) -> Option<Vec<&Replay>> {
        sides.iter().map(|&side| self.replay(side)).collect()
    }

    /// Why the search on `side`, or its record, will not come.
    pub fn lack(&self, side: Side) -> Option<OutOfMemory> {
        let lane = &self.lanes[side];
        let results = [lane.solved.current(), lane.recorded.current()].into_iter().flatten();
        results.filter_map(|result| result.as_ref().err()).next().copied()
    }

    /// How far a search, or else its record, has come, from 0 to 1.
    pub fn fraction(&self, side: Side) -> f32 {
        let lane = &self.lanes[side];
        if lane.solved.is_busy() { lane.solved.fraction() } else { lane.recorded.fraction() }
    }

    pub fn is_busy(&self) -> bool {
        let is_busy = |lane: &Lane| lane.solved.current().is_none() || lane.recorded.is_busy();
        self.lanes.iter().any(is_busy) || self.verdicts.is_busy()
    }

    /// The tick at which the longer of the searches on `sides` ends, once they are all known.
    pub fn last_tick(&self, sides: &[Side]) -> Option<usize> {
        let last_of = |side| Some(self.track(side)?.solution().last_tick());
        sides.iter().try_fold(0, |last, &side| Some(last_of(side)?.max(last)))
    }

    pub fn verdict(&self, side: Side) -> Option<Verdict> {
        let aided = self.verdicts.current().and_then(|verdicts| verdicts[side as usize]);
        aided.or_else(|| Verdict::unaided(self.track(side)?.run()))
    }
}
