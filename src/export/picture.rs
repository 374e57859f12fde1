use std::borrow::Cow;
use std::io::Write;
use std::num::NonZeroU16;
use std::ops::RangeInclusive;
use std::sync::Arc;

use emath::Vec2;
use image::RgbaImage;

use super::document::Document;
use super::drawing::Drawing;
use super::exam::Exam;
use super::gif::write_gif;
use super::page::{Entry, Page};
use super::pdf::Pdf;
use super::pixels::{PixelCanvas, write_png};
use super::plan::Plan;
use super::screen::Screen;
use super::slides::Slides;
use super::{ExportError, Format, MissingGlyphs, Options, Searches, Style, fonts, svg};
use crate::maze::{Cell, End, Maze};
use crate::picture::font::one_line;
use crate::picture::{Lane, Numbers, Pane, Projection, Side, Stage, View};
use crate::progress::Progress;
use crate::search::{Outcome, Problem, Replay, Search, Solution, Time, Track, Verdict};
use crate::{lesson, memory, parallel};

/// A maze with its searches run, ready to be drawn any number of times. Clones are cheap.
#[derive(Clone)]
pub struct Picture {
    problem: Problem,
    options: Options,
    subject: Subject,
    /// The page of a document that is previewed.
    place: usize,
}

#[derive(Clone)]
enum Subject {
    Screen(Box<View>),
    Print(Arc<Plan>),
    Document(Arc<dyn Document>),
}

impl Picture {
    /// Runs the searches that `options` show.
    pub fn new(
        problem: Problem,
        options: Options,
        progress: &Progress,
    ) -> Result<Self, ExportError> {
        Self::reusing(problem, options, &[], progress)
    }

    /// The same maze with other options. A search that is recorded is not recorded again.
    pub fn with_options(&self, options: Options, progress: &Progress) -> Result<Self, ExportError> {
        let known: Vec<_> = self.tracks().cloned().collect();
        Self::reusing(self.problem.clone(), options, &known, progress)
    }

    fn reusing(
        problem: Problem,
        options: Options,
        known: &[Track],
        progress: &Progress,
    ) -> Result<Self, ExportError> {
        let subject = match options.style {
            Style::Screen => Subject::Screen(view(&problem, &options, known, progress)?.into()),
            Style::Print => {
                options.paper.check_holds(problem.maze())?;
                let diagonal = options.searches.first().map(|it| it.diagonal).unwrap_or_default();
                Subject::Print(Plan::new(problem.clone(), diagonal, progress)?.into())
            }
            Style::Slides => {
                Subject::Document(Arc::new(slides(&problem, &options, known, progress)?))
            }
            Style::Exam => {
                Exam::check_holds(problem.maze().size())?;
                options.paper.check_holds_exam()?;
                let mut view = view(&problem, &options, known, progress)?;
                record(&mut view, known, &progress.stage(0.5..1.0))?;
                Subject::Document(Arc::new(Exam::new(view, &options)?))
            }
        };
        Ok(Self { problem, options, subject, place: 0 })
    }

    fn tracks(&self) -> impl Iterator<Item = &Track> {
        let view = match &self.subject {
            Subject::Screen(view) => Some(&**view),
            Subject::Document(document) => Some(document.view()),
            Subject::Print(_) => None,
        };
        view.into_iter().flat_map(|view| view.lanes()).filter_map(|lane| lane.track.as_ref())
    }

    /// How each of its searches, or its key, came out.
    pub fn outcomes(&self) -> Vec<Outcome> {
        match &self.subject {
            Subject::Screen(_) | Subject::Document(_) => {
                self.tracks().map(|track| track.run().outcome()).collect()
            }
            Subject::Print(plan) => vec![plan.outcome],
        }
    }

    /// The characters of the title and the question that no font has, which the user should be told.
    pub fn missing_glyphs(&self) -> Option<MissingGlyphs> {
        let own_lines = self.document().into_iter().flat_map(|document| document.own_lines());
        let instruction = self.options.print.instruction.as_deref();
        fonts::missing(own_lines.map(String::as_str).chain([&*self.title()]).chain(instruction))
    }

