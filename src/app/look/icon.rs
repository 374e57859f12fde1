use eframe::egui::{Color32, Painter, Pos2, Shape, Stroke, vec2};

use crate::maze::Direction;

/// A small picture, drawn on a grid that runs from -8 to 8.
#[derive(Clone, Copy, PartialEq)]
pub enum Icon {
    Pencil,
    Eraser,
    Line,
    Box,
    Drop,
    Terrain,
    Marquee,
    Circle,
    Diamond,
    Play,
    Pause,
    StepBack,
    StepForward,
    ToStart,
    ToEnd,
    Undo,
    Redo,
    MirrorLeftRight,
    MirrorTopBottom,
    Rotate,
    Crop,
    Globe,
    Check,
    Close,
    Chevron(Direction),
    Arrow(Direction),
}

type Points<'a> = &'a [(f32, f32)];

struct Pen<'a> {
    painter: &'a Painter,
    middle: Pos2,
    /// Where the grid's x and y axes point on screen.
    axes: [eframe::egui::Vec2; 2],
    stroke: Stroke,
}

impl Pen<'_> {
    fn place(&self, points: Points) -> Vec<Pos2> {
        points.iter().map(|&(x, y)| self.middle + self.axes[0] * x + self.axes[1] * y).collect()
    }

    fn line(&self, points: Points) {
        self.painter.line(self.place(points), self.stroke);
    }

    fn ring(&self, points: Points) {
        self.painter.add(Shape::closed_line(self.place(points), self.stroke));
    }

    fn solid(&self, points: Points) {
        self.painter.add(Shape::convex_polygon(
            self.place(points),
            self.stroke.color,
            Stroke::NONE,
        ));
    }
}

/// Points on a circle, from one angle to another in degrees, clockwise from the right.
fn arc((x, y): (f32, f32), radius: f32, from: f32, to: f32) -> Vec<(f32, f32)> {
    let angles = (0..=20).map(|step| (from + (to - from) * step as f32 / 20.0).to_radians());
    angles.map(|angle| (x + radius * angle.cos(), y + radius * angle.sin())).collect()
}

