//! Finds the cells that no detour avoids.
//!
//! It walks along one route and floods the floor beside each cell. Where a flood meets the route
//! further on, or another goal, there is a detour, and the cells that it skips can be avoided.

use super::marks::{Flood, MET, MUST_PASS, Marks, OPEN, ROUTE};
use crate::maze::End;
use crate::progress::{Cancelled, Progress};
use crate::search::Run;

#[derive(Default)]
pub(super) struct Detours {
    pub exist: bool,
    pub must_pass_cells: usize,
}

/// Where the detours from the part of the route walked so far come out.
#[derive(Default)]
struct Exits {
    /// Cells of the route that are still ahead.
    ahead: usize,
    other_goal: bool,
    any: bool,
}

impl Exits {
    /// Takes note of a cell that a flood meets, and says whether the flood goes on through it.
    fn meet(&mut self, bits: &mut u8, is_goal: impl FnOnce() -> bool) -> bool {
        if *bits & (OPEN | MET) != OPEN {
            return false;
        }
        *bits |= MET;
        if *bits & ROUTE != 0 {
            self.ahead += 1;
        } else if is_goal() {
            self.other_goal = true;
        } else {
            return true;
        }
        self.any = true;
        false
    }
}

pub(super) fn mark(
    marks: &mut Marks,
    run: &Run,
    progress: &Progress,
) -> Result<Detours, Cancelled> {
    let layout = marks.layout;
    let route = || run.route().map(|pos| layout.index(pos));
    let Some(first) = route().next() else { return Ok(Detours::default()) };
    route().for_each(|index| marks.bits[index] |= ROUTE);
    let mut flood = Flood::new(progress);
    let goals: Vec<_> = run.problem().ends(End::Goal).iter().map(|&it| layout.index(it)).collect();
    let mut explore = |marks: &mut Marks, exits: &mut Exits, seed: usize| {
        flood.spread(marks, seed, |index, bits| {
            exits.meet(bits, || goals.binary_search(&index).is_ok())
        })
    };
    // The route's own start counts as met, since a way from another start through it is no route.
    marks.bits[first] |= MET;
    let mut exits = Exits { ahead: 1, ..Exits::default() };
    for &start in run.problem().ends(End::Start) {
        explore(marks, &mut exits, layout.index(start))?;
    }
    let mut must_pass_cells = 0;
    let mut route = route().peekable();
    while let Some(at) = route.next() {
        exits.ahead -= usize::from(marks.has(at, MET));
        marks.bits[at] |= MET;
        if exits.ahead == 0 && !exits.other_goal {
            marks.bits[at] |= MUST_PASS;
            must_pass_cells += 1;
        }
        let Some(&next) = route.peek() else { break };
        for side in marks.around(at).into_iter().filter(|&side| side != next) {
            explore(marks, &mut exits, side)?;
        }
        progress.check()?;
    }
    Ok(Detours { exist: exits.any, must_pass_cells })
}
