//! The screen style: how large a view is as a file, and how it is drawn there.

use emath::{Rect, Vec2, vec2};

use super::drawing::Drawing;
use super::flatten::MOST_SHAPED_TILES;
use super::{ExportError, Format, Limit};
use crate::maze::Size;
use crate::picture::{Projection, Spot, Stage, Tiling, View, WallStyle};

/// In smaller cells the painter puts no marks.
const SMALLEST_MARKED_CELL: usize = 10;
const MOST_PIXELS: usize = 1 << 28;
const MOST_GIF_PIXELS: usize = 1 << 23;

/// The scale of a maze. One of the two numbers is 1.
#[derive(Clone, Copy)]
struct Zoom {
    /// The pixels along a cell.
    cell: usize,
    /// The cells along a pixel.
    block: usize,
}

/// A view laid out at some zoom.
#[derive(Clone)]
pub(super) struct Screen {
    size: Size,
    zoom: Zoom,
    walls: WallStyle,
    stage: Stage,
}

impl Screen {
    /// At the `cell` size asked for, or else at one that suits `format`.
    pub fn new(view: &View, cell: Option<u16>, format: Format) -> Result<Self, ExportError> {
        let Some(cell) = cell else { return Ok(Self::automatic(view, format)) };
        let screen = Self::at(view, Zoom { cell: cell.into(), block: 1 });
        let Some(limit) = screen.limit_passed(format) else { return Ok(screen) };
        let largest = screen.shrunk_until(view, |it| it.limit_passed(format).is_none()).zoom;
        let largest_cell = (largest.block == 1).then_some(largest.cell as u16);
        Err(ExportError::TooLarge { cell, limit, largest_cell })
    }

    fn automatic(view: &View, format: Format) -> Self {
        let (side, largest_cell, most_pixels) = match format {
            Format::Gif => (720, 32, 1 << 21),
            Format::Png | Format::Svg | Format::Pdf => (2048, 48, 1 << 26),
        };
        let size = view.maze.size();
        let cell = (side / size.rows().max(size.cols())).clamp(1, largest_cell);
        let fits = |it: &Self| it.pixels() <= most_pixels && it.limit_passed(format).is_none();
        Self::at(view, Zoom { cell, block: 1 }).shrunk_until(view, fits)
    }

    fn at(view: &View, zoom: Zoom) -> Self {
        let (size, extent) = (view.maze.size(), maze_extent(view.maze.size(), zoom));
        // Headings and margins keep up with the maze.
        let unit = ((extent.x * extent.y).sqrt() / 500.0).max(zoom.cell as f32 / 32.0).max(1.0);
        Self { size, zoom, walls: view.walls, stage: Stage::around(view, extent, unit) }
    }

    /// The largest screen, from this one down, that `fits`.
    pub fn shrunk_until(self, view: &View, fits: impl Fn(&Self) -> bool) -> Self {
        let cells = (1..=self.zoom.cell).rev().map(|cell| Zoom { cell, block: 1 });
        let blocks = (2..=Size::MAX_SIDE).step_by(2).map(|block| Zoom { cell: 1, block });
        let smaller = cells.chain(blocks).filter(|zoom| zoom.block >= self.zoom.block);
        smaller.map(|zoom| Self::at(view, zoom)).find(fits).unwrap_or(self)
    }

    fn limit_passed(&self, format: Format) -> Option<Limit> {
        let room = self.zoom.cell + 2 * self.walls.inset(self.zoom.cell);
        let is_marked = room >= SMALLEST_MARKED_CELL;
        match format {
            Format::Gif
                if self.pixels() > MOST_GIF_PIXELS
                    || self.extent().max_elem() > u16::MAX.into() =>
            {
                Some(Limit::GifPixels(MOST_GIF_PIXELS))
            }
            Format::Svg | Format::Pdf if is_marked && self.size.cells() > MOST_SHAPED_TILES => {
                Some(Limit::MarkedCells(MOST_SHAPED_TILES))
            }
            _ if self.pixels() > MOST_PIXELS => Some(Limit::Pixels(MOST_PIXELS)),
            _ => None,
        }
    }

    pub fn extent(&self) -> Vec2 {
        self.stage.room.size()
    }

    pub fn pixels(&self) -> usize {
        (self.extent().x as usize).saturating_mul(self.extent().y as usize)
    }

    pub fn drawing(&self, view: View) -> Drawing<'static> {
        let (extent, Zoom { cell, block }) = (maze_extent(self.size, self.zoom), self.zoom);
        let cell = cell as f64 / block as f64;
        let place = |viewport: Rect| {
            let corner = viewport.min + vec2((viewport.width() - extent.x) / 2.0, 0.0).floor();
            let centre =
                Spot { x: f64::from(extent.x) / cell / 2.0, y: f64::from(extent.y) / cell / 2.0 };
            let mut place =
                Projection::new(Rect::from_min_size(corner, extent), self.size, centre, cell, 1.0);
            place.tiling.block = block;
            place
        };
        let (stage, places): (_, Vec<_>) =
            (self.stage.clone(), self.stage.viewports().map(place).collect());
        Drawing {
            size: self.extent(),
            paper: view.palette.paper,
            pixels: 1.0,
            points: None,
            paint: Box::new(move |canvas| stage.paint(canvas, &view, &places)),
        }
    }
}

fn maze_extent(size: Size, Zoom { cell, block }: Zoom) -> Vec2 {
    let tiling = Tiling { area: size.area(), block };
    vec2(tiling.width() as f32, tiling.height() as f32) * cell as f32
}
