//! A maze in black on white.
//!
//! A maze that is mostly a lattice of rooms gets thin lines for walls. In any other the walls keep
//! their shape, in grey with an outline.

use std::ops::Range;

use emath::{Align, Pos2, Rect, Vec2, vec2};

use super::Length;
use super::lattice::Lattice;
use crate::maze::{Area, End, Maze, Pos};
use crate::picture::symbols::{self, EndColors};
use crate::picture::{Canvas, Color, Pen, Segment, Shape, Type, segments};
use crate::progress::{Cancelled, Progress};
use crate::search::{Algorithm, Diagonal, Outcome, Problem, Search};

pub(super) const BLACK: Color = Color::hex(0);
pub(super) const WHITE: Color = Color::hex(0xffffff);
pub(super) const GREY: Color = Color::hex(0x606060);
const WALL_GREY: Color = Color::hex(0xcccccc);
const BOX_GREY: Color = Color::hex(0xbbbbbb);
const ROUTE_GREY: Color = Color::hex(0x808080);
const HALO_GREY: Color = Color::hex(0x999999);

/// In points. A start or a goal that must be smaller gets a halo, by which it can be found.
const SMALLEST_MARK: f32 = 12.0;
/// In points. Cells of this size are ruled, so that steps can be counted.
const SMALLEST_RULED_CELL: f32 = 14.0;

/// In points.
const LARGEST_CELL: f32 = 60.0;
/// The weight of a thin wall, in cells, of which a room and its wall take two.
const LINE_WEIGHT: f32 = 0.18;
/// No weight that is asked for may choke the rooms.
const HEAVIEST_LINE: f32 = 0.6;

