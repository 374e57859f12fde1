//! Plays the record of a search. Nothing here knows one search from another.

mod entries;
mod line;
mod moment;
mod record;
mod tape;

use std::sync::Arc;

pub use line::{Line, Obstacle};
pub use moment::{Moment, Waiting};

use super::{Action, FrontierKind, Run, Solution};
use crate::maze::Pos;
use crate::progress::{Cancelled, Progress};
use record::Record;
use tape::{Actions, Place};

/// The most points in [`Replay::frontier_sizes`].
const SAMPLES: usize = 300;

/// A [`Solution`] with every line that its search ran. Any moment takes as long to look up.
///
/// At tick `k`, the search has made `k` visits and added the cells that the last one adds. At the
/// last tick it has run to its end.
pub struct Replay {
    solution: Arc<Solution>,
    record: Record,
    /// The actions that light a line of pseudocode.
    lit: Actions,
    frontier_sizes: Vec<Sample>,
}

/// A point on a timeline.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Time {
    /// The ticks that are complete.
    pub tick: usize,
    /// The lines of the next tick that have run.
    pub lines: usize,
}

impl Time {
    /// Past the end of any search.
    pub const END: Self = Self { tick: usize::MAX, lines: 0 };
}

impl From<usize> for Time {
    fn from(tick: usize) -> Self {
        Self { tick, lines: 0 }
    }
}

/// The size of the queue, stack or frontier at one tick.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Sample {
    /// The tick.
    pub tick: usize,
    /// The cells waiting.
    pub size: usize,
}

/// One row of the table that an exam asks for.
pub struct TraceRow<'a> {
    /// The cell that left the frontier, or that a walker stepped onto.
    pub taken: Option<Pos>,
    /// The cells that joined then.
    pub added: Vec<Waiting>,
    /// The search after that.
    pub after: Moment<'a>,
}

/// Runs the search again, to record it.
impl From<Run> for Replay {
    fn from(run: Run) -> Self {
        Progress::unwatched(|progress| {
            Self::new(Solution::new(run.search(), run.problem(), progress)?.into(), progress)
        })
    }
}

impl Replay {
    /// Runs the search of `solution` again, and records it.
    pub fn new(solution: Arc<Solution>, progress: &Progress) -> Result<Self, Cancelled> {
        let code = solution.run().description().pseudocode;
        let mut replay = Self {
            record: Record::of(&solution, progress)?,
            lit: code.iter().fold(Actions::of(&[]), |lit, line| lit.and(Actions::of(line.2))),
            frontier_sizes: Vec::new(),
            solution,
        };
        let last_tick = replay.last_tick();
        replay.frontier_sizes = (0..last_tick)
            .step_by(last_tick.div_ceil(SAMPLES).max(1))
            .chain([last_tick])
            .map(|tick| Sample { tick, size: replay.at(tick).frontier_len() })
            .collect();
        Ok(replay)
    }

    /// About how many bytes recording `solution` takes.
    pub fn bytes_needed(solution: &Solution) -> usize {
        let details = if solution.run().description().revises_numbers() { 40 } else { 0 };
        solution.run().layout.len() * 9 + solution.last_tick() * (28 + details)
    }

    /// How the search ended.
    pub fn solution(&self) -> &Arc<Solution> {
        &self.solution
    }

    /// The run that is replayed.
    pub fn run(&self) -> &Run {
        self.solution.run()
    }

    /// The tick at which the search ends.
    pub fn last_tick(&self) -> usize {
        self.solution.last_tick()
    }

