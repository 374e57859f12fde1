use eframe::egui::{Align, Align2, Popup, Ui, pos2};

use super::{coordinates, strip, tools};
use crate::app::commands::Command;
use crate::app::look::{Line, Skin, bold, link, regular};
use crate::app::workspace::Workspace;
use crate::picture::Narrator;

pub fn show(ui: &mut Ui, workspace: &Workspace, chosen: &mut Vec<Command>) {
    let (bar, skin) = (ui.max_rect(), Skin::of(ui));
    let right = &mut strip(ui, bar, Align::Max);
    let zoom = workspace.tab.view.percent();
    let zoom = format!("{zoom:.*}%", usize::from(zoom < 10.0));
    for (label, name, command) in [
        (zoom, say!(status_zoom), Command::Fit),
        (workspace.tab.size().to_string(), say!(status_size), Command::Resize),
    ] {
        if link(
            right,
            &label,
            &say!(control_value, name, shown = label),
            &command.tip(ui.ctx()),
            skin.faint,
        )
        .clicked()
        {
            chosen.push(command);
        }
    }
    let axes = workspace.settings.coordinates.name();
    let chooser = link(
        right,
        &axes,
        &say!(status_coordinates, axes),
        say!(status_coordinates.tip),
        skin.faint,
    );
    Popup::menu(&chooser).show(|ui| coordinates::menu(ui, workspace.settings.coordinates, chosen));
    let end = right.cursor().right() - 12.0;

    let now = ui.input(|input| input.time);
    if let Some(remark) = workspace.remark.as_ref().filter(|remark| remark.until > now) {
        ui.ctx().request_repaint_after_secs((remark.until - now) as f32);
        Line::within(ui, remark.text.trim_end(), bold(12.5), skin.accent, end - bar.left()).show(
            ui,
            Align2::LEFT_CENTER,
            bar.left_center(),
        );
        return;
    }
    let mut left = bar.left();
    for fact in pointed_facts(workspace) {
        let line = Line::new(ui, fact, regular(12.5), skin.faint);
        if left + line.width() < end {
            left = line.show(ui, Align2::LEFT_CENTER, pos2(left, bar.center().y)).right() + 22.0;
        }
    }
    let hint =
        Line::new(ui, tools::hint(workspace.tab.editor.toolbox.tool), regular(12.5), skin.faint);
    let from = (bar.center().x - hint.width() / 2.0).min(end - hint.width());
    if from >= left && workspace.can_edit() {
        hint.show(ui, Align2::LEFT_CENTER, pos2(from, bar.center().y));
    }
}

fn pointed_facts(workspace: &Workspace) -> Vec<String> {
    let Some(pos) = workspace.tab.pointed() else { return Vec::new() };
    let mut facts = vec![workspace.settings.coordinates.labelled(pos)];
    if let Some(area) = workspace.tab.editor.selection().map(|selection| selection.area()) {
        facts.push(say!(status_selected, rows = area.rows().len(), cols = area.cols().len()));
    }
    for &side in workspace.settings.sides() {
        let number = workspace.tab.moment(side).and_then(|moment| {
            Narrator { moment, coordinates: workspace.settings.coordinates }.number(pos)
        });
        let search = workspace.search_name(side);
        facts.extend(number.map(|number| say!(status_number, search, number)));
    }
    facts
}
