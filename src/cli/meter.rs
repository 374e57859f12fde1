//! A progress bar for long jobs.

use std::io::{self, IsTerminal};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread;
use std::time::Duration;

use indicatif::{ProgressBar, ProgressStyle};

use crate::progress::Progress;

/// A job that ends sooner shows no bar.
const PATIENCE: Duration = Duration::from_millis(400);
const REFRESH: Duration = Duration::from_millis(100);
const PARTS: u64 = 1000;

/// Runs `work`. If that takes long and standard error is a terminal, a bar shows there meanwhile.
pub(super) fn watch<T>(label: &'static str, work: impl FnOnce(&Progress) -> T) -> T {
    let progress = &Progress::default();
    if !io::stderr().is_terminal() {
        return work(progress);
    }
    thread::scope(|scope| {
        // Dropping the sender, on a panic too, wakes the bar and ends it.
        let (_working, ended) = mpsc::channel();
        scope.spawn(move || show(label, progress, &ended));
        work(progress)
    })
}

fn show(label: &'static str, progress: &Progress, ended: &Receiver<()>) {
    let outlasts = |time| ended.recv_timeout(time) == Err(RecvTimeoutError::Timeout);
    if !outlasts(PATIENCE) {
        return;
    }
    let Ok(style) = ProgressStyle::with_template("{spinner} {msg} {bar:32} {percent:>3}%") else {
        return;
    };
    let bar = ProgressBar::new(PARTS).with_style(style).with_message(label);
    while outlasts(REFRESH) {
        bar.set_position((progress.fraction() * PARTS as f32) as u64);
        bar.tick();
    }
    bar.finish_and_clear();
}
