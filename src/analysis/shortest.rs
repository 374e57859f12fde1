//! Counts the shortest routes, by walking back from the nearest goals one layer at a time.

use super::Count;
use super::marks::{Marks, SHORTEST, straight_moves};
use crate::maze::End;
use crate::progress::{Cancelled, Progress};
use crate::search::{Cost, Solution};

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
    bfs: &Solution,
    progress: &Progress,
) -> Result<Shortest, Cancelled> {
    let Some(steps) = bfs.run().steps() else { return Ok(Shortest::default()) };
    let (layout, bits): (_, &mut [u8]) = (marks.layout, &mut marks.bits);
    let lies_at = |index: usize, distance| bfs.number_at(index) == Some(Cost::whole(distance));
    let goals = bfs.run().problem().ends(End::Goal).iter().map(|&goal| layout.index(goal));
    let mut layer: Vec<Fork> = goals
        .filter(|&goal| lies_at(goal, steps))
        .map(|index| Fork { index, ways: Count::ONE })
        .collect();
    let (moves, mut nearer, mut cells) = (straight_moves(layout), Vec::new(), 0);
    for distance in (0..=steps).rev() {
        progress.report(steps - distance, steps)?;
        layer.iter().for_each(|fork| bits[fork.index] |= SHORTEST);
        cells += layer.len();
        if distance == 0 {
            break;
        }
        for step in moves {
            let moved = layer
                .iter()
                .map(|&fork| Fork { index: fork.index.wrapping_add_signed(step), ..fork });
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
