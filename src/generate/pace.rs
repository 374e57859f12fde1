use crate::progress::{Cancelled, Progress};

const STEPS_BETWEEN_REPORTS: usize = 1 << 14;

/// Counts the steps of a tight loop, and reports them now and then.
pub(super) struct Pace<'a> {
    progress: &'a Progress,
    done: usize,
    total: Option<usize>,
}

impl<'a> Pace<'a> {
    /// For the main part of the work, which has `total` steps.
    pub fn toward(total: usize, progress: &'a Progress) -> Self {
        Self { progress, done: 0, total: Some(total) }
    }

    /// For a lesser part, which only looks out for cancellation.
    pub fn uncounted(progress: &'a Progress) -> Self {
        Self { progress, done: 0, total: None }
    }

    pub fn step(&mut self) -> Result<(), Cancelled> {
        self.done += 1;
        match self.total {
            _ if !self.done.is_multiple_of(STEPS_BETWEEN_REPORTS) => Ok(()),
            Some(total) => self.progress.report(self.done, total),
            None => self.progress.check(),
        }
    }
}
