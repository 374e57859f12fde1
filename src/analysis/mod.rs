//! Facts about a maze as a puzzle.

mod breach;
mod count;
mod detours;
mod figures;
mod marks;
mod regions;
mod shortest;

pub use count::Count;
pub use figures::{Fact, Figures};
pub use marks::Feature;

use crate::maze::Pos;
use crate::progress::{Cancelled, Progress};
use crate::search::{Outcome, Problem, Run, Search, Solution};
use marks::Marks;

/// A maze's figures, and the cells behind them.
///
/// Moves go up, right, down and left, and costs are ignored. A route leads from a start to a goal,
/// enters no cell twice, and passes no other start or goal on its way.
///
/// ```
/// use mazewright::maze::Pos;
/// use mazewright::progress::Progress;
/// use mazewright::analysis::{Analysis, Feature};
/// use mazewright::search::Problem;
///
/// let problem = Problem::new("S..# .#.# ...T".parse()?);
/// let analysis = Analysis::new(&problem, &Progress::default())?;
/// assert_eq!(analysis.figures().shortest_routes.exact(), Some(2));
/// assert!(analysis.has(Feature::MustPass, Pos::new(2, 2)));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Analysis {
    figures: Figures,
    marks: Marks,
    walls_to_remove: Vec<Pos>,
}

impl Analysis {
    /// Analyses `problem`, in time that is linear in its cells. Either end may be missing.
    pub fn new(problem: &Problem, progress: &Progress) -> Result<Self, Cancelled> {
        let bfs = Solution::new(Search::default(), problem, progress)?;
        let outcome = bfs.run().outcome();
        let mut marks = Marks::new(problem.maze());
        let shape = marks.survey(problem, progress)?;
        let regions = regions::mark(&mut marks, problem, progress)?;
        let shortest = shortest::mark(&mut marks, &bfs, progress)?;
        let detours = detours::mark(&mut marks, bfs.run(), progress)?;
        let choices = Choices::along(bfs.run(), &marks);
        drop(bfs);
        let walls_to_remove = match outcome {
            Outcome::NoRoute => breach::fewest_walls(problem, progress)?,
            _ => Vec::new(),
        };
        let decoys = shape.floor - regions.pocket_cells - shortest.cells;
        let figures = Figures {
            outcome,
            shortest_routes: shortest.routes,
            unique: shortest.cells > 0 && !detours.exist,
            shortest_route_cells: shortest.cells,
            must_pass_cells: detours.must_pass_cells,
            junctions: choices.junctions,
            wrong_turns: choices.wrong_turns,
            decoy_cells: if shortest.cells > 0 { decoys } else { 0 },
            floor_cells: shape.floor,
            dead_ends: shape.dead_ends,
            loops: shape.passages + regions.count - shape.floor,
            pockets: regions.pockets,
            pocket_cells: regions.pocket_cells,
        };
        Ok(Self { figures, marks, walls_to_remove })
    }

    /// What was counted.
    pub fn figures(&self) -> &Figures {
        &self.figures
    }

    /// How hard the maze is, if it has a route: log₂(1 + steps + wrong turns × decoy cells).
    pub fn difficulty(&self) -> Option<f64> {
        let Figures { wrong_turns, decoy_cells, .. } = self.figures;
        let effort = self.figures.steps()? as f64 + wrong_turns as f64 * decoy_cells as f64;
        Some((1.0 + effort).log2())
    }

    /// Whether the cell at `pos` is part of `feature`. It takes constant time.
    pub fn has(&self, feature: Feature, pos: Pos) -> bool {
        self.marks.layout.checked_index(pos).is_some_and(|at| self.marks.has(at, feature.bit()))
    }

    /// As few walls as open a route when removed, from the start on. Empty unless the maze has
    /// both ends and no route.
    pub fn walls_to_remove(&self) -> &[Pos] {
        &self.walls_to_remove
    }
}

/// The choices that someone who walks the route of BFS has to make.
#[derive(Default)]
struct Choices {
    junctions: usize,
    wrong_turns: usize,
}

impl Choices {
    fn along(run: &Run, marks: &Marks) -> Self {
        let mut choices = Self::default();
        for (step, pos) in run.route().take(run.steps().unwrap_or(0)).enumerate() {
            let around = marks.around(marks.layout.index(pos));
            let exits = around.into_iter().filter(|&to| marks.has(to, marks::OPEN));
            let way_back = usize::from(step > 0);
            choices.junctions += usize::from(exits.clone().count() - way_back > 1);
            choices.wrong_turns += exits.filter(|&to| !marks.has(to, marks::SHORTEST)).count();
        }
        choices
    }
}