    /// The search as it stood at a tick or a [`Time`]. Lines past the end of the next tick count for
    /// nothing, and past its last tick the search stays as it ended.
    pub fn at(&self, time: impl Into<Time>) -> Moment<'_> {
        let Time { tick, lines } = time.into();
        let is_next_tick = lines > 0 && lines >= self.lines_after(tick);
        match (tick.saturating_add(is_next_tick.into()), if is_next_tick { 0 } else { lines }) {
            (tick, _) if tick >= self.last_tick() => Moment::end_of(&self.solution, Some(self)),
            (tick, lines) => {
                let place = self.record.tape.before_next(self.lit, self.lines_by(tick) + lines);
                Moment::past(self, &place, Time { tick, lines })
            }
        }
    }

    /// How many lines run between `tick` and the next.
    pub fn lines_after(&self, tick: usize) -> usize {
        self.lines_by(tick.saturating_add(1)) - self.lines_by(tick)
    }

    /// How many lines have run by the end of `tick`.
    fn lines_by(&self, tick: usize) -> usize {
        const BEGINNINGS: Actions = Actions::VISITS.and(Actions::TAKES).and(Actions::CALLS);
        let tape = &self.record.tape;
        if tick >= self.last_tick() {
            return tape.end().count(self.lit);
        }
        let visit = tape.after(Actions::VISITS, tick);
        let adds = tape.before_next(BEGINNINGS, visit.count(BEGINNINGS)).count(Actions::ADDS);
        let has_added = adds > visit.count(Actions::ADDS);
        if has_added { tape.after(Actions::ADDS, adds) } else { visit }.count(self.lit)
    }

    fn place_of(&self, tick: usize) -> Place {
        self.record.tape.before_next(self.lit, self.lines_by(tick))
    }

    /// How often `action` happened in `tick`: after the tick before it, and up to its end.
    pub fn count_in_tick(&self, tick: usize, action: Action) -> usize {
        let by = |tick| self.place_of(tick).count(Actions::of(&[action]));
        by(tick) - tick.checked_sub(1).map_or(0, by)
    }

    /// The next time after `time`, and before the next tick, at which the search backs out of a cell.
    pub fn next_retreat(&self, time: Time) -> Option<Time> {
        const RETREATS: Actions = Actions::of(&[Action::BackOut]);
        let (tape, first) = (&self.record.tape, self.lines_by(time.tick));
        let so_far = tape.before_next(self.lit, first + time.lines).count(RETREATS);
        let lines = tape.after(RETREATS, so_far + 1).count(self.lit) - first;
        (time.lines < lines && lines < self.lines_after(time.tick))
            .then_some(Time { lines, ..time })
    }

    /// The tick at which `pos` is first visited.
    #[inline(always)]
    pub fn first_visit(&self, pos: Pos) -> Option<usize> {
        let tick = self.record.first_visits[self.run().layout.checked_index(pos)?];
        (tick > 0).then_some(tick as usize)
    }

    /// The cell that is visited at `tick`.
    pub fn cell_at(&self, tick: usize) -> Option<Pos> {
        self.visits_after(tick.checked_sub(1)?).next()
    }

    /// The cells that are visited after `tick`, in order.
    pub fn visits_after(&self, tick: usize) -> impl Iterator<Item = Pos> {
        self.visits_from(self.record.tape.before_next(Actions::VISITS, tick))
    }

    fn visits_from(&self, place: Place) -> impl Iterator<Item = Pos> {
        let (run, events) = (self.run(), self.record.tape.events_from(place));
        let visits = events.filter(|event| Actions::VISITS.has(event.action));
        visits.map(|event| run.layout.pos(run.moves.forward(event.focus, event.way) as usize))
    }

    /// The size of the queue, stack or frontier at evenly spread ticks, for a chart.
    pub fn frontier_sizes(&self) -> &[Sample] {
        &self.frontier_sizes
    }

    /// The first tick after `tick` that completes a layer. A search with a queue visits by layers.
    pub fn next_layer(&self, tick: usize) -> Option<usize> {
        Some(self.ticks_shallower_than(self.depth_at(tick.checked_add(1)?)? + 1))
    }

    /// The last tick before `tick` that completes a layer.
    pub fn previous_layer(&self, tick: usize) -> Option<usize> {
        if tick > self.last_tick() {
            return Some(self.last_tick());
        }
        self.depth_at(tick).map(|depth| self.ticks_shallower_than(depth))
    }

    fn depth_at(&self, tick: usize) -> Option<usize> {
        Some(self.solution.number(self.cell_at(tick)?)?.floor())
    }

    fn ticks_shallower_than(&self, depth: usize) -> usize {
        let (mut shallower, mut deeper) = (0, self.last_tick() + 1);
        while shallower + 1 < deeper {
            let middle = shallower.midpoint(deeper);
            let is_shallower = self.depth_at(middle).is_some_and(|other| other < depth);
            *if is_shallower { &mut shallower } else { &mut deeper } = middle;
        }
        shallower
    }

    /// The first tick after `tick` at which a recursion enters a cell that it must back out of at once.
    pub fn next_dead_end(&self, tick: usize) -> Option<usize> {
        const RETREATS: Actions = Actions::of(&[Action::BackOut]);
        let tape = &self.record.tape;
        let so_far = tape.after(Actions::VISITS, tick.saturating_add(1)).count(RETREATS);
        (so_far < tape.end().count(RETREATS))
            .then(|| tape.before_next(RETREATS, so_far).count(Actions::VISITS))
    }

    /// The first tick at which two searches of one maze visit different cells, or one has ended.
    pub fn first_difference(&self, other: &Self) -> Option<usize> {
        let pairs = self.visits_from(Place::default()).zip(other.visits_from(Place::default()));
        let shared = pairs.take_while(|(ours, theirs)| ours == theirs).count();
        (shared < self.last_tick().max(other.last_tick())).then_some(shared + 1)
    }

    /// A row for the cells that the search begins with, and then one for each cell that it takes. A
    /// recursion has a row for each call and each return.
    pub fn trace(&self) -> impl Iterator<Item = TraceRow<'_>> {
        let tape = &self.record.tape;
        let is_walker = self.run().description().frontier == FrontierKind::Absent;
        let openers = if is_walker { Actions::VISITS } else { Actions::TAKES.and(Actions::CALLS) };
        let mut begin = Place::default();
        let rows = (0..=tape.end().count(openers)).map(move |row| {
            let end = tape.before_next(openers, row);
            let begin = std::mem::replace(&mut begin, end);
            let opener = tape.events_from(begin).next().filter(|_| row > 0);
            let taken = opener.filter(|event| !Actions::CALLS.has(event.action));
            let after = Moment::past(self, &end, end.count(Actions::VISITS).into());
            let joined = begin.count(Actions::JOINS)..end.count(Actions::JOINS);
            TraceRow {
                taken: taken.and_then(|event| Line::of(event, self.run()).subject()),
                added: joined.map(|entry| after.entry(self, entry)).collect(),
                after,
            }
        });
        rows.filter(|row| row.taken.is_some() || !row.added.is_empty())
    }
}
