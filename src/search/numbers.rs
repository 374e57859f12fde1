//! The distance, depth or cost of each cell.

use std::cell::Cell;

use super::Cost;
use super::table::Table;

/// A number for each index. Whole numbers take half the room, so one of the tables is empty.
pub(super) struct Numbers {
    whole: Table<u32>,
    fractional: Table<Cost>,
}

impl Numbers {
    pub fn zeroed(len: usize, has_fractions: bool) -> Self {
        let (whole, fractional) = if has_fractions { (0, len) } else { (len, 0) };
        Self { whole: Table::zeroed(whole), fractional: Table::zeroed(fractional) }
    }

    #[inline(always)]
    pub fn get(&self, index: usize) -> Cost {
        self.whole.get(index).map_or_else(|| self.fractional[index], |&n| Cost::whole(n as usize))
    }

    pub fn shared(&mut self) -> SharedNumbers<'_> {
        SharedNumbers { whole: self.whole.shared(), fractional: self.fractional.shared() }
    }
}

/// [`Numbers`] while a search writes them.
#[derive(Clone, Copy)]
pub(super) struct SharedNumbers<'a> {
    pub whole: &'a [Cell<u32>],
    fractional: &'a [Cell<Cost>],
}

impl SharedNumbers<'_> {
    #[inline(always)]
    pub fn get(self, index: u32) -> Cost {
        match self.whole.get(index as usize) {
            Some(whole) => Cost::whole(whole.get() as usize),
            None => self.fractional[index as usize].get(),
        }
    }

    #[inline(always)]
    pub fn set(self, index: u32, number: Cost) {
        match self.whole.get(index as usize) {
            Some(whole) => whole.set(number.floor() as u32),
            None => self.fractional[index as usize].set(number),
        }
    }
}
