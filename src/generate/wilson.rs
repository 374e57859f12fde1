//! Wilson's algorithm: wander from each room until the maze is met, and keep the walk without its
//! loops. Every perfect maze is equally likely.

use super::pace::Pace;
use super::random::Random;
use super::rooms::Rooms;
use super::table::{DOWN, RIGHT};
use crate::progress::{Cancelled, Progress};

/// A lattice more than this many times as long as it is wide is a strip.
const STRIP_RATIO: usize = 16;

pub(super) fn carve(
    rooms: &mut Rooms,
    random: &mut Random,
    progress: &Progress,
) -> Result<(), Cancelled> {
    let (rows, cols) = (rooms.table.rows, rooms.table.cols);
    let mut sides = Sides { random, bits: 0, left: 0 };
    let width = rows.min(cols);
    if rows.max(cols) > STRIP_RATIO * width {
        // A fair walk takes the square of a strip's length to cross it. So the first one is nudged
        // along, too seldom to show, and then no other has far to go.
        let (along, period) = (if rows > cols { DOWN } else { RIGHT }, 4 * width);
        let mut steps = (0..period).cycle();
        rooms.mark(rooms.table.at(rows - 1, cols - 1));
        let nudged = || if steps.next() == Some(0) { along } else { sides.next() };
        join(rooms, rooms.table.at(0, 0), nudged, progress)?;
    } else {
        rooms.mark(rooms.table.at(rows / 2, cols / 2));
    }
    let mut pace = Pace::toward(rooms.count(), progress);
    for room in rooms.table.indices() {
        join(rooms, room, || sides.next(), progress)?;
        pace.step()?;
    }
    Ok(())
}

fn join(
    rooms: &mut Rooms,
    from: usize,
    mut next_side: impl FnMut() -> usize,
    progress: &Progress,
) -> Result<(), Cancelled> {
    let mut pace = Pace::uncounted(progress);
    let mut room = from;
    // Only the last way out of each room is remembered, which erases the loops.
    while rooms.is_untouched(room) {
        let side = next_side();
        let next = rooms.beside(room, side);
        if rooms.exists(next) {
            rooms.note(room, side);
            room = next;
        }
        pace.step()?;
    }
    let met = std::mem::replace(&mut room, from);
    while room != met {
        room = rooms.open(room, rooms.noted(room));
    }
    Ok(())
}

/// Random sides, 32 from each draw.
struct Sides<'a> {
    random: &'a mut Random,
    bits: u64,
    left: u32,
}

impl Sides<'_> {
    fn next(&mut self) -> usize {
        if self.left == 0 {
            (self.bits, self.left) = (self.random.bits(), 32);
        }
        self.left -= 1;
        self.bits = self.bits.rotate_right(2);
        (self.bits & 3) as usize
    }
}
