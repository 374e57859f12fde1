use std::sync::Arc;

use crate::analysis::Analysis;
use crate::generate::{GenerateError, Kind, Level, Mask, Recipe, Shape};
use crate::maze::{Maze, Size};
use crate::progress::{Cancelled, Progress};
use crate::search::Problem;

/// What a maze fills.
#[derive(Clone, PartialEq, Eq)]
pub enum Outline {
    /// The whole of the recipe's size.
    Rectangle,
    /// A figure, as large as fits in the recipe's size.
    Figure(Arc<Mask>),
    /// The floor of a maze: see [`Shape::of_floor`].
    Floor(Maze),
    /// All around the route in a maze: see [`Shape::around_route`].
    Route(Maze),
}

/// All that decides a puzzle.
#[derive(Clone, PartialEq, Eq)]
pub struct Order {
    /// Its kind, seed and so on.
    pub recipe: Recipe,
    /// What it fills.
    pub outline: Outline,
    /// How hard it is to be. With none, it is the maze of the recipe's own seed.
    pub level: Option<Level>,
    /// Whether a level is sought among all the perfect kinds, and not only in the recipe's.
    pub tries_every_kind: bool,
}

impl Order {
    /// About how large the maze will be.
    pub fn size(&self) -> Size {
        match &self.outline {
            Outline::Rectangle | Outline::Figure(_) => self.recipe.size,
            Outline::Floor(maze) | Outline::Route(maze) => maze.size(),
        }
    }

    /// The maze, titled with the kind and seed that make it without a level.
    pub fn make(&self, progress: &Progress) -> Result<Maze, GenerateError> {
        let shaping = &progress.stage(0.0..0.0);
        let shape = match &self.outline {
            Outline::Rectangle => None,
            Outline::Figure(mask) => Some(Shape::fitted(mask, self.recipe.size, shaping)?),
            Outline::Floor(maze) => Some(Shape::of_floor(maze, shaping)?),
            Outline::Route(maze) => Some(Shape::around_route(maze, shaping)?),
        };
        let make = |recipe: Recipe, progress: &Progress| match &shape {
            Some(shape) => recipe.generate_in(shape, progress),
            None => recipe.generate(progress),
        };
        let recipe =
            Recipe { size: shape.as_ref().map_or(self.size(), Shape::size), ..self.recipe };
        let kinds = if self.tries_every_kind { &Kind::PERFECT[..] } else { &[recipe.kind] };
        match self.level {
            Some(level) => level.pick(recipe, kinds, make, difficulty, progress),
            None => make(recipe, progress),
        }
    }
}

/// The score of a generated maze, which always has a route.
pub(super) fn difficulty(maze: &Maze, progress: &Progress) -> Result<f64, Cancelled> {
    Ok(Analysis::new(&Problem::new(maze.clone()), progress)?.difficulty().unwrap_or_default())
}
