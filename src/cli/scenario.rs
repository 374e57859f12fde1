//! Runs the problems of a Moving AI scenario file against their published lengths.

use std::fmt;
use std::io::Write;
use std::path::Path;

use anyhow::{Context, bail, ensure};
use indicatif::{ProgressBar, ProgressFinish};

use super::solve::or_minus_one;
use super::{Out, Status, terminal, text_file};
use crate::maze::{End, Maze, Pos};
use crate::parallel;
use crate::progress::Progress;
use crate::search::{EndError, Problem, Search};

/// Published lengths are rounded, some to two decimals.
const TOLERANCE: f64 = 0.01;
/// Fewer problems of a larger map are solved side by side, to spare memory.
const MOST_CELLS_AT_ONCE: usize = 1 << 26;

struct Entry<'a> {
    line: usize,
    start: Pos,
    goal: Pos,
    length: f64,
    length_as_published: &'a str,
}

/// One row of the table.
struct Report {
    line: usize,
    text: String,
    finding: Finding,
}

/// How what was found stands to the published length.
#[derive(Clone, Copy, PartialEq)]
enum Finding {
    Match,
    Longer,
    Shorter,
    NoRoute,
    HasRoute,
    BadEnd(EndError),
}

/// Scripts read the table, so it is the same in every language.
impl fmt::Display for Finding {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let code = |end| if end == End::Start { "start" } else { "goal" };
        match self {
            Self::Match => f.write_str("match"),
            Self::Longer => f.write_str("longer"),
            Self::Shorter => f.write_str("shorter"),
            Self::NoRoute => f.write_str("no route"),
            Self::HasRoute => f.write_str("has a route"),
            Self::BadEnd(EndError::OnWall(end, _)) => write!(f, "{} on a wall", code(*end)),
            Self::BadEnd(EndError::Outside(end, ..)) => write!(f, "{} outside the map", code(*end)),
        }
    }
}

pub(super) fn run(
    out: &mut Out,
    path: &Path,
    maze: Maze,
    search: Search,
) -> anyhow::Result<Status> {
    let named = || path.display().to_string();
    let (text, map) = (text_file::read(path).with_context(named)?, Problem::new(maze));
    let entries = parse(&text, &map).with_context(named)?;
    let reports = solve_all(&entries, &map, search)?;
    writeln!(out, "line\tfrom\tto\tpublished\tcost\tsteps\tvisited\tresult")?;
    reports.iter().try_for_each(|report| writeln!(out, "{}", report.text))?;
    let matches = reports.iter().filter(|report| report.finding == Finding::Match).count();
    out.flush()?;
    let (search, count) = (search.algorithm.description().short_name, entries.len());
    terminal::say(say!(scenario_matches, search, matches, count));
    let bad_ends = reports.iter().filter(|it| matches!(it.finding, Finding::BadEnd(_))).count();
    if bad_ends > 0 {
        terminal::say(say!(scenario_bad_ends, count = bad_ends));
    }
    Ok(if matches == count { Status::Yes } else { Status::No })
}

/// The reports in the order of the file. The problems are dealt out in turn to a thread for each
/// core, because they come sorted by length.
fn solve_all(entries: &[Entry], map: &Problem, search: Search) -> anyhow::Result<Vec<Report>> {
    let bar = ProgressBar::new(entries.len() as u64).with_finish(ProgressFinish::AndClear);
    let most_threads = MOST_CELLS_AT_ONCE / map.maze().size().cells();
    let shares = parallel::on_each_core(most_threads, |worker| {
        let share = entries.iter().skip(worker.number).step_by(worker.count);
        share.map(|entry| entry.solve(map, search)).inspect(|_| bar.inc(1)).collect::<Vec<_>>()
    });
    let mut reports = shares.into_iter().flatten().collect::<anyhow::Result<Vec<_>>>()?;
    reports.sort_unstable_by_key(|report| report.line);
    Ok(reports)
}

