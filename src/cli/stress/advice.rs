//! Looks for the reason behind a failure. On one small maze anything can fit by chance, so a reason
//! is given only if it explains the solver on the other mazes too.

use std::time::{Duration, Instant};

use indicatif::ProgressBar;

use super::hunt::{Failure, Hunt, Plan};
use super::trial::{Attempt, Outcome, Trial, full_lines};
use crate::check::finding::Fault;
use crate::check::hunt::{Case, Setup, Shape};
use crate::check::{
    Accept, Change, Convention, Judgement, Note, Part, Slip, judge, narrow_suspects, suspects,
};
use crate::cli::rule_args;
use crate::progress::{Cancelled, Progress};
use crate::search::Diagonal;

/// After this long, no further reason is tried.
const PATIENCE: Duration = Duration::from_secs(20);
/// On how many mazes a note must hold.
const SURVEY: usize = 60;
/// A failure that needs no longer side than this is not put down to size.
const SMALL_SIDE: usize = 8;

pub(super) struct Adviser<'a> {
    /// As the hunt left it.
    pub trial: Trial<'a>,
    /// The problem as it was stated, before the solver's answers added to it.
    pub stated: &'a Setup,
    /// All the readings of the sample, if there is one.
    pub readings: &'a [Setup],
    pub plan: Plan,
    pub failure: &'a Failure,
    pub shrunk: &'a Attempt,
}

