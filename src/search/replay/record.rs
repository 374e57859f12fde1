//! The recorder that keeps everything.

use std::cell::RefCell;

use super::entries::Entries;
use super::tape::{Actions, Tape};
use crate::progress::{Cancelled, Progress};
use crate::search::Solution;
use crate::search::explore::explore;
use crate::search::recorder::{Event, Recorder};
use crate::search::table::Table;

pub(super) struct Record {
    pub tape: Tape,
    pub entries: Entries,
    /// For each index, the tick of its first visit, or 0.
    pub first_visits: Table<u32>,
    visits: u32,
    /// The visits after which nothing more is kept.
    room: u32,
}

impl Record {
    /// Runs the search of `solution` again.
    pub fn of(solution: &Solution, progress: &Progress) -> Result<Self, Cancelled> {
        let (run, indices) = (solution.run(), solution.run().layout.len());
        let record = RefCell::new(Self {
            tape: Tape::default(),
            entries: Entries::new(run.description(), indices),
            first_visits: Table::zeroed(indices),
            visits: 0,
            room: if solution.is_abridged() { solution.last_tick() as u32 } else { u32::MAX },
        });
        explore(&run.task, &record, progress)?;
        let mut record = record.into_inner();
        record.tape.finish();
        record.entries.finish();
        Ok(record)
    }
}

impl Recorder for RefCell<Record> {
    const HEARS_SKIPS: bool = true;

    #[inline(always)]
    fn record(&self, event: Event) {
        let record = &mut *self.borrow_mut();
        if record.visits == record.room {
            return;
        }
        record.tape.push(event);
        if Actions::LEAVES.has(event.action) {
            record.entries.leave(event.node.index);
        }
        if Actions::JOINS.has(event.action) {
            record.entries.join(event);
        }
        if Actions::VISITS.has(event.action) {
            record.visits += 1;
            let first = &mut record.first_visits[event.node.index as usize];
            if *first == 0 {
                *first = record.visits;
            }
        }
    }

    fn is_full(&self) -> bool {
        self.borrow().visits == self.borrow().room
    }
}
