use std::ops::ControlFlow::{self, Break, Continue};

use mazewright::maze::{Direction, Pos};
use mazewright::search::{Action, Algorithm, Diagonal, Obstacle};

use super::{Entry, Model, ONE, beside};

/// `Break` once the search stops at a goal.
type Flow = ControlFlow<()>;

impl Entry {
    fn start(pos: Pos) -> Self {
        Self { pos, parent: None, number: 0, priority: None }
    }

    fn step_to(self, pos: Pos) -> Self {
        Self { pos, parent: Some(self.pos), number: self.number + ONE, priority: None }
    }

    fn pick(self, at_start: Action, elsewhere: Action) -> Action {
        if self.parent.is_none() { at_start } else { elsewhere }
    }
}

/// The lines that several searches share.
impl Model<'_> {
    fn visit(&mut self, cell: Entry) {
        self.order.push(cell.pos);
        self.marks.insert(cell.pos, cell.number);
        self.tree.insert(cell.pos, cell);
        self.show_path_to(cell.pos);
        if cell.parent.is_none() {
            self.current = Some(cell.pos);
        }
        self.note(cell.pick(Action::VisitStart, Action::Visit), Some(cell.pos));
    }

    fn add_and_visit(&mut self, cell: Entry) {
        self.add(cell);
        self.visit(cell);
    }

    fn add(&mut self, cell: Entry) {
        use Algorithm::*;
        let before = |goes_before: fn(&Entry, &Entry) -> bool| {
            self.frontier.iter().take_while(|other| goes_before(other, &cell)).count()
        };
        let place = match self.search.algorithm {
            Bfs | BfsEarly | TwoWay => self.frontier.len(),
            Dfs | DfsStack | DfsPush | Backtrack | Deepening | Wall => 0,
            Dijkstra => before(|old, new| old.priority <= new.priority),
            Astar | Greedy => before(|old, new| old.priority < new.priority),
        };
        self.frontier.insert(place, cell);
    }

    fn add_start(&mut self, start: Entry) {
        self.add(start);
        self.current = Some(start.pos);
        self.note(Action::AddStart, Some(start.pos));
    }

    fn take(&mut self) -> Option<Entry> {
        let cell = self.frontier.pop_front()?;
        self.current = Some(cell.pos);
        self.tree.entry(cell.pos).or_insert(cell);
        self.show_path_to(cell.pos);
        self.note(Action::Take, Some(cell.pos));
        Some(cell)
    }

    fn stop_if_goal(&mut self, pos: Pos) -> Flow {
        let is_goal = self.goals.contains(&pos);
        self.note(if is_goal { Action::Goal } else { Action::NotGoal }, Some(pos));
        if is_goal && self.route.is_empty() {
            self.route = self.path_back(Some(pos)).into_iter().rev().collect();
        }
        if is_goal && !self.search.cover_all { Break(()) } else { Continue(()) }
    }

    /// The neighbour of `cell`, unless the search has to pass it over.
    fn try_move(&mut self, cell: Entry, way: Direction) -> Option<Entry> {
        let description = self.search.algorithm.description();
        if !description.is_recursive() {
            self.show_path_to(cell.pos);
        }
        self.current = Some(cell.pos);
        let obstacle = match self.step(cell.pos, way) {
            Err(obstacle) => obstacle,
            Ok(to) if self.marks.contains_key(&to) => Obstacle::Visited,
            Ok(to) if description.takes_marks_back() && self.starts.contains(&to) => {
                Obstacle::OtherStart
            }
            Ok(to) => return Some(cell.step_to(to)),
        };
        self.pass_over(beside(cell.pos, way), obstacle);
        None
    }

    fn call(&mut self, cell: Entry) {
        self.add(cell);
        self.path.insert(0, cell.pos);
        self.current = cell.parent.or(Some(cell.pos));
        self.note(cell.pick(Action::CallStart, Action::Call), Some(cell.pos));
        self.current = Some(cell.pos);
    }

    fn back_out(&mut self, cell: Entry) {
        self.frontier.pop_front();
        self.path.remove(0);
        self.current = Some(cell.pos);
        self.note(Action::BackOut, Some(cell.pos));
    }

    fn call_and_mark(&mut self, cell: Entry) {
        self.call(cell);
        self.order.push(cell.pos);
        self.marks.insert(cell.pos, cell.number);
        if self.tree.get(&cell.pos).is_none_or(|best| cell.number < best.number) {
            self.tree.insert(cell.pos, cell);
        }
        self.note(cell.pick(Action::VisitStart, Action::Visit), Some(cell.pos));
    }

    fn unmark_and_back_out(&mut self, cell: Entry) {
        self.marks.remove(&cell.pos);
        self.back_out(cell);
    }
}

