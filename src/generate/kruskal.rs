//! Randomised Kruskal: take the walls in any order, and open those that part two pieces.

use super::pace::Pace;
use super::random::Random;
use super::rooms::Rooms;
use super::table::{DOWN, RIGHT};
use crate::progress::{Cancelled, Progress};

pub(super) fn carve(
    rooms: &mut Rooms,
    random: &mut Random,
    progress: &Progress,
) -> Result<(), Cancelled> {
    let mut pace = Pace::toward(3 * rooms.count(), progress);
    // A wall is its room's index times four, plus its side. They are shuffled as they are listed.
    let mut walls: Vec<u32> = Vec::with_capacity(2 * rooms.count());
    for room in rooms.table.indices() {
        for side in [RIGHT, DOWN] {
            if rooms.exists(rooms.beside(room, side)) {
                let last = walls.len();
                walls.push((4 * room + side) as u32);
                walls.swap(last, random.below(last + 1));
            }
        }
        pace.step()?;
    }
    let mut pieces = Pieces(vec![-1; rooms.table.entries().len()]);
    for wall in walls {
        let (room, side) = (wall as usize / 4, wall as usize % 4);
        if pieces.unite(room, rooms.beside(room, side)) {
            rooms.open(room, side);
        }
        pace.step()?;
    }
    Ok(())
}

/// Union-find. An entry is its parent or, for a root, minus the size of its piece.
struct Pieces(Vec<i32>);

impl Pieces {
    fn root(&mut self, mut room: usize) -> usize {
        while let Ok(parent) = usize::try_from(self.0[room]) {
            let Ok(grandparent) = usize::try_from(self.0[parent]) else { return parent };
            self.0[room] = self.0[parent];
            room = grandparent;
        }
        room
    }

    /// Whether the rooms lay in two pieces until now.
    fn unite(&mut self, a: usize, b: usize) -> bool {
        let (a, b) = (self.root(a), self.root(b));
        if a != b {
            let (larger, smaller) = if self.0[a] <= self.0[b] { (a, b) } else { (b, a) };
            self.0[larger] += self.0[smaller];
            self.0[smaller] = larger as i32;
        }
        a != b
    }
}
