//! Whether the window has the memory for another maze.

use crate::maze::Size;
use crate::memory::{self, OutOfMemory};

/// Bytes a cell for the maze itself, and for the tables that make or save it.
const MAKING: usize = 4;
/// Bytes a cell for two finished searches.
const SEARCHING: usize = 14;

/// The memory that a maze would have if it took the place of the open one.
#[derive(Clone, Copy)]
pub struct Room {
    /// The cells whose searches hold memory now, and would give it up.
    pub searched_cells: usize,
}

impl Room {
    pub fn check(self, size: Size) -> Result<(), OutOfMemory> {
        let growth = size.cells().saturating_sub(self.searched_cells);
        memory::ensure((size.cells() * MAKING).saturating_add(growth * SEARCHING))
    }
}
