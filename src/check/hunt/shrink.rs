//! Makes a failing maze smaller and plainer for as long as it fails.

use std::collections::HashSet;
use std::hash::{BuildHasher, RandomState};
use std::ops::Range;

use super::{Case, Promises};
use crate::maze::{Cell, Pos, Size};

/// Into how many pieces at most the cells are divided to be cleared. Nobody reads a large maze
/// wall by wall, and each piece costs a run of the solver.
const MOST_PIECES: usize = 150;

/// What became of one simpler maze.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    /// It fails too, so shrinking goes on from it.
    Fails,
    /// It does not fail, or fails in another way.
    Passes,
    /// There is no time to find out.
    Stop,
}

/// One way to simplify a maze.
enum Change {
    /// Takes out these rows and these columns.
    Cut { rows: Range<usize>, cols: Range<usize> },
    /// Turns these cells, numbered in reading order, into plain floor.
    Clear(Range<usize>),
}

/// Hands `attempt` ever simpler forms of the failing `case` that keep the `promises`, and says
/// whether it came to the end of them. The last that failed is the simplest.
pub fn shrink(case: &Case, promises: &Promises, mut attempt: impl FnMut(Case) -> Step) -> bool {
    let Some(mut inside) = promises.inside(case) else { return true };
    let (hasher, mut tried) = (RandomState::new(), HashSet::new());
    let (mut next, mut has_shrunk) = (0, false);
    loop {
        // After a success the same change is tried again, since it now means other cells.
        let Some(change) = changes(inside.size()).nth(next) else {
            if !std::mem::take(&mut has_shrunk) {
                return true;
            }
            next = 0;
            continue;
        };
        let simpler = change.apply(&inside).and_then(|simpler| promises.complete(simpler));
        let is_new =
            |case: &Case| tried.insert(hasher.hash_one((case.maze.to_string(), case.ends)));
        let simpler = simpler.filter(is_new).and_then(|case| Some((promises.inside(&case)?, case)));
        match simpler.map(|(inside, case)| (attempt(case), inside)) {
            Some((Step::Fails, simpler)) => {
                // Bold cuts are cheap, and a smaller maze may allow them again.
                if simpler.size().cells() * 4 <= inside.size().cells() * 3 {
                    next = 0;
                }
                (inside, has_shrunk) = (simpler, true);
            }
            Some((Step::Stop, _)) => return false,
            Some((Step::Passes, _)) | None => next += 1,
        }
    }
}

/// The boldest changes first.
fn changes(size: Size) -> impl Iterator<Item = Change> {
    let (rows, cols, cells) = (size.rows(), size.cols(), size.cells());
    let cuts = halvings(rows.max(cols) / 2).flat_map(move |len| {
        let row_cuts = pieces(rows, len).map(|rows| Change::Cut { rows, cols: 0..0 });
        let col_cuts = pieces(cols, len).map(|cols| Change::Cut { rows: 0..0, cols });
        // A square maze stays square, which its problem or the solver's mistake may need.
        let side = rows.min(cols);
        let both = pieces(side, len).flat_map(move |rows| {
            let mirrored = side - rows.end..side - rows.start;
            [rows.clone(), mirrored].map(|cols| Change::Cut { rows: rows.clone(), cols })
        });
        row_cuts.chain(col_cuts).chain(both)
    });
    let lengths = halvings(cells).take_while(move |len| len * MOST_PIECES >= cells);
    cuts.chain(lengths.flat_map(move |len| pieces(cells, len)).map(Change::Clear))
}

fn halvings(from: usize) -> impl Iterator<Item = usize> {
    std::iter::successors(Some(from.max(1)), |&len| (len > 1).then(|| len.div_ceil(2)))
}

fn pieces(total: usize, len: usize) -> impl Iterator<Item = Range<usize>> {
    (0..total).step_by(len).map(move |first| first..total.min(first + len))
}

impl Change {
    /// The simpler maze, unless the change leaves nothing or changes nothing.
    fn apply(&self, case: &Case) -> Option<Case> {
        match self {
            Self::Cut { rows, cols } => cut(case, rows, cols),
            Self::Clear(cells) => {
                let (mut cleared, cols) = (case.clone(), case.size().cols());
                for number in cells.clone() {
                    cleared.maze.set(Pos::new(number / cols, number % cols), Cell::FLOOR);
                }
                (cleared != *case).then_some(cleared)
            }
        }
    }
}

/// An end that is cut out moves to the edge of the cut.
fn cut(case: &Case, rows: &Range<usize>, cols: &Range<usize>) -> Option<Case> {
    let size = Size::new(case.size().rows() - rows.len(), case.size().cols() - cols.len()).ok()?;
    let spread = |at: usize, cut: &Range<usize>| if at < cut.start { at } else { at + cut.len() };
    let closed_up = |at: usize, cut: &Range<usize>, last: usize| {
        (at - at.saturating_sub(cut.start).min(cut.len())).min(last)
    };
    let last = size.last();
    Some(case.redrawn(
        size,
        |pos| Some(Pos::new(spread(pos.row, rows), spread(pos.col, cols))),
        |pos| Pos::new(closed_up(pos.row, rows, last.row), closed_up(pos.col, cols, last.col)),
    ))
}
