//! Slides: the presentation view on a 16:9 page, one page for each tick.

use std::ops::RangeInclusive;

use emath::{Pos2, Rect, Vec2, vec2};

use super::ExportError;
use super::document::Document;
use super::drawing::Drawing;
use crate::maze::Size;
use crate::picture::{Projection, Spot, Stage, View};

const PAGE: Vec2 = vec2(1280.0, 720.0);
/// The printer's points in a unit, which makes the page 13⅓ by 7½ inches, as slide programs have it.
const POINTS: f32 = 0.75;
/// The pixels in a unit.
const PIXELS: f32 = 2.0;
/// In pixels.
const SMALLEST_EVEN_CELL: f32 = 8.0;

const MOST_SLIDES: usize = 500;
/// Every slide holds the whole maze, so a large one gets fewer.
const MOST_CELLS: usize = 4_000_000;
const SLIDES_OF_ANY_MAZE: usize = 10;

pub(super) struct Slides {
    view: View,
    ticks: RangeInclusive<usize>,
    /// One layout serves every page, so that nothing jumps from one to the next.
    stage: Stage,
}

impl Slides {
    /// The ticks that get a slide: those `wanted`, or else all, as far as the searches of `view` go.
    pub fn ticks(
        view: &View,
        wanted: Option<&RangeInclusive<usize>>,
    ) -> Result<RangeInclusive<usize>, ExportError> {
        let end = view.last_tick();
        let (first, last) = wanted.map_or((0, end), |it| (*it.start(), end.min(*it.end())));
        if first > last {
            return Err(ExportError::NoTicks { end });
        }
        let most = (MOST_CELLS / view.maze.size().cells()).clamp(SLIDES_OF_ANY_MAZE, MOST_SLIDES);
        if last - first >= most {
            return Err(ExportError::TooManySlides { first, last, most });
        }
        Ok(first..=last)
    }

    /// The searches of `view` must have their records.
    pub fn new(view: View, ticks: RangeInclusive<usize>) -> Self {
        let view = View { is_enlarged: true, ..view };
        let stage = Stage::filling_page(&view, Rect::from_min_size(Pos2::ZERO, PAGE).shrink(8.0));
        Self { view, ticks, stage }
    }
}

impl Document for Slides {
    fn view(&self) -> &View {
        &self.view
    }

    fn page_count(&self) -> usize {
        self.ticks.end() - self.ticks.start() + 1
    }

    fn page(&self, place: usize) -> Drawing<'_> {
        let view = View { time: (self.ticks.start() + place).into(), ..self.view.clone() };
        let places: Vec<_> =
            self.stage.viewports().map(|room| whole_maze(room, view.maze.size(), PIXELS)).collect();
        Drawing {
            size: PAGE,
            paper: view.palette.paper,
            pixels: PIXELS,
            points: Some(POINTS),
            paint: Box::new(move |canvas| self.stage.paint(canvas, &view, &places)),
        }
    }
}

/// A maze as large as fits the middle of `room`.
pub(super) fn whole_maze(room: Rect, size: Size, pixels_per_unit: f32) -> Projection {
    let cells = vec2(size.cols() as f32, size.rows() as f32);
    let pixels = (room.size().max(Vec2::splat(1.0)) / cells).min_elem() * pixels_per_unit;
    // Whole pixels make cells even, but would shrink a maze of tiny ones by up to half.
    let pixels = if pixels >= SMALLEST_EVEN_CELL { pixels.floor() } else { pixels };
    let (cell, block) = (f64::from(pixels / pixels_per_unit), (1.0 / pixels).ceil());
    let centre = Spot { x: f64::from(cells.x) / 2.0, y: f64::from(cells.y) / 2.0 };
    let mut place = Projection::new(room, size, centre, cell, pixels_per_unit.into());
    place.tiling.block = block as usize;
    place
}
