//! A maze seen as rooms on odd rows and columns, posts on even ones, and doors between them.
//!
//! A closed door is a line from post to post. Where a maze departs from that pattern, the lines
//! still part just what its walls part: a room that is filled in is a shaded box, and the walls stop
//! short of an open post that lets a route through.

use emath::{Pos2, Vec2, pos2, vec2};

use crate::maze::{Area, End, Maze, Pos};
use crate::search::{Diagonal, Problem};

/// A lattice has at least this many rooms for each cell that departs from the pattern.
const ROOMS_A_MISFIT: usize = 3;
/// How far walls stop short of an open post, in cells.
const CLEARANCE: f32 = 0.6;

/// A column and a row, which may lie outside the maze.
type Spot = [isize; 2];

const SIDES: [Spot; 4] = [[0, -1], [1, 0], [0, 1], [-1, 0]];
const CORNERS: [Spot; 4] = [[-1, -1], [1, -1], [1, 1], [-1, 1]];

pub(super) struct Lattice {
    maze: Maze,
    /// Those of the columns and of the rows.
    seams: [Seam; 2],
    /// The places of the starts and the goals, in order.
    ends: Vec<Pos>,
    diagonal: Diagonal,
    /// The rooms and their walls, without the solid wall around a shape.
    pub bounds: Area,
}

/// The ink of a lattice. A position counts cells from the middle of the first.
#[derive(Default)]
pub(super) struct Walls {
    pub lines: Vec<[Pos2; 2]>,
    pub boxes: Vec<[Pos2; 4]>,
}

/// How a side becomes odd. An even one has one thick wall, whose second line is given here.
#[derive(Clone, Copy, PartialEq)]
enum Seam {
    None,
    /// The two lines are alike, and are drawn as one.
    Closed(usize),
    /// They differ, so a copy of the first goes between them as a line of rooms.
    Widened(usize),
}

impl Seam {
    /// The thick wall is the pair of lines that differ least, and of those the middlemost.
    fn find(lines: usize, length: usize, is_open: impl Fn(usize, usize) -> bool) -> Self {
        if !lines.is_multiple_of(2) {
            return Self::None;
        }
        let changes = |line: usize| {
            (0..length).filter(|&at| is_open(line, at) != is_open(line - 1, at)).count()
        };
        let pairs = (1..lines).step_by(2).map(|line| (changes(line), line));
        match pairs.min_by_key(|&(changes, line)| (changes, (2 * line).abs_diff(lines + 1))) {
            Some((0, line)) => Self::Closed(line),
            Some((_, line)) => Self::Widened(line),
            None => Self::None,
        }
    }

    /// How far `line` of the maze moves in the lattice. The way back is the opposite.
    fn shift(self, line: isize) -> isize {
        match self {
            Self::None => 0,
            Self::Closed(seam) => -isize::from(line >= seam as isize),
            Self::Widened(seam) => isize::from(line >= seam as isize),
        }
    }
}

impl Lattice {
    /// The lattice of a maze that is mostly one.
    pub fn of(problem: &Problem, diagonal: Diagonal) -> Option<Self> {
        let maze = problem.maze();
        let (size, is_open) = (maze.size(), |row, col| maze.is_open(Pos::new(row, col)));
        let seams = [
            Seam::find(size.cols(), size.rows(), |col, row| is_open(row, col)),
            Seam::find(size.rows(), size.cols(), is_open),
        ];
        if maze.has_costs() && seams != [Seam::None; 2] {
            // The page would hide a step that has to be paid for.
            return None;
        }
        let mut lattice =
            Self { maze: maze.clone(), seams, ends: Vec::new(), diagonal, bounds: size.area() };
        let ends = End::BOTH.into_iter().flat_map(|end| problem.ends(end));
        lattice.ends = ends.map(|&pos| lattice.place(pos)).collect();
        lattice.ends.sort_unstable();
        let last = lattice.place(size.last());
        let whole = Area::spanning(Pos::new(0, 0), last);
        let open = whole.positions().filter(|&pos| lattice.is_open(spot(pos)));
        lattice.bounds = open.map(with_its_walls).reduce(Area::joined)?;
        (last.row.min(last.col) >= 2 && lattice.is_mostly_regular()).then_some(lattice)
    }

    fn is_mostly_regular(&self) -> bool {
        let count =
            |holds: &dyn Fn(Pos) -> bool| self.bounds.positions().filter(|&it| holds(it)).count();
        let rooms = count(&|pos| is_room(pos) && self.is_open(spot(pos)));
        let misfits = count(&|pos| {
            (is_post(pos) && self.is_open(spot(pos))) || (is_room(pos) && self.is_box(spot(pos)))
        });
        // A maze with costs has no seam, so its cells are in their own places.
        let has_cost = |pos| self.maze.get(pos).is_some_and(|it| !it.is_wall() && it.cost() > 1);
        rooms > 0 && ROOMS_A_MISFIT * (misfits + count(&has_cost)) < rooms + ROOMS_A_MISFIT
    }

