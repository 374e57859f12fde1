use std::marker::PhantomData;

use super::frontier::{Cursor, Entry, Frontier, Ring, Rise};
use super::{BestFirst, Policy};
use crate::search::Cost;

/// The frontier without diagonals. Priorities are whole and each has a bucket to itself, so nothing
/// is sorted.
pub(super) struct WholeBuckets<B> {
    ring: Ring<Entry>,
    current: i64,
    cursor: Cursor,
    search: PhantomData<B>,
}

impl<B: BestFirst> WholeBuckets<B> {
    #[inline(always)]
    fn number(&self, rise: Rise) -> i64 {
        self.current + (rise.0 >> Cost::FRACTION_BITS)
    }
}

impl<B: BestFirst> Frontier for WholeBuckets<B> {
    const POLICY: Policy = B::POLICY;
    type Offer = u8;

    fn new(lowest: Cost, spread: usize) -> Self {
        Self {
            ring: Ring::spanning(spread),
            current: lowest.floor() as i64,
            cursor: Cursor::default(),
            search: PhantomData,
        }
    }

    #[inline(always)]
    fn priority_after(&self, rise: Rise) -> Cost {
        Cost::whole(self.number(rise) as usize)
    }

    #[inline(always)]
    fn push(&mut self, entry: Entry, rise: Rise) {
        self.ring.bucket(self.number(rise)).push(entry);
    }

    #[inline(always)]
    fn pop(&mut self, _: impl Fn(usize) -> bool) -> Entry {
        // An estimate alone falls by 1 at most.
        self.current -= i64::from(!B::POLICY.counts_cost);
        loop {
            if let Some(entry) = self.cursor.take(self.ring.bucket(self.current), B::POLICY.ties) {
                return entry;
            }
            self.current = self.ring.first_filled(self.current + 1);
        }
    }
}
