//! What a search tells as it goes, and who listens.

use std::cell::RefCell;

use super::Cost;
use super::tables::Node;

/// One thing that a search does to a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    /// Visits a cell that it sets out from.
    VisitStart,
    /// Visits any other cell.
    Visit,
    /// Adds a cell that it sets out from to the frontier.
    AddStart,
    /// Adds a neighbour to the frontier.
    Add,
    /// Finds a cheaper way to a waiting cell, which joins the frontier again.
    Improve,
    /// Leaves a waiting cell as it is.
    Keep,
    /// Takes a cell from the frontier.
    Take,
    /// Drops the cell just taken, which was visited while it waited.
    Discard,
    /// Begins a recursion at a cell that it sets out from.
    CallStart,
    /// Recurses into a neighbour.
    Call,
    /// Returns from a cell.
    BackOut,
    /// Tries a neighbour, and may not go there.
    PassOver,
    /// Finds that a cell is not what it looks for.
    NotGoal,
    /// Finds that a cell is what it looks for.
    Goal,
    /// Finds a neighbour that the search from the other end has visited.
    Meet,
    /// Begins again with a depth limit that is one greater.
    Deepen,
    /// Goes no further, as the cell lies at the depth limit.
    AtLimit,
    /// Ends with nothing left to try.
    Exhausted,
}

impl Action {
    /// Every action, in the order above.
    pub(super) const ALL: [Self; Self::Exhausted as usize + 1] = [
        Self::VisitStart,
        Self::Visit,
        Self::AddStart,
        Self::Add,
        Self::Improve,
        Self::Keep,
        Self::Take,
        Self::Discard,
        Self::CallStart,
        Self::Call,
        Self::BackOut,
        Self::PassOver,
        Self::NotGoal,
        Self::Goal,
        Self::Meet,
        Self::Deepen,
        Self::AtLimit,
        Self::Exhausted,
    ];
}

/// An [`Action`] with its cell.
#[derive(Clone, Copy)]
pub(super) struct Event {
    pub action: Action,
    pub node: Node,
    /// The index that the move to `node` came from.
    pub from: u32,
    /// The cost or depth with which a cell joins the frontier.
    pub number: Cost,
}

/// Hears every [`Event`] of a search. The search is compiled for each recorder, so what a recorder
/// ignores costs nothing.
pub(super) trait Recorder {
    /// Whether the search keeps what a picture of its end needs: the numbers and the frontier.
    const KEEPS_ENDING: bool = false;
    /// Whether it wants each [`Action::PassOver`].
    const HEARS_SKIPS: bool = false;

    #[inline(always)]
    fn record(&self, _: Event) {}

    /// Whether it has heard enough, so that the search may stop.
    fn is_full(&self) -> bool {
        false
    }
}

/// For the route and the figures alone.
pub(super) struct Silent;

impl Recorder for Silent {}

/// For a picture of the end.
pub(super) struct Ending;

impl Recorder for Ending {
    const KEEPS_ENDING: bool = true;
}

/// Lists the index of each cell visited, until it has at least `most`.
pub(super) struct VisitOrder {
    pub indices: RefCell<Vec<u32>>,
    pub most: usize,
}

impl Recorder for VisitOrder {
    #[inline(always)]
    fn record(&self, event: Event) {
        if matches!(event.action, Action::VisitStart | Action::Visit) {
            self.indices.borrow_mut().push(event.node.index);
        }
    }

    fn is_full(&self) -> bool {
        self.indices.borrow().len() >= self.most
    }
}
