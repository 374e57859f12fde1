//! Tells how a hunt went, and saves the maze of a failure.

use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;

use serde_json::json;

use super::hunt::{Shrunk, Tally};
use super::program::MOST_OUTPUT_MIB;
use super::trial::{Attempt, Outcome};
use crate::check::finding::Fault;
use crate::check::hunt::{Extra, Setup};
use crate::check::{Accept, JudgeError, Part, right_answer};
use crate::cli::{check, rule_args, terminal};
use crate::file::{self, Existing};
use crate::maze::Maze;

const MOST_QUOTED_LINES: usize = 60;
const MOST_QUOTED_COLUMNS: usize = 200;

pub(super) struct Report {
    /// With all that the hunt came to expect.
    pub setup: Setup,
    /// What was learnt from a sample.
    pub facts: Vec<String>,
    pub runs: usize,
    pub seed: u64,
    pub tally: Tally,
    pub time_limit: Duration,
    pub finding: Option<Finding>,
}

pub(super) struct Finding {
    /// Which maze of the hunt failed, from 1, and what it is.
    pub number: usize,
    pub title: String,
    pub shrunk: Shrunk,
    pub advice: Vec<String>,
    /// The maze has no route, and the sample does not show whether the problem has such mazes.
    pub is_undecided: bool,
}

impl Report {
    pub fn is_undecided(&self) -> bool {
        self.finding.as_ref().is_some_and(|finding| finding.is_undecided)
    }

    /// What went wrong, in a sentence or two.
    fn sentence(&self, attempt: &Attempt) -> String {
        match &attempt.outcome {
            Outcome::Right(judgement) | Outcome::Wrong(judgement) => {
                let is_learnt =
                    self.facts.is_empty() && matches!(judgement.fault(), Some(Fault::Lacks(_)));
                let why = " What is expected, or was given for one maze, is required for all.";
                check::sentence(judgement, &self.setup.rules) + if is_learnt { why } else { "" }
            }
            Outcome::Unreadable(JudgeError::Empty) => "The program printed no answer.".into(),
            Outcome::Unreadable(error) => format!("The output is not an answer: {error}."),
            Outcome::SaysNothing => "Every maze has a route, so saying yes shows nothing. Print \
                                     the length or the route, or leave out --solvable."
                .into(),
            Outcome::OtherForm { .. } => {
                "The answers are right, but they are not written as in the sample.".into()
            }
            Outcome::Crash(status) => format!("The program crashed ({status})."),
            Outcome::Hang => format!("The program was still running after {:?}.", self.time_limit),
            Outcome::Flood => format!("The program printed more than {MOST_OUTPUT_MIB} MiB."),
        }
    }

    fn right_answer(&self, attempt: &Attempt) -> String {
        match &attempt.outcome {
            Outcome::OtherForm { sample } => sample.clone(),
            _ => right_answer(&attempt.case.question(), &self.setup.rules),
        }
    }

    /// The kinds of maze that were left out, each with the way to have it.
    fn not_tried(&self) -> Vec<String> {
        let promises = &self.setup.promises;
        let is_left_out = |&extra: &Extra| promises.can_allow(extra) && !promises.allows(extra);
        let flags = |extra: Extra| format!("{} (add --also {})", extra.description(), extra.name());
        let unsolvable = promises.route.map(|_| "no route (leave out --solvable)".to_owned());
        let kinds =
            unsolvable.into_iter().chain(Extra::ALL.into_iter().filter(is_left_out).map(flags));
        kinds.map(|kind| format!("mazes with {kind}")).collect()
    }

    /// Saves the failing maze, if there is one, at `wish` or under the first such name with a number
    /// that no file has.
    pub fn save(&self, wish: &Path) -> Option<io::Result<PathBuf>> {
        let attempt = &self.finding.as_ref()?.shrunk.attempt;
        let mut maze = attempt.case.marked();
        (maze.title, maze.notes) =
            ("A maze that your solver gets wrong".into(), self.sentence(attempt));
        if attempt.case.has_end_on_wall() || attempt.case.has_same_ends() {
            let [start, goal] = attempt.case.ends;
            maze.notes +=
                &format!(" The start is at {start} and the goal at {goal}, counted from 0.");
        }
        Some(save(&maze, wish))
    }

    pub fn write_text(&self, out: &mut impl Write, saved: Option<&Path>) -> io::Result<()> {
        let Some(Finding { number, title, shrunk, advice, is_undecided }) = &self.finding else {
            return self.write_summary(out);
        };
        let Shrunk { attempt, is_finished } = shrunk;
        if let Outcome::OtherForm { .. } = attempt.outcome {
            writeln!(out, "The sample failed.")?;
        } else if *is_undecided {
            writeln!(
                out,
                "Undecided. The program fails only on mazes with no route, and the sample"
            )?;
            writeln!(out, "does not show whether the problem has any.")?;
        } else {
            let caveat = if *is_finished { "" } else { ", and shrinking was cut short" };
            writeln!(out, "Maze {number} of {} failed: {title}.", self.runs)?;
            writeln!(out, "The smallest failure found is {}{caveat}.", attempt.case.size())?;
        }
        quote(out, "Input", &attempt.input)?;
        quote(out, "Your output", &attempt.execution.output)?;
        if !attempt.execution.errors.is_empty() {
            quote(out, "Your standard error", &attempt.execution.errors)?;
        }
        let is_second = attempt.answer != attempt.execution.output;
        let heading = if is_second { "A right answer for the last maze" } else { "A right answer" };
        quote(out, heading, &self.right_answer(attempt))?;
        let mut lines = [vec![self.sentence(attempt)], advice.clone()].concat();
        lines.extend(saved.map(|path| format!("Saved as {}", path.display())));
        writeln!(out, "\n{}", terminal::printable(&lines.join("\n")))
    }

