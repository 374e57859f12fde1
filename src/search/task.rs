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
    title: phrase!(search_listed),
    short_name: phrase!(search_listed.short),
    summary: phrase!(search_listed.summary),
    family: Family::Walker,
    guarantee: Guarantee::Nothing,
    number: Measure::Tick,
    frontier: FrontierKind::Absent,
    pseudocode: &[
        CodeLine(0, phrase!(code_for_each_printed_cell), &[]),
        CodeLine(1, phrase!(code_visit_cell), &[Action::VisitStart]),
        CodeLine(0, phrase!(code_printed_no_more), &[Action::Exhausted]),
    ],
};
