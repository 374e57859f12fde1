//! Reading and writing mazes, and saving them safely.

mod format;
pub mod link;
mod native;
mod pixel_png;
mod read;
mod ron_fault;
mod save;

pub use format::{Format, Losses};
pub use native::{RonError, write_ron};
pub use read::{
    Axes, Base, Bits, Candidate, Description, Doubt, Hints, Original, Overlay, Place, Quad,
    Question, ReadError, Reading, Role, Survey, Symbol, Topic, load, load_stream, original, read,
    read_path, read_picture,
};
pub use ron_fault::RonFault;
pub use save::{Existing, save_atomically, would_replace};
