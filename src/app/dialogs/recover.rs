use std::time::Duration;

use eframe::egui::{Ui, vec2};

use super::Waiting;
use super::frame::{Dialog, Reply, buttons, confirm};
use super::gallery::Card;
use crate::app::derived::{Derived, Pace};
use crate::app::files::{Origin, Orphan, file_name};
use crate::app::look::{Skin, button, paragraph};
use crate::app::workspace::Workspace;
use crate::edit::Document;
use crate::file::Hints;
use crate::maze::Maze;
use crate::words::sentences;

/// Offers back the unsaved work of windows that ended without asking, the newest first.
pub struct Recover {
    orphans: Vec<Orphan>,
    /// The first one's, by how many are left.
    card: Derived<usize, Card>,
}

impl Recover {
    pub fn offer(workspace: &mut Workspace) {
        let orphans =
            workspace.new_recovery().map(|recovery| recovery.orphans()).unwrap_or_default();
        let (own, orphans): (Vec<_>, Vec<_>) =
            orphans.into_iter().partition(Orphan::is_from_reload);
        restore(workspace, own);
        if !orphans.is_empty() {
            workspace.open_dialog(Self { orphans, card: Derived::default() });
        }
    }
}

impl Dialog for Recover {
    fn title(&self) -> String {
        say!(restore_title).to_owned()
    }

    fn width(&self) -> f32 {
        460.0
    }

    fn is_busy(&self) -> bool {
        self.card.is_busy()
    }

    fn ui(&mut self, ui: &mut Ui, _: &Workspace) -> Reply {
        let Some(orphan) = self.orphans.first() else { return Reply::Close };
        let (palette, source) = (Skin::of(ui).palette, orphan.source.clone());
        self.card.follow(ui.ctx(), self.orphans.len(), Pace::Latest, move |_, progress| {
            Ok(Card::of_source(&source, palette, progress))
        });
        let count = self.orphans.len() - 1;
        let others = (count > 0).then(|| say!(restore_others, count));
        let facts = [Some(say!(restore_reason).to_owned()), orphan.age.map(last_edited), others];
        paragraph(ui, sentences(facts.into_iter().flatten()));
        let (_, rect) = ui.allocate_space(vec2(ui.available_width(), 112.0));
        if let Some(card) = self.card.current() {
            let title = if card.title.is_empty() { say!(tab_untitled) } else { &card.title };
            card.paint(
                ui,
                rect.expand2(vec2(8.0, 0.0)),
                &orphan.file.as_ref().map_or(title.to_owned(), |file| file_name(&file.path)),
            );
        }
        buttons(ui, |ui| {
            let restores = confirm(ui, say!(restore_one), say!(restore_one.tip), true);
            let waits = button(ui, say!(restore_later), say!(restore_later.tip)).clicked();
            let discards = button(ui, say!(restore_discard), say!(restore_discard.tip)).clicked();
            let restores_all = self.orphans.len() > 1
                && button(ui, say!(restore_all), say!(restore_all.tip)).clicked();
            if restores || restores_all {
                let count = if restores { 1 } else { self.orphans.len() };
                let orphans = self.orphans.drain(..count).collect();
                let reply = if self.orphans.is_empty() { Reply::finish } else { Reply::meanwhile };
                return reply(move |workspace: &mut Workspace| restore(workspace, orphans));
            } else if discards {
                self.orphans.remove(0).discard();
            } else if waits {
                self.orphans.remove(0);
            }
            if self.orphans.is_empty() { Reply::Close } else { Reply::Stay }
        })
    }
}

fn last_edited(age: Duration) -> String {
    let minutes = age.as_secs() / 60;
    match (minutes / (24 * 60), minutes / 60, minutes) {
        (0, 0, 0) => say!(restore_edited.just_now).to_owned(),
        (0, 0, count) => say!(restore_edited.minutes, count),
        (0, count, _) => say!(restore_edited.hours, count),
        (count, _, _) => say!(restore_edited.days, count),
    }
}

/// Opens each copy in a tab, so that the newest, which is the first, ends up on show.
fn restore(workspace: &mut Workspace, orphans: Vec<Orphan>) {
    if orphans.is_empty() {
        return;
    }
    let sources: Vec<_> = orphans.iter().map(|orphan| orphan.source.clone()).collect();
    let read = move |progress: &_| {
        sources.iter().map(|source| source.read(&Hints::default(), progress)).collect::<Vec<_>>()
    };
    Waiting::begin(workspace, say!(restore_now).to_owned(), read, |workspace, results| {
        for (orphan, result) in orphans.into_iter().zip(results).rev() {
            match result {
                Ok(reading) => show(workspace, orphan, reading.maze),
                Err(error) => {
                    let source = &orphan.source;
                    let name = source
                        .path()
                        .map_or_else(|| source.name(), |path| path.display().to_string());
                    workspace
                        .complain(say!(restore_failed), say!(opening_cause, name, cause = error));
                }
            }
        }
    });
}

/// The copy takes the place of its own file, if that is open and unchanged.
fn show(workspace: &mut Workspace, orphan: Orphan, maze: Maze) {
    if !workspace.has_room_for_another(maze.size()) {
        return;
    }
    let origin = orphan.file.clone().map_or(Origin::Nowhere, Origin::Own);
    let older = workspace.open_tabs().find(|tab| {
        origin.path().is_some()
            && tab.origin.path() == origin.path()
            && !tab.editor.document().is_unsaved()
    });
    let is_open = older.map(|tab| tab.id).is_some_and(|id| workspace.show_tab(id));
    let place = if is_open { Workspace::replace } else { Workspace::add_tab };
    place(workspace, Document::unsaved(maze.clone()), origin);
    workspace.tab.recovery = workspace.new_recovery();
    if let Some(recovery) = &mut workspace.tab.recovery {
        recovery.adopt(orphan, maze);
    }
}
