//! Editing a maze that is seen with thin walls.
//!
//! A cell with an odd row and an odd column is a room, and one with both even is a post. The
//! others are edges, each between two posts.

use super::{Edit, EditError, Operation, Point, Press, Selection, Spot, Tool};
use crate::maze::{Cell, Direction, Maze, Pos};
use crate::progress::Progress;

/// How near, in cells, the pointer must be to a line to be on it. A room and its edge span two.
const REACH: f64 = 0.5;
/// This near to a post, it is not clear which of its edges is meant.
const POST_REACH: f64 = 0.35;

/// What the pointer snaps to.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Target {
    Cell,
    Edge,
    Post,
    /// A post that is on the grid.
    Corner,
    Room,
    /// A room, or a gap in the outer wall.
    End,
}

impl Target {
    pub fn of(tool: Tool, press: Press) -> Self {
        match (tool, press) {
            (Tool::Pencil, Press::Plain | Press::Draw) => Self::Edge,
            (Tool::Pencil, Press::Extend) | (Tool::Line, _) => Self::Post,
            // Rubbing removes the walls that it crosses, as well as those that it runs along.
            (Tool::Pencil | Tool::Terrain, Press::Erase) | (Tool::Eraser | Tool::Fill, _) => {
                Self::Cell
            }
            (Tool::Box | Tool::Select, _) => Self::Corner,
            (Tool::Terrain, _) => Self::Room,
            (Tool::Place(_), _) => Self::End,
        }
    }

    pub fn nearest(self, spot: Spot, maze: &Maze) -> Point {
        let last = Point::from(maze.size().last());
        let [down, across] = [spot.row, spot.col].map(Nearest::to);
        match self {
            Self::Cell => spot.cell(),
            Self::Edge if down.distance.max(across.distance) > POST_REACH => edge(down, across),
            Self::Edge | Self::Post => Point { row: down.line, col: across.line },
            Self::Corner => Point {
                row: down.line.clamp(0, last.row & !1),
                col: across.line.clamp(0, last.col & !1),
            },
            Self::Room => Point { row: down.room, col: across.room },
            Self::End if holds_end(maze, spot.cell()) => spot.cell(),
            Self::End => {
                let within = |at: f64, last: isize| at.clamp(0.5, last as f64 + 0.5);
                let [down, across] =
                    [within(spot.row, last.row), within(spot.col, last.col)].map(Nearest::to);
                let inside = |room: isize, last: isize| room.min((last - 1) | 1);
                let [down, across] = [(down, last.row), (across, last.col)]
                    .map(|(it, last)| Nearest { room: inside(it.room, last), ..it });
                let edge = edge(down, across);
                let is_near = down.distance.min(across.distance) <= REACH;
                match edge.on(maze.size()).is_some_and(|pos| is_near && is_outer(maze, pos)) {
                    true => edge,
                    false => Point { row: down.room, col: across.room },
                }
            }
        }
    }
}

impl Operation {
    /// As [`Self::perform`], for a maze that is seen with thin walls: a piece that is pasted or
    /// turned lands with its corner on a post, and the posts are mended.
    pub fn perform_on_rooms(
        self,
        maze: &Maze,
        selection: Option<&Selection>,
        progress: &Progress,
    ) -> Result<Edit, EditError> {
        let is_post = |pos: Pos| pos.row.is_multiple_of(2) && pos.col.is_multiple_of(2);
        let lands = match self {
            Self::Paste { .. } => true,
            Self::Turn(_) if selection.is_some_and(|it| is_post(it.area().corner())) => true,
            Self::Delete | Self::Fill { .. } => false,
            _ => return self.perform(maze, selection, progress),
        };
        let mut edit = self.perform(maze, selection, progress)?;
        if let Some(piece) = edit.selection.as_ref().filter(|_| lands) {
            let Pos { row, col } = piece.area().corner();
            let placed = piece.lift(&edit.maze)?.place(Pos::new(row & !1, col & !1).into());
            edit = Edit::placing(edit.name, placed.ok_or(EditError::DoesNotFit)?);
        }
        mend_posts(maze, &mut edit.maze);
        Ok(edit)
    }
}

