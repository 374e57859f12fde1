//! Mazes that fill a figure, or grow around a route.

use std::collections::VecDeque;

use super::join::join;
use super::random::Random;
use super::rooms::Rooms;
use super::table::Table;
use super::{Ends, GenerateError, Mask, Recipe, kruskal, route};
use crate::maze::{Cell, Direction, End, Maze, Pos, Size};
use crate::progress::Progress;

/// With fewer rooms across than this, a figure cannot be made out.
const FEWEST_ROOMS_ACROSS: usize = 5;
/// Enclosed floor is the inside of an outline, and no mere pocket, from one part in this many.
const OUTLINED_SHARE: usize = 10;

/// The rooms that a maze is to fill, all in one piece. They lie on odd rows and columns.
#[derive(Clone)]
pub struct Shape {
    size: Size,
    /// A cell for each room, which is wall where the shape has none.
    rooms: Maze,
    route: Option<route::Route>,
}

impl Shape {
    /// `mask`, as large as fits in `size`. Its pieces are joined by the shortest corridors.
    pub fn fitted(mask: &Mask, size: Size, progress: &Progress) -> Result<Self, GenerateError> {
        let [rows, cols] = mask.rooms_within(size);
        if rows.min(cols) < FEWEST_ROOMS_ACROSS {
            return Err(GenerateError::FigureTooSmall);
        }
        let rooms = Size::new(rows, cols)?;
        Self::new(rooms, |room| mask.covers(room, rooms), progress)
    }

    /// The floor of `maze` where it lies, or the inside of an outline that is drawn on open floor.
    /// An even side grows by one.
    pub fn of_floor(maze: &Maze, progress: &Progress) -> Result<Self, GenerateError> {
        let rooms = rooms_of(maze.size()).ok_or(GenerateError::NoRooms)?;
        let floor = floor_to_fill(maze);
        Self::new(rooms, |room| floor[floor.at(2 * room.row + 1, 2 * room.col + 1)], progress)
    }

    /// The whole of `maze`, with the route that is drawn in it kept as the one solution.
    ///
    /// The route leads from the start to the goal, as terrain, as a line of wall on open floor, or
    /// as a corridor. Where it runs between the rooms, it moves by one cell.
    pub fn around_route(maze: &Maze, progress: &Progress) -> Result<Self, GenerateError> {
        let rooms = rooms_of(maze.size()).ok_or(GenerateError::NoRooms)?;
        let route = Some(route::Route::drawn_in(maze, rooms, progress)?);
        Ok(Self { route, ..Self::new(rooms, |_| true, progress)? })
    }

    fn new(
        rooms: Size,
        is_inside: impl Fn(Pos) -> bool,
        progress: &Progress,
    ) -> Result<Self, GenerateError> {
        let (size, mut count) = (Size::new(2 * rooms.rows() + 1, 2 * rooms.cols() + 1)?, 0);
        let mut plan = Maze::try_from_rows(rooms, |row, cells| {
            for (col, cell) in cells.iter_mut().enumerate() {
                *cell = if is_inside(Pos::new(row, col)) { Cell::FLOOR } else { Cell::WALL };
                count += usize::from(!cell.is_wall());
            }
            progress.check()
        })?;
        if count < 2 {
            return Err(GenerateError::NoRooms);
        }
        join(&mut plan, rooms.area(), progress)?;
        Ok(Self { size, rooms: plan, route: None })
    }

    /// The size of the mazes that fill it.
    pub fn size(&self) -> Size {
        self.size
    }

