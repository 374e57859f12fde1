//! Where a recovery copy is kept: in the browser's storage, as the time and a link.

use std::io::{self, Write};
use std::path::Path;
use std::time::Duration;

use wasm_bindgen::prelude::{JsValue, wasm_bindgen};

use super::page;
use crate::app::files::Source;
use crate::file::link;

/// `web/copies.js` describes these.
#[wasm_bindgen(js_namespace = copies)]
extern "C" {
    #[wasm_bindgen(js_name = takeFound)]
    fn take_found() -> Vec<String>;
    #[wasm_bindgen(js_name = areOwn)]
    fn are_own() -> bool;
    fn read(key: &str) -> String;
    #[wasm_bindgen(catch)]
    fn write(key: &str, text: &str) -> Result<String, JsValue>;
    fn release(key: &str);
    fn remove(key: &str);
}

#[wasm_bindgen(js_namespace = Date)]
extern "C" {
    /// In milliseconds.
    fn now() -> f64;
}

/// The place of one copy. Dropping this leaves the copy for the next launch.
pub struct Slot {
    /// Empty until the first write.
    key: String,
}

/// What is stored, a line for each.
#[derive(Clone, Copy)]
enum Line {
    Time,
    Link,
    Note,
}

impl Slot {
    pub fn create(_: &Path) -> io::Result<Self> {
        Ok(Self { key: String::new() })
    }

    /// The copies that no tab of the browser holds.
    pub fn orphans(_: &Path) -> Vec<Self> {
        take_found().into_iter().map(|key| Self { key }).collect()
    }

    pub fn write(
        &mut self,
        note: &str,
        write_maze: impl FnOnce(&mut dyn Write) -> io::Result<()>,
    ) -> io::Result<()> {
        let mut saved = Vec::new();
        write_maze(&mut saved)?;
        let text = format!("{}\n{}\n{note}", now(), link::pack("", &saved)?);
        self.key = write(&self.key, &text).map_err(page::error)?;
        Ok(())
    }

    fn line(&self, line: Line) -> String {
        read(&self.key).splitn(3, '\n').nth(line as usize).unwrap_or_default().to_owned()
    }

    pub fn source(&self) -> Source {
        Source::Text(self.line(Line::Link).into())
    }

    pub fn note(&self) -> String {
        self.line(Line::Note)
    }

    /// How long ago it was written.
    pub fn age(&self) -> Option<Duration> {
        let written: f64 = self.line(Line::Time).parse().ok()?;
        Duration::try_from_secs_f64((now() - written) / 1000.0).ok()
    }

    /// Whether this very window wrote it, before a reload.
    pub fn is_from_reload(&self) -> bool {
        are_own()
    }

    pub fn remove(self) {
        remove(&self.key);
    }
}

impl Drop for Slot {
    fn drop(&mut self) {
        release(&self.key);
    }
}
