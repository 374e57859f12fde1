use std::sync::Arc;

use super::{Moment, Replay, Run, Solution, Time};

/// A search on a timeline: its end, and its record once that has been made. Clones are cheap, and
/// two tracks are equal only if they share both.
#[derive(Clone)]
pub struct Track {
    solution: Arc<Solution>,
    replay: Option<Arc<Replay>>,
}

impl From<Solution> for Track {
    fn from(solution: Solution) -> Self {
        Self { solution: solution.into(), replay: None }
    }
}

impl From<Replay> for Track {
    fn from(replay: Replay) -> Self {
        Self { solution: replay.solution().clone(), replay: Some(replay.into()) }
    }
}

impl PartialEq for Track {
    fn eq(&self, other: &Self) -> bool {
        let address = |track: &Self| track.replay.as_ref().map(Arc::as_ptr);
        self.is_same_search(other) && address(self) == address(other)
    }
}

impl Track {
    /// How the search ends.
    pub fn solution(&self) -> &Arc<Solution> {
        &self.solution
    }

    /// The route and the figures.
    pub fn run(&self) -> &Run {
        self.solution.run()
    }

    /// The record, if it has been made.
    pub fn replay(&self) -> Option<&Replay> {
        self.replay.as_deref()
    }

    /// Whether both are the very same run, with or without its record.
    pub fn is_same_search(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.solution, &other.solution)
    }

    /// The search at `time`, unless that lies before its end and there is no record.
    pub fn at(&self, time: Time) -> Option<Moment<'_>> {
        match self.replay() {
            Some(replay) => Some(replay.at(time)),
            None => (time.tick >= self.solution.last_tick()).then(|| self.solution.end()),
        }
    }
}
