use eframe::egui::Context;

use super::derived::{Derived, Pace, Shared};
use crate::analysis::{Analysis, Feature};
use crate::maze::Maze;
use crate::search::Problem;

/// Keeps the analysis up to date with the maze, for as long as it is on show.
pub struct Analyst {
    analysis: Derived<Maze, Shared<Analysis>>,
    /// The features that are painted.
    pub shown: Vec<Feature>,
}

impl Default for Analyst {
    fn default() -> Self {
        Self { analysis: Derived::default(), shown: Feature::ALL.to_vec() }
    }
}

impl Analyst {
    pub fn follow(&mut self, ctx: &Context, maze: Option<&Maze>) {
        let Some(maze) = maze else { return self.analysis.clear() };
        self.analysis.follow(ctx, maze.clone(), Pace::for_maze(maze), |maze, progress| {
            Analysis::new(&Problem::new(maze.clone()), progress).map(Shared::new)
        });
    }

    pub fn current(&self) -> Option<&Shared<Analysis>> {
        self.analysis.current()
    }

    pub fn is_busy(&self) -> bool {
        self.analysis.is_busy()
    }

    pub fn fraction(&self) -> f32 {
        self.analysis.fraction()
    }
}
