//! Noise: each cell is a wall or not by chance.

use super::field;
use super::random::Random;
use crate::maze::{Maze, Size};
use crate::progress::{Cancelled, Progress};

pub(super) fn make(
    size: Size,
    loops: usize,
    random: &mut Random,
    progress: &Progress,
) -> Result<Maze, Cancelled> {
    field::to_maze(size, field::scatter(size, 40 - loops / 4, random), progress)
}
