//! Puts findings and hints into sentences.

use std::fmt::{self, Display};

use super::finding::{Fault, Finding, Flaw, Harm, Praise, Statement, Total, Truth, WrongEntry};
use super::{Accept, Change, Manner, Measure, Note, Oddity, Part, Rules, Slip};
use crate::maze::{Direction, End, Pos};
use crate::search::{Algorithm, Cost, Diagonal, Guarantee, Search};
use crate::words::{list, sentences};

/// How a sentence names a cell.
type Namer<'a> = &'a dyn Fn(Pos) -> String;

pub(super) fn explanation(findings: &[Finding], name: impl Fn(Pos) -> String) -> String {
    sentences(findings.iter().map(|finding| match finding {
        Finding::Right(praise) => praise.to_string(),
        Finding::Wrong(fault) => fault.sentence(&name),
    }))
}

/// A search as a student would tell it from the others, such as "DFS in order RLDU".
fn search_name(search: Search) -> String {
    say!(verdict_search.in_order, search = kind_name(search), order = search.order)
}

fn kind_name(search: Search) -> String {
    let mut name = String::from(match search.algorithm {
        Algorithm::Bfs => say!(verdict_search.bfs),
        Algorithm::BfsEarly => say!(verdict_search.bfs_early),
        Algorithm::TwoWay => say!(verdict_search.two_way),
        Algorithm::Dfs => say!(verdict_search.dfs),
        Algorithm::DfsStack => say!(verdict_search.dfs_stack),
        Algorithm::DfsPush => say!(verdict_search.dfs_push),
        Algorithm::Backtrack => say!(verdict_search.backtrack),
        Algorithm::Deepening => say!(verdict_search.deepening),
        Algorithm::Dijkstra => say!(verdict_search.dijkstra),
        Algorithm::Astar => say!(verdict_search.astar),
        Algorithm::Greedy => say!(verdict_search.greedy),
        Algorithm::Wall => say!(verdict_search.wall),
    });
    if let Some(estimate) = search.estimate {
        name = say!(verdict_search.with_estimate, search = name, estimate = estimate.name());
    }
    if search.reverse { say!(verdict_search.from_goal, search = name) } else { name }
}

pub(super) fn right_answer(
    rules: &Rules,
    route: &[Pos],
    cost: Option<Cost>,
    routes: Option<u64>,
) -> String {
    let Some(steps) = route.len().checked_sub(1) else {
        return say!(stress_answer.no_route).to_owned();
    };
    if let Some(amount) = routes {
        return say!(verdict_total.routes, amount);
    }
    let totals = [
        Some(say!(verdict_total.steps, amount = steps)),
        rules.conventions.counts_cells.then(|| say!(verdict_total.cells, amount = route.len())),
        cost.map(|amount| say!(verdict_total.cost, amount)),
    ];
    let totals = list(totals.into_iter().flatten());
    let moves = route.windows(2).filter_map(|two| Direction::between(two[0], two[1]));
    let letters: Vec<&str> = moves.map(Direction::letters).collect();
    let moves = letters.join(if rules.diagonal == Diagonal::Never { "" } else { " " });
    if steps == 0 { totals } else { say!(stress_answer.moves, totals, moves) }
}

impl Display for Praise {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&match *self {
            Self::Route { is_moves, accept, order, steps, cost } => {
                let route = match accept {
                    Accept::First => say!(verdict_one_route.first_in_order, order),
                    Accept::Shortest | Accept::Cheapest | Accept::Any => one_route(accept).into(),
                };
                let steps = say!(verdict_total.steps, amount = steps);
                match (is_moves, cost) {
                    (true, None) => say!(verdict_right.moves, route, steps),
                    (true, Some(cost)) => say!(verdict_right.moves_with_cost, route, steps, cost),
                    (false, None) => say!(verdict_right.cells, route, steps),
                    (false, Some(cost)) => say!(verdict_right.cells_with_cost, route, steps, cost),
                }
            }
            Self::Table { measure, origin, stops_early } => {
                let entries = match measure {
                    Measure::Steps => say!(verdict_right.distances, origin),
                    Measure::Cost => say!(verdict_right.costs, origin),
                };
                let limit = say!(verdict_right.stops_early, target = origin.other());
                sentences([entries].into_iter().chain(stops_early.then_some(limit)))
            }
            Self::Truth(truth) => say!(verdict_right.truth, truth),
            Self::HasRoute => say!(verdict_right.has_route).to_owned(),
            Self::Visits { search, manner } => {
                let which =
                    say!(verdict_right.search, search = kind_name(search), order = search.order);
                let past_goal = if search.cover_all { say!(verdict_right.past_goal) } else { "" };
                sentences(match manner {
                    Manner::AroundGoal => [&which, say!(verdict_right.around_goal), ""],
                    Manner::Taken => [&which, past_goal, say!(verdict_right.prints_on_pop)],
                    Manner::Plain if search.algorithm == Algorithm::BfsEarly => {
                        [&which, past_goal, say!(verdict_right.or_plain_bfs)]
                    }
                    Manner::Plain => [&which, past_goal, ""],
                })
            }
            Self::OtherTies { search, tick } => {
                say!(verdict_right.other_ties, search = kind_name(search), tick)
            }
        })
    }
}