    fn write_summary(&self, out: &mut impl Write) -> io::Result<()> {
        let Setup { rules, promises, .. } = &self.setup;
        writeln!(out, "No failure. Mazes tried: {} (seed {}).", self.tally.tried, self.seed)?;
        let mut judged = match rules.expect {
            parts if parts.is_empty() => "only that there is no route".to_owned(),
            parts => parts.to_string(),
        };
        if rules.expect.has(Part::Route) {
            let accept = rules.accept.unwrap_or(Accept::Shortest);
            judged += &format!(", which may be {}", accept.description());
        }
        let costs = if promises.highest_cost > 1 { "had costs, and " } else { "" };
        let largest =
            self.tally.largest.map(|size| format!(" The mazes {costs}went up to {size}."));
        writeln!(out, "Judged: {judged}.{}", largest.unwrap_or_default())?;
        if self.tally.has_short_table {
            writeln!(out, "Its tables end at the goal, so the cells beyond were not judged.")?;
        }
        if let Some(search) = self.tally.search() {
            writeln!(out, "Its search is {}", rule_args::search_flags(search))?;
        }
        self.not_tried().iter().try_for_each(|kind| writeln!(out, "Not tried: {kind}."))
    }

    pub fn write_json(&self, out: &mut impl Write, saved: Option<&Path>) -> io::Result<()> {
        let failure = self.finding.as_ref().map(|Finding { number, title, shrunk, .. }| {
            let attempt = &shrunk.attempt;
            json!({
                "maze": number,
                "title": title,
                "rows": attempt.case.size().rows(),
                "cols": attempt.case.size().cols(),
                "input": attempt.input,
                "output": attempt.execution.output,
                "errors": attempt.execution.errors,
                "right_answer": self.right_answer(attempt),
                "saved": saved.map(|path| path.display().to_string()),
            })
        });
        let attempt = self.finding.as_ref().map(|finding| &finding.shrunk.attempt);
        let verdict = attempt.map_or("right", |attempt| match attempt.outcome {
            _ if self.is_undecided() => "undecided",
            Outcome::Right(_) => "right",
            Outcome::Wrong(_) | Outcome::SaysNothing => "wrong",
            Outcome::Unreadable(_) => "unreadable",
            Outcome::OtherForm { .. } => "wrong-form",
            Outcome::Crash(_) => "crash",
            Outcome::Hang => "time-limit",
            Outcome::Flood => "output-limit",
        });
        let report = json!({
            "right": failure.is_none(),
            "verdict": verdict,
            "explanation": attempt.map_or("No failure.".to_owned(), |it| self.sentence(it)),
            "judged": rule_args::names(self.setup.rules.expect),
            "accept": self.setup.rules.accept.unwrap_or(Accept::Shortest).name(),
            "hints": self.finding.as_ref().map_or(&[][..], |finding| &finding.advice),
            "mazes_tried": self.tally.tried,
            "seed": self.seed,
            "learnt": self.facts,
            "not_tried": self.not_tried(),
            "failure": failure,
        });
        writeln!(out, "{report}")
    }
}

fn quote(out: &mut impl Write, heading: &str, text: &str) -> io::Result<()> {
    writeln!(out, "\n{heading}:{}", if text.is_empty() { " none" } else { "" })?;
    let mut lines = text.lines();
    for line in lines.by_ref().take(MOST_QUOTED_LINES) {
        let shown: String = line.chars().take(MOST_QUOTED_COLUMNS).collect();
        let cut = if shown.len() < line.len() { "…" } else { "" };
        writeln!(out, "  {}{cut}", terminal::printable(&shown.replace('\t', " ")))?;
    }
    match lines.count() {
        0 => Ok(()),
        more => writeln!(out, "  … and {more} more"),
    }
}

fn save(maze: &Maze, wish: &Path) -> io::Result<PathBuf> {
    let (mut path, mut number) = (wish.to_owned(), 1_u64);
    loop {
        match file::save_atomically(&path, Existing::Keep, |out| file::write_ron(out, maze)) {
            Err(error) if error.kind() == io::ErrorKind::AlreadyExists => number += 1,
            result => return result.map(|()| path),
        }
        let mut name = wish.file_stem().unwrap_or_default().to_owned();
        name.push(format!("-{number}.ron"));
        path = wish.with_file_name(name);
    }
}
