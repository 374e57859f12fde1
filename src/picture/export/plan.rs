//! A maze in black on white.
//!
//! A lattice of rooms gets thin lines for walls. In any other maze those would open gaps that are
//! not there, so its walls keep their shape, in grey with a thin outline.

use std::ops::Range;

use super::canvas::{Canvas, Grid, Point, Type, pen};
use super::lattice::Lattice;
use super::symbols::{self, EndColors};
use crate::maze::{End, Maze, Pos};
use crate::picture::{Color, Segment, segments};
use crate::progress::{Cancelled, Progress};
use crate::search::{Algorithm, Diagonal, Outcome, Problem, Search};

pub(super) const BLACK: Color = Color::hex(0);
pub(super) const WHITE: Color = Color::hex(0xffffff);
pub(super) const GREY: Color = Color::hex(0x606060);
const WALL_GREY: Color = Color::hex(0xcccccc);
const ROUTE_GREY: Color = Color::hex(0x808080);
const HALO_GREY: Color = Color::hex(0x999999);

/// In points. A start or a goal that must be smaller gets a halo, by which it can be found.
const SMALLEST_MARK: f32 = 12.0;
/// In points. Cells of this size are ruled, so that steps can be counted.
const SMALLEST_RULED_CELL: f32 = 14.0;

/// A maze with its answer.
pub(super) struct Plan {
    pub problem: Problem,
    pub diagonal: Diagonal,
    /// The answer in a few words, such as "40 steps".
    pub answer: String,
    pub outcome: Outcome,
    route: Vec<Segment>,
    lattice: Option<Lattice>,
}

impl Plan {
    pub fn new(
        problem: Problem,
        diagonal: Diagonal,
        progress: &Progress,
    ) -> Result<Self, Cancelled> {
        let has_costs = problem.maze().has_costs();
        let is_even = !has_costs && diagonal == Diagonal::Never;
        let algorithm = if is_even { Algorithm::Bfs } else { Algorithm::Dijkstra };
        let run = Search { diagonal, ..Search::new(algorithm) }.solve(&problem, progress)?;
        let answer = match run.cost().filter(|_| has_costs) {
            Some(cost) => format!("{}, cost {cost:.1}", run.outcome()),
            None => run.outcome().to_string(),
        };
        let route = segments(run.route(), problem.maze().size().area());
        let lattice = Lattice::of(problem.maze());
        Ok(Self { problem, diagonal, answer, outcome: run.outcome(), route, lattice })
    }

