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
    pub open: Size,
    /// Whether the searches of the open maze have all their memory, which they would give up.
    pub is_searched: bool,
}

impl Room {
    pub fn check(self, size: Size) -> Result<(), OutOfMemory> {
        let growth = match size.cells().saturating_sub(self.open.cells()) {
            1.. if !self.is_searched => size.cells(),
            growth => growth,
        };
        memory::ensure((size.cells() * MAKING).saturating_add(growth * SEARCHING))
    }
}
