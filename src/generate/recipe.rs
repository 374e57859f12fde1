use super::random::Random;
use super::{Ends, Kind, Shape, fill};
use crate::maze::{Area, Maze, Size, SizeError};
use crate::progress::{Cancelled, Progress};

/// All that decides a generated maze.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Recipe {
    /// How it is made.
    pub kind: Kind,
    /// Its size in cells, walls included.
    pub size: Size,
    /// Which of the many such mazes it is.
    pub seed: u64,
    /// From 0 to 100: the percentage of dead ends that are opened into loops. Noise and caves
    /// have loops anyway, and get fewer walls.
    pub loops: u8,
    /// Where the start and the goal go.
    pub ends: Ends,
}

/// Why a recipe gave no maze.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum GenerateError {
    /// The size is 1 by 1.
    #[error("{}", say!(generate_error.one_cell))]
    OneCell,
    /// The figure would have too few rooms to be made out.
    #[error("{}", say!(generate_error.figure_too_small))]
    FigureTooSmall,
    /// The shape holds fewer than two rooms.
    #[error("{}", say!(generate_error.no_rooms))]
    NoRooms,
    /// Nothing that is drawn leads from the start to the goal.
    #[error("{}", say!(generate_error.no_route))]
    NoRouteDrawn,
    /// The kind is not one of [`Kind::PERFECT`].
    #[error("{}", say!(generate_error.kind, kind = _0.label()))]
    KindHasNoRooms(Kind),
    /// The shape is past the limits of a maze.
    #[error(transparent)]
    Size(#[from] SizeError),
    /// The work was cancelled.
    #[error(transparent)]
    Cancelled(#[from] Cancelled),
}

impl Default for Recipe {
    fn default() -> Self {
        Self { kind: Kind::default(), size: Size::USUAL, seed: 1, loops: 0, ends: Ends::default() }
    }
}

impl Recipe {
    /// A maze with one start, one goal and no floor out of reach, titled with its kind and seed.
    pub fn generate(&self, progress: &Progress) -> Result<Maze, GenerateError> {
        if self.size.cells() == 1 {
            return Err(GenerateError::OneCell);
        }
        let random = &mut Random::new(self.seed);
        let mut maze = self.kind.make(self.size, self.loops, random, progress)?;
        self.ends.place(&mut maze, progress)?;
        Ok(self.titled(maze))
    }

    /// As [`Self::generate`], in `shape` and with solid wall around it, whatever the recipe's size.
    /// Around a route, the ends are the route's and there are no loops.
    pub fn generate_in(&self, shape: &Shape, progress: &Progress) -> Result<Maze, GenerateError> {
        Ok(self.titled(shape.fill(self, progress)?))
    }

    fn titled(&self, mut maze: Maze) -> Maze {
        maze.title = self.title();
        maze
    }

    fn title(&self) -> String {
        format!("{}, seed {}", self.kind.name_in_title(), self.seed)
    }

    /// Whether `title` is one that a recipe gives, and so not a name that a person chose.
    pub fn is_its_title(title: &str) -> bool {
        Self::with_title(title).is_some()
    }

    /// `title` in the current language, if it is one that a recipe gives.
    pub fn translated_title(title: &str) -> Option<String> {
        let Self { kind, seed, .. } = Self::with_title(title)?;
        Some(say!(generate_maze_title, kind = kind.label(), seed))
    }

    fn with_title(title: &str) -> Option<Self> {
        let seed = title.rsplit(' ').next()?.parse().ok()?;
        let recipes = Kind::ALL.map(|kind| Self { kind, seed, ..Self::default() });
        recipes.into_iter().find(|recipe| recipe.title() == title)
    }

    /// `count` recipes from this one on, each with the next seed, that grow evenly to `last`.
    pub fn series(self, count: usize, last: Size) -> Result<Vec<Self>, SizeError> {
        let recipe = |step: usize| {
            // Two cells at a time, so that an odd side stays odd.
            let between = |from: usize, to: usize| {
                let growth = (to as isize - from as isize) * step as isize / (count - 1) as isize;
                from.saturating_add_signed(growth / 2 * 2)
            };
            let size = match step {
                0 => self.size,
                _ if step == count - 1 => last,
                _ => Size::new(
                    between(self.size.rows(), last.rows()),
                    between(self.size.cols(), last.cols()),
                )?,
            };
            Ok(Self { size, seed: self.seed.wrapping_add(step as u64), ..self })
        };
        (0..count).map(recipe).collect()
    }

    /// `maze` with `area` generated anew, whatever the recipe's size and ends.
    ///
    /// The starts and goals stay where they are, and every route that led into the area leads to
    /// all of its floor, so a maze that was solvable still is.
    pub fn fill(&self, maze: &Maze, area: Area, progress: &Progress) -> Result<Maze, Cancelled> {
        fill::fill(self, maze, area.intersect(maze.size().area()), progress)
    }
}
