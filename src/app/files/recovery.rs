//! Recovery copies of unsaved work. Each is kept in a slot, with a note that names its own file.

use std::io;
use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, Receiver, Sender};
use std::sync::{Arc, Mutex};
use std::time::Duration;

use eframe::egui::Context;

use super::saving::write_maze;
use super::{OwnFile, Source};
use crate::app::platform::{Lane, Slot};
use crate::file::Format;
use crate::maze::Maze;
use crate::progress::Progress;

/// The least time between two writes, in seconds.
const PAUSE: f64 = 0.5;

/// A copy whose window has gone. Dropping this leaves the copy for the next launch.
pub struct Orphan {
    slot: Slot,
    pub source: Source,
    pub file: Option<OwnFile>,
    pub age: Option<Duration>,
}

impl Orphan {
    fn new(slot: Slot) -> Self {
        let file = ron::from_str(&slot.note()).unwrap_or_default();
        Self { source: slot.source(), file, age: slot.age(), slot }
    }

    /// Whether this very window wrote it, before a reload.
    pub fn is_from_reload(&self) -> bool {
        self.slot.is_from_reload()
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

/// Keeps this window's copy, in the background. Dropping it waits for the last write.
pub struct Recovery {
    ctx: Context,
    folder: PathBuf,
    kept: Option<Unsaved>,
    orders: Sender<Order>,
    failures: Receiver<io::Error>,
    keeper: Arc<Mutex<Keeper>>,
    lane: Lane,
    /// When the last write was, or is, due, by the window's clock.
    due: f64,
}

impl Recovery {
    pub fn new(ctx: Context, data_folder: &Path) -> Self {
        let folder = data_folder.join("recovery");
        let ((orders, inbox), (report, failures)) = (mpsc::channel(), mpsc::channel());
        let keeper = Keeper {
            ctx: ctx.clone(),
            folder: folder.clone(),
            inbox,
            report,
            slot: None,
            is_failing: false,
        };
        let (keeper, lane) = (Arc::new(keeper.into()), Lane::default());
        Self { ctx, folder, kept: None, orders, failures, keeper, lane, due: f64::NEG_INFINITY }
    }

    /// The copies that no window holds, the newest first.
    pub fn orphans(&self) -> Vec<Orphan> {
        let mut orphans: Vec<_> =
            Slot::orphans(&self.folder).into_iter().map(Orphan::new).collect();
        orphans.sort_by_key(|orphan| orphan.age);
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

    /// Brings the copy up to date before it returns.
    pub fn flush(&self) {
        serve(&self.keeper);
    }

    fn order(&mut self, order: Order) {
        let (now, is_urgent) =
            (self.ctx.input(|input| input.time), !matches!(order, Order::Keep(Some(_))));
        _ = self.orders.send(order);
        if is_urgent {
            self.lane.hurry();
            self.due = now;
        } else if self.due <= now {
            self.due = now.max(self.due + PAUSE);
        }
        let keeper = self.keeper.clone();
        self.lane.run(Duration::from_secs_f64(self.due - now), move || serve(&keeper));
    }
}

impl Drop for Recovery {
    fn drop(&mut self) {
        self.flush();
        // A task that is still waiting must not hold the copy.
        _ = self.keeper.lock().map(|mut keeper| keeper.slot = None);
    }
}

/// The side that does the writing.
struct Keeper {
    ctx: Context,
    folder: PathBuf,
    inbox: Receiver<Order>,
    report: Sender<io::Error>,
    slot: Option<Slot>,
    is_failing: bool,
}

fn serve(keeper: &Mutex<Keeper>) {
    _ = keeper.lock().map(|mut keeper| keeper.serve());
}

impl Keeper {
    /// Carries out the orders that have come, with one write at most.
    fn serve(&mut self) {
        let mut newest = None;
        for order in self.inbox.try_iter() {
            let retired;
            (newest, retired) = match order {
                Order::Keep(Some(work)) => (Some(work), None),
                Order::Keep(None) => (None, self.slot.take()),
                Order::Adopt(adopted) => (None, self.slot.replace(adopted)),
            };
            retired.into_iter().for_each(Slot::remove);
        }
        let Some(work) = newest else { return };
        let failure = self.write(&work).err();
        let was_failing = std::mem::replace(&mut self.is_failing, failure.is_some());
        if let Some(error) = failure.filter(|_| !was_failing) {
            _ = self.report.send(error);
            self.ctx.request_repaint();
        }
    }

    fn write(&mut self, work: &Unsaved) -> io::Result<()> {
        let slot = self.slot.take().map_or_else(|| Slot::create(&self.folder), Ok)?;
        self.slot.insert(slot).write(&ron::to_string(&work.file).unwrap_or_default(), |out| {
            write_maze(out, Format::Ron, &work.maze, &Progress::default())
        })
    }
}
