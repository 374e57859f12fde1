//! Times the generators against `knossos`, and the exports: `cargo bench --bench puzzles`.

use std::hint::black_box;
use std::thread;
use std::time::{Duration, Instant};

use anyhow::Result;
use knossos::maze::{self as peer, OrthogonalMazeBuilder};
use mazewright::generate::{Kind, Recipe};
use mazewright::maze::{Maze, Size};
use mazewright::picture::export::{
    Format, Options, Paper, Picture, Searches, Style, write_booklet,
};
use mazewright::progress::Progress;
use mazewright::search::{Algorithm, Diagonal, Problem, Search};

/// The peer's backtracker recurses once for each room.
const STACK: usize = 1 << 30;
/// Past this side, the peer's Prim takes minutes.
const LONGEST_PEER_SIDE: usize = 1001;

fn main() -> Result<()> {
    let timing = thread::Builder::new().stack_size(STACK).spawn(|| generators().and(exports()))?;
    timing.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))
}

/// The least milliseconds that `work` takes, of as many runs as start within half a second.
fn time<T>(mut work: impl FnMut() -> Result<T>) -> Result<f64> {
    let (began, mut best) = (Instant::now(), Duration::MAX);
    while best == Duration::MAX || began.elapsed() < Duration::from_millis(500) {
        let start = Instant::now();
        black_box(work()?);
        best = best.min(start.elapsed());
    }
    Ok(best.as_secs_f64() * 1e3)
}

fn generate(kind: Kind, side: usize, seed: u64) -> Result<Maze> {
    let recipe = Recipe { kind, size: Size::new(side, side)?, seed, ..Recipe::default() };
    Ok(recipe.generate(&Progress::default())?)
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

fn generators() -> Result<()> {
    println!("{:<12}{:>6}{:>12}{:>12}{:>8}", "Kind", "Side", "ms", "knossos ms", "Ratio");
    for kind in Kind::ALL {
        for side in [101, 1001, 4095] {
            let ours = time(|| generate(kind, side, 1))?;
            print!("{:<12}{side:>6}{ours:>12.3}", kind.label());
            if side <= LONGEST_PEER_SIDE && peer_of(kind).is_some() {
                let rooms = side / 2;
                let theirs =
                    time(|| Ok(peer_of(kind).map(|it| it.width(rooms).height(rooms).build())))?;
                print!("{theirs:>12.3}{:>8.1}", theirs / ours);
            }
            println!();
        }
    }
    Ok(())
}

fn exports() -> Result<()> {
    println!("\n{:<12}{:>6}{:>12}{:>12}", "Export", "Side", "ms", "kB");
    let searches = Searches::Two([Algorithm::Bfs, Algorithm::Dfs].map(Search::new));
    let (progress, mut bytes) = (&Progress::default(), Vec::new());
    let mut row = |name: &str, side, write: &dyn Fn(&mut Vec<u8>) -> Result<()>| {
        let took = time(|| {
            bytes.clear();
            write(&mut bytes)
        });
        took.map(|took| println!("{name:<12}{side:>6}{took:>12.1}{:>12}", bytes.len() / 1000))
    };
    let screen = Format::ALL.map(|it| (it.extension(), it, Style::Screen, [21, 101, 1001, 4095]));
    let print = ("print pdf", Format::Pdf, Style::Print, [21, 101, 301, 701]);
    for (name, format, style, sides) in screen.into_iter().chain([print]) {
        for side in sides {
            let problem = Problem::new(generate(Kind::Wilson, side, 1)?);
            row(name, side, &|out| {
                let options = Options { searches, style, ..Options::default() };
                Ok(Picture::new(problem.clone(), options, progress)?
                    .write(format, out, progress)?)
            })?;
        }
    }
    for count in [12, 120] {
        let mazes = (0..count).map(|seed| generate(Kind::Wilson, 41, seed).map(Problem::new));
        let problems = mazes.collect::<Result<Vec<_>>>()?;
        row(&format!("booklet {count}"), 41, &|out| {
            Ok(write_booklet(&problems, Diagonal::Never, Paper::A4, out, progress).map(drop)?)
        })?;
    }
    Ok(())
}
