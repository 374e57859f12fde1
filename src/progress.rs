//! How long work reports its progress and learns that it should stop.

use std::ops::Range;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU32, Ordering::Relaxed};

/// The work was cancelled through its [`Progress`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", say!(cancelled))]
pub struct Cancelled;

/// A handle shared by a piece of work and whoever waits for it. Clones share one state.
#[derive(Clone, Debug, Default)]
pub struct Progress {
    shared: Arc<Shared>,
    /// The shares of the whole work that lie before and after this handle's part.
    before: f32,
    after: f32,
}

#[derive(Debug, Default)]
struct Shared {
    fraction_bits: AtomicU32,
    cancelled: AtomicBool,
}

impl Progress {
    /// Runs work that nobody can cancel, because nobody else holds its handle.
    pub fn unwatched<T>(work: impl FnOnce(&Self) -> Result<T, Cancelled>) -> T {
        match work(&Self::default()) {
            Ok(result) => result,
            Err(Cancelled) => unreachable!("no one else holds the handle"),
        }
    }

    /// Records that `done` of `total` parts are finished. The work passes the error on.
    #[inline(never)]
    pub fn report(&self, done: usize, total: usize) -> Result<(), Cancelled> {
        let fraction = (done as f32 / total.max(1) as f32).min(1.0);
        self.shared.fraction_bits.store(self.of_whole(fraction).to_bits(), Relaxed);
        self.check()
    }

    /// A handle for one stage of the work, whose reports cover `span` of this one's 0 to 1.
    ///
    /// ```
    /// let whole = mazewright::progress::Progress::default();
    /// whole.stage(0.5..1.0).report(1, 2)?;
    /// assert_eq!(whole.fraction(), 0.75);
    /// # Ok::<(), mazewright::progress::Cancelled>(())
    /// ```
    pub fn stage(&self, span: Range<f32>) -> Self {
        Self {
            shared: self.shared.clone(),
            before: self.of_whole(span.start),
            after: 1.0 - self.of_whole(span.end),
        }
    }

    fn of_whole(&self, fraction: f32) -> f32 {
        self.before + fraction * (1.0 - self.before - self.after)
    }

    /// Fails once the work has been cancelled.
    pub fn check(&self) -> Result<(), Cancelled> {
        if self.shared.cancelled.load(Relaxed) { Err(Cancelled) } else { Ok(()) }
    }

    /// The last report, from 0 to 1.
    pub fn fraction(&self) -> f32 {
        f32::from_bits(self.shared.fraction_bits.load(Relaxed))
    }

    /// Asks the work to stop at its next report.
    pub fn cancel(&self) {
        self.shared.cancelled.store(true, Relaxed);
    }
}
