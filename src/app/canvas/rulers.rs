//! The row and column numbers along the maze.

use eframe::egui::{Align2, Rect, Ui, pos2, vec2};

use super::projection::Projection;
use crate::app::look::{Skin, bold, regular};
use crate::app::workspace::Workspace;
use crate::maze::{Pos, Size};
use crate::picture::round_numbers;

const HEIGHT: f32 = 18.0;
const DIGIT: f32 = 6.6;

fn width_of(largest: usize) -> f32 {
    largest.to_string().len() as f32 * DIGIT
}

/// What is left of `rect` for the maze.
pub fn inside(rect: Rect, size: Size) -> Rect {
    Rect::from_min_max(rect.min + vec2(width_of(size.rows()).max(18.0) + 6.0, HEIGHT), rect.max)
}

/// The least of 1, 2, 5, 10, 20... cells that leaves `room` points for each number.
fn stride(cell: f32, room: f32) -> usize {
    round_numbers().find(|&stride| stride as f32 * cell >= room).unwrap_or(Size::MAX_SIDE)
}

pub fn paint(ui: &Ui, rect: Rect, projection: Projection, workspace: &Workspace) {
    let (skin, coordinates) = (Skin::of(ui), workspace.settings.coordinates);
    let (visible, viewport, pointed) =
        (projection.visible(), projection.viewport, workspace.tab.pointed());
    // The rulers hug the maze, and stop at the pane's edge.
    let corner = projection.rect(visible).min.max(viewport.min);
    let painter = ui.painter_at(rect.expand2(vec2(12.0, 6.0)));
    let number = |index: usize, is_pointed: bool, at, anchor| {
        let (font, ink) =
            if is_pointed { (bold(10.5), skin.accent) } else { (regular(10.5), skin.faint) };
        painter.text(at, anchor, index + coordinates.base(), font, ink);
    };
    let on_stride =
        |stride: usize| move |index: &usize| (index + coordinates.base()).is_multiple_of(stride);
    for row in visible.rows().filter(on_stride(stride(
        projection.cell(),
        if projection.cell() < 13.0 { 28.0 } else { 13.0 },
    ))) {
        let at = pos2(corner.x - 5.0, projection.middle(Pos::new(row, 0)).y);
        if viewport.y_range().contains(at.y) {
            number(row, pointed.is_some_and(|pos| pos.row == row), at, Align2::RIGHT_CENTER);
        }
    }
    let room = width_of(visible.cols().end) + if projection.cell() < 13.0 { 18.0 } else { 4.0 };
    for col in visible.cols().filter(on_stride(stride(projection.cell(), room))) {
        let at = pos2(projection.middle(Pos::new(0, col)).x, corner.y - 3.0);
        let clears_corner = at.x - width_of(col + coordinates.base()) / 2.0 > corner.x - 4.0;
        if viewport.x_range().contains(at.x) && clears_corner {
            number(col, pointed.is_some_and(|pos| pos.col == col), at, Align2::CENTER_BOTTOM);
        }
    }
    // Naming the side ruler is enough to tell which is which.
    painter.text(
        corner - vec2(6.0, 3.0),
        Align2::RIGHT_BOTTOM,
        coordinates.row_and_col()[0],
        regular(9.5),
        skin.faint,
    );
}
