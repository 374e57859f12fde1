//! Holds the claims of an answer against the right one.

use std::sync::Arc;

use super::claims::{Block, Claim};
use super::conventions::counted;
use super::route::{Walk, Walker};
use super::scan::Scan;
use super::{Convention, Conventions, DistanceTable, Fault, JudgeError, Judgement};
use crate::maze::{End, Pos};
use crate::progress::{Cancelled, Progress};
use crate::search::{Diagonal, Problem, Replay, Run, Search};

pub(super) struct Examiner<'a> {
    scan: Arc<Scan>,
    run: Run,
    /// The distances from the starts and from the goals, each worked out when first needed.
    distances: [Option<Arc<Replay>>; 2],
    progress: &'a Progress,
}

/// A claim, read under some conventions.
enum Statement {
    Route(Walk),
    Table(DistanceTable),
    Length(i64),
    HasRoute(bool),
}

impl<'a> Examiner<'a> {
    pub fn new(
        problem: &Problem,
        diagonal: Diagonal,
        scan: Scan,
        progress: &'a Progress,
    ) -> Result<Self, Cancelled> {
        let run = Search { diagonal, ..Search::default() }.solve(problem, progress)?;
        Ok(Self { scan: Arc::new(scan), run, distances: [None, None], progress })
    }

    pub fn judge(
        &mut self,
        claims: &[Claim],
        conventions: Conventions,
    ) -> Result<Judgement, JudgeError> {
        if let Some(end) = self.missing_end(claims, conventions) {
            return Err(JudgeError::Missing(end));
        }
        let (mut fault, mut route, mut table) = (None, Vec::new(), None);
        for claim in claims {
            let mut statement = self.read(claim, conventions)?;
            fault = self.fault(&mut statement, conventions)?;
            match statement {
                Statement::Route(walk) => route = walk.cells,
                Statement::Table(given) => table = Some(given),
                Statement::Length(_) | Statement::HasRoute(_) => {}
            }
            if fault.is_some() {
                break;
            }
        }
        let mut slips = Vec::new();
        if fault.is_some() {
            let mut relevant = Convention::ALL.to_vec();
            relevant.retain(|&each| claims.iter().any(|claim| claim.depends_on(each)));
            slips = conventions.slips(&relevant, |other| self.accepts(claims, other))?;
        }
        Ok(Judgement {
            is_right: fault.is_none(),
            first_mistake: fault.as_ref().and_then(|fault| fault.at),
            explanation: fault.map_or_else(
                || self.praise(claims, table.as_ref(), conventions),
                |fault| fault.sentence,
            ),
            slips,
            route,
            right_route: self.run.route().collect(),
            table,
        })
    }

    fn missing_end(&self, claims: &[Claim], conventions: Conventions) -> Option<End> {
        let needed = |end| !matches!(claims, [Claim::Table(_)]) || end == table_origin(conventions);
        End::BOTH.into_iter().find(|&end| needed(end) && self.run.problem().ends(end).is_empty())
    }

    fn accepts(&mut self, claims: &[Claim], conventions: Conventions) -> Result<bool, Cancelled> {
        self.progress.check()?;
        for claim in claims {
            let statement = self.read(claim, conventions)?;
            if !self.holds(&statement, conventions) {
                return Ok(false);
            }
        }
        Ok(self.missing_end(claims, conventions).is_none())
    }

    fn read(&mut self, claim: &Claim, conventions: Conventions) -> Result<Statement, Cancelled> {
        let walker = Walker { run: &self.run, conventions };
        Ok(match claim {
            Claim::Moves => Statement::Route(walker.follow_moves(&self.scan.moves, self.progress)?),
            Claim::Cells(span) => {
                Statement::Route(walker.follow_cells(&self.scan.entries[span.clone()]))
            }
            Claim::Table(block) => Statement::Table(self.table(*block, conventions)?),
            Claim::Length(length) => Statement::Length(*length),
            Claim::HasRoute(says) => Statement::HasRoute(*says),
        })
    }

    fn table(
        &mut self,
        block: Block,
        conventions: Conventions,
    ) -> Result<DistanceTable, Cancelled> {
        let right = self.distances_from(table_origin(conventions))?;
        Ok(DistanceTable::new(Arc::clone(&self.scan), block, conventions, right))
    }

