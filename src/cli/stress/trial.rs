//! Tries a solver on one maze.

use std::process::ExitStatus;

use super::program::{Ending, Execution, Program};
use crate::check::hunt::{Case, Setup};
use crate::check::{JudgeError, Judgement, judge_without_hints};

#[derive(Clone)]
pub(super) struct Trial<'a> {
    pub program: &'a Program,
    pub setup: Setup,
    /// Where an input holds several mazes, the one that goes before the maze on trial.
    pub warm_up: Option<WarmUp>,
}

/// A maze that the solver gets right, which shows whether it clears up after itself.
#[derive(Clone)]
pub(super) struct WarmUp {
    pub case: Case,
    /// The lines of its answer, without blank ones.
    pub lines: usize,
}

/// What the solver made of one maze.
#[derive(Clone)]
pub(super) struct Attempt {
    pub case: Case,
    pub input: String,
    pub execution: Execution,
    /// The part of the output that is about `case`.
    pub answer: String,
    pub outcome: Outcome,
}

#[derive(Clone)]
pub(super) enum Outcome {
    Right(Judgement),
    Wrong(Judgement),
    Unreadable(JudgeError),
    /// It says only that there is a route, and that was promised.
    SaysNothing,
    /// The answers to the sample are right, but are not written as its output is.
    OtherForm {
        sample: String,
    },
    Crash(ExitStatus),
    Hang,
    Flood,
}

impl Outcome {
    pub fn is_right(&self) -> bool {
        matches!(self, Self::Right(_))
    }

    pub fn judgement(&self) -> Option<&Judgement> {
        match self {
            Self::Right(judgement) | Self::Wrong(judgement) => Some(judgement),
            _ => None,
        }
    }

    /// What went wrong before there was an answer to read.
    pub fn of_ending(ending: Ending) -> Option<Self> {
        match ending {
            Ending::OutOfTime => Some(Self::Hang),
            Ending::TooMuchOutput => Some(Self::Flood),
            Ending::Exited(status) => (!status.success()).then_some(Self::Crash(status)),
        }
    }
}

pub(super) fn full_lines(text: &str) -> impl Iterator<Item = &str> {
    text.lines().filter(|line| !line.trim().is_empty())
}

impl Trial<'_> {
    pub fn attempt(&self, case: Case) -> anyhow::Result<Attempt> {
        let cases: Vec<&Case> = self.warm_up.iter().map(|it| &it.case).chain([&case]).collect();
        let input = self.setup.layout.write(&cases);
        let execution = self.program.run(&input)?;
        let answer = match &self.warm_up {
            None => execution.output.clone(),
            Some(it) => full_lines(&execution.output).skip(it.lines).collect::<Vec<_>>().join("\n"),
        };
        let judged = || match judge_without_hints(&case.question(), &self.setup.rules, &answer) {
            Ok(judgement) if judgement.is_right => Outcome::Right(judgement),
            Ok(judgement) => Outcome::Wrong(judgement),
            Err(error) => Outcome::Unreadable(error),
        };
        let outcome = Outcome::of_ending(execution.ending).unwrap_or_else(judged);
        Ok(Attempt { case, input, execution, answer, outcome })
    }

    pub fn has_route(&self, case: &Case) -> bool {
        case.has_route(self.setup.rules.diagonal)
    }
}
