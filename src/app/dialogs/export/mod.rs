//! The dialog that exports a picture, slides, a worksheet or an exam: what is chosen, and its preview.

mod form;

use eframe::egui::{TextureOptions, Theme, Ui};

use super::frame::{Dialog, Reply, confirm_or_cancel};
use super::preview::{Still, Well};
use crate::app::derived::{Derived, Pace};
use crate::app::files::export_picture;
use crate::app::look::{Skin, faint, image_of_rgba, sentence_case};
use crate::app::scene;
use crate::app::tab::Page;
use crate::app::workspace::Workspace;
use crate::export::{ExportError, Format, Options, Picture, Searches, Style};
use crate::maze::Maze;
use crate::picture::{Layers, Numbers, Pane, Parts, Side};
use crate::progress::Progress;
use crate::search::{Problem, Time};

/// What is in the picture.
#[derive(Clone, Copy, PartialEq)]
enum Shown {
    One(Side),
    Both,
    Difference,
    /// The analysis, or the answer beside the right one.
    Findings,
    MazeAlone,
}

impl Shown {
    fn has_ticks(self) -> bool {
        match self {
            Self::One(_) | Self::Both | Self::Difference => true,
            Self::Findings | Self::MazeAlone => false,
        }
    }

    fn searches(self, workspace: &Workspace) -> Searches {
        let of = |sides, difference| {
            Searches::Ready(Pane::of_lanes(scene::lanes(workspace, sides), difference))
        };
        let mut searches = match self {
            Self::One(side) => of(&[side], false),
            Self::Both => of(&Side::BOTH, false),
            Self::Difference => of(&Side::BOTH, true),
            Self::Findings => {
                Searches::Ready(scene::view(workspace, Skin::in_use(&workspace.ctx).palette).panes)
            }
            Self::MazeAlone => Searches::None,
        };
        if let Searches::Ready(panes) = &mut searches {
            // It changes from frame to frame, and the picture waits for its searches anyway.
            panes.iter_mut().flat_map(Pane::lanes_mut).for_each(|lane| lane.status.clear());
        }
        searches
    }
}

#[derive(Clone, PartialEq)]
struct Order {
    options: Options,
    format: Format,
    pixels: [usize; 2],
    /// The page that is previewed, from 1.
    page: usize,
}

struct Drawn {
    picture: Picture,
    dimensions: [usize; 2],
    still: Still,
}

/// What an exam has in place of the choices that the pictures in colour share.
struct ExamChoices {
    side: Side,
    numbers: Numbers,
}

pub struct Export {
    shown: Shown,
    options: Options,
    format: Format,
    exam: ExamChoices,
    /// The page that is previewed, from 1.
    page: usize,
    shows_more: bool,
    drawn: Derived<Order, Result<Drawn, String>>,
}

impl Export {
    pub fn new(workspace: &Workspace) -> Self {
        let (settings, timeline) = (&workspace.settings, &workspace.tab.timeline);
        let shown = match (workspace.tab.page, settings.alone) {
            (Page::Solver, Some(side)) => Shown::One(side),
            (Page::Solver, None) if settings.shows_difference() => Shown::Difference,
            (Page::Solver, None) => Shown::Both,
            (Page::Analysis | Page::Check, _) => Shown::Findings,
        };
        let options = Options {
            time: Some(timeline.time()).filter(|&time| time != Time::END),
            stride: timeline.stride(),
            layers: settings.layers,
            parts: Parts { list: true, code: settings.pseudocode, narration: true },
            dark: workspace.ctx.theme() == Theme::Dark,
            walls: settings.walls,
            coordinates: settings.coordinates,
            ..Options::default()
        };
        let exam =
            ExamChoices { side: settings.alone.unwrap_or(Side::Left), numbers: Numbers::Own };
        Self {
            shown,
            options,
            format: Format::default(),
            exam,
            page: 1,
            shows_more: false,
            drawn: Derived::default(),
        }
    }

