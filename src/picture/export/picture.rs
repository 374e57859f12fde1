use std::io::Write;
use std::num::NonZeroU16;
use std::sync::{Arc, OnceLock};

use image::RgbaImage;

use super::animation::write_gif;
use super::canvas::Extent;
use super::fonts::{Fonts, one_line};
use super::layout::Layout;
use super::page::{Entry, FINE, Page};
use super::pdf::Pdf;
use super::pixels::write_png;
use super::plan::Plan;
use super::screen::{Panes, Screen};
use super::sheet::Sheet;
use super::{ExportError, Format, MissingGlyphs, Options, Pages, Style};
use crate::progress::Progress;
use crate::search::{Outcome, Problem, Search};

/// A maze with its searches run, ready to be drawn any number of times. Clones are cheap.
#[derive(Clone)]
pub struct Picture {
    problem: Problem,
    options: Options,
    fonts: Fonts,
    subject: Subject,
}

#[derive(Clone)]
enum Subject {
    Screen(Arc<Panes>),
    Print(Arc<Plan>),
}

impl Picture {
    /// Runs the searches that `options` show.
    pub fn new(
        problem: Problem,
        options: Options,
        progress: &Progress,
    ) -> Result<Self, ExportError> {
        let searches = searches(&options);
        let subject = match options.style {
            Style::Screen => Subject::Screen(Panes::new(&problem, searches, progress)?.into()),
            Style::Print => {
                options.paper.check_holds(problem.maze())?;
                let diagonal = searches.first().map(|search| search.diagonal).unwrap_or_default();
                Subject::Print(Plan::new(problem.clone(), diagonal, progress)?.into())
            }
        };
        let fonts = Fonts::for_titles([problem.maze().title.as_str()].into_iter());
        Ok(Self { problem, options, fonts, subject })
    }

    /// The same maze with other options. Unless the searches differ, they are not run again.
    pub fn with_options(&self, options: Options, progress: &Progress) -> Result<Self, ExportError> {
        match (&self.subject, options.style) {
            (Subject::Screen(panes), Style::Screen) if panes.searches == searches(&options) => {
                Ok(Self { options, ..self.clone() })
            }
            _ => Self::new(self.problem.clone(), options, progress),
        }
    }

    /// How its first search or its key came out. A picture of the maze alone has neither.
    pub fn outcome(&self) -> Option<Outcome> {
        match &self.subject {
            Subject::Screen(panes) => panes.replays.first().map(|replay| replay.run().outcome()),
            Subject::Print(plan) => Some(plan.outcome),
        }
    }

    /// The characters of the title that no font has, which the user should be told.
    pub fn missing_glyphs(&self) -> Option<MissingGlyphs> {
        self.fonts.missing()
    }

    /// Its width and height in pixels as `format`, or why it cannot be made. This takes no time.
    pub fn dimensions(&self, format: Format) -> Result<[usize; 2], ExportError> {
        let Extent { width, height } = self.sheet(format)?.extent();
        Ok([width, height])
    }

    /// How it looks as `format`, in at most `width` by `height` pixels. A GIF shows its last frame.
    ///
    /// The work follows the pixels asked for, not those of the full picture.
    pub fn preview(
        &self,
        format: Format,
        [width, height]: [usize; 2],
        progress: &Progress,
    ) -> Result<RgbaImage, ExportError> {
        let share = |extent: Extent| {
            (width as f32 / extent.width as f32).min(height as f32 / extent.height as f32)
        };
        let sheet = match self.sheet(format)? {
            // Twice the pixels keep small numbers, and average out unevenly sized cells.
            Sheet::Screen(screen, layout) => {
                let fits = |it: &Layout| share(it.extent()) >= 0.5 || it.pixels() <= 1 << 21;
                Sheet::Screen(screen, layout.shrunk_until(fits))
            }
            Sheet::Print(page, entries) => {
                let scale = page.scale * share(page.extent(entries.len())).clamp(0.1, 1.0);
                Sheet::Print(Page { scale, ..page }, entries)
            }
        };
        let (image, extent) = (sheet.paint(&self.fonts, progress)?, sheet.extent());
        let fitted = |side: usize| ((side as f32 * share(extent)) as u32).max(1);
        if share(extent) >= 1.0 {
            return Ok(image);
        }
        let filter = image::imageops::FilterType::Triangle;
        Ok(image::imageops::resize(&image, fitted(extent.width), fitted(extent.height), filter))
    }

    /// The pixels that a PNG of it holds, all opaque.
    pub fn pixels(&self, progress: &Progress) -> Result<RgbaImage, ExportError> {
        self.sheet(Format::Png)?.paint(&self.fonts, progress)
    }

    /// Writes it as a file of `format`.
    pub fn write(
        &self,
        format: Format,
        out: &mut impl Write,
        progress: &Progress,
    ) -> Result<(), ExportError> {
        let sheet = self.sheet(format)?;
        match (format, &sheet) {
            (Format::Png, _) => {
                let image = sheet.paint(&self.fonts, progress)?;
                write_png(&image, sheet.extent(), out)?;
            }
            (Format::Svg, _) => {
                let mut canvas = sheet.describe(progress)?;
                canvas.embed_fonts();
                let printed = matches!(sheet, Sheet::Print(..)).then(|| sheet.points());
                out.write_all(canvas.finish(printed)?.as_bytes())?;
            }
            (Format::Pdf, _) => {
                let mut pdf = Pdf::new(&self.problem.maze().title, &self.fonts);
                for page in sheet.into_pages() {
                    pdf.add_page(page.describe(progress)?, page.points())?;
                }
                pdf.write(out)?;
            }
            (Format::Gif, Sheet::Screen(screen, layout)) => {
                write_gif(screen, layout, out, progress)?
            }
            (Format::Gif, Sheet::Print(..)) => return Err(ExportError::NothingToAnimate),
        }
        Ok(progress.report(1, 1)?)
    }

    fn sheet(&self, format: Format) -> Result<Sheet<'_>, ExportError> {
        let Self { problem, options, fonts, subject } = self;
        let moves = matches!(subject, Subject::Screen(panes) if !panes.replays.is_empty());
        if format == Format::Gif && !moves {
            return Err(ExportError::NothingToAnimate);
        }
        Ok(match subject {
            Subject::Screen(panes) => {
                let screen = Screen { problem, panes, options, fonts, walls: OnceLock::new() };
                let layout = screen.contents().layout(options.cell.map(NonZeroU16::get), format)?;
                Sheet::Screen(screen, layout)
            }
            Subject::Print(plan) => {
                let page = Page { paper: options.paper, fonts, scale: FINE, column: 0 };
                Sheet::Print(page, entries(plan, options.pages))
            }
        })
    }
}

fn searches(options: &Options) -> Vec<Search> {
    options.searches.list().into_iter().map(|(search, _)| search).collect()
}

fn entries(plan: &Plan, pages: Pages) -> Vec<Entry<'_>> {
    let title = one_line(&plan.problem.maze().title);
    let key_heading = if title.is_empty() { "Key".to_owned() } else { format!("Key · {title}") };
    let heading = if title.is_empty() { "Maze".to_owned() } else { title };
    let puzzle = Entry { plan, heading, remark: plan.task(), is_key: false };
    let key = Entry { plan, heading: key_heading, remark: plan.answer.clone(), is_key: true };
    match pages {
        Pages::Both => vec![puzzle, key],
        Pages::Puzzle => vec![puzzle],
        Pages::Key => vec![key],
    }
}
