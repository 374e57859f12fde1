//! The parts of the window, and where each goes.

mod analysis_page;
mod banner;
mod chart;
mod check_page;
mod coordinates;
mod language_menu;
mod menu_bar;
mod move_order;
mod panes;
mod practice_bar;
mod results;
mod search_picker;
mod side_panel;
mod solver_page;
mod status_bar;
mod tab_bar;
mod timeline_bar;
mod tools;

use eframe::egui::{Align, CentralPanel, Frame, Layout, Margin, Panel, Rect, Ui, UiBuilder, vec2};

use super::canvas::Canvas;
use super::commands::Command;
use super::look::{Icon, Skin, icon_button};
use super::tab::Page;
use super::workspace::Workspace;

const GAP: f32 = 10.0;
/// In a narrower window the side panel takes the place of the tools.
const ROOM_FOR_BOTH: f32 = 660.0;

/// Lays out the window, and returns the commands that were chosen in it.
pub fn show(ui: &mut Ui, canvas: &mut Canvas, workspace: &mut Workspace) -> Vec<Command> {
    let chosen = &mut Vec::new();
    let skin = Skin::of(ui);
    let frame =
        |across, down| Frame::NONE.fill(skin.card).inner_margin(Margin::symmetric(across, down));
    if !workspace.presenting {
        Panel::top("menu bar")
            .exact_size(34.0)
            .resizable(false)
            .frame(frame(6, 4))
            .show(ui, |ui| menu_bar::show(ui, workspace, chosen));
        Panel::bottom("status bar")
            .exact_size(30.0)
            .resizable(false)
            .frame(frame(16, 3))
            .show(ui, |ui| status_bar::show(ui, workspace, chosen));
        if workspace.can_edit()
            && (!workspace.shows_side_panel() || ui.available_width() >= ROOM_FOR_BOTH)
        {
            Panel::left("tools")
                .exact_size(64.0)
                .resizable(false)
                .frame(frame(6, 8))
                .show(ui, |ui| tools::rail(ui, workspace, chosen));
        }
    }
    if workspace.shows_side_panel() {
        Panel::right("side panel")
            .exact_size(288.0)
            .resizable(false)
            .frame(frame(0, 0))
            .show(ui, |ui| side_panel::show(ui, workspace, chosen));
    }
    // The side panel may just have changed what is searched.
    workspace.catch_up();
    let backdrop = Frame::NONE.fill(skin.backdrop).inner_margin(12);
    CentralPanel::default().frame(backdrop).show(ui, |ui| stage(ui, canvas, workspace, chosen));
    std::mem::take(chosen)
}

fn stage(ui: &mut Ui, canvas: &mut Canvas, workspace: &mut Workspace, chosen: &mut Vec<Command>) {
    let mut room = ui.max_rect();
    if workspace.tabs.count() > 1 && !workspace.presenting {
        let row = Rect::from_min_size(room.min - vec2(0.0, 4.0), vec2(room.width(), 28.0));
        let tabs: Vec<_> = workspace.open_tabs().collect();
        tab_bar::show(
            &mut ui.new_child(UiBuilder::new().max_rect(row)),
            &tabs,
            workspace.tab.id,
            chosen,
        );
        room.min.y = row.bottom() + 8.0;
    }
    if let Some(banner) = workspace.tab.banner.as_ref().filter(|_| !workspace.presenting) {
        room.min.y += banner::show(ui, room, banner, chosen) + GAP;
    }
    if let Some(round) = &workspace.tab.practice {
        room.max.y -= practice_bar::show(ui, room, round, workspace, chosen) + GAP;
    } else if workspace.tab.page == Page::Solver {
        timeline_bar::show(ui, room.with_min_y(room.bottom() - 48.0), workspace, chosen);
        room.max.y -= 48.0 + GAP;
    }
    panes::show(ui, room, canvas, workspace);
}

/// A row within `rect` that fills from the side `from`.
fn strip(ui: &mut Ui, rect: Rect, from: Align) -> Ui {
    let layout = if from == Align::Max {
        Layout::right_to_left(Align::Center)
    } else {
        Layout::left_to_right(Align::Center)
    };
    ui.new_child(UiBuilder::new().max_rect(rect).layout(layout))
}

/// An icon that stands for `command`, with the name and the tip that the menus give it.
fn command_icon(
    ui: &mut Ui,
    icon: Icon,
    command: Command,
    workspace: &Workspace,
    chosen: &mut Vec<Command>,
) {
    let (name, tip) = (command.label(workspace), command.tip(ui.ctx()));
    let button = |ui: &mut Ui| icon_button(ui, icon, &name, &tip, command.is_on(workspace));
    if ui.add_enabled(command.is_enabled(workspace), button).clicked() {
        chosen.push(command);
    }
}
