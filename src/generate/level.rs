//! Choosing among many mazes by how hard they are.

use super::random::Random;
use super::{GenerateError, Kind, Recipe};
use crate::maze::Maze;
use crate::progress::{Cancelled, Progress};

/// About how many cells are generated in all.
const BUDGET: usize = 6_000_000;
const FEWEST_TRIES: usize = 3;
const MOST_TRIES: usize = 60;
/// The seed in a title stays short enough to retype.
const TRIED_SEEDS: usize = 1_000_000;

/// Which of many mazes is wanted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Level {
    /// The easiest of many
    Easy,
    /// The one in the middle
    Medium,
    /// The hardest of many
    Hard,
}

impl Level {
    /// Every level, from the easiest.
    pub const ALL: [Self; 3] = [Self::Easy, Self::Medium, Self::Hard];

    /// Its name in a list of choices.
    pub fn label(self) -> &'static str {
        match self {
            Self::Easy => say!(generate_level.easy),
            Self::Medium => say!(generate_level.medium),
            Self::Hard => say!(generate_level.hard),
        }
    }

    /// Makes mazes like that of `recipe`, of each of `kinds` in turn and with seeds that follow
    /// from its own, and picks one by its `score`. The larger they are, the fewer are made.
    pub fn pick(
        self,
        recipe: Recipe,
        kinds: &[Kind],
        make: impl Fn(Recipe, &Progress) -> Result<Maze, GenerateError>,
        score: impl Fn(&Maze, &Progress) -> Result<f64, Cancelled>,
        progress: &Progress,
    ) -> Result<Maze, GenerateError> {
        let tries = (BUDGET / recipe.size.cells()).clamp(FEWEST_TRIES, MOST_TRIES);
        let (mut seeds, mut kinds) = (Random::new(recipe.seed), kinds.iter().copied().cycle());
        let mut scored = Vec::new();
        for done in 0..tries {
            let share = |half: usize| (2 * done + half) as f32 / (2 * tries) as f32;
            let (kind, seed) =
                (kinds.next().unwrap_or(recipe.kind), seeds.below(TRIED_SEEDS) as u64);
            let maze = make(Recipe { kind, seed, ..recipe }, &progress.stage(share(0)..share(1)))?;
            scored.push((score(&maze, &progress.stage(share(1)..share(2)))?, maze));
            progress.report(done + 1, tries)?;
        }
        scored.sort_by(|(one, _), (other, _)| one.total_cmp(other));
        let place = match self {
            Self::Easy => 0,
            Self::Medium => tries / 2,
            Self::Hard => tries - 1,
        };
        Ok(scored.swap_remove(place).1)
    }
}
