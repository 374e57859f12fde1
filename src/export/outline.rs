//! Shapes as paths, for the formats that fill and stroke paths.

use emath::{Pos2, Rect, Vec2};
use resvg::tiny_skia::{Path, PathBuilder};

use crate::picture::{Color, Shape};

/// How far along its tangents a cubic curve's handles lie, if it is to follow a quarter circle.
const HANDLE: f32 = 0.5523;

/// A path, and how it is inked.
pub(super) struct Outline {
    pub path: Path,
    pub color: Color,
    /// The width of the line along it, with round ends and corners; `None` fills it.
    pub stroke: Option<f32>,
}

impl Outline {
    /// `None` for text, and for a shape with nothing in it.
    pub fn of(shape: Shape) -> Option<Self> {
        let mut path = PathBuilder::new();
        let (color, stroke) = match shape {
            Shape::Blocks { rects, radius, fill } => {
                rects.iter().for_each(|&rect| add_rect(&mut path, rect, radius));
                (fill, None)
            }
            Shape::Frame { rect, radius, pen } => {
                add_rect(&mut path, rect, radius);
                (pen.color, Some(pen.width))
            }
            Shape::Polygon { corners, fill } => {
                add_line(&mut path, corners);
                path.close();
                (fill, None)
            }
            Shape::Lines { lines, pen } => {
                lines.iter().for_each(|ends| add_line(&mut path, ends));
                (pen.color, Some(pen.width))
            }
            Shape::Text { .. } => return None,
        };
        Some(Self { path: path.finish()?, color, stroke })
    }
}

fn add_line(path: &mut PathBuilder, points: &[Pos2]) {
    let Some((first, rest)) = points.split_first() else { return };
    path.move_to(first.x, first.y);
    rest.iter().for_each(|point| path.line_to(point.x, point.y));
}

fn add_rect(path: &mut PathBuilder, rect: Rect, radius: f32) {
    let corners = [rect.right_top(), rect.right_bottom(), rect.left_bottom(), rect.left_top()];
    let radius = radius.min(rect.size().min_elem() / 2.0);
    if radius <= 0.0 {
        add_line(path, &corners);
        return path.close();
    }
    path.move_to(rect.left() + radius, rect.top());
    let ways = [Vec2::RIGHT, Vec2::DOWN, Vec2::LEFT, Vec2::UP, Vec2::RIGHT];
    for (corner, turn) in corners.into_iter().zip(ways.windows(2)) {
        let (from, to) = (corner - turn[0] * radius, corner + turn[1] * radius);
        let [first, second] = [from, to].map(|end| end.lerp(corner, HANDLE));
        path.line_to(from.x, from.y);
        path.cubic_to(first.x, first.y, second.x, second.y, to.x, to.y);
    }
    path.close();
}
