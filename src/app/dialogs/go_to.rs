use eframe::egui::Ui;

use super::frame::{Dialog, FirstFocus, Reply, buttons, cancel, confirm};
use crate::app::look::{button, faint, problem, text_field};
use crate::app::workspace::Workspace;
use crate::maze::{Pos, Size};
use crate::picture::Coordinates;

#[derive(Default)]
pub struct GoTo {
    typed: String,
    focus: FirstFocus,
}

impl Dialog for GoTo {
    fn title(&self) -> String {
        say!(go_to_title).to_owned()
    }

    fn ui(&mut self, ui: &mut Ui, workspace: &Workspace) -> Reply {
        let (coordinates, size) = (workspace.settings.coordinates, workspace.tab.size());
        self.focus.give(ui);
        text_field(
            ui,
            say!(go_to_cell),
            say!(go_to_cell.tip),
            &coordinates.axes(),
            &mut self.typed,
        );

        let [first, last] = [Pos::default(), size.last()].map(|pos| coordinates.labelled(pos));
        let range = say!(go_to_range, first, last);
        let cell = match parse(&self.typed, coordinates, size) {
            Some(None) => {
                problem(ui, &range);
                None
            }
            parsed => {
                faint(ui, range);
                parsed.flatten()
            }
        };
        buttons(ui, |ui| {
            let (go, cancelled) = (
                confirm(ui, say!(go_to_confirm), say!(go_to_confirm.tip), cell.is_some()),
                cancel(ui),
            );
            let visit = |ui: &mut Ui| button(ui, say!(go_to_visit), say!(go_to_visit.tip));
            let seek = ui.add_enabled(cell.is_some(), visit).clicked();
            match cell {
                Some(pos) if go || seek => Reply::finish(move |workspace| {
                    workspace.tab.view.focus(pos);
                    workspace.tab.cursor = Some(pos);
                    if seek {
                        workspace.seek_visit(workspace.side_in_use(), pos);
                    }
                }),
                _ if cancelled => Reply::Close,
                _ => Reply::Stay,
            }
        })
    }
}

/// `None` until two numbers are typed, and then the cell if it is in the maze.
fn parse(typed: &str, coordinates: Coordinates, size: Size) -> Option<Option<Pos>> {
    let mut numbers = typed
        .split(|symbol: char| !symbol.is_ascii_digit() && symbol != '-')
        .filter(|word| !word.is_empty());
    let [row, col] = coordinates.ordered(numbers.next()?, numbers.next()?);
    let index = |word: &str| word.parse::<usize>().ok()?.checked_sub(coordinates.base());
    let pos = index(row).zip(index(col)).map(|(row, col)| Pos::new(row, col));
    Some(pos.filter(|&pos| size.contains(pos) && numbers.next().is_none()))
}
