use std::io::{self, IsTerminal};
use std::num::{NonZeroU16, NonZeroU32};
use std::path::{Path, PathBuf};

use anyhow::{Context, bail, ensure};

use super::input::Input;
use super::search_args::{SearchArgs, gave_up, require};
use super::{Out, Status, meter, output, picture_file, terminal};
use crate::export::{Format, Options, Pages, Paper, Picture, Searches, Style};
use crate::maze::{End, Maze};
use crate::picture::{Coordinates, Layers, Numbers, Parts, Side, Stride};
use crate::search::{Algorithm, Outcome, Problem};

const EXAMPLES: &str = "\
Examples:
  mazewright render maze.ron both.png --algo bfs,dfs
  mazewright render maze.ron slide.svg --tick 12 --layers numbers,frontier,parents
  mazewright render maze.ron run.gif --algo dfs --dark
  mazewright render maze.ron worksheet.pdf --style print --paper letter
  mazewright render one.ron two.ron three.ron booklet.pdf";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct Args {
    /// The format to write [default: by the extension of OUT]
    #[arg(long, value_enum)]
    format: Option<Format>,
    /// How the picture looks [default: screen, unless a flag of the print style is given]
    #[arg(long, value_enum)]
    style: Option<Style>,
    /// A heading in place of the maze's title; an empty one leaves it out
    #[arg(long, value_name = "TEXT")]
    title: Option<String>,
    /// Write over OUT even if it holds another format
    #[arg(long)]
    replace: bool,
    #[command(flatten)]
    input: Input,
    /// The picture to write, or - for standard output. More mazes before it make a PDF booklet
    #[arg(
        required = true,
        value_name = "OUT",
        value_hint = clap::ValueHint::FilePath,
        help_heading = None::<&str>
    )]
    paths: Vec<PathBuf>,
    #[command(flatten)]
    screen: ScreenArgs,
    #[command(flatten)]
    print: PrintArgs,
    #[command(flatten)]
    search: SearchArgs,
}

#[derive(Default, PartialEq, clap::Args)]
#[command(next_help_heading = "Screen style")]
struct ScreenArgs {
    /// One search, or two parted by a comma to set side by side [default: bfs]
    #[arg(long, value_enum, ignore_case = true, value_delimiter = ',')]
    algo: Vec<Algorithm>,
    /// Show the maze alone, with no search
    #[arg(long, conflicts_with_all = ["algo", "tick", "layers", "difference"])]
    maze_only: bool,
    /// Stop when this many cells have been visited [default: at the end]
    #[arg(long, value_name = "N")]
    tick: Option<usize>,
    /// What to paint, parted by commas [default: numbers,visited,route,frontier]
    #[arg(long, value_enum, value_delimiter = ',')]
    layers: Vec<Layer>,
    /// Paint two searches on one maze, and mark each cell by which of them visited it
    #[arg(long)]
    difference: bool,
    /// The cells a second of a GIF [default: so that it plays for up to nine seconds]
    #[arg(long, value_name = "N", conflicts_with = "maze_only")]
    speed: Option<NonZeroU32>,
    /// Light on dark
    #[arg(long)]
    dark: bool,
    /// The size of a cell [default: to suit the maze]
    #[arg(long, value_name = "PIXELS")]
    cell: Option<NonZeroU16>,
    /// Number the rulers from 1 instead of 0
    #[arg(long)]
    rulers_from_one: bool,
}

#[derive(Default, PartialEq, clap::Args)]
#[command(next_help_heading = "Print style")]
struct PrintArgs {
    /// The size of the paper [default: a4]
    #[arg(long, value_enum)]
    paper: Option<Paper>,
    /// Which pages to print [default: both]
    #[arg(long, value_enum)]
    pages: Option<Pages>,
}

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum Layer {
    /// The colour ramp, and each cell's distance, depth or cost
    Numbers,
    /// A tint and a dot on visited cells
    Visited,
    /// The route, or the path to the current cell
    Route,
    /// An outline on the cells that wait their turn
    Frontier,
    /// A link from each cell to its parent
    Parents,
    /// Each cell's place in the visit order, instead of its number
    VisitOrder,
    /// The estimate h of astar and greedy, instead of the number
    H,
    /// The cost so far plus the estimate, instead of the number
    F,
    /// The queue, stack or frontier, as a row of cells
    Queue,
    /// The pseudocode, with the current line lit
    Pseudocode,
    /// A sentence on what has just happened
    Narration,
}

