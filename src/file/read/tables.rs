//! Tables of numbers that prove their own meaning, because neighbours must agree: the wall bits
//! of rooms, and the distances that a search prints.

use std::collections::BTreeSet;
use std::ops::ControlFlow;

use super::cases::Layout;
use super::error::ReadError;
use super::sheet::{Rows, Sheet};
use super::split::Split;
use crate::maze::{Direction, Pos, Size};

/// What tables of distances put in a wall.
const NO_DISTANCE: [&str; 9] = ["-1", "-1.", "-1.0", "#", "X", "inf", "INF", "None", "∞"];

/// Which kind of table `rows` are, if either.
pub(super) fn layout(rows: &Rows) -> Option<Layout> {
    could_begin(rows.lines.get(..2)?, rows.split).then_some(())?;
    let table = Table::parse(&rows.lines, rows.split)?;
    let distances = table.has_distances().then_some(Layout::Distances);
    distances.or_else(|| table.bits().map(|_| Layout::WallBits))
}

/// Whether a table could begin with `lines`. It spares a large matrix a second reading.
pub(super) fn could_begin(lines: &[&str], split: Split) -> bool {
    Table::parse(lines, split).is_some_and(|table| {
        let is_binary = table.values.iter().all(|value| matches!(value, Some(0 | 1)));
        !is_binary && (table.is_smooth() || table.agreeing_orders().next().is_some())
    })
}

/// The maze that `rows` describe.
pub(super) fn cut<'a>(rows: &Rows<'a>) -> Result<Sheet<'a>, ReadError> {
    let table = Table::parse(&rows.lines, rows.split).ok_or(ReadError::NoMaze)?;
    let bits = if table.has_distances() { None } else { table.bits() };
    let size = match bits {
        Some(_) => Size::new(table.size.rows() * 2 + 1, table.size.cols() * 2 + 1)?,
        None => table.size,
    };
    let mut sheet = Sheet::new(size);
    for pos in size.area().positions() {
        let symbol = match bits {
            Some(bits) if bits.is_wall(&table, pos) => "#",
            Some(_) => ".",
            None => table.get(pos).map_or("#", |steps| if steps == 0 { "S" } else { "." }),
        };
        _ = sheet.push(symbol, rows.lines[0]);
    }
    Ok(sheet.counted())
}

struct Table {
    size: Size,
    values: Vec<Option<u32>>,
    is_packed: bool,
}

/// What the four bits of a room's number mean.
#[derive(Clone, Copy)]
struct Bits {
    up: u32,
    down: u32,
    left: u32,
    right: u32,
    /// Whether a bit that is set is a wall, and not a passage.
    mark_walls: bool,
}

impl Table {
    fn parse(lines: &[&str], split: Split) -> Option<Self> {
        let is_packed = split == Split::Packed;
        let value = |cell: &str| match cell.strip_prefix("0x") {
            Some(hex) => u32::from_str_radix(hex, 16).ok().map(Some),
            None if cell.len() == 1 && cell != "#" && cell != "X" || is_packed => {
                u32::from_str_radix(cell, 16).ok().map(Some)
            }
            None if NO_DISTANCE.contains(&cell) => Some(None),
            None => cell.trim_end_matches(".0").trim_end_matches('.').parse().ok().map(Some),
        };
        let (mut values, mut cols) = (Vec::new(), None);
        for (number, line) in lines.iter().enumerate() {
            let flow = split.try_each(line, |cell| match value(cell) {
                Some(value) => {
                    values.push(value);
                    ControlFlow::Continue(())
                }
                None => ControlFlow::Break(()),
            });
            if flow.is_break() || values.len() != *cols.get_or_insert(values.len()) * (number + 1) {
                return None;
            }
        }
        let size = Size::new(lines.len(), cols.filter(|&cols| cols >= 2)?).ok()?;
        Some(Self { size, values, is_packed })
    }

    fn get(&self, pos: Pos) -> Option<u32> {
        self.size.contains(pos).then(|| self.values[pos.row * self.size.cols() + pos.col])?
    }

