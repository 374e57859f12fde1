//! Caves: noise, smoothed by letting each cell follow the majority of the nine around it.

use super::field;
use super::random::Random;
use super::table::Table;
use crate::maze::{Maze, Size};
use crate::progress::{Cancelled, Progress};

const MOST_PASSES: usize = 4;

pub(super) fn make(
    size: Size,
    loops: usize,
    random: &mut Random,
    progress: &Progress,
) -> Result<Maze, Cancelled> {
    let mut walls = field::scatter(size, 48 - loops / 10, random);
    // Each pass thickens the outer wall, which would soon fill a narrow maze.
    for _ in 0..(walls.rows.min(walls.cols) / 5).min(MOST_PASSES) {
        smooth(&mut walls, progress)?;
    }
    field::to_maze(size, walls, progress)
}

fn smooth(walls: &mut Table<u8>, progress: &Progress) -> Result<(), Cancelled> {
    let width = walls.cols + 2;
    let mut above = walls.entries()[..width].to_vec();
    let mut columns = vec![0; width];
    for row in 0..walls.rows {
        let (here, below) = walls.entries()[(row + 1) * width..][..2 * width].split_at(width);
        for (((sum, above), here), below) in columns.iter_mut().zip(&above).zip(here).zip(below) {
            *sum = above + here + below;
        }
        above.copy_from_slice(here);
        for (wall, three) in walls.row_mut(row).iter_mut().zip(columns.windows(3)) {
            *wall = u8::from(three[0] + three[1] + three[2] >= 5);
        }
        progress.check()?;
    }
    Ok(())
}
