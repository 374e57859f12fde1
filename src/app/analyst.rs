use eframe::egui::Context;

use super::derived::{Derived, Pace, Shared};
use crate::analysis::{Analysis, Feature};
use crate::maze::{Maze, Size};
use crate::puzzle::Standing;
use crate::search::Problem;

/// Keeps the analysis up to date with the maze, for as long as it is on show.
pub struct Analyst {
    analysis: Derived<Maze, Shared<Analysis>>,
    standing: Derived<(Shared<Analysis>, Size), Option<Standing>>,
    /// The features that are painted.
    pub shown: Vec<Feature>,
}

impl Default for Analyst {
    fn default() -> Self {
        Self {
            analysis: Derived::default(),
            standing: Derived::default(),
            shown: Feature::ALL.to_vec(),
        }
    }
}

impl Analyst {
    pub fn follow(&mut self, ctx: &Context, maze: Option<&Maze>) {
        let Some(maze) = maze else {
            self.standing.clear();
            return self.analysis.clear();
        };
        self.analysis.follow(ctx, maze.clone(), Pace::for_maze(maze), |maze, progress| {
            Analysis::new(&Problem::new(maze.clone()), progress).map(Shared::new)
        });
        if let Some(analysis) = self.analysis.current() {
            // For each new size it generates a hundred mazes, which is too much for a frame.
            let input = (analysis.clone(), maze.size());
            self.standing.follow(ctx, input, Pace::Steady, |(analysis, size), _| {
                Ok(Standing::of(analysis, *size))
            });
        }
    }

    /// How hard the maze is among others. It may lag an edit by a moment, so as not to flicker.
    pub fn standing(&self) -> Option<Standing> {
        self.standing.last()?.value
    }

    pub fn current(&self) -> Option<&Shared<Analysis>> {
        self.analysis.current()
    }

    pub fn is_busy(&self) -> bool {
        self.analysis.is_busy() || self.standing.is_busy()
    }

    pub fn fraction(&self) -> f32 {
        self.analysis.fraction()
    }
}
