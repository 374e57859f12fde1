//! Opening, saving and exporting from the window, and keeping unsaved work safe.

mod examples;
mod exporting;
mod guard;
mod opening;
mod origin;
mod recovery;
mod saving;

pub use examples::{EXAMPLES, Example};
pub use exporting::{export_booklet, export_maze, export_picture};
pub use guard::{guard, guard_closing};
pub use opening::{Source, accept, open, open_example};
pub use origin::{Origin, OwnFile, Stamp, file_name};
pub use recovery::{Orphan, Recovery};
pub use saving::{save, save_as};

use std::path::PathBuf;

/// What the window may use of the machine that it runs on.
#[derive(Clone, Default)]
pub struct Host {
    /// Where recovery copies are kept. With none, there are none.
    pub data_folder: Option<PathBuf>,
    /// The system's file dialog. With none, paths are typed.
    pub native_dialog: Option<rfd::FileDialog>,
}