impl Adviser<'_> {
    /// Sentences for the report. Ctrl+C leaves them out.
    pub fn advice(&self) -> anyhow::Result<Vec<String>> {
        match self.shrunk.outcome {
            Outcome::SaysNothing | Outcome::OtherForm { .. } => Ok(Vec::new()),
            _ if self.failure.is_excusable => Ok(self.excuses()),
            _ => self.reasons().or_else(|error| error.downcast().map(|Cancelled| Vec::new())),
        }
    }

    fn reasons(&self) -> anyhow::Result<Vec<String>> {
        let mut reasons = [self.notes()?, self.other_problem()?].concat();
        if self.trial.warm_up.is_some() {
            reasons.push(say!(stress_advice.reset).into());
        }
        if reasons.is_empty() {
            reasons.extend(self.layout()?.or_else(|| self.size()).or_else(|| self.own_words()));
        }
        Ok(reasons)
    }

    fn excuses(&self) -> Vec<String> {
        [say!(stress_advice.solvable).to_owned()].into_iter().chain(self.own_words()).collect()
    }

    /// What it printed for no route may be what its problem asks for.
    fn own_words(&self) -> Option<String> {
        let Attempt { answer, outcome, case, .. } = self.shrunk;
        let words = answer.trim();
        let could_be = match outcome {
            Outcome::Unreadable(_) => full_lines(words).count() <= 1,
            Outcome::Wrong(_) => words == "0",
            _ => false,
        };
        // Other signs would need quoting, which each shell does in its own way.
        let is_plain = words.chars().all(|it| it.is_alphanumeric() || " .,!?:-".contains(it));
        (could_be
            && is_plain
            && self.stated.rules.no_route.is_none()
            && !self.trial.has_route(case))
        .then(|| say!(stress_advice.no_route, words))
    }

    /// Whether the solver gets some mazes right that it could not if it misread them.
    fn reads_mazes(&self) -> anyhow::Result<bool> {
        // Rows and columns that are swapped do no harm in a square.
        let is_telling = |case: &Case| {
            let (size, is_free) = (case.size(), self.stated.promises.shape == Shape::Any);
            !(is_free && size.rows() == size.cols()) && self.trial.has_route(case)
        };
        let mut right = 0;
        for case in self.stated.mazes(SURVEY, self.plan.seed).filter(is_telling) {
            match self.trial.attempt(case)?.outcome {
                Outcome::Hang | Outcome::Flood => break,
                outcome => right += usize::from(outcome.is_right()),
            }
        }
        Ok(right > SURVEY / 10)
    }

    fn layout(&self) -> anyhow::Result<Option<String>> {
        let advice = if self.readings.is_empty() {
            say!(stress_advice.layout)
        } else {
            say!(stress_advice.sample)
        };
        let fault = self.failure.attempt.outcome.judgement().and_then(Judgement::fault);
        let has_read_the_maze =
            matches!(fault, Some(Fault::Detour { .. } | Fault::NotFirst { .. } | Fault::Lacks(_)));
        let is_likely = self.failure.number == 1 && !has_read_the_maze && !self.reads_mazes()?;
        Ok(is_likely.then(|| advice.to_owned()))
    }

    fn size(&self) -> Option<String> {
        let size = self.shrunk.case.size();
        let side = size.rows().max(size.cols());
        let is_free = !matches!(self.stated.promises.shape, Shape::Fixed(_));
        (is_free && side > SMALL_SIDE).then(|| say!(stress_advice.size, side))
    }

    /// The notes that hold on every maze of a survey.
    fn notes(&self) -> anyhow::Result<Vec<String>> {
        let rules = &self.trial.setup.rules;
        let hinted =
            |it: &Attempt| judge(&it.case.question(), rules, &it.answer, &Progress::default());
        let Some(judgement) = self.shrunk.outcome.judgement().and(hinted(self.shrunk).ok()) else {
            return Ok(Vec::new());
        };
        let mut notes = judgement.notes.clone();
        let mut searches: Vec<_> = suspects(rules.diagonal).collect();
        notes.retain(|note| !matches!(note, Note::FoundBy { .. }));
        let others = self.trial.setup.mazes(SURVEY, self.plan.seed);
        let cases = [self.shrunk, &self.failure.attempt].map(|attempt| attempt.case.clone());
        for case in cases.into_iter().chain(others.filter(|case| self.trial.has_route(case))) {
            if searches.is_empty() && notes.is_empty() {
                break;
            }
            let attempt = self.trial.attempt(case)?;
            let Some(other) = attempt.outcome.judgement() else { return Ok(Vec::new()) };
            searches = narrow_suspects(&attempt.case.question(), rules, other, searches);
            notes.retain(|note| {
                other.is_right || hinted(&attempt).is_ok_and(|it| it.notes.contains(note))
            });
        }
        notes.extend(searches.first().map(|&search| judgement.found_by(search)));
        Ok(notes.iter().map(rule_args::note).collect())
    }

    /// The nearest other problem that the solver gets right.
    fn other_problem(&self) -> anyhow::Result<Vec<String>> {
        // Every try would run as long, and the output is held in memory.
        if matches!(self.shrunk.outcome, Outcome::Flood) {
            return Ok(Vec::new());
        }
        let began = Instant::now();
        for (setup, advice) in self.other_readings().chain(self.slips()) {
            if began.elapsed() > PATIENCE {
                break;
            }
            let trial = Trial { program: self.trial.program, setup, warm_up: None };
            match Hunt::run(trial, self.plan, &ProgressBar::hidden()) {
                Ok(hunt) if hunt.failure.as_ref().is_none_or(|it| it.is_excusable) => {
                    return Ok(vec![advice]);
                }
                Err(error) if error.is::<Cancelled>() => return Err(error),
                Ok(_) | Err(_) => {}
            }
        }
        Ok(Vec::new())
    }

    fn other_readings(&self) -> impl Iterator<Item = (Setup, String)> {
        let known = self.stated.facts();
        let others = (1..).zip(self.readings).filter(|(_, setup)| *setup != self.stated);
        others.map(move |(number, setup)| {
            let mut facts = setup.facts();
            facts.retain(|fact| !known.contains(fact));
            facts.insert(0, say!(stress_advice.reading).to_owned());
            let flag = say!(hint_flags.add, added = format!("--reading {number}"));
            let advice = format!("{}\n{flag}", facts.join("\n  "));
            (setup.clone(), advice)
        })
    }

    fn slips(&self) -> impl Iterator<Item = (Setup, String)> {
        let rules = &self.stated.rules;
        let mut others = Vec::new();
        if rules.accept.is_none() {
            let is_uneven = rules.diagonal != Diagonal::Never;
            others.extend(is_uneven.then_some(Change::Accept(Accept::Cheapest)));
            others.push(Change::Accept(Accept::Any));
        }
        if rules.diagonal == Diagonal::Never {
            others.extend([Diagonal::Always, Diagonal::NoCorners].map(Change::Diagonal));
        }
        if rules.expect.is_empty() {
            others.extend([Part::Routes, Part::Order].map(Change::Expect));
        }
        // A sample settles the rules, as far as its other readings do not differ in them.
        let is_open = self.readings.is_empty() && matches!(self.shrunk.outcome, Outcome::Wrong(_));
        let slips =
            if is_open { Slip::candidates(rules, &Convention::ALL, &others) } else { Vec::new() };
        slips.into_iter().map(|slip| {
            (
                Setup { rules: slip.applied_to(rules), ..self.stated.clone() },
                rule_args::advice(&slip),
            )
        })
    }
}
