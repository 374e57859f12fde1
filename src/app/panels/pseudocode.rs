//! The code of a search, with the current line lit.

use eframe::egui::{Align2, FontId, Rect, Role, Sense, Ui, WidgetInfo, vec2};

use super::columns;
use crate::app::look::{Line, Skin};
use crate::app::workspace::Workspace;
use crate::picture::Side;
use crate::search::CodeLine;

struct Pseudocode {
    lines: &'static [CodeLine],
    current: Option<usize>,
}

const LINE: f32 = 17.0;
const WIDTH: f32 = 270.0;
const GAP: f32 = 8.0;

/// Shows the code of `sides` to the right of `room` or below it, whichever leaves the maze more.
pub fn show(ui: &mut Ui, room: &mut Rect, sides: &[Side], scale: f32, workspace: &Workspace) {
    let code_of = |&side: &Side| {
        let moment = workspace.tab.moment(side);
        let description =
            moment.map_or(workspace.settings.algorithms[side].description(), |it| it.description());
        let current = moment.and_then(|it| description.line_of(it.line()?.action));
        Pseudocode { lines: description.pseudocode, current }
    };
    let codes: Vec<_> = sides.iter().map(code_of).collect();
    let lines = codes.iter().map(|code| code.lines.len()).max().unwrap_or(0);
    let plain = vec2(WIDTH, LINE * lines as f32 + 14.0);
    // The code is enlarged only as far as it fits beside the maze.
    let fitting = (room.height() / sides.len() as f32 - GAP) / plain.y;
    let (scale, fits_beside) = (scale.min(fitting).max(1.0), fitting >= 1.0 || sides.len() == 1);
    let size = plain * scale;
    let rects: Vec<Rect> = if fits_beside && room.width() - size.x > room.height() - size.y {
        room.max.x -= size.x + 10.0;
        let corner =
            |place: usize| room.right_top() + vec2(10.0, 4.0 + place as f32 * (size.y + GAP));
        (0..sides.len()).map(|place| Rect::from_min_size(corner(place), size)).collect()
    } else {
        room.max.y -= size.y + GAP;
        let below =
            Rect::from_min_size(room.left_bottom() + vec2(0.0, GAP), vec2(room.width(), size.y));
        columns(below, sides.len()).collect()
    };
    for ((rect, code), &side) in rects.into_iter().zip(&codes).zip(sides) {
        paint(ui, rect, code, side, scale);
    }
}

fn paint(ui: &mut Ui, rect: Rect, code: &Pseudocode, side: Side, scale: f32) {
    let (skin, inner) = (Skin::of(ui), rect.shrink(7.0 * scale));
    ui.painter().rect_filled(rect, 8, skin.well);
    for (number, &CodeLine(text, _)) in code.lines.iter().enumerate() {
        let row = Rect::from_min_size(
            inner.min + vec2(0.0, number as f32 * LINE * scale),
            vec2(inner.width(), LINE * scale),
        );
        let is_current = code.current == Some(number);
        if is_current {
            ui.painter().rect_filled(
                row,
                4,
                skin.side(side).gamma_multiply(if is_current { 1.0 } else { 0.18 }),
            );
        }
        let ink = if is_current { skin.on_accent } else { skin.ink };
        let line = Line::within(ui, text, FontId::monospace(12.0 * scale), ink, row.width() - 8.0);
        line.paint(ui, Align2::LEFT_CENTER, row.left_center() + vec2(6.0, 0.0));
        let name = format!("{}{}", if is_current { "Current line: " } else { "" }, text.trim());
        ui.interact(row, ui.scope_id().with(("code", side, number)), Sense::hover())
            .widget_info(|| WidgetInfo::labeled(Role::Label, true, &name));
    }
}
