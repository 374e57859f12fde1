use std::path::PathBuf;

use eframe::egui::text::LayoutJob;
use eframe::egui::{Align2, Rect, Role, Sense, StrokeKind, Ui, vec2};

use super::frame::{Dialog, Reply, body, buttons, cancel, confirm};
use super::preview::Thumbnail;
use crate::app::commands::Command;
use crate::app::derived::{Derived, Pace};
use crate::app::files::{Source, file_name};
use crate::app::look::{Line, Skin, bold, faint, heading, regular, respond, sentence_case};
use crate::app::workspace::Workspace;
use crate::file::Hints;
use crate::lesson::{EXAMPLES, notes_of, title_of};
use crate::maze::Maze;
use crate::picture::Palette;
use crate::progress::Progress;

const CARD_HEIGHT: f32 = 112.0;
const THUMBNAIL: f32 = 96.0;
/// A larger file is not read for the sake of a thumbnail.
const MOST_BYTES: u64 = 40 << 20;

/// A maze as a card shows it.
#[derive(Default)]
pub struct Card {
    pub title: String,
    pub facts: String,
    pub notes: String,
    thumbnail: Option<Thumbnail>,
}

impl Card {
    fn of_maze(maze: &Maze, palette: &Palette) -> Self {
        let thumbnail = Some(Thumbnail::new(maze, THUMBNAIL as usize, palette));
        Self {
            title: title_of(maze).into_owned(),
            facts: maze.size().to_string(),
            notes: notes_of(maze).to_owned(),
            thumbnail,
        }
    }

    pub fn of_source(source: &Source, palette: &Palette, progress: &Progress) -> Self {
        if source
            .path()
            .and_then(|path| path.metadata().ok())
            .is_some_and(|metadata| metadata.len() > MOST_BYTES)
        {
            return Self { facts: say!(gallery_large_file).to_owned(), ..Self::default() };
        }
        match source.read(&Hints::default(), progress) {
            Ok(reading) => Self::of_maze(&reading.maze, palette),
            Err(error) => Self { notes: sentence_case(error), ..Self::default() },
        }
    }

    /// Paints it under the name `title`.
    pub fn paint(&self, ui: &Ui, rect: Rect, title: &str) {
        let (skin, inner) = (Skin::of(ui), rect.shrink(8.0));
        let picture = inner.with_max_x(inner.left() + THUMBNAIL);
        match &self.thumbnail {
            Some(thumbnail) => thumbnail.paint(ui, picture),
            None => _ = ui.painter().rect_filled(picture, 6, skin.well),
        }
        let text = inner.with_min_x(picture.right() + 12.0);
        Line::within(ui, title, bold(13.0), skin.ink, text.width()).paint(
            ui,
            Align2::LEFT_TOP,
            text.min,
        );
        Line::within(ui, &self.facts, regular(11.5), skin.faint, text.width()).paint(
            ui,
            Align2::LEFT_TOP,
            text.min + vec2(0.0, 18.0),
        );
        let mut notes = LayoutJob::simple(
            self.notes.chars().take(400).collect(),
            regular(12.0),
            skin.ink,
            text.width(),
        );
        notes.wrap.max_rows = 4;
        ui.painter().galley(text.min + vec2(0.0, 36.0), ui.painter().layout_job(notes), skin.ink);
    }
}

/// The recent files and the examples, to pick from.
pub struct Gallery {
    recent: Vec<(PathBuf, Derived<PathBuf, Card>)>,
    examples: Vec<Card>,
}

impl Gallery {
    pub fn new(workspace: &Workspace) -> Self {
        Self {
            recent: workspace
                .settings
                .recent
                .iter()
                .map(|path| (path.clone(), Derived::default()))
                .collect(),
            examples: EXAMPLES
                .iter()
                .map(|example| Card::of_maze(example, Skin::in_use(&workspace.ctx).palette))
                .collect(),
        }
    }
}

impl Dialog for Gallery {
    fn title(&self) -> String {
        say!(gallery_title).to_owned()
    }

    fn width(&self) -> f32 {
        1040.0
    }

    fn is_passing(&self) -> bool {
        true
    }

    fn is_busy(&self) -> bool {
        self.recent.iter().any(|(_, card)| card.current().is_none())
    }

    fn ui(&mut self, ui: &mut Ui, _: &Workspace) -> Reply {
        let (palette, blank) = (Skin::of(ui).palette, Card::default());
        for (path, card) in &mut self.recent {
            card.follow(ui.ctx(), path.clone(), Pace::Latest, move |path, progress| {
                Ok(Card::of_source(&Source::file(path), palette, progress))
            });
        }
        let recent = self.recent.iter().map(|(path, card)| {
            (card.current().unwrap_or(&blank), file_name(path), path.display().to_string())
        });
        let examples =
            self.examples.iter().map(|card| (card, card.title.clone(), card.notes.clone()));
        let picked = body(ui, |ui| {
            let recent = shelf(ui, say!(gallery_recent), recent.collect()).map(Command::OpenRecent);
            shelf(ui, say!(gallery_examples), examples.collect())
                .map(Command::OpenExample)
                .or(recent)
        });
        buttons(ui, |ui| {
            let browse = confirm(ui, say!(gallery_browse), &Command::Browse.tip(ui.ctx()), true)
                .then_some(Command::Browse);
            let cancelled = cancel(ui);
            faint(ui, say!(gallery_hint));
            match picked.or(browse) {
                Some(command) => Reply::finish(move |workspace| command.perform(workspace)),
                None if cancelled => Reply::Close,
                None => Reply::Stay,
            }
        })
    }
}

/// Shows each card with its title and its tooltip, and gives the number of the one clicked.
fn shelf(ui: &mut Ui, name: &str, cards: Vec<(&Card, String, String)>) -> Option<usize> {
    if cards.is_empty() {
        return None;
    }
    heading(ui, name);
    let (skin, across) = (Skin::of(ui), ((ui.available_width() / 310.0) as usize).max(1));
    let pitch = vec2(ui.available_width() / across as f32, CARD_HEIGHT + 8.0);
    let (id, area) = ui
        .allocate_space(vec2(ui.available_width(), pitch.y * cards.len().div_ceil(across) as f32));
    let mut picked = None;
    for (number, (card, title, tip)) in cards.into_iter().enumerate() {
        let corner = area.min + pitch * vec2((number % across) as f32, (number / across) as f32);
        let rect = Rect::from_min_size(corner.round(), pitch - vec2(8.0, 8.0));
        let response = ui.interact(rect, id.with(number), Sense::click());
        ui.painter().rect(
            rect,
            8,
            if response.hovered() { skin.accent_soft } else { skin.card },
            skin.outline(),
            StrokeKind::Inside,
        );
        card.paint(ui, rect, &title);
        picked =
            picked.or(respond(ui, response, Role::Button, &say!(gallery_open, title), &tip, None)
                .clicked()
                .then_some(number));
    }
    picked
}
