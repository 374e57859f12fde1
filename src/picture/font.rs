//! The typeface of the window and of exported pictures: Inter, under the SIL Open Font License.

use std::borrow::Cow;
use std::sync::LazyLock;

use ttf_parser::{Face, GlyphId};

use super::Color;

/// The regular weight, as an OpenType file.
pub const REGULAR: &[u8] = include_bytes!("../../assets/fonts/Inter-Regular.otf");
/// The semi-bold weight, as an OpenType file.
pub const SEMI_BOLD: &[u8] = include_bytes!("../../assets/fonts/Inter-SemiBold.otf");

/// More characters than any line has room for.
pub const LONGEST_LINE: usize = 200;
/// How far a long line shrinks before it is cut short.
const SMALLEST_SHARE: f32 = 0.75;

/// How heavy text is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Weight {
    /// For most text.
    Regular,
    /// For headings.
    Bold,
}

/// One character of a font.
#[derive(Clone, Copy)]
pub struct Glyph {
    /// Its number in the font file.
    pub id: GlyphId,
    /// How far it moves the pen, as a share of the size.
    pub advance: f32,
}

impl Glyph {
    /// The glyph that `face` has for `symbol`.
    pub fn of(face: &Face, symbol: char) -> Option<Self> {
        let id = face.glyph_index(symbol)?;
        let advance = f32::from(face.glyph_hor_advance(id)?) / f32::from(face.units_per_em());
        Some(Self { id, advance })
    }
}

impl Weight {
    /// Its number in CSS and in font files.
    pub fn number(self) -> u16 {
        [400, 600][self as usize]
    }

    /// Its font file.
    pub fn file(self) -> &'static [u8] {
        [REGULAR, SEMI_BOLD][self as usize]
    }

    /// Its font file, parsed.
    pub fn face(self) -> Option<&'static Face<'static>> {
        static FACES: LazyLock<[Option<Face>; 2]> =
            LazyLock::new(|| [REGULAR, SEMI_BOLD].map(|file| Face::parse(file, 0).ok()));
        FACES[self as usize].as_ref()
    }

    /// The glyph of `symbol`, unless it takes another font.
    pub fn glyph(self, symbol: char) -> Option<Glyph> {
        static ASCII: LazyLock<[Vec<Option<Glyph>>; 2]> = LazyLock::new(|| {
            [Weight::Regular, Weight::Bold].map(|it| ('\0'..='~').map(|c| it.look_up(c)).collect())
        });
        ASCII[self as usize].get(symbol as usize).copied().unwrap_or_else(|| self.look_up(symbol))
    }

    fn look_up(self, symbol: char) -> Option<Glyph> {
        Glyph::of(self.face()?, symbol)
    }
}

/// How text is set.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Type {
    /// The height of its em.
    pub size: f32,
    /// Its ink.
    pub color: Color,
    /// How heavy it is.
    pub weight: Weight,
}

impl Type {
    /// The width of the widest digit, as a share of the size.
    pub const DIGIT_WIDTH: f32 = 0.65;
    /// From the middle of a digit or a capital down to the baseline, as a share of the size.
    pub const HALF_HEIGHT: f32 = 0.364;

    /// The regular weight.
    pub const fn regular(size: f32, color: Color) -> Self {
        Self { size, color, weight: Weight::Regular }
    }

    /// The bold weight.
    pub const fn bold(size: f32, color: Color) -> Self {
        Self { size, color, weight: Weight::Bold }
    }

    /// How wide `text` is. A character from another font counts as a square, as Chinese ones are.
    pub fn width(self, text: &str) -> f32 {
        let advance = |symbol| self.weight.glyph(symbol).map_or(1.0, |glyph| glyph.advance);
        text.chars().map(advance).sum::<f32>() * self.size
    }

    /// `text` no wider than `width`: set smaller, and if that is not enough, cut short.
    pub fn fit(mut self, text: &str, width: f32) -> (Cow<'_, str>, Self) {
        let share = width / self.width(text);
        if share < 1.0 {
            // Whole and half sizes, so that a window being resized fills no cache with glyphs.
            self.size = (self.size * share.max(SMALLEST_SHARE) * 2.0).floor() / 2.0;
        }
        if self.width(text) <= width {
            return (text.into(), self);
        }
        let mut room = width - self.width("…");
        let kept = text.chars().take_while(|symbol| {
            room -= self.width(symbol.encode_utf8(&mut [0; 4]));
            room >= 0.0
        });
        (kept.chain(['…']).collect(), self)
    }
}

/// A user's `text` on one line, without the characters that XML does not allow.
pub fn one_line(text: &str) -> String {
    let is_gap = |symbol: char| {
        symbol.is_whitespace() || symbol.is_control() || matches!(symbol, '\u{fffe}' | '\u{ffff}')
    };
    let words = text.split(is_gap).filter(|word| !word.is_empty());
    words.flat_map(|word| " ".chars().chain(word.chars())).skip(1).take(LONGEST_LINE).collect()
}
