//! Tries a solver on maze after maze, until it fails.

use std::mem::discriminant;
use std::time::{Duration, Instant};

use anyhow::ensure;
use indicatif::ProgressBar;

use super::trial::{Attempt, Outcome, Trial, WarmUp, full_lines};
use crate::check::hunt::{self, Case, Promises, Setup, Step};
use crate::check::{DistanceTable, JudgeError, Part, Parts, can_count_routes};
use crate::maze::Size;
use crate::progress::Cancelled;
use crate::search::Search;

/// After this long, the smallest failure so far has to do.
const PATIENCE: Duration = Duration::from_secs(60);

/// Which mazes to try, as far as the problem leaves that open.
#[derive(Clone, Copy)]
pub(super) struct Plan {
    pub runs: usize,
    pub seed: u64,
    pub max_side: Option<usize>,
}

pub(super) struct Hunt<'a> {
    /// Its rules come to expect every part that the solver has given.
    pub trial: Trial<'a>,
    pub tally: Tally,
    pub failure: Option<Failure>,
    /// The first maze with a route that the solver got right.
    first_solved: Option<Case>,
}

/// What a hunt has covered.
#[derive(Default)]
pub(super) struct Tally {
    pub tried: usize,
    pub largest: Option<Size>,
    /// Whether a table left out the cells beyond the goal.
    pub has_short_table: bool,
    /// Each search that was named for a visit order, with the cells that it was named for. `None`
    /// is one that breaks ties in its own way.
    votes: Vec<(Option<Search>, usize)>,
}

impl Tally {
    fn add(&mut self, attempt: &Attempt) {
        let (size, judgement) = (attempt.case.size(), attempt.outcome.judgement());
        self.tried += 1;
        let table = judgement.and_then(|judgement| judgement.table.as_ref());
        self.has_short_table |= table.is_some_and(DistanceTable::stops_early);
        self.largest = self.largest.into_iter().chain([size]).max_by_key(|size| size.cells());
        if let Some(visits) = judgement.and_then(|judgement| judgement.visits.as_ref()) {
            let named = visits.parting.is_none().then_some(visits.search);
            match self.votes.iter_mut().find(|(search, _)| *search == named) {
                Some((_, cells)) => *cells += visits.cells.len(),
                None => self.votes.push((named, visits.cells.len())),
            }
        }
    }

    /// The search behind the visit orders. On a small maze or in a corridor, many others fit too.
    pub fn search(&self) -> Option<Search> {
        let has_own_ties = self.votes.iter().any(|(search, _)| search.is_none());
        self.votes.iter().max_by_key(|(_, cells)| *cells)?.0.filter(|_| !has_own_ties)
    }
}

pub(super) struct Failure {
    pub attempt: Attempt,
    /// Which maze of the hunt it was, from 1.
    pub number: usize,
    /// The maze has no route, which the problem may rule out, and no other maze failed.
    pub is_excusable: bool,
}

impl Plan {
    /// Sets the size of the mazes, which must be small where routes are counted.
    fn limit(self, setup: &mut Setup) {
        let sides = setup.samples.iter().map(|case| case.size().rows().max(case.size().cols()));
        let for_counting =
            sides.fold(Promises::SIDE_FOR_COUNTING + setup.promises.border(), usize::max);
        let usual = setup.rules.expect.has(Part::Routes).then_some(for_counting);
        let side = &mut setup.promises.longest_side;
        *side = self.max_side.or(usual).unwrap_or(*side);
    }
}

impl<'a> Hunt<'a> {
    pub fn run(trial: Trial<'a>, plan: Plan, bar: &ProgressBar) -> anyhow::Result<Self> {
        let mut hunt = Self { trial, tally: Tally::default(), failure: None, first_solved: None };
        // What the first answer holds may change which mazes follow.
        for numbers in [0..1, 1..plan.runs] {
            plan.limit(&mut hunt.trial.setup);
            let cases = hunt.trial.setup.mazes(plan.runs, plan.seed);
            for case in cases.skip(numbers.start).take(numbers.len()) {
                bar.set_message(case.maze.title.clone());
                hunt.try_maze(case)?;
                if hunt.failure.as_ref().is_some_and(|failure| !failure.is_excusable) {
                    return Ok(hunt);
                }
                bar.inc(1);
            }
        }
        ensure!(hunt.failure.is_some() || hunt.first_solved.is_some(), say!(stress_error.few_runs));
        Ok(hunt)
    }

    /// Whether the solver does no more than say yes or no.
    fn is_yes_or_no(&self) -> bool {
        self.trial.setup.rules.expect == Parts::from(Part::YesNo)
    }

