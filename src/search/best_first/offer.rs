use bytemuck::Pod;

use crate::search::Cost;

/// The lowest priority that a waiting cell has joined with. Two ways into such a cell differ by less
/// than 16, so the high bits are left off and offers compare as on a dial.
pub(super) trait Offer: Pod {
    fn of(priority: Cost) -> Self;

    fn is_below(self, other: Self) -> bool;

    /// Keeps `priority` if it is the first or the best so far, and says so.
    #[inline(always)]
    fn lower_to(&mut self, priority: Cost, is_first: bool) -> bool {
        let offer = Self::of(priority);
        let is_best = is_first || offer.is_below(*self);
        if is_best {
            *self = offer;
        }
        is_best
    }
}

/// For whole priorities.
impl Offer for u8 {
    #[inline(always)]
    fn of(priority: Cost) -> Self {
        priority.floor() as Self
    }

    #[inline(always)]
    fn is_below(self, other: Self) -> bool {
        self.wrapping_sub(other).cast_signed() < 0
    }
}

/// For priorities with diagonals. The three lowest bits go too: they alone tell two ways apart only
/// if the diagonals of one cost over 27 million more.
impl Offer for u32 {
    #[inline(always)]
    fn of(priority: Cost) -> Self {
        (priority.0 >> 3) as Self
    }

    #[inline(always)]
    fn is_below(self, other: Self) -> bool {
        self.wrapping_sub(other).cast_signed() < 0
    }
}
