//! Reading and writing mazes, and saving them safely.

mod native;
mod read;
mod save;

pub use native::{RonError, write_ron};
pub use read::{ReadError, Reading, read, read_path};
pub use save::{Existing, save_atomically};
