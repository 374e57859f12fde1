//! Layers as pixels, one to a cell or to a square block of cells.

use super::{Color, Palette, Scene};
use crate::maze::{Area, Maze, Pos};

/// How an area of a maze is cut into the blocks that become pixels.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tiling {
    /// The cells shown. Blocks are counted from its corner, and the last ones may be cut short.
    pub area: Area,
    /// The cells along a block's side. An even number averages out the lattice of a maze.
    pub block: usize,
}

impl Tiling {
    /// Pixels across.
    pub fn width(self) -> usize {
        self.area.cols().len().div_ceil(self.block)
    }

    /// Pixels down.
    pub fn height(self) -> usize {
        self.area.rows().len().div_ceil(self.block)
    }

    /// The cells of the pixel `x` across and `y` down.
    pub fn block_at(self, x: usize, y: usize) -> Area {
        let top = self.area.corner().row + y * self.block;
        let left = self.area.corner().col + x * self.block;
        Area::new(top..top + self.block, left..left + self.block).intersect(self.area)
    }
}

/// The pixels of one layer, in reading order.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Raster {
    /// The cells that they show.
    pub tiling: Tiling,
    /// The pixels; clear where the layer has nothing.
    pub pixels: Vec<Color>,
}

impl Raster {
    /// The walls and the terrain. Every cell counts, so a far view is evenly shaded.
    ///
    /// # Panics
    /// If the tiling reaches outside the maze.
    pub fn walls(maze: &Maze, tiling: Tiling, palette: &Palette) -> Self {
        let cols = tiling.area.cols();
        let has_costs = maze.has_costs();
        let mut pixels = Vec::with_capacity(tiling.width() * tiling.height());
        let mut walls = vec![0_u16; cols.len()];
        let mut extra_costs = vec![0_u16; cols.len()];
        for y in 0..tiling.height() {
            let rows = tiling.block_at(0, y).rows();
            walls.fill(0);
            extra_costs.fill(0);
            for cells in rows.clone().map(|row| &maze.row(row)[cols.clone()]) {
                for (count, cell) in walls.iter_mut().zip(cells) {
                    *count += u16::from(cell.is_wall());
                }
                if has_costs {
                    for (sum, cell) in extra_costs.iter_mut().zip(cells) {
                        *sum = sum.saturating_add(u16::from(cell.cost() - 1));
                    }
                }
            }
            let total = |sums: &[u16]| sums.iter().map(|&sum| u32::from(sum)).sum::<u32>() as f32;
            let blocks = walls.chunks(tiling.block).zip(extra_costs.chunks(tiling.block));
            pixels.extend(blocks.map(|(walls, extra_costs)| {
                let cells = (walls.len() * rows.len()) as f32;
                let walls = total(walls);
                let mean_cost =
                    has_costs.then(|| 1.5 + total(extra_costs) / (cells - walls).max(1.0));
                let below = mean_cost.map_or(Color::CLEAR, |cost| palette.terrain_wash(cost as u8));
                below.toward(palette.wall, walls / cells)
            }));
        }
        Self { tiling, pixels }
    }

    /// The colours of a search, to lie below the walls.
    ///
    /// # Panics
    /// If the tiling reaches outside the maze.
    pub fn visits(scene: &Scene, tiling: Tiling) -> Self {
        Self::sampled(scene.maze(), tiling, scene.fills())
    }

    /// A `fill` of the open cells, to lie below the walls. It is asked about two cells of a block
    /// at most, so that the cost follows the pixels.
    fn sampled(maze: &Maze, tiling: Tiling, fill: impl Fn(Pos) -> Color) -> Self {
        let cols = tiling.area.cols();
        let mut pixels = Vec::with_capacity(tiling.width() * tiling.height());
        for y in 0..tiling.height() {
            let rows: Vec<_> =
                tiling.block_at(0, y).rows().map(|row| (row, maze.row(row))).collect();
            pixels.extend(cols.clone().step_by(tiling.block).map(|left| {
                let (span, mut first) = (left..cols.end.min(left + tiling.block), None::<Color>);
                for &(row, cells) in &rows {
                    for (col, cell) in span.clone().zip(&cells[span.clone()]) {
                        match first {
                            _ if cell.is_wall() => {}
                            None => first = Some(fill(Pos::new(row, col))),
                            Some(first) => return first.toward(fill(Pos::new(row, col)), 0.5),
                        }
                    }
                }
                first.unwrap_or_default()
            }));
        }
        Self { tiling, pixels }
    }

    /// A line through `cells` that is `thickness` pixels wide, to lie above the walls.
    pub fn line(
        cells: impl Iterator<Item = Pos>,
        tiling: Tiling,
        color: Color,
        thickness: usize,
    ) -> Self {
        let (width, height, corner) = (tiling.width(), tiling.height(), tiling.area.corner());
        let mut pixels = vec![Color::CLEAR; width * height];
        for pos in cells.filter(|&pos| tiling.area.contains(pos)) {
            let x = (pos.col - corner.col) / tiling.block;
            let y = (pos.row - corner.row) / tiling.block;
            // Moved in at the edges, so that a route along the border keeps its width.
            let left = x.min(width.saturating_sub(thickness));
            let top = y.min(height.saturating_sub(thickness));
            for y in top..(top + thickness).min(height) {
                pixels[y * width..][left..(left + thickness).min(width)].fill(color);
            }
        }
        Self { tiling, pixels }
    }
}
