//! Judges the answer of somebody's own solver, and makes the mazes that test one.
//!
//! The text is scanned for numbers, moves and a yes or no; their labels and their shape make them
//! claims; and each claim is held against what our own searches find.

mod chinese;
mod claims;
mod conventions;
mod error;
mod examiner;
pub mod finding;
mod hints;
pub mod hunt;
mod key;
mod question;
mod route;
mod rules;
mod scan;
mod table;
mod visits;
mod wording;
mod words;

pub use conventions::{Convention, Conventions};
pub use error::{JudgeError, Unreadable};
pub use hints::{Change, Note, Slip, narrow_suspects, suspects};
pub use question::Question;
pub use rules::{Accept, Measure, Part, Parts, Rules};
pub use table::{DistanceTable, Entry};
pub use visits::{Manner, Oddity, Parting, Visits};

use std::sync::Arc;

use crate::maze::Pos;
use crate::progress::Progress;
use crate::search::{Cost, Diagonal};
use finding::{Fault, Finding};
use key::Key;
use scan::Scan;

/// What [`judge`] makes of an answer.
#[derive(Clone)]
pub struct Judgement {
    /// Whether everything that the answer states is right, and nothing expected is left out.
    pub is_right: bool,
    /// What was found right, or else the first thing that is wrong.
    pub findings: Vec<Finding>,
    /// What the answer was read as holding.
    pub parts: Parts,
    /// The routes that it was held against.
    pub accept: Accept,
    /// The smallest changes of the rules that would make a wrong answer right.
    pub slips: Vec<Slip>,
    /// What else may explain a wrong answer.
    pub notes: Vec<Note>,
    /// Where the first mistake is, if it has a place in the maze.
    pub first_mistake: Option<Pos>,
    /// The answer's route from its start on, up to where it leaves the grid; empty if it has none.
    /// A wrong one may cross walls and jump.
    pub route: Vec<Pos>,
    /// One right route from start to goal; empty if there is none.
    pub right_route: Vec<Pos>,
    /// The answer's table, if it has one.
    pub table: Option<DistanceTable>,
    /// The answer's visit order, if it has one.
    pub visits: Option<Visits>,
}

impl Judgement {
    /// The findings in a few sentences, with each cell called what `name` calls it.
    pub fn explanation(&self, name: impl Fn(Pos) -> String) -> String {
        wording::explanation(&self.findings, name)
    }

    /// The first thing that is wrong.
    pub fn fault(&self) -> Option<&Fault> {
        match self.findings.first()? {
            Finding::Wrong(fault) => Some(fault),
            Finding::Right(_) => None,
        }
    }
}

/// Judges `answer`, which is what a program printed, and looks for the reason if it is wrong.
///
/// ```
/// use mazewright::check::{Question, Rules, judge};
/// use mazewright::progress::Progress;
///
/// let question = Question::new("S.. .#T".parse()?, None, None)?;
/// let judgement = judge(&question, &Rules::default(), "Steps: 4", &Progress::default())?;
/// assert!(!judgement.is_right);
/// assert_eq!(judgement.slips[0].to_string(), "It is right if it counts cells rather than moves.");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn judge(
    question: &Question,
    rules: &Rules,
    answer: &str,
    progress: &Progress,
) -> Result<Judgement, JudgeError> {
    let key = Key::new(question, rules.diagonal, progress);
    let (scan, mut judgement) = read_and_examine(&key, rules, answer)?;
    if !judgement.is_right {
        hints::add(&key, &scan, rules, &mut judgement)?;
    }
    progress.check()?;
    Ok(judgement)
}

/// [`judge`] without the slips and notes, which take most of the time for a wrong answer.
pub fn judge_without_hints(
    question: &Question,
    rules: &Rules,
    answer: &str,
) -> Result<Judgement, JudgeError> {
    let progress = Progress::default();
    let key = Key::new(question, rules.diagonal, &progress);
    Ok(read_and_examine(&key, rules, answer)?.1)
}

/// A right answer in Mazewright's own words, such as `2 steps: RR`, to show beside a wrong one.
pub fn right_answer(question: &Question, rules: &Rules) -> String {
    Progress::unwatched(|progress| {
        let key = Key::new(question, rules.diagonal, progress);
        let accept = rules.accept.unwrap_or(Accept::Shortest);
        let route = key.right_route(accept, rules.order)?;
        let cost = (accept == Accept::Cheapest).then(|| Measure::Cost.of_route(key.maze(), &route));
        let routes = if rules.expect.has(Part::Routes) { key.routes()? } else { None };
        Ok(wording::right_answer(rules, &route, cost, routes))
    })
}

/// Whether the routes of `question` are few enough to count.
pub fn can_count_routes(question: &Question, diagonal: Diagonal) -> bool {
    Progress::unwatched(|progress| Key::new(question, diagonal, progress).routes()).is_some()
}

fn read_and_examine(
    key: &Key,
    rules: &Rules,
    answer: &str,
) -> Result<(Arc<Scan>, Judgement), JudgeError> {
    let is_denial = rules.no_route.as_deref().is_some_and(|words| words::are_same(words, answer));
    let is_no_moves = answer.trim().is_empty() && rules.expect == Part::Route.into();
    // Where the start is the goal, 0 and an empty line are what a route looks like.
    let starts_at_goal =
        || Ok::<_, JudgeError>(key.least(Measure::Steps)? == Some(Cost::default()));
    if is_denial && !starts_at_goal()? || is_no_moves && starts_at_goal()? {
        let scan = Arc::new(Scan { says_route: Some(starts_at_goal()?), ..Scan::default() });
        let judgement = examiner::examine(key, &scan, &Rules { no_route: None, ..rules.clone() })?;
        return Ok((scan, judgement));
    }
    let scan = Arc::new(Scan::of(answer, rules, key.progress)?);
    let judgement = examiner::examine(key, &scan, rules)?;
    Ok((scan, judgement))
}
