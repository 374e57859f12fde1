//! Recursive division: part a chamber by a wall with one door, then part both halves.

use std::ops::Range;

use super::pace::Pace;
use super::random::Random;
use super::rooms::Rooms;
use super::table::{LEFT, UP};
use crate::maze::Area;
use crate::progress::{Cancelled, Progress};

pub(super) fn carve(
    rooms: &mut Rooms,
    random: &mut Random,
    progress: &Progress,
) -> Result<(), Cancelled> {
    let mut pace = Pace::toward(rooms.count(), progress);
    let mut chambers = vec![Area::new(0..rooms.table.rows, 0..rooms.table.cols)];
    while let Some(chamber) = chambers.pop() {
        let (rows, cols) = (chamber.rows(), chamber.cols());
        if rows.len() == 1 || cols.len() == 1 {
            let side = if rows.len() == 1 { LEFT } else { UP };
            pace.step()?;
            for pos in chamber.positions().skip(1) {
                rooms.open(rooms.table.at(pos.row, pos.col), side);
                pace.step()?;
            }
        } else if rows.len() > cols.len() || rows.len() == cols.len() && random.chance(50) {
            let (cut, door) =
                (within(rows.start + 1..rows.end, random), within(cols.clone(), random));
            rooms.open(rooms.table.at(cut, door), UP);
            chambers.push(Area::new(cut..rows.end, cols.clone()));
            chambers.push(Area::new(rows.start..cut, cols));
        } else {
            let (cut, door) =
                (within(cols.start + 1..cols.end, random), within(rows.clone(), random));
            rooms.open(rooms.table.at(door, cut), LEFT);
            chambers.push(Area::new(rows.clone(), cut..cols.end));
            chambers.push(Area::new(rows, cols.start..cut));
        }
    }
    Ok(())
}

fn within(range: Range<usize>, random: &mut Random) -> usize {
    range.start + random.below(range.len())
}
