use std::io::{self, IsTerminal};
use std::num::{NonZeroU16, NonZeroU32};
use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};

use anyhow::{Context, bail, ensure};
use clap::ValueEnum;

use super::input::Input;
use super::print_args::PrintArgs;
use super::search_args::{SearchArgs, require};
use super::{Out, Status, meter, output, picture_file, terminal};
use crate::export::{Format, Options, Pages, Picture, Searches, Style};
use crate::file::Reading;
use crate::maze::{End, Maze};
use crate::picture::{Coordinates, Layers, Numbers, Parts, Side, Stride, WallStyle};
use crate::search::{Algorithm, Outcome, Problem};

const EXAMPLES: &str = "\
Examples:
  mazewright render maze.ron both.png --algo bfs,dfs
  mazewright render maze.ron slide.svg --tick 12 --layers numbers,frontier,parents
  mazewright render maze.ron run.gif --algo dfs --dark
  mazewright render maze.ron worksheet.pdf --style print --paper letter
  mazewright render maze.ron lecture.pdf --style slides --ticks 0-20
  mazewright render maze.ron exam.pdf --style exam --algo astar --question \"Trace A*.\"
  mazewright render maze.ron maze.svg --bare
  mazewright render one.ron two.ron three.ron booklet.pdf --title Mazes --per-page 2";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct Args {
    /// The format to write [default: by the extension of OUT]
    #[arg(long, value_enum)]
    format: Option<Format>,
    /// How the picture looks [default: screen, unless a flag of another style is given]
    #[arg(long, value_enum)]
    style: Option<Style>,
    /// A heading instead of the maze's title, or the name of a booklet; an empty one leaves it out
    #[arg(long, value_name = "TEXT")]
    title: Option<String>,
    /// Overwrite OUT even if it is in another format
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
    /// The maze alone, with no words and no page around it
    #[arg(long, help_heading = "Print style")]
    bare: bool,
    #[command(flatten)]
    print: PrintArgs,
    #[command(flatten)]
    teaching: TeachingArgs,
    #[command(flatten)]
    search: SearchArgs,
}

#[derive(clap::Args)]
#[command(next_help_heading = "Screen style")]
struct ScreenArgs {
    /// One search, or two separated by a comma to show side by side [default: bfs]
    #[arg(long, value_enum, ignore_case = true, value_delimiter = ',')]
    algo: Vec<Algorithm>,
    /// Show the maze alone, with no search
    #[arg(long, conflicts_with_all = ["algo", "tick", "layers", "difference"])]
    maze_only: bool,
    /// Stop when this many cells have been visited [default: at the end]
    #[arg(long, value_name = "N")]
    tick: Option<usize>,
    /// What to paint, separated by commas [default: numbers,visited,route,frontier]
    #[arg(long, value_enum, value_delimiter = ',')]
    layers: Vec<Layer>,
    /// Paint two searches on one maze, and mark each cell by which of them visited it
    #[arg(long)]
    difference: bool,
    /// The speed of a GIF, in cells per second [default: so that it plays for up to nine seconds]
    #[arg(long, value_name = "N", conflicts_with = "maze_only")]
    speed: Option<NonZeroU32>,
    /// How walls are drawn [default: blocks, unless the maze is read from thin walls]
    #[arg(long, value_enum)]
    walls: Option<WallStyle>,
    /// Light on dark
    #[arg(long)]
    dark: bool,
    /// The size of a cell [default: chosen for the maze]
    #[arg(long, value_name = "PIXELS")]
    cell: Option<NonZeroU16>,
    /// Number the rulers from 1 instead of 0
    #[arg(long)]
    rulers_from_one: bool,
}

#[derive(clap::Args)]
#[command(next_help_heading = "Slides and exams")]
struct TeachingArgs {
    /// The ticks that get a slide, such as 0-20, or 20- for all from there [default: all]
    #[arg(long, value_name = "FIRST-LAST", value_parser = parse_ticks, conflicts_with = "tick")]
    ticks: Option<RangeInclusive<usize>>,
    /// What the exam asks; line breaks are kept [default: the trace and the route]
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    question: Option<String>,
    /// End the exam's table at this step [default: the whole trace]
    #[arg(long, value_name = "N")]
    last_step: Option<usize>,
}