    /// Where the cell at `pos` of the maze is drawn.
    pub fn place(&self, pos: Pos) -> Pos {
        let moved = |line: usize, seam: Seam| line.saturating_add_signed(seam.shift(line as isize));
        Pos::new(moved(pos.row, self.seams[1]), moved(pos.col, self.seams[0]))
    }

    /// How many rooms `route` passes through.
    pub fn rooms_along(&self, route: impl Iterator<Item = Pos>) -> usize {
        route.filter(|&pos| is_room(self.place(pos))).count()
    }

    fn is_open(&self, spot: Spot) -> bool {
        let source = |axis: usize| usize::try_from(spot[axis] - self.seams[axis].shift(spot[axis]));
        matches!((source(1), source(0)), (Ok(row), Ok(col)) if self.maze.is_open(Pos::new(row, col)))
    }

    /// Whether a room is filled in, with an open door that would lead into it if it were blank.
    /// A door that is an end leads out of a shape.
    fn is_box(&self, room: Spot) -> bool {
        let is_end = |[col, row]: Spot| {
            self.ends.binary_search(&Pos::new(row as usize, col as usize)).is_ok()
        };
        let mut doors = SIDES.into_iter().map(|side| step(room, side));
        !self.is_open(room) && doors.any(|door| self.is_open(door) && !is_end(door))
    }

    /// Whether a route can pass through a post, between walls that would otherwise meet there.
    fn is_gap(&self, post: Spot) -> bool {
        let [up, right, down, left] = SIDES.map(|side| self.is_open(step(post, side)));
        let is_slit = up == down && left == right && up != left;
        self.is_open(post) && (is_slit || self.diagonal == Diagonal::Always)
    }

    /// A wall with no floor beside it is left blank, as all that lies outside a shape is.
    fn is_inked(&self, wall: Spot) -> bool {
        !self.is_open(wall) && SIDES.into_iter().any(|side| self.is_open(step(wall, side)))
    }

    pub fn walls(&self) -> Walls {
        let mut walls = Walls::default();
        for pos in self.bounds.positions() {
            let at = spot(pos);
            if is_post(pos) {
                walls
                    .lines
                    .extend([[1, 0], [0, 1]].into_iter().filter_map(|way| self.line(at, way)));
                if !self.is_open(at) && SIDES.iter().all(|&side| self.is_open(step(at, side))) {
                    walls.lines.push([point(at); 2]);
                }
            } else if is_room(pos) && self.is_box(at) {
                let corners = CORNERS.map(|way| self.corner(at, way));
                walls.lines.extend((0..4).map(|side| [corners[side], corners[(side + 1) % 4]]));
                walls.boxes.push(corners);
            }
        }
        walls
    }

    /// The whole straight wall that begins at `post` and runs `way`, if one does.
    fn line(&self, post: Spot, way: Spot) -> Option<[Pos2; 2]> {
        let back = way.map(|it| -it);
        if !self.is_inked(step(post, way))
            || (self.is_inked(step(post, back)) && !self.is_gap(post))
        {
            return None;
        }
        let next = |post| step(step(post, way), way);
        let mut end = next(post);
        while self.is_inked(step(end, way)) && !self.is_gap(end) {
            end = next(end);
        }
        let tip = |post, inward| match self.is_gap(post) {
            true => point(post) + CLEARANCE * point(inward).to_vec2(),
            false => point(post),
        };
        Some([tip(post, way), tip(end, back)])
    }

    /// A corner of a box. It draws back from an open post, to show the way along each open door.
    fn corner(&self, room: Spot, [right, down]: Spot) -> Pos2 {
        let post = step(room, [right, down]);
        let back = |way: Spot| match self.is_open(post) && self.is_open(step(room, way)) {
            true => CLEARANCE * vec2(way[0] as f32, way[1] as f32),
            false => Vec2::ZERO,
        };
        point(post) - back([right, 0]) - back([0, down])
    }
}

fn is_room(pos: Pos) -> bool {
    pos.row % 2 == 1 && pos.col % 2 == 1
}

fn is_post(pos: Pos) -> bool {
    pos.row.is_multiple_of(2) && pos.col.is_multiple_of(2)
}

/// A cell, out to the nearest even rows and columns.
fn with_its_walls(pos: Pos) -> Area {
    let lines = |line: usize| line - line % 2..line + line % 2 + 1;
    Area::new(lines(pos.row), lines(pos.col))
}

fn spot(pos: Pos) -> Spot {
    [pos.col as isize, pos.row as isize]
}

fn step([col, row]: Spot, [right, down]: Spot) -> Spot {
    [col + right, row + down]
}

fn point([col, row]: Spot) -> Pos2 {
    pos2(col as f32, row as f32)
}