    /// The number of each cell, with that of the cell so many rows down and columns along.
    fn pairs(&self, down: usize, along: usize) -> impl Iterator<Item = (u32, u32)> {
        self.size.area().positions().filter_map(move |pos| {
            Some((self.get(pos)?, self.get(Pos::new(pos.row + down, pos.col + along))?))
        })
    }

    fn is_smooth(&self) -> bool {
        !self.is_packed && self.pairs(0, 1).chain(self.pairs(1, 0)).all(|(a, b)| a.abs_diff(b) <= 1)
    }

    /// Whether every number but 0 is one more than a neighbour's, and some cell has none.
    fn has_distances(&self) -> bool {
        let has_parent = |pos: Pos, steps: u32| {
            let ways = Direction::STRAIGHT.into_iter().chain(Direction::DIAGONAL);
            let mut around = ways.filter_map(|way| self.size.step(pos, way));
            steps == 0 || around.any(|neighbour| self.get(neighbour) == Some(steps - 1))
        };
        let mut cells = self.size.area().positions();
        self.values.contains(&None)
            && self.values.iter().any(|&steps| steps >= Some(3))
            && self.is_smooth()
            && cells.all(|pos| self.get(pos).is_none_or(|steps| has_parent(pos, steps)))
    }

    /// The orders of the bits in which each room agrees with its neighbours.
    fn agreeing_orders(&self) -> impl Iterator<Item = [u32; 4]> {
        let is_bits = self.values.iter().all(|value| matches!(value, Some(0..16)));
        let orders = (0..256).map(|code| [0, 2, 4, 6].map(|shift| 1 << (code >> shift & 3)));
        orders.filter(move |&[up, down, left, right]: &[u32; 4]| {
            is_bits
                && up | down | left | right == 15
                && self.pairs(0, 1).all(|(a, b)| (a & right == 0) == (b & left == 0))
                && self.pairs(1, 0).all(|(a, b)| (a & down == 0) == (b & up == 0))
        })
    }

    /// The one meaning of the bits that makes neighbours agree, closes the border, and leaves most rooms open.
    fn bits(&self) -> Option<Bits> {
        const FEWEST_ROOMS: usize = 6;
        const MOST_GAPS: usize = 2;
        let meanings = self.agreeing_orders().flat_map(|[up, down, left, right]| {
            [true, false].map(|mark_walls| Bits { up, down, left, right, mark_walls })
        });
        let cells = Size::new(self.size.rows() * 2 + 1, self.size.cols() * 2 + 1).ok()?;
        let rooms =
            || self.size.area().positions().map(|pos| Pos::new(pos.row * 2 + 1, pos.col * 2 + 1));
        let is_closed = |bits: &Bits| {
            super::ends::border(cells).filter(|&pos| !bits.is_wall(self, pos)).count() <= MOST_GAPS
                && rooms().filter(|&pos| bits.is_wall(self, pos)).count() * 3 <= self.size.cells()
        };
        let mut closed = meanings.filter(is_closed);
        let kinds = BTreeSet::from_iter(&self.values).len();
        closed
            .next()
            .filter(|_| closed.next().is_none() && self.size.cells() >= FEWEST_ROOMS && kinds > 3)
    }
}

impl Bits {
    /// Whether a cell is wall, where rooms are the cells in odd rows and columns.
    fn is_wall(self, table: &Table, Pos { row, col }: Pos) -> bool {
        let has = |row: usize, col: usize, side: u32| {
            table.get(Pos::new(row / 2, col / 2)).map(|bits| (bits & side != 0) == self.mark_walls)
        };
        let wall = match (row % 2, col % 2) {
            (1, 1) => has(row, col, 0).map(|_| {
                [self.up, self.down, self.left, self.right]
                    .into_iter()
                    .all(|side| has(row, col, side) == Some(true))
            }),
            (0, 1) => has(row, col, self.up).or_else(|| has(row - 1, col, self.down)),
            (1, 0) => has(row, col, self.left).or_else(|| has(row, col - 1, self.right)),
            _ => None,
        };
        wall.unwrap_or(true)
    }
}
