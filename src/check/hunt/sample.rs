//! Learns a problem from its sample: the layouts that could have written the input, each with the
//! rules under which the output is right.

use super::sample_input::{self, Reading};
use super::{Case, Promises, Setup};
use crate::check::finding::Finding;
use crate::check::wording::explanation;
use crate::check::words::without_case_number;
use crate::check::{
    Accept, Change, Convention, Conventions, JudgeError, Judgement, Part, Parts, Rules, Slip,
    judge_without_hints,
};
use crate::search::Diagonal;

/// In a larger sample, inside its border, a number is not tried as the number of routes.
const MOST_CELLS_TO_COUNT: usize = 36;

/// Why nothing can be learnt from a sample.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum SampleError {
    /// The input has nothing in it.
    #[error("{}", say!(sample_empty))]
    Empty,
    /// No layout gives the input.
    #[error("{}", say!(sample_not_a_maze))]
    Input,
    /// No reading makes the output right. The plainest finds this many mazes in the input.
    #[error("{}", say!(sample_misfit.mazes, count = _0))]
    WrongForMazes(usize),
    /// No reading makes the output right. The plainest gives these findings.
    #[error("{}", say!(sample_misfit.verdict, verdict = explanation(_0, |pos| _1.spell(pos))))]
    Wrong(Vec<Finding>, Conventions),
    /// No reading makes the output right. Under the plainest it cannot be judged.
    #[error("{}", say!(sample_misfit.unreadable, cause = _0))]
    Unreadable(JudgeError),
}

/// Every problem that has this sample and the `given` rules, the plainest first. There is at least
/// one.
pub fn learn(input: &str, output: &str, given: &Rules) -> Result<Vec<Setup>, SampleError> {
    if input.trim().is_empty() {
        return Err(SampleError::Empty);
    }
    let [input, output] = [input, output].map(|it| it.replace("\r\n", "\n").replace('\r', "\n"));
    let mut readings = sample_input::readings(&input);
    readings.sort_by_key(|reading| reading.oddness);
    let plainest = readings.first().ok_or(SampleError::Input)?;
    let lines: Vec<&str> = output.lines().filter(|line| !line.trim().is_empty()).collect();
    let mut setups: Vec<(usize, Setup)> = Vec::new();
    for reading in &readings {
        let has_costs = reading.layout.highest_cost() > 1;
        let accept = given.accept.or(has_costs.then_some(Accept::Cheapest));
        let given = Rules { accept, ..given.clone() };
        for slip in slips(reading, &lines, &given) {
            if let Some((oddness, rules)) = fit(&reading.cases, &lines, slip.applied_to(&given)) {
                let changes: usize = slip.changes.iter().map(|change| change.oddness()).sum();
                setups.push((reading.oddness + changes + oddness, reading.setup(rules)));
            }
        }
    }
    setups.sort_by_key(|(oddness, _)| *oddness);
    if setups.is_empty() {
        return Err(misfit(plainest, &lines, given));
    }
    Ok(setups.into_iter().map(|(_, setup)| setup).collect())
}

impl Change {
    /// How unusual a problem is that needs it.
    fn oddness(self) -> usize {
        match self {
            Self::Convention {
                convention: Convention::CountsCells | Convention::OneBased, ..
            } => 1,
            Self::Expect(Part::Length | Part::Cost) => 1,
            Self::Convention { .. } | Self::Expect(Part::Routes) => 2,
            Self::Accept(_) | Self::Diagonal(Diagonal::Always) => 3,
            Self::Diagonal(_) | Self::Expect(_) => 4,
        }
    }
}

