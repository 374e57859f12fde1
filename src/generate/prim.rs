//! Randomised Prim: join any room that touches the maze so far.

use super::pace::Pace;
use super::random::Random;
use super::rooms::Rooms;
use crate::progress::{Cancelled, Progress};

pub(super) fn carve(
    rooms: &mut Rooms,
    random: &mut Random,
    progress: &Progress,
) -> Result<(), Cancelled> {
    let mut pace = Pace::toward(rooms.count(), progress);
    let first = rooms.any(random);
    let mut touching = vec![first];
    while !touching.is_empty() {
        let room = touching.swap_remove(random.below(touching.len()));
        let around = rooms.table.around(room);
        if let Some(side) =
            random.side(|side| around[side] == first || rooms.has_door(around[side]))
        {
            rooms.open(room, side);
        }
        for next in around {
            if rooms.is_untouched(next) {
                rooms.mark(next);
                touching.push(next);
            }
        }
        pace.step()?;
    }
    Ok(())
}
