//! The grid, positions and directions. Every value here is valid by construction.

mod area;
mod cell;
mod direction;
mod grid;
mod pos;
mod size;
mod text;

pub use area::Area;
pub use cell::{Cell, End};
pub use direction::Direction;
pub use grid::Maze;
pub use pos::Pos;
pub use size::{Size, SizeError};
pub use text::GridError;
