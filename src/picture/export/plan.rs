//! A maze in black on white.
//!
//! A lattice of rooms gets thin lines for walls. In any other maze those would open gaps that are
//! not there, so its walls keep their shape, in grey with a thin outline.

use std::ops::Range;

use super::canvas::{Canvas, Grid, Point, Type, pen};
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

/// Posts on even rows and columns and rooms on odd ones, but for one thick wall each way.
#[derive(Clone, Copy)]
struct Lattice {
    /// The row that only repeats the wall above it, or else the number of rows.
    spare_row: usize,
    spare_col: usize,
}

impl Lattice {
    fn of(maze: &Maze) -> Option<Self> {
        let (rows, cols) = (maze.size().rows(), maze.size().cols());
        let is_wall = |row, col| !maze.is_open(Pos::new(row, col));
        let lattice = Self {
            spare_row: (1..rows).step_by(2).find(|&row| is_wall(row, 1)).unwrap_or(rows),
            spare_col: (1..cols).step_by(2).find(|&col| is_wall(1, col)).unwrap_or(cols),
        };
        let fits = |pos: Pos| {
            let (place, wall) = (lattice.place(pos), is_wall(pos.row, pos.col));
            (pos.row != lattice.spare_row || wall == is_wall(pos.row - 1, pos.col))
                && (pos.col != lattice.spare_col || wall == is_wall(pos.row, pos.col - 1))
                && (place.row % 2 != place.col % 2 || wall == place.row.is_multiple_of(2))
        };
        let last = lattice.place(maze.size().last());
        let is_closed = [last.row, last.col].iter().all(|&line| line >= 2 && line % 2 == 0);
        (is_closed && !maze.has_costs() && maze.size().area().positions().all(fits))
            .then_some(lattice)
    }

    /// Where `pos` lies once the thick walls are thin.
    fn place(self, pos: Pos) -> Pos {
        let close_up = |line: usize, spare| line - usize::from(line >= spare);
        Pos::new(close_up(pos.row, self.spare_row), close_up(pos.col, self.spare_col))
    }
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
        let maze = self.problem.maze();
        let place = |pos| self.lattice.map_or(pos, |lattice| lattice.place(pos));
        let last = place(maze.size().last());
        let (rows, cols) = (last.row as f32 + 1.0, last.col as f32 + 1.0);
        let cell = (frame.room.x / cols).min(frame.room.y / rows).min(42.0 * frame.point);
        let spare = frame.room.moved(-cols * cell, -rows * cell);
        let corner = frame.corner.moved(spare.x / 2.0, spare.y * frame.sink);
        let grid = Grid { corner, cell };
        let middle = |pos| grid.middle(place(pos));
        let line = |from, to| format!("M{}L{}", middle(from), middle(to));
        let (passage, thickness) = match self.lattice {
            Some(_) => (1.5 * cell, (0.2 * cell).min(1.8 * frame.point)),
            None => (cell, (0.12 * cell).min(1.1 * frame.point)),
        };
        if self.lattice.is_some() {
            let (rows, cols) = (maze.size().rows(), maze.size().cols());
            let is_wall = |row, col| !maze.is_open(Pos::new(row, col));
            let across = (0..rows).filter(|&row| place(Pos::new(row, 0)).row % 2 == 0);
            let across = across.flat_map(|row| {
                runs(cols, move |col| is_wall(row, col))
                    .map(move |run| (Pos::new(row, run.start), Pos::new(row, run.end - 1)))
            });
            let down = (0..cols).flat_map(|col| {
                let walls = runs(rows, move |row| is_wall(row, col)).filter(|run| run.len() > 2);
                walls.map(move |run| (Pos::new(run.start, col), Pos::new(run.end - 1, col)))
            });
            let mut lines = across.chain(down).map(|(from, to)| line(from, to));
            canvas.paths(&pen(BLACK, thickness), &mut lines);
        } else {
            draw_blocks(canvas, maze, grid, thickness);
        }
        if with_route {
            let mut lines = self.route.iter().map(|segment| line(segment.from, segment.to));
            canvas.paths(&pen(ROUTE_GREY, 0.4 * passage), &mut lines);
        }
        if maze.has_costs() {
            draw_costs(canvas, maze, grid);
        }
        let size = passage.clamp(9.0 * frame.point, 28.0 * frame.point);
        let colors = EndColors { fill: BLACK, rim: WHITE, letter: WHITE };
        for end in End::BOTH {
            for &pos in self.problem.ends(end) {
                // A mark wider than its passage would hide walls, so at a gap it stands outside.
                let out = if size > passage { (size + cell) / 2.0 } else { 0.0 };
                let shift = |line: usize, last: usize| {
                    out * (f32::from(line == last) - f32::from(line == 0))
                };
                let (right, down) =
                    (shift(place(pos).col, last.col), shift(place(pos).row, last.row));
                let is_inside = right == 0.0 && down == 0.0;
                let size = if is_inside { size.min(2.0 * passage) } else { size };
                symbols::draw_end(canvas, end, middle(pos).moved(right, down), size, colors);
            }
        }
    }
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
