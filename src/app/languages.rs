//! Which language the window is in.

use std::cell::RefCell;
use std::collections::HashMap;

use super::look::regular;
use super::workspace::Workspace;
use crate::words::Language;

/// Whether there is a font for each language that has been asked about.
#[derive(Default)]
pub struct Legibility(RefCell<HashMap<Language, bool>>);

impl Workspace {
    /// Whether every letter of `language` can be drawn. Only a frame knows the fonts.
    pub fn can_show(&self, language: Language) -> bool {
        *self.legibility.0.borrow_mut().entry(language).or_insert_with(|| {
            let letters = language.special_letters();
            match self.host.can_draw {
                Some(can_draw) => can_draw(&letters),
                None => self.ctx.fonts_mut(|fonts| fonts.has_glyphs(&regular(13.0), &letters)),
            }
        })
    }

    /// The language that the user has named, for this launch or for good.
    pub fn chosen_language(&self) -> Option<Language> {
        self.host.named_language.or(self.settings.language)
    }

    /// Switches to `language`, or with none to the system's, and remembers that.
    pub fn choose_language(&mut self, language: Option<Language>) {
        (self.host.named_language, self.settings.language) = (None, language);
        self.remark = None;
        self.settle_language();
        self.ctx.request_repaint();
    }

    /// Takes up the language that is wanted, or English if that one would show as boxes.
    pub fn settle_language(&mut self) {
        let wanted = self.chosen_language().unwrap_or(self.host.system_language);
        self.language = if self.can_show(wanted) { wanted } else { Language::ENGLISH };
        self.language.make_current();
        if self.language != wanted {
            let language = wanted.english_name();
            self.complain(say!(language_no_font, language), say!(language_no_font.advice));
        }
    }
}