/// What lies nearest to the pointer along one axis.
#[derive(Clone, Copy)]
struct Nearest {
    line: isize,
    /// From the middle of that line, in cells.
    distance: f64,
    room: isize,
}

impl Nearest {
    fn to(at: f64) -> Self {
        let rooms = (at - 0.5) / 2.0;
        Self {
            line: (2.0 * rooms.round()) as isize,
            distance: 2.0 * (rooms - rooms.round()).abs(),
            room: (2.0 * rooms.floor() + 1.0) as isize,
        }
    }
}

fn edge(down: Nearest, across: Nearest) -> Point {
    match down.distance <= across.distance {
        true => Point { row: down.line, col: across.room },
        false => Point { row: down.room, col: across.line },
    }
}

pub(super) fn holds_end(maze: &Maze, point: Point) -> bool {
    point.on(maze.size()).and_then(|pos| maze.get(pos)).is_some_and(Cell::is_end)
}

pub(super) fn is_edge(pos: Pos) -> bool {
    pos.row % 2 != pos.col % 2
}

/// Whether `pos` is an edge with a room on one side only: in the border, or in a shape's outline.
fn is_outer(maze: &Maze, pos: Pos) -> bool {
    let sides = match pos.row % 2 {
        0 => [Direction::Up, Direction::Down],
        _ => [Direction::Left, Direction::Right],
    };
    let [one, other] =
        sides.map(|side| maze.size().step(pos, side).is_some_and(|room| maze.is_open(room)));
    is_edge(pos) && one != other
}

/// What an end leaves at `pos` when it is carried off: a gap in the outer wall closes.
pub(super) fn left_behind(maze: &Maze, pos: Pos) -> Cell {
    let touches_wall = around(maze, pos).any(|next| !maze.is_open(next));
    if is_outer(maze, pos) && touches_wall { Cell::WALL } else { Cell::FLOOR }
}

/// The posts and edges from `from` to `to`.
pub(super) fn along_edges(from: Point, to: Point) -> Vec<Point> {
    // The post at or beside `point` that is nearest to `other`, counted in posts.
    let post = |point: Point, other: Point| {
        let toward = |at: isize, other: isize| (at + isize::from(other > at)).div_euclid(2);
        Point { row: toward(point.row, other.row), col: toward(point.col, other.col) }
    };
    let mut cells = vec![from];
    if from != to {
        let mut last: Option<Point> = None;
        for Point { row, col } in post(from, to).line_to(post(to, from)) {
            cells.extend(last.map(|last| Point { row: last.row + row, col: last.col + col }));
            cells.push(Point { row: 2 * row, col: 2 * col });
            last = Some(Point { row, col });
        }
        cells.push(to);
    }
    cells.dedup();
    cells.retain(|cell| cell.row % 2 == 0 || cell.col % 2 == 0);
    cells
}

/// Makes each post at or beside a changed cell a wall exactly if one of its edges is.
pub(super) fn mend_posts(before: &Maze, maze: &mut Maze) {
    let changed = maze.clone();
    for row in changed.changed_rows(before) {
        let pairs = before.row(row).iter().zip(changed.row(row)).enumerate();
        for (col, _) in pairs.filter(|(_, (was, is))| was.is_wall() != is.is_wall()) {
            let pos = Pos::new(row, col);
            let near = around(&changed, pos).chain([pos]);
            for post in near.filter(|pos| pos.row % 2 == 0 && pos.col % 2 == 0) {
                let has_wall = around(&changed, post).any(|edge| !changed.is_open(edge));
                if has_wall == changed.is_open(post) && !holds_end(&changed, post.into()) {
                    maze.set(post, if has_wall { Cell::WALL } else { Cell::FLOOR });
                }
            }
        }
    }
}

fn around(maze: &Maze, pos: Pos) -> impl Iterator<Item = Pos> {
    Direction::STRAIGHT.into_iter().filter_map(move |side| maze.size().step(pos, side))
}
