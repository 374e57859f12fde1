use super::best_first::Policy;
use super::board::REPORT_EVERY;
use super::open_cells::OpenCells;
use super::table::Table;
use super::{Algorithm, Cost, Moment, Run};
use crate::maze::Pos;
use crate::progress::{Cancelled, Progress};

/// The most points in [`Replay::frontier_sizes`].
const SAMPLES: usize = 400;

/// A [`Run`] with each cell's tick and number worked out, so that any moment can be looked up.
///
/// At tick `k`, `k` cells have been visited. At the last tick the search has run to its end.
pub struct Replay {
    pub(super) run: Run,
    /// A stamp for each index, so that painting a row of cells reads memory in order.
    pub(super) stamps: Table<Stamp>,
    /// For each tick, the cost from an origin to its cell. Empty if the numbers count steps.
    costs: Table<Cost>,
    pub(super) open_cells: Option<OpenCells>,
    largest_number: Cost,
    frontier_sizes: Vec<Sample>,
}

/// A cell's [`Visit::tick`] and [`Visit::depth`]; both 0 if it is never visited.
#[derive(Clone, Copy, bytemuck::Pod, bytemuck::Zeroable)]
#[repr(C)]
pub(super) struct Stamp {
    pub tick: u32,
    depth: u32,
}

/// What is known of a visited cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Visit {
    /// When it was visited; the first cell at tick 1.
    pub tick: usize,
    /// The moves from where the search set out.
    pub depth: usize,
    /// Its distance, depth or cost: see [`Algorithm::number_name`].
    pub number: Cost,
}

/// The size of the queue, stack or frontier at one tick.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Sample {
    /// The tick.
    pub tick: usize,
    /// The cells waiting.
    pub size: usize,
}

impl From<Run> for Replay {
    fn from(run: Run) -> Self {
        Progress::unwatched(|progress| Self::new(run, progress))
    }
}

impl Replay {
    /// Works out the numbers in one pass over the visit order.
    pub fn new(run: Run, progress: &Progress) -> Result<Self, Cancelled> {
        let policy = Policy::of(run.search.algorithm);
        let last_tick = run.visited();
        let mut stamps = Table::zeroed(run.layout.len());
        let moves_differ = run.search.moves_differ_in(run.problem.maze());
        let mut costs =
            Table::zeroed(if policy.is_some() && moves_differ { last_tick + 1 } else { 0 });
        let deepest = Cost::whole(number_cells(&run, &mut stamps, &mut costs, progress)?);
        let open_cells = policy.map(|policy| OpenCells::new(&run, &stamps, policy, progress));
        let mut replay = Self {
            largest_number: costs.iter().copied().max().unwrap_or(deepest),
            open_cells: open_cells.transpose()?,
            frontier_sizes: Vec::new(),
            run,
            stamps,
            costs,
        };
        replay.frontier_sizes = (0..last_tick)
            .step_by(last_tick.div_ceil(SAMPLES).max(1))
            .chain([last_tick])
            .map(|tick| Sample { tick, size: replay.at(tick).frontier_len() })
            .collect();
        Ok(replay)
    }

    /// The run that is replayed.
    pub fn run(&self) -> &Run {
        &self.run
    }

    /// The search that ran.
    pub fn algorithm(&self) -> Algorithm {
        self.run.search.algorithm
    }

    /// The tick at which the search ends.
    pub fn last_tick(&self) -> usize {
        self.run.visited()
    }

