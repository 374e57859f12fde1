//! What a search has just done, in a sentence.

use super::Coordinates;
use crate::maze::{Direction, Pos};
use crate::search::{
    Action, FrontierKind, Line, Moment, Obstacle, Outcome, Priority, Search, Solution,
};
use crate::words::sentences;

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
    /// A sentence or two on the last step.
    pub fn caption(self, stride: Stride) -> String {
        let (moment, run) = (self.moment, self.moment.run());
        match moment.line() {
            None if run.outcome() == Outcome::GaveUp && moment.is_finished() => {
                say!(narration_gave_up, visits = Search::MOST_VISITS)
            }
            None if run.visited() == 0 && !run.is_listed() => {
                say!(narration_no_origin, end = run.search().origin())
            }
            None => say!(narration_not_begun).to_owned(),
            Some(_) if moment.is_finished() && moment.solution().is_abridged() => {
                say!(narration_abridged, visits = run.visited(), kept = Solution::MOST_TICKS)
            }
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
            Some((Priority::Cost | Priority::Estimate, h)) => {
                let [cost, h] = [number, h].map(|it| format!("{it:.2}"));
                say!(narration_cell.cost_and_estimate, cost, h)
            }
            None => format!("{} {number:.2}", description.number.name()),
        })
    }

    /// What the search knows of the cell at `pos`, and when it came or will come to it.
    pub fn inspection(self, pos: Pos) -> String {
        let (moment, cell) = (self.moment, self.name(pos));
        let facts: &str = match moment.replay().and_then(|replay| replay.first_visit(pos)) {
            Some(tick) if moment.is_visited(pos) => &say!(narration_cell.visited_at, tick),
            Some(tick) if tick <= moment.time().tick => say!(narration_cell.unmarked),
            Some(tick) => &say!(narration_cell.not_until, tick),
            None if moment.is_visited(pos) => say!(narration_cell.visited),
            None if moment.run().has_visited(pos) => say!(narration_cell.later),
            None => say!(narration_cell.never),
        };
        match self.number(pos) {
            Some(number) => say!(narration_cell.with_number, cell, number, facts),
            None => say!(narration_cell, cell, facts),
        }
    }

    fn name(self, pos: Pos) -> String {
        self.coordinates.bracketed(pos)
    }

    fn frontier(self) -> &'static str {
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
        let (moment, description) = (self.moment, self.moment.description());
        let (pos, frontier) = (line.subject().unwrap_or(line.cell), self.frontier());
        let (cell, end) = (self.name(pos), moment.run().search().target());
        let (has_way, way) = (line.toward.is_some(), line.toward.map_or("", heading));
        let ranked = self.priority(pos);
        let priority = ranked.as_deref().unwrap_or_default();
        let joins = description.frontier != FrontierKind::Absent
            && description.line_of(Action::Add).is_none()
            && !description.is_recursive();
        let unmarks = description.takes_marks_back();
        match line.action {
            Action::VisitStart | Action::Visit => match (joins, has_way) {
                (true, true) => say!(narration_visit_and_add.toward, way, cell, frontier),
                (true, false) => say!(narration_visit_and_add, cell, frontier),
                (false, true) => say!(narration_step, way, cell),
                (false, false) if unmarks => say!(narration_mark, cell),
                (false, false) => say!(narration_visit, cell),
            },
            Action::AddStart | Action::Add => match (has_way, ranked.is_some()) {
                (true, true) => say!(narration_add.toward_ranked, way, cell, frontier, priority),
                (true, false) => say!(narration_add.toward, way, cell, frontier),
                (false, true) => say!(narration_add.ranked, cell, frontier, priority),
                (false, false) => say!(narration_add, cell, frontier),
            },
            Action::Improve => say!(narration_improve, way, cell, priority),
            Action::Keep => say!(narration_keep, way, cell, priority),
            Action::Take if ranked.is_some() => {
                say!(narration_take.ranked, cell, frontier, priority)
            }
            Action::Take => say!(narration_take, cell, frontier),
            Action::Discard => say!(narration_discard, cell),
            Action::CallStart => say!(narration_begin, cell),
            Action::Call => say!(narration_call, way, cell),
            Action::BackOut if unmarks => say!(narration_go_back.unmark, cell),
            Action::BackOut => say!(narration_go_back, cell),
            Action::PassOver => match moment.obstacle() {
                Some(Obstacle::Edge) => say!(narration_skip.edge, way),
                Some(Obstacle::Wall) => say!(narration_skip.wall, way, cell),
                Some(Obstacle::Corner) => say!(narration_skip.corner, way, cell),
                Some(Obstacle::OtherStart) => say!(narration_skip.other_start, way, cell),
                Some(Obstacle::Visited) | None if unmarks => say!(narration_skip.marked, way, cell),
                Some(Obstacle::Visited) | None => say!(narration_skip.visited, way, cell),
            },
            Action::NotGoal => say!(narration_not_goal, cell, end),
            Action::Goal if moment.run().routes().is_some() => {
                let route = moment.count(Action::Goal).unwrap_or(0);
                say!(narration_goal.route, cell, end, route)
            }
            Action::Goal => say!(narration_goal, cell, end),
            Action::Meet => say!(narration_meet, from = self.name(line.cell), cell),
            Action::Deepen => say!(narration_deepen, limit = self.limit()),
            Action::AtLimit => say!(narration_at_limit, cell, limit = self.limit()),
            Action::Exhausted => self.of_exhaustion(),
        }
    }

    fn limit(self) -> usize {
        self.moment.count(Action::Deepen).unwrap_or(0).saturating_sub(1)
    }

    /// The line of a tick is its visit, or else the last thing that this visit added.
    fn of_tick(self, line: Line) -> String {
        let (moment, frontier) = (self.moment, self.frontier());
        let Some(pos) = moment.replay().and_then(|replay| replay.cell_at(moment.time().tick))
        else {
            return say!(narration_not_begun).to_owned();
        };
        let (cell, from, taken) =
            (self.name(pos), self.name(line.cell), self.in_this_tick(Action::Take));
        match moment.description().frontier {
            FrontierKind::Calls(_) => match self.in_this_tick(Action::BackOut) {
                _ if self.in_this_tick(Action::Deepen) > 0 => {
                    say!(narration_started.with_limit, cell, limit = self.limit())
                }
                _ if line.action == Action::VisitStart => say!(narration_started, cell),
                0 => say!(narration_entered, cell),
                count => say!(narration_entered.after_going_back, count, cell),
            },
            FrontierKind::Absent if moment.run().is_listed() => say!(narration_visited, cell),
            _ if line.action == Action::VisitStart && taken == 0 => say!(narration_started, cell),
            FrontierKind::Absent => say!(narration_stepped, cell),
            FrontierKind::Queue | FrontierKind::Stack | FrontierKind::Priority(..) => {
                match (line.cell == pos, taken) {
                    (true, _) => self.of_expansion(&cell),
                    (false, 0) => say!(narration_added, cell, frontier, from),
                    (false, 1) => say!(narration_added.after_one, from, cell),
                    (false, _) => say!(narration_added.after_more, count = taken - 1, from, cell),
                }
            }
        }
    }

    fn of_expansion(self, cell: &str) -> String {
        let took = match self.in_this_tick(Action::Discard) {
            0 => say!(narration_took, cell, frontier = self.frontier()),
            count => say!(narration_took.after_dropping, count, cell),
        };
        let then = match [Action::Add, Action::Improve].map(|action| self.in_this_tick(action)) {
            [0, 0] => say!(narration_then.nothing).to_owned(),
            [added, 0] => say!(narration_then.added, added),
            [0, improved] => say!(narration_then.improved, improved),
            [added, improved] => say!(narration_then.both, added, improved),
        };
        sentences([took, then])
    }

    fn of_end(self, line: Line) -> String {
        let (moment, frontier, cell) = (self.moment, self.frontier(), self.name(line.cell));
        let end = moment.run().search().target();
        match (moment.description().frontier, self.in_this_tick(Action::Take)) {
            _ if line.action != Action::Goal => self.of_line(line),
            (FrontierKind::Calls(_) | FrontierKind::Absent, _) => {
                say!(narration_entered.goal, cell, end)
            }
            _ if moment.is_waiting(line.cell)
                && moment.description().line_of(Action::Add).is_none() =>
            {
                say!(narration_added.goal, cell, frontier, end)
            }
            (_, 0 | 1) => say!(narration_took.goal, cell, frontier, end),
            (_, count) => say!(narration_took.goal_after_more, count, cell, end),
        }
    }

    fn of_exhaustion(self) -> String {
        let (run, frontier) = (self.moment.run(), self.frontier());
        let end = run.search().target();
        match (run.routes(), run.outcome()) {
            _ if run.is_listed() => say!(narration_end.listed).to_owned(),
            (Some(routes @ 1..), _) => say!(narration_end.routes, routes),
            (_, Outcome::NoneFound) => say!(narration_end.lap_in_vain, end),
            _ if self.moment.description().frontier == FrontierKind::Absent => {
                say!(narration_end.lap).to_owned()
            }
            _ if self.moment.frontier_len() > 0 => say!(narration_end.one_side).to_owned(),
            (_, Outcome::NoRoute) => say!(narration_end.no_route, frontier, end),
            (_, Outcome::Route { .. } | Outcome::GaveUp | Outcome::Missing(_)) => {
                say!(narration_end.all_visited, frontier)
            }
        }
    }
}

/// `way` at the head of a sentence.
fn heading(way: Direction) -> &'static str {
    match way {
        Direction::Up => say!(narration_way.up),
        Direction::Right => say!(narration_way.right),
        Direction::Down => say!(narration_way.down),
        Direction::Left => say!(narration_way.left),
        Direction::UpRight => say!(narration_way.up_right),
        Direction::DownRight => say!(narration_way.down_right),
        Direction::DownLeft => say!(narration_way.down_left),
        Direction::UpLeft => say!(narration_way.up_left),
    }
}
