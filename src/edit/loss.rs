use std::fmt;

use crate::maze::{End, Maze};

/// Something that went with an edit, and that the user may not have seen go.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Loss {
    /// Some starts or goals.
    Ends {
        /// How many starts.
        starts: usize,
        /// How many goals.
        goals: usize,
    },
    /// The oldest steps of the history; this many so far.
    Steps(usize),
}

impl Loss {
    /// The ends that `new` has fewer than `old`. A start that became a goal is not lost.
    pub(super) fn of_ends(old: &Maze, new: &Maze) -> Option<Self> {
        let [had, has] = [old, new].map(|maze| End::BOTH.map(|end| maze.ends(end).count()));
        let [starts, goals] = [0, 1].map(|end| had[end].saturating_sub(has[end]));
        (has[0] + has[1] < had[0] + had[1]).then_some(Self::Ends { starts, goals })
    }
}

impl fmt::Display for Loss {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&match *self {
            Self::Ends { starts, goals: 0 } => say!(edit_lost.starts, starts),
            Self::Ends { starts: 0, goals } => say!(edit_lost.goals, goals),
            Self::Ends { starts, goals } => say!(edit_lost.both, starts, goals),
            Self::Steps(steps) => say!(edit_lost.steps, steps),
        })
    }
}