    fn try_maze(&mut self, case: Case) -> anyhow::Result<()> {
        let (rules, has_route) = (&self.trial.setup.rules, self.trial.has_route(&case));
        let is_uncountable =
            rules.expect.has(Part::Routes) && !can_count_routes(&case.question(), rules.diagonal);
        if is_uncountable || self.failure.is_some() && !has_route {
            return Ok(());
        }
        // A problem that asks whether there is a route has mazes without one.
        let is_excusable = !has_route
            && rules.no_route.is_none()
            && !rules.expect.has(Part::YesNo)
            && !case.has_end_on_wall();
        let mut attempt = self.trial.attempt(case)?;
        self.tally.add(&attempt);
        if has_route && attempt.outcome.is_right() {
            attempt = self.learn_from(attempt)?;
        }
        if let Outcome::Unreadable(error @ JudgeError::NeedsRoute) = attempt.outcome {
            return Err(anyhow::Error::new(error).context(say!(stress_error.needs_route)));
        } else if !attempt.outcome.is_right() {
            self.failure = Some(Failure { attempt, number: self.tally.tried, is_excusable });
        }
        Ok(())
    }

    /// Requires from now on what a right answer holds. That may show it, or an earlier one, wrong.
    fn learn_from(&mut self, mut attempt: Attempt) -> anyhow::Result<Attempt> {
        let parts = attempt.outcome.judgement().map(|it| it.parts).unwrap_or_default();
        let expected = self.trial.setup.rules.expect;
        // A route of no moves is answered in ways of its own.
        if attempt.case.has_same_ends() {
            return Ok(attempt);
        }
        self.trial.setup.rules.expect = expected.union(parts);
        let Some(first) = self.first_solved.clone() else {
            if self.is_yes_or_no() && self.trial.setup.promises.route.is_some() {
                attempt.outcome = Outcome::SaysNothing;
            } else if self.trial.setup.layout.is_batch() {
                let lines = full_lines(&attempt.answer).count();
                self.trial.warm_up = Some(WarmUp { case: attempt.case.clone(), lines });
            }
            self.first_solved = Some(attempt.case.clone());
            return Ok(attempt);
        };
        if expected == self.trial.setup.rules.expect {
            return Ok(attempt);
        }
        let earlier = self.trial.attempt(first)?;
        Ok(if earlier.outcome.is_right() { attempt } else { earlier })
    }

    /// Gives the solver the sample itself, and fails it unless it answers in the same form.
    pub fn check_form(&mut self, sample: &str) -> anyhow::Result<()> {
        let Setup { layout, rules, samples, .. } = &self.trial.setup;
        let Some(case) = samples.first().cloned() else { return Ok(()) };
        // A judge's own files are clean, however the copy of the sample was saved.
        let input = layout.write(&samples.iter().collect::<Vec<_>>());
        let execution = self.trial.program.run(&input)?;
        let is_same = hunt::same_form(&execution.output, sample, rules);
        let other_form = (!is_same).then(|| Outcome::OtherForm { sample: sample.to_owned() });
        if let Some(outcome) = Outcome::of_ending(execution.ending).or(other_form) {
            let attempt =
                Attempt { case, input, answer: execution.output.clone(), execution, outcome };
            self.failure = Some(Failure { attempt, number: 1, is_excusable: false });
        }
        Ok(())
    }
}

pub(super) struct Shrunk {
    pub attempt: Attempt,
    /// Whether no simplification was left to try.
    pub is_finished: bool,
}

/// The simplest maze on which the solver fails as it did in `attempt`. The warm-up is dropped
/// from `trial` if the failure does not need it.
pub(super) fn shrink(
    trial: &mut Trial,
    mut attempt: Attempt,
    bar: &ProgressBar,
) -> anyhow::Result<Shrunk> {
    if matches!(attempt.outcome, Outcome::SaysNothing | Outcome::OtherForm { .. }) {
        return Ok(Shrunk { attempt, is_finished: true });
    }
    let (began, kind) = (Instant::now(), discriminant(&attempt.outcome));
    if let Some(warm_up) = trial.warm_up.take() {
        match trial.attempt(attempt.case.clone())? {
            alone if discriminant(&alone.outcome) == kind => attempt = alone,
            _ => trial.warm_up = Some(warm_up),
        }
    }
    // A maze without a route is another matter, since many problems rule those out.
    let (has_route, mut error) = (trial.has_route(&attempt.case), None);
    let is_finished = hunt::shrink(&attempt.case.clone(), &trial.setup.promises, |case| {
        bar.set_message(say!(stress_shrinking, size = attempt.case.size()));
        if began.elapsed() > PATIENCE {
            return Step::Stop;
        } else if trial.has_route(&case) != has_route {
            return Step::Passes;
        }
        match trial.attempt(case) {
            Ok(next) if discriminant(&next.outcome) == kind => {
                attempt = next;
                Step::Fails
            }
            Ok(_) => Step::Passes,
            Err(cause) => {
                error = Some(cause).filter(|cause| !cause.is::<Cancelled>());
                Step::Stop
            }
        }
    });
    error.map_or(Ok(Shrunk { attempt, is_finished }), Err)
}
