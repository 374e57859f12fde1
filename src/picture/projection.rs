use emath::{Pos2, Rect, pos2, vec2};

use super::{Tiling, WallStyle};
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
///
/// The middles of the cells are evenly spaced in either [`WallStyle`]. Thin walls move only the
/// edges between them.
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
    /// What an even line gives up to its neighbour on each side.
    inset: f64,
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
        Self { viewport, size, tiling, origin, cell, inset: 0.0, pixels_per_point }
    }

    /// The same view in the style `walls`.
    pub fn with_walls(self, walls: WallStyle) -> Self {
        let pixels = walls.inset((self.cell * self.pixels_per_point).round() as usize);
        Self { inset: pixels as f64 / self.pixels_per_point, ..self }
    }

    /// Whether all cells have one size, as they have from afar in any style.
    pub fn is_uniform(self) -> bool {
        self.inset == 0.0
    }

    /// Whether the row or column numbered `line` is drawn narrow.
    pub fn is_narrow(self, line: usize) -> bool {
        !self.is_uniform() && line.is_multiple_of(2)
    }

    /// Whether `pos` has the full side both ways, and so can hold a number.
    pub fn is_room(self, pos: Pos) -> bool {
        !self.is_narrow(pos.row) && !self.is_narrow(pos.col)
    }

    /// The way from the middle of one cell to that of the next.
    pub fn cell(self) -> f32 {
        self.cell as f32
    }

    /// The side of a room. Among blocks, every cell is one.
    pub fn room(self) -> f32 {
        (self.cell + 2.0 * self.inset) as f32
    }

    /// The width of a line between rooms.
    pub fn wall(self) -> f32 {
        (self.cell - 2.0 * self.inset) as f32
    }

    /// The width of one of the canvas's pixels.
    pub fn pixel(self) -> f32 {
        (1.0 / self.pixels_per_point) as f32
    }

    /// The corner from which the middles are counted. A side that ends on a wide line moves back,
    /// so that the maze keeps within [`Self::outer`].
    fn first_corner(self) -> Spot {
        let back = |lines: usize| if lines.is_multiple_of(2) { self.inset } else { 0.0 };
        Spot {
            x: self.origin.x - back(self.size.cols()),
            y: self.origin.y - back(self.size.rows()),
        }
    }

    /// The place in the maze that lies at `at` on the canvas, as if all cells had one size. A thin
    /// wall is thus as easy to hit as a room.
    pub fn spot_at(self, at: Pos2) -> Spot {
        let Spot { x, y } = self.first_corner();
        Spot { x: (f64::from(at.x) - x) / self.cell, y: (f64::from(at.y) - y) / self.cell }
    }

    /// The cell that is painted at `at`, or else the nearest.
    pub fn cell_at(self, at: Pos2) -> Pos {
        let (Spot { x, y }, last) = (self.spot_at(at), self.size.last());
        let line = |at: f64| {
            let inset = self.inset / self.cell;
            let pairs = ((at - inset) / 2.0).floor();
            (2.0 * pairs) as isize + isize::from(at - 2.0 * pairs >= 1.0 - inset)
        };
        let [row, col] = [y, x].map(|at| line(at.clamp(0.0, 1e9)).max(0).cast_unsigned());
        Pos::new(row.min(last.row), col.min(last.col))
    }

    /// The top left corner of a cell, which may lie past the last.
    pub fn corner(self, row: usize, col: usize) -> Pos2 {
        let edge = |first: f64, line: usize| {
            let shift = if line.is_multiple_of(2) { self.inset } else { -self.inset };
            (first + line as f64 * self.cell + shift) as f32
        };
        let Spot { x, y } = self.first_corner();
        pos2(edge(x, col), edge(y, row))
    }

    /// The place that the maze has as blocks. With thin walls it lies within that.
    pub fn outer(self) -> Rect {
        Self { inset: 0.0, ..self }.rect(self.size.area())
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
        let side = |line| if self.is_narrow(line) { self.wall() } else { self.room() };
        Rect::from_min_size(self.corner(pos.row, pos.col), vec2(side(pos.col), side(pos.row)))
    }

    /// The middle of one cell.
    pub fn middle(self, pos: Pos) -> Pos2 {
        self.cell_rect(pos).center()
    }

    /// The cells in view.
    pub fn visible(self) -> Area {
        Area::spanning(self.cell_at(self.viewport.min), self.cell_at(self.viewport.max))
    }

    /// Whether the whole maze is in view.
    pub fn shows_all(self) -> bool {
        self.viewport.expand(1.0).contains_rect(self.rect(self.size.area()))
    }
}