impl Model<'_> {
    pub(super) fn search(&mut self) -> Flow {
        let mut starts = self.starts.iter().copied().map(Entry::start);
        match self.search.algorithm {
            Algorithm::Bfs | Algorithm::DfsPush => self.visit_on_joining(),
            Algorithm::BfsEarly => self.bfs_early(),
            Algorithm::TwoWay => self.two_way(),
            Algorithm::Dfs => starts.try_for_each(|start| {
                if self.marks.contains_key(&start.pos) { Continue(()) } else { self.dfs(start) }
            }),
            Algorithm::DfsStack => self.dfs_stack(),
            Algorithm::Backtrack => {
                starts.for_each(|start| self.backtrack(start));
                Continue(())
            }
            Algorithm::Deepening => self.deepening(),
            Algorithm::Dijkstra | Algorithm::Astar | Algorithm::Greedy => self.best_first(),
            Algorithm::Wall => starts.try_for_each(|start| self.follow_wall(start)),
        }
    }

    fn visit_on_joining(&mut self) -> Flow {
        for &start in self.starts {
            self.add_and_visit(Entry::start(start));
        }
        while let Some(cell) = self.take() {
            self.stop_if_goal(cell.pos)?;
            for way in self.moves() {
                if let Some(next) = self.try_move(cell, way) {
                    self.add_and_visit(next);
                }
            }
        }
        Continue(())
    }

    fn bfs_early(&mut self) -> Flow {
        for &start in self.starts {
            self.add_and_visit(Entry::start(start));
            self.stop_if_goal(start)?;
        }
        while let Some(cell) = self.take() {
            for way in self.moves() {
                if let Some(next) = self.try_move(cell, way) {
                    self.add_and_visit(next);
                    self.stop_if_goal(next.pos)?;
                }
            }
        }
        Continue(())
    }

    fn two_way(&mut self) -> Flow {
        let mut layers = [Vec::new(), Vec::new()];
        for &start in self.starts {
            self.add_and_visit(Entry::start(start));
            layers[0].push(start);
            if self.goals.contains(&start) {
                self.stop_if_goal(start)?;
            }
        }
        for &goal in self.problem.ends(self.search.target()) {
            if self.marks.contains_key(&goal) {
                self.current = Some(goal);
                self.show_path_to(goal);
                self.pass_over(Some(goal), Obstacle::Visited);
            } else {
                self.add_and_visit(Entry::start(goal));
                layers[1].push(goal);
            }
        }
        let goes_on_alone = self.search.cover_all || self.goals.is_empty();
        let mut side = 0;
        while !layers[side].is_empty() || (goes_on_alone && !layers[1 - side].is_empty()) {
            for pos in std::mem::take(&mut layers[side]) {
                let cell = self.take().unwrap();
                assert_eq!(cell.pos, pos, "one list shows both queues");
                for way in self.moves() {
                    self.stop_if_sides_meet(cell.pos, way, side == 1)?;
                    if let Some(next) = self.try_move(cell, way) {
                        self.add_and_visit(next);
                        layers[side].push(next.pos);
                    }
                }
            }
            side = 1 - side;
        }
        Continue(())
    }

    fn stop_if_sides_meet(&mut self, cell: Pos, way: Direction, is_goal_side: bool) -> Flow {
        let visited = self.step(cell, way).ok().filter(|next| self.marks.contains_key(next));
        let theirs = self.path_back(visited);
        let is_other_side = |root| self.goals.contains(root) != is_goal_side;
        if !self.route.is_empty() || !theirs.last().is_some_and(is_other_side) {
            return Continue(());
        }
        self.show_path_to(cell);
        self.note(Action::Meet, visited);
        self.route = self.path_back(Some(cell)).into_iter().rev().chain(theirs).collect();
        if is_goal_side {
            self.route.reverse();
        }
        if self.search.cover_all { Continue(()) } else { Break(()) }
    }

    fn dfs(&mut self, cell: Entry) -> Flow {
        self.call_and_mark(cell);
        self.stop_if_goal(cell.pos)?;
        for way in self.moves() {
            if let Some(next) = self.try_move(cell, way) {
                self.dfs(next)?;
            }
        }
        self.back_out(cell);
        Continue(())
    }

    fn dfs_stack(&mut self) -> Flow {
        for &start in self.starts {
            self.add_start(Entry::start(start));
        }
        while let Some(cell) = self.take() {
            if self.marks.contains_key(&cell.pos) {
                self.note(Action::Discard, Some(cell.pos));
                continue;
            }
            self.visit(cell);
            self.stop_if_goal(cell.pos)?;
            for way in self.moves() {
                if let Some(next) = self.try_move(cell, way) {
                    self.add(next);
                    self.note(Action::Add, Some(next.pos));
                }
            }
        }
        Continue(())
    }

    fn backtrack(&mut self, cell: Entry) {
        self.call_and_mark(cell);
        let is_route = self.goals.contains(&cell.pos)
            && !self.path[1..].iter().any(|pos| self.goals.contains(pos));
        self.note(if is_route { Action::Goal } else { Action::NotGoal }, Some(cell.pos));
        if is_route {
            self.routes += 1;
            if self.route.is_empty() || self.path.len() < self.route.len() {
                self.route = self.path.iter().rev().copied().collect();
            }
        }
        if !is_route || self.search.cover_all {
            for way in self.moves() {
                if let Some(next) = self.try_move(cell, way) {
                    self.backtrack(next);
                }
            }
        }
        self.unmark_and_back_out(cell);
    }

    fn deepening(&mut self) -> Flow {
        for limit in 0.. {
            self.current = None;
            self.note(Action::Deepen, None);
            let mut reached_limit = false;
            for &start in self.starts {
                reached_limit |= self.try_to_depth(Entry::start(start), limit)?;
            }
            if !reached_limit {
                break;
            }
        }
        Continue(())
    }

    /// Says whether some path was as long as the limit.
    fn try_to_depth(&mut self, cell: Entry, limit: usize) -> ControlFlow<(), bool> {
        self.call_and_mark(cell);
        self.stop_if_goal(cell.pos)?;
        let mut reached_limit = self.path.len() - 1 == limit;
        if reached_limit {
            self.note(Action::AtLimit, Some(cell.pos));
        } else {
            for way in self.moves() {
                if let Some(next) = self.try_move(cell, way) {
                    reached_limit |= self.try_to_depth(next, limit)?;
                }
            }
        }
        self.unmark_and_back_out(cell);
        Continue(reached_limit)
    }

    fn best_first(&mut self) -> Flow {
        let algorithm = self.search.algorithm;
        let ranked = |model: &Self, cell: Entry| {
            let g = if algorithm == Algorithm::Greedy { 0 } else { cell.number };
            let h = if algorithm == Algorithm::Dijkstra { 0 } else { model.estimate(cell.pos) };
            Entry { priority: Some(g + h), ..cell }
        };
        for &start in self.starts {
            self.add_start(ranked(self, Entry::start(start)));
        }
        while let Some(cell) = self.take() {
            self.visit(cell);
            self.stop_if_goal(cell.pos)?;
            for way in self.moves() {
                let Some(next) = self.try_move(cell, way) else { continue };
                let number = cell.number + self.cost_of_move(cell.pos, next.pos);
                let action = match self.frontier.iter().find(|old| old.pos == next.pos) {
                    None => Action::Add,
                    Some(old) if number < old.number && algorithm != Algorithm::Greedy => {
                        Action::Improve
                    }
                    Some(_) => Action::Keep,
                };
                if action != Action::Keep {
                    self.frontier.retain(|old| old.pos != next.pos);
                    self.add(ranked(self, Entry { number, ..next }));
                }
                self.note(action, Some(next.pos));
            }
        }
        Continue(())
    }

    fn follow_wall(&mut self, start: Entry) -> Flow {
        use Direction::*;
        const CLOCKWISE: [Direction; 8] =
            [Up, UpRight, Right, DownRight, Down, DownLeft, Left, UpLeft];
        let straight = self.search.order.directions();
        let mut cell = self.walk_into(start)?;
        let mut heading = loop {
            match straight.into_iter().find(|&way| self.step(cell.pos, way).is_err()) {
                Some(wall) => break wall.opposite(),
                None => {
                    let ahead = self.step(cell.pos, straight[0]).unwrap();
                    cell = self.walk_into(cell.step_to(ahead))?;
                }
            }
        };
        let mut steps = std::collections::HashSet::new();
        'walk: loop {
            let ahead = CLOCKWISE.iter().position(|&way| way == heading).unwrap();
            // From hard right, by way of ahead and left, to back.
            for way in [3, 2, 1, 0, 7, 6, 5, 4].map(|turn| CLOCKWISE[(ahead + turn) % 8]) {
                if way.is_diagonal() && self.search.diagonal == Diagonal::Never {
                    continue;
                }
                match self.step(cell.pos, way) {
                    Err(obstacle) => self.pass_over(beside(cell.pos, way), obstacle),
                    Ok(next) if steps.insert((cell.pos, next)) => {
                        (cell, heading) = (self.walk_into(cell.step_to(next))?, way);
                        continue 'walk;
                    }
                    Ok(_) => return Continue(()),
                }
            }
            return Continue(());
        }
    }

    /// A cell keeps the way by which it was first entered.
    fn walk_into(&mut self, cell: Entry) -> ControlFlow<(), Entry> {
        let first = *self.tree.entry(cell.pos).or_insert(cell);
        self.order.push(cell.pos);
        self.marks.insert(cell.pos, first.number);
        self.current = Some(cell.pos);
        self.show_path_to(cell.pos);
        self.note(cell.pick(Action::VisitStart, Action::Visit), Some(cell.pos));
        self.stop_if_goal(cell.pos)?;
        Continue(first)
    }
}
