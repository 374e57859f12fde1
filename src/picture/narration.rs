//! What a search has just done, in a sentence.

use super::Coordinates;
use super::captions::sentence_case;
use crate::maze::Pos;
use crate::search::{
    Action, FrontierKind, Line, Moment, Obstacle, Outcome, Priority, Search, Solution,
};
use crate::words::grouped;

/// How much of a search one step of the timeline shows.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub enum Stride {
    /// One visit, with all that leads up to it.
    #[default]
    Tick,
    /// One line of pseudocode.
    Line,
}

/// Speaks of one moment of a search.
#[derive(Clone, Copy)]
pub struct Narrator<'a> {
    /// The moment.
    pub moment: Moment<'a>,
    /// How cells are named.
    pub coordinates: Coordinates,
}

impl Narrator<'_> {
    /// One sentence on the last step.
    pub fn caption(self, stride: Stride) -> String {
        let (moment, run) = (self.moment, self.moment.run());
        match moment.line() {
            None if run.outcome() == Outcome::GaveUp && moment.is_finished() => {
                format!("Gave up after {} visits.", grouped(Search::MOST_VISITS))
            }
            None if run.visited() == 0 && !run.is_listed() => {
                format!(
                    "There is no {} to search from: place one with its tool.",
                    run.search().origin()
                )
            }
            None => "Nothing is visited yet.".to_owned(),
            Some(_) if moment.is_finished() && moment.solution().is_abridged() => format!(
                "Ended after {} visits. The timeline holds the first {}.",
                grouped(run.visited()),
                grouped(Solution::MOST_TICKS)
            ),
            Some(line) if stride == Stride::Line || moment.time().lines > 0 => self.of_line(line),
            Some(line) if moment.is_finished() => self.of_end(line),
            Some(line) => self.of_tick(line),
        }
    }

    /// The number of the cell at `pos`, such as `distance 22` or `g 3 + h 4 = f 7`.
    pub fn number(self, pos: Pos) -> Option<String> {
        let (number, description) = (self.moment.number(pos)?, self.moment.description());
        Some(match description.priority().zip(self.moment.solution().estimate(pos)) {
            Some((Priority::Sum, h)) => format!("g {number:.2} + h {h:.2} = f {:.2}", number + h),
            Some((Priority::Cost | Priority::Estimate, h)) => format!("cost {number:.2}, h {h:.2}"),
            None => format!("{} {number:.2}", description.number.name()),
        })
    }

    /// What the search knows of the cell at `pos`, and when it came or will come to it.
    pub fn inspection(self, pos: Pos) -> String {
        let moment = self.moment;
        let when = match moment.replay().and_then(|replay| replay.first_visit(pos)) {
            Some(tick) if moment.is_visited(pos) => format!("visited at tick {}", grouped(tick)),
            Some(tick) if tick <= moment.time().tick => "its mark was taken back".to_owned(),
            Some(tick) => format!("not visited until tick {}", grouped(tick)),
            None if moment.is_visited(pos) => "visited".to_owned(),
            None if moment.run().has_visited(pos) => "visited later".to_owned(),
            None => "never visited".to_owned(),
        };
        let number = self.number(pos).map(|number| number + ", ").unwrap_or_default();
        format!("{}: {number}{when}", self.name(pos))
    }

    fn name(self, pos: Pos) -> String {
        self.coordinates.bracketed(pos)
    }

    fn store(self) -> &'static str {
        self.moment.description().frontier.name().unwrap_or_default()
    }

    fn in_this_tick(self, action: Action) -> usize {
        let tick = self.moment.time().tick;
        self.moment.replay().map_or(0, |replay| replay.count_in_tick(tick, action))
    }

    /// Such as `f 7`.
    fn priority(self, pos: Pos) -> Option<String> {
        let kind = self.moment.description().priority()?;
        Some(format!("{} {:.2}", kind.letter(), self.moment.priority(pos)?))
    }

    fn of_line(self, line: Line) -> String {
        let (moment, store, pos) = (self.moment, self.store(), line.subject().unwrap_or(line.cell));
        let (it, target, description) =
            (self.name(pos), moment.run().search().target(), moment.description());
        let way = line.toward.map(|way| sentence_case(way.name()) + ": ").unwrap_or_default();
        let with =
            self.priority(pos).map(|priority| format!(", with {priority}")).unwrap_or_default();
        let count = |action| grouped(moment.count(action).unwrap_or(0));
        let joins = description.frontier != FrontierKind::Absent
            && description.line_of(Action::Add).is_none()
            && !description.is_recursive();
        match line.action {
            Action::VisitStart | Action::Visit if joins => {
                sentence_case(format!("{way}visit {it}, and add it to the {store}."))
            }
            Action::Visit if line.toward.is_some() => format!("{way}step to {it}."),
            Action::VisitStart | Action::Visit if description.takes_marks_back() => {
                format!("Mark {it}.")
            }
            Action::VisitStart | Action::Visit => format!("Visit {it}."),
            Action::AddStart | Action::Add => {
                sentence_case(format!("{way}add {it} to the {store}{with}."))
            }
            Action::Improve => format!("{way}a cheaper way to {it}, which moves up{with}."),
            Action::Keep => format!("{way}{it} waits already{with}."),
            Action::Take => format!("Take {it} from the {store}{with}."),
            Action::Discard => format!("{it} is visited already: drop it."),
            Action::CallStart => format!("Begin at {it}."),
            Action::Call => format!("{way}go into {it}."),
            Action::BackOut if description.takes_marks_back() => {
                format!("Unmark {it}, and back out.")
            }
            Action::BackOut => format!("Back out of {it}."),
            Action::PassOver => match moment.obstacle() {
                Some(Obstacle::Edge) => format!("{way}that is off the edge."),
                Some(Obstacle::Wall) => format!("{way}{it} is a wall."),
                Some(Obstacle::Corner) => format!("{way}a corner is in the way of {it}."),
                Some(Obstacle::OtherStart) => format!("{way}{it} is another start."),
                Some(Obstacle::Visited) | None if description.takes_marks_back() => {
                    format!("{way}{it} is marked.")
                }
                Some(Obstacle::Visited) | None => format!("{way}{it} is visited already."),
            },
            Action::NotGoal => format!("{it} is not the {target}."),
            Action::Goal if moment.run().routes().is_some() => {
                format!("{it} is the {target}: that is route {}.", count(Action::Goal))
            }
            Action::Goal => format!("{it} is the {target}."),
            Action::Meet => format!("The two sides meet at {} and {it}.", self.name(line.cell)),
            Action::Deepen => format!("Begin again, with a limit of {}.", self.limit()),
            Action::AtLimit => format!("{it} is at the limit of {}: go no deeper.", self.limit()),
            Action::Exhausted => self.of_exhaustion(),
        }
    }

    fn limit(self) -> String {
        grouped(self.moment.count(Action::Deepen).unwrap_or(0).saturating_sub(1))
    }

    /// The line of a tick is its visit, or else the last thing that this visit added.
    fn of_tick(self, line: Line) -> String {
        let (moment, store) = (self.moment, self.store());
        let Some(pos) = moment.replay().and_then(|replay| replay.cell_at(moment.time().tick))
        else {
            return "Nothing is visited yet.".to_owned();
        };
        let (it, from, taken) =
            (self.name(pos), self.name(line.cell), self.in_this_tick(Action::Take));
        match moment.description().frontier {
            FrontierKind::Calls(_) => match self.in_this_tick(Action::BackOut) {
                _ if self.in_this_tick(Action::Deepen) > 0 => {
                    format!("Set out from {it}, with a limit of {}.", self.limit())
                }
                _ if line.action == Action::VisitStart => format!("Set out from {it}."),
                0 => format!("Entered {it}."),
                count => format!("Backed out of {}, then entered {it}.", cells(count)),
            },
            FrontierKind::Absent if moment.run().is_listed() => format!("Visited {it}."),
            _ if line.action == Action::VisitStart && taken == 0 => format!("Set out from {it}."),
            FrontierKind::Absent => format!("Stepped to {it}."),
            FrontierKind::Queue | FrontierKind::Stack | FrontierKind::Priority(..) => {
                match (line.cell == pos, taken) {
                    (true, _) => self.of_expansion(&it),
                    (false, 0) => format!("Added {it} to the {store}, also next to {from}."),
                    (false, 1) => format!("Took {from}, and added its neighbour {it}."),
                    (false, _) => {
                        format!(
                            "Took {} with nothing new, then {from}, and added {it}.",
                            cells(taken - 1)
                        )
                    }
                }
            }
        }
    }

    fn of_expansion(self, it: &str) -> String {
        let took = match self.in_this_tick(Action::Discard) {
            0 => format!("Took {it} from the {}", self.store()),
            count => format!("Dropped {} seen before, took {it}", cells(count)),
        };
        match [Action::Add, Action::Improve].map(|action| self.in_this_tick(action)) {
            [0, 0] => format!("{took}; it adds nothing."),
            [added, 0] => format!("{took}, and added {}.", cells(added)),
            [0, improved] => format!("{took}, and made {} cheaper.", cells(improved)),
            [added, improved] => format!("{took}, added {added} and made {improved} cheaper."),
        }
    }

    fn of_end(self, line: Line) -> String {
        let (moment, store, it) = (self.moment, self.store(), self.name(line.cell));
        let target = moment.run().search().target();
        match (moment.description().frontier, self.in_this_tick(Action::Take)) {
            _ if line.action != Action::Goal => self.of_line(line),
            (FrontierKind::Calls(_) | FrontierKind::Absent, _) => {
                format!("Entered {it}: it is the {target}.")
            }
            _ if moment.is_waiting(line.cell)
                && moment.description().line_of(Action::Add).is_none() =>
            {
                format!("Added {it} to the {store}: it is the {target}.")
            }
            (_, 0 | 1) => format!("Took {it} from the {store}: it is the {target}."),
            (_, taken) => {
                format!("Took {} in turn; the last, {it}, is the {target}.", cells(taken))
            }
        }
    }

    fn of_exhaustion(self) -> String {
        let (run, store) = (self.moment.run(), self.store());
        let target = run.search().target();
        match (run.routes(), run.outcome()) {
            _ if run.is_listed() => "That is all that it printed.".to_owned(),
            (Some(1), _) => "Tried every way, and found 1 route.".to_owned(),
            (Some(routes @ 2..), _) => {
                format!("Tried every way, and found {} routes.", grouped(routes))
            }
            (_, Outcome::NoneFound) => format!("Went round once, and did not meet the {target}."),
            _ if self.moment.description().frontier == FrontierKind::Absent => {
                "Went round once.".to_owned()
            }
            _ if self.moment.frontier_len() > 0 => "One side has nothing left to try.".to_owned(),
            (_, Outcome::NoRoute) => format!("The {store} is empty: walls cut off the {target}."),
            (_, Outcome::Route { .. } | Outcome::GaveUp | Outcome::Missing(_)) => {
                format!("The {store} is empty: all in reach is visited.")
            }
        }
    }
}

fn cells(count: usize) -> String {
    format!("{} cell{}", grouped(count), if count == 1 { "" } else { "s" })
}
