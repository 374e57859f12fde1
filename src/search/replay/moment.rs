use super::entries::Traffic;
use super::tape::{Actions, Place};
use super::{Line, Obstacle, Replay, Time};
use crate::maze::Pos;
use crate::search::tables::{TARGET, WAITING};
use crate::search::{Action, Cost, Description, FrontierKind, Run, Solution, Ties};

/// A search as it stood after one of its lines.
#[derive(Clone, Copy)]
pub struct Moment<'a> {
    solution: &'a Solution,
    replay: Option<&'a Replay>,
    /// `None` at the end, which the solution has without a record.
    past: Option<Past<'a>>,
}

#[derive(Clone, Copy)]
struct Past<'a> {
    replay: &'a Replay,
    time: Time,
    visits: usize,
    traffic: Traffic,
    lines: usize,
}

/// One cell in a queue, stack or frontier.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Waiting {
    /// The cell.
    pub pos: Pos,
    /// What a best-first search ranks it by.
    pub priority: Option<Cost>,
    /// Whether it is a goal, or was reached from one.
    pub is_goal_side: bool,
}

impl<'a> Moment<'a> {
    pub(in crate::search) fn end_of(solution: &'a Solution, replay: Option<&'a Replay>) -> Self {
        Self { solution, replay, past: None }
    }

    pub(super) fn past(replay: &'a Replay, place: &Place, time: Time) -> Self {
        let [visits, joined, left, lines] =
            [Actions::VISITS, Actions::JOINS, Actions::LEAVES, replay.lit]
                .map(|it| place.count(it));
        let past = Past { replay, time, visits, traffic: Traffic { joined, left }, lines };
        Self { solution: &replay.solution, replay: Some(replay), past: Some(past) }
    }