impl Icon {
    pub fn paint(self, painter: &Painter, middle: Pos2, size: f32, ink: Color32) {
        // Icons that come in pairs are drawn once, facing right.
        let facing = match self {
            Self::StepBack | Self::ToStart | Self::Undo => [vec2(-1.0, 0.0), vec2(0.0, 1.0)],
            Self::MirrorTopBottom => [vec2(0.0, 1.0), vec2(1.0, 0.0)],
            Self::Chevron(way) | Self::Arrow(way) => {
                let ahead = vec2(way.right() as f32, way.down() as f32).normalized();
                [ahead, ahead.rot90()]
            }
            _ => [vec2(1.0, 0.0), vec2(0.0, 1.0)],
        };
        let stroke = Stroke::new((size / 11.0).max(1.2), ink);
        let pen = Pen { painter, middle, axes: facing.map(|axis| axis * size / 16.0), stroke };
        match self {
            Self::Pencil => {
                pen.ring(&[(-7.0, 7.0), (-5.8, 2.2), (3.4, -7.0), (7.0, -3.4), (-2.2, 5.8)]);
                pen.line(&[(1.0, -4.6), (4.6, -1.0)]);
            }
            Self::Eraser => {
                pen.ring(&[(-7.5, 2.0), (1.5, -7.0), (7.5, -1.0), (0.0, 6.5), (-3.0, 6.5)]);
                pen.line(&[(-3.8, -1.7), (2.2, 4.3)]);
                pen.line(&[(0.0, 6.5), (7.0, 6.5)]);
            }
            Self::Line => pen.line(&[(-6.5, 6.5), (6.5, -6.5)]),
            Self::Box => pen.ring(&[(-6.5, -5.5), (6.5, -5.5), (6.5, 5.5), (-6.5, 5.5)]),
            Self::Drop => {
                pen.ring(&[arc((0.0, 2.2), 5.0, -30.0, 210.0), vec![(0.0, -7.0)]].concat())
            }
            Self::Terrain => {
                pen.ring(&[(-7.5, 5.5), (-2.5, -5.5), (1.2, 1.5), (3.6, -1.8), (7.5, 5.5)])
            }
            Self::Marquee => {
                for (x, y) in [(1.0, 1.0), (1.0, -1.0), (-1.0, 1.0), (-1.0, -1.0)] {
                    pen.line(&[(2.5 * x, 6.5 * y), (6.5 * x, 6.5 * y), (6.5 * x, 2.5 * y)]);
                }
            }
            Self::Circle => _ = painter.circle_stroke(middle, size * 0.41, stroke),
            Self::Diamond => pen.ring(&[(0.0, -7.2), (7.2, 0.0), (0.0, 7.2), (-7.2, 0.0)]),
            Self::Play => pen.solid(&[(-4.5, -7.0), (7.5, 0.0), (-4.5, 7.0)]),
            Self::Pause => {
                for x in [-5.5, 1.5] {
                    pen.solid(&[(x, -6.5), (x + 4.0, -6.5), (x + 4.0, 6.5), (x, 6.5)]);
                }
            }
            Self::StepBack | Self::StepForward => {
                pen.solid(&[(-5.0, -6.5), (6.0, 0.0), (-5.0, 6.5)])
            }
            Self::ToStart | Self::ToEnd => {
                pen.solid(&[(-6.5, -6.5), (4.0, 0.0), (-6.5, 6.5)]);
                pen.solid(&[(4.0, -6.5), (6.0, -6.5), (6.0, 6.5), (4.0, 6.5)]);
            }
            Self::Undo | Self::Redo => {
                pen.line(
                    &[vec![(3.0, 6.0)], arc((-2.0, 1.5), 4.5, 90.0, 270.0), vec![(6.0, -3.0)]]
                        .concat(),
                );
                pen.line(&[(2.8, -6.5), (6.3, -3.0), (2.8, 0.5)]);
            }
            Self::MirrorLeftRight | Self::MirrorTopBottom => {
                pen.line(&[(0.0, -7.5), (0.0, 7.5)]);
                pen.solid(&[(-7.5, -4.5), (-2.5, 0.0), (-7.5, 4.5)]);
                pen.solid(&[(7.5, -4.5), (7.5, 4.5), (2.5, 0.0)]);
            }
            Self::Rotate => {
                pen.line(&arc((0.0, 0.0), 6.2, 25.0, 335.0));
                pen.line(&[(6.2, -7.0), (6.2, -2.4), (1.6, -2.4)]);
            }
            Self::Crop => {
                pen.line(&[(-4.5, -7.5), (-4.5, 4.5), (7.5, 4.5)]);
                pen.line(&[(-7.5, -4.5), (4.5, -4.5), (4.5, 7.5)]);
            }
            Self::Globe => {
                let outline = arc((0.0, 0.0), 7.0, 0.0, 342.9);
                pen.ring(&outline.iter().map(|&(x, y)| (x * 0.45, y)).collect::<Vec<_>>());
                pen.ring(&outline);
                pen.line(&[(-7.0, 0.0), (7.0, 0.0)]);
            }
            Self::Check => pen.line(&[(-5.5, 0.3), (-1.8, 4.0), (5.5, -4.0)]),
            Self::Close => {
                pen.line(&[(-4.5, -4.5), (4.5, 4.5)]);
                pen.line(&[(4.5, -4.5), (-4.5, 4.5)]);
            }
            Self::Chevron(_) => pen.line(&[(-2.5, -5.0), (2.5, 0.0), (-2.5, 5.0)]),
            Self::Arrow(_) => {
                pen.line(&[(-6.5, 0.0), (6.0, 0.0)]);
                pen.line(&[(1.5, -4.8), (6.3, 0.0), (1.5, 4.8)]);
            }
        }
    }
}
