//! Every entry that a frontier ever held, so that the frontier of any moment can be looked up.

use std::ops::{ControlFlow, Range};

use crate::search::recorder::Event;
use crate::search::table::Table;
use crate::search::{Cost, Description, FrontierKind};

/// How many items of one level of `left` an item of the next sums up.
const FAN_OUT: usize = 64;
const NEVER: u32 = u32::MAX;

/// A moment, by how many entries had joined and left.
#[derive(Clone, Copy)]
pub(super) struct Traffic {
    pub joined: usize,
    pub left: usize,
}

/// What a cell joined with, in searches where that is not how it ends up.
#[derive(Clone, Copy)]
pub(super) struct Details {
    pub number: Cost,
    pub parent: u32,
}

/// Entries are numbered in the order in which they joined.
pub(super) struct Entries {
    kind: FrontierKind,
    cells: Vec<u32>,
    details: Option<Vec<Details>>,
    /// For each entry, how many had left once it had. Each further level has the greatest of each
    /// run of the level before, so that runs which are long gone can be skipped.
    left: Vec<Vec<u32>>,
    leaves: u32,
    /// For each index, its last entry counted from 1, or 0.
    last: Table<u32>,
    /// The earlier entries of cells that joined more than once, as index and entry, in order.
    earlier: Vec<[u32; 2]>,
    /// While recording a stack, the entries in it.
    stacked: Vec<u32>,
}

impl Entries {
    pub fn new(description: &Description, indices: usize) -> Self {
        Self {
            kind: description.frontier,
            cells: Vec::new(),
            details: description.revises_numbers().then(Vec::new),
            left: vec![Vec::new()],
            leaves: 0,
            last: Table::zeroed(indices),
            earlier: Vec::new(),
            stacked: Vec::new(),
        }
    }

    #[inline(always)]
    pub fn join(&mut self, Event { node, from, number, .. }: Event) {
        let entry = self.cells.len() as u32;
        self.cells.push(node.index);
        self.left[0].push(NEVER);
        if let Some(details) = &mut self.details {
            details.push(Details { number, parent: from });
        }
        let before = std::mem::replace(&mut self.last[node.index as usize], entry + 1);
        self.earlier.extend(before.checked_sub(1).map(|before| [node.index, before]));
        if matches!(self.kind, FrontierKind::Stack | FrontierKind::Calls(_)) {
            self.stacked.push(entry);
        }
    }

    #[inline(always)]
    pub fn leave(&mut self, index: u32) {
        let entry = match self.kind {
            FrontierKind::Queue => Some(self.leaves),
            FrontierKind::Stack | FrontierKind::Calls(_) => self.stacked.pop(),
            FrontierKind::Priority(..) => self.last[index as usize].checked_sub(1),
            FrontierKind::Absent => None,
        };
        self.leaves += 1;
        entry.inspect(|&entry| self.left[0][entry as usize] = self.leaves);
    }

    /// Makes the entries ready to be looked up.
    pub fn finish(&mut self) {
        self.stacked = Vec::new();
        self.earlier.sort_unstable();
        while let Some(level) = self.left.last().filter(|level| level.len() > FAN_OUT) {
            let greatest = |run: &[u32]| run.iter().copied().max().unwrap_or(0);
            self.left.push(level.chunks(FAN_OUT).map(greatest).collect());
        }
    }

    pub fn cell(&self, entry: usize) -> u32 {
        self.cells[entry]
    }

    pub fn details(&self, entry: usize) -> Option<Details> {
        Some(self.details.as_ref()?[entry])
    }

    /// The newest entry that the cell at `index` has in the frontier.
    #[inline]
    pub fn held(&self, index: usize, at: Traffic) -> Option<usize> {
        let last = self.last[index].checked_sub(1)?;
        let end = self.earlier.partition_point(|&pair| pair < [index as u32, at.joined as u32]);
        let earlier = self.earlier[..end].iter().rev();
        let earlier = earlier.map_while(|&[cell, entry]| (cell as usize == index).then_some(entry));
        let joined = [last].into_iter().chain(earlier).map(|entry| entry as usize);
        // Only a stack holds a cell several times at once: once for each neighbour, and as a start.
        let most = if self.kind == FrontierKind::Stack { 9 } else { 1 };
        let mut newest = joined.filter(|&entry| entry < at.joined).take(most);
        newest.find(|&entry| self.left[0][entry] as usize > at.left)
    }

    /// The oldest `limit` entries in the frontier; in a stack, the newest.
    pub fn first_held(&self, at: Traffic, limit: usize) -> Vec<usize> {
        let (mut found, top) = (Vec::new(), self.left.len() - 1);
        _ = self.gather(top, 0..FAN_OUT, at, &mut |entry| {
            if found.len() == limit {
                return ControlFlow::Break(());
            }
            found.push(entry);
            ControlFlow::Continue(())
        });
        found
    }

    fn gather(
        &self,
        level: usize,
        run: Range<usize>,
        at: Traffic,
        take: &mut impl FnMut(usize) -> ControlFlow<()>,
    ) -> ControlFlow<()> {
        let mut items = run.start..run.end.min(at.joined.div_ceil(FAN_OUT.pow(level as u32)));
        let step = |item: usize| match level {
            _ if self.left[level][item] as usize <= at.left => ControlFlow::Continue(()),
            0 => take(item),
            _ => self.gather(level - 1, item * FAN_OUT..(item + 1) * FAN_OUT, at, take),
        };
        match self.kind {
            FrontierKind::Stack | FrontierKind::Calls(_) => items.rev().try_for_each(step),
            FrontierKind::Queue | FrontierKind::Priority(..) | FrontierKind::Absent => {
                items.try_for_each(step)
            }
        }
    }
}
