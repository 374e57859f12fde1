//! Finding the route that a user has drawn, and laying it on the rooms.

use std::collections::{HashMap, VecDeque};

use super::GenerateError;
use super::pace::Pace;
use super::rooms::{Door, Rooms, opposite};
use super::shape::{cell_of, open_border};
use super::table::Table;
use crate::maze::{Cell, Direction, End, Maze, Pos, Size};
use crate::progress::{Cancelled, Progress};

/// Rooms, each beside the last and none twice, and the cells of the start and the goal.
#[derive(Clone)]
pub(super) struct Route {
    rooms: Vec<Pos>,
    ends: [Pos; 2],
}

/// What a route is drawn with.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Ink {
    Terrain,
    Wall,
    Floor,
}

impl Route {
    pub fn drawn_in(maze: &Maze, rooms: Size, progress: &Progress) -> Result<Self, GenerateError> {
        let [Some(start), Some(goal)] = End::BOTH.map(|end| maze.ends(end).next()) else {
            return Err(GenerateError::NoRouteDrawn);
        };
        let inks = [Ink::Terrain, if is_open_ground(maze) { Ink::Wall } else { Ink::Floor }];
        let mut traced = inks.iter().map(|&ink| trace(maze, ink, [start, goal], progress));
        let cells = traced.find_map(Result::transpose).ok_or(GenerateError::NoRouteDrawn)??;
        let room_of = |cell: Pos| {
            Pos::new((cell.row / 2).min(rooms.rows() - 1), (cell.col / 2).min(rooms.cols() - 1))
        };
        let route = without_loops(cells.into_iter().map(room_of));
        if route.len() < 2 {
            return Err(GenerateError::NoRouteDrawn);
        }
        let place = |end: Pos| {
            let (room, last) = (cell_of(room_of(end)), maze.size().last());
            match end {
                Pos { row: 0, .. } => Pos { row: 0, ..room },
                Pos { row, .. } if row == last.row => Pos { row: room.row + 1, ..room },
                Pos { col: 0, .. } => Pos { col: 0, ..room },
                Pos { col, .. } if col == last.col => Pos { col: room.col + 1, ..room },
                _ => room,
            }
        };
        Ok(Self { rooms: route, ends: [start, goal].map(place) })
    }

    pub fn doors(&self, rooms: &Rooms) -> Vec<Door> {
        let door = |pair: &[Pos]| {
            let [room, next] = [pair[0], pair[1]].map(|pos| rooms.table.at(pos.row, pos.col));
            let side = rooms.table.around(room).iter().position(|&beside| beside == next)?;
            Some(Door::new(room, side))
        };
        self.rooms.windows(2).filter_map(door).collect()
    }

    pub fn mark_ends(&self, maze: &mut Maze) {
        End::BOTH.into_iter().zip(self.ends).for_each(|(end, pos)| maze.set(pos, end.cell()));
    }
}

/// Whether the walls are a line on open floor, where the shortest way is none that anybody drew.
/// They then take less than a third of the cells or, with no outer wall, less than half.
fn is_open_ground(maze: &Maze) -> bool {
    let size = maze.size();
    let walls = maze.rows().flatten().filter(|cell| cell.is_wall()).count();
    let gaps = open_border(maze).count();
    3 * walls <= size.cells() || (2 * walls <= size.cells() && 2 * gaps > size.rows() + size.cols())
}

/// The shortest way from the start to the goal that keeps to `ink`.
fn trace(
    maze: &Maze,
    ink: Ink,
    [start, goal]: [Pos; 2],
    progress: &Progress,
) -> Result<Option<Vec<Pos>>, Cancelled> {
    // Any lower entry is the side on which the goal lies.
    const FRESH: u8 = 4;
    const BLANK: u8 = 5;
    let size = maze.size();
    let is_inked = |cell: Cell| match ink {
        Ink::Terrain => cell.cost() > 1,
        Ink::Wall => cell.is_wall(),
        Ink::Floor => !cell.is_wall(),
    };
    let mut ways =
        Table::of_cells(maze, size.area(), BLANK, |it| if is_inked(it) { FRESH } else { BLANK });
    for end in [start, goal] {
        let index = ways.at(end.row, end.col);
        let touches_ink = ways.around(index).iter().any(|&next| ways[next] == FRESH);
        ways[index] = FRESH;
        // A stroke cannot begin on an end, since that picks the end up. It may begin a little off.
        if !touches_ink && ink != Ink::Floor {
            for pos in Direction::all().filter_map(|way| size.step(end, way)) {
                ways.row_mut(pos.row)[pos.col] = FRESH;
            }
        }
    }
    let [from, to] = [start, goal].map(|pos| ways.at(pos.row, pos.col));
    let (mut queue, mut pace) = (VecDeque::from([to]), Pace::uncounted(progress));
    ways[to] = BLANK;
    while let Some(index) = queue.pop_front() {
        for (side, next) in ways.around(index).into_iter().enumerate() {
            if ways[next] == FRESH {
                ways[next] = opposite(side) as u8;
                queue.push_back(next);
            }
        }
        pace.step()?;
    }
    let onward = |&index: &usize| ways.around(index).get(usize::from(ways[index])).copied();
    let cells: Vec<_> = std::iter::successors(Some(from), onward).map(|it| ways.pos(it)).collect();
    // Ends that lie close together are joined by their surroundings alone.
    let is_drawn = cells.iter().any(|&pos| maze.get(pos).is_some_and(is_inked));
    Ok((ways[from] < FRESH && is_drawn).then_some(cells))
}

fn without_loops(rooms: impl Iterator<Item = Pos>) -> Vec<Pos> {
    let (mut route, mut places) = (Vec::new(), HashMap::new());
    for room in rooms {
        match places.get(&room) {
            Some(&place) if route.get(place) == Some(&room) => route.truncate(place + 1),
            _ => {
                places.insert(room, route.len());
                route.push(room);
            }
        }
    }
    route
}
