//! Puts findings and hints into sentences.

use std::fmt::{self, Display};

use super::finding::{Fault, Finding, Flaw, Harm, Praise, Statement, Total, Truth, WrongEntry};
use super::{Accept, Change, Manner, Measure, Note, Oddity, Part, Rules, Slip};
use crate::maze::{Direction, End, Pos};
use crate::search::{Algorithm, Cost, Diagonal, Family, Guarantee, Search};

/// How a sentence names a cell.
type Namer<'a> = &'a dyn Fn(Pos) -> String;

pub(super) fn counted(count: impl Display, unit: &str) -> String {
    let count = count.to_string();
    format!("{count} {unit}{}", if count == "1" { "" } else { "s" })
}

/// Such as "a, b and c".
pub(super) fn listed(items: impl Iterator<Item = impl Display>, joint: &str) -> String {
    let items: Vec<String> = items.map(|item| item.to_string()).collect();
    match items.split_last() {
        None => String::new(),
        Some((only, [])) => only.clone(),
        Some((last, others)) => format!("{} {joint} {last}", others.join(", ")),
    }
}

/// A search as a student would tell it from the others, such as "DFS in order RLDU".
fn search_name(search: Search) -> String {
    format!("{} in order {}", kind_name(search), search.order)
}

fn kind_name(search: Search) -> String {
    let name = match search.algorithm {
        Algorithm::Bfs => "BFS",
        Algorithm::BfsEarly => "BFS that stops early",
        Algorithm::TwoWay => "two-way BFS",
        Algorithm::Dfs => "DFS",
        Algorithm::DfsStack => "DFS that marks on pop",
        Algorithm::DfsPush => "DFS that marks on push",
        Algorithm::Backtrack => "backtracking",
        Algorithm::Deepening => "iterative deepening",
        Algorithm::Dijkstra => "Dijkstra",
        Algorithm::Astar => "A*",
        Algorithm::Greedy => "greedy search",
        Algorithm::Wall => "the wall follower",
    };
    let guide = search.estimate.map(|estimate| format!(" with the {} estimate", estimate.name()));
    let from = if search.reverse { " from the goal" } else { "" };
    format!("{name}{}{from}", guide.unwrap_or_default())
}

pub(super) fn right_answer(
    rules: &Rules,
    route: &[Pos],
    cost: Option<Cost>,
    routes: Option<u64>,
) -> String {
    let Some(steps) = route.len().checked_sub(1) else { return "No route".to_owned() };
    if let Some(routes) = routes {
        return counted(routes, "route");
    }
    let mut figures = vec![counted(steps, "step")];
    figures.extend(rules.conventions.counts_cells.then(|| counted(route.len(), "cell")));
    figures.extend(cost.map(|cost| format!("cost {cost}")));
    let moves = route.windows(2).filter_map(|two| Direction::between(two[0], two[1]));
    let letters: Vec<&str> = moves.map(Direction::letters).collect();
    let letters = letters.join(if rules.diagonal == Diagonal::Never { "" } else { " " });
    format!("{}{}{letters}", figures.join(", "), if steps == 0 { "" } else { ": " })
}

impl Finding {
    pub(super) fn sentence(&self, name: Namer) -> String {
        match self {
            Self::Right(praise) => praise.to_string(),
            Self::Wrong(fault) => fault.sentence(name),
        }
    }
}

impl Display for Praise {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Route { is_moves, accept, order, steps, cost } => {
                let which = match accept {
                    Accept::First => format!("the first shortest route in order {order}"),
                    Accept::Shortest | Accept::Cheapest | Accept::Any => one_route(accept).into(),
                };
                let form = if is_moves { "moves" } else { "cells" };
                write!(f, "The {form} are {which}, of {}", counted(steps, "step"))?;
                cost.map_or(Ok(()), |cost| write!(f, " and cost {cost}"))?;
                f.write_str(".")
            }
            Self::Table { measure, origin, stops_early } => {
                let number = if measure == Measure::Cost { "least cost" } else { "distance" };
                let limit = ", as far as a search that stops at the other end gets";
                let limit = if stops_early { limit } else { "" };
                write!(f, "Every entry is the {number} from the {origin}{limit}.")
            }
            Self::Truth(truth) => write!(f, "As the answer says, {truth}."),
            Self::HasRoute => f.write_str("There is a route."),
            Self::Visits { search, manner } => {
                write!(f, "This is {}, order {}", kind_name(search), search.order)?;
                if search.cover_all {
                    f.write_str(", going on past the goal")?;
                }
                f.write_str(match manner {
                    Manner::AroundGoal => " but not through it.",
                    Manner::Taken => ", and it prints each cell as it pops it.",
                    Manner::Plain if search.algorithm == Algorithm::BfsEarly => {
                        ", or plain BFS that prints each cell as it leaves the queue."
                    }
                    Manner::Plain => ".",
                })
            }
            Self::OtherTies { search, tick } => write!(
                f,
                "This is {}. It breaks ties in another way than Mazewright does, first at tick {tick}.",
                kind_name(search)
            ),
        }
    }
}

