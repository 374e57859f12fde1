//! The fonts that a picture needs, and titles that fit their place.

use std::collections::BTreeSet;
use std::sync::{Arc, LazyLock};

use resvg::usvg::{self, fontdb};

use super::canvas::{Anchor, Extent, Point, Type, document};
use super::{ExportError, MissingGlyphs};
use crate::picture::{Color, font};

/// More characters than any heading has room for.
const LONGEST_TITLE: usize = 200;
/// How far a long title shrinks before it is cut short.
const SMALLEST_SHARE: f32 = 0.7;

static BUILT_IN: LazyLock<Arc<fontdb::Database>> = LazyLock::new(|| {
    let mut fonts = fontdb::Database::new();
    for file in [font::REGULAR, font::SEMI_BOLD] {
        fonts.load_font_source(fontdb::Source::Binary(Arc::new(file)));
    }
    Arc::new(fonts)
});

/// Slow to load, so only a title that needs them does that.
static WITH_INSTALLED: LazyLock<Arc<fontdb::Database>> = LazyLock::new(|| {
    let mut fonts = fontdb::Database::clone(&BUILT_IN);
    fonts.load_system_fonts();
    Arc::new(fonts)
});

#[derive(Clone)]
pub(super) struct Fonts {
    database: Arc<fontdb::Database>,
    missing: BTreeSet<char>,
}

impl Fonts {
    pub fn for_titles<'a>(titles: impl Iterator<Item = &'a str>) -> Self {
        let mut fonts = Self { database: BUILT_IN.clone(), missing: BTreeSet::new() };
        for title in titles.map(one_line).filter(|title| !title.is_ascii()) {
            if !fonts.lacking(&title).is_empty() {
                fonts.database = WITH_INSTALLED.clone();
                fonts.missing.extend(fonts.lacking(&title).chars());
            }
        }
        fonts
    }

    pub fn missing(&self) -> Option<MissingGlyphs> {
        (!self.missing.is_empty()).then(|| MissingGlyphs(self.missing.iter().collect()))
    }

    pub fn parse(&self, svg: &str) -> Result<usvg::Tree, ExportError> {
        let options = usvg::Options { fontdb: self.database.clone(), ..Default::default() };
        usvg::Tree::from_str(svg, &options).map_err(ExportError::library)
    }

    /// A user's `title` as a line of text from `at`, shrunk or cut short to fit `width`.
    pub fn title(&self, title: &str, mut style: Type, at: Point, width: f32) -> String {
        let measure = |line: &str, style| {
            self.set(line, style).map_or(0.0, |text| text.bounding_box().width())
        };
        let mut line = one_line(title);
        style.size *= (0.99 * width / measure(&line, style)).clamp(SMALLEST_SHARE, 1.0);
        loop {
            let (share, length) = (width / measure(&line, style), line.chars().count());
            if share >= 1.0 || length < 2 {
                return style.text(&line, at, Anchor::Start);
            }
            let kept = ((length as f32 * share) as usize).min(length - 2);
            line = line.chars().take(kept).chain(['…']).collect();
        }
    }

    fn set(&self, line: &str, style: Type) -> Option<Box<usvg::Text>> {
        let text = style.text(line, Point::default(), Anchor::Start);
        let tree = self.parse(&document(Extent { width: 1, height: 1 }, None, &text)).ok()?;
        match tree.root().children().first()? {
            usvg::Node::Text(text) => Some(text.clone()),
            _ => None,
        }
    }

    /// The characters of `line` that come out as glyph 0, which stands for any that is missing.
    fn lacking(&self, line: &str) -> String {
        // In Inter that glyph is blank, and the parser drops a line that is all blank.
        let Some(text) = self.set(line, Type::bold(16.0, Color::hex(0))) else {
            return line.replace(' ', "");
        };
        let glyphs = text.layouted().iter().flat_map(|span| &span.positioned_glyphs);
        glyphs.filter(|glyph| glyph.id.0 == 0).map(|glyph| glyph.text.as_str()).collect()
    }
}

/// `title` on one line, without the characters that XML does not allow.
pub(super) fn one_line(title: &str) -> String {
    let is_gap = |symbol: char| {
        symbol.is_whitespace() || symbol.is_control() || matches!(symbol, '\u{fffe}' | '\u{ffff}')
    };
    let words = title.split(is_gap).filter(|word| !word.is_empty());
    words.flat_map(|word| " ".chars().chain(word.chars())).skip(1).take(LONGEST_TITLE).collect()
}
