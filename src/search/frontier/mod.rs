//! Where cells wait their turn. Each kind tells the recorder who joins and who leaves, and runs dry
//! when the search is no longer wanted.

mod buckets;
mod call_stack;
mod priority_queue;
mod queue;
mod stack;

pub(super) use call_stack::CallStack;
pub(super) use priority_queue::PriorityQueue;
pub(super) use queue::{Queue, TwoQueues};
pub(super) use stack::Stack;

use super::board::Board;
use super::tables::Mode;

pub(super) trait Frontier<'a, M: Mode> {
    fn new(board: &Board<'a, M>) -> Self;

    /// The most cells that it has held at once.
    fn peak(&self) -> usize;

    /// How many visits there were, if it knows. Counting them again would slow the loop.
    fn visits(&self) -> Option<usize> {
        None
    }

    /// The indices that still wait, the next to leave first.
    fn into_waiting(self, _: &mut Board<M>) -> Vec<u32>;
}

/// For a search that keeps no cells.
impl<M: Mode> Frontier<'_, M> for () {
    fn new(_: &Board<M>) {}

    fn peak(&self) -> usize {
        0
    }

    fn into_waiting(self, _: &mut Board<M>) -> Vec<u32> {
        Vec::new()
    }
}

/// Slots that can be written ahead of their use, which a `Vec` does not allow.
struct Slots<T>(Vec<T>);

impl<T: Copy> Slots<T> {
    /// Makes sure that there are `len` slots.
    #[inline(always)]
    fn reserve(&mut self, len: usize, filler: T) {
        if self.0.len() < len {
            self.0 = grown(std::mem::take(&mut self.0), 2 * len, filler);
        }
    }
}

/// It takes the slots by value, so that their owner's fields can stay in registers.
#[cold]
#[inline(never)]
fn grown<T: Copy>(mut slots: Vec<T>, len: usize, filler: T) -> Vec<T> {
    slots.resize(len, filler);
    slots
}
