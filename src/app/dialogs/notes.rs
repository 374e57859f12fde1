use eframe::egui::Ui;

use super::frame::{Dialog, FirstFocus, Reply, body, buttons, cancel, confirm};
use crate::app::look::{faint, text_area, text_field};
use crate::app::workspace::Workspace;
use crate::edit::{Edit, Operation};
use crate::generate::Recipe;
use crate::lesson::{notes_of, title_of};
use crate::maze::Maze;
use crate::progress::Progress;

pub struct Notes {
    title: String,
    notes: String,
    focus: FirstFocus,
}

impl Notes {
    pub fn new(maze: &Maze) -> Self {
        let (title, notes) = (title_of(maze).into_owned(), notes_of(maze).to_owned());
        Self { title, notes, focus: FirstFocus::default() }
    }
}

impl Dialog for Notes {
    fn title(&self) -> String {
        say!(notes_dialog).to_owned()
    }

    fn width(&self) -> f32 {
        460.0
    }

    fn ui(&mut self, ui: &mut Ui, workspace: &Workspace) -> Reply {
        body(ui, |ui| {
            faint(ui, say!(notes_dialog_title));
            self.focus.give(ui);
            text_field(
                ui,
                say!(notes_dialog_title),
                say!(notes_dialog_title.tip),
                "",
                &mut self.title,
            );
            faint(ui, say!(notes_dialog_notes));
            text_area(
                ui,
                say!(notes_dialog_notes),
                say!(notes_dialog_notes.tip),
                7,
                &mut self.notes,
            );
        });
        match buttons(ui, |ui| {
            (confirm(ui, say!(notes_dialog_apply), say!(notes_dialog_apply.tip), true), cancel(ui))
        }) {
            (true, _) => {
                let edit = self.draft(workspace.tab.editor.maze());
                Reply::finish(|workspace| {
                    edit.into_iter().for_each(|edit| workspace.tab.editor.commit(edit))
                })
            }
            (_, true) => Reply::Close,
            _ => Reply::Stay,
        }
    }

    fn draft(&self, maze: &Maze) -> Option<Edit> {
        // Words that are only shown in another language are no change.
        let keeps_title = self.title == title_of(maze);
        if keeps_title && self.notes == notes_of(maze) {
            return None;
        }
        // A worksheet knows a generator's title by its English, and leaves it out.
        let title = if keeps_title && Recipe::is_its_title(&maze.title) {
            &maze.title
        } else {
            &self.title
        };
        let operation = Operation::Describe { title: title.clone(), notes: self.notes.clone() };
        operation.perform(maze, None, &Progress::default()).ok()
    }
}
