//! Walls that lie anywhere inside an outer wall, for the kinds that have no lattice.

use super::join::join;
use super::random::Random;
use super::table::Table;
use crate::maze::{Area, Cell, Maze, Size};
use crate::progress::{Cancelled, Progress};

/// The cells inside the outer wall. A side under 3 has no room for that wall.
fn inside(size: Size) -> Area {
    let span = |side: usize| if side < 3 { 0..side } else { 1..side - 1 };
    Area::new(span(size.rows()), span(size.cols()))
}

/// A table of the inside that holds 1, a wall, in `percent` of its entries and in its rim.
pub(super) fn scatter(size: Size, percent: usize, random: &mut Random) -> Table<u8> {
    let inside = inside(size);
    let threshold = (percent * 256 / 100) as u8;
    Table::new(inside.rows().len(), inside.cols().len(), 1, |_, walls| {
        for eight in walls.chunks_mut(8) {
            for (wall, draw) in eight.iter_mut().zip(random.bits().to_le_bytes()) {
                *wall = u8::from(draw < threshold);
            }
        }
    })
}

/// The maze with these `walls`, less those that must go for all its floor to be one piece.
pub(super) fn to_maze(
    size: Size,
    walls: Table<u8>,
    progress: &Progress,
) -> Result<Maze, Cancelled> {
    let inside = inside(size);
    let mut maze = Maze::from_rows(size, |row, cells| {
        cells.fill(Cell::WALL);
        if inside.rows().contains(&row) {
            let walls = walls.row(row - inside.corner().row);
            for (cell, &wall) in cells[inside.cols()].iter_mut().zip(walls) {
                *cell = if wall == 0 { Cell::FLOOR } else { Cell::WALL };
            }
        }
    });
    drop(walls);
    // The ends then find floor near two opposite corners, however the walls fell.
    let (rows, cols) = (inside.rows(), inside.cols());
    maze.row_mut(rows.start)[cols.start] = Cell::FLOOR;
    maze.row_mut(rows.end - 1)[cols.end - 1] = Cell::FLOOR;
    join(&mut maze, inside, progress)?;
    Ok(maze)
}