    /// Draws the maze as large as fits `frame`.
    pub fn draw(&self, canvas: &mut dyn Canvas, frame: Frame, with_route: bool) {
        let (maze, point) = (self.problem.maze(), frame.point);
        let last = self.place(maze.size().last());
        let (rows, cols) = (last.row as f32 + 1.0, last.col as f32 + 1.0);
        let cell = (frame.room.x / cols).min(frame.room.y / rows).min(60.0 * point);
        let spare = frame.room.moved(-cols * cell, -rows * cell);
        let grid = Grid { corner: frame.corner.moved(spare.x / 2.0, spare.y * frame.sink), cell };
        let line = |Segment { from, to }| {
            format!("M{}L{}", grid.middle(self.place(from)), grid.middle(self.place(to)))
        };
        let passage = if self.lattice.is_some() { 1.5 * cell } else { cell };
        let marks = self.marks(grid, passage, point);
        for mark in marks.iter().filter(|it| it.size < SMALLEST_MARK * point && marks.len() <= 16) {
            let (Point { x, y }, radius) = (mark.middle, SMALLEST_MARK * point);
            canvas
                .shapes(&format!(r#"<circle cx="{x}" cy="{y}" r="{radius}" fill="{HALO_GREY}"/>"#));
        }
        if let Some(lattice) = self.lattice {
            let pen = pen(BLACK, (0.2 * cell).min(2.2 * point));
            canvas.paths(&pen, &mut thin_walls(maze, lattice).map(line));
        } else {
            if maze.has_costs() || cell >= SMALLEST_RULED_CELL * point {
                canvas.paths(&pen(WALL_GREY, 0.4 * point), &mut grid.lines(maze.size(), 0.0));
            }
            draw_blocks(canvas, maze, grid, (0.12 * cell).min(1.1 * point));
        }
        if with_route {
            let pen = pen(ROUTE_GREY, (0.5 * passage).min(8.0 * point));
            canvas.paths(&pen, &mut self.route.iter().copied().map(line));
        }
        if maze.has_costs() {
            draw_costs(canvas, maze, grid);
        }
        let colors = EndColors { fill: BLACK, rim: WHITE, letter: WHITE };
        for EndMark { end, middle, size } in marks {
            symbols::draw_end(canvas, end, middle, size, colors);
        }
    }

    fn place(&self, pos: Pos) -> Pos {
        self.lattice.map_or(pos, |lattice| lattice.place(pos))
    }

    /// A mark wider than its passage would hide walls. So at the border it stands outside, and
    /// elsewhere it shrinks.
    fn marks(&self, grid: Grid, passage: f32, point: f32) -> Vec<EndMark> {
        let last = self.place(self.problem.maze().size().last());
        let size = passage.clamp(SMALLEST_MARK * point, 32.0 * point);
        let out = if size > passage { (size + grid.cell) / 2.0 } else { 0.0 };
        let shift = |line, last| out * (f32::from(line == last) - f32::from(line == 0));
        let mark = |end, pos: Pos| {
            let (right, down) = (shift(pos.col, last.col), shift(pos.row, last.row));
            let size = if right == 0.0 && down == 0.0 { size.min(1.3 * passage) } else { size };
            EndMark { end, middle: grid.middle(pos).moved(right, down), size }
        };
        let marks_of =
            |end| self.problem.ends(end).iter().map(move |&it| mark(end, self.place(it)));
        End::BOTH.into_iter().flat_map(marks_of).collect()
    }
}

struct EndMark {
    end: End,
    middle: Point,
    size: f32,
}

fn thin_walls(maze: &Maze, lattice: Lattice) -> impl Iterator<Item = Segment> {
    let (rows, cols) = (maze.size().rows(), maze.size().cols());
    let is_wall = move |row, col| !maze.is_open(Pos::new(row, col));
    let wall_rows =
        (0..rows).filter(move |&row| lattice.place(Pos::new(row, 0)).row.is_multiple_of(2));
    let across = wall_rows.flat_map(move |row| {
        runs(cols, move |col| is_wall(row, col)).map(move |run| Segment {
            from: Pos::new(row, run.start),
            to: Pos::new(row, run.end - 1),
        })
    });
    let down = (0..cols).flat_map(move |col| {
        runs(rows, move |row| is_wall(row, col)).filter(|run| run.len() > 2).map(move |run| {
            Segment { from: Pos::new(run.start, col), to: Pos::new(run.end - 1, col) }
        })
    });
    across.chain(down)
}

/// The place on a page for a maze.
#[derive(Clone, Copy)]
pub(super) struct Frame {
    pub corner: Point,
    pub room: Point,
    /// The share of the height to spare that goes above the maze.
    pub sink: f32,
    /// The pixels in a printer's point.
    pub point: f32,
}

/// The longest stretches of `0..length` in which `holds`.
fn runs(length: usize, holds: impl Fn(usize) -> bool) -> impl Iterator<Item = Range<usize>> {
    let mut end = 0;
    std::iter::from_fn(move || {
        let start = (end..length).find(|&at| holds(at))?;
        end = (start..length).find(|&at| !holds(at)).unwrap_or(length);
        Some(start..end)
    })
}

fn draw_blocks(canvas: &mut dyn Canvas, maze: &Maze, grid: Grid, thickness: f32) {
    let (rows, cols, cell) = (maze.size().rows(), maze.size().cols(), grid.cell);
    let corner = |row: usize, col: usize| grid.corner.moved(col as f32 * cell, row as f32 * cell);
    let is_wall = |row, col| !maze.is_open(Pos::new(row, col));
    let mut blocks = (0..rows).flat_map(|row| {
        runs(cols, move |col| is_wall(row, col)).map(move |Range { start, end }| {
            let (top, bottom) = ([corner(row, start), corner(row, end)], row + 1);
            format!("M{}L{} {} {}z", top[0], top[1], corner(bottom, end), corner(bottom, start))
        })
    });
    // The stroke closes the seams between rows.
    let paint = format!(r#"fill="{WALL_GREY}" stroke="{WALL_GREY}" stroke-width="{thickness:.2}""#);
    canvas.paths(&paint, &mut blocks);
    // The edge of the grid stops a route as a wall does, so it is outlined all round.
    let across = (0..=rows).flat_map(|row| {
        let parts = move |col| row % rows == 0 || is_wall(row - 1, col) != is_wall(row, col);
        runs(cols, parts).map(move |run| (corner(row, run.start), corner(row, run.end)))
    });
    let down = (0..=cols).flat_map(|col| {
        let parts = move |row| col % cols == 0 || is_wall(row, col - 1) != is_wall(row, col);
        runs(rows, parts).map(move |run| (corner(run.start, col), corner(run.end, col)))
    });
    let mut lines = across.chain(down).map(|(from, to)| format!("M{from}L{to}"));
    canvas.paths(&pen(BLACK, thickness), &mut lines);
}

fn draw_costs(canvas: &mut dyn Canvas, maze: &Maze, grid: Grid) {
    let style = Type::regular(0.5 * grid.cell, BLACK);
    for pos in maze.size().area().positions() {
        if let Some(cell) = maze.get(pos).filter(|cell| cell.cost() > 1) {
            canvas.number(&cell.cost().to_string(), style, grid.middle(pos));
        }
    }
}