    /// How the search ends.
    pub fn solution(self) -> &'a Solution {
        self.solution
    }

    /// The record that this is a moment of. The end of a search needs none.
    pub fn replay(self) -> Option<&'a Replay> {
        self.replay
    }

    /// The run that this is a moment of.
    pub fn run(self) -> &'a Run {
        self.solution.run()
    }

    /// What is running.
    pub fn description(self) -> &'static Description {
        self.run().description()
    }

    /// Where on its timeline it lies.
    pub fn time(self) -> Time {
        self.past.map_or(self.solution.last_tick().into(), |past| past.time)
    }

    /// Whether the search has ended.
    pub fn is_finished(self) -> bool {
        self.past.is_none()
    }

    /// The line that has just run.
    pub fn line(self) -> Option<Line> {
        let Some(Past { replay, lines, .. }) = self.past else { return Line::last_of(self.run()) };
        let place = replay.record.tape.before_next(replay.lit, lines.checked_sub(1)?);
        replay.record.tape.events_from(place).next().map(|event| Line::of(event, self.run()))
    }

    /// How often `action` has happened so far, if there is a record to tell.
    pub fn count(self, action: Action) -> Option<usize> {
        let (replay, lines) = (self.replay?, self.past.map_or(usize::MAX, |past| past.lines));
        Some(replay.record.tape.before_next(replay.lit, lines).count(Actions::of(&[action])))
    }

    /// Why the line that has just run passed over a neighbour, if it did.
    pub fn obstacle(self) -> Option<Obstacle> {
        let line = self.line().filter(|line| line.action == Action::PassOver)?;
        let (maze, diagonal) = (self.run().problem().maze(), self.run().search().diagonal);
        let is_illegal =
            line.toward.is_some_and(|way| diagonal.step(maze, line.cell, way).is_none());
        Some(match line.subject().filter(|&pos| maze.size().contains(pos)) {
            None => Obstacle::Edge,
            Some(pos) if !maze.is_open(pos) => Obstacle::Wall,
            Some(_) if is_illegal => Obstacle::Corner,
            Some(pos) if self.is_visited(pos) => Obstacle::Visited,
            Some(_) => Obstacle::OtherStart,
        })
    }

    /// The cell that the search is busy with, while it goes on.
    pub fn current(self) -> Option<Pos> {
        let line =
            self.line().filter(|line| !self.is_finished() && line.action != Action::Deepen)?;
        let has_walked_on =
            self.description().frontier == FrontierKind::Absent && line.action != Action::PassOver;
        if has_walked_on { line.subject() } else { Some(line.cell) }
    }

    /// Where the path that the search is on ends, while it goes on.
    pub fn path_end(self) -> Option<Pos> {
        if self.description().is_recursive() {
            return self.past.and(self.frontier(1).first().map(|top| top.pos));
        }
        // A start that only waits may yet be reached from another, and has no path so far.
        let line =
            self.line().filter(|line| !self.is_finished() && line.action != Action::AddStart)?;
        let has_arrived = matches!(line.action, Action::Visit | Action::NotGoal | Action::Goal);
        if has_arrived { line.subject() } else { Some(line.cell) }
    }

    /// The path to paint: back from [`Self::path_end`], and in the end the route.
    pub fn path(self) -> impl Iterator<Item = Pos> + 'a {
        let route = self.is_finished().then(|| self.run().route()).into_iter().flatten();
        route.chain(self.path_end().into_iter().flat_map(move |end| self.path_back(end)))
    }

    /// The cells from `pos` back to where the search set out.
    pub fn path_back(self, pos: Pos) -> impl Iterator<Item = Pos> + 'a {
        let by_calls = self
            .marked_past()
            .map(|_| std::iter::successors(Some(pos), move |&pos| self.parent(pos)));
        let by_tree = by_calls.is_none().then(|| self.run().path_back(pos));
        by_calls.into_iter().flatten().chain(by_tree.into_iter().flatten())
    }

    /// The past of a search whose marks are just the cells on its stack.
    #[inline(always)]
    fn marked_past(self) -> Option<Past<'a>> {
        self.past.filter(|_| self.description().takes_marks_back())
    }

    fn held(self, past: Past, pos: Pos) -> Option<usize> {
        past.replay.record.entries.held(self.run().layout.checked_index(pos)?, past.traffic)
    }

    /// The cell from which `pos` was reached.
    pub fn parent(self, pos: Pos) -> Option<Pos> {
        let Some(past) = self.marked_past() else { return self.run().parent(pos) };
        let details = past.replay.record.entries.details(self.held(past, pos)?)?;
        Some(self.run().layout.pos(details.parent as usize)).filter(|&parent| parent != pos)
    }

    /// Whether `pos` has the mark of a visit. At the end, whether it ever had.
    #[inline(always)]
    pub fn is_visited(self, pos: Pos) -> bool {
        self.visited_number(pos).is_some()
    }

    /// The distance, depth or cost of `pos`, if it is visited.
    #[inline(always)]
    pub fn visited_number(self, pos: Pos) -> Option<Cost> {
        let Some(past) = self.past else { return self.solution.number(pos) };
        past.replay.first_visit(pos).filter(|&tick| tick <= past.visits)?;
        if self.marked_past().is_none() {
            return Some(self.solution.numbers.get(self.run().layout.index(pos)));
        }
        // Each call makes one visit, so the newest may have yet to make its own.
        let entry = self.held(past, pos).filter(|&entry| entry < past.visits)?;
        past.replay.record.entries.details(entry).map(|details| details.number)
    }

    /// The tick of the first visit to `pos`, if it is visited and there is a record to tell.
    #[inline(always)]
    pub fn visited_tick(self, pos: Pos) -> Option<usize> {
        self.replay?.first_visit(pos).filter(|_| self.is_visited(pos))
    }

    /// The number of `pos`: as visited, or the least cost so far if it waits in a priority queue.
    pub fn number(self, pos: Pos) -> Option<Cost> {
        self.visited_number(pos).or_else(|| {
            self.description().priority()?;
            match self.past {
                Some(past) => {
                    Some(past.replay.record.entries.details(self.held(past, pos)?)?.number)
                }
                None => {
                    let index = self.run().layout.checked_index(pos)?;
                    self.is_waiting(pos).then(|| self.solution.numbers.get(index))
                }
            }
        })
    }

    /// What a best-first search ranks `pos` by, or did when it took it.
    pub fn priority(self, pos: Pos) -> Option<Cost> {
        self.ranking(pos, self.number(pos)?)
    }

    fn ranking(self, pos: Pos, cost: Cost) -> Option<Cost> {
        let priority = self.description().priority()?;
        Some(priority.of(cost, self.solution.estimate(pos).unwrap_or_default()))
    }

    /// Whether `pos` waits its turn. The stack of a recursion is its path, and does not wait.
    pub fn is_waiting(self, pos: Pos) -> bool {
        let (run, is_recursive) = (self.run(), self.description().is_recursive());
        match self.past {
            Some(past) => !is_recursive && self.held(past, pos).is_some(),
            None => run.layout.checked_index(pos).is_some_and(|at| run.states[at] & WAITING != 0),
        }
    }

    /// Where a recursion that has ended stopped. Its stack is the path back from there.
    fn last_call(self) -> Option<u32> {
        let tally = self.run().tally;
        tally.reached.filter(|_| tally.stopped_at_goal && self.description().is_recursive())
    }

    /// How many cells the queue, stack or frontier holds.
    pub fn frontier_len(self) -> usize {
        match (self.past, self.last_call()) {
            (Some(past), _) => past.traffic.joined - past.traffic.left,
            (None, Some(_)) => self.run().route().len(),
            (None, None) => self.solution.waiting.len(),
        }
    }

    /// The first `limit` cells of the queue, stack or frontier, the next to leave first.
    pub fn frontier(self, limit: usize) -> Vec<Waiting> {
        let Some(Past { replay, traffic, .. }) = self.past else {
            let calls = self.last_call().into_iter().flat_map(|top| self.run().chain(top));
            let left = self.solution.waiting.iter().copied().chain(calls).take(limit);
            return left
                .map(|at| self.waiting(at, self.solution.numbers.get(at as usize)))
                .collect();
        };
        let entries = &replay.record.entries;
        let FrontierKind::Priority(_, ties) = self.description().frontier else {
            let first = entries.first_held(traffic, limit).into_iter();
            return first.map(|entry| self.entry(replay, entry)).collect();
        };
        let rank = |entry: usize| {
            let turn = if ties == Ties::OldestFirst { entry } else { !entry };
            (self.entry(replay, entry).priority, turn, entry)
        };
        let mut ranked: Vec<_> =
            entries.first_held(traffic, usize::MAX).into_iter().map(rank).collect();
        if ranked.len() > limit {
            ranked.select_nth_unstable(limit);
            ranked.truncate(limit);
        }
        ranked.sort_unstable();
        ranked.into_iter().map(|(.., entry)| self.entry(replay, entry)).collect()
    }

    pub(super) fn entry(self, replay: &Replay, entry: usize) -> Waiting {
        let entries = &replay.record.entries;
        let cost = entries.details(entry).map(|details| details.number);
        self.waiting(entries.cell(entry), cost.unwrap_or_default())
    }

    fn waiting(self, index: u32, cost: Cost) -> Waiting {
        let pos = self.run().layout.pos(index as usize);
        let is_goal_side = self.run().states[index as usize] & TARGET != 0;
        Waiting { pos, priority: self.ranking(pos, cost), is_goal_side }
    }
}
