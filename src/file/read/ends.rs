//! Where the route begins and ends, when nothing says so.

use super::hints::Hints;
use crate::maze::{End, Maze, Pos, Size};
use crate::words::Phrase;

pub(super) fn has_any(maze: &Maze) -> bool {
    End::BOTH.iter().any(|&end| maze.ends(end).next().is_some())
}

/// Gives a maze that has no ends the usual ones, if it has room for them, and says which.
pub(super) fn guess(maze: &mut Maze, hints: &Hints) -> Option<Phrase> {
    let corners = [Pos::default(), maze.size().last()];
    let has_corners = corners[0] != corners[1] && corners.iter().all(|&pos| maze.is_open(pos));
    let usual = [
        (gaps(maze), phrase!(reading_ends.gaps)),
        (has_corners.then_some(corners), phrase!(reading_ends.corners)),
        (doors(maze), phrase!(reading_ends.doors)),
    ];
    let found = usual.into_iter().find_map(|(ends, words)| Some((ends?, words)));
    let (ends, words) = found.filter(|_| !hints.no_ends)?;
    End::BOTH.into_iter().zip(ends).for_each(|(end, pos)| maze.set(pos, end.cell()));
    Some(words)
}

/// The middles of the two gaps in an otherwise closed border, in reading order.
fn gaps(maze: &Maze) -> Option<[Pos; 2]> {
    let mut ring: Vec<Pos> = border(maze.size()).collect();
    let first_wall = ring.iter().position(|&pos| !maze.is_open(pos))?;
    ring.rotate_left(first_wall);
    let gaps: Vec<_> =
        ring.split(|&pos| !maze.is_open(pos)).filter(|gap| !gap.is_empty()).collect();
    let [one, other] = gaps[..] else { return None };
    let is_closed = (one.len() + other.len()) * 4 <= ring.len();
    let mut middles = [one, other].map(|gap| gap[(gap.len() - 1) / 2].min(gap[gap.len() / 2]));
    middles.sort();
    is_closed.then_some(middles)
}

/// The only open cells of a long top row and bottom row, as in a maze that has lost a side.
fn doors(maze: &Maze) -> Option<[Pos; 2]> {
    const LONG: usize = 16;
    let door = |row: usize| {
        let mut open = (0..maze.size().cols()).filter(|&col| !maze.row(row)[col].is_wall());
        open.next().filter(|_| open.next().is_none()).map(|col| Pos::new(row, col))
    };
    let ends = [door(0)?, door(maze.size().last().row)?];
    (maze.size().cols() >= LONG && ends[0] != ends[1]).then_some(ends)
}

/// The cells around the edge, clockwise from the top left. A single row or column has none.
pub(super) fn border(size: Size) -> impl Iterator<Item = Pos> {
    let last = if size.rows().min(size.cols()) > 1 { size.last() } else { Pos::default() };
    let top = (0..last.col).map(|col| Pos::new(0, col));
    let right = (0..last.row).map(move |row| Pos::new(row, last.col));
    let opposite = move |pos: Pos| Pos::new(last.row - pos.row, last.col - pos.col);
    let half = top.chain(right);
    half.clone().chain(half.map(opposite))
}
