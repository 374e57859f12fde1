//! The small shapes that stand in cells, so that no state is told by colour alone.

use emath::{Align, Pos2, Rect, Vec2, vec2};

use crate::maze::{Direction, End};
use crate::picture::tiles::Visitors;
use crate::picture::{Canvas, Color, Palette, Pen, Shape, Side, Tint, Type};

/// What stands in the middle of a cell that has no number.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "the names say it all")]
pub enum Symbol {
    Dot,
    Ring,
    Cross,
    Square,
    Diamond,
}

impl Symbol {
    /// The symbol of a tint that has no number.
    pub fn of_tint(tint: Tint) -> Option<Self> {
        match tint {
            Tint::Pocket => Some(Self::Square),
            Tint::DeadEnd => Some(Self::Cross),
            Tint::Shortest => Some(Self::Ring),
            Tint::MustPass => Some(Self::Diamond),
            Tint::Listed | Tint::Wrong => None,
        }
    }
}

impl From<Visitors> for Symbol {
    fn from(visitors: Visitors) -> Self {
        match visitors {
            Visitors::Only(Side::Left) => Self::Ring,
            Visitors::Only(Side::Right) => Self::Cross,
            Visitors::Both => Self::Dot,
        }
    }
}

/// Paints `symbol` for a cell of side `cell`.
pub fn paint(canvas: &mut dyn Canvas, symbol: Symbol, middle: Pos2, cell: f32, palette: &Palette) {
    let (pen, reach) = (Pen::new((0.055 * cell).max(1.0), palette.ink), 0.16 * cell);
    let square = Rect::from_center_size(middle, Vec2::splat(2.0 * reach));
    match symbol {
        Symbol::Dot => canvas.disc(middle, (0.08 * cell).max(1.0), palette.faint_ink),
        Symbol::Ring => canvas.frame(square, reach, pen),
        Symbol::Square => canvas.frame(square, 0.0, pen),
        Symbol::Cross => {
            let lines = [
                [square.left_top(), square.right_bottom()],
                [square.left_bottom(), square.right_top()],
            ];
            canvas.draw(Shape::Lines { lines: &lines, pen });
        }
        Symbol::Diamond => diamond(canvas, middle, 1.3 * reach, palette.ink_on_accent),
    }
}

fn diamond(canvas: &mut dyn Canvas, middle: Pos2, reach: f32, fill: Color) {
    let corners = [Vec2::UP, Vec2::RIGHT, Vec2::DOWN, Vec2::LEFT].map(|way| middle + way * reach);
    canvas.draw(Shape::Polygon { corners: &corners, fill });
}

/// One cell in `direction`, on a canvas whose cells have the side 1.
pub(super) fn step(direction: Direction) -> Vec2 {
    vec2(direction.right() as f32, direction.down() as f32)
}

/// An arrow with a stem and a solid head, which cannot be taken for a sign between two numbers.
pub(super) fn arrow(canvas: &mut dyn Canvas, from: Pos2, to: Pos2, head: f32, color: Color) {
    let ahead = (to - from).normalized() * head;
    let (base, side) = (to - ahead, ahead.rot90() * 0.55);
    canvas
        .draw(Shape::Lines { lines: &[[from, base]], pen: Pen::new((head / 3.6).max(1.0), color) });
    canvas.draw(Shape::Polygon { corners: &[to, base + side, base - side], fill: color });
}

/// An outline in two tones, which shows on walls and on floor, however small `rect` is.
pub fn outline(canvas: &mut dyn Canvas, rect: Rect, pen: Pen, paper: Color) {
    let rect = Rect::from_center_size(
        rect.center(),
        rect.size().max(Vec2::splat(3.5 * pen.width.max(2.0))),
    );
    let radius = (rect.size().min_elem() / 8.0).min(2.0 * pen.width);
    canvas.frame(rect, radius, Pen::new(pen.width + (0.5 * pen.width).max(2.0), paper));
    canvas.frame(rect, radius, pen);
}

/// The colours of a start or a goal.
#[derive(Clone, Copy)]
pub struct EndColors {
    /// The disc or the diamond.
    pub fill: Color,
    /// The line around it.
    pub rim: Color,
    /// The letter in it.
    pub letter: Color,
}

impl EndColors {
    /// Those that `palette` has for `end`.
    pub fn of(end: End, palette: &Palette) -> Self {
        let fill = [palette.start, palette.goal][end as usize];
        Self { fill, rim: palette.paper, letter: palette.ink_on_accent }
    }
}

/// Paints the start's disc or the goal's diamond, about `size` across.
pub fn end(canvas: &mut dyn Canvas, end: End, middle: Pos2, size: f32, colors: EndColors) {
    for (grown, fill) in [(0.06 * size, colors.rim), (0.0, colors.fill)] {
        match end {
            End::Start => canvas.disc(middle, 0.41 * size + grown, fill),
            End::Goal => diamond(canvas, middle, 0.52 * size + 1.4 * grown, fill),
        }
    }
    if size >= 11.0 {
        let style = Type::bold((0.46 * size).max((0.62 * size).min(9.0)).floor(), colors.letter);
        canvas.text(end.cell().symbol().encode_utf8(&mut [0; 4]), middle, Align::Center, style);
    }
}
