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
    /// The figures that apply to this maze, in the current language. `digits` writes each count.
    pub fn facts(&self, digits: impl Fn(usize) -> String) -> Vec<Fact> {
        let figures = self.figures();
        let mut facts = Vec::new();
        let mut add = |label, value: String| facts.push(Fact { label, value });
        let cells = |count| say!(analysis_cells, cells = digits(count));
        let solvable = say!(analysis_solvable);
        match figures.outcome {
            Outcome::Missing(end) => add(solvable, say!(analysis_solvable.lacks_end, end)),
            Outcome::NoRoute | Outcome::NoneFound | Outcome::GaveUp => {
                add(solvable, say!(analysis_no).into());
                add(say!(analysis_walls_to_remove), digits(self.walls_to_remove().len()));
            }
            Outcome::Route { steps } => {
                add(solvable, say!(analysis_solvable.in_steps, steps = digits(steps)));
                let routes = figures.shortest_routes;
                let exact = routes.exact().and_then(|count| count.try_into().ok());
                add(say!(analysis_shortest_routes), exact.map_or(routes.to_string(), &digits));
                let unique = if figures.unique { say!(analysis_yes) } else { say!(analysis_no) };
                add(say!(analysis_unique), unique.into());
                add(Feature::ShortestRoutes.label(), cells(figures.shortest_route_cells));
                add(Feature::MustPass.label(), cells(figures.must_pass_cells));
                add(say!(analysis_junctions), digits(figures.junctions));
            }
        }
        add(Feature::DeadEnds.label(), digits(figures.dead_ends));
        add(say!(analysis_loops), digits(figures.loops));
        let mut pockets = digits(figures.pockets);
        if figures.pockets > 0 {
            pockets = say!(analysis_pockets.count, pockets, cells = digits(figures.pocket_cells));
        }
        add(Feature::Pockets.label(), pockets);
        add(say!(analysis_moves), say!(analysis_moves.straight).into());
        if let Some(difficulty) = self.difficulty() {
            add(say!(analysis_difficulty), format!("{difficulty:.1}"));
        }
        facts
    }
}
