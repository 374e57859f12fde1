//! Outlines from files.

use std::io::Cursor;

use image::{DynamicImage, GrayAlphaImage, ImageDecoder, ImageError, ImageReader, LumaA};

use super::Outline;
use crate::file::{self, Hints, ReadError};
use crate::generate::Mask;
use crate::maze::{Area, Pos};
use crate::progress::Progress;

/// The rows of a maze in which most pictures and words can be made out.
pub const FIGURE_ROWS: usize = 61;
/// A larger picture is scaled down first.
const MOST_PIXELS_A_SIDE: u32 = 2048;
/// The least difference in lightness, of 255, between a figure and its ground.
const LEAST_CONTRAST: u8 = 20;

/// Why a file or a word gave no outline.
#[derive(Debug, thiserror::Error)]
pub enum StencilError {
    /// The file holds neither a picture nor a maze.
    #[error(transparent)]
    Read(#[from] ReadError),
    /// The picture is damaged, or too large.
    #[error("{}", say!(stencil_error.picture, cause = _0))]
    Picture(#[from] ImageError),
    /// The picture is blank.
    #[error("{}", say!(stencil_error.nothing_dark))]
    NothingDark,
    /// The word is blank.
    #[error("{}", say!(stencil_error.no_word))]
    NoWord,
    /// The word has more characters than this.
    #[error("{}", say!(stencil_error.long_word, most = _0))]
    LongWord(usize),
    /// No font has these characters.
    #[error("{}", say!(stencil_error.no_font, characters = _0.escape_debug()))]
    MissingGlyphs(String),
}

/// The dark part of the picture in `bytes`, or the floor of the maze in them.
pub fn read_outline(bytes: &[u8], progress: &Progress) -> Result<Outline, StencilError> {
    // Some signatures are plain letters, but only a picture has a zero byte so early.
    let is_binary = bytes.iter().take(64).any(|&byte| byte == 0);
    let Some(format) = image::guess_format(bytes).ok().filter(|_| is_binary) else {
        return Ok(Outline::Floor(file::read(bytes, &Hints::default(), progress)?.maze));
    };
    let mut decoder = ImageReader::with_format(Cursor::new(bytes), format).into_decoder()?;
    image::Limits::default().reserve(decoder.total_bytes())?;
    let orientation = decoder.orientation()?;
    let mut picture = DynamicImage::from_decoder(decoder)?;
    if picture.width().max(picture.height()) > MOST_PIXELS_A_SIDE {
        picture = picture.thumbnail(MOST_PIXELS_A_SIDE, MOST_PIXELS_A_SIDE);
    }
    picture.apply_orientation(orientation);
    let mask = dark_part(&picture.into_luma_alpha8()).ok_or(StencilError::NothingDark)?;
    Ok(Outline::Figure(mask.into()))
}

/// What is darker than the ground, when the picture lies on white paper.
fn dark_part(picture: &GrayAlphaImage) -> Option<Mask> {
    let darkness = |&LumaA([light, alpha]): &LumaA<u8>| {
        (u16::from(255 - light) * u16::from(alpha) / 255) as u8
    };
    let least = picture.pixels().map(darkness).min()?;
    let contrast = picture.pixels().map(darkness).max()? - least;
    if contrast < LEAST_CONTRAST {
        return None;
    }
    let area = Area::new(0..picture.height() as usize, 0..picture.width() as usize);
    // Nearer to the ground than half way, so that a colour inside a black outline counts.
    Mask::new(area, |Pos { row, col }| {
        darkness(picture.get_pixel(col as u32, row as u32)) > least + contrast / 3
    })
}
