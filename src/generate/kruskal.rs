//! Randomised Kruskal: take the walls in any order, and open those that part two pieces.

use super::pace::Pace;
use super::random::Random;
use super::rooms::{Door, Rooms};
use super::table::{DOWN, RIGHT};
use crate::progress::{Cancelled, Progress};

pub(super) fn carve(
    rooms: &mut Rooms,
    random: &mut Random,
    progress: &Progress,
) -> Result<(), Cancelled> {
    let mut pace = Pace::toward(3 * rooms.count(), progress);
    let doors = shuffled_doors(rooms, random, &mut pace)?;
    open_in_turn(rooms, doors, &mut pace)
}

/// Opens `kept`, then as many doors of `pattern` as make no loop, then others until all is joined.
pub(super) fn complete(
    rooms: &mut Rooms,
    kept: &[Door],
    pattern: &Rooms,
    random: &mut Random,
    progress: &Progress,
) -> Result<(), Cancelled> {
    let mut pace = Pace::toward(3 * rooms.count(), progress);
    let doors = shuffled_doors(rooms, random, &mut pace)?;
    let those = |is_open: bool| doors.iter().filter(move |&&it| pattern.is_open(it) == is_open);
    open_in_turn(rooms, kept.iter().chain(those(true)).chain(those(false)).copied(), &mut pace)
}

/// Every door that could join two rooms. They are shuffled as they are listed.
fn shuffled_doors(
    rooms: &Rooms,
    random: &mut Random,
    pace: &mut Pace,
) -> Result<Vec<Door>, Cancelled> {
    let mut doors = Vec::with_capacity(2 * rooms.count());
    for room in rooms.table.indices().filter(|&room| rooms.exists(room)) {
        for side in [RIGHT, DOWN] {
            if rooms.exists(rooms.beside(room, side)) {
                let last = doors.len();
                doors.push(Door::new(room, side));
                doors.swap(last, random.below(last + 1));
            }
        }
        pace.step()?;
    }
    Ok(doors)
}

fn open_in_turn(
    rooms: &mut Rooms,
    doors: impl IntoIterator<Item = Door>,
    pace: &mut Pace,
) -> Result<(), Cancelled> {
    let mut pieces = Pieces(vec![-1; rooms.table.entries().len()]);
    for door in doors {
        let (room, side) = (door.room(), door.side());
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
