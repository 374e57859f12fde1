//! Each generator, beside that of the `knossos` crate where it has one.

use std::thread;

use knossos::maze::{self as peer, OrthogonalMazeBuilder};
use mazewright::generate::{Kind, Recipe};
use mazewright::maze::{Maze, Size};
use mazewright::progress::Progress;

use crate::table::{self, milliseconds, ratio};
use crate::timing::best;

const SIDES: [usize; 3] = [101, 1001, 4095];
/// The peer's backtracker recurses once for each room.
const STACK: usize = 1 << 30;

pub fn generate(kind: Kind, side: usize, seed: u64) -> anyhow::Result<Maze> {
    let recipe = Recipe { kind, size: Size::new(side, side)?, seed, ..Recipe::default() };
    Ok(recipe.generate(&Progress::default())?)
}

pub fn compare() -> anyhow::Result<()> {
    let timing = thread::Builder::new().stack_size(STACK).spawn(print_table)?;
    timing.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))
}

fn print_table() -> anyhow::Result<()> {
    let [small, usual, large] = SIDES.map(|side| format!("Side {side}"));
    table::heading(
        "Generators: our time in ms, and how many times as long knossos takes",
        &["Kind", &small, &usual, &large],
    );
    for kind in Kind::ALL {
        let cells = SIDES.into_iter().map(|side| time(kind, side));
        table::row(kind.label(), cells.collect::<anyhow::Result<Vec<_>>>()?);
    }
    Ok(())
}

fn time(kind: Kind, side: usize) -> anyhow::Result<String> {
    let ours = best(|| generate(kind, side, 1));
    ours.result?;
    // Past these sides the peer takes a minute or more.
    let longest_side = if kind == Kind::Kruskal { 101 } else { 1001 };
    if side > longest_side || peer_of(kind).is_none() {
        return Ok(milliseconds(ours.seconds));
    }
    let theirs = best(|| peer_of(kind).map(|it| it.width(side / 2).height(side / 2).build()));
    Ok(format!("{} ({})", milliseconds(ours.seconds), ratio(theirs.seconds, ours.seconds)))
}

fn peer_of(kind: Kind) -> Option<OrthogonalMazeBuilder> {
    let builder = OrthogonalMazeBuilder::new().seed(Some(1));
    Some(builder.algorithm(match kind {
        Kind::Backtracker => Box::new(peer::RecursiveBacktracking),
        Kind::Prim => Box::new(peer::Prim::new()),
        Kind::Kruskal => Box::new(peer::Kruskal),
        Kind::Division => Box::new(peer::RecursiveDivision),
        Kind::Wilson | Kind::Noise | Kind::Caves => return None,
    }))
}
