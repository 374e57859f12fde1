use std::sync::Arc;

use super::Conventions;
use super::Measure;
use super::claims::Block;
use super::finding::{Fault, Praise, WrongEntry, is_close};
use super::key::Distances;
use super::scan::{BLANK, Scan};
use crate::maze::{Direction, Pos};
use crate::progress::{Cancelled, Progress};
use crate::search::{Cost, Diagonal};

/// The least number that passes for infinity, however small the maze.
const LEAST_INFINITY: usize = 99;

/// Somebody's table of distances, laid over the maze.
#[derive(Clone)]
pub struct DistanceTable {
    scan: Arc<Scan>,
    block: Block,
    conventions: Conventions,
    right: Arc<Distances>,
    /// What the table adds to every distance.
    head_start: Cost,
    /// The most that one move adds.
    longest_move: Cost,
    /// If the search that made it stopped at its target, the distance from which cells may be blank.
    horizon: Option<Cost>,
}

/// One cell of a [`DistanceTable`]. Both numbers follow the declared conventions, and are rounded.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Entry {
    /// The number given, unless it is a way of writing "no distance".
    pub given: Option<i64>,
    /// The right number, unless the cell is a wall, out of reach, or past where the search stopped.
    pub expected: Option<i64>,
    differs: bool,
}

impl Entry {
    /// Whether the two differ.
    pub fn is_wrong(self) -> bool {
        self.differs
    }
}

impl DistanceTable {
    pub(super) fn new(
        scan: Arc<Scan>,
        block: Block,
        conventions: Conventions,
        head_start: Cost,
        right: Arc<Distances>,
    ) -> Self {
        let slant = match right.diagonal {
            Diagonal::Never => Direction::Right,
            Diagonal::NoCorners | Diagonal::Always => Direction::DownRight,
        };
        let longest_move = match right.measure {
            Measure::Steps => Cost::whole(1),
            Measure::Cost => Cost::of_move(slant, if right.maze.has_costs() { 9 } else { 1 }),
        };
        let table =
            Self { scan, block, conventions, right, head_start, longest_move, horizon: None };
        Self { horizon: table.find_horizon(), ..table }
    }

    /// A search that stops at its target has numbered that, and nothing more than a move farther.
    fn find_horizon(&self) -> Option<Cost> {
        let right = &self.right;
        let targets = || right.targets.iter().filter_map(|&pos| Some((right.at(pos)?, pos)));
        let (least, _) = targets().min()?;
        targets().find(|&(distance, pos)| distance == least && self.given(pos).is_some())?;
        let mut has_blank = false;
        for pos in right.maze.size().area().positions() {
            if let Some(distance) = right.at(pos).filter(|&distance| distance >= least) {
                let is_given = self.given(pos).is_some();
                if is_given && distance > least + self.longest_move {
                    return None;
                }
                has_blank |= !is_given;
            }
        }
        has_blank.then_some(least)
    }

    /// Whether it leaves out cells because its search stopped at the target.
    pub fn stops_early(&self) -> bool {
        self.horizon.is_some()
    }

    pub(super) fn praise(&self) -> Praise {
        let Distances { measure, origin, .. } = *self.right;
        Praise::Table { measure, origin, stops_early: self.stops_early() }
    }

    /// The entry for `pos`, in constant time. There is none off the maze or off the table.
    pub fn entry(&self, pos: Pos) -> Option<Entry> {
        self.printed(pos)?;
        let given = self.given(pos);
        let is_due = |&distance: &Cost| {
            given.is_some() || self.horizon.is_none_or(|horizon| distance < horizon)
        };
        let expected = self.right.at(pos).filter(is_due).map(|it| it + self.head_start);
        let rounded = |number: f64| (number + 0.5) as i64;
        Some(Entry {
            given: given.map(rounded),
            expected: expected.map(Cost::value).map(rounded),
            differs: match (given, expected) {
                (Some(given), Some(expected)) => !is_close(given, expected),
                (given, expected) => given.is_some() || expected.is_some(),
            },
        })
    }

    /// The number printed for `pos`, unless it is a way of writing "no distance".
    fn given(&self, pos: Pos) -> Option<f64> {
        let printed = self.printed(pos)?;
        let right = self.right.at(pos).map(|distance| (distance + self.head_start).value());
        // No route has more steps than the maze has cells, though it may cost more.
        let least_stand_in = LEAST_INFINITY.max(self.right.maze.size().cells() + 1) as f64;
        let is_cost = |right| self.right.measure == Measure::Cost && printed < 2.0 * right;
        let is_infinite = printed >= least_stand_in && !right.is_some_and(is_cost);
        // A table that begins as all zeros has 0 wherever its search did not come.
        let is_unset = printed < 0.0 || printed == 0.0 && right != Some(0.0);
        (!is_infinite && !is_unset).then_some(printed)
    }

    fn printed(&self, pos: Pos) -> Option<f64> {
        let place = if self.conventions.column_first { Pos::new(pos.col, pos.row) } else { pos };
        let Block { first, size } = self.block;
        (size.contains(place) && self.right.maze.size().contains(pos))
            .then(|| self.scan.entries[first + place.row * size.cols() + place.col])
    }

    fn around(&self, pos: Pos) -> impl Iterator<Item = (Direction, Pos)> {
        let straight = self.right.diagonal == Diagonal::Never;
        let steps = Direction::all().filter(move |step| !(straight && step.is_diagonal()));
        steps.filter_map(move |step| Some((step, self.right.maze.size().step(pos, step)?)))
    }

    /// The wrong entry that a search would come to first, since later ones often follow from it.
    pub(super) fn fault(&self, progress: &Progress) -> Result<Option<Fault>, Cancelled> {
        let (right, maze, table) = (&self.right, self.right.maze.size(), self.block.size);
        let table = if self.conventions.column_first { table.transposed() } else { table };
        if table != maze {
            return Ok(Some(Fault::TableShape { table, maze }));
        }
        let remoteness = |pos| {
            let beside = || self.around(pos).filter_map(|(_, to)| right.at(to)).min();
            let distance = right.at(pos).or_else(|| Some(beside()? + Cost::whole(1)));
            (distance.is_none(), distance)
        };
        let (mut nearest, mut count) = (None, 0);
        for row in 0..maze.rows() {
            progress.report(row, maze.rows())?;
            let cells = (0..maze.cols()).map(|col| Pos::new(row, col));
            for pos in cells.filter(|&pos| self.entry(pos).is_none_or(Entry::is_wrong)) {
                let ranked = (remoteness(pos), pos);
                nearest = Some(nearest.unwrap_or(ranked).min(ranked));
                count += 1;
            }
        }
        let shown = |pos| self.printed(pos).filter(|&number| number != BLANK);
        Ok(nearest.map(|(_, at)| {
            Fault::TableEntry(Box::new(WrongEntry {
                at,
                origin: right.origin,
                count,
                printed: shown(at),
                expected: right.at(at).map(|distance| distance + self.head_start),
                is_wall: !right.maze.is_open(at),
                around: self.around(at).map(|(step, to)| (step, shown(to))).collect(),
            }))
        }))
    }
}
