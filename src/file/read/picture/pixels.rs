//! From the bytes of a picture to its pixels.

use std::io::Cursor;

use image::{ColorType, DynamicImage, ImageDecoder, ImageFormat, ImageReader, Limits, RgbaImage};
use resvg::{tiny_skia, usvg};

use super::color::Color;
use crate::file::ReadError;

const MOST_PIXELS: u64 = 1 << 28;

/// How the bytes of a picture are to be decoded.
#[derive(Clone, Copy)]
pub(in crate::file::read) enum Encoding {
    Raster(ImageFormat),
    Svg,
}

impl Encoding {
    /// The encoding of `bytes`, if they are a picture.
    pub fn of(bytes: &[u8]) -> Option<Self> {
        let head = &bytes[..bytes.len().min(2048)];
        let text = head.strip_prefix("\u{feff}".as_bytes()).unwrap_or(head).trim_ascii_start();
        if text.starts_with(b"<") && memchr::memmem::find(text, b"<svg").is_some() {
            return Some(Self::Svg);
        }
        // Some signatures are plain letters, which a text may begin with too.
        let is_picture = |format: &ImageFormat| match format {
            ImageFormat::Pnm => {
                head.len() > 2
                    && head[2].is_ascii_whitespace()
                    && matches!(
                        head[2..].trim_ascii_start(),
                        [b'#' | b'0'..=b'9', ..] | [b'W', b'I', b'D', ..]
                    )
            }
            _ => head.iter().take(64).any(|&byte| byte == 0),
        };
        image::guess_format(bytes).ok().filter(is_picture).map(Self::Raster)
    }

    /// The picture, the right way up and with one byte for each channel.
    pub fn decode(self, bytes: &[u8]) -> Result<DynamicImage, ReadError> {
        let Self::Raster(format) = self else { return Ok(render_svg(bytes)?.into()) };
        let mut reader = ImageReader::with_format(Cursor::new(bytes), format);
        let mut limits = Limits::default();
        // Sixteen bits for each of four channels.
        limits.max_alloc = Some(MOST_PIXELS * 8);
        reader.limits(limits);
        let mut decoder = reader.into_decoder().map_err(damaged)?;
        check_size(decoder.dimensions())?;
        let orientation = decoder.orientation().map_err(damaged)?;
        let mut image = DynamicImage::from_decoder(decoder).map_err(damaged)?;
        image.apply_orientation(orientation);
        let is_plain = matches!(image.color(), ColorType::L8 | ColorType::La8 | ColorType::Rgb8);
        Ok(if is_plain { image } else { image.into_rgba8().into() })
    }
}

fn damaged(error: impl std::error::Error + Send + Sync + 'static) -> ReadError {
    ReadError::BadPicture { detail: error.into() }
}

pub(super) fn check_size((width, height): (u32, u32)) -> Result<(), ReadError> {
    match u64::from(width) * u64::from(height) {
        0 => Err(ReadError::EmptyPicture),
        1..=MOST_PIXELS => Ok(()),
        _ => Err(ReadError::PictureTooLarge { width, height, most: MOST_PIXELS }),
    }
}

/// Draws an SVG on white, without its text and without any file that it links to.
fn render_svg(bytes: &[u8]) -> Result<RgbaImage, ReadError> {
    const SHORTEST: f32 = 1600.0;
    const LONGEST: f32 = 6000.0;
    let mut options = usvg::Options::default();
    options.image_href_resolver.resolve_string = Box::new(|_, _| None);
    let tree = usvg::Tree::from_data(bytes, &options).map_err(damaged)?;
    let side = tree.size().width().max(tree.size().height());
    // A whole scale keeps edges that lie on whole units sharp.
    let scale = (SHORTEST / side).ceil().min(LONGEST / side);
    let [width, height] =
        [tree.size().width(), tree.size().height()].map(|n| (n * scale).ceil() as u32);
    let mut pixmap = tiny_skia::Pixmap::new(width, height).ok_or(ReadError::EmptyPicture)?;
    pixmap.fill(tiny_skia::Color::WHITE);
    resvg::render(&tree, tiny_skia::Transform::from_scale(scale, scale), &mut pixmap.as_mut());
    RgbaImage::from_raw(width, height, pixmap.take()).ok_or(ReadError::EmptyPicture)
}

/// One of the two directions of a picture.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Way {
    Across,
    Down,
}

impl Way {
    pub const BOTH: [Self; 2] = [Self::Across, Self::Down];

    pub fn other(self) -> Self {
        match self {
            Self::Across => Self::Down,
            Self::Down => Self::Across,
        }
    }

    /// The x and y of a place that is so far `along` this way, and so far `aside` the other.
    pub fn xy<T>(self, along: T, aside: T) -> [T; 2] {
        match self {
            Self::Across => [along, aside],
            Self::Down => [aside, along],
        }
    }
}

/// Pixels of one to four bytes each: grey or red, green and blue, and perhaps alpha.
#[derive(Clone, Copy)]
pub(super) struct Pixels<'a> {
    bytes: &'a [u8],
    channels: usize,
    pub width: usize,
    pub height: usize,
}

impl<'a> Pixels<'a> {
    pub fn new(bytes: &'a [u8], (width, height): (u32, u32)) -> Self {
        let (width, height) = (width as usize, height as usize);
        Self { bytes, channels: (bytes.len() / (width * height)).min(4), width, height }
    }

    pub fn length(&self, way: Way) -> usize {
        [self.width, self.height][way as usize]
    }

    /// The colour at a place, flattened on white. Past the edge, the edge goes on.
    #[inline]
    pub fn get(&self, [x, y]: [isize; 2]) -> Color {
        let (x, y) =
            ((x.max(0) as usize).min(self.width - 1), (y.max(0) as usize).min(self.height - 1));
        match self.bytes[(y * self.width + x) * self.channels..][..self.channels] {
            [grey] => Color([grey; 3]),
            [grey, alpha] => Color([over_white(grey, alpha); 3]),
            [red, green, blue] | [red, green, blue, 255] => Color([red, green, blue]),
            [red, green, blue, alpha] => Color([red, green, blue].map(|v| over_white(v, alpha))),
            _ => Color([255; 3]),
        }
    }

    /// Adds what `convert` makes of each colour of row `y` to `out`.
    pub fn map_row<T>(&self, y: usize, out: &mut Vec<T>, convert: impl Fn(Color) -> T) {
        let row = &self.bytes[y * self.width * self.channels..][..self.width * self.channels];
        match self.channels {
            1 => out.extend(row.iter().map(|&grey| convert(Color([grey; 3])))),
            3 => out.extend(row.as_chunks().0.iter().map(|&color| convert(Color(color)))),
            _ => out.extend((0..self.width).map(|x| convert(self.get([x as isize, y as isize])))),
        }
    }
}

fn over_white(value: u8, alpha: u8) -> u8 {
    255 - (u16::from(255 - value) * u16::from(alpha) / 255) as u8
}

/// Up to `most` of the numbers below `length`, spread so as not to keep to the lines of any grid.
pub(super) fn spread(length: usize, most: usize) -> impl Iterator<Item = usize> + Clone {
    let count = length.min(most);
    (0..count).map(move |number| {
        let (start, end) = (number * length / count, (number + 1) * length / count);
        start + (number.wrapping_mul(2_654_435_761) >> 8) % (end - start)
    })
}
