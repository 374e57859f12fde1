//! What the board and the frontier of a running search share.

use std::cell::Cell;
use std::marker::PhantomData;

use super::layout::{Arrival, Moves};
use super::numbers::SharedNumbers;
use super::recorder::{Event, Recorder};
use super::{Action, Cost};
use crate::progress::Progress;

/// The state of a wall. It is zero so that a fresh table already holds the border.
pub(super) const WALL: u8 = 0;
/// Set while a cell is open and has no mark. The low bits hold its [`Arrival`], once it has one.
pub(super) const FRESH: u8 = 0x80;
/// Set on the cells that the search looks for, and on all that a search from those has visited.
pub(super) const TARGET: u8 = 0x40;
/// Set on a cell in a priority queue; and once a search has ended, in any frontier.
pub(super) const WAITING: u8 = 0x20;
/// Set on a start that no path may enter, until the search sets out from it.
pub(super) const KEPT_OFF: u8 = 0x10;

/// How many cells a search handles between two reports of its progress.
pub(crate) const REPORT_EVERY: usize = 50_000;

/// A cell, and the move by which the search came to it.
#[derive(Clone, Copy)]
pub(super) struct Node {
    pub index: u32,
    pub arrival: Arrival,
}

impl Node {
    #[inline(always)]
    pub fn start(index: u32) -> Self {
        Self { index, arrival: Arrival::NONE }
    }

    /// `at_start` for a cell that the search sets out from, and `elsewhere` for any other.
    #[inline(always)]
    pub fn pick(self, at_start: Action, elsewhere: Action) -> Action {
        if self.arrival == Arrival::NONE { at_start } else { elsewhere }
    }
}

/// What a search is compiled for. A constant number of moves lets its loops unroll.
pub(super) trait Mode {
    const MOVES: u8;
    type Recorder: Recorder;
}

pub(super) struct With<R, const MOVES: u8>(PhantomData<R>);

impl<R: Recorder, const MOVES: u8> Mode for With<R, MOVES> {
    const MOVES: u8 = MOVES;
    type Recorder = R;
}

/// Tells how far a search has come, and ends one that is no longer wanted.
pub(super) struct Watch<'a> {
    pub progress: &'a Progress,
    /// About how many cells the search will handle.
    pub expected: usize,
    /// The visits after which a recursion gives up.
    pub most_visits: usize,
    /// Whether the search was ended before its time.
    pub is_cut_short: Cell<bool>,
}

pub(super) struct Tables<'a, M: Mode> {
    pub states: &'a [Cell<u8>],
    pub numbers: SharedNumbers<'a>,
    pub moves: &'a Moves,
    pub recorder: &'a M::Recorder,
    pub watch: &'a Watch<'a>,
}

impl<M: Mode> Clone for Tables<'_, M> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<M: Mode> Copy for Tables<'_, M> {}

impl<M: Mode> Tables<'_, M> {
    #[inline(always)]
    pub fn state(self, index: u32) -> u8 {
        self.states[index as usize].get()
    }

    #[inline(always)]
    pub fn set_state(self, index: u32, state: u8) {
        self.states[index as usize].set(state);
    }

    #[inline(always)]
    pub fn parent(self, node: Node) -> u32 {
        self.moves.back(node.index, node.arrival)
    }

    #[inline(always)]
    pub fn neighbour(self, cell: Node, arrival: Arrival) -> Node {
        Node { index: self.moves.forward(cell.index, arrival), arrival }
    }

    /// Whether no wall's corner blocks the move to `node`.
    #[inline(always)]
    pub fn clears_corners(self, node: Node) -> bool {
        if M::MOVES == 4 || !node.arrival.is_diagonal() {
            return true;
        }
        let [first, second] = self.moves.corners(self.parent(node), node.arrival);
        (self.state(first) != WALL) & (self.state(second) != WALL)
    }

    /// As [`Self::is_fresh`], with no branch and no word to the recorder.
    #[inline(always)]
    pub fn can_enter(self, node: Node) -> bool {
        (self.state(node.index) & FRESH != 0) & self.clears_corners(node)
    }

    #[inline(always)]
    pub fn is_fresh(self, node: Node) -> bool {
        let is_fresh = self.state(node.index) & FRESH != 0 && self.clears_corners(node);
        self.tell_unless(is_fresh, Action::PassOver, node)
    }

    #[inline(always)]
    pub fn tell(self, action: Action, node: Node) {
        self.tell_number(action, node, Cost::default());
    }

    #[inline(always)]
    pub fn tell_number(self, action: Action, node: Node, number: Cost) {
        self.recorder.record(Event { action, node, from: self.parent(node), number });
    }

    /// Passes `holds` on, and tells of `otherwise` if it is false.
    #[inline(always)]
    pub fn tell_unless(self, holds: bool, otherwise: Action, node: Node) -> bool {
        if !holds {
            self.tell(otherwise, node);
        }
        holds
    }

    /// Whether the search may go on after `handled` cells. Once it may not, it never may again.
    #[inline(always)]
    pub fn goes_on(self, handled: usize) -> bool {
        !handled.is_multiple_of(REPORT_EVERY) || report(self.watch, self.recorder, handled)
    }
}

#[cold]
#[inline(never)]
fn report(watch: &Watch, recorder: &impl Recorder, handled: usize) -> bool {
    let is_wanted = watch.progress.report(handled, watch.expected).is_ok() && !recorder.is_full();
    watch.is_cut_short.set(!is_wanted || handled >= watch.most_visits);
    !watch.is_cut_short.get()
}
