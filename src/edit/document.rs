use std::collections::VecDeque;

use super::Turn;
use super::patch::Patch;
use crate::maze::Maze;
use crate::words::Phrase;

/// Names one state of a [`Document`]. No other state of it ever has the same name.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Revision {
    number: u64,
    /// The number of the state in which this maze took the place of another.
    maze: u64,
}

/// How a step relates the new maze to the old one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Change {
    /// It is the same maze, edited.
    Edited,
    /// It is the whole maze after this turn.
    Turned(Turn),
    /// It is another maze.
    Replaced,
}

struct Step {
    name: Phrase,
    patch: Patch,
    /// The state that the patch leads to.
    revision: Revision,
}

/// A maze with its history. [`Self::apply`] is the only way to change it.
pub struct Document {
    maze: Maze,
    revision: Revision,
    newest: u64,
    saved: Revision,
    done: VecDeque<Step>,
    undone: Vec<Step>,
    history_bytes: usize,
    history_limit: usize,
    forgotten: usize,
}

impl Document {
    /// How much memory the history may hold before its oldest steps are dropped.
    pub const HISTORY_LIMIT: usize = 512 << 20;

    /// A maze with nothing to lose: it is in a file, or can be had again.
    pub fn new(maze: Maze) -> Self {
        Self {
            maze,
            revision: Revision::default(),
            newest: 0,
            saved: Revision::default(),
            done: VecDeque::new(),
            undone: Vec::new(),
            history_bytes: 0,
            history_limit: Self::HISTORY_LIMIT,
            forgotten: 0,
        }
    }

    /// A maze that is in no file yet.
    pub fn unsaved(maze: Maze) -> Self {
        Self { saved: Revision { number: u64::MAX, maze: 0 }, ..Self::new(maze) }
    }

    /// The same document with another cap on its history. The last step is always kept.
    pub fn with_history_limit(self, bytes: usize) -> Self {
        Self { history_limit: bytes, ..self }
    }

    /// The maze as it stands.
    pub fn maze(&self) -> &Maze {
        &self.maze
    }

    /// The state that it is in.
    pub fn revision(&self) -> Revision {
        self.revision
    }

    /// Whether it differs from what was last saved.
    pub fn is_unsaved(&self) -> bool {
        self.saved != self.revision
    }

    /// Whether it is another maze than the one last saved, and no mere edit of that.
    pub fn is_another_maze(&self) -> bool {
        self.saved.maze != self.revision.maze
    }

    /// How many of the oldest steps the history has dropped to stay within its limit.
    pub fn forgotten_steps(&self) -> usize {
        self.forgotten
    }

    /// Notes that the maze was saved as it stood at `revision`.
    pub fn mark_saved(&mut self, revision: Revision) {
        self.saved = revision;
    }

    /// Makes `maze` the maze, as one step called `name`. If nothing differs, nothing happens.
    pub fn apply(&mut self, name: Phrase, maze: Maze) {
        self.apply_as(Change::Edited, name, maze);
    }

    pub(super) fn apply_as(&mut self, change: Change, name: Phrase, maze: Maze) {
        if maze == self.maze {
            return;
        }
        let old = std::mem::replace(&mut self.maze, maze);
        let patch = match change {
            Change::Edited | Change::Replaced => Patch::undoing(old, &self.maze),
            Change::Turned(turn) => {
                // The old maze goes, so the last step that shared its bands now holds them alone.
                let unshared = self.done.iter_mut().rev().find_map(|step| step.patch.unshare());
                self.history_bytes += unshared.unwrap_or(0);
                Patch::Turn(turn.inverse())
            }
        };
        self.history_bytes -= self.undone.drain(..).map(|step| step.patch.bytes()).sum::<usize>();
        self.history_bytes += patch.bytes();
        self.done.push_back(Step { name, patch, revision: self.revision });
        self.newest += 1;
        self.revision.number = self.newest;
        if change == Change::Replaced {
            self.revision.maze = self.newest;
        }
        while self.history_bytes > self.history_limit && self.done.len() > 1 {
            self.history_bytes -= self.done.pop_front().map_or(0, |step| step.patch.bytes());
            self.forgotten += 1;
        }
    }

    /// The name of the step that [`Self::undo`] would take back.
    pub fn undo_name(&self) -> Option<Phrase> {
        self.done.back().map(|step| step.name)
    }

    /// The name of the step that [`Self::redo`] would make again.
    pub fn redo_name(&self) -> Option<Phrase> {
        self.undone.last().map(|step| step.name)
    }

    /// Takes back the last step, if there is one.
    pub fn undo(&mut self) {
        if let Some(step) = self.done.pop_back() {
            let step = self.take(step);
            self.undone.push(step);
        }
    }

    /// Makes the last undone step again, if there is one.
    pub fn redo(&mut self) {
        if let Some(step) = self.undone.pop() {
            let step = self.take(step);
            self.done.push_back(step);
        }
    }

    /// Takes a step, and gives the step back.
    fn take(&mut self, mut step: Step) -> Step {
        step.patch.swap_with(&mut self.maze);
        std::mem::swap(&mut step.revision, &mut self.revision);
        step
    }
}
