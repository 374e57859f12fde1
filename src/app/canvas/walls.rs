use std::ops::Range;

use eframe::egui::{Color32, Context, Painter, Rect};

use super::layer::{Layer, Request, pace_for};
use crate::maze::{Area, Cell, Maze};
use crate::picture::{Palette, Projection, Raster, Tiling};

/// The most cells that are drawn again within a frame. Larger edits wait for a new texture.
const PATCH_BUDGET: usize = 3 << 20;
/// Neighbouring patches are joined while they hold no more cells than this.
const JOIN_UP_TO: usize = 1 << 15;

#[derive(Clone, PartialEq)]
struct Source {
    maze: Maze,
    palette: &'static Palette,
    /// Tells two requests for one maze apart, since patches change the texture in between.
    serial: u64,
}

/// The texture of the walls. An edit patches it in the same frame, at any size of maze.
#[derive(Default)]
pub struct Walls {
    layer: Layer<Source>,
    request: Option<Request<Source>>,
    /// The maze that the texture shows, patches included.
    painted: Option<Maze>,
}

impl Walls {
    pub fn follow(
        &mut self,
        ctx: &Context,
        maze: &Maze,
        tiling: Tiling,
        palette: &'static Palette,
    ) {
        if self.request.as_ref().is_some_and(|request| request.input.maze.size() != maze.size()) {
            *self = Self::default();
        }
        let outdated = |request: &Request<Source>| {
            request.tiling != tiling || request.input.palette != palette
        };
        self.ask(ctx, maze, tiling, palette, self.request.as_ref().is_none_or(outdated));
        let (Some(painted), Some(shown)) = (&self.painted, self.layer.shown()) else { return };
        let (shown_tiling, shown_palette) = (shown.tiling, shown.input.palette);
        match changed_blocks(painted, maze, shown_tiling) {
            Some(areas) => {
                for area in areas {
                    self.layer.patch(Raster::walls(
                        maze,
                        Tiling { area, ..shown_tiling },
                        shown_palette,
                    ));
                }
                self.painted = Some(maze.clone());
            }
            None => self.ask(ctx, maze, tiling, palette, self.layer.is_current()),
        }
    }

    fn ask(
        &mut self,
        ctx: &Context,
        maze: &Maze,
        tiling: Tiling,
        palette: &'static Palette,
        afresh: bool,
    ) {
        if afresh {
            let serial = self.request.as_ref().map_or(0, |request| request.input.serial + 1);
            self.request =
                Some(Request { input: Source { maze: maze.clone(), palette, serial }, tiling });
        }
        let Some(request) = self.request.clone() else { return };
        let draw = |source: &Source, tiling| Raster::walls(&source.maze, tiling, source.palette);
        if self.layer.follow(ctx, request, pace_for(tiling.area.cells(), maze.size()), draw) {
            self.painted = self.layer.shown().map(|shown| shown.input.maze.clone());
        }
    }

    pub fn paint(&self, painter: &Painter, place: impl FnOnce(Area) -> Rect, tint: Color32) {
        self.layer.paint(painter, place, tint);
    }

    pub fn paint_cells(&self, painter: &Painter, place: Projection) {
        self.layer.paint_cells(painter, place, Color32::WHITE);
    }
}

/// Whole blocks of `tiling` that cover every cell that differs, unless those are too many.
fn changed_blocks(old: &Maze, new: &Maze, tiling: Tiling) -> Option<Vec<Area>> {
    let (corner, cols) = (tiling.area.corner(), tiling.area.cols());
    let (mut areas, mut cells) = (Vec::<Area>::new(), 0);
    for row in new.changed_rows(old).filter(|row| tiling.area.rows().contains(row)) {
        let Some(span) = differing_span(&old.row(row)[cols.clone()], &new.row(row)[cols.clone()])
        else {
            continue;
        };
        let y = (row - corner.row) / tiling.block;
        let [first, last] =
            [span.start, span.end - 1].map(|offset| tiling.block_at(offset / tiling.block, y));
        let mut area = first.joined(last);
        if let Some(previous) = areas.pop_if(|previous| {
            previous.rows() == area.rows() || previous.joined(area).cells() <= JOIN_UP_TO
        }) {
            cells -= previous.cells();
            area = area.joined(previous);
        }
        cells += area.cells();
        areas.push(area);
        if cells > PATCH_BUDGET {
            return None;
        }
    }
    Some(areas)
}

/// A span that holds every difference, found a piece at a time.
fn differing_span(old: &[Cell], new: &[Cell]) -> Option<Range<usize>> {
    const PIECE: usize = 32;
    let pieces = || Cell::symbols(old).chunks(PIECE).zip(Cell::symbols(new).chunks(PIECE));
    let (first, last) = (pieces().position(|(a, b)| a != b)?, pieces().rposition(|(a, b)| a != b)?);
    Some(first * PIECE..((last + 1) * PIECE).min(old.len()))
}