    /// How it looks.
    pub fn style(&self) -> Style {
        self.options.style
    }

    /// How many pages it has, if it is slides or an exam.
    pub fn page_count(&self) -> Option<usize> {
        self.document().map(|document| document.page_count())
    }

    /// The same picture, whose preview shows the page at `place`, from 0, or else the last.
    pub fn turned_to(self, place: usize) -> Self {
        Self { place: self.page_count().map_or(0, |count| place.min(count - 1)), ..self }
    }

    fn document(&self) -> Option<&dyn Document> {
        match &self.subject {
            Subject::Document(document) => Some(&**document),
            Subject::Screen(_) | Subject::Print(_) => None,
        }
    }

    fn title(&self) -> Cow<'_, str> {
        self.options.title.as_ref().map_or_else(|| lesson::title_of(self.problem.maze()), Cow::from)
    }

    /// Its width and height in pixels as `format`, or why it cannot be made. This takes no time.
    pub fn dimensions(&self, format: Format) -> Result<[usize; 2], ExportError> {
        Ok(self.drawing(format)?.extent())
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
        let share = |size: Vec2| (Vec2::new(width as f32, height as f32) / size).min_elem();
        let mut drawing = self.drawing(format)?;
        if let Subject::Screen(view) = &self.subject {
            // Twice the pixels keep small numbers, and average out unevenly sized cells.
            let fits = |it: &Screen| share(it.extent()) >= 0.5 || it.pixels() <= 1 << 21;
            drawing =
                self.screen(view, format)?.shrunk_until(view, fits).drawing(View::clone(view));
        } else {
            drawing.pixels = drawing.pixels.min(2.0 * share(drawing.size));
        }
        let image = PixelCanvas::image_of(&drawing, progress)?;
        let size = Vec2::new(image.width() as f32, image.height() as f32);
        let [width, height] = [size.x, size.y].map(|side| ((side * share(size)) as u32).max(1));
        let filter = image::imageops::FilterType::Triangle;
        Ok(if share(size) >= 1.0 {
            image
        } else {
            image::imageops::resize(&image, width, height, filter)
        })
    }

    /// The pixels that a PNG of it holds, all opaque.
    pub fn pixels(&self, progress: &Progress) -> Result<RgbaImage, ExportError> {
        PixelCanvas::image_of(&self.drawing(Format::Png)?, progress)
    }

    /// Writes it as a file of `format`.
    pub fn write(
        &self,
        format: Format,
        out: &mut impl Write,
        progress: &Progress,
    ) -> Result<(), ExportError> {
        // The last fifth is for the encoders, which report nothing.
        let (drawing, painting) = (self.drawing(format)?, &progress.stage(0.0..0.8));
        // The pixels, a copy of them for the encoder, and what that makes.
        memory::ensure(drawing.extent().iter().product::<usize>() * 10)?;
        match (format, &self.subject) {
            (Format::Png, _) => {
                let image = PixelCanvas::image_of(&drawing, painting)?;
                write_png(bytemuck::cast_slice(&image), image.width() as usize, out)?;
            }
            (Format::Svg, _) => out.write_all(svg::document(&drawing, painting)?.as_bytes())?,
            (Format::Pdf, subject) => {
                let pages = match subject {
                    Subject::Screen(_) => vec![drawing],
                    Subject::Print(plan) => Entry::of_worksheet(plan, &self.options)
                        .into_iter()
                        .map(|it| self.sheet(vec![it]))
                        .collect(),
                    Subject::Document(it) => (0..it.page_count()).map(|at| it.page(at)).collect(),
                };
                let (mut pdf, share) = (Pdf::new(&self.title()), 0.8 / pages.len() as f32);
                for (place, page) in pages.iter().enumerate() {
                    let from = place as f32 * share;
                    pdf.add_page(page, &progress.stage(from..from + share))?;
                    painting.report(place + 1, pages.len())?;
                }
                pdf.write(out)?;
            }
            (Format::Gif, Subject::Screen(view)) => {
                let (mut view, screen) = (View::clone(view), self.screen(view, format)?);
                record(&mut view, &[], &progress.stage(0.0..0.1))?;
                write_gif(&view, &screen, self.options.speed, out, &progress.stage(0.1..1.0))?;
            }
            (Format::Gif, Subject::Print(_) | Subject::Document(_)) => {
                return Err(ExportError::NothingToAnimate);
            }
        }
        Ok(progress.report(1, 1)?)
    }

    fn screen(&self, view: &View, format: Format) -> Result<Screen, ExportError> {
        Screen::new(view, self.options.cell.map(NonZeroU16::get), format)
    }

    fn sheet<'a>(&self, entries: Vec<Entry<'a>>) -> Drawing<'a> {
        let page = Page::plain(self.options.paper);
        if self.options.is_bare { page.bare(entries) } else { page.of(entries) }
    }

    /// All of it in one drawing, with a puzzle and its key side by side; or one page of a document.
    fn drawing(&self, format: Format) -> Result<Drawing<'_>, ExportError> {
        if format == Format::Gif && (self.tracks().next().is_none() || self.document().is_some()) {
            return Err(ExportError::NothingToAnimate);
        }
        Ok(match &self.subject {
            Subject::Screen(view) => self.screen(view, format)?.drawing(View::clone(view)),
            Subject::Print(plan) => self.sheet(Entry::of_worksheet(plan, &self.options)),
            Subject::Document(document) => match document.page_count() {
                count @ 2.. if format != Format::Pdf => return Err(ExportError::NeedsPdf(count)),
                _ => document.page(self.place),
            },
        })
    }
}

