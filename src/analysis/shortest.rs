//! Counts the shortest routes, by walking back from the nearest goals one layer at a time.

use super::Count;
use super::marks::{Marks, SHORTEST, straight_moves};
use crate::maze::End;
use crate::progress::{Cancelled, Progress};
use crate::search::Run;
use crate::search::board::{ARRIVAL, FRESH, REPORT_EVERY, TARGET};

/// Two spare bits of a cell's state. They hold its distance modulo 3, plus 1, which is enough to
/// tell a neighbour that is nearer to the start from one that is not.
const PHASE: u8 = !(FRESH | TARGET | ARRIVAL);

#[derive(Default)]
pub(super) struct Shortest {
    pub routes: Count,
    pub cells: usize,
}

/// A cell on a shortest route.
#[derive(Clone, Copy)]
struct Fork {
    index: usize,
    /// The shortest ways on from here to a goal.
    ways: Count,
}

pub(super) fn mark(
    marks: &mut Marks,
    run: &mut Run,
    progress: &Progress,
) -> Result<Shortest, Cancelled> {
    let Some(steps) = run.steps() else { return Ok(Shortest::default()) };
    write_phases(run, progress)?;
    let (states, bits): (&[u8], &mut [u8]) = (&run.states, &mut marks.bits);
    let lies_at = |index: usize, distance| states[index] & PHASE == phase(distance);
    // BFS stopped before it visited anything more than one step beyond the nearest goal.
    let goals = run.problem().ends(End::Goal).iter().map(|&goal| run.layout.index(goal));
    let mut layer: Vec<Fork> = goals
        .filter(|&goal| lies_at(goal, steps))
        .map(|index| Fork { index, ways: Count::ONE })
        .collect();
    let (moves, mut nearer, mut cells) = (straight_moves(run.layout), Vec::new(), 0);
    for distance in (0..=steps).rev() {
        progress.report(steps - distance, steps)?;
        layer.iter().for_each(|fork| bits[fork.index] |= SHORTEST);
        cells += layer.len();
        if distance == 0 {
            break;
        }
        for step in moves {
            let moved = layer.iter().map(|&fork| Fork { index: step.from(fork.index), ..fork });
            nearer.extend(moved.filter(|fork| lies_at(fork.index, distance - 1)));
        }
        // These are four sorted runs, which the stable sort merges in linear time.
        nearer.sort_by_key(|fork| fork.index);
        nearer.dedup_by(|later, first| {
            let same = later.index == first.index;
            if same {
                first.ways = first.ways.plus(later.ways);
            }
            same
        });
        std::mem::swap(&mut layer, &mut nearer);
        nearer.clear();
    }
    let routes = layer.iter().fold(Count::default(), |sum, start| sum.plus(start.ways));
    Ok(Shortest { routes, cells })
}

fn phase(distance: usize) -> u8 {
    (distance % 3 + 1) as u8 * (1 << PHASE.trailing_zeros())
}

fn write_phases(run: &mut Run, progress: &Progress) -> Result<(), Cancelled> {
    let mut distance = 0;
    for tick in 0..run.visited() {
        if tick % REPORT_EVERY == 0 {
            progress.report(tick, run.visited())?;
        }
        let index = run.order[tick] as usize;
        let parent = run.arrival(index).map(|step| step.back_from(index));
        // A child of the current layer opens the next.
        if parent.is_some_and(|parent| run.states[parent] & PHASE == phase(distance)) {
            distance += 1;
        }
        run.states[index] |= phase(distance);
    }
    Ok(())
}
