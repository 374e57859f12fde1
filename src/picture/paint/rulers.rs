//! The row and column numbers along the maze.

use emath::{Align, pos2, vec2};

use crate::maze::{Pos, Size};
use crate::picture::{Canvas, Projection, Type, View, round_numbers};

pub fn paint(canvas: &mut dyn Canvas, view: &View, place: Projection, unit: f32) {
    let (visible, viewport, base) = (place.visible(), place.viewport, view.coordinates.base());
    let plain = Type::regular((21.0 * unit).floor() / 2.0, view.palette.faint_ink);
    let style = |is_pointed| {
        if is_pointed { Type::bold(plain.size, view.palette.hues[0].accent) } else { plain }
    };
    // The rulers hug the maze, and stop at the pane's edge.
    let corner = place.outer().min.max(viewport.min);
    // Every first, second, fifth or tenth line, whichever leaves its number `room`.
    let is_numbered = |room: f32| {
        let step = round_numbers()
            .find(|&step| step as f32 * place.cell() >= room)
            .unwrap_or(Size::MAX_SIDE);
        move |line: &usize| (line + base).is_multiple_of(step)
    };
    let air = unit * if place.cell() < 13.0 * unit { 18.0 } else { 3.0 };
    for row in visible.rows().filter(is_numbered(10.0 * unit + air)) {
        let at = pos2(corner.x - 6.0 * unit, place.middle(Pos::new(row, 0)).y);
        if viewport.y_range().contains(at.y) {
            let style = style(view.pointed.is_some_and(|pos| pos.row == row));
            canvas.text(&(row + base).to_string(), at, Align::Max, style);
        }
    }
    let widest = visible.cols().end.to_string().len() as f32 * Type::DIGIT_WIDTH * plain.size;
    for col in visible.cols().filter(is_numbered(widest + air)) {
        let (at, number) = (
            pos2(place.middle(Pos::new(0, col)).x, corner.y - 10.0 * unit),
            (col + base).to_string(),
        );
        let half = plain.width(&number) / 2.0;
        if at.x - half > corner.x - 4.0 * unit && at.x + half < viewport.right() + 10.0 * unit {
            canvas.text(
                &number,
                at,
                Align::Center,
                style(view.pointed.is_some_and(|pos| pos.col == col)),
            );
        }
    }
    // Naming the side ruler is enough to tell which is which.
    let small = Type { size: (19.0 * unit).floor() / 2.0, ..plain };
    canvas.text(
        view.coordinates.row_and_col()[0],
        corner - vec2(6.0, 11.0) * unit,
        Align::Max,
        small,
    );
}
