//! Breadth-first search: visits a cell when it joins the queue, and stops when a goal leaves it.

use super::Run;
use super::board::{FRESH, Move, ORIGIN, REPORT_EVERY, TARGET, each_move, plain_state};
use crate::maze::Maze;
use crate::progress::{Cancelled, Progress};

/// A maze is spacious if its rows go this many cells, on average, between floor and wall.
const SPACIOUS_RUN: usize = 24;
/// About how many rows are looked at to tell.
const SAMPLED_ROWS: usize = 15;

pub(super) fn explore<const MOVES: usize>(
    run: &mut Run,
    progress: &Progress,
) -> Result<(), Cancelled> {
    run.fill_out(plain_state);
    if is_spacious(run.problem.maze()) {
        spread::<MOVES, true>(run, progress)
    } else {
        spread::<MOVES, false>(run, progress)
    }
}

/// Whether the processor can predict which neighbours are fresh. It decides speed, not results.
fn is_spacious(maze: &Maze) -> bool {
    let (mut cells, mut changes) = (0, 0);
    // An odd step does not keep pace with a lattice.
    for row in maze.rows().step_by((maze.size().rows() / SAMPLED_ROWS) | 1) {
        cells += row.len();
        changes += row.iter().zip(&row[1..]).filter(|(a, b)| a.is_wall() != b.is_wall()).count();
    }
    changes * SPACIOUS_RUN < cells
}

fn spread<const MOVES: usize, const IS_SPACIOUS: bool>(
    run: &mut Run,
    progress: &Progress,
) -> Result<(), Cancelled> {
    let origins = run.origins();
    let moves = run.moves;
    // The queue is never emptied, so it doubles as the visit order.
    let (states, queue): (&mut [u8], &mut [u32]) = (&mut run.states, &mut run.order);
    let (mut head, mut tail) = (0, enqueue_origins(&origins, states, queue));
    let mut peak = tail;
    while head < tail {
        if head % REPORT_EVERY == 0 {
            progress.report(head, queue.len())?;
        }
        let at = queue[head] as usize;
        head += 1;
        if states[at] & TARGET != 0 && run.tally.stops_at(at, run.search) {
            break;
        }
        tail = enqueue_fresh::<MOVES, IS_SPACIOUS>(&moves, states, at, queue, tail);
        peak = peak.max(tail - head);
    }
    run.tally.visited = tail;
    run.tally.peak_frontier = peak;
    Ok(())
}

/// Begins `queue` with the `origins`, and returns its length.
pub(super) fn enqueue_origins(origins: &[usize], states: &mut [u8], queue: &mut [u32]) -> usize {
    for (slot, &origin) in queue.iter_mut().zip(origins) {
        states[origin] ^= FRESH | ORIGIN;
        *slot = origin as u32;
    }
    origins.len()
}

/// Adds the fresh neighbours of `at` at the `tail` of `queue`, and returns its new length. The
/// queue needs one slot to spare.
#[inline(always)]
pub(super) fn enqueue_fresh<const MOVES: usize, const IS_SPACIOUS: bool>(
    moves: &[Move; 8],
    states: &mut [u8],
    at: usize,
    queue: &mut [u32],
    mut tail: usize,
) -> usize {
    each_move::<MOVES>(
        moves,
        #[inline(always)]
        |step| {
            let to = step.from(at);
            let state = states[to];
            let fresh = (state >> 7) & u8::from(step.clears_corners::<MOVES>(states, at));
            // Where this branch cannot be predicted, it is faster to write down every neighbour
            // and let only the fresh ones move the tail on.
            if IS_SPACIOUS && fresh == 0 {
                return;
            }
            states[to] = state ^ (fresh.wrapping_neg() & (FRESH | step.arrival));
            queue[tail] = to as u32;
            tail += usize::from(fresh);
        },
    );
    tail
}
