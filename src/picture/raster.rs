//! Layers as pixels, one to a cell or to a square block of cells.

use std::ops::Range;

use super::{Color, Palette};
use crate::maze::{Area, Cell, Maze, Pos};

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

    /// How far across and down the pixel of `pos` lies, if it has one.
    #[inline(always)]
    pub fn pixel_of(self, pos: Pos) -> Option<[usize; 2]> {
        let (corner, block) = (self.area.corner(), self.block as u32);
        let pixel = |cells: usize| (cells as u32 / block) as usize;
        self.area.contains(pos).then(|| [pixel(pos.col - corner.col), pixel(pos.row - corner.row)])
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

    /// A `fill` of the open cells.
    ///
    /// # Panics
    /// If the tiling reaches outside the maze.
    pub fn sampled(maze: &Maze, tiling: Tiling, fill: impl Fn(Pos) -> Color) -> Self {
        let cols = tiling.area.cols();
        let mut pixels = Vec::with_capacity(tiling.width() * tiling.height());
        for y in 0..tiling.height() {
            let rows: Vec<_> =
                tiling.block_at(0, y).rows().map(|row| (row, maze.row(row))).collect();
            let spans = cols
                .clone()
                .step_by(tiling.block)
                .map(|left| left..cols.end.min(left + tiling.block));
            pixels.extend(spans.map(|span| sample(rows.iter().copied(), span, &fill)));
        }
        Self { tiling, pixels }
    }

    /// Brings the pixel of `pos` up to date, in a raster that [`Self::sampled`] made.
    pub fn resample(&mut self, maze: &Maze, pos: Pos, fill: impl Fn(Pos) -> Color) {
        let Some([x, y]) = self.tiling.pixel_of(pos) else { return };
        let block = self.tiling.block_at(x, y);
        let rows = block.rows().map(|row| (row, maze.row(row)));
        self.pixels[y * self.tiling.width() + x] = sample(rows, block.cols(), &fill);
    }

    /// A raster that lets all show through.
    pub fn clear(tiling: Tiling) -> Self {
        Self { tiling, pixels: bytemuck::zeroed_vec(tiling.width() * tiling.height()) }
    }

    /// Colours the pixels of `cells`, and lays `halo` on the clear ones within `reach` of those.
    pub fn plot(
        &mut self,
        cells: impl Iterator<Item = Pos>,
        ink: Color,
        halo: Color,
        reach: usize,
    ) {
        let (width, height, mut last_halo) = (self.tiling.width(), self.tiling.height(), None);
        for [x, y] in cells.filter_map(|pos| self.tiling.pixel_of(pos)) {
            // Halos overlap so much that most can be left out.
            let is_far = |[u, v]: [usize; 2]| x.abs_diff(u).max(y.abs_diff(v)) > reach / 2;
            if reach > 0 && last_halo.is_none_or(is_far) {
                let span = x.saturating_sub(reach)..(x + reach + 1).min(width);
                for y in y.saturating_sub(reach)..(y + reach + 1).min(height) {
                    for pixel in &mut self.pixels[y * width..][span.clone()] {
                        *pixel = if *pixel == Color::CLEAR { halo } else { *pixel };
                    }
                }
                last_halo = Some([x, y]);
            }
            self.pixels[y * width + x] = ink;
        }
    }
}

/// The colour of one block. It asks about two cells at most, so that the cost follows the pixels.
#[inline(always)]
fn sample<'a>(
    rows: impl Iterator<Item = (usize, &'a [Cell])>,
    cols: Range<usize>,
    fill: &impl Fn(Pos) -> Color,
) -> Color {
    let mut first = None::<Color>;
    for (row, cells) in rows {
        for (col, cell) in cols.clone().zip(&cells[cols.clone()]) {
            match first {
                _ if cell.is_wall() => {}
                None => first = Some(fill(Pos::new(row, col))),
                Some(first) => return first.toward(fill(Pos::new(row, col)), 0.5),
            }
        }
    }
    first.unwrap_or_default()
}
