//! The outline of a word.

use resvg::tiny_skia::{Pixmap, Transform};
use resvg::usvg;

use super::StencilError;
use crate::export::fonts;
use crate::generate::Mask;
use crate::maze::{Area, Pos};
use crate::picture::font;

const MOST_CHARACTERS: usize = 40;
/// Heavy and widely set, so that strokes hold several rooms and letters do not run together.
const STYLE: &str = r#"font-family="Inter" font-weight="600" font-size="240" letter-spacing="14"
    stroke="black" stroke-width="11" stroke-linejoin="round""#;

/// `word` on one line, in the built-in typeface or, where that lacks a character, an installed one.
pub fn word_mask(word: &str) -> Result<Mask, StencilError> {
    let word = font::one_line(word);
    match word.chars().count() {
        0 => Err(StencilError::NoWord),
        1..=MOST_CHARACTERS => {
            let tree = set(&word)?;
            ink(&tree).ok_or(StencilError::NoWord)
        }
        _ => Err(StencilError::LongWord(MOST_CHARACTERS)),
    }
}

fn set(word: &str) -> Result<usvg::Tree, StencilError> {
    let escaped: String = word.chars().map(|it| format!("&#{};", u32::from(it))).collect();
    let svg = format!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" width="1" height="1"><text {STYLE}>{escaped}</text></svg>"#
    );
    let options = usvg::Options { fontdb: fonts::for_text(word), ..Default::default() };
    let tree = usvg::Tree::from_str(&svg, &options).ok();
    let missing = fonts::lacking(word, tree.as_ref());
    tree.filter(|_| missing.is_empty()).ok_or(StencilError::MissingGlyphs(missing))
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
