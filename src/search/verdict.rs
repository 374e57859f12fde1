use std::fmt;

use super::{Guarantee, Outcome, Run, Search};
use crate::progress::{Cancelled, Progress};

/// How good a search's result is. It claims only what is certain.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// The search always finds the least cost.
    LeastCost,
    /// The search always finds the fewest steps.
    FewestSteps(Steps),
    /// The search promises less, and its route has this many steps more than the fewest.
    Extra(usize, Steps),
    /// The search missed a route of this many steps.
    Missed(usize),
    /// The search found no route, and there is none.
    NothingToFind,
    /// The search gave up.
    TooManyVisits,
}

/// Whether all steps cost the same. Only then does "shortest" have one meaning.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Steps {
    /// There are no costs and no diagonals.
    Alike,
    /// Some cost more than others.
    Unlike,
}

impl Verdict {
    /// The verdict on each of `runs`, which are searches of one problem with the same moves. If none
    /// of them finds the fewest steps and a verdict needs those, this runs BFS.
    pub fn on_each(runs: &[&Run], progress: &Progress) -> Result<Vec<Option<Self>>, Cancelled> {
        let fewest_steps = match runs.first().filter(|_| Self::needs_bfs(runs)) {
            Some(run) => {
                let bfs = Search { diagonal: run.search().diagonal, ..Search::default() };
                bfs.solve(run.problem(), progress)?.steps()
            }
            None => runs.iter().find(|run| knows_fewest_steps(run)).and_then(|run| run.steps()),
        };
        Ok(runs.iter().map(|run| Self::against(run, fewest_steps)).collect())
    }

    /// Whether [`Self::on_each`] has to search. If not, it takes no time.
    pub fn needs_bfs(runs: &[&Run]) -> bool {
        let is_in_doubt = |run: &&Run| Self::against(run, Some(0)) != Self::unaided(run);
        runs.iter().any(is_in_doubt) && !runs.iter().any(|run| knows_fewest_steps(run))
    }

    /// What can be said of `run` without another search.
    pub fn unaided(run: &Run) -> Option<Self> {
        if run.outcome() == Outcome::GaveUp {
            return Some(Self::TooManyVisits);
        }
        run.steps()?;
        match run.guarantee() {
            Guarantee::LeastCost => Some(Self::LeastCost),
            Guarantee::FewestSteps | Guarantee::EveryRoute => {
                Some(Self::FewestSteps(steps_in(run)))
            }
            Guarantee::SomeRoute | Guarantee::Nothing => None,
        }
    }

    fn against(run: &Run, fewest_steps: Option<usize>) -> Option<Self> {
        Self::unaided(run).or_else(|| match run.outcome() {
            _ if run.is_listed() => None,
            Outcome::Route { steps } => {
                Some(Self::Extra(steps.saturating_sub(fewest_steps?), steps_in(run)))
            }
            Outcome::NoneFound => Some(fewest_steps.map_or(Self::NothingToFind, Self::Missed)),
            Outcome::NoRoute | Outcome::GaveUp | Outcome::Missing(_) => None,
        })
    }
}

fn knows_fewest_steps(run: &Run) -> bool {
    matches!(Verdict::unaided(run), Some(Verdict::FewestSteps(_)))
        || run.outcome() == Outcome::NoRoute
}

fn steps_in(run: &Run) -> Steps {
    if run.search().moves_differ_in(run.problem().maze()) { Steps::Unlike } else { Steps::Alike }
}

/// A few words that follow the outcome, such as "32 longer than the shortest". `{:#}` leaves the
/// commas out of its number.
impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let digits = |count| super::run::digits(count, f);
        let text: &str = match *self {
            Self::LeastCost => say!(outcome_least_cost),
            Self::FewestSteps(Steps::Alike) => say!(outcome_shortest),
            Self::FewestSteps(Steps::Unlike) => say!(outcome_fewest_steps),
            Self::Extra(0, Steps::Alike) => say!(outcome_as_short),
            Self::Extra(0, Steps::Unlike) => say!(outcome_as_few_steps),
            Self::Extra(extra, Steps::Alike) => &say!(outcome_longer, extra = digits(extra)),
            Self::Extra(extra, Steps::Unlike) => &say!(outcome_more_steps, extra = digits(extra)),
            Self::Missed(steps) => &say!(outcome_missed, steps = digits(steps)),
            Self::NothingToFind => say!(outcome_nothing_to_find),
            Self::TooManyVisits => {
                &say!(outcome_too_many_visits, visits = digits(Search::MOST_VISITS))
            }
        };
        f.write_str(text)
    }
}
