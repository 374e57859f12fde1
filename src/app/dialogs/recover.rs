use eframe::egui::{Ui, vec2};

use super::frame::{Dialog, Reply, buttons, confirm};
use super::gallery::Card;
use super::preview::palette;
use crate::app::derived::{Derived, Pace};
use crate::app::files::{Origin, Orphan, file_name, guard};
use crate::app::look::{button, paragraph};
use crate::app::workspace::Workspace;
use crate::edit::Document;
use crate::file::Hints;

/// Offers back the unsaved work of windows that ended without asking, the newest first.
pub struct Recover {
    orphans: Vec<Orphan>,
    /// The first one's, by how many are left.
    card: Derived<usize, Card>,
}

impl Recover {
    pub fn offer(workspace: &mut Workspace) {
        let orphans =
            workspace.recovery.as_ref().map(|recovery| recovery.orphans()).unwrap_or_default();
        let (own, orphans): (Vec<_>, Vec<_>) =
            orphans.into_iter().partition(Orphan::is_from_reload);
        own.into_iter().rev().for_each(|orphan| restore(workspace, orphan));
        if !orphans.is_empty() {
            workspace.open_dialog(Self { orphans, card: Derived::default() });
        }
    }
}

impl Dialog for Recover {
    fn title(&self) -> String {
        "Restore unsaved work?".to_owned()
    }

    fn width(&self) -> f32 {
        460.0
    }

    fn is_busy(&self) -> bool {
        self.card.is_busy()
    }

    fn ui(&mut self, ui: &mut Ui, _: &Workspace) -> Reply {
        let Some(orphan) = self.orphans.first() else { return Reply::Close };
        let (palette, source) = (palette(ui.ctx()), orphan.source.clone());
        self.card.follow(ui.ctx(), self.orphans.len(), Pace::Latest, move |_, progress| {
            Ok(Card::of_source(&source, palette, progress))
        });
        let when = orphan
            .age
            .map(|age| format!(", last edited {} ago", indicatif::HumanDuration(age)))
            .unwrap_or_default();
        let others = match self.orphans.len() - 1 {
            0 => String::new(),
            1 => " There is one more copy.".to_owned(),
            count => format!(" There are {count} more copies."),
        };
        paragraph(ui, format!("Mazewright ended without saving this maze{when}.{others}"));
        let (_, rect) = ui.allocate_space(vec2(ui.available_width(), 112.0));
        if let Some(card) = self.card.current() {
            let title = if card.title.is_empty() { "Untitled" } else { &card.title };
            card.paint(
                ui,
                rect.expand2(vec2(8.0, 0.0)),
                &orphan.file.as_ref().map_or(title.to_owned(), |file| file_name(&file.path)),
            );
        }
        buttons(ui, |ui| {
            let restores = confirm(ui, "Restore", "Open this copy, as unsaved work", true);
            let waits =
                button(ui, "Later", "Keep the copy, and ask again at the next launch (Esc)")
                    .clicked();
            let discards = button(ui, "Discard", "Delete this copy for good").clicked();
            if restores {
                let orphan = self.orphans.remove(0);
                return Reply::finish(move |workspace| restore(workspace, orphan));
            } else if discards {
                self.orphans.remove(0).discard();
            } else if waits {
                self.orphans.remove(0);
            }
            if self.orphans.is_empty() { Reply::Close } else { Reply::Stay }
        })
    }
}

fn restore(workspace: &mut Workspace, orphan: Orphan) {
    let source = orphan.source.clone();
    let name = source.path().map_or_else(|| source.name(), |path| path.display().to_string());
    workspace.work(
        "Restoring",
        move |progress| source.read(&Hints::default(), progress),
        move |workspace, result| {
            let maze = match result {
                Ok(reading) => reading.maze,
                Err(error) => {
                    return workspace
                        .complain("Cannot restore the copy", format!("{name}: {error}"));
                }
            };
            if !workspace.has_room_for(maze.size()) {
                return;
            }
            let orphan = std::cell::Cell::new(Some(orphan));
            guard(workspace, move |workspace| {
                let Some(orphan) = orphan.take() else { return };
                workspace.replace(
                    Document::unsaved(maze.clone()),
                    orphan.file.clone().map_or(Origin::Nowhere, Origin::Own),
                );
                if let Some(recovery) = &mut workspace.recovery {
                    recovery.adopt(orphan, maze.clone());
                }
            });
        },
    );
}
