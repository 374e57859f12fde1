use std::sync::mpsc::{self, Receiver, Sender};
use std::thread::{self, Thread};
use std::time::{Duration, Instant};

type Task = Box<dyn FnOnce() + Send>;

/// Runs tasks in the background, one after another.
#[derive(Default)]
pub struct Lane {
    /// The thread starts with the first task and ends when this is dropped.
    thread: Option<(Thread, Sender<(Instant, Task)>)>,
}

impl Lane {
    /// Runs `task`, `delay` from now or once those before it are done.
    pub fn run(&mut self, delay: Duration, task: impl FnOnce() + Send + 'static) {
        let (_, tasks) = self.thread.get_or_insert_with(|| {
            let (tasks, queue) = mpsc::channel::<(Instant, Task)>();
            let serve = move || {
                for (due, task) in queue {
                    let delay = due.saturating_duration_since(Instant::now());
                    if !delay.is_zero() {
                        thread::park_timeout(delay);
                    }
                    task();
                }
            };
            (thread::spawn(serve).thread().clone(), tasks)
        });
        _ = tasks.send((Instant::now() + delay, Box::new(task)));
    }

    /// Cuts the present delay short.
    pub fn hurry(&mut self) {
        self.thread.iter().for_each(|(thread, _)| thread.unpark());
    }

    /// What a task sends to `result`, if that comes within `patience`.
    pub fn wait<T>(&mut self, result: &Receiver<T>, patience: Duration) -> Option<T> {
        result.recv_timeout(patience).ok()
    }

    /// Drops `value` on the thread, if there is one: freeing large tables takes milliseconds.
    pub fn discard(&self, value: impl Send + 'static) {
        if let Some((_, tasks)) = &self.thread {
            _ = tasks.send((Instant::now(), Box::new(move || drop(value))));
        }
    }
}
