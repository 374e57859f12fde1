use std::time::Duration;

use eframe::egui::Context;

use super::worker::Worker;
use crate::maze::Maze;
use crate::progress::{Cancelled, Progress};

/// Up to this many cells, work on a whole maze fits in a frame.
pub const SMALL_MAZE: usize = 80_000;
/// Past this many cells, a search cannot finish between two moves of the pointer.
const LARGE_MAZE: usize = 2_000_000;
/// Past this many cells, an outdated result takes gigabytes and is dropped at once.
pub const HUGE_MAZE: usize = 40_000_000;
/// How long a run of edits to a large maze must rest before work on it starts again.
const REST: Duration = Duration::from_millis(35);
/// Time for the frame that asked to end, before work competes with it for a core. The result
/// could not show before the next frame anyway.
const HEAD_START: Duration = Duration::from_millis(3);

/// Where and when a value is worked out.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Pace {
    /// In this frame.
    Now,
    /// On another thread. Newer input cancels it.
    Latest,
    /// As [`Self::Latest`], but input that cuts work short must first rest a moment.
    Rested,
    /// On another thread. It always finishes, so that input which never rests still gets results.
    Steady,
}

impl Pace {
    /// For work that covers the whole of `maze`.
    pub fn for_maze(maze: &Maze) -> Self {
        match maze.size().cells() {
            0..=SMALL_MAZE => Self::Now,
            cells if cells <= LARGE_MAZE => Self::Latest,
            _ => Self::Rested,
        }
    }
}

/// A value together with the input that it was worked out from.
pub struct Outcome<I, V> {
    pub input: I,
    pub value: V,
}

/// A value that follows some input. While it catches up, the last value stays at hand.
pub struct Derived<I, V> {
    last: Option<Outcome<I, V>>,
    is_current: bool,
    pending: Option<I>,
    worker: Worker<Result<V, Cancelled>>,
}

impl<I, V> Default for Derived<I, V> {
    fn default() -> Self {
        Self { last: None, is_current: false, pending: None, worker: Worker::default() }
    }
}

impl<I: Clone + PartialEq + Send + 'static, V: Send + 'static> Derived<I, V> {
    /// Works toward the value for `input`, and says whether a new value has come.
    pub fn follow(
        &mut self,
        ctx: &Context,
        input: I,
        pace: Pace,
        work: impl FnOnce(&I, &Progress) -> Result<V, Cancelled> + Send + 'static,
    ) -> bool {
        let mut arrived = false;
        if let Some(Ok(value)) = self.worker.poll()
            && let Some(input) = self.pending.take()
        {
            self.keep(Outcome { input, value });
            arrived = true;
        }
        self.is_current = self.last.as_ref().is_some_and(|last| last.input == input);
        if self.is_current || pace == Pace::Now {
            self.worker.cancel();
            self.pending = None;
        }
        if self.is_current {
            return arrived;
        }
        if pace == Pace::Now {
            if let Ok(value) = work(&input, &Progress::default()) {
                self.keep(Outcome { input, value });
                (self.is_current, arrived) = (true, true);
            }
        } else if self
            .pending
            .as_ref()
            .is_none_or(|pending| pace != Pace::Steady && *pending != input)
        {
            let cuts_work_short = self.pending.replace(input.clone()).is_some();
            let delay = if pace == Pace::Rested && cuts_work_short { REST } else { HEAD_START };
            self.worker.start_after(delay, ctx, move |progress| work(&input, progress));
        }
        arrived
    }

    /// The value for the input last followed.
    pub fn current(&self) -> Option<&V> {
        self.last.as_ref().filter(|_| self.is_current).map(|last| &last.value)
    }

    /// The newest value, which may be for older input.
    pub fn last(&self) -> Option<&Outcome<I, V>> {
        self.last.as_ref()
    }

    pub fn is_busy(&self) -> bool {
        self.worker.is_busy()
    }

    /// How far the work has come, from 0 to 1.
    pub fn fraction(&self) -> f32 {
        self.worker.fraction()
    }

    /// Forgets the value and stops the work.
    pub fn clear(&mut self) {
        self.worker.cancel();
        self.worker.discard(self.last.take());
        (self.pending, self.is_current) = (None, false);
    }

    fn keep(&mut self, outcome: Outcome<I, V>) {
        if let Some(older) = self.last.replace(outcome) {
            self.worker.discard(older);
        }
    }
}

/// A value shared between threads that equals only itself, so that it is cheap as an input.
pub struct Shared<T>(std::sync::Arc<T>);

impl<T> Shared<T> {
    pub fn new(value: T) -> Self {
        Self(value.into())
    }

    pub fn arc(&self) -> std::sync::Arc<T> {
        self.0.clone()
    }
}

impl<T> Clone for Shared<T> {
    fn clone(&self) -> Self {
        Self(self.0.clone())
    }
}

impl<T> PartialEq for Shared<T> {
    fn eq(&self, other: &Self) -> bool {
        std::sync::Arc::ptr_eq(&self.0, &other.0)
    }
}

impl<T> std::ops::Deref for Shared<T> {
    type Target = T;

    fn deref(&self) -> &T {
        &self.0
    }
}