fn one_route(accept: Accept) -> &'static str {
    match accept {
        Accept::Shortest => "a shortest route",
        Accept::Cheapest => "a cheapest route",
        Accept::Any => "a route",
        Accept::First => "the first shortest route",
    }
}

impl<T: Display> Display for Total<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.measure {
            Measure::Cost => write!(f, "cost {}", self.amount),
            Measure::Steps if self.counts_cells => f.write_str(&counted(&self.amount, "cell")),
            Measure::Steps => f.write_str(&counted(&self.amount, "step")),
        }
    }
}

impl Display for Statement {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Total(total) => total.fmt(f),
            Self::Routes(count) => f.write_str(&counted(count, "route")),
            Self::HasRoute(true) => f.write_str("that there is a route"),
            Self::HasRoute(false) => f.write_str("that there is no route"),
        }
    }
}

impl Display for Truth {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::NoRoute => f.write_str("no route leads from the start to the goal"),
            Self::EndOnWall(end) => write!(f, "the {end} is on a wall, so there is no route"),
            Self::Least(total) if total.measure == Measure::Cost => {
                write!(f, "the cheapest route has {total}")
            }
            Self::Least(total) => write!(f, "the shortest route has {total}"),
            Self::OneRoute(accept, total) => write!(f, "{} has {total}", one_route(accept)),
            Self::NoSuchRoute(accept, total) => {
                write!(f, "no right route has that: {} has {total}", one_route(accept))
            }
            Self::OwnRoute(total) => write!(f, "its own route has {total}"),
            Self::Either([steps, cost]) => {
                write!(f, "the shortest route has {steps} and the cheapest has {cost}")
            }
            Self::Routes(1) => f.write_str("there is 1 route"),
            Self::Routes(count) => write!(f, "there are {count} routes"),
        }
    }
}

impl Fault {
    fn sentence(&self, name: Namer) -> String {
        match *self {
            Self::False { said, truth } => format!("The answer says {said}, but {truth}."),
            Self::Illegal { flaw, maze_has_route: true } => flaw.sentence(name),
            Self::Illegal { flaw, .. } => flaw.sentence(name) + " This maze has no route.",
            Self::Detour { measure, total, least, astray, at } => {
                let (excess, better) = match measure {
                    Measure::Steps => (counted(total - least, "step") + " too long", "nearer"),
                    Measure::Cost => (format!("costs {} too much", total - least), "cheaper"),
                };
                let cause = match astray {
                    0 => format!("It begins at {}, and another start is {better}", name(at)),
                    _ => format!("It first goes astray with move {astray}, to {}", name(at)),
                };
                format!("The route is legal but {excess}: {total} where {least} will do. {cause}.")
            }
            Self::NotFirst { order, number, from, taken, first } => format!(
                "The route is a shortest one, but not the first in order {order}. {} should go {}.",
                name_move(number, from, taken, name),
                first.name()
            ),
            Self::TableShape { table, maze } => {
                format!("The table is {table}, but the maze is {maze}.")
            }
            Self::TableEntry(ref entry) => entry.sentence(name),
            Self::Visits { nearest, tick, oddity } => format!(
                "No search visits the cells in this order. The nearest is {}, and they part at \
                 tick {tick}. {}",
                search_name(nearest),
                oddity.sentence(name)
            ),
            Self::Lacks(parts) => format!("The answer leaves out {parts}."),
            Self::NoRouteWords(ref words) if words.is_empty() => {
                "There is no route, and then the answer must be empty.".to_owned()
            }
            Self::NoRouteWords(ref words) => {
                format!("There is no route, but the answer for that must be {words:?}.")
            }
        }
    }
}

fn name_move(number: usize, from: Pos, step: Direction, name: Namer) -> String {
    format!("Move {number}, {} from {},", step.name(), name(from))
}

