//! Copies all that a search did, which may be far longer than what it found.

use std::io::{self, Write};

use crate::app::workspace::Workspace;
use crate::picture::{Coordinates, Side};
use crate::progress::Progress;
use crate::search::{Replay, Solution, Track, write_trace};
use crate::words::grouped;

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
        let what = match self {
            Self::VisitOrder => "visit order",
            Self::Trace => "trace",
        };
        if !self.fits(track.solution()) {
            let visits = grouped(track.run().visited());
            let cause =
                format!("with {visits} visits, the {what} is too long. Try a smaller maze.");
            return workspace.complain("Cannot copy", cause);
        }
        let (name, coordinates) = (workspace.settings.name(side), workspace.settings.coordinates);
        let write = move |progress: &Progress| self.text(&track, coordinates, progress);
        workspace.work("Copying", write, move |workspace, text| match text {
            Ok(text) => {
                workspace.ctx.copy_text(text);
                workspace.say(format!("Copied the {name} {what}, as {}", coordinates.name()));
            }
            Err(error) => workspace.complain("Cannot copy", error),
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
