use super::{Frontier, Slots};
use crate::search::board::Board;
use crate::search::recorder::Recorder;
use crate::search::tables::{Mode, Node, REPORT_EVERY, Tables};
use crate::search::{Action, Cost};

/// First in, first out.
pub struct Queue<'a, M: Mode> {
    tables: Tables<'a, M>,
    slots: Slots<u32>,
    front: usize,
    back: usize,
    /// The cells that left before those in the slots.
    forgotten: usize,
    next_report: usize,
    /// How many layers, and how many cells, have their distance.
    layers: u32,
    numbered: usize,
    peak: usize,
}

impl<M: Mode> Queue<'_, M> {
    #[inline(always)]
    pub fn push(&mut self, cell: Node) {
        self.slots.reserve(self.back + 1, 0);
        self.push_if(true, cell);
    }

    /// `if wanted { push(cell) }`, with no branch for the processor to guess wrong. It is for the
    /// neighbours of the cell just popped, for which there is room.
    #[inline(always)]
    pub fn push_if(&mut self, wanted: bool, cell: Node) {
        self.slots.0[self.back] = cell.index;
        self.back += usize::from(wanted);
        self.tables.tell_unless(!wanted, cell.pick(Action::AddStart, Action::Add), cell);
    }

    #[inline(always)]
    pub fn pop(&mut self) -> Option<Node> {
        if M::Recorder::KEEPS_ENDING && self.forgotten + self.front == self.numbered {
            self.number_next_layer();
        }
        self.pop_unnumbered()
    }

    /// Cells leave layer by layer, so all that joined during one layer have the same distance.
    #[inline(always)]
    fn number_next_layer(&mut self) {
        let layer = &self.slots.0[self.numbered - self.forgotten..self.back];
        layer.iter().for_each(|&index| self.tables.numbers.whole[index as usize].set(self.layers));
        self.layers += u32::from(!layer.is_empty());
        self.numbered += layer.len();
    }

    #[inline(always)]
    fn pop_unnumbered(&mut self) -> Option<Node> {
        self.peak = self.peak();
        if self.len() == 0 {
            return None;
        }
        if self.front == self.next_report {
            if !self.tables.goes_on(self.forgotten + self.front) {
                return None;
            }
            // Used again and again, the slots stay in the cache.
            if self.front > self.len() {
                self.slots.0.copy_within(self.front..self.back, 0);
                self.forgotten += self.front;
                (self.front, self.back) = (0, self.len());
            }
            self.next_report = self.front + REPORT_EVERY;
        }
        self.slots.reserve(self.back + usize::from(M::MOVES), 0);
        let cell = Node::start(self.slots.0[self.front]);
        self.front += 1;
        self.tables.tell(Action::Take, cell);
        Some(cell)
    }

    #[inline(always)]
    fn len(&self) -> usize {
        self.back - self.front
    }

    #[inline(always)]
    fn waiting(&self) -> Vec<u32> {
        self.slots.0[self.front..self.back].to_vec()
    }
}

impl<'a, M: Mode> Frontier<'a, M> for Queue<'a, M> {
    #[inline(always)]
    fn new(board: &Board<'a, M>) -> Self {
        let slots = Slots(Vec::new());
        Self {
            tables: board.tables,
            slots,
            front: 0,
            back: 0,
            forgotten: 0,
            next_report: 0,
            layers: 0,
            numbered: 0,
            peak: 0,
        }
    }

    #[inline(always)]
    fn peak(&self) -> usize {
        self.peak.max(self.len())
    }

    /// A cell is visited when it joins.
    #[inline(always)]
    fn visits(&self) -> Option<usize> {
        Some(self.forgotten + self.back)
    }

    #[inline(always)]
    fn into_waiting(mut self, board: &mut Board<M>) -> Vec<u32> {
        self.number_next_layer();
        board.note_number(Cost::whole(self.layers.saturating_sub(1) as usize));
        self.waiting()
    }
}

/// A queue for each end of a search. They take turns, a whole layer at a time, so their cells leave
/// in the order in which they joined and one queue holds them all.
pub struct TwoQueues<'a, M: Mode> {
    both: Queue<'a, M>,
    /// The cells left in the layer whose turn it is.
    layer: usize,
    /// The cells of the other side.
    resting: usize,
    /// Whether a side goes on once the other has run dry.
    outlasts: bool,
}

impl<M: Mode> TwoQueues<'_, M> {
    /// Adds `cell` to the next layer of the side whose turn it is.
    #[inline(always)]
    pub fn push(&mut self, cell: Node) {
        self.both.push(cell);
    }

    #[inline(always)]
    pub fn pop_from_layer(&mut self) -> Option<Node> {
        self.layer = self.layer.checked_sub(1)?;
        self.both.pop_unnumbered()
    }

    pub fn change_sides(&mut self) {
        (self.layer, self.resting) = (self.resting, self.both.len() - self.resting);
    }

    /// Whether the side whose turn it is has a cell to go on from.
    pub fn has_cells(&self) -> bool {
        let has_cells = self.layer > 0 || (self.outlasts && self.resting > 0);
        has_cells && !self.both.tables.watch.is_cut_short.get()
    }
}

impl<'a, M: Mode> Frontier<'a, M> for TwoQueues<'a, M> {
    fn new(board: &Board<'a, M>) -> Self {
        let outlasts = board.search.cover_all || board.goals.is_empty();
        Self { both: Queue::new(board), layer: 0, resting: 0, outlasts }
    }

    fn peak(&self) -> usize {
        self.both.peak()
    }

    fn visits(&self) -> Option<usize> {
        self.both.visits()
    }

    fn into_waiting(self, _: &mut Board<M>) -> Vec<u32> {
        self.both.waiting()
    }
}
