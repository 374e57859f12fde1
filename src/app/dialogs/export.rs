use std::num::NonZeroU16;

use eframe::egui::{TextureOptions, Theme, Ui};

use super::booklet::paper_ui;
use super::frame::{Dialog, Reply, confirm_or_cancel};
use super::preview::{Still, Well};
use crate::app::derived::{Derived, Pace};
use crate::app::files::export_picture;
use crate::app::look::{
    Choice, checkbox, divider, dropdown, faint, grouped, image_of_rgba, layer_switches, number,
    row, segmented, sentence_case,
};
use crate::app::workspace::Workspace;
use crate::maze::Maze;
use crate::picture::Side;
use crate::picture::export::{ExportError, Format, Options, Pages, Picture, Searches, Style};
use crate::progress::Progress;
use crate::search::Problem;

/// The options for a picture of what the panes show now.
pub fn shown_options(workspace: &Workspace) -> Options {
    let (settings, timeline) = (&workspace.settings, &workspace.tab.timeline);
    Options {
        searches: searches(workspace, settings.alone),
        tick: Some(timeline.tick()).filter(|&tick| tick < timeline.last_tick()),
        layers: settings.layers,
        dark: workspace.ctx.theme() == Theme::Dark,
        difference: settings.shows_difference(),
        base: settings.coordinates.base(),
        ..Options::default()
    }
}

fn searches(workspace: &Workspace, alone: Option<Side>) -> Searches {
    match alone {
        Some(side) => Searches::One(workspace.settings.search(side), side),
        None => Searches::Two(Side::BOTH.map(|side| workspace.settings.search(side))),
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
    options: Options,
    format: Format,
    drawn: Derived<Order, Result<Drawn, String>>,
}

impl Export {
    pub fn new(workspace: &Workspace) -> Self {
        Self {
            options: shown_options(workspace),
            format: Format::default(),
            drawn: Derived::default(),
        }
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
        let alone = Side::BOTH.map(|side| {
            Choice::new(
                searches(workspace, Some(side)),
                workspace.settings.name(side),
                "One search",
            )
        });
        let others = [
            Choice::new(searches(workspace, None), "Both searches", "Side by side"),
            Choice::new(Searches::None, "The maze alone", "No search"),
        ];
        row(ui, "Shows", |ui| {
            dropdown(
                ui,
                "Shows",
                "What is in the picture",
                &mut options.searches,
                alone.into_iter().chain(others),
            )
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
        if options.searches != Searches::None {
            let last = workspace
                .tab
                .solver
                .last_tick(&Side::BOTH)
                .unwrap_or(workspace.tab.timeline.last_tick());
            let mut tick = options.tick.unwrap_or(last);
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
            options.tick = (tick < last).then_some(tick);
            layer_switches(ui, &mut options.layers, &workspace.settings.searches(), Vec::new());
        }
        if matches!(options.searches, Searches::Two(_)) {
            checkbox(ui, "Difference", "Paint both searches on one maze", &mut options.difference);
        }
        checkbox(ui, "Dark", "For dark slides", &mut options.dark);
    }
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