impl Args {
    pub fn run(mut self, out: &mut Out) -> anyhow::Result<Status> {
        let target = self.paths.pop().context("name the picture to write")?;
        let format = self.choose_format(&target)?;
        let style = self.style()?;
        ensure!(format == Format::Gif || self.screen.speed.is_none(), "--speed is for a GIF");
        if !self.replace {
            picture_file::spare_other_formats(&target, format)?;
        }
        if !self.paths.is_empty() {
            ensure!(format == Format::Pdf, "several mazes make a booklet, which must be a PDF");
            self.write_booklet(out, &target)?;
            return Ok(Status::Yes);
        }
        let (problem, options) = self.load(style)?;
        let pair = if let Searches::Two(pair) = options.searches { Some(pair) } else { None };
        let first = options.searches.first();
        let picture = meter::watch("Searching", |it| Picture::new(problem, options, it))?;
        let outcomes = picture.outcomes();
        if let Some(place) = outcomes.iter().position(|&outcome| outcome == Outcome::GaveUp) {
            let search = pair.map(|pair| pair[place]).or(first);
            bail!(gave_up(&format!(
                "--algo {}",
                search.unwrap_or_default().algorithm.description().flag
            )));
        }
        picture_file::write_picture(out, &target, format, &picture)?;
        if outcomes.contains(&Outcome::NoRoute) {
            terminal::say("The maze has no route.");
        }
        let is_yes = |&outcome: &Outcome| Status::from(outcome) == Status::Yes;
        Ok(if outcomes.is_empty() || outcomes.iter().any(is_yes) {
            Status::Yes
        } else {
            Status::No
        })
    }

    fn choose_format(&self, target: &Path) -> anyhow::Result<Format> {
        let name = target.display();
        if target == "-" {
            let format = self.format.context("give --format to write to standard output")?;
            let is_readable = format == Format::Svg || !io::stdout().is_terminal();
            ensure!(is_readable, "a terminal cannot show it: name a file, or redirect the output");
            return Ok(format);
        }
        output::spare_sources(target, self.paths.iter().chain([&self.input.file]))?;
        self.format.or(Format::of_path(target)).with_context(|| {
            format!("{name}: end the name in .png, .svg, .pdf or .gif, or give --format")
        })
    }

    fn style(&self) -> anyhow::Result<Style> {
        let Self { screen, print, .. } = self;
        let needs_print = *print != PrintArgs::default() || !self.paths.is_empty();
        let style = self.style.unwrap_or(if needs_print { Style::Print } else { Style::Screen });
        match style {
            Style::Screen => {
                ensure!(!needs_print, "--paper, --pages and booklets need --style print");
            }
            Style::Print => ensure!(
                *screen == ScreenArgs::default(),
                "the print style shows a puzzle and its key, so it takes none of the flags that \
                 --help lists under \"Screen style\""
            ),
        }
        Ok(style)
    }