    fn distances_from(&mut self, end: End) -> Result<Arc<Replay>, Cancelled> {
        let known = &mut self.distances[end as usize];
        if let Some(replay) = known {
            return Ok(Arc::clone(replay));
        }
        let search = Search { reverse: end == End::Goal, cover_all: true, ..self.run.search() };
        let replay = Replay::new(search.solve(self.run.problem(), self.progress)?, self.progress)?;
        Ok(Arc::clone(known.insert(Arc::new(replay))))
    }

    fn holds(&self, statement: &Statement, conventions: Conventions) -> bool {
        let fewest = self.run.steps();
        match statement {
            Statement::Route(walk) => {
                walk.fault.is_none() && walk.cells.len() == self.run.route().len()
            }
            Statement::Table(table) => table.is_right(),
            Statement::Length(length) => {
                fewest.map(|steps| conventions.length(steps)) == Some(*length)
            }
            Statement::HasRoute(says) => *says == fewest.is_some(),
        }
    }

    fn fault(
        &mut self,
        statement: &mut Statement,
        conventions: Conventions,
    ) -> Result<Option<Fault>, Cancelled> {
        if self.holds(statement, conventions) {
            return Ok(None);
        }
        let said = match statement {
            Statement::Table(table) => return table.fault(self.progress),
            Statement::Route(walk) => {
                let Some(mut fault) = walk.fault.take() else {
                    return self.detour(&walk.cells, conventions).map(Some);
                };
                if self.run.steps().is_none() {
                    fault.sentence += " This maze has no route.";
                }
                return Ok(Some(fault));
            }
            Statement::Length(length) => conventions.spell_length(*length),
            Statement::HasRoute(true) => "that there is a route".to_owned(),
            Statement::HasRoute(false) => "that there is no route".to_owned(),
        };
        let sentence = format!("The answer says {said}, but {}.", self.truth(conventions));
        Ok(Some(Fault { sentence, at: None }))
    }

    /// Says where a legal route first fails to get nearer to the goal.
    fn detour(&mut self, cells: &[Pos], conventions: Conventions) -> Result<Fault, Cancelled> {
        let from_goal = self.distances_from(End::Goal)?;
        let (steps, fewest) = (cells.len() - 1, self.run.steps().unwrap_or(0));
        let on_course = |step: usize| {
            from_goal.visit(cells[step]).is_some_and(|visit| visit.depth + step == fewest)
        };
        let astray = (0..steps).find(|&step| !on_course(step)).unwrap_or(steps);
        let place = conventions.spell(cells[astray]);
        let cause = match astray {
            0 => format!("It begins at {place}, and another start is nearer"),
            _ => format!("It first goes astray with move {astray}, to {place}"),
        };
        let extra = counted((steps - fewest) as i64, "step");
        let sentence = format!(
            "The route is legal but {extra} too long: {steps} where {fewest} will do. {cause}."
        );
        Ok(Fault { sentence, at: Some(cells[astray]) })
    }

    fn truth(&self, conventions: Conventions) -> String {
        self.run.steps().map_or("no route leads from the start to the goal".to_owned(), |steps| {
            format!(
                "the shortest route has {}",
                conventions.spell_length(conventions.length(steps))
            )
        })
    }

    /// Says what was checked, so that a misread answer does not pass unnoticed.
    fn praise(
        &self,
        claims: &[Claim],
        table: Option<&DistanceTable>,
        conventions: Conventions,
    ) -> String {
        let steps = self.run.outcome();
        match claims.first() {
            Some(Claim::Moves) => format!("The moves are a shortest route, of {steps}."),
            Some(Claim::Cells(_)) => format!("The cells are a shortest route, of {steps}."),
            Some(Claim::Table(_)) if table.is_some_and(DistanceTable::stops_early) => format!(
                "Every entry is the distance from the {}, as far as a search that stops at the other end gets.",
                table_origin(conventions)
            ),
            Some(Claim::Table(_)) => {
                format!("Every entry is the distance from the {}.", table_origin(conventions))
            }
            Some(Claim::HasRoute(true)) => "There is a route.".to_owned(),
            _ => format!("As the answer says, {}.", self.truth(conventions)),
        }
    }
}

fn table_origin(conventions: Conventions) -> End {
    if conventions.table_from_goal { End::Goal } else { End::Start }
}
