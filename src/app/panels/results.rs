//! The table that sets the two searches' figures side by side.

use eframe::egui::{Align, Align2, Rect, Ui, pos2, vec2};

use super::strip;
use crate::app::commands::{Command, Finding};
use crate::app::look::{Line, Skin, bold, grouped, link, regular};
use crate::app::workspace::Workspace;
use crate::picture::Side;
use crate::search::Solution;

const ROW: f32 = 24.0;

type Figure = fn(&Solution) -> Option<String>;

pub fn show(ui: &mut Ui, workspace: &Workspace, chosen: &mut Vec<Command>) {
    let (skin, settings) = (Skin::of(ui), &workspace.settings);
    let stores = settings
        .algorithms
        .map(|algorithm| algorithm.description().frontier.name().unwrap_or("frontier"));
    let largest = if stores[0] == stores[1] {
        format!("Largest {}", stores[0])
    } else {
        format!("Largest {} / {}", stores[0], stores[1])
    };
    let mut figures: Vec<(&str, Figure)> = vec![
        ("Steps", |solution| solution.run().steps().map(grouped)),
        ("Cells visited", |solution| Some(grouped(solution.run().visited()))),
        (&largest, |solution| Some(grouped(solution.run().peak_frontier()))),
    ];
    if workspace.shows_cost() {
        figures.insert(1, ("Cost", |solution| solution.cost().map(|cost| format!("{cost:.2}"))));
    }
    if settings
        .algorithms
        .iter()
        .any(|it| it.description().guarantee == crate::search::Guarantee::EveryRoute)
    {
        figures.push(("Routes", |solution| {
            solution.run().routes().map(grouped).or(Some("–".to_owned()))
        }));
    }
    let (_, table) =
        ui.allocate_space(vec2(ui.available_width(), ROW * (figures.len() + 1) as f32));
    let middle = |row: usize| table.top() + ROW * (row as f32 + 0.5);
    Line::new(ui, "Result", bold(13.0), skin.ink).show(
        ui,
        Align2::LEFT_CENTER,
        pos2(table.left(), middle(0)),
    );

    let (mut right, mut label_room) = (table.right(), vec![table.width(); figures.len()]);
    for side in Side::BOTH.into_iter().rev() {
        let name = settings.name(side);
        let mut lines = vec![Line::new(ui, &name, bold(13.0), skin.side(side))];
        for (label, figure) in &figures {
            let value = workspace
                .tab
                .solver
                .track(side)
                .map_or(Some("…".to_owned()), |track| figure(track.solution()));
            let value = value.unwrap_or_else(|| "none".to_owned());
            lines.push(
                Line::new(ui, &value, regular(13.0), skin.ink)
                    .named(format!("{label}, {name}: {value}")),
            );
        }
        for (row, line) in lines.iter().enumerate() {
            let rect = line.show(ui, Align2::RIGHT_CENTER, pos2(right, middle(row)));
            if let Some(room) = row.checked_sub(1).and_then(|row| label_room.get_mut(row)) {
                *room = rect.left() - table.left() - 6.0;
            }
        }
        right -= lines.iter().map(Line::width).fold(44.0, f32::max) + 12.0;
    }
    for (row, ((label, _), room)) in figures.iter().zip(label_room).enumerate() {
        Line::within(ui, *label, regular(13.0), skin.faint, room).show(
            ui,
            Align2::LEFT_CENTER,
            pos2(table.left(), middle(row + 1)),
        );
    }
    ui.add_space(-6.0);
    for &side in workspace.settings.sides() {
        let (_, rect) = ui.allocate_space(vec2(ui.available_width(), ROW - 6.0));
        copy_row(
            ui,
            rect.expand2(vec2(0.0, 3.0)).translate(vec2(0.0, 3.0)),
            side,
            workspace,
            chosen,
        );
    }
    ui.add_space(4.0);
}

fn copy_row(ui: &mut Ui, rect: Rect, side: Side, workspace: &Workspace, chosen: &mut Vec<Command>) {
    let (skin, name) = (Skin::of(ui), workspace.settings.name(side));
    Line::new(ui, format!("Copy {name}"), regular(13.0), skin.faint).paint(
        ui,
        Align2::LEFT_CENTER,
        rect.left_center(),
    );
    let links = &mut strip(ui, rect.translate(vec2(5.0, 0.0)), Align::Max);
    links.spacing_mut().item_spacing.x = 0.0;
    for (label, finding) in
        [("table", Finding::Table), ("moves", Finding::Moves), ("route", Finding::Route)]
    {
        let command = Command::CopyResult(finding, side);
        let tip = command.tip(ui.ctx());
        let button = |ui: &mut Ui| {
            link(ui, label, &format!("Copy the {name} {label}"), &tip, skin.side(side))
        };
        if links.add_enabled(command.is_enabled(workspace), button).clicked() {
            chosen.push(command);
        }
    }
}
