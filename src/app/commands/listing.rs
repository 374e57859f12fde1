//! Copies all that a search did, which may be far longer than what it found.

use std::io::{self, Write};

use crate::app::workspace::Workspace;
use crate::picture::{Coordinates, Side};
use crate::progress::Progress;
use crate::search::{Replay, Solution, Track, write_trace};

/// About the most cells that a listing names.
const MOST_CELLS: usize = 5_000_000;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Listing {
    VisitOrder,
    Trace,
}

impl Listing {
    pub fn copy(self, workspace: &mut Workspace, side: Side) {
        let Some(track) = workspace.tab.solver.track(side).cloned() else { return };

        if !self.fits(track.solution()) {
            let visits = track.run().visited();
            let cause = match self {
                Self::VisitOrder => say!(copy_failed.visit_order, visits),
                Self::Trace => say!(copy_failed.trace, visits),
            };
            return workspace.complain(say!(copy_failed), cause);
        }
        let (search, coordinates) = (workspace.search_name(side), workspace.settings.coordinates);
        let write = move |progress: &Progress| self.text(&track, coordinates, progress);
        workspace.work(say!(copy_working), write, move |workspace, text| match text {
            Ok(text) => {
                workspace.ctx.copy_text(text);
                let coordinates = coordinates.name();
                workspace.say(match self {
                    Self::VisitOrder => say!(copy_done.visit_order, search, coordinates),
                    Self::Trace => say!(copy_done.trace, search, coordinates),
                });
            }
            Err(error) => workspace.complain(say!(copy_failed), error),
        });
    }

    fn fits(self, solution: &Solution) -> bool {
        let (visits, peak) = (solution.run().visited(), solution.run().peak_frontier());
        match self {
            Self::VisitOrder => visits <= MOST_CELLS,
            // Each row lists the whole frontier.
            Self::Trace => !solution.is_abridged() && visits.saturating_mul(peak + 1) <= MOST_CELLS,
        }
    }

    fn text(
        self,
        track: &Track,
        coordinates: Coordinates,
        progress: &Progress,
    ) -> io::Result<String> {
        let mut out = Vec::new();
        match self {
            Self::VisitOrder => {
                for [first, second] in track.run().order().map(|pos| coordinates.numbers(pos)) {
                    writeln!(out, "{first} {second}")?;
                }
            }
            Self::Trace => {
                let replay =
                    Replay::new(track.solution().clone(), progress).map_err(io::Error::other)?;
                write_trace(&mut out, &replay, |pos| coordinates.bracketed(pos))?;
            }
        }
        String::from_utf8(out).map_err(io::Error::other)
    }
}
