//! Runs the problems of a Moving AI scenario file against their published lengths.

use std::io::Write;
use std::path::Path;

use anyhow::{Context, bail, ensure};
use indicatif::{ProgressBar, ProgressFinish};

use super::solve::or_minus_one;
use super::{Out, Status, terminal, text_file};
use crate::maze::{End, Maze, Pos};
use crate::progress::Progress;
use crate::search::{Problem, Search};

/// Published lengths are rounded, some to two decimals.
const TOLERANCE: f64 = 0.01;

struct Entry<'a> {
    line: usize,
    start: Pos,
    goal: Pos,
    length: f64,
    length_as_published: &'a str,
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
    let bar = ProgressBar::new(entries.len() as u64).with_finish(ProgressFinish::AndClear);
    let (mut table, mut matches) = (Vec::new(), 0);
    writeln!(table, "line\tfrom\tto\tpublished\tcost\tsteps\tvisited\tresult")?;
    for entry in bar.wrap_iter(entries.iter()) {
        let run = search.solve(&entry.problem(&map)?, &Progress::default())?;
        let result = match run.cost().map(|cost| cost.value() - entry.length) {
            None => "no route",
            Some(excess) if excess > TOLERANCE => "longer",
            Some(excess) if excess < -TOLERANCE => "shorter",
            Some(_) => {
                matches += 1;
                "match"
            }
        };
        let Entry { line, start, goal, length_as_published, .. } = entry;
        write!(table, "{line}\t{},{}\t{},{}\t", start.row, start.col, goal.row, goal.col)?;
        let (cost, steps) = (or_minus_one(run.cost()), or_minus_one(run.steps()));
        writeln!(table, "{length_as_published}\t{cost}\t{steps}\t{}\t{result}", run.visited())?;
    }
    out.write_all(&table)?;
    out.flush()?;
    let (name, count) = (search.algorithm.short_name(), entries.len());
    terminal::say(format_args!("{name} matches {matches} of {count} published lengths."));
    Ok(if matches == count { Status::Yes } else { Status::No })
}

fn parse<'a>(text: &'a str, map: &Problem) -> anyhow::Result<Vec<Entry<'a>>> {
    let mut lines = (1..).zip(text.lines()).filter(|(_, line)| !line.trim().is_empty());
    let header: Vec<&str> = lines.next().map_or("", |(_, line)| line).split_whitespace().collect();
    ensure!(
        matches!(header[..], ["version", "1" | "1.0"]),
        "a scenario file begins with the line `version 1`"
    );
    let read = |(line, text)| Entry::parse(line, text, map).with_context(|| format!("line {line}"));
    let entries: Vec<_> = lines.map(read).collect::<Result<_, _>>()?;
    ensure!(!entries.is_empty(), "the file holds no problems");
    Ok(entries)
}

impl<'a> Entry<'a> {
    fn parse(line: usize, text: &'a str, map: &Problem) -> anyhow::Result<Self> {
        // The map's name may hold spaces, so the fields are counted from the end.
        let fields: Vec<&str> = text.split_whitespace().collect();
        let [_, _, .., width, height, start_x, start_y, goal_x, goal_y, length] = fields[..] else {
            bail!("a problem is a bucket, map, width, height, start x y, goal x y and length");
        };
        let whole = |field: &str| {
            field.parse::<usize>().ok().with_context(|| format!("{field:?} is not a whole number"))
        };
        let (size, rows, cols) = (map.maze().size(), whole(height)?, whole(width)?);
        ensure!(
            (rows, cols) == (size.rows(), size.cols()),
            "the problem is for a map of {rows} rows × {cols} columns, but this one is {size}"
        );
        let number = length.parse().ok().filter(|number: &f64| number.is_finite());
        let entry = Self {
            line,
            start: Pos::new(whole(start_y)?, whole(start_x)?),
            goal: Pos::new(whole(goal_y)?, whole(goal_x)?),
            length: number.with_context(|| format!("{length:?} is not a length"))?,
            length_as_published: length,
        };
        entry.problem(map).map(|_| entry)
    }

    fn problem(&self, map: &Problem) -> anyhow::Result<Problem> {
        Ok(map.clone().with_end(End::Start, self.start)?.with_end(End::Goal, self.goal)?)
    }
}
