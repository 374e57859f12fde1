//! How large the screen style is, and where its parts lie.

use super::canvas::{Extent, Grid, Point};
use super::svg::MOST_SHAPED_CELLS;
use super::{ExportError, Format};
use crate::maze::Size;
use crate::picture::Tiling;

/// Cells of fewer pixels show nothing but their colour.
pub(super) const SMALLEST_MARKED_CELL: usize = 10;

const MARGIN: f32 = 18.0;
const TITLE_HEIGHT: f32 = 38.0;
const HEADING_HEIGHT: f32 = 48.0;
const LEGEND_HEIGHT: f32 = 30.0;
const RULER_HEIGHT: f32 = 18.0;
/// A pane is never too narrow for its heading.
const NARROWEST_PANE: f32 = 400.0;

/// The scale of a maze. One of the two numbers is 1.
#[derive(Clone, Copy)]
pub(super) struct Zoom {
    /// The pixels along a cell.
    pub cell: usize,
    /// The cells along a pixel.
    pub block: usize,
}

/// What is to be laid out.
#[derive(Clone, Copy)]
pub(super) struct Contents {
    pub size: Size,
    /// The panes that have a heading: none for a maze alone.
    pub panes: usize,
    pub has_legend: bool,
    pub has_title: bool,
}

#[derive(Clone, Copy)]
pub(super) struct Layout {
    pub contents: Contents,
    pub zoom: Zoom,
    /// What the lengths of headings and margins are multiplied by, to keep up with the maze.
    pub unit: f32,
}

impl Contents {
    fn at(self, zoom: Zoom) -> Layout {
        let mut layout = Layout { contents: self, zoom, unit: 1.0 };
        let Point { x, y } = layout.maze_extent();
        layout.unit = ((x * y).sqrt() / 500.0).max(zoom.cell as f32 / 32.0).max(1.0);
        layout
    }

    /// The layouts from `cell` pixels a cell down to ever more cells a pixel.
    fn shrinking(self, cell: usize) -> impl Iterator<Item = Layout> {
        let cells = (1..=cell).rev().map(|cell| Zoom { cell, block: 1 });
        let blocks = (2..=Size::MAX_SIDE).step_by(2).map(|block| Zoom { cell: 1, block });
        cells.chain(blocks).map(move |zoom| self.at(zoom))
    }

    /// The layout at the `cell` size asked for, or else at one that suits `format`.
    pub fn layout(self, cell: Option<u16>, format: Format) -> Result<Layout, ExportError> {
        let Some(cell) = cell else { return Ok(self.automatic(format)) };
        let layout = self.at(Zoom { cell: cell.into(), block: 1 });
        let Some(limit) = layout.limit_passed(format) else { return Ok(layout) };
        let largest = self.shrinking(cell.into()).find(|it| it.limit_passed(format).is_none());
        let largest_cell = largest.filter(|it| it.zoom.block == 1).map(|it| it.zoom.cell as u16);
        Err(ExportError::TooLarge { cell, limit, largest_cell })
    }

    fn automatic(self, format: Format) -> Layout {
        let (side, largest_cell, most_pixels) = match format {
            Format::Gif => (720, 32, 1 << 21),
            _ => (2048, 48, 1 << 26),
        };
        let cell = (side / self.size.rows().max(self.size.cols())).clamp(1, largest_cell);
        let first = self.at(Zoom { cell, block: 1 });
        first.shrunk_until(|it| it.pixels() <= most_pixels && it.limit_passed(format).is_none())
    }
}

impl Layout {
    /// The largest layout, from this one down, that `fits`.
    pub fn shrunk_until(self, fits: impl Fn(&Self) -> bool) -> Self {
        let mut smaller = self.contents.shrinking(self.zoom.cell);
        smaller.find(|it| it.zoom.block >= self.zoom.block && fits(it)).unwrap_or(self)
    }

    fn limit_passed(&self, format: Format) -> Option<&'static str> {
        let Extent { width, height } = self.extent();
        let is_marked = self.zoom.cell >= SMALLEST_MARKED_CELL;
        match format {
            Format::Gif if self.pixels() > 1 << 23 || width.max(height) > u16::MAX.into() => {
                Some("8,388,608 pixels in a GIF, and 65,535 on a side")
            }
            Format::Svg | Format::Pdf
                if is_marked && self.contents.size.cells() > MOST_SHAPED_CELLS =>
            {
                Some("65,536 cells with marks in an SVG or a PDF")
            }
            _ if self.pixels() > 1 << 28 => Some("268,435,456 pixels"),
            _ => None,
        }
    }

    pub fn pixels(&self) -> usize {
        self.extent().width.saturating_mul(self.extent().height)
    }

    pub fn extent(&self) -> Extent {
        let past_last = self.pane_corner(self.contents.panes.max(1));
        let legend = if self.contents.has_legend { LEGEND_HEIGHT } else { 0.0 };
        let bottom = self.grid(0).corner.y + self.maze_extent().y + self.scaled(legend + MARGIN);
        Extent {
            width: (past_last.x - self.scaled(MARGIN) / 2.0) as usize,
            height: bottom as usize,
        }
    }

    pub fn tiling(&self) -> Tiling {
        Tiling { area: self.contents.size.area(), block: self.zoom.block }
    }

    pub fn maze_extent(&self) -> Point {
        let (tiling, cell) = (self.tiling(), self.zoom.cell as f32);
        Point::new(tiling.width() as f32 * cell, tiling.height() as f32 * cell)
    }

    /// The left end of the title, at the height of its middle.
    pub fn title_start(&self) -> Point {
        Point::new(self.scaled(MARGIN), self.scaled(MARGIN + 10.0))
    }

    /// The left end of the legend, at the height of its middle.
    pub fn legend_start(&self) -> Point {
        Point::new(self.scaled(MARGIN), self.extent().height as f32 - self.scaled(MARGIN + 9.0))
    }

    pub fn pane_corner(&self, pane: usize) -> Point {
        let title = if self.contents.has_title { TITLE_HEIGHT } else { 0.0 };
        let pitch = self.pane_width() + self.scaled(1.5 * MARGIN);
        Point::new(self.scaled(MARGIN) + pane as f32 * pitch, self.scaled(MARGIN + title))
    }

    pub fn pane_width(&self) -> f32 {
        let has_text = self.contents.panes > 0 || self.contents.has_title;
        let narrowest = if has_text { self.scaled(NARROWEST_PANE) } else { 0.0 };
        narrowest.max(self.ruler_width() + self.maze_extent().x)
    }

    pub fn grid(&self, pane: usize) -> Grid {
        let heading = if self.contents.panes > 0 { HEADING_HEIGHT } else { 0.0 };
        let spare = self.pane_width() - self.ruler_width() - self.maze_extent().x;
        let left = (spare / 2.0).floor() + self.ruler_width();
        Grid {
            corner: self.pane_corner(pane).moved(left, self.scaled(heading + RULER_HEIGHT)),
            cell: self.zoom.cell as f32 / self.zoom.block as f32,
        }
    }

    fn ruler_width(&self) -> f32 {
        self.scaled(6.0 + 7.0 * (self.contents.size.rows().ilog10() + 1) as f32)
    }

    fn scaled(&self, length: f32) -> f32 {
        (length * self.unit).round()
    }
}
