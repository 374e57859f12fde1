//! What the searches do, in words and in pseudocode.

use super::coordinates::Coordinates;
use super::look::grouped;
use crate::maze::Pos;
use crate::search::{Algorithm, Event, Moment, Outcome};

/// One sentence on what just happened. A `brief` one suits a narrow pane.
pub fn caption(moment: Moment, coordinates: Coordinates, brief: bool) -> String {
    let run = moment.replay().run();
    let (search, at) = (run.search(), |pos| coordinates.short(pos));
    let (store, target) = (search.algorithm.frontier_name(), search.target());
    let from_store = if brief { String::new() } else { format!(" from the {store}") };
    match moment.event() {
        _ if run.visited() == 0 => {
            format!("There is no {} to search from: place one with its tool.", search.origin())
        }
        Event::Ready => "Nothing is visited yet.".to_owned(),
        Event::SetOut(cell) => format!("Set out from {}.", at(cell)),
        Event::Queued { cell, from, .. } if brief => {
            format!("Queued {}, next to {}.", at(cell), at(from))
        }
        Event::Queued { cell, from, taken: 0 } => {
            format!("Queued {}, also next to {}.", at(cell), at(from))
        }
        Event::Queued { cell, from, taken: 1 } => {
            format!("Took {} and queued its neighbour {}.", at(from), at(cell))
        }
        Event::Queued { cell, from, taken } => {
            format!("Took {}; the last, {}, led on to {}.", cells(taken), at(from), at(cell))
        }
        Event::Entered { cell, backed_out: 0 } => format!("Entered {}.", at(cell)),
        Event::Entered { cell, backed_out } if brief => {
            format!("Back {}, then into {}.", cells(backed_out), at(cell))
        }
        Event::Entered { cell, backed_out } => {
            format!("Backed out of {}, then entered {}.", cells(backed_out), at(cell))
        }
        Event::Took { cell, added: 0 } => {
            format!("Took {}{from_store}; it adds nothing.", at(cell))
        }
        Event::Took { cell, added } => {
            format!("Took {}{from_store} and added {}.", at(cell), cells(added))
        }
        Event::Found(cell) if search.algorithm == Algorithm::Dfs => {
            format!("Entered {}: it is the {target}.", at(cell))
        }
        Event::Found(cell) => format!("Took {}{from_store}: it is the {target}.", at(cell)),
        Event::Exhausted => match run.outcome() {
            _ if brief => format!("The {store} is empty."),
            Outcome::NoRoute => format!("The {store} is empty: walls cut off the {target}."),
            _ => format!("The {store} is empty: all in reach is visited."),
        },
    }
}

/// The number of the cell at `pos`, such as `distance 22` or `g 3 + h 4 = f 7`.
pub fn number(moment: Moment, pos: Pos) -> Option<String> {
    let (number, algorithm) = (moment.number(pos)?, moment.replay().algorithm());
    Some(match (algorithm, moment.replay().estimate(pos)) {
        (Algorithm::Astar, Some(h)) => format!("g {number:.2} + h {h:.2} = f {:.2}", number + h),
        (Algorithm::Greedy, Some(h)) => format!("cost {number:.2}, h {h:.2}"),
        _ => format!("{} {number:.2}", algorithm.number_name()),
    })
}

/// What the search knows of the cell at `pos`, and when it came or will come to it.
pub fn inspection(moment: Moment, pos: Pos, coordinates: Coordinates) -> String {
    let when = match moment.replay().visit(pos) {
        Some(visit) if visit.tick <= moment.tick() => {
            format!("visited at tick {}", grouped(visit.tick))
        }
        Some(visit) => format!("not visited until tick {}", grouped(visit.tick)),
        None => "never visited".to_owned(),
    };
    let number = number(moment, pos).map(|number| number + ", ").unwrap_or_default();
    format!("{}: {number}{when}", coordinates.short(pos))
}

fn cells(count: usize) -> String {
    format!("{} cell{}", grouped(count), if count == 1 { "" } else { "s" })
}

/// A search's code, and where in it the search stands.
pub struct Pseudocode {
    pub lines: [&'static str; 7],
    pub current: Option<usize>,
    /// A line that ran on the way to the current one.
    pub passed: Option<usize>,
}

pub fn pseudocode(algorithm: Algorithm, event: Event) -> Pseudocode {
    let best_first = |take, offer| {
        [
            "frontier = [start]",
            "while the frontier has cells:",
            take,
            "  if cell is the goal: stop",
            "  for each unvisited neighbour:",
            offer,
            "nothing is left to try",
        ]
    };
    let lines = match algorithm {
        Algorithm::Bfs => [
            "visit start; queue = [start]",
            "while the queue has cells:",
            "  cell = take from the front",
            "  if cell is the goal: stop",
            "  for each unvisited neighbour:",
            "    visit it; add it at the back",
            "nothing is left to try",
        ],
        Algorithm::Dfs => [
            "dfs(start), where dfs(cell) is:",
            "  visit cell",
            "  if cell is the goal: stop",
            "  for each unvisited neighbour:",
            "    dfs(neighbour)",
            "  back out of cell",
            "nothing is left to try",
        ],
        Algorithm::Dijkstra => {
            best_first("  cell = visit the least g", "    add it, or lower its g")
        }
        Algorithm::Astar => {
            best_first("  cell = visit the least g + h", "    add it, or lower its g")
        }
        Algorithm::Greedy => best_first("  cell = visit the least h", "    add it, if it is new"),
    };
    let (current, passed) = match event {
        Event::Ready => (None, None),
        Event::SetOut(_) => (Some(0), None),
        Event::Queued { taken, .. } => (Some(5), (taken > 0).then_some(2)),
        Event::Entered { backed_out, .. } => (Some(4), (backed_out > 0).then_some(5)),
        Event::Took { added, .. } => (Some(2), (added > 0).then_some(5)),
        Event::Found(_) => (Some(if algorithm == Algorithm::Dfs { 2 } else { 3 }), None),
        Event::Exhausted => (Some(6), None),
    };
    Pseudocode { lines, current, passed }
}
