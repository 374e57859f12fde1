use eframe::egui::{Pos2, Rect, Vec2, pos2};

use crate::app::derived::SMALL_MAZE;
use crate::edit::Point;
use crate::maze::{Area, Pos, Size};
use crate::picture::Tiling;

/// Textures reach this many pixels past the view, so that a short pan needs no new one.
const TEXTURE_GRAIN: usize = 32;

/// A place on the grid in cells, with fractions. `f32` would be off by pixels on a wide maze.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Spot {
    pub x: f64,
    pub y: f64,
}

/// Converts between the screen and cells, for one pane in one frame.
#[derive(Clone, Copy, Debug)]
pub struct Projection {
    pub viewport: Rect,
    pub size: Size,
    /// The screen position of the maze's top left corner.
    origin: Spot,
    /// A cell's side in points.
    cell: f64,
    pixels_per_point: f64,
    largest_texture: usize,
}

impl Projection {
    /// Shows `centre` in the middle of `viewport`, with cell edges on whole pixels.
    pub fn new(
        viewport: Rect,
        size: Size,
        centre: Spot,
        cell: f64,
        pixels_per_point: f64,
        largest_texture: usize,
    ) -> Self {
        let edge = |middle: f32, at: f64| {
            ((f64::from(middle) - at * cell) * pixels_per_point).round() / pixels_per_point
        };
        let origin =
            Spot { x: edge(viewport.center().x, centre.x), y: edge(viewport.center().y, centre.y) };
        Self { viewport, size, origin, cell, pixels_per_point, largest_texture }
    }

    /// A cell's side in points.
    pub fn cell(self) -> f32 {
        self.cell as f32
    }

    pub fn spot_from_screen(self, at: Pos2) -> Spot {
        Spot {
            x: (f64::from(at.x) - self.origin.x) / self.cell,
            y: (f64::from(at.y) - self.origin.y) / self.cell,
        }
    }

    pub fn point_from_screen(self, at: Pos2) -> Point {
        // Far enough for any real pointer, and near enough to bound the work of a stroke.
        let reach = 2.0 * Size::MAX_SIDE as f64;
        let Spot { x, y } = self.spot_from_screen(at);
        Point {
            row: y.floor().clamp(-reach, reach) as isize,
            col: x.floor().clamp(-reach, reach) as isize,
        }
    }

    fn corner(self, row: usize, col: usize) -> Pos2 {
        pos2(
            (self.origin.x + col as f64 * self.cell) as f32,
            (self.origin.y + row as f64 * self.cell) as f32,
        )
    }

    pub fn rect(self, area: Area) -> Rect {
        Rect::from_min_max(
            self.corner(area.rows().start, area.cols().start),
            self.corner(area.rows().end, area.cols().end),
        )
    }

    pub fn cell_rect(self, pos: Pos) -> Rect {
        Rect::from_min_size(self.corner(pos.row, pos.col), Vec2::splat(self.cell()))
    }

    pub fn middle(self, pos: Pos) -> Pos2 {
        self.cell_rect(pos).center()
    }

    /// The cells in view.
    pub fn visible(self) -> Area {
        let [first, last] = [self.viewport.min, self.viewport.max]
            .map(|at| self.point_from_screen(at).clamped(self.size));
        Area::spanning(first, last)
    }

    pub fn shows_all(self) -> bool {
        self.viewport.expand(1.0).contains_rect(self.rect(self.size.area()))
    }

    /// The texture that covers the view: a pixel to a cell, or from far away to a block of cells.
    pub fn tiling(self) -> Tiling {
        let cells_a_pixel =
            (1.0 / (self.cell * self.pixels_per_point) - 1e-6).ceil().max(1.0) as usize;
        let mut block = cells_a_pixel.next_power_of_two();
        loop {
            let (visible, grain) = (self.visible(), TEXTURE_GRAIN * block);
            let grown = |span: std::ops::Range<usize>| {
                span.start / grain * grain..span.end.next_multiple_of(grain)
            };
            let around =
                Area::new(grown(visible.rows()), grown(visible.cols())).intersect(self.size.area());
            let whole = (self.size.cells() <= SMALL_MAZE).then_some(self.size.area());
            let mut tilings = whole.into_iter().chain([around]).map(|area| Tiling { area, block });
            match tilings.find(|tiling| tiling.width().max(tiling.height()) <= self.largest_texture)
            {
                Some(tiling) => return tiling,
                None => block *= 2,
            }
        }
    }
}