    /// The options as the form stands.
    fn chosen(&self, workspace: &Workspace) -> Options {
        let options = self.options.clone();
        match options.style {
            Style::Screen | Style::Print | Style::Slides => {
                Options { searches: self.shown.searches(workspace), ..options }
            }
            Style::Exam => {
                let ExamChoices { side, numbers } = self.exam;
                Options {
                    searches: Searches::One(workspace.settings.search(side), side),
                    layers: Layers { numbers, ..Layers::default() },
                    time: None,
                    ..options
                }
            }
        }
    }

    fn page_count(&self) -> Option<usize> {
        self.drawn.last()?.value.as_ref().ok()?.picture.page_count()
    }
}

fn draw(
    maze: Maze,
    earlier: Option<Picture>,
    order: &Order,
    progress: &Progress,
) -> Result<Drawn, ExportError> {
    let picture = match earlier {
        Some(earlier) => earlier.with_options(order.options.clone(), progress)?,
        None => Picture::new(Problem::new(maze), order.options.clone(), progress)?,
    };
    let picture = picture.turned_to(order.page - 1);
    let dimensions = picture.dimensions(order.format)?;
    let preview = picture.preview(order.format, order.pixels, progress)?;
    Ok(Drawn {
        picture,
        dimensions,
        still: Still::new(image_of_rgba(&preview), TextureOptions::LINEAR),
    })
}

impl Dialog for Export {
    fn title(&self) -> String {
        let title = match self.options.style {
            Style::Screen => say!(export_as_picture.title),
            Style::Slides => say!(export_as_slides.title),
            Style::Print => say!(export_as_worksheet.title),
            Style::Exam => say!(export_as_exam.title),
        };
        title.to_owned()
    }

    fn width(&self) -> f32 {
        940.0
    }

    fn is_busy(&self) -> bool {
        self.drawn.is_busy()
    }

    fn ui(&mut self, ui: &mut Ui, workspace: &Workspace) -> Reply {
        let well = Well::beside(ui, 460.0, |ui| {
            self.form_ui(ui, workspace);
            if let Some(Ok(drawn)) = self.drawn.current() {
                drawn.picture.missing_glyphs().inspect(|missing| faint(ui, sentence_case(missing)));
            }
        });
        let largest = ui.input(|input| input.max_texture_side);
        let room = well.picture().size() * ui.pixels_per_point();
        let pixels = [room.x, room.y].map(|side| (side as usize).clamp(16, largest));
        let (format, maze) = (self.format, workspace.tab.editor.maze().clone());
        let earlier = self
            .drawn
            .last()
            .and_then(|last| last.value.as_ref().ok())
            .map(|drawn| drawn.picture.clone());
        self.drawn.follow(
            ui.ctx(),
            Order { options: self.chosen(workspace), format, pixels, page: self.page },
            Pace::Latest,
            move |order, progress| {
                let drawn = draw(maze, earlier, order, progress);
                progress.check()?;
                Ok(drawn.map_err(|error| error.to_string()))
            },
        );
        match self.drawn.last().map(|last| &last.value) {
            Some(Ok(drawn)) => drawn.still.paint(ui, drawn.still.fit(well.picture())),
            Some(Err(cause)) => well.problem(ui, cause),
            None => {}
        }
        let drawn = self.drawn.current().and_then(|drawn| drawn.as_ref().ok());
        match drawn.map(|drawn| drawn.dimensions) {
            Some([width, height]) if matches!(format, Format::Png | Format::Gif) => {
                well.caption(ui, say!(export_form_dimensions, width, height))
            }
            None if self.drawn.is_busy() => well.progress(ui, self.drawn.fraction()),
            Some(_) => {
                if let Some(count) = self.page_count() {
                    well.caption(ui, say!(dialog_page_of, page = self.page.min(count), count));
                }
            }
            None => {}
        }
        let export = drawn.map(|drawn| drawn.picture.clone()).map(|picture| {
            move |workspace: &mut Workspace| export_picture(workspace, picture, format)
        });
        confirm_or_cancel(ui, say!(dialog_export), say!(dialog_export.tip), export)
    }
}
