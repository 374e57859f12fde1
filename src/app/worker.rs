use std::sync::mpsc::{self, Receiver, TryRecvError};
use std::time::Duration;

use eframe::egui::Context;

use super::platform::Lane;
use crate::progress::Progress;
use crate::words::Language;

/// Does one piece of work at a time in the background, and wakes the window when it is done.
pub struct Worker<T> {
    lane: Lane,
    running: Option<Running<T>>,
}

struct Running<T> {
    progress: Progress,
    result: Receiver<T>,
}

impl<T> Default for Worker<T> {
    fn default() -> Self {
        Self { lane: Lane::default(), running: None }
    }
}

impl<T> Drop for Worker<T> {
    fn drop(&mut self) {
        self.cancel();
    }
}

impl<T> Worker<T> {
    pub fn is_busy(&self) -> bool {
        self.running.is_some()
    }

    /// How far the work has come, from 0 to 1.
    pub fn fraction(&self) -> f32 {
        self.running.as_ref().map_or(0.0, |running| running.progress.fraction())
    }

    /// Asks the work to stop, and gives up on its result.
    pub fn cancel(&mut self) {
        if let Some(running) = self.running.take() {
            running.progress.cancel();
        }
    }

    /// The result, if it is ready.
    pub fn poll(&mut self) -> Option<T> {
        let result = self.running.as_ref()?.result.try_recv();
        if !matches!(result, Err(TryRecvError::Empty)) {
            self.running = None;
        }
        result.ok()
    }

    /// The result, if it is ready within `patience`.
    pub fn wait(&mut self, patience: Duration) -> Option<T> {
        let result = self.lane.wait(&self.running.as_ref()?.result, patience)?;
        self.running = None;
        Some(result)
    }

    /// Drops `value` in the background: freeing large tables takes milliseconds.
    pub fn discard(&self, value: impl Send + 'static) {
        self.lane.discard(value);
    }
}

impl<T: Send + 'static> Worker<T> {
    /// Cancels the work under way, and starts `work` as soon as that has stopped.
    pub fn start(&mut self, ctx: &Context, work: impl FnOnce(&Progress) -> T + Send + 'static) {
        self.start_after(Duration::ZERO, ctx, work);
    }

    /// As [`Self::start`], `delay` later, unless it is cancelled meanwhile.
    pub fn start_after(
        &mut self,
        delay: Duration,
        ctx: &Context,
        work: impl FnOnce(&Progress) -> T + Send + 'static,
    ) {
        self.cancel();
        let (send_result, result) = mpsc::channel();
        let progress = Progress::default();
        self.running = Some(Running { progress: progress.clone(), result });
        let (ctx, language) = (ctx.clone(), Language::current());
        let task = move || {
            language.make_current();
            if progress.check().is_ok() && send_result.send(work(&progress)).is_ok() {
                ctx.request_repaint();
            }
        };
        self.lane.run(delay, task);
    }
}
