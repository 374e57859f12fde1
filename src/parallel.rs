//! Work that is shared out among the cores.

use std::ops::Range;
use std::panic::resume_unwind;
use std::thread;

use crate::words::Language;

/// One of the threads that share a piece of work.
#[derive(Clone, Copy)]
pub struct Worker {
    /// Its place among them, from 0.
    pub number: usize,
    pub count: usize,
}

impl Worker {
    /// Its share of `0..len`, if each takes one stretch.
    pub fn stretch_of(self, len: usize) -> Range<usize> {
        len * self.number / self.count..len * (self.number + 1) / self.count
    }
}

pub fn cores() -> usize {
    thread::available_parallelism().map_or(1, usize::from)
}

/// Runs `work` once on each core, or on `most` of them, and returns the results in order.
#[allow(clippy::disallowed_methods, reason = "with one core it starts no thread")]
pub fn on_each_core<T: Send>(most: usize, work: impl Fn(Worker) -> T + Sync) -> Vec<T> {
    let count = cores().min(most).max(1);
    thread::scope(|scope| {
        let work = &work;
        let language = Language::current();
        let spawn =
            |number| scope.spawn(move || language.during(|| work(Worker { number, count })));
        let threads: Vec<_> = (1..count).map(spawn).collect();
        // This thread takes a share, so a browser, which counts as one core, needs no other.
        let first = work(Worker { number: 0, count });
        let others =
            threads.into_iter().map(|it| it.join().unwrap_or_else(|panic| resume_unwind(panic)));
        std::iter::once(first).chain(others).collect()
    })
}
