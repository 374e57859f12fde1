//! The connected regions of floor, and which of them are sealed off.

use super::marks::{Flood, MAINLAND, Marks, OPEN, POCKET};
use crate::maze::End;
use crate::progress::{Cancelled, Progress};
use crate::search::Problem;

#[derive(Default)]
pub(super) struct Regions {
    pub count: usize,
    pub pockets: usize,
    pub pocket_cells: usize,
}

/// The bits that say what kind of region a cell lies in.
const KIND: u8 = MAINLAND | POCKET;

pub(super) fn mark(
    marks: &mut Marks,
    problem: &Problem,
    progress: &Progress,
) -> Result<Regions, Cancelled> {
    let mut flood = Flood::new(progress);
    let mut repaint = |marks: &mut Marks, seed: usize, old: u8, new: u8| {
        flood.spread(marks, seed, |_, bits| {
            let fits = *bits & (OPEN | KIND) == OPEN | old;
            if fits {
                *bits ^= old | new;
            }
            fits
        })
    };
    let (mut regions, mut mainlands) = (Regions::default(), 0);
    for &start in problem.ends(End::Start) {
        mainlands += usize::from(repaint(marks, marks.layout.index(start), 0, MAINLAND)? > 0);
    }
    let (mut seed, mut largest_seed, mut largest_cells) = (0, 0, 0);
    while let Some(gap) = marks.bits[seed..].iter().position(|bits| bits & (OPEN | KIND) == OPEN) {
        seed += gap;
        let cells = repaint(marks, seed, 0, POCKET)?;
        regions.pockets += 1;
        regions.pocket_cells += cells;
        if cells > largest_cells {
            (largest_seed, largest_cells) = (seed, cells);
        }
    }
    regions.count = mainlands + regions.pockets;
    if mainlands == 0 && regions.pockets > 0 {
        regions.pockets -= 1;
        regions.pocket_cells -= repaint(marks, largest_seed, POCKET, MAINLAND)?;
    }
    Ok(regions)
}