fn parse_ticks(text: &str) -> Result<RangeInclusive<usize>, &'static str> {
    let (first, last) = text.split_once(['-', '–']).unwrap_or((text, text));
    let tick = |it: &str| it.trim().parse().map_err(|_| "give two whole numbers, such as 0-20");
    let ticks = tick(first)?..=if last.trim().is_empty() { usize::MAX } else { tick(last)? };
    if ticks.is_empty() { Err("the first tick comes after the last") } else { Ok(ticks) }
}

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum Layer {
    /// Each cell's distance, depth or cost, as a number and a colour
    Numbers,
    /// A light colour and a dot on visited cells
    Visited,
    /// The route, or the path to the current cell
    Route,
    /// An outline on the cells that are waiting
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
    /// The pseudocode, with the current line highlighted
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
        if self.is_booklet() {
            ensure!(format == Format::Pdf, "this makes a booklet, which must be a PDF");
            self.write_booklet(out, &target)?;
            return Ok(Status::Yes);
        }
        let (problem, options) = self.load(style)?;
        let searches = match options.searches {
            Searches::Two(pair) => pair,
            ref other => [other.first().unwrap_or_default(); 2],
        };
        let picture =
            meter::watch(say!(cli_working.searching), |it| Picture::new(problem, options, it))?;
        let outcomes = picture.outcomes();
        let status = Status::of_searches(
            searches.iter().map(|it| it.algorithm).zip(outcomes.iter().copied()),
        )?;
        picture_file::write_picture(out, &target, format, &picture)?;
        if outcomes.contains(&Outcome::NoRoute) {
            terminal::say(say!(cli_no_route));
        }
        Ok(status)
    }

    fn is_booklet(&self) -> bool {
        !self.paths.is_empty() || self.print.asks_for_booklet()
    }

    fn choose_format(&self, target: &Path) -> anyhow::Result<Format> {
        if target == "-" {
            let format = self.format.context("give --format to write to standard output")?;
            let is_readable = format == Format::Svg || !io::stdout().is_terminal();
            ensure!(is_readable, "a terminal cannot show it: name a file, or redirect the output");
            return Ok(format);
        }
        output::spare_sources(target, self.paths.iter().chain([&self.input.file]))?;
        let unknown = || output::unknown_extension(target, &[".png", ".svg", ".pdf", ".gif"]);
        self.format.or(Format::of_path(target)).ok_or_else(unknown)
    }

    /// The style that is named, or else that the flags imply. Fails if it has no use for one of them.
    fn style(&self) -> anyhow::Result<Style> {
        use Style::{Exam, Print, Screen, Slides};
        let Self { screen, print, teaching, .. } = self;
        let printed = print.options();
        // The first flag that is given implies the first style that it goes with.
        let flags: [(&str, bool, &[Style]); _] = [
            ("--question", teaching.question.is_some(), &[Exam]),
            ("--last-step", teaching.last_step.is_some(), &[Exam]),
            ("--ticks", teaching.ticks.is_some(), &[Slides]),
            ("a booklet", self.is_booklet(), &[Print]),
            ("--bare", self.bare, &[Print]),
            ("--instruction", printed.instruction.is_some(), &[Print]),
            ("--line-weight", printed.line_weight.is_some(), &[Print]),
            ("--details", printed.shows_details, &[Print]),
            ("--paper", print.paper.is_some(), &[Print, Exam]),
            ("--pages", print.pages.is_some(), &[Print, Exam]),
            ("--algo", !screen.algo.is_empty(), &[Screen, Slides, Exam]),
            ("--layers", !screen.layers.is_empty(), &[Screen, Slides, Exam]),
            ("--rulers-from-one", screen.rulers_from_one, &[Screen, Slides, Exam]),
            ("--tick", screen.tick.is_some(), &[Screen, Slides]),
            ("--difference", screen.difference, &[Screen, Slides]),
            ("--walls", screen.walls.is_some(), &[Screen, Slides]),
            ("--dark", screen.dark, &[Screen, Slides]),
            ("--maze-only", screen.maze_only, &[Screen]),
            ("--speed", screen.speed.is_some(), &[Screen]),
            ("--cell", screen.cell.is_some(), &[Screen]),
        ];
        let mut given = flags.into_iter().filter(|&(_, is_given, _)| is_given);
        let implied = given.clone().next().map(|(.., styles)| styles[0]);
        let style = self.style.or(implied).unwrap_or_default();
        if let Some((flag, _, styles)) = given.find(|(.., styles)| !styles.contains(&style)) {
            let name =
                |it: &Style| it.to_possible_value().unwrap_or_default().get_name().to_owned();
            let names: Vec<_> = styles.iter().map(name).collect();
            bail!("{flag} needs --style {}, but the style is {}", names.join(" or "), name(&style));
        }
        Ok(style)
    }

    fn options(&self, style: Style, maze: &Maze) -> anyhow::Result<Options> {
        let Self { screen, print, teaching, .. } = self;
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
            ticks: teaching.ticks.clone().or(screen.tick.map(|tick| tick..=tick)),
            question: teaching.question.clone().unwrap_or_default(),
            last_step: teaching.last_step,
            parts: if style == Style::Slides && screen.parts() == Parts::default() {
                Parts { list: true, code: true, narration: true }
            } else if saved.is_some() && screen.layers.is_empty() {
                Parts { list: true, code: setup.pseudocode, narration: true }
            } else {
                screen.parts()
            },
            speed: screen.speed,
            layers: if screen.layers.is_empty() { setup.layers } else { screen.layers() },
            walls: screen.walls.unwrap_or(setup.walls),
            dark: screen.dark,
            difference: screen.difference || (is_pair && setup.difference),
            style,
            paper: print.paper.unwrap_or_default(),
            pages: print.pages.unwrap_or(if self.bare { Pages::Puzzle } else { Pages::Both }),
            print: print.options(),
            is_bare: self.bare,
            cell: screen.cell,
            coordinates: Coordinates {
                from_one: screen.rulers_from_one || coordinates.from_one,
                ..coordinates
            },
        })
    }

    /// The maze, with the ends that its picture needs, and how to paint it.
    fn load(&self, style: Style) -> anyhow::Result<(Problem, Options)> {
        let Reading { mut maze, survey, .. } = self.input.read()?;
        let mut options = self.options(style, &maze)?;
        if survey.has_thin_walls {
            options.walls = self.screen.walls.unwrap_or(WallStyle::Thin);
        }
        if let Some(title) = self.title.as_ref().filter(|_| !self.is_booklet()) {
            maze.title.clone_from(title);
        }
        let problem = self.search.route.problem(maze)?;
        match (options.style, options.searches.first()) {
            (Style::Print, _) => End::BOTH.into_iter().try_for_each(|end| require(&problem, end)),
            (Style::Screen | Style::Slides | Style::Exam, None) => Ok(()),
            (Style::Slides | Style::Exam, Some(search)) => require(&problem, search.origin()),
            (Style::Screen, Some(search)) => require(&problem, search.origin())
                .map_err(|cause| anyhow::anyhow!(say!(cli_no_end.or_maze_only, cause))),
        }
        .with_context(|| self.input.file.display().to_string())?;
        Ok((problem, options))
    }

    fn write_booklet(mut self, out: &mut Out, to: &Path) -> anyhow::Result<()> {
        ensure!(!self.bare, "--bare draws one maze, and not a booklet");
        let booklet = self.print.booklet_options(self.title.as_deref());
        ensure!(!self.search.setup, "the puzzles of a booklet share their rules: drop --setup");
        let mut problems = Vec::new();
        for path in [vec![self.input.file.clone()], self.paths.clone()].concat() {
            self.input.file = path;
            let (problem, _) = self.load(Style::Print)?;
            let fits = booklet.check_holds(problem.maze());
            fits.with_context(|| self.input.file.display().to_string())?;
            problems.push(problem);
        }
        picture_file::write_booklet(out, to, &problems, self.search.route.diagonal(), booklet)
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
