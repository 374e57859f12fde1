//! Breadth-first search: visits a cell when it joins the queue, and stops when a goal leaves it.

use super::Run;
use super::board::{FRESH, ORIGIN, REPORT_EVERY, TARGET};
use crate::progress::{Cancelled, Progress};

pub(super) fn explore<const MOVES: usize>(
    run: &mut Run,
    progress: &Progress,
) -> Result<(), Cancelled> {
    let origins = run.origins();
    let moves = run.moves;
    // The queue is never emptied, so it doubles as the visit order.
    let (states, queue): (&mut [u8], &mut [u32]) = (&mut run.states, &mut run.order);
    let (mut head, mut tail) = (0, 0);
    for origin in origins {
        states[origin] ^= FRESH | ORIGIN;
        queue[tail] = origin as u32;
        tail += 1;
    }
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
        // Whether a neighbour is fresh cannot be predicted, so every one is written down and
        // only the fresh ones move the tail on.
        let around: [u8; MOVES] = std::array::from_fn(|number| states[moves[number].from(at)]);
        for (step, state) in moves.iter().zip(around) {
            let to = step.from(at);
            let fresh = (state >> 7) & u8::from(step.clears_corners::<MOVES>(states, at));
            states[to] = state ^ (fresh.wrapping_neg() & (FRESH | step.arrival));
            queue[tail] = to as u32;
            tail += usize::from(fresh);
        }
        peak = peak.max(tail - head);
    }
    run.tally.visited = tail;
    run.tally.peak_frontier = peak;
    Ok(())
}
