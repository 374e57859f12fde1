//! A page in a browser. The other side is in `web/`.

mod downloads;
mod lane;
mod launch;
mod page;
mod slot;

pub use downloads::secure;
pub use lane::Lane;
pub use launch::launch;
pub use slot::Slot;

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use eframe::egui::{Context, Key, KeyboardShortcut};

use super::Purpose;
use crate::app::files::file_name;
use crate::file::ReadError;

/// Whether there are folders, paths that outlast the window, and a way to quit.
pub const IS_DESKTOP: bool = false;

/// The bytes of a file that was picked, dropped, pasted or saved.
pub fn load(path: &Path) -> Result<Vec<u8>, ReadError> {
    let handed_over = || page::read(&path.to_string_lossy()).map_err(page::error);
    Ok(downloads::read(path).unwrap_or_else(handed_over)?)
}

/// What the folder at a path holds. Here no path is a folder.
pub fn list(_: &Path) -> Option<Vec<PathBuf>> {
    None
}

/// Downloads a file with the name in `path`, whole or not at all.
pub fn save<E: From<io::Error>>(
    path: &Path,
    write: impl FnOnce(&mut dyn Write) -> Result<(), E>,
) -> Result<(), E> {
    let mut bytes = Vec::new();
    write(&mut bytes)?;
    page::download(&file_name(path), &bytes);
    Ok(())
}

/// Where the page is that links lead to, if that is known.
pub fn page_address() -> Option<String> {
    Some(page::address())
}

/// Whether the browser keeps these keys for its windows and tabs, for reloading or for its zoom.
pub fn reserves(keys: &KeyboardShortcut) -> bool {
    use Key::{F5, F11, F12, L, Minus, N, Num0, PageDown, PageUp, Plus, Q, R, T, Tab, W};
    const WITH_CONTROL: [Key; 12] = [N, T, W, Q, R, L, Tab, PageUp, PageDown, Plus, Minus, Num0];
    let has_control = keys.modifiers.command || keys.modifiers.ctrl;
    [F5, F11, F12].contains(&keys.logical_key)
        || has_control && WITH_CONTROL.contains(&keys.logical_key)
}

/// The browser's file dialog.
#[derive(Clone)]
pub struct FileDialog;

/// The browser's file dialog, for as long as it is open. It has none for saving.
#[derive(Default)]
pub struct Picking {
    is_open: bool,
}

impl Picking {
    pub fn begin(
        _: &Context,
        _: FileDialog,
        _: &str,
        purpose: Purpose,
        _: &Path,
        _: String,
    ) -> Self {
        match purpose {
            Purpose::OpenOne => page::pick(false),
            Purpose::OpenSeveral => page::pick(true),
            Purpose::Save(_) => return Self::default(),
        }
        Self { is_open: true }
    }

    pub fn is_open(&self) -> bool {
        self.is_open
    }

    /// What was picked, once the user is done. Cancel picks nothing.
    pub fn poll(&mut self) -> Option<Vec<PathBuf>> {
        let paths = self.is_open.then(page::take_picked)??;
        self.is_open = false;
        Some(paths.into_iter().map(PathBuf::from).collect())
    }
}