/// Just what a window shows of `view`, at `scale` pixels to each of its points.
pub fn snapshot(
    view: &View,
    stage: &Stage,
    places: &[Projection],
    scale: f32,
    progress: &Progress,
) -> Result<RgbaImage, ExportError> {
    let paint =
        Box::new(|canvas: &mut dyn crate::picture::Canvas| stage.paint(canvas, view, places));
    // The stage's margin to the left serves on all sides.
    let (size, paper) =
        (stage.room.max.to_vec2() + stage.room.min.to_vec2(), view.palette.backdrop);
    PixelCanvas::image_of(&Drawing { size, paper, pixels: scale, points: None, paint }, progress)
}

fn slides(
    problem: &Problem,
    options: &Options,
    known: &[Track],
    progress: &Progress,
) -> Result<Slides, ExportError> {
    let mut view = view(problem, &Options { time: None, ..options.clone() }, known, progress)?;
    let ticks = Slides::ticks(&view, options.ticks.as_ref())?;
    check_timeline(&view, ticks.clone())?;
    record(&mut view, known, &progress.stage(0.5..1.0))?;
    if view.title.is_empty() && options.title.is_none() {
        // The move order stands beside the title, so there has to be one.
        view.title = say!(export_untitled).to_owned();
    }
    Ok(Slides::new(view, ticks))
}

/// Fails if an abridged timeline skips any of `ticks`.
fn check_timeline(view: &View, ticks: RangeInclusive<usize>) -> Result<(), ExportError> {
    let mut solutions = view.lanes().filter_map(|lane| lane.track.as_ref()).map(Track::solution);
    if solutions.any(|it| {
        it.last_tick().max(*ticks.start()) < it.run().visited().min(ticks.end().saturating_add(1))
    }) {
        return Err(ExportError::PastTheTimeline);
    }
    Ok(())
}

