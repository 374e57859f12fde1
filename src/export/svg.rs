//! The canvas that writes shapes as SVG.

use std::fmt::{self, Write};

use base64::prelude::{BASE64_STANDARD, Engine};
use emath::{Align, Pos2, Rect};

use super::ExportError;
use super::drawing::Drawing;
use super::flatten::{self, MOST_SHAPED_TILES};
use super::pixels::write_png;
use crate::picture::font::Weight;
use crate::picture::{Canvas, Color, Palette, Pen, Projection, Raster, Shape, Tiles, Type};
use crate::progress::Progress;
use crate::words::Language;

/// The time to draw one path grows faster than its length, so many parts go in batches.
pub(super) const BATCH: usize = 2000;

struct SvgCanvas<'a> {
    text: String,
    failure: Option<ExportError>,
    progress: &'a Progress,
}

/// A whole document, with the typeface in it for viewers that do not have it.
pub(super) fn document(drawing: &Drawing, progress: &Progress) -> Result<String, ExportError> {
    let (width, height) = (Short(drawing.size.x), Short(drawing.size.y));
    let (printed, unit) = drawing.points.map_or((drawing.size, ""), |it| (drawing.size * it, "pt"));
    let (language, fonts) = (Language::current(), say!(export_fonts));
    let mut text = format!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" width="{}{unit}" height="{}{unit}" viewBox="0 0 {width} {height}" xml:lang="{language}" font-family="Inter, Arial, {fonts}, sans-serif" stroke-linecap="round" stroke-linejoin="round">
<rect width="{width}" height="{height}" fill="{}"/>
"#,
        Short(printed.x),
        Short(printed.y),
        drawing.paper
    );
    for weight in [Weight::Regular, Weight::Bold] {
        let (number, data) = (weight.number(), BASE64_STANDARD.encode(weight.file()));
        text += &format!(
            "<style>@font-face{{font-family:Inter;font-weight:{number};\
             src:url(data:font/otf;base64,{data})}}</style>\n"
        );
    }
    let mut canvas = SvgCanvas { text, failure: None, progress };
    (drawing.paint)(&mut canvas);
    progress.check()?;
    canvas.failure.map_or(Ok(canvas.text + "</svg>\n"), Err)
}

/// Writes a length with no more than two decimals.
struct Short(f32);

impl fmt::Display for Short {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        ((self.0 * 100.0).round() / 100.0).fmt(f)
    }
}

fn point(at: Pos2) -> String {
    format!("{} {}", Short(at.x), Short(at.y))
}

/// The attributes that give `property`, which is `fill` or `stroke`, this colour.
fn ink(property: &str, color: Color) -> String {
    match color.opacity() {
        1.0 => format!(r#"{property}="{color}""#),
        opacity => format!(r#"{property}="{color}" {property}-opacity="{}""#, Short(opacity)),
    }
}

fn stroke(Pen { width, color }: Pen) -> String {
    format!(r#"fill="none" {} stroke-width="{}""#, ink("stroke", color), Short(width))
}

fn rect_attributes(rect: Rect) -> String {
    let [x, y, width, height] = [rect.left(), rect.top(), rect.width(), rect.height()].map(Short);
    format!(r#"x="{x}" y="{y}" width="{width}" height="{height}""#)
}

pub(super) fn text_element(text: &str, at: Pos2, align: Align, style: Type) -> String {
    let anchor = match align {
        Align::Min => "",
        Align::Center => r#" text-anchor="middle""#,
        Align::Max => r#" text-anchor="end""#,
    };
    let weight = if style.weight == Weight::Bold { r#" font-weight="600""# } else { "" };
    let [x, y, size] = [at.x, at.y + style.size * Type::HALF_HEIGHT, style.size].map(Short);
    let (text, fill) = (
        text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;"),
        ink("fill", style.color),
    );
    format!(r#"<text x="{x}" y="{y}" font-size="{size}" {fill}{anchor}{weight}>{text}</text>"#)
}

impl SvgCanvas<'_> {
    fn paths<T>(&mut self, parts: &[T], data: impl Fn(&T) -> String, attributes: &str) {
        for batch in parts.chunks(BATCH) {
            let data: String = batch.iter().map(&data).collect();
            _ = writeln!(self.text, r#"<path d="{data}" {attributes}/>"#);
        }
    }

    fn rounded(&mut self, rect: Rect, radius: f32, attributes: &str) {
        _ = writeln!(
            self.text,
            r#"<rect {} rx="{}" {attributes}/>"#,
            rect_attributes(rect),
            Short(radius)
        );
    }
}

fn image_element(strip: &Raster, place: Projection) -> Result<String, ExportError> {
    let mut png = Vec::new();
    let image = flatten::Image::of(strip, place);
    write_png(&image.pixels, image.width, &mut png)?;
    let (bounds, data) =
        (rect_attributes(flatten::bounds(strip.tiling, place)), BASE64_STANDARD.encode(png));
    Ok(format!(
        r#"<image {bounds} image-rendering="optimizeSpeed" style="image-rendering:pixelated" xlink:href="data:image/png;base64,{data}"/>"#
    ))
}

impl Canvas for SvgCanvas<'_> {
    fn draw(&mut self, shape: Shape) {
        match shape {
            Shape::Blocks { rects, radius: 0.0, fill } => {
                let data = |rect: &Rect| {
                    let [left, width, height] =
                        [rect.left(), rect.width(), rect.height()].map(Short);
                    format!("M{}h{width}v{height}H{left}z", point(rect.min))
                };
                self.paths(rects, data, &ink("fill", fill));
            }
            Shape::Blocks { rects, radius, fill } => {
                rects.iter().for_each(|&rect| self.rounded(rect, radius, &ink("fill", fill)));
            }
            Shape::Frame { rect, radius, pen } => self.rounded(rect, radius, &stroke(pen)),
            Shape::Polygon { corners, fill } => {
                let points: Vec<_> = corners.iter().copied().map(point).collect();
                _ = writeln!(
                    self.text,
                    r#"<path d="M{}z" {}/>"#,
                    points.join(" "),
                    ink("fill", fill)
                );
            }
            Shape::Lines { lines, pen } => {
                self.paths(
                    lines,
                    |&[from, to]| format!("M{}L{}", point(from), point(to)),
                    &stroke(pen),
                );
            }
            Shape::Text { text, at, align, style } => {
                _ = writeln!(self.text, "{}", text_element(text, at, align, style));
            }
        }
    }

    fn tiles(&mut self, _: usize, layers: &[Tiles], palette: &'static Palette, place: Projection) {
        let (tiling, progress) = (place.tiling, self.progress);
        if tiling.width() * tiling.height() <= MOST_SHAPED_TILES {
            let strips = flatten::in_strips(layers, palette, tiling, progress, |strip| strip);
            return strips.iter().for_each(|strip| flatten::draw_runs(self, strip, place));
        }
        for image in
            flatten::in_strips(layers, palette, tiling, progress, |it| image_element(&it, place))
        {
            match image {
                Ok(element) => _ = writeln!(self.text, "{element}"),
                Err(failure) => self.failure = Some(failure),
            }
        }
    }
}
