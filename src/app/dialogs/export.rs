use std::num::{NonZeroU16, NonZeroU32};
use std::ops::RangeInclusive;

use eframe::egui::{TextureOptions, Theme, Ui};

use super::frame::{Dialog, Reply, confirm_or_cancel};
use super::preview::{Still, Well, palette};
use super::print::{line_weight_ui, pages_ui, paper_ui, wording_ui};
use crate::app::derived::{Derived, Pace};
use crate::app::files::export_picture;
use crate::app::look::{
    Choice, checkbox, divider, dropdown, faint, fold, image_of_rgba, layer_switches, number, row,
    segmented, sentence_case, text_area,
};
use crate::app::scene;
use crate::app::tab::Page;
use crate::app::workspace::Workspace;
use crate::export::{ExportError, Format, Options, Pages, Picture, Searches, Style};
use crate::maze::Maze;
use crate::picture::{Layers, Numbers, Pane, Parts, Side, WallStyle, round_numbers};
use crate::progress::Progress;
use crate::search::{Problem, Time};
use crate::words::grouped;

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

    fn form_ui(&mut self, ui: &mut Ui, workspace: &Workspace) {
        let before = self.options.style;
        let styles = [
            Choice::new(Style::Screen, "Picture", "In colour, as the window shows it"),
            Choice::new(Style::Slides, "Slides", "A 16:9 PDF with a page for each tick"),
            Choice::new(
                Style::Print,
                "Worksheet",
                "Black on white with thin walls: the puzzle and its key",
            ),
            Choice::new(
                Style::Exam,
                "Exam",
                "A PDF on which a search is traced by hand, and its key",
            ),
        ];
        segmented(ui, &mut self.options.style, styles);
        let style = self.options.style;
        if style != before {
            (self.format, self.page) =
                (if style == Style::Screen { Format::Png } else { Format::Pdf }, 1);
            if style == Style::Slides {
                self.options.parts = Parts { list: true, code: true, narration: true };
                if !self.shown.has_ticks() {
                    self.shown = Shown::Both;
                }
            }
        }
        match style {
            Style::Screen => {
                self.formats_ui(ui);
                self.colours_ui(ui, workspace);
            }
            Style::Slides => self.colours_ui(ui, workspace),
            Style::Print => {
                self.formats_ui(ui);
                self.paper_ui(ui, "Puzzle");
                self.worksheet_ui(ui);
            }
            Style::Exam => {
                self.exam_ui(ui, workspace);
                self.paper_ui(ui, "Sheet");
            }
        }
        if let Some(count) = self.page_count().filter(|&count| count > 1) {
            divider(ui);
            row(ui, "Preview page", |ui| {
                number(ui, "Page to preview", "Drag it to leaf through", &mut self.page, 1..=count)
            });
        }
    }

    fn page_count(&self) -> Option<usize> {
        self.drawn.last()?.value.as_ref().ok()?.picture.page_count()
    }

    fn formats_ui(&mut self, ui: &mut Ui) {
        let is_print = self.options.style == Style::Print;
        let formats = Format::ALL.into_iter().filter(|&format| !is_print || format != Format::Gif);
        segmented(
            ui,
            &mut self.format,
            formats.map(|format| {
                Choice::new(format, format.extension().to_uppercase(), purpose(format))
            }),
        );
        divider(ui);
    }

    /// The paper, and whether the `task`, its key or both are printed.
    fn paper_ui(&mut self, ui: &mut Ui, task: &str) {
        paper_ui(ui, &mut self.options.paper);
        pages_ui(ui, &mut self.options.pages, task);
    }

    fn worksheet_ui(&mut self, ui: &mut Ui) {
        let options = &mut self.options;
        let (tip, was_bare) = ("No words and no page, for a layout of your own", options.is_bare);
        checkbox(ui, "The bare maze", tip, &mut options.is_bare);
        if options.is_bare && !was_bare && options.pages == Pages::Both {
            options.pages = Pages::Puzzle;
        }
        if fold(ui, "More options", "The lines and the instruction", &mut self.shows_more) {
            line_weight_ui(ui, &mut options.print.line_weight);
            if !options.is_bare {
                wording_ui(ui, &mut options.print);
            }
        }
    }

    fn exam_ui(&mut self, ui: &mut Ui, workspace: &Workspace) {
        let (options, exam, settings) = (&mut self.options, &mut self.exam, &workspace.settings);
        let sides =
            Side::BOTH.map(|it| Choice::new(it, settings.name(it), "As it is set in the window"));
        row(ui, "Search", |ui| {
            dropdown(ui, "Search to trace", "What the student runs by hand", &mut exam.side, sides)
        });
        let steps = [5, 10, 15, 20, 30, 50].map(|last| {
            Choice::new(Some(last), format!("Steps 0 to {last}"), "The table has just these rows")
        });
        let whole = Choice::new(None, "The whole trace", "The empty table has rows to spare");
        row(ui, "Table", |ui| {
            dropdown(
                ui,
                "Table",
                "How much of the trace is asked for",
                &mut options.last_step,
                [whole].into_iter().chain(steps),
            )
        });
        let own = settings.search(exam.side).algorithm.description().number.name();
        let numbers = [
            Choice::new(Numbers::Own, sentence_case(own), "The search's own number for a cell"),
            Choice::new(Numbers::VisitOrder, "Visit order", "When each cell is first visited"),
        ];
        row(ui, "Numbers in the key", |ui| {
            dropdown(
                ui,
                "Numbers in the key",
                "What the key writes in each cell",
                &mut exam.numbers,
                numbers,
            )
        });
        faint(ui, "Your question, if not the usual one");
        text_area(ui, "Question", "It stands at the top of the sheet", 4, &mut options.question);
        divider(ui);
    }

    /// The choices of a picture in colour, or of slides.
    fn colours_ui(&mut self, ui: &mut Ui, workspace: &Workspace) {
        let (is_slides, options) = (self.options.style == Style::Slides, &mut self.options);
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
        let choices = choices.filter(|choice| !is_slides || choice.value.has_ticks());
        row(ui, "Shows", |ui| {
            dropdown(ui, "Shows", "What is in the picture", &mut self.shown, choices)
        });
        if !is_slides {
            cell_ui(ui, &mut options.cell);
        }
        if self.shown.has_ticks() {
            let sides = match &self.shown {
                Shown::One(side) => std::slice::from_ref(side),
                Shown::Both | Shown::Difference | Shown::Findings | Shown::MazeAlone => &Side::BOTH,
            };
            let tab = &workspace.tab;
            let last = tab.solver.last_tick(sides).unwrap_or(tab.timeline.last_tick());
            if is_slides {
                ticks_ui(ui, &mut options.ticks, last);
            } else {
                time_ui(ui, options, self.format, last);
            }
            let Parts { list, code, narration } = &mut options.parts;
            let parts = vec![
                ("Queue or stack", "The cells that wait, the next to leave first", list),
                ("Pseudocode", "The code of each search, with the current line lit", code),
                ("Sentence", "What has just happened, in words", narration),
            ];
            layer_switches(ui, &mut options.layers, &workspace.settings.searches(), parts);
        }
        let mut is_thin = options.walls == WallStyle::Thin;
        checkbox(ui, "Thin walls", "Draw even rows and columns narrow", &mut is_thin);
        options.walls = WallStyle::thin_if(is_thin);
        checkbox(ui, "Dark", "For dark slides", &mut options.dark);
    }
}

