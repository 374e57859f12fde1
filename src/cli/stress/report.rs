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
use crate::words::sentences;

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
                let why = if is_learnt { say!(stress_fault.required) } else { "" };
                sentences([&check::sentence(judgement, &self.setup.rules), why])
            }
            Outcome::Unreadable(JudgeError::Empty) => say!(stress_fault.silent).into(),
            Outcome::Unreadable(cause) => say!(stress_fault.unreadable, cause),
            Outcome::SaysNothing => say!(stress_fault.only_yes).into(),
            Outcome::OtherForm { .. } => say!(stress_fault.other_form).into(),
            Outcome::Crash(status) => say!(stress_fault.crash, status),
            Outcome::Hang => say!(stress_fault.hang, seconds = self.time_limit.as_secs_f32()),
            Outcome::Flood => say!(stress_fault.flood, limit = MOST_OUTPUT_MIB),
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
        let unsolvable = promises.route.map(|_| {
            say!(stress_kind.to_remove, kind = say!(stress_kind.no_route), flag = "--solvable")
        });
        let extras = Extra::ALL.into_iter().filter(is_left_out).map(|extra| {
            let flag = format!("--also {}", extra.name());
            say!(stress_kind.to_add, kind = extra.description(), flag)
        });
        unsolvable.into_iter().chain(extras).collect()
    }

    /// Saves the failing maze, if there is one, at `wish` or under the first such name with a number
    /// that no file has.
    pub fn save(&self, wish: &Path) -> Option<io::Result<PathBuf>> {
        let attempt = &self.finding.as_ref()?.shrunk.attempt;
        let mut maze = attempt.case.marked();
        (maze.title, maze.notes) = (say!(stress_saved.title).into(), self.sentence(attempt));
        if attempt.case.has_end_on_wall() || attempt.case.has_same_ends() {
            let [start, goal] = attempt.case.ends;
            maze.notes = sentences([&maze.notes, &say!(stress_saved.ends, start, goal)]);
        }
        Some(save(&maze, wish))
    }

    pub fn write_text(&self, out: &mut impl Write, saved: Option<&Path>) -> io::Result<()> {
        let Some(Finding { number, title, shrunk, advice, is_undecided }) = &self.finding else {
            return self.write_summary(out);
        };
        let Shrunk { attempt, is_finished } = shrunk;
        let size = attempt.case.size();
        let headline = match attempt.outcome {
            Outcome::OtherForm { .. } => say!(stress_failed.sample).into(),
            _ if *is_undecided => say!(stress_failed.undecided).into(),
            _ => {
                let smallest = match is_finished {
                    true => say!(stress_failed.smallest, size),
                    false => say!(stress_failed.smallest_so_far, size),
                };
                format!("{}\n{smallest}", say!(stress_failed, number, runs = self.runs, title))
            }
        };
        writeln!(out, "{headline}")?;
        quote(out, say!(stress_quote.input), &attempt.input)?;
        quote(out, say!(stress_quote.output), &attempt.execution.output)?;
        if !attempt.execution.errors.is_empty() {
            quote(out, say!(stress_quote.errors), &attempt.execution.errors)?;
        }
        let is_second = attempt.answer != attempt.execution.output;
        let heading =
            if is_second { say!(stress_quote.last_answer) } else { say!(stress_quote.answer) };
        quote(out, heading, &self.right_answer(attempt))?;
        let mut lines = [vec![self.sentence(attempt)], advice.clone()].concat();
        lines.extend(saved.map(|path| say!(stress_saved, file = path.display())));
        writeln!(out, "\n{}", terminal::printable(&lines.join("\n")))
    }

    fn write_summary(&self, out: &mut impl Write) -> io::Result<()> {
        let (Setup { rules, promises, .. }, tally) = (&self.setup, &self.tally);
        let tried = say!(stress_passed.tried, count = tally.tried, seed = self.seed);
        let mut judged = vec![match rules.expect {
            parts if parts.is_empty() => say!(stress_passed.only_no_route).into(),
            parts => say!(stress_passed.judged, parts),
        }];
        let routes = rules.accept.unwrap_or(Accept::Shortest).description();
        judged.extend(rules.expect.has(Part::Route).then(|| say!(stress_accepted, routes)));
        judged.extend((promises.highest_cost > 1).then(|| say!(stress_passed.costs).into()));
        judged.extend(tally.largest.map(|size| say!(stress_passed.largest, size)));
        let mut lines = vec![sentences([say!(stress_passed), &tried]), sentences(judged)];
        lines.extend(tally.has_short_table.then(|| say!(stress_passed.short_tables).into()));
        let flags = tally.search().map(rule_args::search_flags);
        lines.extend(flags.map(|flags| say!(stress_passed.search, flags)));
        lines.extend(self.not_tried().iter().map(|mazes| say!(stress_passed.not_tried, mazes)));
        writeln!(out, "{}", lines.join("\n"))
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
            "explanation": attempt.map_or(say!(stress_passed).to_owned(), |it| self.sentence(it)),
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
    let heading = if text.is_empty() {
        say!(stress_quote.empty, heading)
    } else {
        say!(stress_quote, heading)
    };
    writeln!(out, "\n{heading}")?;
    let mut lines = text.lines();
    for line in lines.by_ref().take(MOST_QUOTED_LINES) {
        let shown: String = line.chars().take(MOST_QUOTED_COLUMNS).collect();
        let cut = if shown.len() < line.len() { "…" } else { "" };
        writeln!(out, "  {}{cut}", terminal::printable(&shown.replace('\t', " ")))?;
    }
    match lines.count() {
        0 => Ok(()),
        count => writeln!(out, "  {}", say!(stress_quote.more, count)),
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
