//! Holds the claims of an answer against the right ones.

use std::sync::Arc;

use super::claims::{self, Claim};
use super::finding::{Fault, Finding, Praise, Statement, Total, Truth};
use super::key::Key;
use super::route::Walker;
use super::scan::Scan;
use super::{
    Accept, DistanceTable, JudgeError, Judgement, Measure, Part, Parts, Rules, Visits, hints,
};
use crate::maze::{End, Pos};
use crate::progress::Cancelled;
use crate::search::{Cost, Diagonal};

/// Judges each way to read `scan`, and keeps the first that is right, or else the likeliest.
pub(super) fn examine(key: &Key, scan: &Arc<Scan>, rules: &Rules) -> Result<Judgement, JudgeError> {
    let readings = claims::readings(scan, key.maze(), rules)?;
    let mut likeliest = None;
    for choice in 0..2 {
        for claims in &readings {
            let Some(&accept) = accepted(key, rules, claims::parts(claims)).get(choice) else {
                continue;
            };
            match (Examiner { key, scan, rules, accept }).judge(claims) {
                Ok(judgement) if judgement.is_right => return Ok(judgement),
                Err(JudgeError::Cancelled(cancelled)) => return Err(cancelled.into()),
                judged => _ = likeliest.get_or_insert(judged),
            }
        }
    }
    likeliest.unwrap_or(Err(JudgeError::Empty))
}

/// The one or two kinds of route that make an answer with these `parts` right, the likeliest first.
fn accepted(key: &Key, rules: &Rules, parts: Parts) -> Vec<Accept> {
    let is_about_cost = parts.has(Part::Cost) && key.is_uneven();
    match rules.accept {
        Some(accept) => vec![accept],
        None if is_about_cost && !parts.has(Part::Route) && !parts.has(Part::Length) => {
            vec![Accept::Cheapest]
        }
        None if is_about_cost => vec![Accept::Cheapest, Accept::Shortest],
        None if key.maze().has_costs() => vec![Accept::Shortest, Accept::Cheapest],
        None => vec![Accept::Shortest],
    }
}

pub(super) struct Examiner<'a> {
    pub key: &'a Key<'a>,
    pub scan: &'a Arc<Scan>,
    pub rules: &'a Rules,
    pub accept: Accept,
}

