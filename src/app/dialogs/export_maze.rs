//! Writes the maze for another program, to a file or to the clipboard.

use eframe::egui::{Frame, RichText, Ui};

use super::frame::{Dialog, Reply, body, buttons, cancel, confirm};
use crate::app::commands::Command;
use crate::app::look::{MenuItem, Skin, button, faint, heading, paragraph, stretched};
use crate::app::workspace::Workspace;
use crate::file::{Format, Losses};
use crate::maze::Maze;

/// Its ends lie off the corners, so that the formats which state them do so.
const SAMPLE: &str = ".S#. #..T";

pub struct ExportMaze {
    format: Format,
    /// What `format` drops of the open maze.
    losses: Option<Losses>,
}

impl ExportMaze {
    pub fn new(workspace: &Workspace) -> Self {
        Self::in_format(Format::Text, workspace)
    }

    fn in_format(format: Format, workspace: &Workspace) -> Self {
        Self { format, losses: format.losses(workspace.tab.editor.maze()) }
    }

    fn sample(&self) -> Option<String> {
        let (maze, mut bytes): (Maze, _) = (SAMPLE.parse().ok()?, Vec::new());
        self.format.write(&mut bytes, &maze).ok()?;
        String::from_utf8(bytes).ok()
    }

    fn explain(&self, ui: &mut Ui) {
        if let Some(sample) = self.sample() {
            heading(ui, say!(maze_export_sample));
            Frame::NONE.fill(Skin::of(ui).well).corner_radius(8).inner_margin(10).show(ui, |ui| {
                ui.set_width(ui.available_width());
                ui.label(RichText::new(sample.trim_end()).monospace());
            });
        }
        match &self.losses {
            Some(losses) => paragraph(ui, losses.to_string()),
            None => faint(ui, say!(maze_export_keeps_all)),
        }
    }
}

impl Dialog for ExportMaze {
    fn title(&self) -> String {
        say!(maze_export_title).to_owned()
    }

    fn width(&self) -> f32 {
        560.0
    }

    fn ui(&mut self, ui: &mut Ui, workspace: &Workspace) -> Reply {
        body(ui, |ui| {
            ui.columns_const(|[list, details]| {
                stretched(list, |ui| {
                    for format in Format::ALL {
                        let tip = say!(maze_export_format_tip, extension = format.extension());
                        let item = MenuItem::new(format.label(), &tip);
                        if item.checked(Some(format == self.format)).show(ui).clicked() {
                            *self = Self::in_format(format, workspace);
                        }
                    }
                });
                self.explain(details);
            });
        });
        buttons(ui, |ui| {
            let save = confirm(ui, say!(dialog_export), say!(dialog_export.tip), true);
            let copy = |ui: &mut Ui| button(ui, say!(maze_export_copy), say!(maze_export_copy.tip));
            let copy = ui.add_enabled(self.format.is_text(), copy).clicked();
            let command = save.then_some(Command::ExportAs(self.format));
            match (command.or(copy.then_some(Command::CopyAs(self.format))), cancel(ui)) {
                (Some(command), _) => Reply::finish(move |workspace| command.perform(workspace)),
                (None, true) => Reply::Close,
                (None, false) => Reply::Stay,
            }
        })
    }
}
