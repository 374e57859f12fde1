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
        let counted = |count, noun| match count {
            1 => format!("1 {noun}"),
            _ => format!("{count} {noun}s"),
        };
        match *self {
            Self::Ends { starts, goals: 0 } => write!(f, "Removed {}.", counted(starts, "start")),
            Self::Ends { starts: 0, goals } => write!(f, "Removed {}.", counted(goals, "goal")),
            Self::Ends { starts, goals } => {
                write!(f, "Removed {} and {}.", counted(starts, "start"), counted(goals, "goal"))
            }
            Self::Steps(steps) => {
                write!(f, "To save memory, Undo has forgotten {}.", counted(steps, "old step"))
            }
        }
    }
}
