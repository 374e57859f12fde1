//! The small shapes that stand in cells, each around the origin.

use super::canvas::{Anchor, Canvas, Point, Type, pen};
use crate::maze::{Direction, End};
use crate::picture::{Color, Side};

/// The colours of a start or a goal.
#[derive(Clone, Copy)]
pub(super) struct EndColors {
    pub fill: Color,
    pub rim: Color,
    pub letter: Color,
}

/// Draws the start's disc or the goal's diamond, about `size` across.
pub(super) fn draw_end(canvas: &mut dyn Canvas, end: End, at: Point, size: f32, colors: EndColors) {
    let EndColors { fill, rim, letter } = colors;
    let paint = format!(r#"fill="{fill}" stroke="{rim}" stroke-width="{:.2}""#, size * 0.06);
    let shape = match end {
        End::Start => format!(r#"<circle r="{:.2}" {paint}/>"#, size * 0.42),
        End::Goal => {
            let r = size * 0.53;
            format!(r#"<path d="M0 -{r}L{r} 0 0 {r}-{r} 0z" stroke-linejoin="round" {paint}/>"#)
        }
    };
    let symbol = end.cell().symbol().to_string();
    let letter = Type::bold(size * 0.42, letter).text(&symbol, Point::default(), Anchor::Middle);
    canvas.stamp(&(shape + &letter), size * 0.6, at);
}

pub(super) fn dot(cell: f32, color: Color) -> String {
    format!(r#"<circle r="{:.2}" fill="{color}"/>"#, cell * 0.09)
}

/// The mark of a cell that one side alone visited: a ring for the left, a cross for the right.
pub(super) fn only(side: Side, cell: f32, color: Color) -> String {
    let data = [
        "M-.17 0a.17 .17 0 0 0 .34 0a.17 .17 0 0 0-.34 0z",
        "M-.15 -.15L.15 .15M-.15 .15L.15 -.15",
    ][side];
    format!(r#"<path d="{data}" transform="scale({cell})" {}/>"#, pen(color, 0.06))
}

pub(super) fn outline(cell: f32, color: Color) -> String {
    let (half, side, round) = (cell * 0.43, cell * 0.86, cell * 0.15);
    let pen = pen(color, (cell * 0.06).max(1.0));
    format!(r#"<rect x="-{half}" y="-{half}" width="{side}" height="{side}" rx="{round}" {pen}/>"#)
}

/// An arrow through the middle of a cell or, `beside_label`, only its head at the edge.
pub(super) fn arrow(direction: Direction, cell: f32, color: Color, beside_label: bool) -> String {
    let degrees = (direction.down() as f32).atan2(direction.right() as f32).to_degrees();
    let data = match (beside_label, direction.is_diagonal()) {
        (false, _) => "M-.22 0H.22M.08 -.14L.22 0 .08 .14",
        (true, false) => "M.38 -.09L.46 0 .38 .09",
        (true, true) => "M.48 -.09L.56 0 .48 .09",
    };
    let pen = pen(color, 0.05);
    format!(r#"<path d="{data}" transform="rotate({degrees:.0}) scale({cell})" {pen}/>"#)
}
