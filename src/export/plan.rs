//! A maze in black on white.
//!
//! A lattice of rooms gets thin lines for walls. In any other maze those would open gaps that are
//! not there, so its walls keep their shape, in grey with a thin outline.

use std::ops::Range;

use emath::{Align, Pos2, Rect, Vec2, vec2};

use super::lattice::Lattice;
use crate::maze::{End, Maze, Pos};
use crate::picture::symbols::{self, EndColors};
use crate::picture::{Canvas, Color, Pen, Segment, Shape, Type, segments};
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
        let cell = (frame.room.size() / vec2(cols, rows)).min_elem().min(60.0 * point);
        let spare = frame.room.size() - vec2(cols, rows) * cell;
        let grid = Grid { corner: frame.room.min + spare * vec2(0.5, frame.sink), cell };
        let line = |Segment { from, to }| [from, to].map(|pos| grid.middle(self.place(pos)));
        let passage = if self.lattice.is_some() { 1.5 * cell } else { cell };
        let marks = self.marks(grid, passage, point);
        for mark in marks.iter().filter(|it| it.size < SMALLEST_MARK * point && marks.len() <= 16) {
            canvas.disc(mark.middle, SMALLEST_MARK * point, HALO_GREY);
        }
        if let Some(lattice) = self.lattice {
            stroke(
                canvas,
                thin_walls(maze, lattice).map(line),
                Pen::new((0.2 * cell).min(2.2 * point), BLACK),
            );
        } else {
            if maze.has_costs() || cell >= SMALLEST_RULED_CELL * point {
                let (rows, cols) = (maze.size().rows(), maze.size().cols());
                let across = (0..=rows).map(|row| [grid.corner(row, 0), grid.corner(row, cols)]);
                let down = (0..=cols).map(|col| [grid.corner(0, col), grid.corner(rows, col)]);
                stroke(canvas, across.chain(down), Pen::new(0.4 * point, WALL_GREY));
            }
            draw_blocks(canvas, maze, grid, (0.12 * cell).min(1.1 * point));
        }
        if with_route {
            stroke(
                canvas,
                self.route.iter().copied().map(line),
                Pen::new((0.5 * passage).min(8.0 * point), ROUTE_GREY),
            );
        }
        if maze.has_costs() {
            draw_costs(canvas, maze, grid);
        }
        let colors = EndColors { fill: BLACK, rim: WHITE, letter: WHITE };
        for EndMark { end, middle, size } in marks {
            symbols::end(canvas, end, middle, size, colors);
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
            EndMark { end, middle: grid.middle(pos) + vec2(right, down), size }
        };
        let marks_of =
            |end| self.problem.ends(end).iter().map(move |&it| mark(end, self.place(it)));
        End::BOTH.into_iter().flat_map(marks_of).collect()
    }
}

/// Where the cells of a maze lie.
#[derive(Clone, Copy)]
struct Grid {
    corner: Pos2,
    cell: f32,
}

impl Grid {
    fn corner(self, row: usize, col: usize) -> Pos2 {
        self.corner + vec2(col as f32, row as f32) * self.cell
    }

    fn middle(self, pos: Pos) -> Pos2 {
        self.corner(pos.row, pos.col) + Vec2::splat(self.cell / 2.0)
    }
}

fn stroke(canvas: &mut dyn Canvas, lines: impl Iterator<Item = [Pos2; 2]>, pen: Pen) {
    canvas.draw(Shape::Lines { lines: &lines.collect::<Vec<_>>(), pen });
}

struct EndMark {
    end: End,
    middle: Pos2,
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
    pub room: Rect,
    /// The share of the height to spare that goes above the maze.
    pub sink: f32,
    /// What the widths of lines and the sizes of marks are multiplied by.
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
    let (rows, cols) = (maze.size().rows(), maze.size().cols());
    let corner = |row, col| grid.corner(row, col);
    let is_wall = |row, col| !maze.is_open(Pos::new(row, col));
    // Each reaches under the outline, which closes the seams between rows.
    let block = |row, run: Range<usize>| {
        Rect::from_min_max(corner(row, run.start), corner(row + 1, run.end)).expand(thickness / 2.0)
    };
    let blocks = (0..rows)
        .flat_map(|row| runs(cols, move |col| is_wall(row, col)).map(move |run| block(row, run)));
    canvas.draw(Shape::Blocks { rects: &blocks.collect::<Vec<_>>(), radius: 0.0, fill: WALL_GREY });
    // The edge of the grid stops a route as a wall does, so it is outlined all round.
    let across = (0..=rows).flat_map(|row| {
        let parts = move |col| row % rows == 0 || is_wall(row - 1, col) != is_wall(row, col);
        runs(cols, parts).map(move |run| [corner(row, run.start), corner(row, run.end)])
    });
    let down = (0..=cols).flat_map(|col| {
        let parts = move |row| col % cols == 0 || is_wall(row, col - 1) != is_wall(row, col);
        runs(rows, parts).map(move |run| [corner(run.start, col), corner(run.end, col)])
    });
    stroke(canvas, across.chain(down), Pen::new(thickness, BLACK));
}

fn draw_costs(canvas: &mut dyn Canvas, maze: &Maze, grid: Grid) {
    let style = Type::regular(0.5 * grid.cell, BLACK);
    for pos in maze.size().area().positions() {
        if let Some(cell) = maze.get(pos).filter(|cell| cell.cost() > 1) {
            canvas.text(&cell.cost().to_string(), grid.middle(pos), Align::Center, style);
        }
    }
}
