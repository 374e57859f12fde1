use std::io::Write;
use std::path::PathBuf;

use anyhow::{Context, anyhow, ensure};
use serde_json::json;

use super::input::Input;
use super::rule_args::{self, RuleArgs};
use super::search_args::{RouteArgs, require};
use super::{Out, Status, meter, terminal, text_file};
use crate::check::finding::Fault;
use crate::check::{JudgeError, Judgement, Question, Rules, judge};
use crate::words::sentences;

const EXAMPLES: &str = "\
Examples:
  mazewright check maze.txt answer.txt
  ./solver < maze.txt | mazewright check maze.txt - --one-based
  echo RRDD | mazewright check maze.ron - --accept any
  mazewright check maze.txt visited.txt --expect order";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct Args {
    #[command(flatten)]
    input: Input,
    /// A file with what the solver printed, or - for standard input: a number of steps, YES or NO,
    /// moves, cells, or a table of distances
    #[arg(value_hint = clap::ValueHint::FilePath, help_heading = None::<&str>)]
    answer: PathBuf,
    /// Print the verdict as JSON
    #[arg(long, help_heading = None::<&str>)]
    json: bool,
    #[command(flatten)]
    route: RouteArgs,
    #[command(flatten)]
    rules: RuleArgs,
}

impl Args {
    pub fn run(self, out: &mut Out) -> anyhow::Result<Status> {
        let is_piped = self.answer.as_os_str() == "-";
        ensure!(
            !is_piped || self.input.file.as_os_str() != "-",
            "the maze and the answer cannot both be standard input"
        );
        let [start, goal] = self.route.ends();
        let question = Question::new(self.input.load()?, start, goal)?;
        let source = if is_piped {
            say!(cli_standard_input).into()
        } else {
            self.answer.display().to_string()
        };
        if !is_piped && !self.answer.exists() {
            return Err(anyhow!(say!(cli_check.no_file)).context(source));
        }
        let answer = text_file::read(&self.answer).with_context(|| source.clone())?;
        let rules = self.rules.rules(self.route.diagonal());
        let judged = meter::watch(say!(cli_working.checking), |meter| {
            judge(&question, &rules, &answer, meter)
        });
        match &judged {
            Err(JudgeError::Missing(end)) => require(question.problem(), *end)?,
            Err(error) if self.json => {
                let explanation = error.to_string();
                let verdict =
                    json!({"right": false, "verdict": "unreadable", "explanation": explanation});
                writeln!(out, "{verdict}")?;
            }
            Ok(_) | Err(_) => {}
        }
        let judgement = judged.context(source)?;
        if self.json {
            writeln!(out, "{}", as_json(&judgement, &rules))?;
        } else {
            let lines = [vec![sentence(&judgement, &rules)], hints(&judgement)].concat();
            writeln!(out, "{}", terminal::printable(&lines.join("\n")))?;
        }
        Ok(if judgement.is_right { Status::Yes } else { Status::No })
    }
}

/// "Right." or "Wrong.", and why.
pub(super) fn sentence(judgement: &Judgement, rules: &Rules) -> String {
    let verdict = if judgement.is_right { say!(verdict_right) } else { say!(verdict_wrong) };
    let told = sentences([verdict, &judgement.explanation(|pos| rules.conventions.spell(pos))]);
    let is_about_visits =
        judgement.is_right || matches!(judgement.fault(), Some(Fault::Visits { .. }));
    let Some(visits) = judgement.visits.as_ref().filter(|_| is_about_visits) else { return told };
    let flags = rule_args::search_flags(visits.search);
    let search = match visits.parting {
        None => say!(cli_check.search, flags),
        Some(_) => say!(cli_check.nearest_search, flags),
    };
    format!("{told}\n{search}")
}

fn hints(judgement: &Judgement) -> Vec<String> {
    let notes = judgement.notes.iter().map(rule_args::note);
    notes.chain(judgement.slips.iter().map(rule_args::advice)).collect()
}

fn as_json(judgement: &Judgement, rules: &Rules) -> serde_json::Value {
    let visits = judgement.visits.as_ref();
    json!({
        "right": judgement.is_right,
        "verdict": if judgement.is_right { "right" } else { "wrong" },
        "explanation": judgement.explanation(|pos| rules.conventions.spell(pos)),
        "judged": rule_args::names(judgement.parts),
        "accept": judgement.accept.name(),
        "first_mistake": judgement.first_mistake.map(|pos| [pos.row, pos.col]),
        "search": visits.map(|visits| rule_args::search_flags(visits.search)),
        "parts_at_tick": visits.and_then(|visits| visits.parting).map(|parting| parting.tick),
        "hints": hints(judgement),
    })
}
