//! Makes a failing maze smaller and plainer for as long as it fails in the same way.

use std::collections::HashSet;
use std::hash::{BuildHasher, RandomState};
use std::mem::discriminant;
use std::ops::Range;
use std::time::{Duration, Instant};

use indicatif::ProgressBar;

use super::cases::{Promises, move_ends};
use super::trial::{Failure, Trial};
use crate::maze::{Cell, End, Maze, Pos, Size};
use crate::progress::Cancelled;

/// After this long, the smallest failure so far has to do.
const PATIENCE: Duration = Duration::from_secs(60);

pub(super) struct Shrunk {
    pub failure: Failure,
    /// Whether no simplification was left to try.
    pub is_finished: bool,
}

/// One way to simplify a maze.
enum Change {
    /// Takes out these rows and these columns.
    Cut { rows: Range<usize>, cols: Range<usize> },
    /// Turns the walls among these cells, numbered in reading order, into floor.
    Clear(Range<usize>),
}

pub(super) fn shrink(
    trial: &Trial,
    promises: Promises,
    mut failure: Failure,
    bar: &ProgressBar,
) -> anyhow::Result<Shrunk> {
    let (began, hasher, mut tried) = (Instant::now(), RandomState::new(), HashSet::new());
    'simplify: loop {
        bar.set_message(format!("Shrinking: {}", failure.maze.size()));
        for change in changes(failure.maze.size()) {
            if began.elapsed() > PATIENCE {
                return Ok(Shrunk { failure, is_finished: false });
            }
            let simpler = change.apply(&failure.maze).and_then(|maze| promises.fit(maze));
            let is_new = |maze: &Maze| tried.insert(hasher.hash_one(maze.to_string()));
            let Some(maze) = simpler.filter(is_new) else { continue };
            bar.tick();
            match trial.failure(maze) {
                Ok(Some(next)) if discriminant(&next.cause) == discriminant(&failure.cause) => {
                    failure = next;
                    continue 'simplify;
                }
                Ok(_) => {}
                Err(error) if error.is::<Cancelled>() => {
                    return Ok(Shrunk { failure, is_finished: false });
                }
                Err(error) => return Err(error),
            }
        }
        return Ok(Shrunk { failure, is_finished: true });
    }
}

/// The boldest changes first.
fn changes(size: Size) -> impl Iterator<Item = Change> {
    let (rows, cols) = (size.rows(), size.cols());
    let cuts = halvings(rows.max(cols) / 2).flat_map(move |len| {
        let row_cuts = pieces(rows, len).map(|rows| Change::Cut { rows, cols: 0..0 });
        let col_cuts = pieces(cols, len).map(|cols| Change::Cut { rows: 0..0, cols });
        // A square maze stays square, in case that is what the solver needs to go wrong.
        let both = pieces(rows.min(cols), len).map(|rows| Change::Cut { cols: rows.clone(), rows });
        row_cuts.chain(col_cuts).chain(both)
    });
    let clearings = halvings(size.cells()).flat_map(move |len| pieces(size.cells(), len));
    cuts.chain(clearings.map(Change::Clear))
}

fn halvings(from: usize) -> impl Iterator<Item = usize> {
    std::iter::successors(Some(from.max(1)), |&len| (len > 1).then(|| len.div_ceil(2)))
}

fn pieces(total: usize, len: usize) -> impl Iterator<Item = Range<usize>> {
    (0..total).step_by(len).map(move |first| first..total.min(first + len))
}

impl Change {
    /// The simpler maze, unless the change leaves nothing or changes nothing.
    fn apply(&self, maze: &Maze) -> Option<Maze> {
        match self {
            Self::Cut { rows, cols } => cut(maze, rows, cols),
            Self::Clear(cells) => {
                let (mut cleared, cols) = (maze.clone(), maze.size().cols());
                let places = cells.clone().map(|number| Pos::new(number / cols, number % cols));
                for pos in places.filter(|&pos| !maze.is_open(pos)) {
                    cleared.set(pos, Cell::FLOOR);
                }
                (cleared != *maze).then_some(cleared)
            }
        }
    }
}

/// An end that is cut out moves to the edge of the cut.
fn cut(maze: &Maze, rows: &Range<usize>, cols: &Range<usize>) -> Option<Maze> {
    let size = Size::new(maze.size().rows() - rows.len(), maze.size().cols() - cols.len()).ok()?;
    let mut smaller = Maze::from_rows(size, |row, cells| {
        let old = maze.row(if row < rows.start { row } else { row + rows.len() });
        cells[..cols.start].copy_from_slice(&old[..cols.start]);
        cells[cols.start..].copy_from_slice(&old[cols.end..]);
    });
    let closed_up = |at: usize, cut: &Range<usize>, last: usize| {
        (at - at.saturating_sub(cut.start).min(cut.len())).min(last)
    };
    let [start, goal] = End::BOTH.map(|end| {
        let (pos, last) = (maze.ends(end).next()?, size.last());
        Some(Pos::new(closed_up(pos.row, rows, last.row), closed_up(pos.col, cols, last.col)))
    });
    move_ends(&mut smaller, [start?, goal?]);
    Some(smaller)
}
