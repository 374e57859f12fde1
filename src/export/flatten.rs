//! Lays a pane's layers of tiles over one another, for a file that holds them as one picture.

use std::ops::Range;

use emath::{Rect, pos2};

use crate::maze::Area;
use crate::parallel;
use crate::picture::{Canvas, Color, Palette, Projection, Raster, Tiles, Tiling};
use crate::progress::Progress;

/// Up to this many pixels, a raster becomes rectangles, which stay sharp in every viewer.
pub(super) const MOST_SHAPED_TILES: usize = 1 << 16;
/// The rows of pixels that are worked out at once, which then stay in the cache.
const BAND_HEIGHT: usize = 32;

/// The layers over the floor, in a strip for each core that it is worth, from the top down. `then`
/// goes on with each strip on its own core. The strips are incomplete if the work is cancelled.
pub(super) fn in_strips<T: Send>(
    layers: &[Tiles],
    palette: &Palette,
    tiling: Tiling,
    progress: &Progress,
    then: impl Fn(Raster) -> T + Sync,
) -> Vec<T> {
    let (width, height) = (tiling.width(), tiling.height());
    let rows_of = |rows: Range<usize>| {
        let [first, last] = [rows.start, rows.end - 1].map(|y| tiling.block_at(0, y).rows());
        Tiling { area: Area::new(first.start..last.end, tiling.area.cols()), ..tiling }
    };
    parallel::on_each_core((width * height / MOST_SHAPED_TILES).min(height), |worker| {
        let rows = worker.stretch_of(height);
        let (mut pixels, (plotted, banded)): (_, (Vec<_>, Vec<_>)) = (
            vec![palette.floor; width * rows.len()],
            layers.iter().partition(|it| it.is_plotted()),
        );
        for (top, band) in
            rows.clone().step_by(BAND_HEIGHT).zip(pixels.chunks_mut(BAND_HEIGHT * width))
        {
            if progress.report(top - rows.start, rows.len()).is_ok() {
                let tiling = rows_of(top..top + band.len() / width);
                banded.iter().for_each(|layer| lay(band, &layer.raster(tiling, palette).pixels));
            }
        }
        let tiling = rows_of(rows);
        plotted.iter().for_each(|layer| lay(&mut pixels, &layer.raster(tiling, palette).pixels));
        then(Raster { tiling, pixels })
    })
}

fn lay(below: &mut [Color], layer: &[Color]) {
    const STRETCH: usize = 64;
    for (below, layer) in below.chunks_mut(STRETCH).zip(layer.chunks(STRETCH)) {
        if layer.iter().fold(0, |any, color| any | u32::from_ne_bytes(color.0)) != 0 {
            below.iter_mut().zip(layer).for_each(|(below, above)| *below = above.over(*below));
        }
    }
}

/// The layers of one pane, kept from one frame of an animation to the next.
#[derive(Default)]
pub(super) struct Kept(Vec<(Tiles, Raster)>);

impl Kept {
    pub fn flatten(&mut self, layers: &[Tiles], palette: &Palette, tiling: Tiling) -> Raster {
        let mut pixels = vec![palette.floor; tiling.width() * tiling.height()];
        for (place, layer) in layers.iter().enumerate() {
            match self.0.get_mut(place) {
                Some((older, raster)) => {
                    layer.update(&std::mem::replace(older, layer.clone()), raster, palette)
                }
                None => self.0.push((layer.clone(), layer.raster(tiling, palette))),
            }
            lay(&mut pixels, &self.0[place].1.pixels);
        }
        Raster { tiling, pixels }
    }
}

/// The place of all the pixels of `tiling`. The last of them may reach past the maze.
pub(super) fn bounds(tiling: Tiling, place: Projection) -> Rect {
    let tiles = emath::vec2(tiling.width() as f32, tiling.height() as f32);
    Rect::from_min_size(place.rect(tiling.area).min, tiles * place.cell() * tiling.block as f32)
}

/// Draws each run of one colour as a rectangle. It reaches under those that come after it, so that
/// no seam can show.
pub(super) fn draw_runs(canvas: &mut dyn Canvas, raster: &Raster, place: Projection) {
    let (bounds, tile) = (bounds(raster.tiling, place), place.cell() * raster.tiling.block as f32);
    let corner =
        |x: usize, y: usize| pos2(bounds.left() + x as f32 * tile, bounds.top() + y as f32 * tile);
    for (y, row) in raster.pixels.chunks(raster.tiling.width()).enumerate() {
        let mut x = 0;
        for run in row.chunk_by(|a, b| a == b) {
            let rect = Rect::from_min_max(corner(x, y), corner(x + run.len() + 1, y + 2));
            canvas.block(rect.intersect(bounds), 0.0, run[0]);
            x += run.len();
        }
    }
}
