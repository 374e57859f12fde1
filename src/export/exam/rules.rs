//! All that a student must be told besides the pseudocode, so that only one trace is right.

use crate::maze::{Direction, End};
use crate::picture::Coordinates;
use crate::search::{
    Action, Diagonal, FrontierKind, Measure, Priority, Problem, Search, Ties, Weight,
};

/// The rules of `search` on `problem`, a sentence or two each.
pub fn of(search: Search, problem: &Problem, coordinates: Coordinates) -> Vec<String> {
    let description = search.algorithm.description();
    let names = |moves: [Direction; 4]| moves.map(Direction::name).join(", ");
    let letter = |end: End| end.cell().symbol();
    let (origin, target) = (letter(search.origin()), letter(search.target()));
    let mut rules = vec![format!("Move order: {}.", names(search.order.directions()))];

    let diagonals = |condition| format!("Then {}, {condition}.", names(Direction::DIAGONAL));
    rules.push(match search.diagonal {
        Diagonal::Never => "There are no diagonal moves.".to_owned(),
        Diagonal::NoCorners => diagonals("if both cells beside the move are open"),
        Diagonal::Always => diagonals("even between two walls"),
    });
    rules.push(format!(
        "Grey cells are walls. Write a cell as ({}), from {}.",
        coordinates.axes(),
        coordinates.base()
    ));
    rules.push(if problem.ends(search.target()).is_empty() {
        format!("The start is {origin}. There is no goal.")
    } else if search.cover_all {
        format!("The start is {origin} and the goal is {target}, but do not stop there.")
    } else {
        format!("The start is {origin} and the goal is {target}.")
    });
    if End::BOTH.into_iter().any(|end| problem.ends(end).len() > 1) {
        rules.push("Take several starts or goals row by row, from the left.".to_owned());
    }
    if description.number == Measure::Cost {
        rules.push(costs(search, problem));
    } else if problem.maze().has_costs() {
        rules.push("The digits are costs, which this search ignores.".to_owned());
    }
    if description.is_informed() {
        let (estimate, weight) = (search.estimate_in_use(), search.weight);
        let times = if weight == Weight::ONE { String::new() } else { format!("{weight} times ") };
        rules.push(format!(
            "h is {times}the {} distance to the nearest {target} ({}).",
            estimate.name(),
            estimate.summary().to_lowercase()
        ));
    }
    rules.extend(of_frontier(description.frontier));
    if description.line_of(Action::Meet).is_some() {
        rules.push(format!(
            "The side of {origin} goes first. Write both queues as one, in the order in which \
             their cells leave."
        ));
    }
    rules
}

fn costs(search: Search, problem: &Problem) -> String {
    let straight = match (problem.maze().has_costs(), search.reverse) {
        (false, _) => "1",
        (true, false) => "the digit of the cell that it enters, or else 1",
        (true, true) => "the digit of the cell that it leaves, or else 1",
    };
    let diagonal = match search.diagonal {
        Diagonal::Never => "",
        Diagonal::NoCorners | Diagonal::Always => " A diagonal costs √2 times that.",
    };
    format!("g is the cost so far. A move costs {straight}.{diagonal}")
}

fn of_frontier(frontier: FrontierKind) -> Vec<String> {
    match frontier {
        FrontierKind::Queue | FrontierKind::Stack => {
            vec!["Step 0 adds the first cells. Each later step takes one.".to_owned()]
        }
        FrontierKind::Calls(_) => {
            vec!["Each step enters a cell or backs out of one. Step 0 enters the start.".to_owned()]
        }
        FrontierKind::Priority(priority, ties) => {
            let turn = match ties {
                Ties::OldestFirst => "first",
                Ties::NewestFirst => "last",
            };
            let (meaning, again) = match priority {
                Priority::Cost => ("g", " A cell whose g is lowered counts as added again."),
                Priority::Sum => ("f = g + h", " A cell whose g is lowered counts as added again."),
                Priority::Estimate => ("h", ""),
            };
            vec![
                format!("In a tie, take the cell that was added {turn}.{again}"),
                format!("Step 0 adds the start. Write each waiting cell with its {meaning}."),
            ]
        }
        FrontierKind::Absent => vec![
            "Walk by the first move of the order until a wall or an edge is beside you. Put your \
             right hand on it; of several, on the first in move order."
                .to_owned(),
            "Step 0 is the start. Each later step is one move.".to_owned(),
        ],
    }
}
