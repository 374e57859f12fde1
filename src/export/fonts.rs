//! Text that the built-in typeface cannot set, which takes the fonts that are installed.
//!
//! Chinese needs no shaping, so it is set a glyph at a time from one font, between Latin letters in
//! the built-in typeface. Any other script is shaped a line at a time, which is far slower.

use std::collections::{BTreeSet, HashMap};
use std::sync::{Arc, LazyLock, Mutex, PoisonError};

use emath::{Align, Pos2};
use resvg::usvg::{self, fontdb};
use ttf_parser::{Face, Tag};

use super::svg::text_element;
use super::{ExportError, FontMaker, MissingGlyphs};
use crate::picture::font::{self, Glyph, Weight};
use crate::picture::{Color, Type};
use crate::words::Language;

/// A font that has this character is for Chinese.
const CHINESE: char = '迷';

/// One face of a font file, at one weight.
#[derive(Clone, Copy)]
pub(super) struct Font {
    pub file: &'static [u8],
    pub index: u32,
    pub face: &'static Face<'static>,
}

impl Font {
    /// Tells it from every other font.
    pub fn key(self) -> usize {
        std::ptr::from_ref(self.face).addr()
    }
}

/// The glyph of each character of `text`, unless it takes shaping or has one that the fonts lack.
pub(super) fn glyphs(text: &str, weight: Weight) -> Option<Vec<(Font, Glyph)>> {
    let built_in = Font { file: weight.file(), index: 0, face: weight.face()? };
    let glyph = |symbol| match weight.glyph(symbol) {
        Some(glyph) => Some((built_in, glyph)),
        None => {
            let font = match FontMaker::installed() {
                Some(maker) => maker.font(symbol, text, weight)?,
                None => chinese_font(weight)?,
            };
            // Only a square stands alone, and has the width that the painter has counted on.
            Some((font, Glyph::of(font.face, symbol).filter(|it| it.advance == 1.0)?))
        }
    };
    text.chars().map(glyph).collect()
}

/// Fails if no font has the letters of the current language.
pub(super) fn check_language() -> Result<(), ExportError> {
    static LEGIBLE: Mutex<Vec<Language>> = Mutex::new(Vec::new());
    let language = Language::current();
    let mut legible = LEGIBLE.lock().unwrap_or_else(PoisonError::into_inner);
    // A maker draws with the window's fonts, and the window is in no language that those lack.
    let needs_installed = language != Language::ENGLISH && FontMaker::installed().is_none();
    if needs_installed && !legible.contains(&language) {
        if !missing_from(&language.special_letters()).is_empty() {
            return Err(ExportError::NoFont(language));
        }
        legible.push(language);
    }
    Ok(())
}

/// The installed font for Chinese that best suits the current language.
fn chinese_font(weight: Weight) -> Option<Font> {
    type Choices = HashMap<(Language, Weight), Option<Font>>;
    static CHOSEN: LazyLock<Mutex<Choices>> = LazyLock::new(Mutex::default);
    let mut chosen = CHOSEN.lock().unwrap_or_else(PoisonError::into_inner);
    *chosen.entry((Language::current(), weight)).or_insert_with(|| choose_chinese_font(weight))
}

fn choose_chinese_font(weight: Weight) -> Option<Font> {
    let mut letters = Language::current().special_letters();
    letters.push(CHINESE);
    let (fonts, liked) = (for_text(&letters), say!(export_fonts).split(", "));
    let mut faces: Vec<_> = fonts.faces().collect();
    faces.sort_by_cached_key(|it| {
        let place = liked.clone().position(|name| it.families.iter().any(|its| its.0 == name));
        let is_odd = it.monospaced || it.style != fontdb::Style::Normal;
        let distance = it.weight.0.abs_diff(weight.number());
        (place.unwrap_or(usize::MAX), is_odd, distance, &it.post_script_name)
    });
    let will_do = |face: Face| {
        // Some fonts keep their outlines in a form that only their own system can read.
        let has_outline = face.glyph_index(CHINESE).and_then(|it| face.glyph_bounding_box(it));
        let has = |it| weight.glyph(it).is_some() || face.glyph_index(it).is_some();
        has_outline.is_some() && letters.chars().all(has)
    };
    let copy_if_good = |file: &[u8], index| {
        Face::parse(file, index).is_ok_and(will_do).then(|| (&*file.to_vec().leak(), index))
    };
    let (file, index) = faces.iter().find_map(|it| fonts.with_face_data(it.id, copy_if_good)?)?;
    let mut face = Face::parse(file, index).ok()?;
    // A variable font would otherwise be at its thinnest.
    face.set_variation(Tag::from_bytes(b"wght"), weight.number().into());
    Some(Font { file, index, face: Box::leak(face.into()) })
}

