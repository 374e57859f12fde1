use eframe::egui::{TextEdit, Ui};

use super::frame::{Dialog, FirstFocus, Reply, body, buttons, cancel, confirm};
use crate::app::look::{faint, field, text_field};
use crate::app::workspace::Workspace;
use crate::edit::{Edit, Operation};
use crate::maze::Maze;
use crate::progress::Progress;

pub struct Notes {
    title: String,
    notes: String,
    focus: FirstFocus,
}

impl Notes {
    pub fn new(maze: &Maze) -> Self {
        Self { title: maze.title.clone(), notes: maze.notes.clone(), focus: FirstFocus::default() }
    }

    fn edit(&self, workspace: &Workspace) -> Option<Edit> {
        let operation =
            Operation::Describe { title: self.title.clone(), notes: self.notes.clone() };
        operation.perform(workspace.editor.maze(), None, &Progress::default()).ok()
    }
}

impl Dialog for Notes {
    fn title(&self) -> String {
        "Title and notes".to_owned()
    }

    fn width(&self) -> f32 {
        460.0
    }

    fn ui(&mut self, ui: &mut Ui, workspace: &Workspace) -> Reply {
        body(ui, |ui| {
            faint(ui, "Title");
            self.focus.give(ui);
            text_field(ui, "Title", "The name on pictures and in the gallery", "", &mut self.title);
            faint(ui, "Notes");
            field(
                ui,
                "Notes",
                "What this maze shows, or anything else",
                TextEdit::multiline(&mut self.notes).desired_rows(7),
            );
        });
        match buttons(ui, |ui| {
            (confirm(ui, "Apply", "Keep them, as one undo step", true), cancel(ui))
        }) {
            (true, _) => {
                let edit = self.edit(workspace);
                Reply::finish(|workspace| {
                    edit.into_iter().for_each(|edit| workspace.editor.commit(edit))
                })
            }
            (_, true) => Reply::Close,
            _ => Reply::Stay,
        }
    }

    fn keep_work(&mut self, workspace: &mut Workspace) {
        if let Some(edit) = self.edit(workspace) {
            workspace.editor.commit(edit);
        }
    }
}
