use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::frontier::Entry;

/// How many entries from the end of `near` a new one may go.
const MOST_SHIFTED: usize = 32;

/// Entries of any priority, of which the lowest and then the newest leaves first.
#[derive(Default)]
pub(super) struct Latecomers {
    /// In order, the next to leave last. Most new entries leave soon, and belong near the end.
    near: Vec<Latecomer>,
    deep: BinaryHeap<Latecomer>,
    /// A cell joins at most once from each neighbour, so this cannot overflow.
    pushes: u32,
    len: usize,
}

/// The greatest leaves first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Latecomer {
    priority: Reverse<i64>,
    serial: u32,
    entry: Entry,
}

impl Latecomers {
    #[inline(always)]
    pub fn is_empty(&self) -> bool {
        self.len == 0
    }

    #[inline]
    pub fn push(&mut self, entry: Entry, priority: i64) {
        self.pushes += 1;
        self.len += 1;
        let new = Latecomer { priority: Reverse(priority), serial: self.pushes, entry };
        let leaves_sooner = |other: &Latecomer| other.priority.0 < priority;
        let mut place = self.near.len();
        if place > MOST_SHIFTED && leaves_sooner(&self.near[place - MOST_SHIFTED]) {
            return self.deep.push(new);
        }
        self.near.push(new);
        while place > 0 && leaves_sooner(&self.near[place - 1]) {
            self.near[place] = self.near[place - 1];
            place -= 1;
        }
        self.near[place] = new;
    }

    /// The next entry and its priority, unless that is above `limit`.
    #[inline]
    pub fn pop_up_to(&mut self, limit: i64) -> Option<(Entry, i64)> {
        let is_deep = self.deep.peek() > self.near.last();
        let next = *if is_deep { self.deep.peek() } else { self.near.last() }?;
        if next.priority.0 > limit {
            return None;
        }
        _ = if is_deep { self.deep.pop() } else { self.near.pop() };
        self.len -= 1;
        Some((next.entry, next.priority.0))
    }
}