impl Examiner<'_> {
    pub fn judge(&self, claims: &[Claim]) -> Result<Judgement, JudgeError> {
        if let Some(end) = self.missing_end(claims) {
            return Err(JudgeError::Missing(end));
        }
        let mut judgement = Judgement {
            is_right: true,
            findings: Vec::new(),
            parts: claims::parts(claims),
            accept: self.accept,
            slips: Vec::new(),
            notes: Vec::new(),
            first_mistake: None,
            route: Vec::new(),
            right_route: self.key.right_route(self.accept, self.rules.order)?,
            table: None,
            visits: None,
        };
        let mut fault = None;
        for claim in claims {
            match self.examine(claim, &mut judgement)? {
                Finding::Right(praise) => judgement.add(praise),
                Finding::Wrong(found) => _ = fault.get_or_insert(found),
            }
        }
        if fault.is_none() {
            fault = self.omission(claims)?;
        }
        if let Some(fault) = fault {
            (judgement.is_right, judgement.first_mistake) = (false, fault.place());
            judgement.findings = vec![Finding::Wrong(fault)];
        }
        Ok(judgement)
    }

    fn missing_end(&self, claims: &[Claim]) -> Option<End> {
        let needs = |claim: &Claim, end| match claim.part() {
            Part::Table => end == self.rules.conventions.table_origin(),
            Part::Order => end == End::Start,
            Part::YesNo | Part::Length | Part::Cost | Part::Route | Part::Routes => true,
        };
        let is_needed = |end| claims.iter().any(|claim| needs(claim, end));
        End::BOTH.into_iter().find(|&end| is_needed(end) && self.key.question.lacks(end))
    }

    /// Judges one claim, and leaves in `judgement` what there is to paint of it.
    fn examine(&self, claim: &Claim, judgement: &mut Judgement) -> Result<Finding, JudgeError> {
        let (key, conventions) = (self.key, self.rules.conventions);
        let walker = Walker { key, conventions };
        let walk = match *claim {
            Claim::Moves => walker.follow_moves(&self.scan.moves)?,
            Claim::Cells(ref span) => walker.follow_cells(&self.scan.entries[span.clone()]),
            Claim::Table(block) => {
                let measure = self.accept.measure();
                let right = key.distances(measure, conventions.table_origin())?.clone();
                let head_start = self.total(measure, Cost::default()).amount;
                let table =
                    DistanceTable::new(self.scan.clone(), block, conventions, head_start, right);
                let fault = table.fault(key.progress)?;
                let praise = judgement.table.insert(table).praise();
                return Ok(fault.map_or(Finding::Right(praise), Finding::Wrong));
            }
            Claim::Visits(ref spans) => {
                let entries = spans.iter().map(|span| &self.scan.entries[span.clone()]);
                let pairs = entries.flat_map(|entries| entries.as_chunks::<2>().0).copied();
                let visits = Visits::identify(key, self.rules, pairs)?;
                return Ok(judgement.visits.insert(visits).finding());
            }
            Claim::Total(measure, amount) => {
                let said = Total { measure, counts_cells: conventions.counts_cells, amount };
                return self.examine_total(said, judgement);
            }
            Claim::Routes(said) => {
                let routes = key.routes()?.ok_or(JudgeError::TooManyRoutes)?;
                let truth = Truth::Routes(routes);
                return Ok(finding(said == routes as f64, Statement::Routes(said), truth));
            }
            Claim::HasRoute(true) if key.has_route()? => {
                return Ok(Finding::Right(Praise::HasRoute));
            }
            Claim::HasRoute(said) => {
                let holds = said == key.has_route()?;
                return Ok(finding(holds, Statement::HasRoute(said), self.truth()?));
            }
        };
        let fault = walk.fault(key, self.accept, self.rules.order)?;
        judgement.route = walk.cells;
        if key.question.end_on_wall().is_some() {
            return Ok(finding(false, Statement::HasRoute(true), self.truth()?));
        }
        let shows_cost = key.maze().has_costs() || self.accept == Accept::Cheapest;
        let praise = || Praise::Route {
            is_moves: matches!(claim, Claim::Moves),
            accept: self.accept,
            order: self.rules.order,
            steps: judgement.route.len().saturating_sub(1),
            cost: shows_cost.then(|| Measure::Cost.of_route(key.maze(), &judgement.route)),
        };
        Ok(fault.map_or_else(|| Finding::Right(praise()), Finding::Wrong))
    }

    /// `amount` as the answer counts it.
    pub fn total(&self, measure: Measure, amount: Cost) -> Total {
        let conventions = self.rules.conventions;
        let start = self.key.question.problem().ends(End::Start).first();
        let start = start.and_then(|&pos| self.key.maze().get(pos));
        let first_cell = start.filter(|_| measure == Measure::Cost).map_or(1, |cell| cell.cost());
        let amount = amount + conventions.head_start(first_cell);
        Total { measure, counts_cells: conventions.counts_cells, amount }
    }

    fn least(&self, measure: Measure) -> Result<Option<Total>, Cancelled> {
        Ok(self.key.least(measure)?.map(|least| self.total(measure, least)))
    }

    /// The one thing to know of the best route.
    fn truth(&self) -> Result<Truth, Cancelled> {
        let no_route = self.key.question.end_on_wall().map_or(Truth::NoRoute, Truth::EndOnWall);
        Ok(self.least(self.accept.measure())?.map_or(no_route, Truth::Least))
    }

    fn examine_total(&self, said: Total<f64>, so_far: &Judgement) -> Result<Finding, JudgeError> {
        let (key, accept, measure) = (self.key, self.accept, said.measure);
        let judged = |holds, truth| Ok(finding(holds, Statement::Total(said), truth));
        let Some(least) = self.least(measure)? else { return judged(false, self.truth()?) };
        let of = |route: &[Pos]| self.total(measure, measure.of_route(key.maze(), route));
        let fits = |amount: Cost| said.is(self.total(measure, amount).amount);
        let must_be_least =
            accept != Accept::Any && (accept.measure() == measure || !key.is_uneven());
        if must_be_least
            || so_far.route.is_empty() && accept == Accept::Any && said.is(least.amount)
        {
            let is_open = self.rules.accept.is_none() && key.maze().has_costs();
            let is_alone = so_far.parts == Part::Length.into();
            return match self.least(Measure::Cost)?.filter(|_| is_open && is_alone) {
                Some(cost) if !said.is(least.amount) => judged(false, Truth::Either([least, cost])),
                _ => judged(said.is(least.amount), Truth::Least(least)),
            };
        } else if !so_far.route.is_empty() {
            let own = of(&so_far.route);
            return judged(said.is(own.amount), Truth::OwnRoute(own));
        }
        let one = of(&so_far.right_route);
        let holds = match accept {
            Accept::First => said.is(one.amount),
            Accept::Shortest | Accept::Cheapest => key.has_best_route(accept.measure(), fits)?,
            Accept::Any if self.is_impossible(said, least) => false,
            // Which lengths the routes of a maze have is too hard to work out in general.
            Accept::Any => {
                let found = hints::finder(key, |run| measure.of_run(run).is_some_and(fits))?;
                found.map(|_| true).ok_or(JudgeError::NeedsRoute)?
            }
        };
        if !holds {
            return judged(false, Truth::NoSuchRoute(accept, one));
        }
        let whole = Total { amount: Cost::whole(said.amount as usize), ..one };
        judged(true, Truth::OneRoute(accept, if said.is(whole.amount) { whole } else { one }))
    }

    /// Whether no route at all can have the total that is `said`.
    fn is_impossible(&self, said: Total<f64>, least: Total) -> bool {
        let (key, excess) = (self.key, said.amount - least.amount.value());
        let has_one_pair = End::BOTH.iter().all(|&end| key.question.problem().ends(end).len() == 1);
        // On a chessboard every straight move changes the colour.
        let keeps_parity = has_one_pair && key.diagonal == Diagonal::Never;
        let is_too_long = said.amount > key.maze().size().cells() as f64;
        excess < 0.0
            || said.measure == Measure::Steps
                && (is_too_long || keeps_parity && excess % 2.0 != 0.0)
    }

    /// What is expected and not there. Without a route, it is enough to say so.
    fn omission(&self, claims: &[Claim]) -> Result<Option<Fault>, Cancelled> {
        let (given, key) = (claims::parts(claims), self.key);
        let has_route = key.has_route()?;
        let denies = !has_route && (given.has(Part::YesNo) || given.has(Part::Routes));
        let has_no_moves = key.least(Measure::Steps)? == Some(Cost::default());
        let is_due = |part: &Part| match part {
            Part::Order => key.question.end_on_wall().is_none(),
            Part::Route => !denies && !has_no_moves,
            Part::YesNo | Part::Length | Part::Cost | Part::Table | Part::Routes => !denies,
        };
        let lacking: Parts =
            self.rules.expect.iter().filter(|&part| !given.has(part)).filter(is_due).collect();
        if lacking.is_empty() {
            let is_bare_denial = denies && given == Part::YesNo.into();
            Ok(self.rules.no_route.clone().filter(|_| is_bare_denial).map(Fault::NoRouteWords))
        } else if has_route || lacking.has(Part::Order) || lacking.has(Part::Table) {
            Ok(Some(Fault::Lacks(lacking)))
        } else {
            Ok(Some(Fault::Lacks(Part::YesNo.into())))
        }
    }
}

fn finding(holds: bool, said: Statement, truth: Truth) -> Finding {
    if holds {
        Finding::Right(Praise::Truth(truth))
    } else {
        Finding::Wrong(Fault::False { said, truth })
    }
}

impl Judgement {
    /// Notes what was found right, unless the route or an earlier finding says it already.
    fn add(&mut self, praise: Praise) {
        let is_implied = match praise {
            Praise::HasRoute => !self.findings.is_empty(),
            Praise::Truth(Truth::Routes(_)) => false,
            Praise::Truth(_) => !self.route.is_empty(),
            Praise::Route { .. }
            | Praise::Table { .. }
            | Praise::Visits { .. }
            | Praise::OtherTies { .. } => false,
        };
        let finding = Finding::Right(praise);
        if !is_implied && !self.findings.contains(&finding) {
            self.findings.push(finding);
        }
    }
}
