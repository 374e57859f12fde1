//! Recovery copies of unsaved work.
//!
//! Each window has a slot: a RON maze, and beside it a lock file that names the maze's own file.
//! The system drops the lock when the process dies, which is how a copy is known to be orphaned.

use std::fs::{self, File};
use std::io::{self, Read, Seek, Write};
use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread::JoinHandle;
use std::time::Duration;

use eframe::egui::Context;

use super::saving::write_maze;
use super::{OwnFile, Stamp};
use crate::file::Format;
use crate::maze::Maze;
use crate::progress::Progress;

/// The least time between two writes.
const PAUSE: Duration = Duration::from_millis(500);

struct Slot {
    maze_path: PathBuf,
    lock: File,
}

impl Slot {
    fn create(folder: &Path) -> io::Result<Self> {
        let mut builder = fs::DirBuilder::new();
        // The copy of a private file is private too.
        #[cfg(unix)]
        std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
        builder.recursive(true).create(folder)?;
        let (lock, path) =
            tempfile::Builder::new().prefix("maze-").suffix(".lock").tempfile_in(folder)?.keep()?;
        lock.lock()?;
        Ok(Self { maze_path: path.with_extension("ron"), lock })
    }

    /// The slot of the copy at `maze_path`, unless a window holds it.
    fn claim(maze_path: PathBuf) -> Option<Self> {
        let lock_path = maze_path.with_extension("lock");
        let lock = File::options()
            .read(true)
            .write(true)
            .create(true)
            .truncate(false)
            .open(lock_path)
            .ok()?;
        lock.try_lock().ok()?;
        maze_path.exists().then_some(Self { maze_path, lock })
    }

    fn write(&mut self, work: &Unsaved) -> io::Result<()> {
        // Emptied first, so that a crash in between never pairs a maze with another's file.
        self.lock.set_len(0)?;
        self.lock.rewind()?;
        write_maze(&self.maze_path, Format::Ron, &work.maze, &Progress::default())?;
        self.lock.write_all(ron::to_string(&work.file).unwrap_or_default().as_bytes())
    }

    fn remove(self) {
        _ = fs::remove_file(&self.maze_path);
        drop(self.lock);
        _ = fs::remove_file(self.maze_path.with_extension("lock"));
    }
}

/// A copy whose window has gone. Dropping this leaves the copy for the next launch.
pub struct Orphan {
    slot: Slot,
    pub file: Option<OwnFile>,
    pub stamp: Option<Stamp>,
}

impl Orphan {
    pub fn path(&self) -> &Path {
        &self.slot.maze_path
    }

    pub fn discard(self) {
        self.slot.remove();
    }
}

#[derive(Clone, PartialEq)]
struct Unsaved {
    maze: Maze,
    file: Option<OwnFile>,
}

enum Order {
    Keep(Option<Unsaved>),
    Adopt(Slot),
}

/// Keeps this window's copy, from another thread. Dropping it waits for the last write.
pub struct Recovery {
    folder: PathBuf,
    kept: Option<Unsaved>,
    orders: Option<Sender<Order>>,
    failures: Receiver<io::Error>,
    thread: Option<JoinHandle<()>>,
}

impl Recovery {
    pub fn new(ctx: Context, data_folder: &Path) -> Self {
        let folder = data_folder.join("recovery");
        let ((orders, inbox), (report, failures)) = (mpsc::channel(), mpsc::channel());
        let keeper_folder = folder.clone();
        let thread = std::thread::spawn(move || {
            serve(&keeper_folder, &inbox, |error| {
                _ = report.send(error);
                ctx.request_repaint();
            });
        });
        Self { folder, kept: None, orders: Some(orders), failures, thread: Some(thread) }
    }

    /// The copies that no window holds, the newest first.
    pub fn orphans(&self) -> Vec<Orphan> {
        let paths =
            fs::read_dir(&self.folder).into_iter().flatten().flatten().map(|entry| entry.path());
        let slots = paths
            .filter(|path| path.extension().is_some_and(|ending| ending == "ron"))
            .filter_map(Slot::claim);
        let mut orphans: Vec<_> = slots
            .map(|mut slot| {
                let mut text = String::new();
                _ = slot.lock.read_to_string(&mut text);
                Orphan {
                    file: ron::from_str(&text).unwrap_or_default(),
                    stamp: Stamp::of(&slot.maze_path),
                    slot,
                }
            })
            .collect();
        orphans.sort_by_key(|orphan| std::cmp::Reverse(orphan.stamp.map(|stamp| stamp.modified)));
        orphans
    }

    /// Makes the copy hold `maze`, or with none removes it.
    pub fn keep(&mut self, maze: Option<&Maze>, file: Option<&OwnFile>) {
        let work = maze.map(|maze| Unsaved { maze: maze.clone(), file: file.cloned() });
        if work != self.kept {
            self.kept = work.clone();
            self.order(Order::Keep(work));
        }
    }

    /// Takes the restored copy as this window's own, so that the work is never without one.
    pub fn adopt(&mut self, orphan: Orphan, maze: Maze) {
        self.kept = Some(Unsaved { maze, file: orphan.file });
        self.order(Order::Adopt(orphan.slot));
    }

    /// Why writing has begun to fail, once.
    pub fn failure(&self) -> Option<io::Error> {
        self.failures.try_recv().ok()
    }

    fn order(&self, order: Order) {
        if let (Some(orders), Some(thread)) = (&self.orders, &self.thread) {
            let is_urgent = !matches!(order, Order::Keep(Some(_)));
            _ = orders.send(order);
            if is_urgent {
                thread.thread().unpark();
            }
        }
    }
}

impl Drop for Recovery {
    fn drop(&mut self) {
        self.orders = None;
        if let Some(thread) = self.thread.take() {
            thread.thread().unpark();
            _ = thread.join();
        }
    }
}

fn serve(folder: &Path, inbox: &Receiver<Order>, report: impl Fn(io::Error)) {
    let (mut slot, mut is_failing) = (None::<Slot>, false);
    while let Ok(first) = inbox.recv() {
        let mut newest = None;
        for order in std::iter::once(first).chain(inbox.try_iter()) {
            let retired;
            (newest, retired) = match order {
                Order::Keep(Some(work)) => (Some(work), None),
                Order::Keep(None) => (None, slot.take()),
                Order::Adopt(adopted) => (None, slot.replace(adopted)),
            };
            retired.into_iter().for_each(Slot::remove);
        }
        let Some(work) = newest else { continue };
        let ready = slot.take().map_or_else(|| Slot::create(folder), Ok);
        let failure = ready.and_then(|ready| slot.insert(ready).write(&work)).err();
        let was_failing = std::mem::replace(&mut is_failing, failure.is_some());
        failure.filter(|_| !was_failing).into_iter().for_each(&report);
        std::thread::park_timeout(PAUSE);
    }
}
