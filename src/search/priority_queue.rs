use std::cmp::Reverse;

use super::Cost;

/// More buckets than one move can raise a priority by.
const REACH: usize = 32;

/// Which of two entries of equal priority leaves first.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Ties {
    OldestFirst,
    NewestFirst,
}

#[derive(Clone, Copy)]
struct Entry {
    priority: Cost,
    index: u32,
}

/// A bucket queue. On a grid a move changes a priority by little, so entries drop unsorted into
/// narrow buckets and only the lowest bucket is kept in order.
pub(super) struct PriorityQueue<const MOVES: usize> {
    ties: Ties,
    /// The entries of all buckets before `first_later`, the next to leave last.
    now: Vec<Entry>,
    first_later: usize,
    /// A ring whose length is a power of two, so that spent buckets are used again.
    later: Vec<Vec<Entry>>,
    later_len: usize,
}

impl<const MOVES: usize> PriorityQueue<MOVES> {
    /// Buckets are no wider than the least rise of a priority: 1, or 2 − √2 with diagonals.
    const BUCKET_BITS: u32 = Cost::FRACTION_BITS - (MOVES > 4) as u32;

    /// A queue of the `origins`, each an index with its priority.
    #[inline(always)]
    pub fn new(ties: Ties, origins: &[(usize, Cost)]) -> Self {
        let buckets = origins.iter().map(|&(_, priority)| Self::bucket(priority));
        let (first, last) = (buckets.clone().min().unwrap_or(0), buckets.max().unwrap_or(0));
        let later = vec![Vec::new(); (last - first + REACH).next_power_of_two()];
        let mut queue = Self { ties, now: Vec::new(), first_later: first, later, later_len: 0 };
        origins.iter().for_each(|&(index, priority)| queue.push(priority, index));
        queue
    }

    fn bucket(priority: Cost) -> usize {
        (priority.0 >> Self::BUCKET_BITS) as usize
    }

    #[inline(always)]
    pub fn push(&mut self, priority: Cost, index: usize) {
        let (entry, bucket) = (Entry { priority, index: index as u32 }, Self::bucket(priority));
        if bucket >= self.first_later {
            self.later_len += 1;
            let slot = bucket & (self.later.len() - 1);
            return self.later[slot].push(entry);
        }
        let leaves_after = |other: &Entry| match self.ties {
            Ties::OldestFirst => other.priority > priority,
            Ties::NewestFirst => other.priority >= priority,
        };
        if self.now.last().is_none_or(leaves_after) {
            self.now.push(entry);
        } else {
            self.now.insert(self.now.partition_point(leaves_after), entry);
        }
    }

    /// The next index that `is_live`, with its priority. The others before it are dropped.
    #[inline(always)]
    pub fn pop(&mut self, is_live: impl Fn(usize) -> bool) -> Option<(usize, Cost)> {
        loop {
            match self.now.pop().map(|entry| (entry.index as usize, entry.priority)) {
                Some(entry) if is_live(entry.0) => return Some(entry),
                Some(_) => {}
                None if self.later_len == 0 => return None,
                None => self.open_next_bucket(&is_live),
            }
        }
    }

    #[inline(always)]
    fn open_next_bucket(&mut self, is_live: impl Fn(usize) -> bool) {
        let mask = self.later.len() - 1;
        while self.later[self.first_later & mask].is_empty() {
            self.first_later += 1;
        }
        std::mem::swap(&mut self.now, &mut self.later[self.first_later & mask]);
        self.first_later += 1;
        self.later_len -= self.now.len();
        if self.ties == Ties::OldestFirst {
            self.now.reverse();
        }
        // Without diagonals every priority is whole, so a bucket holds only one.
        if MOVES > 4 && self.now.len() > 1 {
            let (entries, mut kept) = (&mut self.now[..], 0);
            for at in 0..entries.len() {
                let entry = entries[at];
                entries[kept] = entry;
                kept += usize::from(is_live(entry.index as usize));
            }
            self.now.truncate(kept);
            self.now.sort_by_key(|entry| Reverse(entry.priority));
        }
    }
}
