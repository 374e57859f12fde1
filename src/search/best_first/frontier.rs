//! The cells that wait in a best-first search. On a grid a move changes a priority by little, so
//! entries drop into a ring of buckets instead of a heap.

use std::ops::Add;

use super::offer::Offer;
use super::{Policy, Ties};
use crate::maze::Size;
use crate::search::Cost;

/// More than one move can raise a priority by: √2 times 9 of cost, and √2 of estimate.
const GREATEST_RISE: usize = 15;

/// A waiting cell, and the move that led to it.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Entry {
    index: u32,
    pub arrival: u8,
}

impl Entry {
    #[inline(always)]
    pub fn new(index: usize, arrival: u8) -> Self {
        Self { index: index as u32, arrival }
    }

    #[inline(always)]
    pub fn index(self) -> usize {
        self.index as usize
    }
}

/// A change of priority, in the units of [`Cost`]. In a greedy search it may be a fall.
#[derive(Clone, Copy)]
pub(super) struct Rise(pub i64);

impl Rise {
    #[inline(always)]
    pub const fn between(from: Cost, to: Cost) -> Self {
        Self(to.0.wrapping_sub(from.0).cast_signed())
    }
}

impl Add for Rise {
    type Output = Self;

    #[inline(always)]
    fn add(self, other: Self) -> Self {
        Self(self.0 + other.0)
    }
}

/// Priorities are given as a [`Rise`] over that of the entry that left last.
pub(super) trait Frontier: Sized {
    const POLICY: Policy;
    type Offer: Offer;

    /// An empty frontier that is to hold priorities from `lowest`, and less than `spread` apart.
    fn new(lowest: Cost, spread: usize) -> Self;

    fn priority_after(&self, rise: Rise) -> Cost;

    fn push(&mut self, entry: Entry, rise: Rise);

    /// Takes the next entry, of which there must be one. It may skip those of cells that no longer
    /// wait.
    fn pop(&mut self, is_waiting: impl Fn(usize) -> bool) -> Entry;

    fn starting_with(entries: &[(Entry, Cost)], size: Size) -> Self {
        let priorities = entries.iter().map(|&(_, priority)| priority);
        let lowest = priorities.clone().min().unwrap_or_default();
        let spread = if Self::POLICY.counts_cost {
            (priorities.max().unwrap_or_default() - lowest).floor() + GREATEST_RISE
        } else {
            size.rows() + size.cols()
        };
        let mut frontier = Self::new(lowest, spread);
        for &(entry, priority) in entries {
            frontier.push(entry, Rise::between(lowest, priority));
        }
        frontier
    }
}

/// Buckets by number, of which only a run of a known length is in use at once.
pub(super) struct Ring<T>(Vec<Vec<T>>);

impl<T: Clone> Ring<T> {
    pub fn spanning(buckets: usize) -> Self {
        Self(vec![Vec::new(); (buckets + 1).next_power_of_two()])
    }

    #[inline(always)]
    pub fn bucket(&mut self, number: i64) -> &mut Vec<T> {
        let mask = self.0.len() - 1;
        &mut self.0[number as usize & mask]
    }

    /// The number of the first bucket from `number` on that is not empty. There must be one.
    #[inline(always)]
    pub fn first_filled(&mut self, mut number: i64) -> i64 {
        while self.bucket(number).is_empty() {
            number += 1;
        }
        number
    }
}

/// Takes entries from a bucket in the order that the ties ask for.
#[derive(Default)]
pub(super) struct Cursor {
    taken: usize,
}

impl Cursor {
    /// The next item of `bucket`. After the last, the bucket is empty and the cursor as new.
    #[inline(always)]
    pub fn take<T: Copy>(&mut self, bucket: &mut Vec<T>, ties: Ties) -> Option<T> {
        if ties == Ties::NewestFirst {
            return bucket.pop();
        }
        let next = bucket.get(self.taken).copied();
        self.taken += 1;
        if next.is_none() {
            bucket.clear();
            self.taken = 0;
        }
        next
    }
}