fn cell_ui(ui: &mut Ui, cell: &mut Option<NonZeroU16>) {
    let cells = [4, 8, 16, 32, 64, 128].map(|side| {
        Choice::new(NonZeroU16::new(side), format!("{side} pixels"), "The side of one cell")
    });
    let suited =
        Choice::new(None, "To suit the maze", "Large enough to read, where the maze allows");
    row(ui, "Cell size", |ui| {
        dropdown(ui, "Cell size", "The side of one cell", cell, [suited].into_iter().chain(cells))
    });
}

fn time_ui(ui: &mut Ui, options: &mut Options, format: Format, end: usize) {
    let before = options.time.map_or(end, |time| time.tick.min(end));
    let (mut tick, tip) = (before, format!("The searches end at {}", grouped(end)));
    let label = if format == Format::Gif { "Up to tick" } else { "At tick" };
    row(ui, label, |ui| number(ui, "Tick", &tip, &mut tick, 0..=end));
    if tick != before {
        options.time = (tick < end).then(|| tick.into());
    }
    if format == Format::Gif {
        row(ui, "Speed", |ui| speed_ui(ui, &mut options.speed, tick));
    }
}

fn ticks_ui(ui: &mut Ui, ticks: &mut Option<RangeInclusive<usize>>, end: usize) {
    let (mut first, mut last) =
        ticks.as_ref().map_or((0, end), |it| (end.min(*it.start()), end.min(*it.end())));
    let tip = format!("Each tick gets a slide. The searches end at {}", grouped(end));
    row(ui, "From tick", |ui| number(ui, "First tick", &tip, &mut first, 0..=end));
    last = last.max(first);
    row(ui, "To tick", |ui| number(ui, "Last tick", &tip, &mut last, first..=end));
    // The end stays the end when another search is shown.
    *ticks = Some(first..=if last < end { last } else { usize::MAX });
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
                well.caption(ui, format!("{width} × {height} pixels"))
            }
            None if self.drawn.is_busy() => well.progress(ui, self.drawn.fraction()),
            Some(_) => {
                if let Some(count) = self.page_count() {
                    well.caption(ui, format!("Page {} of {count}", self.page.min(count)));
                }
            }
            None => {}
        }
        let export = drawn.map(|drawn| drawn.picture.clone()).map(|picture| {
            move |workspace: &mut Workspace| export_picture(workspace, picture, format)
        });
        confirm_or_cancel(ui, "Export…", "Choose where the file goes", export)
    }
}
