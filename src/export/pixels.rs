//! The canvas that turns shapes into pixels, for PNG, GIF and the clipboard.

use std::io::Write;
use std::ops::Range;

use emath::{Align, Pos2, Rect, pos2};
use image::RgbaImage;
use resvg::tiny_skia::{FillRule, Paint, PixmapMut, Transform};

use super::drawing::Drawing;
use super::flatten::{self, Kept};
use super::outline::Outline;
use super::stamps::{Stamp, Stamps, round_stroke};
use super::{ExportError, fonts};
use crate::picture::{Canvas, Color, Palette, Projection, Raster, Shape, Tiles, Type};
use crate::progress::Progress;

/// Past this many pixels, packing a PNG tightly takes longer than it is worth.
const MOST_TIGHTLY_PACKED: usize = 1 << 23;
/// A shape that spans more pixels than this is not kept as a stamp.
const LARGEST_STAMP: f32 = 250_000.0;

pub(super) struct PixelCanvas<'a> {
    bitmap: Bitmap,
    scale: f32,
    stamps: Stamps,
    /// The layers of each pane, if it draws an animation.
    kept: Option<[Kept; 2]>,
    progress: &'a Progress,
}

struct Bitmap {
    width: usize,
    bytes: Vec<u8>,
    /// The columns and the rows that may be drawn on.
    clip: [Range<usize>; 2],
}

impl Bitmap {
    fn pixels(&mut self) -> &mut [Color] {
        bytemuck::cast_slice_mut(&mut self.bytes)
    }

    fn height(&self) -> usize {
        self.bytes.len() / 4 / self.width
    }

    /// The columns and the rows whose middles lie in `rect`, and that may be drawn on.
    fn spans(&self, rect: Rect) -> [Range<usize>; 2] {
        [0, 1].map(|axis| {
            let Range { start, end } = self.clip[axis];
            let [first, last] =
                [rect.min, rect.max].map(|at| (at[axis].round() as usize).clamp(start, end));
            first..last.max(first)
        })
    }

    fn row(&mut self, y: usize, cols: Range<usize>) -> &mut [Color] {
        let width = self.width;
        &mut self.pixels()[y * width..][cols]
    }

    fn fill(&mut self, rect: Rect, color: Color) {
        let [cols, rows] = self.spans(rect);
        for y in rows {
            self.row(y, cols.clone()).iter_mut().for_each(|pixel| *pixel = color.over(*pixel));
        }
    }

    fn press(&mut self, stamp: &Stamp, at: [isize; 2], color: Color) {
        let [left, top] = [0, 1].map(|axis| at[axis] + stamp.corner[axis]);
        let (width, size) =
            (stamp.mask.width() as usize, [stamp.mask.width(), stamp.mask.height()]);
        let place =
            Rect::from_min_size(pos2(left as f32, top as f32), size.map(|it| it as f32).into());
        let [cols, rows] = self.spans(place);
        for y in rows.filter(|_| !cols.is_empty()) {
            let first = y.wrapping_add_signed(-top) * width + cols.start.wrapping_add_signed(-left);
            for (pixel, &cover) in
                self.row(y, cols.clone()).iter_mut().zip(&stamp.mask.data()[first..])
            {
                *pixel = Color::CLEAR
                    .mixed(color, u32::from(cover) + u32::from(cover >> 7))
                    .over(*pixel);
            }
        }
    }

    /// Stretches `raster` over the cells that `place`, at `scale`, has for it.
    fn stretch(&mut self, raster: &Raster, place: Projection, scale: f32) {
        let (tiling, within) = (raster.tiling, place.rect(raster.tiling.area));
        // Where a pixel holds many cells, the last counts in full.
        let within = within.with_max_x(within.right().ceil()).with_max_y(within.bottom().ceil());
        let ([cols, rows], tiles) = (self.spans(within * scale), [tiling.width(), tiling.height()]);
        let tile_at = |axis: usize, pixel: usize| {
            let at = (pixel as f32 + 0.5) / scale;
            let (cell, first) = (place.cell_at(pos2(at, at)), tiling.area.corner());
            let cells = [cell.col.saturating_sub(first.col), cell.row.saturating_sub(first.row)];
            (cells[axis] / tiling.block).min(tiles[axis] - 1)
        };
        let (across, width): (Vec<_>, _) =
            (cols.clone().map(|x| tile_at(0, x)).collect(), self.width);
        for y in rows.clone() {
            let source = &raster.pixels[tile_at(1, y) * tiles[0]..][..tiles[0]];
            if y > rows.start && tile_at(1, y - 1) == tile_at(1, y) {
                let above = (y - 1) * width + cols.start;
                self.pixels().copy_within(above..above + cols.len(), above + width);
            } else {
                self.row(y, cols.clone())
                    .iter_mut()
                    .zip(&across)
                    .for_each(|(it, &x)| *it = source[x]);
            }
        }
    }
}

impl<'a> PixelCanvas<'a> {
    pub fn new(drawing: &Drawing, progress: &'a Progress) -> Self {
        let [width, height] = drawing.extent();
        let bitmap =
            Bitmap { width, bytes: vec![0; 4 * width * height], clip: [0..width, 0..height] };
        Self { bitmap, scale: drawing.pixels, stamps: Stamps::default(), kept: None, progress }
    }

    /// A canvas for one frame after another, which works out only the tiles that have changed.
    pub fn for_animation(drawing: &Drawing, progress: &'a Progress) -> Self {
        Self { kept: Some(Default::default()), ..Self::new(drawing, progress) }
    }

