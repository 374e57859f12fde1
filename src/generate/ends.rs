use std::collections::VecDeque;

use super::pace::Pace;
use super::table::Table;
use crate::maze::{Cell, Direction, Maze, Pos};
use crate::progress::{Cancelled, Progress};

/// Where the start and the goal of a generated maze go.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Ends {
    /// Gaps in the outer wall, at the top left and the bottom right
    #[default]
    Border,
    /// The two cells farthest apart; in a maze with loops, two that nearly are
    Farthest,
}

impl Ends {
    /// Both choices.
    pub const ALL: [Self; 2] = [Self::Border, Self::Farthest];

    /// Its name in a list of choices.
    pub fn label(self) -> &'static str {
        match self {
            Self::Border => say!(generate_ends_at.border),
            Self::Farthest => say!(generate_ends_at.farthest),
        }
    }

    /// Marks both ends in a maze of two cells or more whose floor is one piece.
    pub(super) fn place(self, maze: &mut Maze, progress: &Progress) -> Result<(), Cancelled> {
        let size = maze.size();
        let open_in = |row: usize| {
            let open = maze.row(row).iter().enumerate().filter(|(_, cell)| !cell.is_wall());
            open.map(move |(col, _)| Pos::new(row, col))
        };
        let mut floor = (0..size.rows()).flat_map(open_in);
        let first = floor.next().unwrap_or_default();
        let last = floor.next_back().unwrap_or(first);
        drop(floor);
        let [start, goal] = if self == Self::Farthest && first != last {
            let one = farthest_from(maze, first, progress)?;
            let other = farthest_from(maze, one, progress)?;
            [one.min(other), one.max(other)]
        } else if size.rows() >= size.cols().min(3) {
            [dig_out(maze, first, Direction::Up), dig_out(maze, last, Direction::Down)]
        } else {
            [dig_out(maze, first, Direction::Left), dig_out(maze, last, Direction::Right)]
        };
        maze.set(start, Cell::START);
        maze.set(goal, Cell::GOAL);
        Ok(())
    }
}

/// Digs straight to the edge of the grid, and returns the last cell.
fn dig_out(maze: &mut Maze, mut pos: Pos, direction: Direction) -> Pos {
    while let Some(next) = maze.size().step(pos, direction) {
        maze.set(next, Cell::FLOOR);
        pos = next;
    }
    pos
}

fn farthest_from(maze: &Maze, from: Pos, progress: &Progress) -> Result<Pos, Cancelled> {
    let mut pace = Pace::uncounted(progress);
    let mut fresh = Table::of_cells(maze, maze.size().area(), false, |cell| !cell.is_wall());
    let mut last = fresh.at(from.row, from.col);
    fresh[last] = false;
    let mut queue = VecDeque::from([last]);
    while let Some(index) = queue.pop_front() {
        last = index;
        for next in fresh.around(index) {
            if std::mem::take(&mut fresh[next]) {
                queue.push_back(next);
            }
        }
        pace.step()?;
    }
    Ok(fresh.pos(last))
}
