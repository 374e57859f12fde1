use std::ops::Range;

use super::{Point, thin};
use crate::maze::{Area, Cell, Maze, Pos, Size};

/// The middle lines of the maze in which painting is reflected.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Mirror {
    /// What is painted on the left appears on the right.
    pub left_right: bool,
    /// What is painted at the top appears at the bottom.
    pub top_bottom: bool,
}

impl Mirror {
    /// `area`, which lies on the grid, and its reflections.
    pub fn images(self, area: Area, size: Size) -> impl Iterator<Item = Area> {
        let both = |span: Range<usize>, side: usize, mirrored: bool| {
            [Some(span.clone()), mirrored.then(|| side - span.end..side - span.start)]
                .into_iter()
                .flatten()
        };
        both(area.rows(), size.rows(), self.top_bottom).flat_map(move |rows| {
            both(area.cols(), size.cols(), self.left_right)
                .map(move |cols| Area::new(rows.clone(), cols))
        })
    }
}

/// A square brush. It never paints over a start or a goal, and terrain stays off the walls.
#[derive(Clone, Copy)]
pub(super) struct Brush {
    pub ink: Cell,
    pub size: usize,
    pub mirror: Mirror,
    /// Whether its lines keep to the edges between rooms.
    pub follows_edges: bool,
}

/// The cells of the grid under a brush of `side` cells whose middle is at `point`.
pub(super) fn footprint(point: Point, side: usize, size: Size) -> Area {
    let span = |middle: isize, limit: usize| {
        let first = middle - (side.cast_signed() - 1) / 2;
        let within = |at: isize| at.max(0).cast_unsigned().min(limit);
        within(first)..within(first + side.cast_signed())
    };
    Area::new(span(point.row, size.rows()), span(point.col, size.cols()))
}

impl Brush {
    fn path(self, from: Point, to: Point) -> Vec<Point> {
        if self.follows_edges { thin::along_edges(from, to) } else { from.line_to(to).collect() }
    }

    /// The first cell after `from` on the way to `to` that shows what a stroke is for.
    pub fn first_step(self, from: Point, to: Point, size: Size) -> Option<Pos> {
        let mut cells = self.path(from, to).into_iter().skip(1).filter_map(|point| point.on(size));
        cells.find(|&pos| !self.follows_edges || thin::is_edge(pos))
    }

    pub fn line(self, maze: &mut Maze, from: Point, to: Point) {
        let size = maze.size();
        let mut covered = Area::default();
        for area in self.path(from, to).into_iter().map(|point| footprint(point, self.size, size)) {
            // Only the edge that the step uncovered is new.
            let beyond = |new: Range<usize>, old: Range<usize>| match new.end > old.end {
                true => old.end.max(new.start)..new.end,
                false => new.start..old.start.min(new.end),
            };
            let fresh = match (area.rows() == covered.rows(), area.cols() == covered.cols()) {
                (true, _) => Area::new(area.rows(), beyond(area.cols(), covered.cols())),
                (_, true) => Area::new(beyond(area.rows(), covered.rows()), area.cols()),
                _ => area,
            };
            self.area(maze, fresh);
            covered = area;
        }
    }

    /// The edge of `area`, as thick as the brush.
    pub fn outline(self, maze: &mut Maze, area: Area) {
        let (rows, cols) = (area.rows(), area.cols());
        let sides = |span: &Range<usize>| {
            [span.start..span.start + self.size, span.end.saturating_sub(self.size)..span.end]
        };
        let across = sides(&rows).map(|rows| Area::new(rows, cols.clone()));
        let down = sides(&cols).map(|cols| Area::new(rows.clone(), cols));
        for side in across.into_iter().chain(down) {
            self.area(maze, side.intersect(area));
        }
    }

    pub fn area(self, maze: &mut Maze, area: Area) {
        if area.cells() == 0 {
            return;
        }
        let spares_walls = self.ink.cost() > 1;
        for image in self.mirror.images(area, maze.size()) {
            for row in image.rows() {
                for cell in &mut maze.row_mut(row)[image.cols()] {
                    let spared = cell.is_end() | (spares_walls & cell.is_wall());
                    *cell = if spared { *cell } else { self.ink };
                }
            }
        }
    }
}

/// The opposite of what stands at `pos`: floor for a wall, and wall for anything else.
pub(super) fn toggled(maze: &Maze, pos: Option<Pos>) -> Cell {
    if pos.and_then(|pos| maze.get(pos)) == Some(Cell::WALL) { Cell::FLOOR } else { Cell::WALL }
}
