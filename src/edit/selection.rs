use super::{Point, reshape};
use crate::maze::{Area, Cell, Maze, SizeError};

/// A selected rectangle of the grid, never empty.
///
/// Once it has been moved, turned or pasted it floats: what it covers is remembered, and shows
/// again when it moves on.
#[derive(Clone, Debug)]
pub struct Selection {
    area: Area,
    floating: Option<Floating>,
}

#[derive(Clone, Debug)]
pub(super) struct Floating {
    pub piece: Maze,
    pub below: Maze,
}

impl Selection {
    pub(super) fn new(area: Area) -> Self {
        Self { area, floating: None }
    }

    /// The selected cells.
    pub fn area(&self) -> Area {
        self.area
    }

    /// The selected cells as a maze of their own.
    pub fn contents(&self, maze: &Maze) -> Result<Maze, SizeError> {
        reshape::cropped(maze, self.area)
    }

    /// The selection taken off `maze`. It leaves floor, or what it floated over.
    pub(super) fn lift(&self, maze: &Maze) -> Result<Floating, SizeError> {
        if let Some(floating) = &self.floating {
            return Ok(floating.clone());
        }
        let mut below = maze.clone();
        for row in self.area.rows() {
            below.row_mut(row)[self.area.cols()].fill(Cell::FLOOR);
        }
        Ok(Floating { piece: self.contents(maze)?, below })
    }
}

/// A maze with a selection floating on it.
pub(super) struct Placed {
    pub maze: Maze,
    pub selection: Selection,
}

impl Floating {
    /// Puts the piece down as near to `corner` as it fits whole, if it fits at all. Starts and
    /// goals below it stay.
    pub fn place(self, corner: Point) -> Option<Placed> {
        let (room, piece) = (self.below.size(), self.piece.size());
        let corner = corner.clamped(room);
        let top = corner.row.min(room.rows().checked_sub(piece.rows())?);
        let left = corner.col.min(room.cols().checked_sub(piece.cols())?);
        let area = Area::new(top..top + piece.rows(), left..left + piece.cols());
        let mut maze = self.below.clone();
        for (row, from) in area.rows().zip(self.piece.rows()) {
            for (cell, &new) in maze.row_mut(row)[area.cols()].iter_mut().zip(from) {
                *cell = if cell.is_end() { *cell } else { new };
            }
        }
        Some(Placed { maze, selection: Selection { area, floating: Some(self) } })
    }
}
