//! The menu of ways to name cells, with a small grid that shows what each means.

use eframe::egui::{Align2, Rect, StrokeKind, Ui, vec2};

use crate::app::commands::Command;
use crate::app::look::{Icon, Line, MenuItem, Skin, bold, divider, regular};
use crate::maze::{Direction, Pos};
use crate::picture::{Axes, Coordinates};

pub fn menu(ui: &mut Ui, current: Coordinates, chosen: &mut Vec<Command>) {
    let mut shown = current;
    for each in Coordinates::all() {
        let (in_code, meaning) = match each.axes {
            Axes::RowCol => ("maze[row][col]", say!(status_coordinates.row_col)),
            Axes::XAcross => ("maze[y][x]", say!(status_coordinates.x_across)),
            Axes::XDown => ("maze[x][y]", say!(status_coordinates.x_down)),
        };
        let name = each.name();
        let item = MenuItem::new(&name, meaning).keys(in_code.to_owned());
        let response = item.checked(Some(each == current)).show(ui);
        if response.hovered() || response.has_focus() {
            shown = each;
        }
        if response.clicked() {
            chosen.push(Command::Coordinates(each));
            ui.close();
        }
    }
    divider(ui);
    example(ui, shown);
}

/// The top left corner of a maze, with each cell's name in it.
fn example(ui: &mut Ui, coordinates: Coordinates) {
    let (skin, cell) = (Skin::of(ui), vec2(52.0, 26.0));
    let (_, room) = ui.allocate_space(vec2(240.0, 84.0));
    let corner = room.min + vec2(70.0, 24.0);
    for pos in (0..2).flat_map(|row| (0..3).map(move |col| Pos::new(row, col))) {
        let rect = Rect::from_min_size(corner + cell * vec2(pos.col as f32, pos.row as f32), cell);
        ui.painter().rect(rect, 0, skin.well, skin.outline(), StrokeKind::Middle);
        let name = Line::new(ui, coordinates.short(pos), regular(12.5), skin.ink);
        name.show(ui, Align2::CENTER_CENTER, rect.center());
    }
    let [down, across] = coordinates.row_and_col();
    for (name, way, at) in [
        (across, Direction::Right, corner + vec2(30.0, -12.0)),
        (down, Direction::Down, corner + vec2(-20.0, 13.0)),
    ] {
        Line::new(ui, name, bold(12.5), skin.accent).paint(ui, Align2::RIGHT_CENTER, at);
        Icon::Arrow(way).paint(ui.painter(), at + vec2(10.0, 0.0), 11.0, skin.accent);
    }
}
