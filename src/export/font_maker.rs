//! Fonts that are made as they are needed, where the installed ones cannot be read: in a browser.

use std::collections::HashMap;
use std::sync::{LazyLock, Mutex, OnceLock, PoisonError};

use ttf_parser::Face;

use super::fonts::Font;
use crate::picture::font::Weight;
use crate::words::Language;

static INSTALLED: OnceLock<FontMaker> = OnceLock::new();

/// Makes an OpenType file of a weight from 100 to 900, with those of the letters that it can draw.
#[derive(Clone, Copy)]
pub struct FontMaker(pub fn(letters: &str, weight: u16) -> Vec<u8>);

impl FontMaker {
    /// Makes all exports use it in place of the system's fonts. Only the first call counts.
    pub fn install(self) {
        _ = INSTALLED.set(self);
    }

    pub(super) fn installed() -> Option<Self> {
        INSTALLED.get().copied()
    }

    /// The font for `symbol`. Each letter is made once, in one font with the other new ones of `line`.
    pub(super) fn font(self, symbol: char, line: &str, weight: Weight) -> Option<Font> {
        type Fonts = HashMap<(Language, Weight), HashMap<char, Font>>;
        static MADE: LazyLock<Mutex<Fonts>> = LazyLock::new(Mutex::default);
        let mut made = MADE.lock().unwrap_or_else(PoisonError::into_inner);
        let made = made.entry((Language::current(), weight)).or_default();
        if !made.contains_key(&symbol) {
            let is_new = |it: &char| weight.glyph(*it).is_none() && !made.contains_key(it);
            let letters: String = line.chars().filter(is_new).collect();
            let file = self.0(&letters, weight.number()).leak();
            let font = Font { file, index: 0, face: Box::leak(Face::parse(file, 0).ok()?.into()) };
            made.extend(letters.chars().map(|it| (it, font)));
        }
        made.get(&symbol).copied()
    }
}
