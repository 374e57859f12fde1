use std::marker::PhantomData;

use super::bin_sort::BinSort;
use super::frontier::{Cursor, Entry, Frontier, Ring, Rise};
use super::latecomers::Latecomers;
use super::{BestFirst, Policy, Ties};
use crate::search::Cost;

/// The frontier with diagonals. A bucket holds a narrow range of priorities, and is sorted when it
/// becomes the lowest.
pub(super) struct SortedBuckets<B> {
    ring: Ring<Filed>,
    /// The number of the sorted bucket.
    lowest: i64,
    cursor: Cursor,
    current: i64,
    /// Entries that came too late for the sort: most of those of a greedy search, and some of A*
    /// toward several goals. They are newer than any in a bucket that they could tie with.
    late: Latecomers,
    sort: BinSort<Filed>,
    search: PhantomData<B>,
}

#[derive(Clone, Copy)]
struct Filed {
    /// How far its priority is above the least of its bucket.
    within: u32,
    entry: Entry,
}

impl<B: BestFirst> SortedBuckets<B> {
    /// A bucket is no wider than the least usual rise: 1, or 2 − √2 with an estimate.
    const BITS: u32 = Cost::FRACTION_BITS - B::POLICY.counts_estimate as u32;
    const WITHIN: u32 = (1 << Self::BITS) - 1;

    #[inline(always)]
    fn pop_late(&mut self) -> Option<Entry> {
        let rival = self.ring.bucket(self.lowest).last().copied();
        let entry;
        (entry, self.current) =
            self.late.pop_up_to(rival.map_or(i64::MAX, |rival| self.priority_of(rival)))?;
        Some(entry)
    }

    #[inline(always)]
    fn priority_of(&self, filed: Filed) -> i64 {
        (self.lowest << Self::BITS) + i64::from(filed.within)
    }

    #[inline(always)]
    fn open_next_bucket(&mut self, is_waiting: impl Fn(usize) -> bool) {
        self.lowest = self.ring.first_filled(self.lowest + 1);
        let bucket = self.ring.bucket(self.lowest);
        // The newest leave from the back, so there the order is downward.
        let flip = if B::POLICY.ties == Ties::NewestFirst { Self::WITHIN } else { 0 };
        let key = move |filed: &Filed| (filed.within ^ flip) << (u32::BITS - Self::BITS);
        if !bucket.is_sorted_by_key(key) {
            self.sort.sort(bucket, key, |filed| is_waiting(filed.entry.index()));
        }
    }
}

impl<B: BestFirst> Frontier for SortedBuckets<B> {
    const POLICY: Policy = B::POLICY;
    type Offer = u32;

    fn new(lowest: Cost, spread: usize) -> Self {
        let current = lowest.0.cast_signed();
        Self {
            ring: Ring::spanning(2 * spread + 1),
            lowest: current >> Self::BITS,
            cursor: Cursor::default(),
            current,
            late: Latecomers::default(),
            sort: BinSort::default(),
            search: PhantomData,
        }
    }

    #[inline(always)]
    fn priority_after(&self, rise: Rise) -> Cost {
        Cost((self.current + rise.0).cast_unsigned())
    }

    #[inline(always)]
    fn push(&mut self, entry: Entry, rise: Rise) {
        let priority = self.current + rise.0;
        let number = priority >> Self::BITS;
        let leaves_next = || B::POLICY.counts_cost && rise.0 == 0 && self.late.is_empty();
        if !B::POLICY.counts_estimate || number > self.lowest || leaves_next() {
            self.ring.bucket(number).push(Filed { within: priority as u32 & Self::WITHIN, entry });
        } else {
            self.late.push(entry, priority);
        }
    }

    #[inline(always)]
    fn pop(&mut self, is_waiting: impl Fn(usize) -> bool) -> Entry {
        if B::POLICY.counts_estimate
            && !self.late.is_empty()
            && let Some(entry) = self.pop_late()
        {
            return entry;
        }
        loop {
            if let Some(filed) = self.cursor.take(self.ring.bucket(self.lowest), B::POLICY.ties) {
                self.current = self.priority_of(filed);
                return filed.entry;
            }
            self.open_next_bucket(&is_waiting);
        }
    }
}
