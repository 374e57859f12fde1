//! How a maze is to be shown, as its file keeps it.

use ron::extensions::Extensions;
use serde::{Deserialize, Serialize};

use crate::file::RonFault;
use crate::maze::Maze;
use crate::picture::{Coordinates, Layers, Side, WallStyle};
use crate::search::{Algorithm, Diagonal, Estimate, MoveOrder, Search, Time, Weight};

/// The searches, and the view of them, that a maze opens with. [`Maze::setup`] holds it as text.
///
/// ```
/// use mazewright::{lesson::Setup, maze::Maze, picture::Side, search::Algorithm};
///
/// let mut maze: Maze = "S.T".parse()?;
/// maze.setup = r#"(searches: ("astar", "greedy"), tick: 2)"#.to_owned();
/// let setup = Setup::of(&maze)?.ok_or("no setup")?;
/// assert_eq!(setup.search(Side::Right).algorithm, Algorithm::Greedy);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Setup {
    /// The searches of the left and the right pane.
    #[serde(rename = "searches", with = "by_flag")]
    pub algorithms: [Algorithm; 2],
    /// The one search on show, or else both.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub alone: Option<Side>,
    /// The order in which moves are tried.
    pub order: MoveOrder,
    /// The right pane's move order, if it has one of its own.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub right_order: Option<MoveOrder>,
    /// Which diagonal moves are allowed.
    pub diagonal: Diagonal,
    /// Search from the goal.
    pub reverse: bool,
    /// Stop at the first goal.
    pub stop_at_goal: bool,
    /// How h is measured; `None` suits the moves.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub estimate: Option<Estimate>,
    /// What h is multiplied by.
    pub weight: Weight,
    /// What is painted.
    pub layers: Layers,
    /// Paint both searches on one maze.
    pub difference: bool,
    /// Show the pseudocode.
    pub pseudocode: bool,
    /// Blocks or thin walls.
    pub walls: WallStyle,
    /// How cells are named; `None` leaves that to the reader.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub coordinates: Option<Coordinates>,
    /// The tick on show; `None` is the end.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub tick: Option<usize>,
    /// If steps go by lines of pseudocode, how many have run after the tick.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub lines: Option<usize>,
    /// The exercise that the maze opens with.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub practice: Option<Exercise>,
}

/// A form of practice.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Exercise {
    /// Name the cell that the search visits next: a [`Quiz`](super::Quiz).
    Predict,
    /// Find the way yourself: a [`Walk`](super::Walk).
    Walk,
}

/// Text that is no [`Setup`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", say!(ron_fault_in_setup, line, cause))]
pub struct SetupError {
    /// From 1, where the setup begins.
    pub line: usize,
    /// What is wrong there.
    pub cause: RonFault,
}

impl Default for Setup {
    fn default() -> Self {
        Self {
            algorithms: [Algorithm::Bfs, Algorithm::Dfs],
            alone: None,
            order: MoveOrder::default(),
            right_order: None,
            diagonal: Diagonal::Never,
            reverse: false,
            stop_at_goal: true,
            estimate: None,
            weight: Weight::ONE,
            layers: Layers::default(),
            difference: false,
            pseudocode: false,
            walls: WallStyle::default(),
            coordinates: None,
            tick: None,
            lines: None,
            practice: None,
        }
    }
}

impl Setup {
    /// The setup that `maze` carries, if any.
    pub fn of(maze: &Maze) -> Result<Option<Self>, SetupError> {
        let read = (!maze.setup.is_empty()).then(|| syntax().from_str(&maze.setup));
        read.transpose().map_err(|error| SetupError {
            line: error.span.end.line,
            cause: RonFault::Syntax(error.code),
        })
    }

    /// The text for [`Maze::setup`], indented for its place in the file.
    pub fn text(&self) -> String {
        let style = ron::ser::PrettyConfig::new().new_line("\n").depth_limit(1);
        syntax().to_string_pretty(self, style).unwrap_or_default().replace('\n', "\n    ")
    }

    /// The search of one pane.
    pub fn search(&self, side: Side) -> Search {
        Search {
            algorithm: self.algorithms[side],
            order: self.right_order.filter(|_| side == Side::Right).unwrap_or(self.order),
            diagonal: self.diagonal,
            reverse: self.reverse,
            cover_all: !self.stop_at_goal,
            estimate: self.estimate,
            weight: self.weight,
        }
    }

    /// The searches on show, the left first.
    pub fn shown(&self) -> Vec<Search> {
        let sides = Side::BOTH.into_iter().filter(|&side| self.alone.is_none_or(|it| it == side));
        sides.map(|side| self.search(side)).collect()
    }

    /// The point on the timeline.
    pub fn time(&self) -> Time {
        self.tick.map_or(Time::END, |tick| Time { tick, lines: self.lines.unwrap_or(0) })
    }
}

fn syntax() -> ron::Options {
    ron::Options::default().with_default_extension(Extensions::IMPLICIT_SOME)
}

/// Searches go by their names on the command line.
mod by_flag {
    use std::sync::LazyLock;

    use serde::de::Error;
    use serde::{Deserialize, Deserializer, Serialize, Serializer};

    use crate::search::Algorithm;

    static FLAGS: LazyLock<[&str; Algorithm::ALL.len()]> =
        LazyLock::new(|| Algorithm::ALL.map(flag));

    fn flag(algorithm: Algorithm) -> &'static str {
        algorithm.description().flag
    }

    pub fn serialize<S: Serializer>(pair: &[Algorithm; 2], to: S) -> Result<S::Ok, S::Error> {
        pair.map(flag).serialize(to)
    }

    pub fn deserialize<'a, D: Deserializer<'a>>(from: D) -> Result<[Algorithm; 2], D::Error> {
        let [left, right] = <[String; 2]>::deserialize(from)?.map(|name| {
            let found = Algorithm::ALL.into_iter().find(|&it| name.eq_ignore_ascii_case(flag(it)));
            found.ok_or_else(|| Error::unknown_variant(&name, &*FLAGS))
        });
        Ok([left?, right?])
    }
}