impl Flaw {
    fn sentence(self, name: Namer) -> String {
        match self {
            Self::Move { number, from, step, harm } => {
                let harm = match harm {
                    Harm::LeavesGrid => "leaves the grid".to_owned(),
                    Harm::HitsWall(at) => format!("hits the wall at {}", name(at)),
                    Harm::Diagonal(_) => "is diagonal, and diagonal moves are not allowed".into(),
                    Harm::CutsCorner(_) => "cuts the corner of a wall".to_owned(),
                };
                format!("{} {harm}.", name_move(number, from, step, name))
            }
            Self::Jump { number, from, to } => {
                format!("Move {number} jumps from {} to {}.", name(from), name(to))
            }
            Self::Repeat(at) => format!("The route lists {} twice in a row.", name(at)),
            Self::Loop { number, to } => {
                format!("Move {number} comes back to {}. A route enters no cell twice.", name(to))
            }
            Self::Outside { number, pair: [first, second], maze, .. } => format!(
                "Cell {number} of the list, ({first}, {second}), is outside the grid, which is {maze}."
            ),
            Self::Misses { end, at, wanted } => {
                let verb = if end == End::Start { "begins" } else { "ends" };
                let wanted = wanted.map_or(format!("which is no {end}"), |wanted| {
                    format!("but the {end} is at {}", name(wanted))
                });
                format!("The route {verb} at {}, {wanted}.", name(at))
            }
        }
    }
}

impl WrongEntry {
    fn sentence(&self, name: Namer) -> String {
        let shown = |number: Option<f64>| number.map_or("no distance".into(), |it| it.to_string());
        let which = match self.count {
            1 => "One entry is wrong:".to_owned(),
            count => format!("{count} entries are wrong; nearest the {},", self.origin),
        };
        let truth = match self.expected {
            Some(number) => format!("should have {number}"),
            None if self.is_wall => "is a wall".to_owned(),
            None => "cannot be reached".to_owned(),
        };
        let text = format!("{which} {} has {} but {truth}.", name(self.at), shown(self.printed));
        let around = self.around.iter().map(|&(step, it)| format!("{} {}", step.name(), shown(it)));
        match around.collect::<Vec<_>>().join(", ") {
            around if around.is_empty() => text,
            around => format!("{text} Its neighbours in the table: {around}."),
        }
    }
}

impl Oddity {
    fn sentence(self, name: Namer) -> String {
        match self {
            Self::Outside([first, second]) => {
                format!("There it visits ({first}, {second}), which is outside the grid.")
            }
            Self::Wall(at) => format!("There it visits {}, which is a wall.", name(at)),
            Self::Twice { at, first } => {
                format!("There it visits {} again, as it did at tick {first}.", name(at))
            }
            Self::NotAtStart(at) => format!("It begins at {}, which is no start.", name(at)),
            Self::Jump(at) => {
                format!("There it jumps to {}, which is no move from any visited cell.", name(at))
            }
            Self::PassedOver { missed, until: None } => {
                format!("There it passes over {}, and never visits it.", name(missed))
            }
            Self::PassedOver { missed, until: Some(tick) } => {
                format!("There it passes over {}, and visits it only at tick {tick}.", name(missed))
            }
            Self::Tie(at) => format!("There it breaks a tie in another way, at {}.", name(at)),
            Self::Stops { next } => format!("There it stops, with {} still to visit.", name(next)),
            Self::GoesOn(at) => format!("There it goes on to {}, though all is done.", name(at)),
        }
    }
}

impl Display for Change {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Convention { convention, is_followed } => {
                write!(f, "it {}", convention.habit(is_followed))
            }
            Self::Accept(accept) => write!(f, "{} will do", accept.description()),
            Self::Diagonal(_) => f.write_str("diagonal moves are allowed"),
            Self::Expect(Part::Order) => f.write_str("it lists the cells that its search visits"),
            Self::Expect(part) => write!(f, "it gives {part}"),
        }
    }
}

impl Display for Slip {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let changes = self.changes.iter();
        write!(f, "It is right if {}.", listed(changes, "and"))
    }
}

impl Display for Note {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::FoundBy { search, number, accept } => {
                let what = number.map_or("This route".to_owned(), |number| number.to_string());
                write!(f, "{what} is what {} finds", search_name(search))?;
                let description = search.algorithm.description();
                let is_dfs = description.family == Family::DepthFirst;
                let short = if is_dfs { "DFS".to_owned() } else { kind_name(search) };
                match accept {
                    Accept::First if description.guarantee == Guarantee::FewestSteps => f.write_str("."),
                    Accept::Cheapest => write!(f, "; {short} does not find the cheapest."),
                    Accept::Shortest | Accept::First | Accept::Any => {
                        write!(f, "; {short} does not find the shortest.")
                    }
                }
            }
            Self::Swapped([one, other]) => {
                let [one, other] = [one, other].map(Direction::letters);
                write!(f, "The moves would be right with {one} and {other} swapped.")
            }
            Self::MayBeDijkstra => f.write_str(
                "It visits the nearest cells first, so it is right if it is Dijkstra and finds the cheapest route.",
            ),
            Self::MayBeVisits => {
                f.write_str("The cells may be those that a search visited, rather than its route.")
            }
        }
    }
}