/// The changes to `given` that can bear on an answer like that in `lines`, and first none at all.
fn slips(reading: &Reading, lines: &[&str], given: &Rules) -> Vec<Slip> {
    let judged = |case: &Case| judge_without_hints(&case.question(), given, &lines.join("\n"));
    let parts = match reading.cases.as_slice() {
        [only] => judged(only).map(|judgement| judgement.parts).unwrap_or_default(),
        _ => Part::ALL.into_iter().collect(),
    };
    // A sample with no route shows nothing of what a route is answered with.
    let is_mute = parts.iter().all(|part| part == Part::YesNo);
    let bears = |convention| match convention {
        Convention::CountsCells => is_mute || parts != Part::Route.into(),
        Convention::OneBased | Convention::RouteBackwards | Convention::ColumnFirst => {
            is_mute || [Part::Route, Part::Order, Part::Table].iter().any(|&part| parts.has(part))
        }
        Convention::TableFromGoal => parts.has(Part::Table),
    };
    let mut conventions = Convention::ALL.to_vec();
    conventions.retain(|&each| bears(each) && !given.conventions.has(each));
    let mut others = Vec::new();
    if given.diagonal == Diagonal::Never {
        others.extend([Diagonal::Always, Diagonal::NoCorners].map(Change::Diagonal));
    }
    if parts.has(Part::Route) {
        others.extend(given.accept.is_none().then_some(Change::Accept(Accept::Any)));
        others.extend(given.expect.is_empty().then_some(Change::Expect(Part::Order)));
    }
    // The number may stand in a sentence that is read only where a number is expected.
    let is_unread = |line: &&str| {
        let judged = judge_without_hints(&reading.cases[0].question(), given, line);
        judged.is_err()
            && line.contains(|it: char| it.is_ascii_digit())
            && line.contains(char::is_alphabetic)
    };
    if given.expect.is_empty() && lines.iter().take(reading.cases.len()).any(is_unread) {
        let part = if given.accept == Some(Accept::Cheapest) { Part::Cost } else { Part::Length };
        others.push(Change::Expect(part));
    }
    let mut slips = vec![Slip { changes: Vec::new() }];
    slips.extend(Slip::candidates(given, &conventions, &others));
    let floor =
        |case: &Case| case.size().area().positions().filter(|&it| case.maze.is_open(it)).count();
    if given.expect.is_empty() && reading.cases.iter().all(|it| floor(it) <= MOST_CELLS_TO_COUNT) {
        slips.push(Slip { changes: vec![Change::Expect(Part::Routes)] });
    }
    slips
}

/// `rules` with the parts and the words for "no route" that `lines` show, if under them the lines
/// are right answers to `cases`. The number says how unusual the words are.
fn fit(cases: &[Case], mut lines: &[&str], rules: Rules) -> Option<(usize, Rules)> {
    let (mut learnt, mut oddness) = (rules.clone(), 0);
    for (number, case) in (1..).zip(cases) {
        let (question, has_route) = (case.question(), case.has_route(rules.diagonal));
        let later = cases.len() - number;
        let most = lines.len().checked_sub(later)?;
        let least = if later == 0 { most } else { 1 };
        // Each answer takes as many lines as it can, since a part of it is a right answer too.
        let (count, answer, judged) = (least..=most).rev().find_map(|count| {
            let answer = lines[..count].join("\n");
            let judged = judge_without_hints(&question, &rules, &answer);
            let fits = judged.as_ref().is_ok_and(|it| it.is_right)
                || !has_route && count <= 1 && may_deny(&answer, &judged);
            fits.then_some((count, answer, judged))
        })?;
        lines = &lines[count..];
        let parts = judged.ok().filter(|it| it.is_right).map(|it| it.parts);
        if has_route {
            learnt.expect = learnt.expect.union(parts?);
        } else if parts.is_none_or(|parts| parts == Parts::from(Part::YesNo)) {
            let words = without_case_number(&answer).collect::<Vec<_>>().join(" ");
            (*learnt.no_route.get_or_insert(words.clone()) == words).then_some(())?;
            oddness = if parts.is_none() { 3 } else { 0 };
        }
    }
    // With no route in sight, words that nobody knows would fit any maze and any problem.
    (oddness == 0 || !learnt.expect.is_empty() || cases.len() == 1).then_some((oddness, learnt))
}

/// Whether `answer` may be a problem's own way to say that there is no route, as 0 or "oop!" are.
fn may_deny(answer: &str, judged: &Result<Judgement, JudgeError>) -> bool {
    let words: Vec<&str> = without_case_number(answer).collect();
    let has_digits = words.iter().any(|word| word.contains(|it: char| it.is_ascii_digit()));
    words == ["0"] || judged.is_err() && !has_digits && !words.is_empty()
}

/// What is wrong with the output under the plainest reading of the input.
fn misfit(reading: &Reading, lines: &[&str], rules: &Rules) -> SampleError {
    let [only] = reading.cases.as_slice() else {
        return SampleError::WrongForMazes(reading.cases.len());
    };
    match judge_without_hints(&only.question(), rules, &lines.join("\n")) {
        Ok(judgement) => SampleError::Wrong(judgement.findings, rules.conventions),
        Err(error) => SampleError::Unreadable(error),
    }
}

impl Reading {
    fn setup(&self, rules: Rules) -> Setup {
        let sides = self.cases.iter().map(|case| case.size().rows().max(case.size().cols()));
        let promises = Promises {
            longest_side: sides.fold(Promises::USUAL_SIDE, usize::max),
            has_border: self.has_border,
            has_open_ends: !self.cases.iter().any(Case::has_end_on_wall),
            has_ends_apart: !self.cases.iter().any(Case::has_same_ends),
            ..self.layout.promises()
        };
        Setup { layout: self.layout.clone(), promises, rules, samples: self.cases.clone() }
    }
}
