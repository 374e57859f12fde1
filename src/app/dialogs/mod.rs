//! The dialogs, one to a file.

mod booklet;
mod export;
mod export_maze;
mod frame;
mod gallery;
mod generate;
mod go_to;
mod guide;
mod import;
mod notes;
mod outline;
mod path_picker;
mod preview;
mod question;
mod recipe;
mod recover;
mod shortcuts;
mod size;
mod waiting;

pub use booklet::Booklet;
pub use export::Export;
pub use export_maze::ExportMaze;
pub use frame::{Dialog, show_dialogs};
pub use gallery::Gallery;
pub use generate::Generate;
pub use go_to::GoTo;
pub use guide::{SearchGuide, guide_tip};
pub use import::Import;
pub use notes::Notes;
pub use path_picker::PathPicker;
pub use question::Question;
pub use recover::Recover;
pub use shortcuts::Shortcuts;
pub use size::{NewMaze, Resize};
pub use waiting::Waiting;