    /// The search as it stood at `tick`. Past the last tick it stays as it ended.
    pub fn at(&self, tick: usize) -> Moment<'_> {
        Moment::new(self, tick.min(self.last_tick()))
    }

    /// The visit to `pos`, at whatever tick it comes.
    #[inline(always)]
    pub fn visit(&self, pos: Pos) -> Option<Visit> {
        Some(self.visit_to(self.run.layout.checked_index(pos)?)).filter(|visit| visit.tick > 0)
    }

    /// The cell that is visited at `tick`.
    pub fn cell_at(&self, tick: usize) -> Option<Pos> {
        self.index_at(tick).map(|index| self.run.layout.pos(index))
    }

    /// The largest number that any cell gets.
    pub fn largest_number(&self) -> Cost {
        self.largest_number
    }

    /// The estimate h for `pos`, in the searches that use one.
    pub fn estimate(&self, pos: Pos) -> Option<Cost> {
        self.run.layout.checked_index(pos)?;
        self.open_cells.as_ref()?.estimate(pos)
    }

    /// The size of the queue, stack or frontier at evenly spread ticks, for a chart.
    pub fn frontier_sizes(&self) -> &[Sample] {
        &self.frontier_sizes
    }

    /// The first tick after `tick` that completes a layer. BFS visits layer by layer.
    pub fn next_layer(&self, tick: usize) -> Option<usize> {
        let depth = self.depth_at(tick.checked_add(1)?)?;
        Some(self.ticks_shallower_than(depth + 1))
    }

    /// The last tick before `tick` that completes a layer.
    pub fn previous_layer(&self, tick: usize) -> Option<usize> {
        if tick > self.last_tick() {
            return Some(self.last_tick());
        }
        self.depth_at(tick).map(|depth| self.ticks_shallower_than(depth))
    }

    /// The first tick after `tick` at which DFS enters a cell that it must back out of at once.
    pub fn next_dead_end(&self, tick: usize) -> Option<usize> {
        (tick.saturating_add(1)..=self.last_tick()).find(|&at| match self.depth_at(at + 1) {
            Some(next) => Some(next) <= self.depth_at(at),
            None => self.run.stopped_at().is_none(),
        })
    }

    /// The first tick at which two searches of one maze visit different cells, or one has ended.
    pub fn first_difference(&self, other: &Self) -> Option<usize> {
        let (ours, theirs) = (self.run.visited_indices(), other.run.visited_indices());
        let shared = ours.iter().zip(theirs).take_while(|(a, b)| a == b).count();
        (shared < ours.len().max(theirs.len())).then_some(shared + 1)
    }

    pub(super) fn index_at(&self, tick: usize) -> Option<usize> {
        self.run.visited_indices().get(tick.checked_sub(1)?).map(|&index| index as usize)
    }

    fn depth_at(&self, tick: usize) -> Option<u32> {
        self.index_at(tick).map(|index| self.stamps[index].depth)
    }

    fn ticks_shallower_than(&self, depth: u32) -> usize {
        self.run.visited_indices().partition_point(|&at| self.stamps[at as usize].depth < depth)
    }

    /// The visit to the cell at `index`; at tick 0 if there is none.
    #[inline(always)]
    pub(super) fn visit_to(&self, index: usize) -> Visit {
        let Stamp { tick, depth } = self.stamps[index];
        let (tick, depth) = (tick as usize, depth as usize);
        Visit { tick, depth, number: self.costs.get(tick).copied().unwrap_or(Cost::whole(depth)) }
    }
}

/// Returns the greatest depth.
fn number_cells(
    run: &Run,
    stamps: &mut [Stamp],
    costs: &mut [Cost],
    progress: &Progress,
) -> Result<usize, Cancelled> {
    let mut deepest = 0;
    for (before, &index) in run.visited_indices().iter().enumerate() {
        if before % REPORT_EVERY == 0 {
            progress.report(before, run.visited())?;
        }
        let (tick, index) = (before + 1, index as usize);
        stamps[index].tick = tick as u32;
        let Some(step) = run.arrival(index) else { continue };
        let parent = step.back_from(index);
        let Stamp { tick: parent_tick, depth } = stamps[parent];
        stamps[index].depth = depth + 1;
        deepest = deepest.max(depth + 1);
        if !costs.is_empty() {
            costs[tick] = costs[parent_tick as usize] + run.step_cost(parent, step);
        }
    }
    Ok(deepest as usize)
}
