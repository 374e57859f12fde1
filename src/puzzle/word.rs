//! The outline of a word.

use std::sync::{Arc, LazyLock};

use resvg::tiny_skia::{Pixmap, Transform};
use resvg::usvg::{self, fontdb};

use super::StencilError;
use crate::generate::Mask;
use crate::maze::{Area, Pos};
use crate::picture::font;

const MOST_CHARACTERS: usize = 40;
/// Heavy and widely set, so that strokes hold several rooms and letters do not run together.
const STYLE: &str = r#"font-family="Inter" font-weight="600" font-size="240" letter-spacing="14"
    stroke="black" stroke-width="11" stroke-linejoin="round""#;

static BUILT_IN: LazyLock<Arc<fontdb::Database>> = LazyLock::new(|| {
    let mut fonts = fontdb::Database::new();
    fonts.load_font_source(fontdb::Source::Binary(Arc::new(font::SEMI_BOLD)));
    Arc::new(fonts)
});

/// Slow to load, so only a word that needs them does that.
static WITH_INSTALLED: LazyLock<Arc<fontdb::Database>> = LazyLock::new(|| {
    let mut fonts = fontdb::Database::clone(&BUILT_IN);
    fonts.load_system_fonts();
    Arc::new(fonts)
});

/// `word` on one line, in the built-in typeface or, where that lacks a character, an installed one.
pub fn word_mask(word: &str) -> Result<Mask, StencilError> {
    let is_gap =
        |it: char| it.is_whitespace() || it.is_control() || "\u{fffe}\u{ffff}".contains(it);
    let word = word.split(is_gap).filter(|part| !part.is_empty()).collect::<Vec<_>>().join(" ");
    match word.chars().count() {
        0 => Err(StencilError::NoWord),
        1..=MOST_CHARACTERS => {
            let tree = set(&word, &BUILT_IN).or_else(|_| set(&word, &WITH_INSTALLED))?;
            ink(&tree).ok_or(StencilError::NoWord)
        }
        _ => Err(StencilError::LongWord(MOST_CHARACTERS)),
    }
}

fn set(word: &str, fonts: &Arc<fontdb::Database>) -> Result<usvg::Tree, StencilError> {
    let escaped: String = word.chars().map(|it| format!("&#{};", u32::from(it))).collect();
    let svg = format!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" width="1" height="1"><text {STYLE}>{escaped}</text></svg>"#
    );
    let options = usvg::Options { fontdb: fonts.clone(), ..Default::default() };
    let all_missing = || StencilError::MissingGlyphs(word.to_owned());
    let tree = usvg::Tree::from_str(&svg, &options).map_err(|_| all_missing())?;
    // Glyph 0 stands for any that is missing. It is blank, and the parser drops a blank line.
    let Some(usvg::Node::Text(text)) = tree.root().children().first() else {
        return Err(all_missing());
    };
    let glyphs = text.layouted().iter().flat_map(|span| &span.positioned_glyphs);
    let missing: String = glyphs.filter(|it| it.id.0 == 0).map(|it| it.text.as_str()).collect();
    if missing.is_empty() { Ok(tree) } else { Err(StencilError::MissingGlyphs(missing)) }
}

fn ink(tree: &usvg::Tree) -> Option<Mask> {
    let bounds = tree.root().abs_stroke_bounding_box().round_out()?;
    let mut pixmap = Pixmap::new(bounds.width(), bounds.height())?;
    let to_corner = Transform::from_translate(-bounds.x() as f32, -bounds.y() as f32);
    resvg::render(tree, to_corner, &mut pixmap.as_mut());
    let (height, width) = (bounds.height() as usize, bounds.width() as usize);
    let is_inked = |Pos { row, col }| pixmap.pixels()[row * width + col].alpha() >= 128;
    Mask::new(Area::new(0..height, 0..width), is_inked)
}
