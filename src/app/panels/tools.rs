//! The rail of tools, and the options of the one in use.

use eframe::egui::{Align2, Color32, RichText, Role, Sense, Ui, vec2};

use super::command_icon;
use crate::app::commands::Command;
use crate::app::look::{Icon, Line, Skin, checkbox, number, regular, respond};
use crate::app::workspace::Workspace;
use crate::edit::{Tool, Toolbox, Turn};
use crate::maze::End;

pub fn rail(ui: &mut Ui, workspace: &Workspace, chosen: &mut Vec<Command>) {
    let skin = Skin::of(ui);
    let pitch = (ui.available_height() / Tool::ALL.len() as f32).min(54.0).floor();
    ui.spacing_mut().item_spacing.y = 2.0;
    for tool in Tool::ALL {
        let (command, on) = (Command::Use(tool), workspace.tab.editor.toolbox.tool == tool);
        let (rect, response) = ui.allocate_exact_size(
            vec2(ui.available_width(), (pitch - 2.0).max(12.0)),
            Sense::click(),
        );
        let (fill, ink) = match (on, response.hovered()) {
            (true, _) => (skin.accent_soft, skin.accent),
            (false, true) => (skin.well, skin.ink),
            (false, false) => (Color32::TRANSPARENT, skin.faint),
        };
        ui.painter().rect_filled(rect, 8, fill);
        let (name, is_labelled) = (command.label(workspace), pitch >= 42.0);
        icon(tool).paint(
            ui.painter(),
            rect.center() - vec2(0.0, if is_labelled { 8.0 } else { 0.0 }),
            18.0,
            ink,
        );
        if is_labelled {
            Line::new(ui, &name, regular(11.0), ink).paint(
                ui,
                Align2::CENTER_CENTER,
                rect.center() + vec2(0.0, 13.0),
            );
        }
        if respond(ui, response, Role::RadioButton, &name, &command.tip(ui.ctx()), Some(on))
            .clicked()
        {
            chosen.push(command);
        }
    }
}

fn icon(tool: Tool) -> Icon {
    match tool {
        Tool::Pencil => Icon::Pencil,
        Tool::Eraser => Icon::Eraser,
        Tool::Line => Icon::Line,
        Tool::Box => Icon::Box,
        Tool::Fill => Icon::Drop,
        Tool::Terrain => Icon::Terrain,
        Tool::Select => Icon::Marquee,
        Tool::Place(End::Start) => Icon::Circle,
        Tool::Place(End::Goal) => Icon::Diamond,
    }
}

/// Fills a row from the right. What does not fit in `room` is still in the menus.
pub fn options(ui: &mut Ui, room: f32, workspace: &Workspace, chosen: &mut Vec<Command>) {
    let is_cramped = room < 320.0;
    ui.add_space(if is_cramped { 0.0 } else { 14.0 });
    let tool = workspace.tab.editor.toolbox.tool;
    if !is_cramped && tool == Tool::Select && workspace.tab.editor.selection().is_some() {
        command_icon(ui, Icon::Crop, Command::Crop, workspace, chosen);
        command_icon(ui, Icon::Rotate, Command::Turn(Turn::Clockwise), workspace, chosen);
        command_icon(
            ui,
            Icon::MirrorTopBottom,
            Command::Turn(Turn::FlipTopBottom),
            workspace,
            chosen,
        );
        command_icon(
            ui,
            Icon::MirrorLeftRight,
            Command::Turn(Turn::FlipLeftRight),
            workspace,
            chosen,
        );
        label(ui, say!(tool_selection));
    }
    if !is_cramped && tool.paints() {
        command_icon(ui, Icon::MirrorTopBottom, Command::MirrorTopBottom, workspace, chosen);
        command_icon(ui, Icon::MirrorLeftRight, Command::MirrorLeftRight, workspace, chosen);
        label(ui, say!(tool_mirror));
    }
    let mut toolbox = workspace.tab.editor.toolbox;
    ui.spacing_mut().interact_size.x = 36.0;
    if toolbox.has_size() && !(is_cramped && tool == Tool::Terrain) {
        number(ui, say!(tool_size.name), say!(tool_size.tip), &mut toolbox.size, Toolbox::SIZES);
        label(ui, say!(tool_size));
    }
    if tool == Tool::Terrain {
        number(ui, say!(tool_cost.name), say!(tool_cost.tip), &mut toolbox.cost, Toolbox::COSTS);
        label(ui, say!(tool_cost));
    }
    if !is_cramped && tool == Tool::Box {
        checkbox(ui, say!(tool_filled), &Command::FilledBox.tip(ui.ctx()), &mut toolbox.filled);
    }
    chosen
        .extend((toolbox != workspace.tab.editor.toolbox).then_some(Command::SetToolbox(toolbox)));
}

fn label(ui: &mut Ui, text: &str) {
    ui.add_space(4.0);
    ui.label(RichText::new(text).size(12.0).color(Skin::of(ui).faint));
    ui.add_space(12.0);
}

/// How the tool in use is worked.
pub fn hint(tool: Tool) -> &'static str {
    match tool {
        Tool::Pencil => say!(tool_pencil.hint),
        Tool::Eraser => say!(tool_eraser.hint),
        Tool::Line => say!(tool_line.hint),
        Tool::Box => say!(tool_box.hint),
        Tool::Fill => say!(tool_fill.hint),
        Tool::Terrain => say!(tool_terrain.hint),
        Tool::Select => say!(tool_select.hint),
        Tool::Place(End::Start) => say!(tool_start.hint),
        Tool::Place(End::Goal) => say!(tool_goal.hint),
    }
}
