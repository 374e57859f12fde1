//! Each kind of picture, from the maze to the bytes of the file.

use mazewright::export::{
    Booklet, BookletOptions, Format, Options, Picture, Puzzles, Searches, Style,
};
use mazewright::generate::Kind;
use mazewright::progress::Progress;
use mazewright::search::{Algorithm, Diagonal, Problem, Search};

use crate::generators::generate;
use crate::table::{self, milliseconds};
use crate::timing::best;

const SCREEN_SIDES: [usize; 4] = [21, 101, 1001, 4095];
const PRINT_SIDES: [usize; 4] = [21, 101, 301, 701];
const BOOKLET_SIDE: usize = 41;

pub fn time_all() -> anyhow::Result<()> {
    heading("BFS beside DFS: ms, and the size of the file", "Side", &SCREEN_SIDES);
    for format in Format::ALL {
        row(format, Style::Screen, SCREEN_SIDES)?;
    }
    heading("A puzzle and its key", "Side", &PRINT_SIDES);
    row(Format::Pdf, Style::Print, PRINT_SIDES)?;
    let counts = [12, 120];
    heading(&format!("A booklet of mazes of side {BOOKLET_SIDE}"), "Mazes:", &counts);
    table::row("PDF", counts.into_iter().map(booklet).collect::<anyhow::Result<Vec<_>>>()?);
    Ok(())
}

fn heading(title: &str, label: &str, amounts: &[usize]) {
    let amounts: Vec<String> = amounts.iter().map(|amount| format!("{label} {amount}")).collect();
    let columns = ["Format"].into_iter().chain(amounts.iter().map(String::as_str));
    table::heading(title, &columns.collect::<Vec<_>>());
}

fn row(format: Format, style: Style, sides: [usize; 4]) -> anyhow::Result<()> {
    let searches = Searches::Two([Algorithm::Bfs, Algorithm::Dfs].map(Search::new));
    let mut cells = Vec::new();
    for side in sides {
        let problem = Problem::new(generate(Kind::Wilson, side, 1)?);
        cells.push(time(|out, progress| {
            let options = Options { searches: searches.clone(), style, ..Options::default() };
            Ok(Picture::new(problem.clone(), options, progress)?.write(format, out, progress)?)
        })?);
    }
    table::row(&format.extension().to_uppercase(), cells);
    Ok(())
}

fn booklet(count: usize) -> anyhow::Result<String> {
    let mazes = (0..count as u64).map(|seed| generate(Kind::Wilson, BOOKLET_SIDE, seed));
    let problems = mazes.map(|maze| maze.map(Problem::new)).collect::<anyhow::Result<Vec<_>>>()?;
    time(|out, progress| {
        let puzzles = Puzzles::new(&problems, Diagonal::Never, progress)?;
        Ok(Booklet::new(puzzles, BookletOptions::default())?.write(out, progress)?)
    })
}

fn time(write: impl Fn(&mut Vec<u8>, &Progress) -> anyhow::Result<()>) -> anyhow::Result<String> {
    let mut bytes = Vec::new();
    let timed = best(|| {
        bytes.clear();
        write(&mut bytes, &Progress::default())
    });
    timed.result?;
    Ok(format!("{} ({} kB)", milliseconds(timed.seconds), bytes.len().div_ceil(1000)))
}
