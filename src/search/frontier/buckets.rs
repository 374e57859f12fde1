//! A heap, made faster for grids. One move changes a priority by little, so most tickets drop into
//! a ring of buckets, and a bucket is sorted only when its turn comes.

use std::collections::BinaryHeap;

use crate::search::Cost;

const RING: u64 = u64::BITS as u64;
/// Four buckets to a unit of cost. The ring then spans more than any move of Dijkstra or A* adds.
const BUCKET_BITS: u32 = Cost::FRACTION_BITS - 2;

/// A place in a priority queue. The greatest is the next to leave.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Ticket(u128);

impl Ticket {
    /// The least `priority` leaves first, and among equals the least `turn`.
    #[inline(always)]
    pub fn new(priority: Cost, turn: u32, index: u32) -> Self {
        Self(u128::from(!priority.0) << 64 | u128::from(!turn) << 32 | u128::from(index))
    }

    #[inline(always)]
    pub fn index(self) -> u32 {
        self.0 as u32
    }

    #[inline(always)]
    fn bucket(self) -> u64 {
        !((self.0 >> 64) as u64) >> BUCKET_BITS
    }
}

pub struct Buckets {
    /// The number of the bucket whose turn it is. The ring holds those just after it.
    open: u64,
    /// That bucket in order, the next to leave last.
    sorted: Vec<Ticket>,
    ring: Box<[Vec<Ticket>; RING as usize]>,
    /// A bit for each bucket of the ring that is not empty.
    filled: u64,
    /// The tickets that fit nowhere else.
    others: BinaryHeap<Ticket>,
}

impl Default for Buckets {
    fn default() -> Self {
        let ring = Box::new(std::array::from_fn(|_| Vec::new()));
        Self { open: 0, sorted: Vec::new(), ring, filled: 0, others: BinaryHeap::new() }
    }
}

impl Buckets {
    #[inline(always)]
    pub fn push(&mut self, ticket: Ticket) {
        let bucket = ticket.bucket();
        if bucket.wrapping_sub(self.open + 1) < RING - 1 {
            self.ring[(bucket % RING) as usize].push(ticket);
            self.filled |= 1 << (bucket % RING);
        } else if bucket <= self.open && self.sorted.last().is_none_or(|&next| ticket > next) {
            self.sorted.push(ticket);
        } else {
            self.others.push(ticket);
        }
    }

    #[inline(always)]
    pub fn pop(&mut self) -> Option<Ticket> {
        if self.sorted.is_empty() {
            self.open_next_bucket();
        }
        if self.others.peek() > self.sorted.last() { self.others.pop() } else { self.sorted.pop() }
    }

    #[inline(always)]
    fn open_next_bucket(&mut self) {
        let ahead = self.filled.rotate_right((self.open % RING) as u32).trailing_zeros();
        let in_ring = if self.filled == 0 { u64::MAX } else { self.open + u64::from(ahead) };
        match self.others.peek().map(|ticket| ticket.bucket()) {
            Some(other) if other < in_ring => self.open = self.open.max(other),
            _ if self.filled == 0 => {}
            _ => {
                self.open = in_ring;
                self.filled &= !(1 << (in_ring % RING));
                std::mem::swap(&mut self.sorted, &mut self.ring[(in_ring % RING) as usize]);
                self.sorted.sort_unstable();
            }
        }
    }
}