/// A maze with its answer.
pub(super) struct Plan {
    pub problem: Problem,
    pub diagonal: Diagonal,
    /// The answer in a few words, such as "20 rooms (40 steps)".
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
        let lattice = Lattice::of(&problem, diagonal);
        // A diagonal step cuts the corner of a room, which would go uncounted.
        let counted = lattice.as_ref().filter(|_| diagonal == Diagonal::Never);
        let length = match counted.map_or(0, |it| it.rooms_along(run.route())) {
            0 => run.outcome().to_string(),
            rooms => say!(print_rooms, rooms, outcome = run.outcome()),
        };
        let answer = match run.cost().filter(|_| has_costs) {
            Some(cost) => say!(picture_with_cost, outcome = length, cost = format!("{cost:.1}")),
            None => length,
        };
        let route = segments(run.route(), problem.maze().size().area());
        Ok(Self { problem, diagonal, answer, outcome: run.outcome(), route, lattice })
    }

    /// What the solver is asked to do.
    pub fn task(&self) -> String {
        let goal = match (self.problem.maze().has_costs(), &self.lattice) {
            (false, _) => say!(print_task),
            (true, None) => say!(print_task.costs),
            (true, Some(_)) => say!(print_task.costs_of_rooms),
        };
        let moves = match self.diagonal {
            Diagonal::Never => "",
            Diagonal::NoCorners => say!(print_task.no_corners),
            Diagonal::Always => say!(print_task.diagonals),
        };
        crate::words::sentences([goal, moves])
    }

    /// The cells that are drawn.
    fn bounds(&self) -> Area {
        self.lattice.as_ref().map_or(self.problem.maze().size().area(), |it| it.bounds)
    }

    fn cells(&self) -> Vec2 {
        vec2(self.bounds().cols().len() as f32, self.bounds().rows().len() as f32)
    }

    /// How large it is drawn in a `room` whose frame has this `point`.
    pub fn size_in(&self, room: Vec2, point: f32) -> Vec2 {
        self.cells() * (room / self.cells()).min_elem().min(LARGEST_CELL * point)
    }

    /// Draws the maze as large as fits `frame`.
    pub fn draw(&self, canvas: &mut dyn Canvas, frame: Frame, with_route: bool) {
        let (maze, point) = (self.problem.maze(), frame.point);
        let size = self.size_in(frame.room.size(), point);
        let (cell, first) = (size.x / self.cells().x, self.bounds().corner());
        let corner = frame.room.min + (frame.room.size() - size) * vec2(0.5, frame.sink);
        let grid = Grid { corner: corner - vec2(first.col as f32, first.row as f32) * cell, cell };
        let asked = frame.line_weight.map(Length::points);
        let passage = if self.lattice.is_some() { 1.4 * cell } else { cell };
        // On a puzzle the marks stay large enough for their letters, however small the page.
        let mark_point = if with_route { point } else { point.max(1.0) };
        let (marks, smallest) = (self.marks(grid, passage, mark_point), SMALLEST_MARK * mark_point);
        for mark in marks.iter().filter(|it| it.size < smallest && marks.len() <= 16) {
            canvas.disc(mark.middle, smallest, HALO_GREY);
        }
        if let Some(lattice) = &self.lattice {
            let weight = asked.map_or(LINE_WEIGHT * cell, |it| it.min(HEAVIEST_LINE * cell));
            draw_thin_walls(canvas, lattice, grid, weight);
        } else {
            if maze.has_costs() || cell >= SMALLEST_RULED_CELL * point {
                let (rows, cols) = (maze.size().rows(), maze.size().cols());
                let across = (0..=rows).map(|row| [grid.corner(row, 0), grid.corner(row, cols)]);
                let down = (0..=cols).map(|col| [grid.corner(0, col), grid.corner(rows, col)]);
                stroke(canvas, across.chain(down), Pen::new(0.4 * point, WALL_GREY));
            }
            let usual = (0.12 * cell).min(1.1 * point).max(0.05 * cell);
            // A corridor is one cell wide here, and not two.
            let weight = asked.map_or(usual, |it| it.min(HEAVIEST_LINE * cell / 2.0));
            draw_blocks(canvas, maze, grid, weight);
        }
        if with_route {
            let line = |Segment { from, to }| [from, to].map(|pos| grid.middle(self.place(pos)));
            let width = (0.5 * passage).min(8.0 * point).max(0.25 * passage);
            stroke(canvas, self.route.iter().copied().map(line), Pen::new(width, ROUTE_GREY));
        }
        if maze.has_costs() {
            draw_costs(canvas, maze, grid, Type::regular(0.5 * passage, BLACK));
        }
        let colors = EndColors { fill: BLACK, rim: WHITE, letter: WHITE };
        for EndMark { end, middle, size } in marks {
            symbols::end(canvas, end, middle, size, colors);
        }
    }

    fn place(&self, pos: Pos) -> Pos {
        self.lattice.as_ref().map_or(pos, |lattice| lattice.place(pos))
    }

    /// A mark wider than its passage would hide walls. So at the border it stands outside, and
    /// elsewhere it shrinks.
    fn marks(&self, grid: Grid, passage: f32, point: f32) -> Vec<EndMark> {
        let size = passage.clamp(SMALLEST_MARK * point, 40.0 * point);
        let out = if size > passage { (size + grid.cell) / 2.0 } else { 0.0 };
        let shift = |line: usize, lines: Range<usize>| {
            out * (f32::from(line + 1 == lines.end) - f32::from(line == lines.start))
        };
        let bounds = self.bounds();
        let mark = |end, pos: Pos| {
            let (right, down) = (shift(pos.col, bounds.cols()), shift(pos.row, bounds.rows()));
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

fn draw_thin_walls(canvas: &mut dyn Canvas, lattice: &Lattice, grid: Grid, weight: f32) {
    let (walls, origin) = (lattice.walls(), grid.middle(Pos::new(0, 0)));
    let on_page = |at: Pos2| origin + at.to_vec2() * grid.cell;
    for corners in walls.boxes {
        canvas.draw(Shape::Polygon { corners: &corners.map(on_page), fill: BOX_GREY });
    }
    stroke(canvas, walls.lines.into_iter().map(|it| it.map(on_page)), Pen::new(weight, BLACK));
}

/// The place on a page for a maze.
#[derive(Clone, Copy)]
pub(super) struct Frame {
    pub room: Rect,
    /// The share of the height to spare that goes above the maze.
    pub sink: f32,
    /// What the widths of lines and the sizes of marks are multiplied by.
    pub point: f32,
    /// How thick the walls are, unless they are in proportion to the cells.
    pub line_weight: Option<Length>,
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

fn draw_costs(canvas: &mut dyn Canvas, maze: &Maze, grid: Grid, style: Type) {
    for pos in maze.size().area().positions() {
        if let Some(cell) = maze.get(pos).filter(|cell| cell.cost() > 1) {
            canvas.text(&cell.cost().to_string(), grid.middle(pos), Align::Center, style);
        }
    }
}
