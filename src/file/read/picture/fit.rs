//! One way to read a picture, with how well the picture bears it out.

use super::color::{ALIKE, Color};
use super::grid::Span;
use super::paint::Paint;
use super::pixels::Way;
use super::plan::{Frame, Plan};
use super::quad::{Overlay, Quad};
use crate::file::read::description::Shape;
use crate::maze::{Cell, Maze, Pos, Size, SizeError};
use crate::words::Phrase;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Style {
    Pixels,
    Blocks,
    /// Thin walls around wide rooms.
    Lines,
}

/// Why a fit that matches the picture still cannot be believed unasked.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Worry {
    /// Another colour could be the wall.
    WallColor,
    /// Nothing shows where the maze ends.
    Extent,
    /// A coarser grid may be the true one.
    Scale,
    /// It is unlike a maze.
    Shape,
}

pub(super) struct Fit {
    pub style: Style,
    pub plan: Plan,
    /// The part of the plan that is the maze.
    pub frame: Frame,
    /// The pixels at which the maze's columns meet, and its rows, the outer edges included.
    pub cuts: [Vec<f32>; 2],
    pub wall: Color,
    pub floor: Color,
    pub paint: Paint,
    /// How many cells the picture disagrees with.
    pub misfits: usize,
    pub worry: Option<Worry>,
}

impl Fit {
    pub fn is_sure(&self) -> bool {
        self.misfits == 0 && self.worry.is_none()
    }

    pub fn misfit_share(&self) -> f32 {
        // Posts and rooms are seldom in doubt, so of thin walls only the places for walls count.
        self.misfits as f32 / self.frame.area() as f32
            * if self.style == Style::Lines { 2.0 } else { 1.0 }
    }

    pub fn size(&self) -> Result<Size, SizeError> {
        Size::new(self.frame.span(Way::Down).len(), self.frame.span(Way::Across).len())
    }

    /// The size as a person counts it in the picture: in rooms, if the walls are thin.
    pub fn counted_size(&self) -> Result<Size, SizeError> {
        let size = self.size()?;
        if self.style == Style::Lines {
            Size::new(size.rows() / 2, size.cols() / 2)
        } else {
            Ok(size)
        }
    }

    pub fn shape(&self) -> Result<Shape, SizeError> {
        Ok(match self.style {
            Style::Pixels => Shape::Pixels,
            Style::Blocks => Shape::Cells(self.counted_size()?),
            Style::Lines => Shape::Rooms(self.counted_size()?),
        })
    }

    /// Whether it matches the picture and is like a maze, though something may be left to ask.
    pub fn is_borne_out(&self) -> bool {
        self.misfits == 0 && self.worry < Some(Worry::Scale)
    }

    /// Lower is likelier.
    pub fn rank(&self) -> impl Ord + use<> {
        let doubt = match self.worry {
            None | Some(Worry::WallColor) => 0.0,
            Some(Worry::Extent) => 0.02,
            Some(Worry::Scale) => 0.09,
            Some(Worry::Shape) => 0.1,
        };
        (!self.is_sure(), ((self.misfit_share() + doubt) * 1e4) as u32)
    }

    /// Whether the same hints would ask for both.
    pub fn is_named_like(&self, other: &Self) -> bool {
        self.counted_size() == other.counted_size() && self.wall.distance(other.wall) < ALIKE * 2.0
    }

    pub fn wall_name(&self) -> Phrase {
        match self.wall {
            wall if wall.chroma() >= 100 => phrase!(picture_walls.colored),
            wall if wall.lightness() < self.floor.lightness() => phrase!(picture_walls.dark),
            _ => phrase!(picture_walls.light),
        }
    }

    pub fn span(&self, way: Way) -> Span {
        let cuts = &self.cuts[way as usize];
        Span { start: cuts[0], end: cuts[cuts.len() - 1] }
    }

    pub fn covers_as_much_as(&self, other: &Self) -> bool {
        Way::BOTH.into_iter().all(|way| self.span(way).length() > other.span(way).length() * 0.8)
    }

    pub fn corners(&self) -> Quad {
        let [xs, ys] = Way::BOTH.map(|way| self.span(way));
        Quad::upright([xs.start, ys.start], [xs.end, ys.end])
    }

    pub fn overlay(&self, corners: Quad) -> Result<Overlay, SizeError> {
        const MOST_UNCLEAR: usize = 2000;
        let shares = |way: Way| {
            let span = self.span(way);
            self.cuts[way as usize].iter().map(|cut| (cut - span.start) / span.length()).collect()
        };
        let [left, top] = self.frame.0.each_ref().map(|span| span.start);
        let unclear = self.frame.cells().filter(|&at| self.plan.get(at).is_unclear());
        let unclear = unclear.take(self.misfits.min(MOST_UNCLEAR));
        Ok(Overlay {
            corners,
            cuts: Way::BOTH.map(shares),
            grid: self.counted_size()?,
            wall_color: self.wall.0,
            unclear: unclear.map(|[x, y]| Pos::new(y - top, x - left)).collect(),
        })
    }

    /// Its walls, with no ends.
    pub fn maze(&self) -> Result<Maze, SizeError> {
        let mut rows = self.plan.rows(&self.frame);
        Ok(Maze::from_rows(self.size()?, |_, cells| {
            for (cell, tone) in cells.iter_mut().zip(rows.next().unwrap_or_default()) {
                *cell = if tone.is_wall() { Cell::WALL } else { Cell::FLOOR };
            }
        }))
    }
}
