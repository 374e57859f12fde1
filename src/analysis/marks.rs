//! One byte of findings for each cell.

use std::collections::VecDeque;

use crate::maze::{Direction, End, Maze, Pos};
use crate::progress::{Cancelled, Progress};
use crate::search::layout::Layout;
use crate::search::table::Table;
use crate::search::{Problem, REPORT_EVERY};

pub(super) const OPEN: u8 = 1;
pub(super) const DEAD_END: u8 = 1 << 1;
pub(super) const SHORTEST: u8 = 1 << 2;
pub(super) const MUST_PASS: u8 = 1 << 3;
pub(super) const POCKET: u8 = 1 << 4;
/// In a region that is no pocket.
pub(super) const MAINLAND: u8 = 1 << 5;
/// On the one route that BFS found.
pub(super) const ROUTE: u8 = 1 << 6;
/// Met in the search for detours.
pub(super) const MET: u8 = 1 << 7;

/// A set of cells that an [`Analysis`](super::Analysis) picks out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, serde::Serialize, serde::Deserialize)]
pub enum Feature {
    /// The cells that lie on at least one shortest route.
    ShortestRoutes,
    /// The cells that every route passes, short or long.
    MustPass,
    /// The cells with one open neighbour, other than starts and goals.
    DeadEnds,
    /// The floor that no start reaches. Without a start, the floor outside the largest region.
    Pockets,
}

impl Feature {
    /// Every feature.
    pub const ALL: [Self; 4] =
        [Self::ShortestRoutes, Self::MustPass, Self::DeadEnds, Self::Pockets];

    /// Its name in a list of layers.
    pub fn label(self) -> &'static str {
        match self {
            Self::ShortestRoutes => say!(analysis_shortest_cells),
            Self::MustPass => say!(analysis_must_pass),
            Self::DeadEnds => say!(analysis_dead_ends),
            Self::Pockets => say!(analysis_pockets),
        }
    }

    pub(super) fn bit(self) -> u8 {
        match self {
            Self::ShortestRoutes => SHORTEST,
            Self::MustPass => MUST_PASS,
            Self::DeadEnds => DEAD_END,
            Self::Pockets => POCKET,
        }
    }
}

pub(super) struct Marks {
    pub layout: Layout,
    pub bits: Table<u8>,
    moves: [isize; 4],
}

/// What can be counted without walking.
#[derive(Default)]
pub(super) struct Shape {
    pub floor: usize,
    /// Pairs of open cells that share a side.
    pub passages: usize,
    pub dead_ends: usize,
}

impl Marks {
    pub fn new(maze: &Maze) -> Self {
        let layout = Layout::new(maze.size());
        let bits = layout.table(maze, |cell| if cell.is_wall() { 0 } else { OPEN });
        Self { layout, bits, moves: straight_moves(layout) }
    }

    pub fn has(&self, index: usize, bit: u8) -> bool {
        self.bits[index] & bit != 0
    }

    pub fn around(&self, index: usize) -> [usize; 4] {
        self.moves.map(|step| index.wrapping_add_signed(step))
    }

    /// Counts floor and passages, and marks the dead ends.
    pub fn survey(&mut self, problem: &Problem, progress: &Progress) -> Result<Shape, Cancelled> {
        let size = problem.maze().size();
        let (mut shape, mut exits) = (Shape::default(), vec![0_u8; size.cols()]);
        for row in 0..size.rows() {
            progress.report(row, size.rows())?;
            let first = self.layout.index(Pos::new(row, 0));
            exits.fill(0);
            for beside in self.around(first) {
                for (exits, bits) in exits.iter_mut().zip(&self.bits[beside..]) {
                    *exits += bits & OPEN;
                }
            }
            for (&exits, bits) in exits.iter().zip(&mut self.bits[first..]) {
                let open = *bits & OPEN;
                let dead_end = open & u8::from(exits == 1);
                *bits |= dead_end * DEAD_END;
                shape.floor += usize::from(open);
                shape.passages += usize::from(open * exits);
                shape.dead_ends += usize::from(dead_end);
            }
        }
        // Each passage was counted from both of its sides.
        shape.passages /= 2;
        for &pos in End::BOTH.iter().flat_map(|&end| problem.ends(end)) {
            let index = self.layout.index(pos);
            shape.dead_ends -= usize::from(self.has(index, DEAD_END));
            self.bits[index] &= !DEAD_END;
        }
        Ok(shape)
    }
}

/// What each straight move adds to an index.
pub(super) fn straight_moves(layout: Layout) -> [isize; 4] {
    Direction::STRAIGHT.map(|direction| layout.offset(direction))
}

/// Spreads over the marks from one cell after another. Unlike a search it keeps no order and no
/// parents, so many small floods cost no more than the cells that they cover.
pub(super) struct Flood<'a> {
    waiting: VecDeque<u32>,
    covered: usize,
    progress: &'a Progress,
}

impl<'a> Flood<'a> {
    pub fn new(progress: &'a Progress) -> Self {
        Self { waiting: VecDeque::new(), covered: 0, progress }
    }

    /// Offers `seed` to `enter`, and then each neighbour of a cell that it accepts. `enter` marks
    /// what it accepts, so as to refuse it the next time. Gives the number of cells accepted.
    pub fn spread(
        &mut self,
        marks: &mut Marks,
        seed: usize,
        mut enter: impl FnMut(usize, &mut u8) -> bool,
    ) -> Result<usize, Cancelled> {
        let (before, moves) = (self.covered, marks.moves);
        let bits: &mut [u8] = &mut marks.bits;
        if enter(seed, &mut bits[seed]) {
            self.waiting.push_back(seed as u32);
        }
        while let Some(at) = self.waiting.pop_front() {
            if self.covered.is_multiple_of(REPORT_EVERY) {
                self.progress.report(self.covered, bits.len())?;
            }
            self.covered += 1;
            for step in moves {
                let to = (at as usize).wrapping_add_signed(step);
                if enter(to, &mut bits[to]) {
                    self.waiting.push_back(to as u32);
                }
            }
        }
        Ok(self.covered - before)
    }
}
