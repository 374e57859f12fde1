//! Text that the built-in typeface cannot set, which takes the fonts that are installed.

use std::collections::BTreeSet;
use std::sync::{Arc, LazyLock};

use emath::{Align, Pos2};
use resvg::usvg::{self, fontdb};

use super::MissingGlyphs;
use super::svg::text_element;
use crate::picture::font::{self, Weight};
use crate::picture::{Color, Type};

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
    if is_built_in(text) { BUILT_IN.clone() } else { WITH_INSTALLED.clone() }
}

/// Whether the built-in typeface has every character of `text`.
pub(super) fn is_built_in(text: &str) -> bool {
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
    let mut missing = BTreeSet::new();
    for title in titles.map(font::one_line).filter(|title| !is_built_in(title)) {
        let tree = set(&title, Align::Min, Type::bold(16.0, Color::hex(0)));
        missing.extend(lacking(&title, tree.as_ref()).chars());
    }
    (!missing.is_empty()).then(|| MissingGlyphs(missing.into_iter().collect()))
}
