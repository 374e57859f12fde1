use eframe::egui::Ui;

use super::frame::{Dialog, Reply, body, buttons, cancel, confirm};
use crate::app::look::{button, paragraph};
use crate::app::workspace::{Action, Workspace};

/// A question with its answers, of which the first is the main one. With none it is a message.
pub struct Question {
    title: String,
    text: String,
    answers: Vec<Answer>,
    asks_to_save: bool,
}

struct Answer {
    label: &'static str,
    tip: &'static str,
    action: Action,
}

impl Question {
    pub fn new(title: impl Into<String>, text: impl Into<String>) -> Self {
        Self { title: title.into(), text: text.into(), answers: Vec::new(), asks_to_save: false }
    }

    /// Asks what to do with the unsaved maze called `name`.
    pub fn about_unsaved(name: &str) -> Self {
        Self {
            asks_to_save: true,
            ..Self::new(say!(unsaved_question), say!(unsaved_question.text, name))
        }
    }

    pub fn answer(
        mut self,
        label: &'static str,
        tip: &'static str,
        action: impl FnOnce(&mut Workspace) + 'static,
    ) -> Self {
        self.answers.push(Answer { label, tip, action: Box::new(action) });
        self
    }
}

impl Dialog for Question {
    fn title(&self) -> String {
        self.title.clone()
    }

    fn width(&self) -> f32 {
        440.0
    }

    fn asks_to_save(&self) -> bool {
        self.asks_to_save
    }

    fn is_passing(&self) -> bool {
        self.answers.is_empty()
    }

    fn ui(&mut self, ui: &mut Ui, _: &Workspace) -> Reply {
        body(ui, |ui| paragraph(ui, &self.text));
        buttons(ui, |ui| {
            let Some((main, others)) = self.answers.split_first() else {
                return if confirm(ui, say!(dialog_ok), say!(dialog_ok.tip), true) {
                    Reply::Close
                } else {
                    Reply::Stay
                };
            };
            let mut chosen = confirm(ui, main.label, main.tip, true).then_some(0);
            let cancelled = cancel(ui);
            for (number, other) in others.iter().enumerate() {
                if button(ui, other.label, other.tip).clicked() {
                    chosen = Some(number + 1);
                }
            }
            match chosen {
                Some(number) => Reply::Finish(self.answers.remove(number).action),
                None if cancelled => Reply::Close,
                None => Reply::Stay,
            }
        })
    }
}