fn one_route(accept: Accept) -> &'static str {
    match accept {
        Accept::Shortest => say!(verdict_one_route.shortest),
        Accept::Cheapest => say!(verdict_one_route.cheapest),
        Accept::Any => say!(verdict_one_route.any),
        Accept::First => say!(verdict_one_route.first),
    }
}

impl<T: Display> Display for Total<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let amount = &self.amount;
        f.write_str(&match self.measure {
            Measure::Cost => say!(verdict_total.cost, amount),
            Measure::Steps if self.counts_cells => say!(verdict_total.cells, amount),
            Measure::Steps => say!(verdict_total.steps, amount),
        })
    }
}

impl Display for Truth {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&match *self {
            Self::NoRoute => say!(verdict_truth.no_route).to_owned(),
            Self::EndOnWall(end) => say!(verdict_truth.end_on_wall, end),
            Self::Least(total) => match total.measure {
                Measure::Steps => say!(verdict_truth.shortest, total),
                Measure::Cost => say!(verdict_truth.cheapest, total),
            },
            Self::OneRoute(accept, total) => {
                say!(verdict_truth.one_route, route = one_route(accept), total)
            }
            Self::NoSuchRoute(accept, total) => {
                say!(verdict_truth.no_such_route, route = one_route(accept), total)
            }
            Self::OwnRoute(total) => say!(verdict_truth.own_route, total),
            Self::Either([steps, cost]) => say!(verdict_truth.either, steps, cost),
            Self::Routes(count) => say!(verdict_truth.routes, count),
        })
    }
}

impl Fault {
    fn sentence(&self, name: Namer) -> String {
        match *self {
            Self::False { said, truth } => match said {
                Statement::Total(total) => say!(verdict_wrong.total, total, truth),
                Statement::Routes(amount) => {
                    say!(verdict_wrong.total, total = say!(verdict_total.routes, amount), truth)
                }
                Statement::HasRoute(true) => say!(verdict_wrong.has_route, truth),
                Statement::HasRoute(false) => say!(verdict_wrong.no_route, truth),
            },
            Self::Illegal { flaw, maze_has_route: true } => flaw.sentence(name),
            Self::Illegal { flaw, maze_has_route: false } => {
                sentences([&flaw.sentence(name), say!(verdict_wrong.maze_has_no_route)])
            }
            Self::Detour { measure, total, least, bad_move, at } => {
                let (excess, at) = (total - least, name(at));
                let how_much = match measure {
                    Measure::Steps => say!(verdict_wrong.too_long, excess, total, least),
                    Measure::Cost => say!(verdict_wrong.too_costly, excess, total, least),
                };
                let cause = match (bad_move, measure) {
                    (0, Measure::Steps) => say!(verdict_wrong.nearer_start, at),
                    (0, Measure::Cost) => say!(verdict_wrong.cheaper_start, at),
                    (number, _) => say!(verdict_wrong.first_bad_move, number, at),
                };
                sentences([how_much, cause])
            }
            Self::NotFirst { order, number, from, taken, first } => {
                let (from, taken, first) = (name(from), taken.name(), first.name());
                say!(verdict_wrong.not_first, order, number, from, taken, first)
            }
            Self::TableShape { table, maze } => say!(verdict_wrong.table_size, table, maze),
            Self::TableEntry(ref entry) => entry.sentence(name),
            Self::Visits { nearest, tick, oddity } => sentences([
                say!(verdict_wrong.visits, search = search_name(nearest), tick),
                oddity.sentence(name),
            ]),
            Self::Lacks(parts) => say!(verdict_wrong.lacks, parts),
            Self::NoRouteWords(ref words) if words.is_empty() => {
                say!(verdict_wrong.must_be_empty).to_owned()
            }
            Self::NoRouteWords(ref words) => {
                say!(verdict_wrong.no_route_words, words = format!("{words:?}"))
            }
        }
    }
}

