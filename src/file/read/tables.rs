//! Tables of numbers that prove their own meaning, because neighbours must agree: the wall bits
//! of rooms, and the distances that a search prints.

use std::collections::BTreeSet;
use std::ops::ControlFlow;

use super::cases::Layout;
use super::doubt::{Candidate, Label};
use super::ends::border;
use super::error::ReadError;
use super::hints::{Bits, Hints};
use super::sheet::{Rows, Sheet};
use super::split::Split;
use crate::maze::{Direction, Pos, Size, SizeError};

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
pub(super) fn cut<'a>(rows: &Rows<'a>, hints: &Hints) -> Result<Sheet<'a>, ReadError> {
    let table = Table::parse(&rows.lines, rows.split).ok_or(ReadError::NoMaze)?;
    let bits = hints.bits.or_else(|| (!table.has_distances()).then(|| table.bits())?);
    let size = if bits.is_some() { table.size_in_cells()? } else { table.size };
    let mut sheet = Sheet::new(size);
    for pos in size.area().positions() {
        let symbol = match bits {
            Some(bits) if table.is_wall(bits, pos) => "#",
            Some(_) => ".",
            None => table.get(pos).map_or("#", |steps| if steps == 0 { "S" } else { "." }),
        };
        _ = sheet.push(symbol, rows.lines[0]);
    }
    Ok(sheet.counted())
}

/// The ways in which `rows` could be wall bits, though too little shows that they are.
pub(super) fn answers(rows: &Rows, hints: &Hints) -> Vec<Candidate> {
    const MOST: usize = 4;
    let is_open =
        hints.roles.is_empty() && could_begin(&rows.lines[..rows.lines.len().min(2)], rows.split);
    let table = is_open.then(|| Table::parse(&rows.lines, rows.split)).flatten();
    let answer = |bits| Candidate {
        label: Label::Bits(bits),
        hints: Hints { bits: Some(bits), ..hints.clone() },
    };
    table.iter().flat_map(Table::meanings).take(MOST).map(answer).collect()
}

struct Table {
    size: Size,
    values: Vec<Option<u32>>,
    is_packed: bool,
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
    fn agreeing_orders(&self) -> impl Iterator<Item = [u8; 4]> {
        let is_bits = self.values.iter().all(|value| matches!(value, Some(0..16)));
        let orders = (0..256).map(|code| [0, 2, 4, 6].map(|shift| 1 << (code >> shift & 3)));
        orders.filter(move |sides: &[u8; 4]| {
            let [up, right, down, left] = sides.map(u32::from);
            is_bits
                && up | down | left | right == 15
                && self.pairs(0, 1).all(|(a, b)| (a & right == 0) == (b & left == 0))
                && self.pairs(1, 0).all(|(a, b)| (a & down == 0) == (b & up == 0))
        })
    }

    fn size_in_cells(&self) -> Result<Size, SizeError> {
        Size::new(self.size.rows() * 2 + 1, self.size.cols() * 2 + 1)
    }

    /// The meanings of the bits that make neighbours agree, close the border, and leave most rooms
    /// open. Each gives another maze, and those with the fewest gaps in the border come first.
    fn meanings(&self) -> Vec<Bits> {
        const MOST_GAPS: usize = 2;
        let Ok(cells) = self.size_in_cells() else { return Vec::new() };
        let gaps = |bits| border(cells).filter(|&pos| !self.is_wall(bits, pos)).count();
        let rooms =
            || self.size.area().positions().map(|pos| Pos::new(pos.row * 2 + 1, pos.col * 2 + 1));
        let mut found: Vec<Bits> = Vec::new();
        for bits in self
            .agreeing_orders()
            .flat_map(|sides| [true, false].map(|mark_walls| Bits { sides, mark_walls }))
        {
            let differs = |&other: &Bits| {
                cells
                    .area()
                    .positions()
                    .any(|pos| self.is_wall(bits, pos) != self.is_wall(other, pos))
            };
            if gaps(bits) <= MOST_GAPS
                && rooms().filter(|&pos| self.is_wall(bits, pos)).count() * 3 <= self.size.cells()
                && found.iter().all(differs)
            {
                found.push(bits);
            }
        }
        found.sort_by_key(|&bits| gaps(bits));
        found
    }

    /// The meaning of the bits, if there is just one and the numbers can hardly be anything else.
    fn bits(&self) -> Option<Bits> {
        const FEWEST_ROOMS: usize = 6;
        let kinds = BTreeSet::from_iter(&self.values);
        let could_be_costs = kinds.iter().all(|value| matches!(value, Some(2..=9)));
        let is_clear = self.size.cells() >= FEWEST_ROOMS && kinds.len() > 3 && !could_be_costs;
        let [only] = is_clear.then(|| self.meanings())?[..] else { return None };
        Some(only)
    }

    /// Whether a cell is wall, where rooms are the cells in odd rows and columns.
    fn is_wall(&self, bits: Bits, Pos { row, col }: Pos) -> bool {
        let has = |row: usize, col: usize, side: u8| {
            let number = self.get(Pos::new(row / 2, col / 2))?;
            Some((number & u32::from(side) != 0) == bits.mark_walls)
        };
        let [up, right, down, left] = bits.sides;
        let wall = match (row % 2, col % 2) {
            (1, 1) => Some(bits.sides.iter().all(|&side| has(row, col, side) != Some(false))),
            (0, 1) => has(row, col, up).or_else(|| has(row - 1, col, down)),
            (1, 0) => has(row, col, left).or_else(|| has(row, col - 1, right)),
            _ => None,
        };
        wall.unwrap_or(true)
    }
}
