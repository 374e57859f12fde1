//! The canvas that writes shapes as the pages of a PDF.

use std::collections::HashMap;
use std::hash::{Hash, Hasher};
use std::io::Write;
use std::sync::Arc;

use emath::{Align, Pos2, Rect, vec2};
use krilla::geom::{PathBuilder, Point, Size, Transform};
use krilla::image::{BitsPerComponent, CustomImage, Image, ImageColorspace};
use krilla::metadata::Metadata;
use krilla::num::NormalizedF32;
use krilla::page::PageSettings;
use krilla::paint::{Fill, LineCap, LineJoin, Paint, Stroke};
use krilla::surface::Surface;
use krilla::text::{Font, GlyphId, KrillaGlyph, Tag};
use krilla_svg::{SurfaceExt, SvgSettings};
use resvg::tiny_skia::PathSegment;

use super::drawing::Drawing;
use super::flatten::{self, MOST_SHAPED_TILES};
use super::outline::Outline;
use super::svg::BATCH;
use super::{ExportError, fonts, pixels};
use crate::picture::font::one_line;
use crate::picture::{Canvas, Color, Palette, Projection, Raster, Shape, Tiles, Type};
use crate::progress::Progress;
use crate::words::Language;

/// The longer side, in points, of a drawing that has no size on paper: that of A3.
const LONGEST_SIDE: f32 = 1191.0;

/// A PDF, made page by page.
pub(super) struct Pdf {
    document: krilla::Document,
    /// By the keys of those that it has used.
    fonts: HashMap<usize, Option<Font>>,
    images: usize,
}

struct PdfCanvas<'a, 'b> {
    surface: Surface<'a>,
    fonts: &'b mut HashMap<usize, Option<Font>>,
    images: &'b mut usize,
    failure: Option<ExportError>,
    progress: &'b Progress,
}

impl Pdf {
    pub fn new(title: &str) -> Self {
        let mut document = krilla::Document::new();
        let about = Metadata::new().title(one_line(title)).creator("Mazewright".into());
        document.set_metadata(about.language(Language::current().to_string()));
        Self { document, fonts: HashMap::new(), images: 0 }
    }

    pub fn add_page(&mut self, drawing: &Drawing, progress: &Progress) -> Result<(), ExportError> {
        fonts::check_language()?;
        let scale = drawing.points.unwrap_or((LONGEST_SIDE / drawing.size.max_elem()).min(0.5));
        let size = Size::from_wh(drawing.size.x * scale, drawing.size.y * scale)
            .ok_or_else(|| ExportError::library("a page has no size"))?;
        let mut page = self.document.start_page_with(PageSettings::new(size));
        let (fonts, images) = (&mut self.fonts, &mut self.images);
        let mut canvas =
            PdfCanvas { surface: page.surface(), fonts, images, failure: None, progress };
        canvas.surface.push_transform(&Transform::from_scale(scale, scale));
        let whole = [Rect::from_min_size(Pos2::ZERO, drawing.size)];
        canvas.draw(Shape::Blocks { rects: &whole, radius: 0.0, fill: drawing.paper });
        (drawing.paint)(&mut canvas);
        canvas.surface.pop();
        progress.check()?;
        canvas.failure.take().map_or(Ok(()), Err)
    }

    pub fn write(self, out: &mut impl Write) -> Result<(), ExportError> {
        Ok(out.write_all(&self.document.finish().map_err(ExportError::library)?)?)
    }
}

fn ink(color: Color) -> (Paint, NormalizedF32) {
    let [red, green, blue] = color.rgb();
    let opacity = NormalizedF32::new(color.opacity()).unwrap_or(NormalizedF32::ONE);
    (krilla::color::rgb::Color::new(red, green, blue).into(), opacity)
}

/// More decimals would only make the file larger.
fn short(length: f32) -> f32 {
    (length * 100.0).round() / 100.0
}

impl PdfCanvas<'_, '_> {
    fn use_ink(&mut self, color: Color, stroke: Option<f32>) {
        let ((paint, opacity), line_cap, line_join) = (ink(color), LineCap::Round, LineJoin::Round);
        self.surface.set_fill(stroke.is_none().then(|| Fill {
            paint: paint.clone(),
            opacity,
            ..Fill::default()
        }));
        self.surface.set_stroke(stroke.map(|width| Stroke {
            paint,
            opacity,
            width,
            line_cap,
            line_join,
            ..Stroke::default()
        }));
    }

    fn draw_outline(&mut self, shape: Shape) -> Option<()> {
        let (outline, mut path) = (Outline::of(shape)?, PathBuilder::new());
        for segment in outline.path.segments() {
            match segment {
                PathSegment::MoveTo(to) => path.move_to(short(to.x), short(to.y)),
                PathSegment::LineTo(to) => path.line_to(short(to.x), short(to.y)),
                PathSegment::QuadTo(via, to) => path.quad_to(via.x, via.y, to.x, to.y),
                PathSegment::CubicTo(first, second, to) => {
                    let [[a, b], [c, d], [x, y]] =
                        [first, second, to].map(|it| [short(it.x), short(it.y)]);
                    path.cubic_to(a, b, c, d, x, y);
                }
                PathSegment::Close => path.close(),
            }
        }
        self.use_ink(outline.color, outline.stroke);
        self.surface.draw_path(&path.finish()?);
        Some(())
    }