/// The fonts that can set `text`. The installed ones are slow to load, so only text that needs them
/// does that.
pub(crate) fn for_text(text: &str) -> Arc<fontdb::Database> {
    static BUILT_IN: LazyLock<Arc<fontdb::Database>> = LazyLock::new(|| {
        let mut fonts = fontdb::Database::new();
        for file in [font::REGULAR, font::SEMI_BOLD] {
            fonts.load_font_source(fontdb::Source::Binary(Arc::new(file)));
        }
        Arc::new(fonts)
    });
    static WITH_INSTALLED: LazyLock<Arc<fontdb::Database>> = LazyLock::new(|| {
        let mut fonts = fontdb::Database::clone(&BUILT_IN);
        fonts.load_system_fonts();
        Arc::new(fonts)
    });
    if is_built_in(text) {
        return BUILT_IN.clone();
    }
    let Some(FontMaker(make)) = FontMaker::installed() else { return WITH_INSTALLED.clone() };
    let letters = text.replace(|symbol| Weight::Regular.glyph(symbol).is_some(), "");
    let mut fonts = fontdb::Database::clone(&BUILT_IN);
    fonts.load_font_data(make(&letters, Weight::Regular.number()));
    Arc::new(fonts)
}

/// Whether the built-in typeface has every character of `text`.
fn is_built_in(text: &str) -> bool {
    text.chars().all(|symbol| Weight::Regular.glyph(symbol).is_some())
}

/// How far the picture that [`set`] makes reaches from the text's position, each way.
pub(super) const REACH: f32 = 1e4;

/// `text` in whatever fonts have it, at the middle of a picture.
pub(super) fn set(text: &str, align: Align, style: Type) -> Option<usvg::Tree> {
    let (element, side) = (text_element(text, Pos2::new(REACH, REACH), align, style), 2.0 * REACH);
    let svg = format!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" width="{side}" height="{side}" font-family="Inter">{element}</svg>"#
    );
    usvg::Tree::from_str(&svg, &usvg::Options { fontdb: for_text(text), ..Default::default() }).ok()
}

/// The characters of `text` that come out of `tree` as glyph 0, which stands for any that is missing.
pub(crate) fn lacking(text: &str, tree: Option<&usvg::Tree>) -> String {
    // In Inter that glyph is blank, and the parser drops a line that is all blank.
    let Some(usvg::Node::Text(set)) = tree.and_then(|tree| tree.root().children().first()) else {
        return text.replace(' ', "");
    };
    let glyphs = set.layouted().iter().flat_map(|span| &span.positioned_glyphs);
    glyphs.filter(|glyph| glyph.id.0 == 0).map(|glyph| glyph.text.as_str()).collect()
}

/// The characters of `titles` that no font has.
pub(super) fn missing<'a>(titles: impl Iterator<Item = &'a str>) -> Option<MissingGlyphs> {
    let lines = titles.map(|title| missing_from(&font::one_line(title)));
    let missing: BTreeSet<_> = lines.collect::<String>().chars().collect();
    (!missing.is_empty()).then(|| MissingGlyphs(missing.into_iter().collect()))
}

fn missing_from(line: &str) -> String {
    let style = Type::regular(16.0, Color::hex(0));
    match glyphs(line, style.weight) {
        Some(_) => String::new(),
        None => lacking(line, set(line, Align::Min, style).as_ref()),
    }
}
