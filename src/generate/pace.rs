use crate::progress::{Cancelled, Progress};

const STEPS_BETWEEN_REPORTS: usize = 1 << 14;

/// Counts the steps of a tight loop, and reports them now and then.
pub(super) struct Pace<'a> {
    progress: &'a Progress,
    done: usize,
    next_report: usize,
    total: Option<usize>,
}

impl<'a> Pace<'a> {
    /// For the main part of the work, which has `total` steps.
    pub fn toward(total: usize, progress: &'a Progress) -> Self {
        Self { progress, done: 0, next_report: STEPS_BETWEEN_REPORTS, total: Some(total) }
    }

    /// For a lesser part, which only looks out for cancellation.
    pub fn uncounted(progress: &'a Progress) -> Self {
        Self { progress, done: 0, next_report: STEPS_BETWEEN_REPORTS, total: None }
    }

    pub fn step(&mut self) -> Result<(), Cancelled> {
        self.steps(1)
    }

    pub fn steps(&mut self, count: usize) -> Result<(), Cancelled> {
        self.done += count;
        if self.done < self.next_report {
            return Ok(());
        }
        self.next_report = self.done + STEPS_BETWEEN_REPORTS;
        match self.total {
            Some(total) => self.progress.report(self.done, total),
            None => self.progress.check(),
        }
    }
}
