use std::sync::Arc;

use super::{
    Action, CodeLine, Description, Family, FrontierKind, Guarantee, Measure, Problem, Search,
};
use crate::maze::Pos;

/// Something to run on a maze. Running it again does exactly the same, so what a first run did not
/// keep can be had from a second.
#[derive(Clone)]
pub(super) struct Task {
    pub search: Search,
    pub problem: Problem,
    /// Somebody's own visit order, which takes the place of the search's algorithm.
    pub listed: Option<Arc<[Pos]>>,
}

impl Task {
    pub fn new(search: Search, problem: &Problem) -> Self {
        Self { search, problem: problem.clone(), listed: None }
    }

    pub fn description(&self) -> &'static Description {
        if self.listed.is_some() { &LISTED } else { self.search.algorithm.description() }
    }
}

pub(super) static LISTED: Description = Description {
    flag: "",
    title: "Your program",
    short_name: "Yours",
    summary: "The cells that your own code visited",
    family: Family::Walker,
    guarantee: Guarantee::Nothing,
    number: Measure::Tick,
    frontier: FrontierKind::Absent,
    pseudocode: &[
        CodeLine("for each cell that it printed:", &[]),
        CodeLine("  visit cell", &[Action::VisitStart]),
        CodeLine("it printed no more", &[Action::Exhausted]),
    ],
};
