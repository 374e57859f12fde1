use image::RgbaImage;

use super::ExportError;
use super::board::Report;
use super::canvas::{Canvas, Extent, Point};
use super::fonts::Fonts;
use super::layout::Layout;
use super::page::{Entry, Page};
use super::pixels::PixelCanvas;
use super::plan::WHITE;
use super::screen::Screen;
use super::svg::SvgCanvas;
use crate::picture::Color;
use crate::progress::{Cancelled, Progress};

/// The longer side of a PDF in the screen style, in points: that of A3 paper.
const LONGEST_PDF_SIDE: f32 = 1191.0;

/// What goes on one canvas.
pub(super) enum Sheet<'a> {
    Screen(Screen<'a>, Layout),
    /// Pages side by side.
    Print(Page<'a>, Vec<Entry<'a>>),
}

impl Sheet<'_> {
    pub fn extent(&self) -> Extent {
        match self {
            Self::Screen(_, layout) => layout.extent(),
            Self::Print(page, entries) => page.extent(entries.len()),
        }
    }

    /// Its size on paper.
    pub fn points(&self) -> Point {
        match self {
            Self::Screen(..) => {
                let Extent { width, height } = self.extent();
                let scale = (LONGEST_PDF_SIDE / width.max(height) as f32).min(0.5);
                Point::new(width as f32 * scale, height as f32 * scale)
            }
            Self::Print(page, entries) => {
                let Point { x, y } = page.paper.points();
                Point::new(x * entries.len() as f32, y)
            }
        }
    }

    fn paper(&self) -> Color {
        match self {
            Self::Screen(screen, _) => screen.options.palette().paper,
            Self::Print(..) => WHITE,
        }
    }

    pub fn into_pages(self) -> Vec<Self> {
        match self {
            Self::Screen(..) => vec![self],
            Self::Print(page, entries) => {
                entries.into_iter().map(|entry| Self::Print(page, vec![entry])).collect()
            }
        }
    }

    pub fn paint(&self, fonts: &Fonts, progress: &Progress) -> Result<RgbaImage, ExportError> {
        let mut canvas = PixelCanvas::new(self.extent(), self.paper(), fonts);
        self.draw(&mut canvas, progress)?;
        canvas.finish()
    }

    pub fn describe(&self, progress: &Progress) -> Result<SvgCanvas, Cancelled> {
        let mut canvas = SvgCanvas::new(self.extent(), self.paper());
        self.draw(&mut canvas, progress)?;
        Ok(canvas)
    }

    fn draw(&self, canvas: &mut dyn Canvas, progress: &Progress) -> Result<(), Cancelled> {
        // The last fifth is for the encoders, which report nothing.
        let report: Report = &|done| progress.report((done * 800.0) as usize, 1000);
        match self {
            Self::Screen(screen, layout) => screen.draw(canvas, layout, screen.last_tick(), report),
            Self::Print(page, entries) => {
                entries.iter().enumerate().try_for_each(|(column, entry)| {
                    Page { column, ..*page }.draw_whole(canvas, entry);
                    report((column + 1) as f32 / entries.len() as f32)
                })
            }
        }
    }
}