    fn options(&self, style: Style, maze: &Maze) -> anyhow::Result<Options> {
        let Self { screen, print, .. } = self;
        let saved = self.search.setup(maze)?;
        let setup = saved.unwrap_or_default();
        let searches =
            match self.search.searches(&screen.algo, saved.as_ref(), &[Algorithm::Bfs])?[..] {
                _ if screen.maze_only => Searches::None,
                // DFS keeps the colour that it has beside BFS.
                [only] if only.algorithm == Algorithm::Dfs && setup.alone.is_none() => {
                    Searches::One(only, Side::Right)
                }
                [only] => Searches::One(only, setup.alone.unwrap_or(Side::Left)),
                [left, right] => Searches::Two([left, right]),
                _ => bail!(
                    "a picture shows one search or two, but --algo lists {}",
                    screen.algo.len()
                ),
            };
        let coordinates = setup.coordinates.unwrap_or_default();
        let is_pair = matches!(searches, Searches::Two(_));
        ensure!(is_pair || !screen.difference, "--difference needs two searches: --algo bfs,dfs");
        Ok(Options {
            searches,
            title: self.title.clone(),
            time: screen.tick.map(Into::into).or(setup.tick.map(|_| setup.time())),
            stride: if setup.lines.is_some() { Stride::Line } else { Stride::Tick },
            parts: if saved.is_some() && screen.layers.is_empty() {
                Parts { list: true, code: setup.pseudocode, narration: true }
            } else {
                screen.parts()
            },
            speed: screen.speed,
            layers: if screen.layers.is_empty() { setup.layers } else { screen.layers() },
            dark: screen.dark,
            difference: screen.difference || (is_pair && setup.difference),
            style,
            paper: print.paper.unwrap_or_default(),
            pages: print.pages.unwrap_or_default(),
            cell: screen.cell,
            coordinates: Coordinates {
                from_one: screen.rulers_from_one || coordinates.from_one,
                ..coordinates
            },
        })
    }

    /// The maze, with the ends that its picture needs, and how to paint it.
    fn load(&self, style: Style) -> anyhow::Result<(Problem, Options)> {
        let mut maze = self.input.load()?;
        let options = self.options(style, &maze)?;
        if let Some(title) = &self.title {
            maze.title.clone_from(title);
        }
        let problem = self.search.route.problem(maze)?;
        match (options.style, options.searches.first()) {
            (Style::Print, _) => End::BOTH.into_iter().try_for_each(|end| require(&problem, end)),
            (Style::Screen, None) => Ok(()),
            (Style::Screen, Some(search)) => require(&problem, search.origin())
                .map_err(|lack| anyhow::anyhow!("{lack}, or give --maze-only")),
        }
        .with_context(|| self.input.file.display().to_string())?;
        Ok((problem, options))
    }

    fn write_booklet(mut self, out: &mut Out, to: &Path) -> anyhow::Result<()> {
        ensure!(self.print.pages.is_none(), "a booklet has all its puzzles and keys: drop --pages");
        ensure!(!self.search.setup, "the puzzles of a booklet share their rules: drop --setup");
        let mut problems = Vec::new();
        for path in [vec![self.input.file.clone()], self.paths.clone()].concat() {
            self.input.file = path;
            let (problem, options) = self.load(Style::Print)?;
            let fits = options.paper.check_holds(problem.maze());
            fits.with_context(|| self.input.file.display().to_string())?;
            problems.push(problem);
        }
        picture_file::write_booklet(
            out,
            to,
            &problems,
            self.search.route.diagonal(),
            self.print.paper.unwrap_or_default(),
        )
    }
}

impl ScreenArgs {
    fn parts(&self) -> Parts {
        let has = |layer| self.layers.contains(&layer);
        Parts {
            list: has(Layer::Queue),
            code: has(Layer::Pseudocode),
            narration: has(Layer::Narration),
        }
    }

    fn layers(&self) -> Layers {
        let has = |layer| self.layers.contains(&layer);
        let choices = [
            (Layer::F, Numbers::Sum),
            (Layer::H, Numbers::Estimate),
            (Layer::VisitOrder, Numbers::VisitOrder),
            (Layer::Numbers, Numbers::Own),
        ];
        Layers {
            numbers: choices.into_iter().find(|it| has(it.0)).map_or(Numbers::Hidden, |it| it.1),
            visited: has(Layer::Visited),
            route: has(Layer::Route),
            frontier: has(Layer::Frontier),
            parents: has(Layer::Parents),
        }
    }
}