fn parse<'a>(text: &'a str, map: &Problem) -> anyhow::Result<Vec<Entry<'a>>> {
    let mut lines = (1..).zip(text.lines()).filter(|(_, line)| !line.trim().is_empty());
    let header: Vec<&str> = lines.next().map_or("", |(_, line)| line).split_whitespace().collect();
    ensure!(matches!(header[..], ["version", "1" | "1.0"]), say!(scenario_error.version));
    let read = |(line, text)| {
        Entry::parse(line, text, map).with_context(|| say!(scenario_error.line, line))
    };
    let entries: Vec<_> = lines.map(read).collect::<Result<_, _>>()?;
    ensure!(!entries.is_empty(), say!(scenario_error.empty));
    Ok(entries)
}

impl<'a> Entry<'a> {
    fn parse(line: usize, text: &'a str, map: &Problem) -> anyhow::Result<Self> {
        // The map's name may hold spaces, so the fields are counted from the end.
        let fields: Vec<&str> = text.split_whitespace().collect();
        let [_, _, .., width, height, start_x, start_y, goal_x, goal_y, length] = fields[..] else {
            bail!(say!(scenario_error.fields));
        };
        let whole = |field: &str| {
            let not_whole = || say!(answer_unreadable.not_whole, text = format!("{field:?}"));
            field.parse::<usize>().ok().with_context(not_whole)
        };
        let (size, rows, cols) = (map.maze().size(), whole(height)?, whole(width)?);
        ensure!(
            (rows, cols) == (size.rows(), size.cols()),
            say!(scenario_error.size, wanted = say!(maze_size, rows, cols), size)
        );
        let number = length.parse().ok().filter(|number: &f64| number.is_finite());
        Ok(Self {
            line,
            start: Pos::new(whole(start_y)?, whole(start_x)?),
            goal: Pos::new(whole(goal_y)?, whole(goal_x)?),
            length: number
                .with_context(|| say!(scenario_error.length, text = format!("{length:?}")))?,
            length_as_published: length,
        })
    }

    fn solve(&self, map: &Problem, search: Search) -> anyhow::Result<Report> {
        let Self { line, start, goal, length_as_published, .. } = *self;
        let problem = map.clone().with_end(End::Start, start);
        let (run, finding) = match problem.and_then(|it| it.with_end(End::Goal, goal)) {
            Ok(problem) => {
                let run = search.solve(&problem, &Progress::default())?;
                Status::of_run(&run).with_context(|| say!(scenario_error.line, line))?;
                let finding = self.judge(run.cost().map(|cost| cost.value()));
                (Some(run), finding)
            }
            Err(error) => (None, Finding::BadEnd(error)),
        };
        let run = run.as_ref();
        let ends = format!("{},{}\t{},{}", start.row, start.col, goal.row, goal.col);
        let cost = or_minus_one(run.and_then(|run| run.cost()));
        let steps = or_minus_one(run.and_then(|run| run.steps()));
        let found = format!("{cost}\t{steps}\t{}\t{finding}", run.map_or(0, |run| run.visited()));
        Ok(Report {
            line,
            text: format!("{line}\t{ends}\t{length_as_published}\t{found}"),
            finding,
        })
    }

    fn judge(&self, cost: Option<f64>) -> Finding {
        // Between two different cells, a length of 0 is how the files say that there is no route.
        let length = Some(self.length).filter(|&length| length != 0.0 || self.start == self.goal);
        match (cost, length) {
            (None, None) => Finding::Match,
            (None, Some(_)) => Finding::NoRoute,
            (Some(_), None) => Finding::HasRoute,
            (Some(cost), Some(length)) if cost > length + TOLERANCE => Finding::Longer,
            (Some(cost), Some(length)) if cost < length - TOLERANCE => Finding::Shorter,
            (Some(_), Some(_)) => Finding::Match,
        }
    }
}
