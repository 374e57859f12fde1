//! Reading and writing mazes, and saving them safely.

mod format;
mod native;
mod pixel_png;
mod read;
mod save;

pub use format::Format;
pub use native::{RonError, write_ron};
pub use read::{ReadError, Reading, read, read_path};
pub use save::{Existing, save_atomically};
