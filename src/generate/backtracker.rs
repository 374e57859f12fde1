//! The recursive backtracker: walk into any fresh room, and back up when there is none.

use super::pace::Pace;
use super::random::Random;
use super::rooms::{Rooms, opposite};
use crate::progress::{Cancelled, Progress};

pub(super) fn carve(
    rooms: &mut Rooms,
    random: &mut Random,
    progress: &Progress,
) -> Result<(), Cancelled> {
    let mut pace = Pace::toward(2 * rooms.count(), progress);
    let first = rooms.any(random);
    let mut room = first;
    loop {
        let around = rooms.table.around(room);
        match random.side(|side| rooms.is_untouched(around[side])) {
            Some(side) => {
                room = rooms.open(room, side);
                // Each room remembers the way back, so there is no stack.
                rooms.note(room, opposite(side));
            }
            None if room == first => return Ok(()),
            None => room = around[rooms.noted(room)],
        }
        pace.step()?;
    }
}
