//! Each generator, beside that of the `knossos` crate where it has one and `--features knossos`
//! is given.

use std::thread;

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
    #[cfg(feature = "knossos")]
    let theirs = crate::generator_peer::seconds(kind, side);
    #[cfg(not(feature = "knossos"))]
    let theirs = None;
    let beside = theirs.map(|theirs| format!(" ({})", ratio(theirs, ours.seconds)));
    Ok(milliseconds(ours.seconds) + &beside.unwrap_or_default())
}
