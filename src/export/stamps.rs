//! The same small shapes and letters come again and again. Each is rasterised once, as a mask, and
//! then copied, which is many times faster.

use std::collections::HashMap;

use emath::Pos2;
use resvg::tiny_skia::{
    self, FillRule, LineCap, LineJoin, Mask, Path, PathBuilder, Stroke, Transform,
};

use super::fonts::{self, Font};
use super::outline::Outline;
use crate::picture::font::{Glyph, Weight};
use crate::picture::{Color, Type};

/// A stamp is made for each of this many places within a pixel, each way.
const PLACES: f32 = 4.0;

/// How much of each pixel a shape covers.
pub(super) struct Stamp {
    /// Where its first pixel lies, from the pixel that it is placed at.
    pub corner: [isize; 2],
    pub mask: Mask,
}

#[derive(Default)]
pub(super) struct Stamps {
    /// By the stroke and the points of their paths, in parts of a pixel.
    shapes: HashMap<Vec<i32>, Option<Stamp>>,
    key: Vec<i32>,
    glyphs: HashMap<GlyphKey, Option<Stamp>>,
    /// Whole lines that take shaping, by their size too.
    lines: HashMap<(String, Weight, u32), Option<Stamp>>,
}

#[derive(PartialEq, Eq, Hash)]
struct GlyphKey {
    font: usize,
    glyph: u16,
    size_bits: u32,
    place: u8,
}

pub(super) fn round_stroke(width: f32) -> Stroke {
    Stroke { width, line_cap: LineCap::Round, line_join: LineJoin::Round, ..Stroke::default() }
}

impl Stamp {
    fn of(path: &Path, transform: Transform) -> Option<Self> {
        let bounds = path.clone().transform(transform)?.bounds().round_out()?;
        let mut mask = Mask::new(bounds.width(), bounds.height())?;
        let to_corner = transform.post_translate(-bounds.x() as f32, -bounds.y() as f32);
        mask.fill_path(path, FillRule::Winding, true, to_corner);
        Some(Self { corner: [bounds.x() as isize, bounds.y() as isize], mask })
    }
}

impl Stamps {
    /// The stamp of `outline` at `scale` pixels a unit, and the pixel to place it at.
    pub fn shape(&mut self, outline: &Outline, scale: f32) -> Option<(&Stamp, [isize; 2])> {
        let (path, first) = (&outline.path, outline.path.points().first()?);
        let [x, y] = [first.x, first.y].map(|at| (at * scale).floor());
        let parts = |length: f32| (length * PLACES).round() as i32;
        self.key.clear();
        self.key.push(outline.stroke.map_or(-1, |width| parts(width * scale * PLACES)));
        self.key.extend(
            path.points().iter().flat_map(|it| [parts(it.x * scale - x), parts(it.y * scale - y)]),
        );
        if !self.shapes.contains_key(&self.key) {
            let stroked = outline.stroke.and_then(|width| path.stroke(&round_stroke(width), scale));
            let transform = Transform::from_scale(scale, scale).post_translate(-x, -y);
            self.shapes
                .insert(self.key.clone(), Stamp::of(stroked.as_ref().unwrap_or(path), transform));
        }
        Some((self.shapes.get(&self.key)?.as_ref()?, [x as isize, y as isize]))
    }

    /// The stamp of a glyph whose baseline begins at `at`, and the pixel to place it at.
    pub fn glyph(
        &mut self,
        font: Font,
        glyph: Glyph,
        size: f32,
        at: Pos2,
    ) -> Option<(&Stamp, [isize; 2])> {
        let place = (at.x.rem_euclid(1.0) * PLACES) as u8;
        let key =
            GlyphKey { font: font.key(), glyph: glyph.id.0, size_bits: size.to_bits(), place };
        let stamp = self.glyphs.entry(key).or_insert_with(|| {
            let (face, mut pen) = (font.face, GlyphPen(PathBuilder::new()));
            face.outline_glyph(glyph.id, &mut pen)?;
            let scale = size / f32::from(face.units_per_em());
            let shift = f32::from(place) / PLACES;
            Stamp::of(
                &pen.0.finish()?,
                Transform::from_scale(scale, -scale).post_translate(shift, 0.0),
            )
        });
        Some((stamp.as_ref()?, [at.x.floor() as isize, at.y.round() as isize]))
    }

    /// The stamp of a line that takes shaping, which begins where it is placed.
    pub fn line(&mut self, text: &str, style: Type) -> Option<&Stamp> {
        let key = (text.to_owned(), style.weight, style.size.to_bits());
        let stamp = self.lines.entry(key).or_insert_with(|| {
            let tree = fonts::set(text, emath::Align::Min, Type { color: Color::hex(0), ..style })?;
            let bounds = tree.root().abs_stroke_bounding_box().round_out()?;
            let mut pixmap = tiny_skia::Pixmap::new(bounds.width(), bounds.height())?;
            let to_corner = Transform::from_translate(-bounds.x() as f32, -bounds.y() as f32);
            resvg::render(&tree, to_corner, &mut pixmap.as_mut());
            let corner = [bounds.x(), bounds.y()].map(|at| at as isize - fonts::REACH as isize);
            Some(Stamp {
                corner,
                mask: Mask::from_pixmap(pixmap.as_ref(), tiny_skia::MaskType::Alpha),
            })
        });
        stamp.as_ref()
    }
}

struct GlyphPen(PathBuilder);

impl ttf_parser::OutlineBuilder for GlyphPen {
    fn move_to(&mut self, x: f32, y: f32) {
        self.0.move_to(x, y);
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.0.line_to(x, y);
    }

    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        self.0.quad_to(x1, y1, x, y);
    }

    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        self.0.cubic_to(x1, y1, x2, y2, x, y);
    }

    fn close(&mut self) {
        self.0.close();
    }
}
