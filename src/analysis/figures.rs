use super::{Analysis, Count, Feature};
use crate::search::Outcome;

/// What an [`Analysis`] counts. Without a route, the figures about routes are zero.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Figures {
    /// The fewest steps, or why there is no route.
    pub outcome: Outcome,
    /// How many routes have the fewest steps.
    pub shortest_routes: Count,
    /// Whether there is exactly one route, of any length.
    pub unique: bool,
    /// The cells of [`Feature::ShortestRoutes`].
    pub shortest_route_cells: usize,
    /// The cells of [`Feature::MustPass`].
    pub must_pass_cells: usize,
    /// The cells before the goal, on the route that BFS finds, with more than one way on.
    pub junctions: usize,
    /// The moves from those cells onto a cell that is on no shortest route.
    pub wrong_turns: usize,
    /// The cells that a start reaches and that are on no shortest route.
    pub decoy_cells: usize,
    /// The cells that are no walls.
    pub floor_cells: usize,
    /// The cells of [`Feature::DeadEnds`].
    pub dead_ends: usize,
    /// The independent loops. A perfect maze has none, and each open square of four cells is one.
    pub loops: usize,
    /// The regions of [`Feature::Pockets`].
    pub pockets: usize,
    /// The cells in those regions.
    pub pocket_cells: usize,
}

impl Figures {
    /// The fewest steps from a start to a goal.
    pub fn steps(&self) -> Option<usize> {
        match self.outcome {
            Outcome::Route { steps } => Some(steps),
            Outcome::NoRoute | Outcome::NoneFound | Outcome::GaveUp | Outcome::Missing(_) => None,
        }
    }
}

/// One figure in words.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fact {
    /// What it is, such as `Dead ends`.
    pub label: &'static str,
    /// What it comes to, such as `12`.
    pub value: String,
}

impl Analysis {
    /// The figures that apply to this maze, for a person to read.
    pub fn facts(&self) -> Vec<Fact> {
        let figures = self.figures();
        let mut facts = Vec::new();
        let mut add = |label, value: String| facts.push(Fact { label, value });
        match figures.outcome {
            Outcome::Missing(end) => add("Solvable", format!("no: there is no {end}")),
            Outcome::NoRoute | Outcome::NoneFound | Outcome::GaveUp => {
                add("Solvable", "no".into());
                add("Walls to remove", self.walls_to_remove().len().to_string());
            }
            Outcome::Route { .. } => {
                add("Solvable", format!("yes, in {}", figures.outcome));
                add("Shortest routes", figures.shortest_routes.to_string());
                add("Unique solution", if figures.unique { "yes" } else { "no" }.into());
                add(Feature::ShortestRoutes.label(), cells(figures.shortest_route_cells));
                add(Feature::MustPass.label(), cells(figures.must_pass_cells));
                add("Junctions on the route", figures.junctions.to_string());
            }
        }
        add(Feature::DeadEnds.label(), figures.dead_ends.to_string());
        add("Loops", figures.loops.to_string());
        let pockets = match figures.pockets {
            0 => "0".into(),
            count => format!("{count} ({})", cells(figures.pocket_cells)),
        };
        add(Feature::Pockets.label(), pockets);
        add("Moves counted", "up, right, down, left".into());
        if let Some(difficulty) = self.difficulty() {
            add("Difficulty", format!("{difficulty:.1}"));
        }
        facts
    }
}

fn cells(count: usize) -> String {
    format!("{count} cell{}", if count == 1 { "" } else { "s" })
}
