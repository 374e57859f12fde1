//! Linux, macOS and Windows.

mod lane;
mod launch;
mod picking;
mod slot;
#[cfg(windows)]
mod windows;
#[cfg(target_os = "linux")]
mod zenity;

pub use lane::Lane;
pub use launch::launch;
pub use picking::Picking;
pub use rfd::FileDialog;
pub use slot::Slot;

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use eframe::egui::KeyboardShortcut;

use crate::file::{self, Existing, ReadError};

/// Whether there are folders, paths that outlast the window, and a way to quit.
pub const IS_DESKTOP: bool = true;

/// The bytes of the file at `path`.
pub fn load(path: &Path) -> Result<Vec<u8>, ReadError> {
    file::load(path)
}

/// What the folder at `path` holds, if it is a folder that can be read.
pub fn list(path: &Path) -> Option<Vec<PathBuf>> {
    Some(path.read_dir().ok()?.flatten().map(|entry| entry.path()).collect())
}

/// Writes the file at `path`, whole or not at all.
pub fn save<E: From<io::Error>>(
    path: &Path,
    write: impl FnOnce(&mut dyn Write) -> Result<(), E>,
) -> Result<(), E> {
    file::save_atomically(path, Existing::Replace, |out| write(out))
}

/// Makes sure of the maze that was saved to `path`, and returns the path that opens it again. A
/// file on a disk needs nothing more.
pub fn secure(
    path: PathBuf,
    _: impl FnOnce(&mut dyn Write) -> io::Result<()>,
) -> io::Result<PathBuf> {
    Ok(path)
}

/// Where the page is that links lead to, if that is known.
pub fn page_address() -> Option<String> {
    std::env::var("MAZEWRIGHT_PAGE").ok().filter(|address| !address.is_empty())
}

/// Whether something around the window keeps these keys for itself.
pub fn reserves(_: &KeyboardShortcut) -> bool {
    false
}
