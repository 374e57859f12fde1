use std::collections::VecDeque;

use super::patch::Patch;
use crate::maze::Maze;

/// Names one state of a [`Document`]. No other state of it ever has the same name.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Revision(u64);

struct Step {
    name: &'static str,
    patch: Patch,
    /// The state that the patch leads to.
    revision: Revision,
}

/// A maze with its history. [`Self::apply`] is the only way to change it.
pub struct Document {
    maze: Maze,
    revision: Revision,
    newest: Revision,
    saved: Option<Revision>,
    done: VecDeque<Step>,
    undone: Vec<Step>,
    history_bytes: usize,
    history_limit: usize,
}

impl Document {
    /// How much memory the history may hold before its oldest steps are dropped.
    pub const HISTORY_LIMIT: usize = 512 << 20;

    /// A maze with nothing to lose: it is in a file, or can be had again.
    pub fn new(maze: Maze) -> Self {
        Self {
            maze,
            revision: Revision::default(),
            newest: Revision::default(),
            saved: Some(Revision::default()),
            done: VecDeque::new(),
            undone: Vec::new(),
            history_bytes: 0,
            history_limit: Self::HISTORY_LIMIT,
        }
    }

    /// A maze that is in no file yet.
    pub fn unsaved(maze: Maze) -> Self {
        Self { saved: None, ..Self::new(maze) }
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
        self.saved != Some(self.revision)
    }

    /// Notes that the maze was saved as it stood at `revision`.
    pub fn mark_saved(&mut self, revision: Revision) {
        self.saved = Some(revision);
    }

    /// Makes `maze` the maze, as one step called `name`. If nothing differs, nothing happens.
    pub fn apply(&mut self, name: &'static str, maze: Maze) {
        if maze == self.maze {
            return;
        }
        let patch = Patch::undoing(std::mem::replace(&mut self.maze, maze), &self.maze);
        self.history_bytes -= self.undone.drain(..).map(|step| step.patch.bytes()).sum::<usize>();
        self.history_bytes += patch.bytes();
        self.done.push_back(Step { name, patch, revision: self.revision });
        self.newest.0 += 1;
        self.revision = self.newest;
        while self.history_bytes > self.history_limit && self.done.len() > 1 {
            self.history_bytes -= self.done.pop_front().map_or(0, |step| step.patch.bytes());
        }
    }

    /// The name of the step that [`Self::undo`] would take back.
    pub fn undo_name(&self) -> Option<&'static str> {
        self.done.back().map(|step| step.name)
    }

    /// The name of the step that [`Self::redo`] would make again.
    pub fn redo_name(&self) -> Option<&'static str> {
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
