use std::hash::{BuildHasher, RandomState};
use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::{Context, anyhow, ensure};
use clap::value_parser;

use super::print_args::PrintArgs;
use super::{Out, Status, input, meter, output, picture_file, terminal};
use crate::export::{self, Options, Picture, Style};
use crate::file::{self, Format, Hints};
use crate::generate::{Ends, Kind, Level, Recipe};
use crate::maze::{Maze, Size};
use crate::progress::Progress;
use crate::puzzle::{FIGURE_ROWS, Order, Outline, read_outline, word_mask};
use crate::search::{Diagonal, Problem};

const EXAMPLES: &str = "\
Examples:
  mazewright generate --kind wilson --size 21x41 --seed 7
  mazewright generate --kind caves --size 200x300 -o caves.ron
  mazewright generate --shape heart.png --difficulty hard -o heart.pdf
  mazewright generate --word HELLO -o hello.ron
  mazewright generate --count 12 --size 15x11 --up-to 61x45 -o booklet.pdf
  mazewright generate --count 40 --title \"Maze Fun\" --paper 6x9in --inner-margin 8mm -o book.pdf
  mazewright generate --count 20 --loops 30 --format contest -o case.in";

/// A seed that is picked for the user stays short enough to retype.
const PICKED_SEEDS: u64 = 1_000_000;

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct Args {
    /// How the maze is made [default: backtracker; with --difficulty, each of the first five]
    #[arg(long, value_enum, ignore_case = true, value_name = "NAME")]
    kind: Option<Kind>,
    /// The size in cells, walls included [default: 21x21; 61 rows for a picture or a word]
    #[arg(long, value_name = "ROWSxCOLS", value_parser = parse_size)]
    size: Option<AskedSize>,
    /// Make many mazes, and choose one of this level
    #[arg(long, value_enum, ignore_case = true, value_name = "LEVEL")]
    difficulty: Option<Level>,
    /// The same seed always gives the same maze [default: any, which is then reported]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// The percentage of dead ends that are opened into loops
    #[arg(long, value_name = "PERCENT", default_value_t, value_parser = parse_percent)]
    loops: u8,
    /// Where the start and the goal go
    #[arg(long, value_enum, default_value_t, value_name = "PLACE")]
    ends: Ends,
    /// The file to write: a maze, or a .pdf of puzzles and keys [default: standard output]
    #[arg(short, long, value_name = "OUT", value_hint = clap::ValueHint::FilePath)]
    output: Option<PathBuf>,
    /// The maze format to write [default: by the extension of OUT, or else text]
    #[arg(long, value_enum)]
    format: Option<Format>,
    /// Fill only the dark part of a picture, or the floor of a maze
    #[arg(long, value_name = "FILE", value_hint = clap::ValueHint::FilePath)]
    #[arg(group = "outline", help_heading = "Shapes")]
    shape: Option<PathBuf>,
    /// Fill the letters of a word
    #[arg(long, value_name = "TEXT", group = "outline", help_heading = "Shapes")]
    word: Option<String>,
    /// Keep the line or corridor from S to T in this maze as the one solution
    #[arg(long, value_name = "FILE", value_hint = clap::ValueHint::FilePath)]
    #[arg(group = "outline", conflicts_with_all = ["loops", "ends"], help_heading = "Shapes")]
    route: Option<PathBuf>,
    /// How many mazes, with seeds that count up: one PDF booklet, or else numbered files
    #[arg(
        long,
        value_name = "N",
        default_value_t = 1,
        value_parser = value_parser!(u16).range(1..=1000),
        help_heading = "Sets"
    )]
    count: u16,
    /// Grow the mazes evenly from --size to this size
    #[arg(long, value_name = "ROWSxCOLS", value_parser = parse_size, help_heading = "Sets")]
    up_to: Option<AskedSize>,
    /// Overwrite a file in another format, and numbered files that exist
    #[arg(long)]
    replace: bool,
    /// The heading of a PDF, or the name of a booklet
    #[arg(long, value_name = "TEXT", help_heading = "Print style")]
    title: Option<String>,
    #[command(flatten)]
    print: PrintArgs,
}

