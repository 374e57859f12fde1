use std::collections::HashSet;

use eframe::egui::{Color32, Painter, Rect, Stroke};

use super::layer::{Layer, Request, pace_for};
use super::projection::Projection;
use crate::app::derived::Derived;
use crate::app::look::color;
use crate::maze::{Area, Pos};
use crate::picture::{Color, Raster, Segment, segments};
use crate::search::{Time, Track};

/// Cells in a row that a ribbon can follow.
pub trait Trail: Clone + PartialEq + Send + 'static {
    fn cells(&self) -> impl Iterator<Item = Pos>;

    fn len(&self) -> usize;

    /// Whether the ribbon of `older` may stay on show until this one's is ready.
    fn succeeds(&self, older: &Self) -> bool {
        self == older
    }
}

/// The chain of parents that leads back from one cell.
#[derive(Clone, PartialEq)]
pub struct Path {
    pub track: Track,
    pub time: Time,
    pub end: Option<Pos>,
}

impl Trail for Path {
    fn cells(&self) -> impl Iterator<Item = Pos> {
        let moment = self.track.at(self.time);
        let own = moment.filter(|_| self.end.is_none()).into_iter().flat_map(|it| it.path());
        own.chain(moment.zip(self.end).into_iter().flat_map(|(it, end)| it.path_back(end)))
    }

    fn len(&self) -> usize {
        self.track.solution().largest_number().value() as usize
    }

    fn succeeds(&self, older: &Self) -> bool {
        self.track.is_same_search(&older.track)
    }
}

/// The cells in view that a ribbon lies on.
#[derive(Default)]
pub struct Cover(HashSet<Pos>);

impl Cover {
    pub fn contains(&self, pos: Pos) -> bool {
        self.0.contains(&pos)
    }

    pub fn add(&mut self, other: Self) {
        if self.0.is_empty() { *self = other } else { self.0.extend(other.0) }
    }
}

#[derive(Clone, PartialEq)]
struct Stretch<T> {
    path: T,
    area: Area,
}

#[derive(Clone, PartialEq)]
struct Inked<T> {
    path: T,
    ink: Color,
}

/// The side of a cell, in points, from which a ribbon is a band.
pub const BAND_FROM: f32 = 7.0;

/// A path on the canvas: a rounded band from near, and a texture from afar.
pub struct Ribbon<T> {
    near: Derived<Stretch<T>, Vec<Segment>>,
    far: Layer<Inked<T>>,
}

impl<T> Default for Ribbon<T> {
    fn default() -> Self {
        Self { near: Derived::default(), far: Layer::default() }
    }
}

impl<T: Trail> Ribbon<T> {
    pub fn paint(
        &mut self,
        painter: &Painter,
        projection: Projection,
        path: T,
        ink: Color,
        width: f32,
    ) -> Cover {
        let tiling = projection.tiling();
        if projection.cell() < BAND_FROM {
            self.near.clear();
            let pace = pace_for(path.len().max(tiling.area.cells()), projection.size);
            // A cell thinner than a line needs help to be seen.
            let thickness = if projection.cell() < 2.0 { 2 } else { 1 };
            let draw = move |inked: &Inked<T>, tiling| {
                Raster::line(inked.path.cells(), tiling, inked.ink, thickness)
            };
            self.far.follow(
                painter.ctx(),
                Request { input: Inked { path: path.clone(), ink }, tiling },
                pace,
                draw,
            );
            if self.far.shown().is_some_and(|shown| path.succeeds(&shown.input.path)) {
                self.far.paint(painter, |area| projection.rect(area), Color32::WHITE);
            }
            return Cover::default();
        }
        self.far.clear();
        let pace = pace_for(path.len(), projection.size);
        let find = |stretch: &Stretch<T>, _: &_| Ok(segments(stretch.path.cells(), stretch.area));
        self.near.follow(
            painter.ctx(),
            Stretch { path: path.clone(), area: tiling.area },
            pace,
            find,
        );
        let found = self.near.last().filter(|last| path.succeeds(&last.input.path));
        found
            .map(|found| paint_band(painter, projection, &found.value, color(ink), width))
            .unwrap_or_default()
    }

    pub fn clear(&mut self) {
        self.near.clear();
        self.far.clear();
    }
}

/// Paints `segments` as a band with round corners.
fn paint_band(
    painter: &Painter,
    projection: Projection,
    segments: &[Segment],
    ink: Color32,
    width: f32,
) -> Cover {
    let (visible, mut cover) = (projection.visible(), Cover::default());
    for &Segment { from, to } in segments {
        let span = Area::spanning(from, to);
        let ends = [from, to].map(|pos| projection.middle(pos));
        let bounds = Rect::from_two_pos(ends[0], ends[1]).expand(width / 2.0);
        if !bounds.intersects(projection.viewport) {
            continue;
        }
        let is_straight = from.row == to.row || from.col == to.col;
        if is_straight {
            painter.rect_filled(
                bounds.intersect(projection.viewport.expand(width)),
                width * 0.36,
                ink,
            );
        } else {
            painter.line_segment(ends, Stroke::new(width, ink));
            ends.iter().for_each(|&end| _ = painter.circle_filled(end, width / 2.0, ink));
        }
        if projection.cell() >= super::cells::MARKS_FROM {
            let on_line =
                |pos: &Pos| is_straight || pos.row.abs_diff(from.row) == pos.col.abs_diff(from.col);
            cover.0.extend(span.intersect(visible).positions().filter(on_line));
        }
    }
    cover
}