fn view(
    problem: &Problem,
    options: &Options,
    known: &[Track],
    progress: &Progress,
) -> Result<View, ExportError> {
    let lane =
        |searches, side| Lane { side, searches, track: None, verdict: None, status: String::new() };
    let panes = match options.searches {
        Searches::None => vec![Pane::Maze],
        Searches::One(search, side) => vec![Pane::Search(lane([search; 2], side))],
        Searches::Two(searches) => {
            Pane::of_lanes(Side::BOTH.map(|side| lane(searches, side)).into(), options.difference)
        }
        Searches::Ready(ref panes) => panes.clone(),
    };
    let mut view = View {
        title: one_line(options.title.as_deref().unwrap_or(&lesson::title_of(problem.maze()))),
        time: options.time.unwrap_or(Time::END),
        stride: options.stride,
        layers: options.layers,
        parts: options.parts,
        walls: options.walls,
        coordinates: options.coordinates,
        palette: options.palette(),
        ..View::new(with_ends(problem), panes)
    };
    let solving = &progress.stage(0.0..0.5);
    update_tracks(&mut view, |lane| match &lane.track {
        Some(track) => Ok(track.clone()),
        None => solve(lane.search(), problem, solving),
    })?;
    let runs: Vec<_> =
        view.lanes().filter_map(|lane| lane.track.as_ref()).map(Track::run).collect();
    let verdicts = Verdict::on_each(&runs, solving)?;
    lanes_mut(&mut view).zip(verdicts).for_each(|(lane, verdict)| lane.verdict = verdict);

    check_timeline(&view, view.time.tick..=view.time.tick)?;
    let is_small = view.last_tick() <= Solution::MOST_TICKS;
    if view.time.tick < view.last_tick()
        || view.layers.numbers == Numbers::VisitOrder
        || (view.parts.narration && is_small)
    {
        record(&mut view, known, &progress.stage(0.5..1.0))?;
    }
    Ok(view)
}

fn solve(search: Search, problem: &Problem, progress: &Progress) -> Result<Track, ExportError> {
    memory::ensure(Solution::bytes_needed(search, problem.maze()))?;
    Ok(Solution::new(search, problem, progress)?.into())
}

/// Gives every search its record, from those `known` if it is among them.
fn record(view: &mut View, known: &[Track], progress: &Progress) -> Result<(), ExportError> {
    update_tracks(view, |lane| {
        let track = lane.track.as_ref().ok_or(ExportError::NothingToAnimate)?;
        let is_its_record =
            |other: &&Track| other.is_same_search(track) && other.replay().is_some();
        if let Some(recorded) = known.iter().chain([track]).find(is_its_record) {
            return Ok(recorded.clone());
        }
        memory::ensure(Replay::bytes_needed(track.solution()))?;
        Ok(Replay::new(track.solution().clone(), progress)?.into())
    })
}

/// Works out the track of every lane, each on a core of its own.
fn update_tracks(
    view: &mut View,
    make: impl Fn(&Lane) -> Result<Track, ExportError> + Sync,
) -> Result<(), ExportError> {
    let lanes: Vec<_> = view.lanes().collect();
    let made = parallel::on_each_core(lanes.len(), |worker| {
        lanes[worker.stretch_of(lanes.len())].iter().map(|lane| make(lane)).collect::<Vec<_>>()
    });
    lanes_mut(view)
        .zip(made.into_iter().flatten())
        .try_for_each(|(lane, track)| track.map(|it| lane.track = Some(it)))
}

fn lanes_mut(view: &mut View) -> impl Iterator<Item = &mut Lane> {
    view.panes.iter_mut().flat_map(Pane::lanes_mut)
}

/// The maze with the problem's ends in place of its own.
fn with_ends(problem: &Problem) -> Maze {
    let mut maze = problem.maze().clone();
    for end in End::BOTH {
        let is_moved = |pos: &_| problem.ends(end).binary_search(pos).is_err();
        problem.maze().ends(end).filter(is_moved).for_each(|pos| maze.set(pos, Cell::FLOOR));
    }
    for end in End::BOTH {
        problem.ends(end).iter().for_each(|&pos| maze.set(pos, end.cell()));
    }
    maze
}
