use std::num::{NonZeroU16, NonZeroU32};

use eframe::egui::{TextureOptions, Theme, Ui};

use super::booklet::paper_ui;
use super::frame::{Dialog, Reply, confirm_or_cancel};
use super::preview::{Still, Well, palette};
use crate::app::derived::{Derived, Pace};
use crate::app::files::export_picture;
use crate::app::look::{
    Choice, checkbox, divider, dropdown, faint, grouped, image_of_rgba, layer_switches, number,
    row, segmented, sentence_case,
};
use crate::app::scene;
use crate::app::tab::Page;
use crate::app::workspace::Workspace;
use crate::export::{ExportError, Format, Options, Pages, Picture, Searches, Style};
use crate::maze::Maze;
use crate::picture::{Pane, Parts, Side, round_numbers};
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
    fn searches(self, workspace: &Workspace) -> Searches {
        let of = |sides, difference| {
            Searches::Ready(Pane::of_lanes(scene::lanes(workspace, sides), difference))
        };
        let mut searches = match self {
            Self::One(side) => of(&[side], false),
            Self::Both => of(&Side::BOTH, false),
            Self::Difference => of(&Side::BOTH, true),
            Self::Findings => {
                Searches::Ready(scene::view(workspace, palette(&workspace.ctx)).panes)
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
}

struct Drawn {
    picture: Picture,
    dimensions: [usize; 2],
    still: Still,
}

pub struct Export {
    shown: Shown,
    options: Options,
    format: Format,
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
            coordinates: settings.coordinates,
            ..Options::default()
        };
        Self { shown, options, format: Format::default(), drawn: Derived::default() }
    }

    fn form_ui(&mut self, ui: &mut Ui, workspace: &Workspace) {
        let before = self.options.style;
        let styles = [
            Choice::new(Style::Screen, "Slide", "In colour, as the window shows it"),
            Choice::new(
                Style::Print,
                "Worksheet",
                "Black on white with thin walls: the puzzle and its key",
            ),
        ];
        segmented(ui, &mut self.options.style, styles);
        let is_print = self.options.style == Style::Print;
        if self.options.style != before {
            self.format = if is_print { Format::Pdf } else { Format::Png };
        }
        let formats = Format::ALL.into_iter().filter(|&format| !is_print || format != Format::Gif);
        segmented(
            ui,
            &mut self.format,
            formats.map(|format| {
                Choice::new(format, format.extension().to_uppercase(), purpose(format))
            }),
        );
        divider(ui);
        if is_print {
            paper_ui(ui, &mut self.options.paper);
            let pages = [
                Choice::new(Pages::Both, "Puzzle and key", "The puzzle, then its key"),
                Choice::new(Pages::Puzzle, "Puzzle", "The puzzle alone"),
                Choice::new(Pages::Key, "Key", "The key alone"),
            ];
            segmented(ui, &mut self.options.pages, pages);
        } else {
            self.slide_ui(ui, workspace);
        }
    }

    fn slide_ui(&mut self, ui: &mut Ui, workspace: &Workspace) {
        let options = &mut self.options;
        let alone = Side::BOTH
            .map(|side| Choice::new(Shown::One(side), workspace.settings.name(side), "One search"));
        let findings = match workspace.tab.page {
            Page::Solver => None,
            Page::Analysis => {
                Some(Choice::new(Shown::Findings, "The analysis", "As the window shows it"))
            }
            Page::Check => {
                Some(Choice::new(Shown::Findings, "The check", "Your answer beside the right one"))
            }
        };
        let others = [
            Choice::new(Shown::Both, "Both searches", "Side by side"),
            Choice::new(Shown::Difference, "Their difference", "Both searches on one maze"),
            Choice::new(Shown::MazeAlone, "The maze alone", "No search"),
        ];
        let choices = findings.into_iter().chain(alone).chain(others);
        row(ui, "Shows", |ui| {
            dropdown(ui, "Shows", "What is in the picture", &mut self.shown, choices)
        });
        let cells = [4, 8, 16, 32, 64, 128].map(|side| {
            Choice::new(NonZeroU16::new(side), format!("{side} pixels"), "The side of one cell")
        });
        let suited =
            Choice::new(None, "To suit the maze", "Large enough to read, where the maze allows");
        row(ui, "Cell size", |ui| {
            dropdown(
                ui,
                "Cell size",
                "The side of one cell",
                &mut options.cell,
                [suited].into_iter().chain(cells),
            )
        });
        if !matches!(self.shown, Shown::MazeAlone | Shown::Findings) {
            let last = workspace
                .tab
                .solver
                .last_tick(&Side::BOTH)
                .unwrap_or(workspace.tab.timeline.last_tick());
            let before = options.time.map_or(last, |time| time.tick);
            let mut tick = before;
            let label = if self.format == Format::Gif { "Up to tick" } else { "At tick" };
            row(ui, label, |ui| {
                number(
                    ui,
                    "Tick",
                    &format!("The searches end at {}", grouped(last)),
                    &mut tick,
                    0..=last,
                )
            });
            if tick != before {
                options.time = (tick < last).then(|| tick.into());
            }
            if self.format == Format::Gif {
                row(ui, "Speed", |ui| speed_ui(ui, &mut options.speed, tick));
            }
            let Parts { list, code, narration } = &mut options.parts;
            let parts = vec![
                ("Queue or stack", "The cells that wait, the next to leave first", list),
                ("Pseudocode", "The code of each search, with the current line lit", code),
                ("Sentence", "What has just happened, in words", narration),
            ];
            layer_switches(ui, &mut options.layers, &workspace.settings.searches(), parts);
        }
        checkbox(ui, "Dark", "For dark slides", &mut options.dark);
    }
}

fn speed_ui(ui: &mut Ui, speed: &mut Option<NonZeroU32>, ticks: usize) {
    let bearable = round_numbers().filter(|&it| it <= ticks.max(1) && ticks / it <= 600);
    let speeds = bearable.map(|it| {
        let label = format!("{} cell{}/s", grouped(it), if it == 1 { "" } else { "s" });
        Choice::new(
            NonZeroU32::new(it as u32),
            label,
            format!("It plays for {} s", ticks.div_ceil(it)),
        )
    });
    let suited = Choice::new(None, "To suit the maze", "It plays for up to nine seconds");
    dropdown(
        ui,
        "Speed",
        "How fast the animation plays",
        speed,
        [suited].into_iter().chain(speeds),
    );
}

fn purpose(format: Format) -> &'static str {
    match format {
        Format::Png => "Pixels, for slides and chat",
        Format::Svg => "Shapes, for the web and for drawing programs",
        Format::Pdf => "Pages, for printing",
        Format::Gif => "An animation of the searches",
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
        "Export a picture".to_owned()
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
        self.options.searches = self.shown.searches(workspace);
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
            Order { options: self.options.clone(), format, pixels },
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
                well.caption(ui, format!("{width} × {height} pixels"))
            }
            None if self.drawn.is_busy() => well.progress(ui, self.drawn.fraction()),
            _ => {}
        }
        let export = drawn.map(|drawn| drawn.picture.clone()).map(|picture| {
            move |workspace: &mut Workspace| export_picture(workspace, picture, format)
        });
        confirm_or_cancel(ui, "Export…", "Choose where the file goes", export)
    }
}