    /// Draws `drawing` in place of whatever it held, and gives the pixels.
    pub fn paint(&mut self, drawing: &Drawing) -> &[Color] {
        self.bitmap.pixels().fill(drawing.paper);
        (drawing.paint)(self);
        self.bitmap.pixels()
    }

    /// The pixels of `drawing`, all opaque.
    pub fn image_of(drawing: &Drawing, progress: &'a Progress) -> Result<RgbaImage, ExportError> {
        fonts::check_language()?;
        let (mut canvas, [width, height]) = (Self::new(drawing, progress), drawing.extent());
        canvas.paint(drawing);
        progress.check()?;
        RgbaImage::from_raw(width as u32, height as u32, canvas.bitmap.bytes)
            .ok_or_else(|| ExportError::library("its pixels do not match its size"))
    }

    fn draw_outline(&mut self, shape: Shape) -> Option<()> {
        let outline = Outline::of(shape)?;
        let (bounds, scale) = (outline.path.bounds(), self.scale);
        let side = |length: f32| (length + outline.stroke.unwrap_or(0.0)) * scale;
        if side(bounds.width()) * side(bounds.height()) <= LARGEST_STAMP {
            let (stamp, at) = self.stamps.shape(&outline, scale)?;
            self.bitmap.press(stamp, at, outline.color);
            return Some(());
        }
        let (width, height) = (self.bitmap.width as u32, self.bitmap.height() as u32);
        let mut pixmap = PixmapMut::from_bytes(&mut self.bitmap.bytes, width, height)?;
        let (mut paint, [red, green, blue]) = (Paint::default(), outline.color.rgb());
        paint.set_color_rgba8(red, green, blue, outline.color.0[3]);
        let transform = Transform::from_scale(scale, scale);
        match outline.stroke {
            Some(width) => {
                pixmap.stroke_path(&outline.path, &paint, &round_stroke(width), transform, None)
            }
            None => pixmap.fill_path(&outline.path, &paint, FillRule::Winding, transform, None),
        }
        Some(())
    }

    fn draw_text(&mut self, text: &str, at: Pos2, align: Align, style: Type) {
        let style = Type { size: style.size * self.scale, ..style };
        let mut at = at * self.scale;
        at.x -= style.width(text) * align.to_factor();
        let Some(glyphs) = fonts::glyphs(text, style.weight) else {
            if let Some(stamp) = self.stamps.line(text, style) {
                self.bitmap.press(stamp, [at.x, at.y].map(|it| it.round() as isize), style.color);
            }
            return;
        };
        at.y += style.size * Type::HALF_HEIGHT;
        for (font, glyph) in glyphs {
            if let Some((stamp, pixel)) = self.stamps.glyph(font, glyph, style.size, at) {
                self.bitmap.press(stamp, pixel, style.color);
            }
            at.x += glyph.advance * style.size;
        }
    }
}

impl Canvas for PixelCanvas<'_> {
    fn draw(&mut self, shape: Shape) {
        match shape {
            Shape::Blocks { rects, radius: 0.0, fill } => {
                rects.iter().for_each(|&rect| self.bitmap.fill(rect * self.scale, fill));
            }
            // One by one, so that their stamps can be used again.
            Shape::Lines { lines, pen } => {
                lines
                    .chunks(1)
                    .for_each(|lines| _ = self.draw_outline(Shape::Lines { lines, pen }));
            }
            Shape::Blocks { .. } | Shape::Frame { .. } | Shape::Polygon { .. } => {
                _ = self.draw_outline(shape)
            }
            Shape::Text { text, at, align, style } => self.draw_text(text, at, align, style),
        }
    }

    fn tiles(
        &mut self,
        pane: usize,
        layers: &[Tiles],
        palette: &'static Palette,
        place: Projection,
    ) {
        let strips = match self.kept.as_mut().and_then(|kept| kept.get_mut(pane)) {
            Some(kept) => vec![kept.flatten(layers, palette, place.tiling)],
            None => flatten::in_strips(layers, palette, place.tiling, self.progress, |strip| strip),
        };
        for strip in strips {
            self.bitmap.stretch(&strip, place, self.scale);
        }
    }

    fn clip(&mut self, bounds: Rect) {
        self.bitmap.clip = [0..self.bitmap.width, 0..self.bitmap.height()];
        self.bitmap.clip = self.bitmap.spans(bounds * self.scale);
    }
}

/// The red, green and blue of opaque `pixels`.
pub(super) fn rgb(pixels: &[Color]) -> Vec<u8> {
    pixels
        .iter()
        .map(|&Color([red, green, blue, _])| [red, green, blue])
        .collect::<Vec<_>>()
        .into_flattened()
}

pub(super) fn write_png(
    pixels: &[Color],
    width: usize,
    out: impl Write,
) -> Result<(), ExportError> {
    let mut encoder = png::Encoder::new(out, width as u32, (pixels.len() / width) as u32);
    let level = if pixels.len() <= MOST_TIGHTLY_PACKED { 5 } else { 2 };
    encoder.set_color(png::ColorType::Rgb);
    encoder.set_deflate_compression(png::DeflateCompression::Level(level));
    encoder.set_filter(png::Filter::Up);
    let mut writer = encoder.write_header()?;
    writer.write_image_data(&rgb(pixels))?;
    Ok(writer.finish()?)
}

impl From<png::EncodingError> for ExportError {
    fn from(error: png::EncodingError) -> Self {
        match error {
            png::EncodingError::IoError(cause) => cause.into(),
            other => Self::library(other),
        }
    }
}
