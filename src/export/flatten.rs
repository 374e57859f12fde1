//! Lays a pane's layers of tiles over one another, for a file that holds them as one picture.

use std::borrow::Cow;
use std::ops::Range;

use emath::{Pos2, Rect};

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

/// The corner of the pixel `x` across and `y` down in `tiling`.
fn corner(tiling: Tiling, place: Projection, x: usize, y: usize) -> Pos2 {
    let first = tiling.area.corner();
    place.corner(first.row + y * tiling.block, first.col + x * tiling.block)
}

/// The place of all the pixels of `tiling`. The last of them may reach past the maze.
pub(super) fn bounds(tiling: Tiling, place: Projection) -> Rect {
    let corner = |x, y| corner(tiling, place, x, y);
    Rect::from_min_max(corner(0, 0), corner(tiling.width(), tiling.height()))
}

/// A strip as an image that is to be stretched evenly over its [`bounds`].
pub(super) struct Image<'a> {
    pub width: usize,
    pub pixels: Cow<'a, [Color]>,
}

impl<'a> Image<'a> {
    /// With thin walls, each cell takes as many pixels as it has on the canvas.
    pub fn of(strip: &'a Raster, place: Projection) -> Self {
        let (area, width) = (strip.tiling.area, strip.tiling.width());
        if place.is_uniform() {
            return Self { width, pixels: Cow::Borrowed(&strip.pixels) };
        }
        let [narrow, wide] =
            [place.wall(), place.room()].map(|side| (side / place.pixel()).round() as usize);
        let block = strip.tiling.block;
        let tiles = |lines: Range<usize>| -> Vec<usize> {
            let repeated = lines.enumerate().flat_map(|(offset, line)| {
                std::iter::repeat_n(
                    offset / block,
                    if place.is_narrow(line) { narrow } else { wide },
                )
            });
            repeated.collect()
        };
        let (across, down) = (tiles(area.cols()), tiles(area.rows()));
        let mut pixels = Vec::with_capacity(across.len() * down.len());
        for y in down {
            pixels.extend(across.iter().map(|&x| strip.pixels[y * width + x]));
        }
        Self { width: across.len(), pixels: pixels.into() }
    }

    pub fn height(&self) -> usize {
        self.pixels.len() / self.width
    }
}

/// Draws each run of one colour as a rectangle. It reaches under those that come after it, so that
/// no seam can show.
pub(super) fn draw_runs(canvas: &mut dyn Canvas, raster: &Raster, place: Projection) {
    let bounds = bounds(raster.tiling, place);
    let corner = |x, y| corner(raster.tiling, place, x, y);
    for (y, row) in raster.pixels.chunks(raster.tiling.width()).enumerate() {
        let mut x = 0;
        for run in row.chunk_by(|a, b| a == b) {
            let rect = Rect::from_min_max(corner(x, y), corner(x + run.len() + 1, y + 2));
            canvas.block(rect.intersect(bounds), 0.0, run[0]);
            x += run.len();
        }
    }
}
