//! Opening, saving and exporting from the window, and keeping unsaved work safe.

mod exporting;
mod guard;
mod linking;
mod opening;
mod origin;
mod recovery;
mod saving;

pub use exporting::{export_booklet, export_maze, export_picture};
pub use guard::{guard, guard_closing};
pub use linking::copy_link;
pub use opening::{Source, accept, open, open_example, open_paths};
pub use origin::{Origin, OwnFile, Stamp, file_name};
pub use recovery::{Orphan, Recovery};
pub use saving::{save, save_as};
