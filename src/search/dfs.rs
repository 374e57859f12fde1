//! Depth-first search: visits cells in exactly the order of the recursive algorithm, without
//! recursing, and stops on entering a goal.

use super::Run;
use super::board::{ARRIVAL, FRESH, ORIGIN, REPORT_EVERY, TARGET, plain_state};
use crate::progress::{Cancelled, Progress};

pub(super) fn explore<const MOVES: usize>(
    run: &mut Run,
    progress: &Progress,
) -> Result<(), Cancelled> {
    run.fill_out(plain_state);
    let origins = run.origins();
    let moves = run.moves;
    let (states, order): (&mut [u8], &mut [u32]) = (&mut run.states, &mut run.order);
    let (mut visited, mut peak) = (0, 0);
    'origins: for origin in origins {
        if states[origin] & FRESH == 0 {
            continue;
        }
        // The stack is the chain of parents, which the states hold already.
        let (mut at, mut arrival, mut height) = (origin, ORIGIN, 1);
        'enter: loop {
            if visited % REPORT_EVERY == 0 {
                progress.report(visited, order.len())?;
            }
            let state = states[at];
            states[at] = state ^ (FRESH | arrival);
            order[visited] = at as u32;
            visited += 1;
            peak = peak.max(height);
            if state & TARGET != 0 && run.tally.stops_at(at, run.search) {
                break 'origins;
            }
            loop {
                // Moves tried before lead to visited cells, so trying them again changes nothing.
                for step in &moves[..MOVES] {
                    let to = step.from(at);
                    if states[to] & FRESH != 0 && step.clears_corners::<MOVES>(states, at) {
                        (at, arrival, height) = (to, step.arrival, height + 1);
                        continue 'enter;
                    }
                }
                match moves.get(usize::from(states[at] & ARRIVAL) - 1) {
                    Some(step) => (at, height) = (step.back_from(at), height - 1),
                    None => continue 'origins,
                }
            }
        }
    }
    run.tally.visited = visited;
    run.tally.peak_frontier = peak;
    Ok(())
}
