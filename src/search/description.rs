//! All that the rest of the program knows of a search.

use super::{Action, Cost};
use crate::words::Phrase;

/// A search in words and in kinds. The timeline, the panels and the exports go by this alone.
#[derive(Debug, PartialEq, Eq)]
pub struct Description {
    /// Its name on the command line.
    pub flag: &'static str,
    /// Its name in a heading.
    pub title: Phrase,
    /// Its name where room is short.
    pub short_name: Phrase,
    /// What it does and finds, in one line.
    pub summary: Phrase,
    /// The searches that it is listed with.
    pub family: Family,
    /// What its route is sure to be.
    pub guarantee: Guarantee,
    /// What the number that it gives a cell is.
    pub number: Measure,
    /// Where its cells wait.
    pub frontier: FrontierKind,
    /// Its code as the window shows it.
    pub pseudocode: &'static [CodeLine],
}

/// One line of pseudocode: how many levels it is indented, its words, and the actions that light it.
/// An action that lights no line counts as part of the line before.
#[derive(Debug, PartialEq, Eq)]
pub struct CodeLine(pub u8, pub Phrase, pub &'static [Action]);

/// Searches that go about it in the same way.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Family {
    /// The nearest cells first.
    BreadthFirst,
    /// One path as far as it goes.
    DepthFirst,
    /// The most promising cell first.
    BestFirst,
    /// One step at a time, with no list of cells to come back to.
    Walker,
}

impl Family {
    /// Its name over a list of searches.
    pub fn title(self) -> &'static str {
        match self {
            Self::BreadthFirst => say!(search_family.queue),
            Self::DepthFirst => say!(search_family.stack),
            Self::BestFirst => say!(search_family.priorities),
            Self::Walker => say!(search_family.no_memory),
        }
    }
}

/// What a search's route is sure to be.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Guarantee {
    /// No route has fewer steps.
    FewestSteps,
    /// It finds and counts every route, and keeps one with the fewest steps.
    EveryRoute,
    /// No route costs less.
    LeastCost,
    /// It finds a route if there is one.
    SomeRoute,
    /// It may miss a route that exists.
    Nothing,
}

/// What the number of a cell is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Measure {
    /// The fewest steps from where the search set out.
    Distance,
    /// The steps along the way that the search took.
    Depth,
    /// The cost along the way that the search took.
    Cost,
    /// The cell's place in the visit order.
    Tick,
}

impl Measure {
    /// Its name in a sentence.
    pub fn name(self) -> &'static str {
        match self {
            Self::Distance => say!(search_number.distance),
            Self::Depth => say!(search_number.depth),
            Self::Cost => say!(search_number.cost),
            Self::Tick => say!(search_number.tick),
        }
    }
}

/// Where a search keeps the cells that it has yet to finish with.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FrontierKind {
    /// The oldest leaves first.
    Queue,
    /// The newest leaves first.
    Stack,
    /// The calls of a recursion: the path from the start to the current cell.
    Calls(Marks),
    /// The least priority leaves first.
    Priority(Priority, Ties),
    /// Nowhere.
    Absent,
}

/// What becomes of a cell's mark when a recursion backs out of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Marks {
    /// It stays, so no cell is visited twice.
    Kept,
    /// It goes, so the search may take for ever.
    TakenBack,
}

/// What a best-first search ranks its waiting cells by.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Priority {
    /// The cost so far, g.
    Cost,
    /// The estimate of the cost left, h.
    Estimate,
    /// Their sum, f.
    Sum,
}

impl Priority {
    /// `g`, `h` or `f`.
    pub fn letter(self) -> &'static str {
        match self {
            Self::Cost => "g",
            Self::Estimate => "h",
            Self::Sum => "f",
        }
    }

    /// Its value for a cell with this cost so far and this estimate.
    pub fn of(self, cost: Cost, estimate: Cost) -> Cost {
        match self {
            Self::Cost => cost,
            Self::Estimate => estimate,
            Self::Sum => cost + estimate,
        }
    }
}

/// Which of two cells of equal priority leaves first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ties {
    /// The one that joined first.
    OldestFirst,
    /// The one that joined last.
    NewestFirst,
}

impl FrontierKind {
    /// Its name in a sentence.
    pub fn name(self) -> Option<&'static str> {
        match self {
            Self::Queue => Some(say!(search_frontier.queue)),
            Self::Stack | Self::Calls(_) => Some(say!(search_frontier.stack)),
            Self::Priority(..) => Some(say!(search_frontier.priorities)),
            Self::Absent => None,
        }
    }
}

impl Description {
    /// What it ranks its waiting cells by, if it does.
    pub fn priority(&self) -> Option<Priority> {
        if let FrontierKind::Priority(priority, _) = self.frontier { Some(priority) } else { None }
    }

    /// Whether an estimate of the cost left guides it.
    pub fn is_informed(&self) -> bool {
        self.priority().is_some_and(|priority| priority != Priority::Cost)
    }

    /// Whether it is a recursion, whose stack is the path to the current cell.
    pub fn is_recursive(&self) -> bool {
        matches!(self.frontier, FrontierKind::Calls(_))
    }

    /// Whether it unmarks cells, and so may have to give up.
    pub fn takes_marks_back(&self) -> bool {
        self.frontier == FrontierKind::Calls(Marks::TakenBack)
    }

    /// Whether a cell's number can change, so that the search cannot do without the numbers.
    pub(super) fn revises_numbers(&self) -> bool {
        self.number == Measure::Cost || self.takes_marks_back()
    }

    /// The line of pseudocode that `action` lights.
    pub fn line_of(&self, action: Action) -> Option<usize> {
        self.pseudocode.iter().position(|CodeLine(.., actions)| actions.contains(&action))
    }
}
