use super::Cost;
use super::table::Table;

/// What the best way into each waiting cell costs, in as little memory as tells a better one.
pub(super) struct Offers<const MOVES: usize> {
    /// Without diagonals costs are whole, and two ways into a waiting cell differ by 10 at most,
    /// so the lowest byte is enough.
    bytes: Table<u8>,
    exact: Table<Cost>,
}

impl<const MOVES: usize> Offers<MOVES> {
    /// A cost of 0 for each of `len` cells.
    pub fn new(len: usize) -> Self {
        let (bytes, exact) = if MOVES == 4 { (len, 0) } else { (0, len) };
        Self { bytes: Table::zeroed(bytes), exact: Table::zeroed(exact) }
    }

    /// A function of an index, a cost and whether the cell is new, that keeps the cost if it is the
    /// best so far, and says so.
    #[inline(always)]
    pub fn keeper(&mut self) -> impl FnMut(usize, Cost, bool) -> bool {
        let (bytes, exact): (&mut [u8], &mut [Cost]) = (&mut self.bytes, &mut self.exact);
        move |index, cost, is_new| {
            if MOVES == 4 {
                let byte = (cost.0 >> Cost::FRACTION_BITS) as u8;
                let is_best = is_new || byte.wrapping_sub(bytes[index]).cast_signed() < 0;
                is_best.then(|| bytes[index] = byte).is_some()
            } else {
                (is_new || cost < exact[index]).then(|| exact[index] = cost).is_some()
            }
        }
    }
}
