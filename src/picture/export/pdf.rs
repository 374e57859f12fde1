use std::io::Write;

use krilla::geom::Size;
use krilla::metadata::Metadata;
use krilla::page::PageSettings;
use krilla_svg::{SurfaceExt, SvgSettings};

use super::ExportError;
use super::canvas::Point;
use super::fonts::{Fonts, one_line};
use super::svg::SvgCanvas;

/// A PDF, made page by page.
pub(super) struct Pdf<'a> {
    document: krilla::Document,
    fonts: &'a Fonts,
}

impl<'a> Pdf<'a> {
    pub fn new(title: &str, fonts: &'a Fonts) -> Self {
        let mut document = krilla::Document::new();
        document.set_metadata(Metadata::new().title(one_line(title)).creator("Mazewright".into()));
        Self { document, fonts }
    }

    /// Adds `canvas` as a page of this many `points`.
    pub fn add_page(&mut self, canvas: SvgCanvas, points: Point) -> Result<(), ExportError> {
        let tree = self.fonts.parse(&canvas.finish(None)?)?;
        let size = Size::from_wh(points.x, points.y)
            .ok_or_else(|| ExportError::library("a page has no size"))?;
        let mut page = self.document.start_page_with(PageSettings::new(size));
        let mut surface = page.surface();
        let drawn = surface.draw_svg(&tree, size, SvgSettings::default());
        surface.finish();
        page.finish();
        drawn.ok_or_else(|| ExportError::library("a page could not be drawn"))
    }

    pub fn write(self, out: &mut impl Write) -> Result<(), ExportError> {
        Ok(out.write_all(&self.document.finish().map_err(ExportError::library)?)?)
    }
}
