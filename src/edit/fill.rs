use super::brush::Brush;
use crate::maze::{Area, Cell, Maze, Pos};
use crate::progress::{Cancelled, Progress};

/// Paints the region of like cells around `seed`. Starts and goals count as floor.
pub(super) fn flood(
    maze: &Maze,
    seed: Pos,
    brush: Brush,
    progress: &Progress,
) -> Result<Maze, Cancelled> {
    let kind = |cell: Cell| if cell.is_end() { Cell::FLOOR } else { cell };
    let mut painted = maze.clone();
    let Some(region) = maze.get(seed).map(kind) else { return Ok(painted) };
    let is_inside = |&cell: &Cell| kind(cell) == region;
    // The brush spares some cells and mirrors others, so a second copy keeps track of the flood.
    let mut left = maze.clone();
    let flooded = if region.is_wall() { Cell::FLOOR } else { Cell::WALL };
    let (mut seeds, mut done) = (vec![[seed.row as u16, seed.col as u16]], 0);
    while let Some([row, col]) = seeds.pop().map(|seed| seed.map(usize::from)) {
        let cells = left.row(row);
        if !is_inside(&cells[col]) {
            continue;
        }
        let start = col - cells[..col].iter().rev().take_while(|cell| is_inside(cell)).count();
        let end = col + cells[col..].iter().take_while(|cell| is_inside(cell)).count();
        left.row_mut(row)[start..end].fill(flooded);
        brush.area(&mut painted, Area::new(row..row + 1, start..end));
        done += end - start;
        progress.report(done, maze.size().cells())?;
        for next in
            [row.wrapping_sub(1), row + 1].into_iter().filter(|&next| next < maze.size().rows())
        {
            let mut in_run = false;
            for (col, cell) in (start..end).zip(&left.row(next)[start..end]) {
                if is_inside(cell) && !in_run {
                    seeds.push([next as u16, col as u16]);
                }
                in_run = is_inside(cell);
            }
        }
    }
    Ok(painted)
}
