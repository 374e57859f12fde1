//! The four corners of a maze in a picture, which may be seen at a slant.

use crate::maze::Size;

/// Corners as x and y, clockwise from the top left.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Quad(pub [[f32; 2]; 4]);

impl Quad {
    /// An upright rectangle.
    pub fn upright([left, top]: [f32; 2], [right, bottom]: [f32; 2]) -> Self {
        Self([[left, top], [right, top], [right, bottom], [left, bottom]])
    }

    /// Whether it bends the same way at each corner, as any view of a rectangle does.
    pub fn is_convex(&self) -> bool {
        (0..4).all(|corner| {
            let [a, b, c] = [0, 1, 2].map(|step| self.0[(corner + step) % 4]);
            (b[0] - a[0]) * (c[1] - b[1]) - (b[1] - a[1]) * (c[0] - b[0]) > 0.0
        })
    }

    /// Takes shares of the way across and down to pixels, with perspective.
    pub fn projection(&self) -> impl Fn([f32; 2]) -> [f32; 2] + use<> {
        let [a, b, c, d] = self.0;
        let minus = |one: [f32; 2], other: [f32; 2]| [one[0] - other[0], one[1] - other[1]];
        let cross = |one: [f32; 2], other: [f32; 2]| one[0] * other[1] - one[1] * other[0];
        let (right, bottom, skew) = (minus(b, c), minus(d, c), minus(minus(a, b), minus(d, c)));
        let [g, h] = [cross(skew, bottom), cross(right, skew)].map(|n| n / cross(right, bottom));
        move |[u, v]| {
            let part =
                |i: usize| a[i] + (b[i] - a[i] + g * b[i]) * u + (d[i] - a[i] + h * d[i]) * v;
            let depth = 1.0 + g * u + h * v;
            [part(0) / depth, part(1) / depth]
        }
    }

    /// Its mean width and height.
    pub(super) fn sides(&self) -> [f32; 2] {
        let length = |from: usize, to: usize| {
            (self.0[from][0] - self.0[to][0]).hypot(self.0[from][1] - self.0[to][1])
        };
        [(length(0, 1) + length(3, 2)) / 2.0, (length(0, 3) + length(1, 2)) / 2.0]
    }
}

/// Where a reading lies in its picture.
#[derive(Clone, Debug, PartialEq)]
pub struct Overlay {
    /// The outer corners of the maze.
    pub corners: Quad,
    /// Where its columns meet, and its rows, as shares of the way from 0 to 1.
    pub cuts: [Vec<f32>; 2],
    /// Its size as [`Hints::grid`](crate::file::Hints::grid) counts it.
    pub grid: Size,
    /// The red, green and blue of its walls.
    pub wall_color: [u8; 3],
    /// Some of the cells about which the picture is unclear.
    pub unclear: Vec<crate::maze::Pos>,
}
