//! Plays the visit order of the user's own program beside the search that is most like it.

use super::tab::{Banner, Page};
use super::workspace::Workspace;
use crate::check::Parting;
use crate::lesson::Setup;

/// The settings before the user's program began to play, and as it then set them.
pub struct Loan {
    before: Setup,
    during: Setup,
}

impl Workspace {
    /// Plays it from the beginning, or pauses where it first differs from that search.
    pub fn play_own_program(&mut self) {
        self.give_settings_back();
        let (before, mut settings) = (self.settings.setup(), self.settings.clone());
        let Some(judgement) = self.tab.checker.play(self.tab.editor.maze(), &mut settings) else {
            return;
        };
        let (during, coordinates) = (settings.setup(), settings.coordinates);
        self.take_settings(&during);
        let tab = &mut self.tab;
        (tab.loan, tab.page) = (Some(Loan { before, during }), Page::Solver);
        match judgement.visits.as_ref().and_then(|visits| visits.parting) {
            // The timeline does not know its new end until both are recorded.
            Some(Parting { tick, .. }) => tab
                .awaiting_records
                .push(Box::new(move |workspace| workspace.tab.timeline.seek(tick))),
            None => tab.timeline.restart(),
        }
        let verdict = move || judgement.explanation(|pos| coordinates.labelled(pos));
        tab.banner = Some(Banner::on_edit(tab.editor.document().revision(), verdict));
    }

    /// Gives both panes back to their searches, if the user's program is playing.
    pub fn stop_own_program(&mut self) {
        if self.tab.loan.is_some() {
            self.tab.checker.stop_playing();
            self.tab.banner = None;
            self.give_settings_back();
        }
    }

    /// An edit, or another answer, ends the playing too.
    pub fn follow_own_program(&mut self) {
        if self.tab.checker.playing_on(self.tab.editor.maze()).is_none() {
            self.stop_own_program();
        }
    }

    /// What the user has changed by hand in the meantime stays.
    fn give_settings_back(&mut self) {
        if let Some(Loan { before, during }) = self.tab.loan.take() {
            self.take_settings(&self.settings.changes_since(&during, before));
        }
    }
}
