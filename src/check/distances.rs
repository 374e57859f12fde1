use std::sync::Arc;

use super::claims::Block;
use super::scan::{BLANK, Scan};
use super::{Conventions, Fault};
use crate::maze::{Direction, Pos, Size};
use crate::progress::{Cancelled, Progress};
use crate::search::{Diagonal, Replay};

/// The least number that passes for infinity, however small the maze.
const LEAST_INFINITY: usize = 99;

/// Somebody's table of distances, laid over the maze.
#[derive(Clone)]
pub struct DistanceTable {
    scan: Arc<Scan>,
    block: Block,
    conventions: Conventions,
    right: Arc<Replay>,
    /// If the search that made it stopped at its target, the distance from which cells may be blank.
    horizon: Option<usize>,
}

/// One cell of a [`DistanceTable`]. Both numbers follow the declared conventions.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Entry {
    /// The number given, unless it is a way of writing "no distance".
    pub given: Option<i64>,
    /// The right number, unless the cell is a wall, out of reach, or past where the search stopped.
    pub expected: Option<i64>,
}

impl Entry {
    /// Whether the two differ.
    pub fn is_wrong(self) -> bool {
        self.given != self.expected
    }
}

impl DistanceTable {
    /// `right` covers the whole maze.
    pub(super) fn new(
        scan: Arc<Scan>,
        block: Block,
        conventions: Conventions,
        right: Arc<Replay>,
    ) -> Self {
        let table = Self { scan, block, conventions, right, horizon: None };
        Self { horizon: table.find_horizon(), ..table }
    }

    /// A BFS that stops at its target has numbered that, and nothing more than a step farther.
    fn find_horizon(&self) -> Option<usize> {
        let (run, is_given) =
            (self.right.run(), |pos| self.entry(pos).is_some_and(|entry| entry.given.is_some()));
        let steps = run.steps()?;
        let beyond =
            |least| run.order().rev().take_while(move |&pos| self.distance(pos) >= Some(least));
        let mut targets = run.problem().ends(run.search().target()).iter().copied();
        let has_target = targets.any(|pos| self.distance(pos) == Some(steps) && is_given(pos));
        (has_target && !beyond(steps + 2).any(is_given) && !beyond(steps).all(is_given))
            .then_some(steps)
    }

    /// Whether it leaves out cells because its search stopped at the target.
    pub(super) fn stops_early(&self) -> bool {
        self.horizon.is_some()
    }

    /// The entry for `pos`, in constant time. There is none off the maze or off the table.
    pub fn entry(&self, pos: Pos) -> Option<Entry> {
        // No route has more cells than the maze, so a larger number is no distance.
        let infinity = LEAST_INFINITY.max(self.maze_size().cells() + 1) as i64;
        let printed = self.printed(pos)?;
        let given = (self.conventions.length(0)..infinity).contains(&printed).then_some(printed);
        let is_due =
            |steps: &usize| given.is_some() || self.horizon.is_none_or(|horizon| *steps < horizon);
        Some(Entry {
            given,
            expected: self.distance(pos).filter(is_due).map(|steps| self.conventions.length(steps)),
        })
    }

    fn maze_size(&self) -> Size {
        self.right.run().problem().maze().size()
    }

    fn printed(&self, pos: Pos) -> Option<i64> {
        let place = if self.conventions.column_first { Pos::new(pos.col, pos.row) } else { pos };
        let Block { first, size } = self.block;
        (size.contains(place) && self.maze_size().contains(pos))
            .then(|| self.scan.entries[first + place.row * size.cols() + place.col])
    }

    fn distance(&self, pos: Pos) -> Option<usize> {
        self.right.visit(pos).map(|visit| visit.depth)
    }

    fn wrong_cells(&self, row: usize) -> impl Iterator<Item = Pos> {
        let cells = (0..self.maze_size().cols()).map(move |col| Pos::new(row, col));
        cells.filter(|&pos| self.entry(pos).is_none_or(Entry::is_wrong))
    }

    pub(super) fn is_right(&self) -> bool {
        (0..self.maze_size().rows()).all(|row| self.wrong_cells(row).next().is_none())
    }

    fn neighbours(&self, pos: Pos) -> impl Iterator<Item = (Direction, Pos)> {
        let straight = self.right.run().search().diagonal == Diagonal::Never;
        let steps = Direction::all().filter(move |step| !(straight && step.is_diagonal()));
        steps.filter_map(move |step| Some((step, self.maze_size().step(pos, step)?)))
    }

    /// The wrong entry that a search would come to first, since later ones often follow from it.
    pub(super) fn fault(&self, progress: &Progress) -> Result<Option<Fault>, Cancelled> {
        let (size, given) = (self.maze_size(), self.block.size);
        let given = if self.conventions.column_first { given.transposed() } else { given };
        if given != size {
            let sentence = format!("The table is {given}, but the maze is {size}.");
            return Ok(Some(Fault { sentence, at: None }));
        }
        let remoteness = |pos| {
            let beside = || self.neighbours(pos).filter_map(|(_, to)| self.distance(to)).min();
            self.distance(pos).or_else(|| Some(beside()? + 1)).unwrap_or(usize::MAX)
        };
        let (mut nearest, mut count) = (None, 0);
        for row in 0..size.rows() {
            progress.report(row, size.rows())?;
            for pos in self.wrong_cells(row) {
                let ranked = (remoteness(pos), pos);
                nearest = Some(nearest.unwrap_or(ranked).min(ranked));
                count += 1;
            }
        }
        Ok(nearest.map(|(_, pos)| Fault { sentence: self.describe(pos, count), at: Some(pos) }))
    }

    fn describe(&self, pos: Pos, wrong_count: usize) -> String {
        let run = self.right.run();
        let shown = |pos| match self.printed(pos) {
            None | Some(BLANK) => "no distance".to_owned(),
            Some(number) => number.to_string(),
        };
        let which = match wrong_count {
            1 => "One entry is wrong:".to_owned(),
            _ => format!("{wrong_count} entries are wrong; nearest the {},", run.search().origin()),
        };
        let truth = match self.distance(pos) {
            Some(steps) => format!("should have {}", self.conventions.length(steps)),
            None if run.problem().maze().is_open(pos) => "cannot be reached".to_owned(),
            None => "is a wall".to_owned(),
        };
        let mut text =
            format!("{which} {} has {} but {truth}.", self.conventions.spell(pos), shown(pos));
        let around: Vec<_> = self
            .neighbours(pos)
            .map(|(step, to)| format!("{} {}", step.name(), shown(to)))
            .collect();
        if !around.is_empty() {
            text += &format!(" Its neighbours in the table: {}.", around.join(", "));
        }
        text
    }
}
