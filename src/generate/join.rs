//! Digging the short tunnels that make scattered floor one piece.

use super::pace::Pace;
use super::table::Table;
use crate::maze::{Area, Cell, Maze, Pos};
use crate::progress::{Cancelled, Progress};

/// Floor that is not joined yet. Any lower entry counts the walls to dig to get to that cell.
const APART: u16 = u16::MAX;
const UNSEEN_WALL: u16 = APART - 1;

/// Joins all the floor in `area`, always by the shortest tunnel from what is joined so far.
pub(super) fn join(maze: &mut Maze, area: Area, progress: &Progress) -> Result<(), Cancelled> {
    let entry = |cell: Cell| if cell.is_wall() { UNSEEN_WALL } else { APART };
    let mut depths = Table::of_cells(maze, area, 0, entry);
    let mut apart = depths.entries().iter().filter(|&&depth| depth == APART).count();
    let mut pace = Pace::toward(apart, progress);
    let Some(first) = depths.indices().find(|&index| depths[index] == APART) else { return Ok(()) };
    let mut waiting = Waiting::default();
    waiting.lower(&mut depths, first, 0);
    apart -= 1;
    while apart > 0
        && let Some((index, depth)) = waiting.pop()
    {
        if depths[index] != depth {
            continue;
        }
        for next in depths.around(index) {
            if depths[next] == APART {
                let mut tunnel = Some(index).filter(|&index| depths[index] > 0);
                while let Some(wall) = tunnel {
                    let nearer = |&back: &usize| (1..depths[wall]).contains(&depths[back]);
                    tunnel = depths.around(wall).into_iter().find(nearer);
                    let (corner, pos) = (area.corner(), depths.pos(wall));
                    maze.set(Pos::new(corner.row + pos.row, corner.col + pos.col), Cell::FLOOR);
                    waiting.lower(&mut depths, wall, 0);
                }
                waiting.lower(&mut depths, next, 0);
                apart -= 1;
                pace.step()?;
            } else if depths[next] > depth + 1 {
                waiting.lower(&mut depths, next, depth + 1);
            }
        }
    }
    Ok(())
}

/// The cells whose neighbours are yet to be looked at, in a list for each depth.
#[derive(Default)]
struct Waiting(Vec<Vec<u32>>);

impl Waiting {
    fn lower(&mut self, depths: &mut Table<u16>, index: usize, depth: u16) {
        depths[index] = depth;
        if self.0.len() == usize::from(depth) {
            self.0.push(Vec::new());
        }
        self.0[usize::from(depth)].push(index as u32);
    }

    fn pop(&mut self) -> Option<(usize, u16)> {
        self.0.iter_mut().zip(0..).find_map(|(list, depth)| Some((list.pop()? as usize, depth)))
    }
}
