//! Every event of a search, in about a byte each.

use crate::search::Action;
use crate::search::layout::Arrival;
use crate::search::recorder::Event;

/// The events between two checkpoints. Finding any event reads no more than this many.
const BLOCK: usize = 512;
/// A code is an action times this, plus the move from the focus to its cell, or 0 for the focus.
const WAYS: u8 = 9;
/// Stands in place of an action where the focus moves to the next of `focuses`.
const REFOCUS: usize = Action::ALL.len();

/// A set of actions.
#[derive(Clone, Copy)]
pub(super) struct Actions(u32);

impl Actions {
    pub const VISITS: Self = Self::of(&[Action::VisitStart, Action::Visit]);
    pub const ADDS: Self = Self::of(&[Action::AddStart, Action::Add, Action::Improve]);
    pub const CALLS: Self = Self::of(&[Action::CallStart, Action::Call]);
    pub const TAKES: Self = Self::of(&[Action::Take, Action::BackOut]);
    pub const JOINS: Self = Self::ADDS.and(Self::CALLS);
    pub const LEAVES: Self = Self::TAKES.and(Self::of(&[Action::Improve]));

    pub const fn of(actions: &[Action]) -> Self {
        match actions {
            [] => Self(0),
            [first, rest @ ..] => Self(1 << *first as u32).and(Self::of(rest)),
        }
    }

    pub const fn and(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }

    #[inline(always)]
    pub const fn has(self, action: Action) -> bool {
        self.has_kind(action as usize)
    }

    #[inline(always)]
    const fn has_kind(self, kind: usize) -> bool {
        self.0 >> kind & 1 != 0
    }
}

/// A place on the tape: how many events of each kind lie before it.
#[derive(Clone, Copy, Default)]
pub(super) struct Place {
    counts: [usize; REFOCUS + 1],
    events: usize,
}

impl Place {
    pub fn count(&self, actions: Actions) -> usize {
        (0..REFOCUS).filter(|&kind| actions.has_kind(kind)).map(|kind| self.counts[kind]).sum()
    }

    #[inline(always)]
    fn pass(&mut self, code: u8) {
        self.counts[usize::from(code / WAYS)] += 1;
        self.events += 1;
    }
}

/// An event as the tape keeps it.
#[derive(Clone, Copy)]
pub(super) struct Taped {
    pub action: Action,
    /// The cell that the search was busy with.
    pub focus: u32,
    /// The move from there to the event's own cell; one that is no move if they are the same.
    pub way: Arrival,
}

#[derive(Default)]
pub(super) struct Tape {
    codes: Vec<u8>,
    focuses: Vec<u32>,
    /// The place before each block.
    checkpoints: Vec<Place>,
}

impl Tape {
    #[inline(always)]
    pub fn push(&mut self, Event { action, node, from, .. }: Event) {
        // A visit, and the test for a goal, may be of the cell taken or of its neighbour.
        let is_step = match action {
            Action::Exhausted => return self.codes.push(action as u8 * WAYS),
            _ if node.arrival == Arrival::NONE || Actions::TAKES.has(action) => false,
            Action::PassOver | Action::Call => true,
            _ => self.focuses.last() != Some(&node.index),
        };
        self.refocus(if is_step { from } else { node.index });
        self.codes.push(action as u8 * WAYS + if is_step { node.arrival.0 } else { 0 });
        if action == Action::Call {
            self.refocus(node.index);
        }
    }

    #[inline(always)]
    fn refocus(&mut self, index: u32) {
        if self.focuses.last() != Some(&index) {
            self.focuses.push(index);
            self.codes.push(REFOCUS as u8 * WAYS);
        }
    }

    /// Makes the tape ready to be read.
    pub fn finish(&mut self) {
        let mut place = Place::default();
        for block in self.codes.chunks(BLOCK) {
            self.checkpoints.push(place);
            block.iter().for_each(|&code| place.pass(code));
        }
        self.checkpoints.push(place);
    }

    /// The place after `count` of `actions` and just before the next, or else the end.
    pub fn before_next(&self, actions: Actions, count: usize) -> Place {
        let block = self.checkpoints.partition_point(|place| place.count(actions) <= count);
        let mut place = self.checkpoints[block - 1];
        let mut left = count - place.count(actions);
        for &code in &self.codes[place.events..] {
            if actions.has_kind(usize::from(code / WAYS)) {
                let Some(fewer) = left.checked_sub(1) else { break };
                left = fewer;
            }
            place.pass(code);
        }
        place
    }

    /// The place just after the first `count` of `actions`.
    pub fn after(&self, actions: Actions, count: usize) -> Place {
        let Some(earlier) = count.checked_sub(1) else { return Place::default() };
        let mut place = self.before_next(actions, earlier);
        self.codes.get(place.events).inspect(|&&code| place.pass(code));
        place
    }

    pub fn end(&self) -> Place {
        self.checkpoints.last().copied().unwrap_or_default()
    }

    /// The events from `place` on.
    pub fn events_from(&self, place: Place) -> impl Iterator<Item = Taped> {
        let mut focuses = place.counts[REFOCUS];
        self.codes[place.events..].iter().filter_map(move |&code| {
            let action = Action::ALL.get(usize::from(code / WAYS));
            focuses += usize::from(action.is_none());
            let focus = *self.focuses.get(focuses.checked_sub(1)?)?;
            Some(Taped { action: *action?, focus, way: Arrival(code % WAYS) })
        })
    }
}