/// Without columns, a rectangle is square and a figure is as wide as it needs.
#[derive(Clone, Copy)]
struct AskedSize {
    rows: usize,
    cols: Option<usize>,
}

impl Args {
    pub fn run(self, out: &mut Out) -> anyhow::Result<Status> {
        ensure!(self.up_to.is_none() || self.count > 1, "--up-to needs a --count of 2 or more");
        let seed = self.seed.unwrap_or_else(|| RandomState::new().hash_one(()) % PICKED_SEEDS);
        let orders = self.orders(seed)?;
        let path = self.output.as_deref().unwrap_or(Path::new("-"));
        match export::Format::of_path(path).filter(|_| self.format.is_none()) {
            Some(export::Format::Pdf) => self.print(out, path, &orders)?,
            Some(export::Format::Svg | export::Format::Gif) => {
                return Err(
                    anyhow!(say!(cli_file.not_generated)).context(path.display().to_string())
                );
            }
            Some(export::Format::Png) | None => self.write_mazes(out, path, &orders)?,
        }
        if self.seed.is_none() {
            out.flush()?;
            terminal::say(say!(cli_seed, seed));
        }
        Ok(Status::Yes)
    }

    fn orders(&self, seed: u64) -> anyhow::Result<Vec<Order>> {
        let Self { loops, ends, difficulty: level, .. } = *self;
        let outline = self.outline()?;
        let size_of = |asked: Option<AskedSize>| match (&outline, asked) {
            (Outline::Floor(maze) | Outline::Route(maze), None) => Ok(maze.size()),
            (Outline::Floor(_) | Outline::Route(_), Some(_)) => {
                anyhow::bail!("a maze file keeps its own size: leave out --size and --up-to")
            }
            (_, Some(AskedSize { rows, cols: Some(cols) })) => Ok(Size::new(rows, cols)?),
            (Outline::Figure(mask), _) => {
                Ok(mask.size_with_rows(asked.map_or(FIGURE_ROWS, |it| it.rows))?)
            }
            (Outline::Rectangle, Some(AskedSize { rows, .. })) => Ok(Size::new(rows, rows)?),
            (Outline::Rectangle, None) => Ok(Size::USUAL),
        };
        let (size, last) = (size_of(self.size)?, size_of(self.up_to.or(self.size))?);
        let first = Recipe { kind: self.kind.unwrap_or_default(), size, seed, loops, ends };
        let tries_every_kind = self.kind.is_none();
        let order = |recipe| Order { recipe, outline: outline.clone(), level, tries_every_kind };
        Ok(first.series(self.count.into(), last)?.into_iter().map(order).collect())
    }

    fn outline(&self) -> anyhow::Result<Outline> {
        if let Some(word) = &self.word {
            return Ok(Outline::Figure(word_mask(word)?.into()));
        }
        let Some(path) = self.shape.as_ref().or(self.route.as_ref()) else {
            return Ok(Outline::Rectangle);
        };
        let read = |progress: &Progress| -> anyhow::Result<Outline> {
            let bytes = input::load_bytes(path)?;
            Ok(match self.route {
                Some(_) => Outline::Route(file::read(&bytes, &Hints::default(), progress)?.maze),
                None => read_outline(&bytes, progress)?,
            })
        };
        meter::watch(say!(cli_working.reading), read).with_context(|| path.display().to_string())
    }

    fn print(&self, out: &mut Out, path: &Path, orders: &[Order]) -> anyhow::Result<()> {
        if !self.replace {
            picture_file::spare_other_formats(path, export::Format::Pdf)?;
        }
        let booklet = self.print.booklet_options(self.title.as_deref());
        booklet.check_sizes(&orders.iter().map(Order::size).collect::<Vec<_>>())?;
        let mut problems = Vec::new();
        for_each_maze(orders, |_, maze| {
            problems.push(Problem::new(maze));
            Ok(())
        })?;
        let ([problem], false) = (&problems[..], self.print.asks_for_booklet()) else {
            return picture_file::write_booklet(out, path, &problems, Diagonal::Never, booklet);
        };
        let options = Options {
            style: Style::Print,
            title: self.title.clone(),
            paper: booklet.paper,
            pages: booklet.pages,
            print: booklet.print,
            ..Options::default()
        };
        let picture = Picture::new(problem.clone(), options, &Progress::default())?;
        picture_file::write_picture(out, path, export::Format::Pdf, &picture)
    }

