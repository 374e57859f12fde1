//! Copies of the last mazes that were saved, as links in the browser's storage. A page cannot tell
//! that a download was cancelled, so they are its recent files.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use wasm_bindgen::prelude::{JsValue, wasm_bindgen};

use super::page;
use crate::file::link;

/// `web/downloads.js` describes these.
#[wasm_bindgen(js_namespace = downloads)]
extern "C" {
    #[wasm_bindgen(js_name = takeList)]
    fn take_list() -> Option<Vec<String>>;
    #[wasm_bindgen(js_name = read)]
    fn read_link(path: &str) -> Option<String>;
    #[wasm_bindgen(catch, js_name = write)]
    fn write_link(path: &str, text: &str) -> Result<String, JsValue>;
}

/// Makes sure of the maze that was saved to `path`, and returns the path that opens it again.
pub fn secure(
    path: PathBuf,
    write: impl FnOnce(&mut dyn Write) -> io::Result<()>,
) -> io::Result<PathBuf> {
    let mut saved = Vec::new();
    write(&mut saved)?;
    let kept = write_link(&path.to_string_lossy(), &link::pack("", &saved)?);
    kept.map(PathBuf::from).map_err(page::error)
}

/// The copy at `path`, if there is one.
pub fn read(path: &Path) -> Option<io::Result<Vec<u8>>> {
    Some(link::unpack(&read_link(&path.to_string_lossy())?)?.map_err(io::Error::other))
}

/// Their paths, the newest first, if those have changed.
pub fn take_paths() -> Option<Vec<PathBuf>> {
    Some(take_list()?.into_iter().map(PathBuf::from).collect())
}
