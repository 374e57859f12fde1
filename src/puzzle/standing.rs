//! Where a score stands among those of generated mazes of the same size.

use std::fmt;
use std::sync::{Mutex, PoisonError};

use super::order::difficulty;
use crate::analysis::Analysis;
use crate::generate::{Kind, Recipe};
use crate::maze::Size;
use crate::progress::Progress;

const SEEDS_A_KIND: u64 = 20;
/// The most rooms across the samples. Larger sizes are worked out from these.
const MOST_ROOMS_ACROSS: usize = 30;
/// The most rooms along a strip, past which a longer one is only more of the same.
const MOST_ROOMS_ALONG: usize = 120;

/// How a maze's difficulty compares with that of perfect mazes of its size, of all five kinds.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Standing {
    /// Its score, from [`Analysis::difficulty`].
    pub difficulty: f64,
    /// The share of them that are easier, from 0 to 99.
    pub percent: u8,
}

impl Standing {
    /// The standing of an analysed maze of `size`, if it has a route. It takes no longer for a large
    /// maze than for one of 61 by 241, and next to no time if the size is that of the last call.
    pub fn of(analysis: &Analysis, size: Size) -> Option<Self> {
        let difficulty = analysis.difficulty()?;
        // A shape is held against mazes with as much floor, and not against its whole rectangle.
        let [rows, cols] = rooms(size);
        let share = (analysis.figures().floor_cells as f64 / (2 * rows * cols - 1) as f64).min(1.0);
        let if_full = difficulty - growth(Kind::Wilson) * share.sqrt().log2();
        static LAST: Mutex<Option<(Size, Vec<f64>)>> = Mutex::new(None);
        let mut last = LAST.lock().unwrap_or_else(PoisonError::into_inner);
        last.take_if(|(sampled, _)| *sampled != size);
        let (_, scores) = last.get_or_insert_with(|| (size, scores(size)));
        let easier = scores.iter().filter(|&&score| score < if_full).count();
        Some(Self { difficulty, percent: (100 * easier / scores.len().max(1)).min(99) as u8 })
    }
}

impl fmt::Display for Standing {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&say!(generate_harder_than, percent = self.percent))
    }
}

fn rooms(size: Size) -> [usize; 2] {
    [size.rows(), size.cols()].map(|side| ((side - 1) / 2).max(1))
}

fn scores(size: Size) -> Vec<f64> {
    let [rows, cols] = rooms(size);
    let shrink = (rows.min(cols) as f64 / MOST_ROOMS_ACROSS as f64).max(1.0);
    let shorten = (rows.max(cols) as f64 / shrink / MOST_ROOMS_ALONG as f64).max(1.0);
    let side = |cells: usize, rooms: usize| match (rooms as f64 / shrink).round() as usize {
        fewer if fewer.min(MOST_ROOMS_ALONG) < rooms => 2 * fewer.min(MOST_ROOMS_ALONG) + 1,
        _ => cells,
    };
    let sample = Size::new(side(size.rows(), rows), side(size.cols(), cols)).unwrap_or(size);
    // Along a strip both wrong turns and decoys grow with the length. A corridor has only steps.
    let strip_growth = if rows.min(cols) > 1 { 2.0 } else { 1.0 };
    let progress = &Progress::default();
    let score = |kind: Kind, seed: u64| {
        let maze =
            Recipe { kind, size: sample, seed, ..Recipe::default() }.generate(progress).ok()?;
        let growth = growth(kind) * shrink.log2() + strip_growth * shorten.log2();
        Some(difficulty(&maze, progress).ok()? + growth)
    };
    let seeds = |kind| (0..SEEDS_A_KIND).filter_map(move |seed| score(kind, seed));
    Kind::PERFECT.into_iter().flat_map(seeds).collect()
}

/// What doubling both sides adds to the score, as measured from side 61 to 961: 2 for the decoys,
/// and the rest for the route, which grows faster the more it winds.
fn growth(kind: Kind) -> f64 {
    match kind {
        Kind::Backtracker => 3.7,
        Kind::Division => 3.37,
        Kind::Kruskal | Kind::Wilson => 3.28,
        Kind::Prim | Kind::Noise | Kind::Caves => 3.06,
    }
}