impl Flaw {
    fn sentence(self, name: Namer) -> String {
        match self {
            Self::Move { number, from, step, harm } => {
                let (from, step) = (name(from), step.name());
                match harm {
                    Harm::LeavesGrid => say!(verdict_route.leaves_grid, number, step, from),
                    Harm::HitsWall(at) => {
                        say!(verdict_route.hits_wall, number, step, from, at = name(at))
                    }
                    Harm::Diagonal(_) => say!(verdict_route.diagonal, number, step, from),
                    Harm::CutsCorner(_) => say!(verdict_route.cuts_corner, number, step, from),
                }
            }
            Self::Jump { number, from, to } => {
                say!(verdict_route.jumps, number, from = name(from), to = name(to))
            }
            Self::Repeat(at) => say!(verdict_route.repeats, at = name(at)),
            Self::Loop { number, to } => say!(verdict_route.comes_back, number, to = name(to)),
            Self::Outside { number, pair: [first, second], maze, .. } => {
                say!(verdict_route.outside, number, first, second, maze)
            }
            Self::Misses { end, at, wanted } => match (end, name(at), wanted.map(name)) {
                (End::Start, at, Some(wanted)) => say!(verdict_route.misses_start, at, wanted),
                (End::Start, at, None) => say!(verdict_route.misses_starts, at),
                (End::Goal, at, Some(wanted)) => say!(verdict_route.misses_goal, at, wanted),
                (End::Goal, at, None) => say!(verdict_route.misses_goals, at),
            },
        }
    }
}

impl WrongEntry {
    fn sentence(&self, name: Namer) -> String {
        let shown =
            |it: Option<f64>| it.map_or(say!(verdict_table.blank).into(), |it| it.to_string());
        let (at, printed) = (name(self.at), shown(self.printed));
        let mistake = match self.expected {
            Some(expected) => say!(verdict_table.other_number, at, printed, expected),
            None if self.is_wall => say!(verdict_table.wall, at, printed),
            None => say!(verdict_table.unreachable, at, printed),
        };
        let mut told = vec![match self.count {
            1 => say!(verdict_table.one, mistake),
            count => say!(verdict_table.several, count, origin = self.origin, mistake),
        }];
        if !self.around.is_empty() {
            let neighbours = list(self.around.iter().map(|&(side, number)| {
                say!(verdict_table.neighbour, side = side.name(), printed = shown(number))
            }));
            told.push(say!(verdict_table.neighbours, neighbours));
        }
        sentences(told)
    }
}

impl Oddity {
    fn sentence(self, name: Namer) -> String {
        match self {
            Self::Outside([first, second]) => say!(verdict_visit.outside, first, second),
            Self::Wall(at) => say!(verdict_visit.wall, at = name(at)),
            Self::Twice { at, first } => say!(verdict_visit.twice, at = name(at), first),
            Self::NotAtStart(at) => say!(verdict_visit.not_at_start, at = name(at)),
            Self::Jump(at) => say!(verdict_visit.jump, at = name(at)),
            Self::PassedOver { missed, until: None } => {
                say!(verdict_visit.never, missed = name(missed))
            }
            Self::PassedOver { missed, until: Some(tick) } => {
                say!(verdict_visit.late, missed = name(missed), tick)
            }
            Self::Tie(at) => say!(verdict_visit.tie, at = name(at)),
            Self::Stops { next } => say!(verdict_visit.stops, next = name(next)),
            Self::GoesOn(at) => say!(verdict_visit.goes_on, at = name(at)),
        }
    }
}

impl Display for Change {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Convention { convention, is_followed } => convention.clause(is_followed).fmt(f),
            Self::Accept(accept) => {
                say!(hint_right_if.accept, routes = accept.description()).fmt(f)
            }
            Self::Diagonal(_) => say!(hint_right_if.diagonal).fmt(f),
            Self::Expect(Part::Order) => say!(hint_right_if.visits).fmt(f),
            Self::Expect(part) => say!(hint_right_if.part, part).fmt(f),
        }
    }
}

impl Display for Slip {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let condition = match self.changes.split_last() {
            Some((last, others @ [_, ..])) => say!(hint_right_if.both, first = list(others), last),
            _ => list(&self.changes),
        };
        f.write_str(&say!(hint_right_if, condition))
    }
}

impl Display for Note {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&match *self {
            Self::FoundBy { search, number, accept } => {
                let found = match number {
                    Some(number) => {
                        say!(hint_found_by.number, number, search = search_name(search))
                    }
                    None => say!(hint_found_by.route, search = search_name(search)),
                };
                let guarantee = search.algorithm.description().guarantee;
                let weakness = match accept {
                    Accept::First if guarantee == Guarantee::FewestSteps => "",
                    Accept::Cheapest => say!(hint_found_by.not_cheapest),
                    Accept::Shortest | Accept::First | Accept::Any => {
                        say!(hint_found_by.not_shortest)
                    }
                };
                sentences([&found, weakness])
            }
            Self::Swapped([one, other]) => {
                say!(hint_swapped, one = one.letters(), other = other.letters())
            }
            Self::MayBeDijkstra => say!(hint_may_be_dijkstra).to_owned(),
            Self::MayBeVisits => say!(hint_may_be_visits).to_owned(),
        })
    }
}
