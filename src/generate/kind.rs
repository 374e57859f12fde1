use super::random::Random;
use super::rooms::Rooms;
use super::{backtracker, caves, division, kruskal, noise, prim, wilson};
use crate::maze::{Maze, Size};
use crate::progress::{Cancelled, Progress};

type Carver = fn(&mut Rooms, &mut Random, &Progress) -> Result<(), Cancelled>;

/// One of the ways to make a maze.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Kind {
    /// The recursive backtracker.
    #[default]
    Backtracker,
    /// Prim's algorithm.
    Prim,
    /// Kruskal's algorithm.
    Kruskal,
    /// Wilson's algorithm.
    Wilson,
    /// Recursive division.
    Division,
    /// Each cell by chance.
    Noise,
    /// A cellular automaton.
    Caves,
}

impl Kind {
    /// Every kind.
    pub const ALL: [Self; 7] = [
        Self::Backtracker,
        Self::Prim,
        Self::Kruskal,
        Self::Wilson,
        Self::Division,
        Self::Noise,
        Self::Caves,
    ];

    /// The kinds that are [perfect](Self::is_perfect), which are those that can fill a shape.
    pub const PERFECT: [Self; 5] =
        [Self::Backtracker, Self::Prim, Self::Kruskal, Self::Wilson, Self::Division];

    /// Its name in a list of choices.
    pub fn label(self) -> &'static str {
        match self {
            Self::Backtracker => say!(kind_backtracker),
            Self::Prim => say!(kind_prim),
            Self::Kruskal => say!(kind_kruskal),
            Self::Wilson => say!(kind_wilson),
            Self::Division => say!(kind_division),
            Self::Noise => say!(kind_noise),
            Self::Caves => say!(kind_caves),
        }
    }

    /// Its name in the title of a maze. A recipe gives the same file in every language.
    pub(super) fn name_in_title(self) -> &'static str {
        match self {
            Self::Backtracker => "Backtracker",
            Self::Prim => "Prim",
            Self::Kruskal => "Kruskal",
            Self::Wilson => "Wilson",
            Self::Division => "Division",
            Self::Noise => "Noise",
            Self::Caves => "Caves",
        }
    }

    /// What its mazes look like, in one line. It is the line that `--help` shows.
    pub fn description(self) -> &'static str {
        match self {
            Self::Backtracker => say!(kind_backtracker.tip),
            Self::Prim => say!(kind_prim.tip),
            Self::Kruskal => say!(kind_kruskal.tip),
            Self::Wilson => say!(kind_wilson.tip),
            Self::Division => say!(kind_division.tip),
            Self::Noise => say!(kind_noise.tip),
            Self::Caves => say!(kind_caves.tip),
        }
    }

    /// Whether, with no loops, exactly one path joins any two cells.
    pub fn is_perfect(self) -> bool {
        self.carver().is_some()
    }

    /// What joins the rooms, if it has any.
    pub(super) fn carver(self) -> Option<Carver> {
        match self {
            Self::Backtracker => Some(backtracker::carve),
            Self::Prim => Some(prim::carve),
            Self::Kruskal => Some(kruskal::carve),
            Self::Wilson => Some(wilson::carve),
            Self::Division => Some(division::carve),
            Self::Noise | Self::Caves => None,
        }
    }

    /// Walls and floor, with no ends. There is some floor, and it is all one piece.
    pub(super) fn make(
        self,
        size: Size,
        loops: u8,
        random: &mut Random,
        progress: &Progress,
    ) -> Result<Maze, Cancelled> {
        let loops = usize::from(loops.min(100));
        let Some(carve) = self.carver() else {
            let make = if self == Self::Caves { caves::make } else { noise::make };
            return make(size, loops, random, progress);
        };
        let mut rooms = Rooms::new(size);
        carve(&mut rooms, random, progress)?;
        rooms.add_loops(loops, random, progress)?;
        Ok(rooms.to_maze())
    }
}
