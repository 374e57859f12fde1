//! All that a student must be told besides the pseudocode, so that only one trace is right.

use crate::maze::{Direction, End};
use crate::picture::Coordinates;
use crate::search::{
    Action, Diagonal, Estimate, FrontierKind, Measure, Priority, Problem, Search, Ties, Weight,
};
use crate::words::{list, sentences};

/// The rules of `search` on `problem`, a sentence or two each.
pub fn of(search: Search, problem: &Problem, coordinates: Coordinates) -> Vec<String> {
    let description = search.algorithm.description();
    let letter = |end: End| end.cell().symbol();
    let (origin, target) = (letter(search.origin()), letter(search.target()));
    let [straight, diagonal] =
        [search.order.directions(), Direction::DIAGONAL].map(|it| list(it.map(Direction::name)));
    let mut rules = vec![say!(exam_moves, moves = straight)];
    rules.push(match search.diagonal {
        Diagonal::Never => say!(exam_moves.no_diagonals).to_owned(),
        Diagonal::NoCorners => say!(exam_moves.no_corners, moves = diagonal),
        Diagonal::Always => say!(exam_moves.diagonals, moves = diagonal),
    });
    rules.push(say!(exam_cells, axes = coordinates.axes(), base = coordinates.base()));
    rules.push(if problem.ends(search.target()).is_empty() {
        say!(exam_ends.no_goal, origin)
    } else if search.cover_all {
        say!(exam_ends.cover_all, origin, target)
    } else {
        say!(exam_ends, origin, target)
    });
    if End::BOTH.into_iter().any(|end| problem.ends(end).len() > 1) {
        rules.push(say!(exam_ends.several).to_owned());
    }
    if description.number == Measure::Cost {
        rules.push(costs(search, problem));
    } else if problem.maze().has_costs() {
        rules.push(say!(exam_costs.ignored).to_owned());
    }
    if description.is_informed() {
        rules.push(estimate(search, target));
    }
    rules.extend(of_frontier(description.frontier));
    if description.line_of(Action::Meet).is_some() {
        rules.push(say!(exam_two_sides, origin));
    }
    rules
}

fn costs(search: Search, problem: &Problem) -> String {
    let straight = match (problem.maze().has_costs(), search.reverse) {
        (false, _) => say!(exam_costs.even),
        (true, false) => say!(exam_costs.entered),
        (true, true) => say!(exam_costs.left),
    };
    let diagonal = match search.diagonal {
        Diagonal::Never => "",
        Diagonal::NoCorners | Diagonal::Always => say!(exam_costs.diagonal),
    };
    sentences([say!(exam_costs), straight, diagonal])
}

fn estimate(search: Search, target: char) -> String {
    let (distance, how) = match search.estimate_in_use() {
        Estimate::Manhattan => (say!(exam_manhattan), say!(exam_manhattan.how)),
        Estimate::Octile => (say!(exam_octile), say!(exam_octile.how)),
        Estimate::Euclidean => (say!(exam_euclidean), say!(exam_euclidean.how)),
    };
    match search.weight {
        Weight::ONE => say!(exam_estimate, distance, target, how),
        weight => say!(exam_estimate.weighted, weight, distance, target, how),
    }
}

fn of_frontier(frontier: FrontierKind) -> Vec<String> {
    match frontier {
        FrontierKind::Queue | FrontierKind::Stack => vec![say!(exam_steps).into()],
        FrontierKind::Calls(_) => vec![say!(exam_steps.recursion).into()],
        FrontierKind::Priority(priority, ties) => {
            let tie = match ties {
                Ties::OldestFirst => say!(exam_ties.oldest),
                Ties::NewestFirst => say!(exam_ties.newest),
            };
            let (priority, again) = match priority {
                Priority::Cost => ("g", say!(exam_ties.lowered)),
                Priority::Sum => ("f = g + h", say!(exam_ties.lowered)),
                Priority::Estimate => ("h", ""),
            };
            vec![sentences([tie, again]), say!(exam_steps.priorities, priority)]
        }
        FrontierKind::Absent => vec![say!(exam_wall).into(), say!(exam_steps.walking).into()],
    }
}
