//! Reading and writing mazes, and saving them safely.

mod format;
mod native;
mod pixel_png;
mod read;
mod save;

pub use format::Format;
pub use native::{RonError, write_ron};
pub use read::{
    Base, Candidate, Doubt, Hints, Place, ReadError, Reading, Role, Survey, Symbol, Topic, load,
    load_stream, read, read_path, read_picture,
};
pub use save::{Existing, save_atomically, would_replace};
