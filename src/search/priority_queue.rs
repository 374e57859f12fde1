use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::Cost;

/// More buckets than one move can raise a priority by.
const REACH: usize = 32;
/// The most entries that make way for a new one.
const MOST_SHIFTED: usize = 64;

/// Which of two entries of equal priority leaves first.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Ties {
    OldestFirst,
    NewestFirst,
}

/// The least entry leaves first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Entry {
    priority: Cost,
    tie_breaker: u32,
    index: u32,
}

/// A bucket queue. On a grid a move changes a priority by little, so entries drop unsorted into
/// narrow buckets and only the lowest bucket is kept in order.
pub(super) struct PriorityQueue<const MOVES: usize> {
    ties: Ties,
    /// The entries of all buckets before `first_later`, the next to leave last.
    now: Vec<Entry>,
    /// Entries that belong too deep in `now` to be put there, as many do in a greedy search.
    aside: BinaryHeap<Reverse<Entry>>,
    first_later: usize,
    /// A ring whose length is a power of two, so that spent buckets are used again.
    later: Vec<Vec<Entry>>,
    later_len: usize,
    /// A cell joins at most once from each neighbour, so this cannot overflow.
    pushes: u32,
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
        let mut queue = Self {
            ties,
            now: Vec::new(),
            aside: BinaryHeap::new(),
            first_later: first,
            later,
            later_len: 0,
            pushes: 0,
        };
        origins.iter().for_each(|&(index, priority)| queue.push(priority, index));
        queue
    }

    fn bucket(priority: Cost) -> usize {
        (priority.0 >> Self::BUCKET_BITS) as usize
    }

    #[inline(always)]
    pub fn push(&mut self, priority: Cost, index: usize) {
        self.pushes += 1;
        let tie_breaker = if self.ties == Ties::OldestFirst { self.pushes } else { !self.pushes };
        let entry = Entry { priority, tie_breaker, index: index as u32 };
        let bucket = Self::bucket(priority);
        if bucket >= self.first_later {
            self.later_len += 1;
            let slot = bucket & (self.later.len() - 1);
            return self.later[slot].push(entry);
        }
        let near = self.now.len().saturating_sub(MOST_SHIFTED);
        if self.now.last().is_none_or(|last| *last > entry) {
            self.now.push(entry);
        } else if near == 0 || self.now[near] > entry {
            self.now.insert(near + self.now[near..].partition_point(|other| *other > entry), entry);
        } else {
            self.aside.push(Reverse(entry));
        }
    }

    /// The next index that `is_live`, with its priority. The others before it are dropped.
    #[inline(always)]
    pub fn pop(&mut self, is_live: impl Fn(usize) -> bool) -> Option<(usize, Cost)> {
        loop {
            let next = match self.aside.peek() {
                Some(Reverse(first)) if self.now.last().is_none_or(|last| first < last) => {
                    self.aside.pop().map(|Reverse(entry)| entry)
                }
                _ => self.now.pop(),
            };
            match next.map(|entry| (entry.index as usize, entry.priority)) {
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
