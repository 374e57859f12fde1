use std::cmp::Reverse;
use std::collections::VecDeque;

use super::{Cost, Diagonal};

/// More buckets than one move can raise a priority by, so that spent ones can be used again.
const RING: usize = 32;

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
pub(super) struct PriorityQueue {
    ties: Ties,
    bucket_bits: u32,
    /// The entries of all buckets before `first_later`, the next to leave last.
    now: Vec<Entry>,
    first_later: u64,
    later: VecDeque<Vec<Entry>>,
    len: usize,
}

impl PriorityQueue {
    pub fn new(ties: Ties, diagonal: Diagonal) -> Self {
        // Buckets are no wider than the least rise of a priority: 1, or 2 − √2 with diagonals.
        let bucket_bits = Cost::FRACTION_BITS - u32::from(diagonal != Diagonal::Never);
        Self { ties, bucket_bits, now: Vec::new(), first_later: 0, later: VecDeque::new(), len: 0 }
    }

    #[inline(always)]
    pub fn push(&mut self, priority: Cost, index: usize) {
        let entry = Entry { priority, index: index as u32 };
        self.len += 1;
        if let Some(ahead) = (priority.0 >> self.bucket_bits).checked_sub(self.first_later) {
            let ahead = ahead as usize;
            if ahead >= self.later.len() {
                self.later.resize_with(ahead + 1, Vec::new);
            }
            self.later[ahead].push(entry);
            return;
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

    #[inline(always)]
    pub fn pop(&mut self) -> Option<usize> {
        self.len = self.len.checked_sub(1)?;
        while self.now.is_empty() {
            let spent = std::mem::replace(&mut self.now, self.later.pop_front()?);
            self.first_later += 1;
            if self.later.len() < RING {
                self.later.push_back(spent);
            }
            if self.ties == Ties::OldestFirst {
                self.now.reverse();
            }
            self.now.sort_by_key(|entry| Reverse(entry.priority));
        }
        self.now.pop().map(|entry| entry.index as usize)
    }
}
