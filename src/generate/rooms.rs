//! A lattice of rooms with walls between them, in which five of the kinds carve a tree.

use std::ops::Range;

use super::pace::Pace;
use super::random::Random;
use super::table::{DOWN, RIGHT, Table};
use crate::maze::{Cell, Maze, Size};
use crate::progress::{Cancelled, Progress};

/// The low four bits of a room say on which sides it has a door.
const DOORS: u8 = 0b1111;
const RIM: u8 = 1 << 4;
const MARKED: u8 = 1 << 5;
/// The top two bits hold a side that an algorithm wants to remember.
const NOTE_SHIFT: u32 = 6;

/// One side of a room, in four bytes.
#[derive(Clone, Copy)]
pub(super) struct Door(u32);

impl Door {
    pub fn new(room: usize, side: usize) -> Self {
        Self((4 * room + side) as u32)
    }

    pub fn room(self) -> usize {
        self.0 as usize / 4
    }

    pub fn side(self) -> usize {
        self.0 as usize % 4
    }
}

/// The rooms, by their index in a [`Table`].
pub(super) struct Rooms {
    pub table: Table<u8>,
    size: Size,
    /// What to add to a room's index, wrapping, to get its neighbour on each side.
    offsets: [usize; 4],
}

impl Rooms {
    /// As many rooms as fit, with no doors yet.
    pub fn new(size: Size) -> Self {
        let (rows, cols) = (Axis(size.rows()).rooms(), Axis(size.cols()).rooms());
        let table = Table::new(rows, cols, RIM, |_, rooms| rooms.fill(0));
        let first = table.at(0, 0);
        Self { offsets: table.around(first).map(|next| next.wrapping_sub(first)), table, size }
    }

    pub fn count(&self) -> usize {
        self.table.rows * self.table.cols
    }

    pub fn any(&self, random: &mut Random) -> usize {
        self.table.at(random.below(self.table.rows), random.below(self.table.cols))
    }

    pub fn beside(&self, room: usize, side: usize) -> usize {
        room.wrapping_add(self.offsets[side])
    }

    /// Whether `index` is a room, and not the rim around them.
    pub fn exists(&self, index: usize) -> bool {
        self.table[index] & RIM == 0
    }

    /// Whether `index` is a room with neither a door nor a mark.
    pub fn is_untouched(&self, index: usize) -> bool {
        self.table[index] & (DOORS | RIM | MARKED) == 0
    }

    pub fn has_door(&self, room: usize) -> bool {
        self.table[room] & DOORS != 0
    }

    pub fn is_open(&self, door: Door) -> bool {
        self.table[door.room()] & 1 << door.side() != 0
    }

    /// Makes a room part of the rim, and so solid wall.
    pub fn remove(&mut self, room: usize) {
        self.table[room] = RIM;
    }

    pub fn mark(&mut self, room: usize) {
        self.table[room] |= MARKED;
    }

    pub fn note(&mut self, room: usize, side: usize) {
        self.table[room] = self.table[room] & !(3 << NOTE_SHIFT) | (side as u8) << NOTE_SHIFT;
    }

    pub fn noted(&self, room: usize) -> usize {
        usize::from(self.table[room] >> NOTE_SHIFT)
    }

    /// Makes a door, and returns the room behind it.
    pub fn open(&mut self, room: usize, side: usize) -> usize {
        let behind = self.beside(room, side);
        self.table[room] |= 1 << side;
        self.table[behind] |= 1 << opposite(side);
        behind
    }

    /// Gives `percent` of the dead ends a second door. Each makes a loop.
    pub fn add_loops(
        &mut self,
        percent: usize,
        random: &mut Random,
        progress: &Progress,
    ) -> Result<(), Cancelled> {
        if percent == 0 {
            return Ok(());
        }
        let mut pace = Pace::uncounted(progress);
        for room in self.table.indices() {
            let doors = self.table[room] & DOORS;
            if doors.is_power_of_two() && random.chance(percent) {
                let closed =
                    |side: usize| doors & 1 << side == 0 && self.exists(self.beside(room, side));
                if let Some(side) = random.side(closed) {
                    self.open(room, side);
                }
            }
            pace.step()?;
        }
        Ok(())
    }

    pub fn to_maze(&self) -> Maze {
        let (down, across) = (Axis(self.size.rows()), Axis(self.size.cols()));
        let behind_door = |room: u8, side: usize| {
            if room & 1 << side == 0 { Cell::WALL } else { Cell::FLOOR }
        };
        let mut level = 0;
        Maze::from_rows(self.size, |row, cells| {
            cells.fill(Cell::WALL);
            if row < down.room(0) {
                return;
            }
            level += usize::from(level + 1 < down.rooms() && row == down.room(level + 1));
            let is_room_row = row == down.room(level);
            let (rooms, half) = (self.table.row(level), across.rooms().div_ceil(2));
            let pair = |room: u8| match is_room_row {
                true => [
                    if room & RIM == 0 { Cell::FLOOR } else { Cell::WALL },
                    behind_door(room, RIGHT),
                ],
                false => [behind_door(room, DOWN), Cell::WALL],
            };
            for (first, rooms) in [(0, &rooms[..half]), (half, &rooms[half..])] {
                let from = across.room(first).min(cells.len());
                for (two, &room) in cells[from..].as_chunks_mut().0.iter_mut().zip(rooms) {
                    *two = pair(room);
                }
            }
            // The wall after the middle room is two cells thick, or one, or in one column none.
            let [room, wall] = pair(rooms[half - 1]);
            cells[across.room(half - 1)] = room;
            cells[across.wall_after(half - 1)].fill(wall);
        })
    }
}

pub(super) fn opposite(side: usize) -> usize {
    side ^ 2
}

/// Where the rooms lie along a side of this many cells.
///
/// Rooms and walls take turns. An even side has a cell to spare, which thickens the wall in the
/// middle: a wider room would let a route go round in a circle. Under 3 there is no outer wall.
#[derive(Clone, Copy)]
struct Axis(usize);

impl Axis {
    fn rooms(self) -> usize {
        ((self.0 - 1) / 2).max(1)
    }

    fn room(self, number: usize) -> usize {
        let past_thick_wall = self.0.is_multiple_of(2) && number >= self.rooms().div_ceil(2);
        usize::from(self.0 >= 3) + 2 * number + usize::from(past_thick_wall)
    }

    fn wall_after(self, number: usize) -> Range<usize> {
        self.room(number) + 1..self.room(number + 1).min(self.0)
    }
}
