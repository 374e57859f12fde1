//! The canvas that turns a picture into pixels.

use std::collections::HashMap;
use std::io::Write;

use image::codecs::png::{CompressionType, FilterType, PngEncoder};
use image::{ExtendedColorType, ImageEncoder, RgbaImage};
use resvg::tiny_skia::{PixmapMut, Transform};

use super::ExportError;
use super::canvas::{Anchor, Canvas, Extent, Point, Type, document};
use super::fonts::Fonts;
use crate::picture::{Color, Raster};

/// Past this many pixels, packing a PNG tightly takes longer than it is worth.
const MOST_TIGHTLY_PACKED: usize = 1 << 23;

pub(super) struct PixelCanvas<'a> {
    bitmap: Bitmap,
    fonts: &'a Fonts,
    /// Stamps and digits are drawn once and then copied, which is many times faster.
    stamps: HashMap<String, Bitmap>,
    digits: Vec<(Type, HashMap<char, Bitmap>)>,
    failure: Option<ExportError>,
}

struct Bitmap {
    extent: Extent,
    bytes: Vec<u8>,
}

impl Bitmap {
    fn new(extent: Extent) -> Self {
        Self { extent, bytes: vec![0; 4 * extent.width * extent.height] }
    }

    fn pixels(&self) -> &[Color] {
        bytemuck::cast_slice(&self.bytes)
    }

    fn pixels_mut(&mut self) -> &mut [Color] {
        bytemuck::cast_slice_mut(&mut self.bytes)
    }

    fn draw(&mut self, svg: &str, origin: Point, fonts: &Fonts) -> Result<(), ExportError> {
        let tree = fonts.parse(&document(self.extent, None, svg))?;
        let Extent { width, height } = self.extent;
        let mut pixmap = PixmapMut::from_bytes(&mut self.bytes, width as u32, height as u32)
            .ok_or_else(|| ExportError::library("it has no pixels"))?;
        resvg::render(&tree, Transform::from_translate(origin.x, origin.y), &mut pixmap);
        Ok(())
    }

    /// A square with the origin of `svg` in its middle.
    fn of_stamp(svg: &str, radius: f32, fonts: &Fonts, failure: &mut Option<ExportError>) -> Self {
        let radius = radius.ceil();
        let side = 2 * radius as usize;
        let mut bitmap = Self::new(Extent { width: side, height: side });
        if let Err(cause) = bitmap.draw(svg, Point::new(radius, radius), fonts) {
            *failure = Some(cause);
        }
        bitmap
    }

    fn paste(&mut self, stamp: &Self, middle: Point) {
        let (side, Extent { width, height }) = (stamp.extent.width, self.extent);
        let [left, top] = [middle.x, middle.y].map(|at| at.round() as isize - side as isize / 2);
        let pixels = self.pixels_mut();
        for (y, row) in (top..).zip(stamp.pixels().chunks(side.max(1))) {
            for (x, color) in (left..).zip(row).filter(|(_, color)| **color != Color::CLEAR) {
                let (x, y) = (x.cast_unsigned(), y.cast_unsigned());
                if x < width && y < height {
                    pixels[y * width + x] = opaque(color.over(pixels[y * width + x]));
                }
            }
        }
    }
}

/// Blending can round an opacity down to 254.
pub(super) fn opaque(Color([red, green, blue, _]): Color) -> Color {
    Color([red, green, blue, 255])
}

impl<'a> PixelCanvas<'a> {
    pub fn new(extent: Extent, paper: Color, fonts: &'a Fonts) -> Self {
        let (bitmap, stamps) = (Bitmap::new(extent), HashMap::new());
        let mut canvas = Self { bitmap, fonts, stamps, digits: Vec::new(), failure: None };
        canvas.clear(paper);
        canvas
    }

    pub fn clear(&mut self, paper: Color) {
        self.bitmap.pixels_mut().fill(paper);
    }

    pub fn pixels(&mut self) -> Result<&[Color], ExportError> {
        self.failure.take().map_or(Ok(self.bitmap.pixels()), Err)
    }

    pub fn finish(mut self) -> Result<RgbaImage, ExportError> {
        self.pixels()?;
        let Bitmap { extent, bytes } = self.bitmap;
        RgbaImage::from_raw(extent.width as u32, extent.height as u32, bytes)
            .ok_or_else(|| ExportError::library("its pixels do not match its size"))
    }
}

impl Canvas for PixelCanvas<'_> {
    fn raster(&mut self, raster: &Raster, corner: Point, scale: usize) {
        let (stride, width) = (self.bitmap.extent.width, raster.tiling.width());
        let pixels = self.bitmap.pixels_mut();
        for (y, row) in raster.pixels.chunks(width).enumerate() {
            let start = (corner.y as usize + y * scale) * stride + corner.x as usize;
            let line = start..start + width * scale;
            for (block, &color) in pixels[line.clone()].chunks_exact_mut(scale).zip(row) {
                block.fill(color);
            }
            (1..scale).for_each(|copy| pixels.copy_within(line.clone(), start + copy * stride));
        }
    }

    fn shapes(&mut self, svg: &str) {
        if let Err(failure) = self.bitmap.draw(svg, Point::default(), self.fonts) {
            self.failure = Some(failure);
        }
    }

    fn stamp(&mut self, svg: &str, radius: f32, middle: Point) {
        if !self.stamps.contains_key(svg) {
            let stamp = Bitmap::of_stamp(svg, radius, self.fonts, &mut self.failure);
            self.stamps.insert(svg.to_owned(), stamp);
        }
        self.bitmap.paste(&self.stamps[svg], middle);
    }

    fn number(&mut self, digits: &str, style: Type, middle: Point) {
        let known = self.digits.iter().position(|(known, _)| *known == style);
        let at = known.unwrap_or_else(|| {
            self.digits.push((style, HashMap::new()));
            self.digits.len() - 1
        });
        let advance = |digit| {
            let share = match digit {
                '.' => 0.27,
                '1' => 0.48,
                _ => Type::DIGIT_WIDTH,
            };
            (share * style.size).round()
        };
        let mut x = middle.x - digits.chars().map(advance).sum::<f32>() / 2.0;
        for digit in digits.chars() {
            let stamp = self.digits[at].1.entry(digit).or_insert_with(|| {
                let svg = style.text(&digit.to_string(), Point::default(), Anchor::Middle);
                Bitmap::of_stamp(&svg, style.size / 2.0, self.fonts, &mut self.failure)
            });
            self.bitmap.paste(stamp, Point::new(x + advance(digit) / 2.0, middle.y));
            x += advance(digit);
        }
    }
}

pub(super) fn write_png(rgba: &[u8], extent: Extent, out: impl Write) -> Result<(), ExportError> {
    let is_small = extent.width * extent.height <= MOST_TIGHTLY_PACKED;
    let compression = CompressionType::Level(if is_small { 5 } else { 1 });
    PngEncoder::new_with_quality(out, compression, FilterType::Up)
        .write_image(rgba, extent.width as u32, extent.height as u32, ExtendedColorType::Rgba8)
        .map_err(|error| match error {
            image::ImageError::IoError(cause) => cause.into(),
            other => ExportError::library(other),
        })
}
