//! Recursive division: part a chamber by a wall with one door, then part both halves.

use super::pace::Pace;
use super::random::Random;
use super::rooms::Rooms;
use super::table::{DOWN, LEFT, RIGHT, UP};
use crate::progress::{Cancelled, Progress};

/// A rectangle of rooms. An axis is an index, 0 for down and 1 for across, because choosing one by
/// a branch could not be predicted.
#[derive(Clone, Copy)]
struct Chamber {
    corner: usize,
    lengths: [usize; 2],
}

pub(super) fn carve(
    rooms: &mut Rooms,
    random: &mut Random,
    progress: &Progress,
) -> Result<(), Cancelled> {
    let mut pace = Pace::toward(rooms.count(), progress);
    let (corner, lengths) = (rooms.table.at(0, 0), [rooms.table.rows, rooms.table.cols]);
    let strides = [DOWN, RIGHT].map(|side| rooms.beside(corner, side) - corner);
    let mut chambers = vec![Chamber { corner, lengths }];
    while let Some(Chamber { corner, lengths: [mut rows, mut cols] }) = chambers.pop() {
        while rows > 1 && cols > 1 {
            let is_across = if rows == cols { !random.chance(50) } else { cols > rows };
            let (axis, other) = (usize::from(is_across), usize::from(!is_across));
            let cut = 1 + random.below(rows.max(cols) - 1);
            let far_corner = corner + cut * strides[axis];
            let door = far_corner + random.below(rows.min(cols)) * strides[other];
            rooms.open(door, [UP, LEFT][axis]);
            let [rows_before, cols_before] = [cut * other, cut * axis];
            chambers.push(Chamber {
                corner: far_corner,
                lengths: [rows - rows_before, cols - cols_before],
            });
            (rows, cols) = (rows_before + rows * axis, cols_before + cols * other);
        }
        let (side, mut room) = (if rows == 1 { RIGHT } else { DOWN }, corner);
        for _ in 1..rows.max(cols) {
            room = rooms.open(room, side);
        }
        pace.steps(rows.max(cols))?;
    }
    Ok(())
}
