use super::{Algorithm, Cost, Replay, Visit};
use crate::maze::Pos;

/// A search as it stood at one tick. Making one costs the same at any tick.
#[derive(Clone, Copy)]
pub struct Moment<'a> {
    replay: &'a Replay,
    tick: usize,
    /// How many cells have left the BFS queue. The queue is the visit order from here to `tick`.
    dequeued: usize,
}

/// What happened at a tick.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    /// Nothing yet.
    Ready,
    /// The search set out from this cell.
    SetOut(Pos),
    /// BFS added a neighbour to the queue.
    Queued {
        /// The cell added.
        cell: Pos,
        /// The cell whose neighbour it is.
        from: Pos,
        /// How many cells left the queue since the tick before; `from` was the last.
        taken: usize,
    },
    /// DFS entered a cell.
    Entered {
        /// The cell entered.
        cell: Pos,
        /// How many cells it backed out of first.
        backed_out: usize,
    },
    /// A best-first search took a cell from the frontier.
    Took {
        /// The cell taken.
        cell: Pos,
        /// How many of its neighbours joined the frontier.
        added: usize,
    },
    /// The search stopped at what it looked for.
    Found(Pos),
    /// The search ended with no cell left to try.
    Exhausted,
}

impl<'a> Moment<'a> {
    pub(super) fn new(replay: &'a Replay, tick: usize) -> Self {
        let run = &replay.run;
        let last_taken = if tick == replay.last_tick() {
            run.stopped_at().or(replay.index_at(tick))
        } else {
            replay.index_at(tick).and_then(|index| run.chain(index).nth(1))
        };
        Self {
            replay,
            tick,
            dequeued: last_taken.map_or(0, |index| replay.stamps[index].tick as usize),
        }
    }

    /// The replay that this is a moment of.
    pub fn replay(self) -> &'a Replay {
        self.replay
    }

    /// How many cells have been visited.
    pub fn tick(self) -> usize {
        self.tick
    }

    /// Whether the search has ended.
    pub fn is_finished(self) -> bool {
        self.tick == self.replay.last_tick()
    }

    /// The cell just visited, while the search goes on.
    pub fn current(self) -> Option<Pos> {
        self.replay.cell_at(self.tick).filter(|_| !self.is_finished())
    }

    /// Where the path to show ends: at the current cell, and in the end at the goal reached.
    pub fn path_end(self) -> Option<Pos> {
        if self.is_finished() { self.replay.run.reached() } else { self.current() }
    }

    /// The visit to `pos`, if it has happened.
    #[inline(always)]
    pub fn visit(self, pos: Pos) -> Option<Visit> {
        self.replay.visit(pos).filter(|visit| visit.tick <= self.tick)
    }

    /// Whether `pos` waits in the queue or frontier. A DFS stack is the path instead.
    pub fn is_waiting(self, pos: Pos) -> bool {
        let Some(index) = self.replay.run.layout.checked_index(pos) else { return false };
        let visited = self.replay.stamps[index].tick as usize;
        match &self.replay.open_cells {
            Some(open) => !(1..=self.tick).contains(&visited) && open.has_joined(index, self.tick),
            None => {
                self.replay.algorithm() == Algorithm::Bfs
                    && visited > self.dequeued
                    && visited <= self.tick
            }
        }
    }

    /// The number of `pos`: final if it is visited, the best so far if it waits in a frontier.
    pub fn number(self, pos: Pos) -> Option<Cost> {
        self.visit(pos).map(|visit| visit.number).or_else(|| {
            let open = self.replay.open_cells.as_ref().filter(|_| self.is_waiting(pos))?;
            open.cost_so_far(self.replay, self.replay.run.layout.index(pos), self.tick)
        })
    }

    /// How many cells the queue, stack or frontier holds.
    pub fn frontier_len(self) -> usize {
        match (&self.replay.open_cells, self.replay.algorithm()) {
            (Some(open), _) => open.joined_by(self.tick) - self.tick,
            (None, Algorithm::Bfs) => self.tick - self.dequeued,
            (None, _) => self.stack_top().map_or(0, |top| self.replay.visit_to(top).depth + 1),
        }
    }

    /// The first `limit` cells of the queue, stack or frontier, the next to leave first.
    pub fn frontier(self, limit: usize) -> Vec<Pos> {
        let run = &self.replay.run;
        let indices: Vec<usize> = match (&self.replay.open_cells, self.replay.algorithm()) {
            (Some(open), _) => open.waiting(self.replay, self.tick, limit),
            (None, Algorithm::Bfs) => {
                let queue = &run.order[self.dequeued..self.tick];
                queue.iter().take(limit).map(|&index| index as usize).collect()
            }
            (None, _) => {
                self.stack_top().into_iter().flat_map(|top| run.chain(top)).take(limit).collect()
            }
        };
        indices.into_iter().map(|index| run.layout.pos(index)).collect()
    }

    /// What happened at this tick.
    pub fn event(self) -> Event {
        let (replay, run) = (self.replay, &self.replay.run);
        let Some(cell) = replay.cell_at(self.tick) else { return Event::Ready };
        if self.is_finished() {
            let stop = run.stopped_at().map(|index| run.layout.pos(index));
            return stop.map_or(Event::Exhausted, Event::Found);
        }
        let before = replay.at(self.tick - 1);
        if let Some(open) = &replay.open_cells {
            let added = open.joined_by(self.tick) - open.joined_by(before.tick);
            return Event::Took { cell, added };
        }
        match run.parent(cell) {
            None => Event::SetOut(cell),
            Some(from) if replay.algorithm() == Algorithm::Bfs => {
                Event::Queued { cell, from, taken: self.dequeued - before.dequeued }
            }
            Some(_) => {
                Event::Entered { cell, backed_out: before.frontier_len() + 1 - self.frontier_len() }
            }
        }
    }

    fn stack_top(self) -> Option<usize> {
        let run = &self.replay.run;
        if self.is_finished() { run.stopped_at() } else { self.replay.index_at(self.tick) }
    }
}