    fn draw_text(&mut self, text: &str, at: Pos2, align: Align, style: Type) -> Option<()> {
        let Some(glyphs) = fonts::glyphs(text, style.weight) else {
            let (tree, size) = (
                fonts::set(text, align, style)?,
                Size::from_wh(2.0 * fonts::REACH, 2.0 * fonts::REACH)?,
            );
            self.surface.push_transform(&Transform::from_translate(
                at.x - fonts::REACH,
                at.y - fonts::REACH,
            ));
            self.surface.draw_svg(&tree, size, SvgSettings::default());
            self.surface.pop();
            return Some(());
        };
        let mut pen =
            at + vec2(-style.width(text) * align.to_factor(), style.size * Type::HALF_HEIGHT);
        let mut ranges = text.char_indices().map(|(start, it)| start..start + it.len_utf8());
        self.use_ink(style.color, None);
        for run in glyphs.chunk_by(|a, b| a.0.key() == b.0.key()) {
            let (font, weight) = (run[0].0, [(Tag::new(b"wght"), style.weight.number().into())]);
            let embedded = self.fonts.entry(font.key()).or_insert_with(|| {
                let axes = if font.face.is_variable() { &weight[..] } else { &[] };
                Font::new_variable(font.file.into(), font.index, axes)
            });
            let placed = run.iter().zip(&mut ranges).map(|((_, glyph), range)| {
                let id = GlyphId::new(glyph.id.0.into());
                KrillaGlyph::new(id, glyph.advance, 0.0, 0.0, 0.0, range, None)
            });
            let (placed, start): (Vec<_>, _) =
                (placed.collect(), Point::from_xy(short(pen.x), short(pen.y)));
            self.surface.draw_glyphs(start, &placed, embedded.clone()?, text, style.size, false);
            pen.x += style.size * run.iter().map(|(_, glyph)| glyph.advance).sum::<f32>();
        }
        Some(())
    }
}

impl Canvas for PdfCanvas<'_, '_> {
    fn draw(&mut self, shape: Shape) {
        match shape {
            Shape::Blocks { rects, radius, fill } => {
                rects
                    .chunks(BATCH)
                    .for_each(|rects| _ = self.draw_outline(Shape::Blocks { rects, radius, fill }));
            }
            Shape::Lines { lines, pen } => {
                lines
                    .chunks(BATCH)
                    .for_each(|lines| _ = self.draw_outline(Shape::Lines { lines, pen }));
            }
            Shape::Frame { .. } | Shape::Polygon { .. } => _ = self.draw_outline(shape),
            Shape::Text { text, at, align, style } => _ = self.draw_text(text, at, align, style),
        }
    }

    fn tiles(&mut self, _: usize, layers: &[Tiles], palette: &'static Palette, place: Projection) {
        let (tiling, progress) = (place.tiling, self.progress);
        if tiling.width() * tiling.height() <= MOST_SHAPED_TILES {
            let strips = flatten::in_strips(layers, palette, tiling, progress, |strip| strip);
            return strips.iter().for_each(|strip| flatten::draw_runs(self, strip, place));
        }
        *self.images += 1;
        let number = *self.images;
        // An image is compressed as it is made, which is most of the work.
        let compressed = |strip: Raster| {
            (
                flatten::bounds(strip.tiling, place),
                Image::from_custom(Strip::of(&strip, place, number), false),
            )
        };
        for (bounds, image) in flatten::in_strips(layers, palette, tiling, progress, compressed) {
            match (image, Size::from_wh(bounds.width(), bounds.height())) {
                (Ok(image), Some(size)) => {
                    self.surface
                        .push_transform(&Transform::from_translate(bounds.left(), bounds.top()));
                    self.surface.draw_image(image, size);
                    self.surface.pop();
                }
                (image, _) => {
                    self.failure = Some(ExportError::library(image.err().unwrap_or_default()))
                }
            }
        }
    }
}

#[derive(Clone)]
struct Strip {
    /// The number of its image in the document, and its first row in the maze.
    name: [usize; 2],
    size: (u32, u32),
    rgb: Arc<Vec<u8>>,
}

impl Strip {
    fn of(raster: &Raster, place: Projection, image: usize) -> Self {
        let even = flatten::Image::of(raster, place);
        let size = (even.width as u32, even.height() as u32);
        Self {
            name: [image, raster.tiling.area.corner().row],
            size,
            rgb: pixels::rgb(&even.pixels).into(),
        }
    }
}

/// The library tells images apart by their hashes, and a name is quicker to hash than the pixels.
impl Hash for Strip {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.name.hash(state);
    }
}

impl CustomImage for Strip {
    fn color_channel(&self) -> &[u8] {
        &self.rgb
    }

    fn alpha_channel(&self) -> Option<&[u8]> {
        None
    }

    fn bits_per_component(&self) -> BitsPerComponent {
        BitsPerComponent::Eight
    }

    fn size(&self) -> (u32, u32) {
        self.size
    }

    fn icc_profile(&self) -> Option<&[u8]> {
        None
    }

    fn color_space(&self) -> ImageColorspace {
        ImageColorspace::Rgb
    }
}
