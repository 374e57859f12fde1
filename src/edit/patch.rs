use super::{Turn, reshape};
use crate::maze::{Cell, Maze, Pos};
use crate::progress::Progress;

/// Past this many bytes, keeping the other maze is no larger and makes undo instant.
const MOST_RUN_BYTES: usize = 1 << 20;
/// Rows are compared in pieces of this many cells.
const PIECE: usize = 32;

/// What turns a maze into another. Applying it turns the patch into the way back.
pub(super) enum Patch {
    /// The stretches of cells that differ, and the other maze's cells there, end to end.
    Runs { runs: Vec<Run>, cells: Vec<Cell> },
    /// The other maze, which shares with this one every band of rows that did not change.
    Whole { maze: Maze, bytes: usize },
    /// A turn of the whole maze, which needs no cells.
    Turn(Turn),
}

pub(super) struct Run {
    start: Pos,
    len: usize,
}

impl Patch {
    /// The patch that turns `new` back into `old`.
    pub fn undoing(old: Maze, new: &Maze) -> Self {
        Self::runs(&old, new).unwrap_or_else(|| {
            let changed = old.changed_rows(new).count() * old.size().cols();
            let cells =
                if old.size() == new.size() { changed } else { changed.max(new.size().cells()) };
            Self::Whole {
                bytes: cells + old.labels().map(str::len).iter().sum::<usize>(),
                maze: old,
            }
        })
    }

    fn runs(old: &Maze, new: &Maze) -> Option<Self> {
        if (old.size(), old.labels()) != (new.size(), new.labels()) {
            return None;
        }
        let (mut runs, mut cells) = (Vec::new(), Vec::new());
        for row in old.changed_rows(new) {
            let pieces = old.row(row).chunks(PIECE).zip(new.row(row).chunks(PIECE));
            for (number, (was, is)) in pieces.enumerate() {
                if Cell::symbols(was) == Cell::symbols(is) {
                    continue;
                }
                let differs = |&at: &usize| was[at] != is[at];
                let span = (0..was.len()).find(differs)?..(0..was.len()).rfind(differs)? + 1;
                runs.push(Run {
                    start: Pos::new(row, number * PIECE + span.start),
                    len: span.len(),
                });
                cells.extend_from_slice(&was[span]);
            }
            if size_of_val(runs.as_slice()) + cells.len() > MOST_RUN_BYTES {
                return None;
            }
        }
        runs.shrink_to_fit();
        cells.shrink_to_fit();
        Some(Self::Runs { runs, cells })
    }

    pub fn swap_with(&mut self, target: &mut Maze) {
        match self {
            Self::Whole { maze, .. } => std::mem::swap(maze, target),
            Self::Turn(turn) => {
                *target = Progress::unwatched(|progress| reshape::turned(target, *turn, progress));
                *turn = turn.inverse();
            }
            Self::Runs { runs, cells } => {
                let mut offset = 0;
                for &mut Run { start, len } in runs {
                    target.row_mut(start.row)[start.col..][..len]
                        .swap_with_slice(&mut cells[offset..][..len]);
                    offset += len;
                }
            }
        }
    }

    /// Notes that no later maze shares bands with this patch. If it holds a maze, this gives how
    /// many more bytes it now counts for.
    pub fn unshare(&mut self) -> Option<usize> {
        let Self::Whole { maze, bytes } = self else { return None };
        let more = maze.size().cells().saturating_sub(*bytes);
        *bytes += more;
        Some(more)
    }

    /// About how much memory it holds.
    pub fn bytes(&self) -> usize {
        size_of::<Self>()
            + match self {
                Self::Runs { runs, cells } => size_of_val(runs.as_slice()) + cells.len(),
                Self::Whole { bytes, .. } => *bytes,
                Self::Turn(_) => 0,
            }
    }
}
