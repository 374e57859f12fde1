use emath::{Pos2, Rect, Vec2, pos2};

use super::Tiling;
use crate::maze::{Area, Pos, Size};

/// A place on the grid in cells, with fractions. `f32` would be off by pixels on a wide maze.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Spot {
    /// The columns from the left edge.
    pub x: f64,
    /// The rows from the top edge.
    pub y: f64,
}

/// Converts between a canvas and the cells of one pane.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Projection {
    /// The part of the canvas that may show cells.
    pub viewport: Rect,
    /// The size of the maze.
    pub size: Size,
    /// How the cells in view become the pixels of a layer.
    pub tiling: Tiling,
    /// The place of the maze's top left corner.
    origin: Spot,
    cell: f64,
    pixels_per_point: f64,
}

impl Projection {
    /// Shows `centre` in the middle of `viewport`, with cell edges on whole pixels. A layer has a
    /// pixel for each cell until [`Self::tiling`] is set.
    pub fn new(viewport: Rect, size: Size, centre: Spot, cell: f64, pixels_per_point: f64) -> Self {
        let edge = |middle: f32, at: f64| {
            ((f64::from(middle) - at * cell) * pixels_per_point).round() / pixels_per_point
        };
        let origin =
            Spot { x: edge(viewport.center().x, centre.x), y: edge(viewport.center().y, centre.y) };
        let tiling = Tiling { area: size.area(), block: 1 };
        Self { viewport, size, tiling, origin, cell, pixels_per_point }
    }

    /// A cell's side.
    pub fn cell(self) -> f32 {
        self.cell as f32
    }

    /// The width of one of the canvas's pixels.
    pub fn pixel(self) -> f32 {
        (1.0 / self.pixels_per_point) as f32
    }

    /// The place in the maze that lies at `at` on the canvas.
    pub fn spot_at(self, at: Pos2) -> Spot {
        Spot {
            x: (f64::from(at.x) - self.origin.x) / self.cell,
            y: (f64::from(at.y) - self.origin.y) / self.cell,
        }
    }

    fn corner(self, row: usize, col: usize) -> Pos2 {
        pos2(
            (self.origin.x + col as f64 * self.cell) as f32,
            (self.origin.y + row as f64 * self.cell) as f32,
        )
    }

    /// The place of `area`.
    pub fn rect(self, area: Area) -> Rect {
        Rect::from_min_max(
            self.corner(area.rows().start, area.cols().start),
            self.corner(area.rows().end, area.cols().end),
        )
    }

    /// The place of one cell.
    pub fn cell_rect(self, pos: Pos) -> Rect {
        Rect::from_min_size(self.corner(pos.row, pos.col), Vec2::splat(self.cell()))
    }

    /// The middle of one cell.
    pub fn middle(self, pos: Pos) -> Pos2 {
        self.cell_rect(pos).center()
    }

    /// The cells in view.
    pub fn visible(self) -> Area {
        let last = self.size.last();
        let [first, last] = [self.viewport.min, self.viewport.max].map(|at| {
            let Spot { x, y } = self.spot_at(at);
            Pos::new((y as usize).min(last.row), (x as usize).min(last.col))
        });
        Area::spanning(first, last)
    }

    /// Whether the whole maze is in view.
    pub fn shows_all(self) -> bool {
        self.viewport.expand(1.0).contains_rect(self.rect(self.size.area()))
    }
}
