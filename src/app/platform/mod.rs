//! All that differs between the desktop and a browser. Both halves export the same names.
//!
//! A browser has no threads, no clock of the standard library's and no file system. There a path
//! names a file that the user has handed over, or a download. `.clippy.toml` keeps the rest of the
//! window from going round this module.

#[cfg_attr(target_family = "wasm", path = "browser/mod.rs")]
#[cfg_attr(not(target_family = "wasm"), path = "desktop/mod.rs")]
#[allow(clippy::disallowed_methods, reason = "this is the way round them")]
mod chosen;

pub use chosen::{
    FileDialog, IS_DESKTOP, Lane, Picking, Slot, launch, list, load, page_address, reserves, save,
    secure,
};

use std::path::PathBuf;

use crate::words::Language;

/// What the window may use of the machine that it runs on.
#[derive(Clone, Default)]
pub struct Host {
    /// Where recovery copies are kept. With none, there are none.
    pub data_folder: Option<PathBuf>,
    /// The system's file dialog. With none, paths are typed.
    pub native_dialog: Option<FileDialog>,
    /// The language that the system is set to.
    pub system_language: Language,
    /// The language that was named for this launch, whatever the settings say.
    pub named_language: Option<Language>,
    /// Whether these letters can be drawn, where egui's own fonts are not the ones that draw them.
    pub can_draw: Option<fn(&str) -> bool>,
}

/// The first of the system's languages that we have, or else English.
fn system_language() -> Language {
    sys_locale::get_locales().find_map(|locale| Language::for_locale(&locale)).unwrap_or_default()
}

/// What kind of file is written.
#[derive(Clone, Copy)]
pub struct FileKind {
    #[allow(dead_code, reason = "a browser has no dialog to show it in")]
    pub label: &'static str,
    pub extension: &'static str,
    /// Whether another ending that the user types stands, as it may for plain text.
    pub takes_any_ending: bool,
}

impl FileKind {
    pub const fn new(label: &'static str, extension: &'static str) -> Self {
        Self { label, extension, takes_any_ending: false }
    }
}

/// What a path is asked for.
#[derive(Clone, Copy)]
pub enum Purpose {
    OpenOne,
    OpenSeveral,
    Save(FileKind),
}