    fn write_mazes(&self, out: &mut Out, path: &Path, orders: &[Order]) -> anyhow::Result<()> {
        ensure!(
            self.print == PrintArgs::default() && self.title.is_none(),
            "a flag for printing, such as --paper or --title, needs a PDF to write: -o mazes.pdf"
        );
        let format = output::choose_format(path, self.format)?;
        let is_set = orders.len() > 1;
        if is_set && path == "-" {
            let is_grid = !matches!(format, Format::Ron | Format::Json | Format::Map | Format::Png);
            ensure!(is_grid, "that format holds one maze: name a file with -o to get one for each");
        }
        if !is_set && !self.replace {
            output::spare_other_formats(path, format)?;
        }
        let paths = if is_set && path != "-" {
            self.numbered(path)?
        } else {
            vec![path.to_owned(); orders.len()]
        };
        let mut write = |index: usize, mut maze: Maze| {
            if format != Format::Ron {
                // Nobody asked for the title, so its loss is no news.
                maze.title.clear();
            }
            if index > 0 && path == "-" {
                writeln!(out)?;
            }
            output::write_maze(out, &paths[index], Some(format), &maze)
        };
        if is_set && path != "-" {
            return for_each_maze(orders, write);
        }
        // Here each bar is gone before a maze is written, since both may go to one terminal.
        orders.iter().enumerate().try_for_each(|(index, order)| {
            write(
                index,
                meter::watch(say!(cli_working.generating), |progress| order.make(progress))?,
            )
        })
    }

    /// The names of a set: `maze.ron` gives `maze-01.ron` to `maze-12.ron`.
    fn numbered(&self, path: &Path) -> anyhow::Result<Vec<PathBuf>> {
        let stem = path
            .file_stem()
            .context(say!(cli_file.no_name))
            .with_context(|| path.display().to_string())?;
        let digits = self.count.to_string().len();
        let name = |number| {
            let mut name = stem.to_owned();
            name.push(format!("-{number:0digits$}"));
            let numbered = path
                .with_file_name(name)
                .with_added_extension(path.extension().unwrap_or_default());
            let is_free = self.replace || !numbered.exists();
            ensure!(is_free, say!(cli_file.exists, file = numbered.display()));
            Ok(numbered)
        };
        (1..=self.count).map(name).collect()
    }
}

/// Generates a set under one progress bar.
fn for_each_maze(
    orders: &[Order],
    mut take: impl FnMut(usize, Maze) -> anyhow::Result<()>,
) -> anyhow::Result<()> {
    meter::watch(say!(cli_working.generating), |progress| {
        orders.iter().enumerate().try_for_each(|(index, order)| {
            progress.report(index, orders.len())?;
            take(index, order.make(&Progress::default())?)
        })
    })
}

fn parse_percent(text: &str) -> Result<u8, &'static str> {
    let percent = text.strip_suffix('%').unwrap_or(text).parse().ok();
    percent.filter(|&percent| percent <= 100).ok_or("give a whole number from 0 to 100")
}

fn parse_size(text: &str) -> anyhow::Result<AskedSize> {
    let both = text.split_once(['x', 'X', '×']);
    let (rows, cols) = both.unwrap_or((text, text));
    let (Ok(rows), Ok(cols)) = (rows.trim().parse(), cols.trim().parse()) else {
        anyhow::bail!("a size is rows by columns, such as 21x41, or one number for a square");
    };
    Size::new(rows, cols)?;
    Ok(AskedSize { rows, cols: both.map(|_| cols) })
}