    /// Makes a whole maze of the recipe's kind, keeps those of its doors that suit the shape, and
    /// joins what has fallen apart. So no kind has to know of shapes.
    pub(super) fn fill(&self, recipe: &Recipe, progress: &Progress) -> Result<Maze, GenerateError> {
        let carve = recipe.kind.carver().ok_or(GenerateError::KindHasNoRooms(recipe.kind))?;
        let random = &mut Random::new(recipe.seed);
        let mut pattern = Rooms::new(self.size);
        carve(&mut pattern, random, &progress.stage(0.0..0.4))?;
        let mut rooms = Rooms::new(self.size);
        for pos in self.rooms.size().area().positions().filter(|&pos| !self.rooms.is_open(pos)) {
            rooms.remove(rooms.table.at(pos.row, pos.col));
        }
        let kept = self.route.as_ref().map_or(Vec::new(), |route| route.doors(&rooms));
        kruskal::complete(&mut rooms, &kept, &pattern, random, &progress.stage(0.4..1.0))?;
        if let Some(route) = &self.route {
            let mut maze = rooms.to_maze();
            route.mark_ends(&mut maze);
            return Ok(maze);
        }
        rooms.add_loops(recipe.loops.min(100).into(), random, progress)?;
        let mut maze = rooms.to_maze();
        match recipe.ends {
            Ends::Border => self.open_outline(&mut maze),
            Ends::Farthest => recipe.ends.place(&mut maze, progress)?,
        }
        Ok(maze)
    }

    /// Puts the ends in gaps at the top and the bottom or, in a wide shape, at the sides.
    fn open_outline(&self, maze: &mut Maze) {
        let is_wide = 2 * self.size.cols() > 3 * self.size.rows();
        let along = |room: &Pos| if is_wide { Pos::new(room.col, room.row) } else { *room };
        let rooms = || self.rooms.size().area().positions().filter(|&pos| self.rooms.is_open(pos));
        let outward = match is_wide {
            true => [Direction::Left, Direction::Right],
            false => [Direction::Up, Direction::Down],
        };
        let outermost = [rooms().min_by_key(along), rooms().max_by_key(along)];
        for ((end, room), outward) in End::BOTH.into_iter().zip(outermost).zip(outward) {
            if let Some(gap) = room.and_then(|room| self.size.step(cell_of(room), outward)) {
                maze.set(gap, end.cell());
            }
        }
    }
}

pub(super) fn cell_of(room: Pos) -> Pos {
    Pos::new(2 * room.row + 1, 2 * room.col + 1)
}

fn rooms_of(size: Size) -> Option<Size> {
    Size::new(size.rows() / 2, size.cols() / 2).ok()
}

/// The floor in the outermost rows and columns. All of them hold `2 × (rows + columns)` cells.
pub(super) fn open_border(maze: &Maze) -> impl Iterator<Item = Pos> {
    let (size, last) = (maze.size(), maze.size().last());
    let sides = (0..size.rows()).flat_map(move |row| [0, last.col].map(|col| Pos::new(row, col)));
    let ends = (0..size.cols()).flat_map(move |col| [0, last.row].map(|row| Pos::new(row, col)));
    sides.chain(ends).filter(|&pos| maze.is_open(pos))
}

fn floor_to_fill(maze: &Maze) -> Table<bool> {
    let size = maze.size();
    let mut floor = Table::of_cells(maze, size.area(), false, |cell| !cell.is_wall());
    // No tool paints over an end, so one that is walled in was not meant as floor.
    for pos in End::BOTH.into_iter().flat_map(|end| maze.ends(end)) {
        let index = floor.at(pos.row, pos.col);
        floor[index] = floor.around(index).iter().any(|&next| floor[next]);
    }
    let mut outside: VecDeque<_> =
        open_border(maze).map(|pos| floor.at(pos.row, pos.col)).collect();
    if outside.len() < size.rows() + size.cols() {
        return floor;
    }
    let mut enclosed = floor.clone();
    while let Some(index) = outside.pop_front() {
        if std::mem::take(&mut enclosed[index]) {
            outside.extend(floor.around(index).into_iter().filter(|&next| enclosed[next]));
        }
    }
    let count = |table: &Table<bool>| table.entries().iter().filter(|&&is_in| is_in).count();
    if count(&enclosed) * OUTLINED_SHARE >= count(&floor) { enclosed } else { floor }
}
