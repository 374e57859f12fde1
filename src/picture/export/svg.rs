//! The canvas that keeps a picture as SVG text.

use std::collections::HashMap;
use std::fmt::Write;

use base64::prelude::{BASE64_STANDARD, Engine};

use super::ExportError;
use super::canvas::{Anchor, Canvas, Extent, Point, Type, document};
use super::pixels::write_png;
use crate::picture::{Color, Raster, font};

/// Up to this many pixels, a raster becomes rectangles, which stay sharp in every viewer.
pub(super) const MOST_SHAPED_CELLS: usize = 1 << 16;

pub(super) struct SvgCanvas {
    extent: Extent,
    body: String,
    stamp_ids: HashMap<String, usize>,
    failure: Option<ExportError>,
}

impl SvgCanvas {
    pub fn new(extent: Extent, paper: Color) -> Self {
        let Extent { width, height } = extent;
        let body = format!("<rect width=\"{width}\" height=\"{height}\" fill=\"{paper}\"/>\n");
        Self { extent, body, stamp_ids: HashMap::new(), failure: None }
    }

    /// Puts the typeface into the document, for viewers that do not have it.
    pub fn embed_fonts(&mut self) {
        for (weight, file) in [(400, font::REGULAR), (600, font::SEMI_BOLD)] {
            let data = BASE64_STANDARD.encode(file);
            self.shapes(&format!(
                "<style>@font-face{{font-family:Inter;font-weight:{weight};\
                 src:url(data:font/otf;base64,{data})}}</style>"
            ));
        }
    }

    /// The document. `printed` is its size in points, if that is fixed.
    pub fn finish(self, printed: Option<Point>) -> Result<String, ExportError> {
        self.failure.map_or_else(|| Ok(document(self.extent, printed, &self.body)), Err)
    }

    /// Each rectangle reaches under those that come after it, so that no seam can show.
    fn rectangles(&mut self, raster: &Raster) {
        let (width, height) = (raster.tiling.width(), raster.tiling.height());
        for (y, row) in raster.pixels.chunks(width).enumerate() {
            let tall = if y + 1 < height { 1.5 } else { 1.0 };
            let mut x = 0;
            for run in row.chunk_by(|a, b| a == b) {
                let wide = run.len() as f32 + if x + run.len() < width { 0.5 } else { 0.0 };
                let color = run[0];
                _ = write!(self.body, r#"<path d="M{x} {y}h{wide}v{tall}H{x}z" fill="{color}"/>"#);
                x += run.len();
            }
            self.body.push('\n');
        }
    }

    fn image(&mut self, raster: &Raster) {
        let extent = Extent { width: raster.tiling.width(), height: raster.tiling.height() };
        let mut png = Vec::new();
        if let Err(failure) = write_png(bytemuck::cast_slice(&raster.pixels), extent, &mut png) {
            self.failure = Some(failure);
        }
        let Extent { width, height } = extent;
        _ = write!(
            self.body,
            r#"<image width="{width}" height="{height}" image-rendering="optimizeSpeed" style="image-rendering:pixelated" xlink:href="data:image/png;base64,"#
        );
        BASE64_STANDARD.encode_string(png, &mut self.body);
        self.body.push_str(r#""/>"#);
    }
}

impl Canvas for SvgCanvas {
    fn raster(&mut self, raster: &Raster, corner: Point, scale: usize) {
        self.shapes(&format!(r#"<g transform="translate({corner}) scale({scale})">"#));
        if raster.pixels.len() <= MOST_SHAPED_CELLS {
            self.rectangles(raster);
        } else {
            self.image(raster);
        }
        self.shapes("</g>");
    }

    fn shapes(&mut self, svg: &str) {
        self.body.extend([svg, "\n"]);
    }

    fn stamp(&mut self, svg: &str, _: f32, middle: Point) {
        let id = self.stamp_ids.get(svg).copied().unwrap_or_else(|| {
            let id = self.stamp_ids.len();
            self.stamp_ids.insert(svg.to_owned(), id);
            self.shapes(&format!(r#"<defs><g id="s{id}">{svg}</g></defs>"#));
            id
        });
        let Point { x, y } = middle;
        self.shapes(&format!(r##"<use xlink:href="#s{id}" x="{x:.1}" y="{y:.1}"/>"##));
    }

    fn number(&mut self, digits: &str, style: Type, middle: Point) {
        self.shapes(&style.text(digits, middle, Anchor::Middle));
    }
}
