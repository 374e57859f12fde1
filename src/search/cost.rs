use std::fmt;
use std::ops::{Add, Sub};

use crate::maze::Direction;

/// What a route costs: each cell entered, times √2 if it is entered diagonally.
///
/// Costs are whole multiples of 2⁻³⁰, so a sum does not depend on the order of its terms and ties
/// are exact on every platform.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, bytemuck::Pod, bytemuck::Zeroable,
)]
#[repr(transparent)]
pub struct Cost(pub(super) u64);

impl Cost {
    pub(super) const FRACTION_BITS: u32 = 30;
    pub(super) const STRAIGHT: Self = Self(1 << Self::FRACTION_BITS);
    pub(super) const DIAGONAL: Self = Self(1_518_500_250);

    /// The cost of `count` straight moves over plain floor.
    pub const fn whole(count: usize) -> Self {
        Self::STRAIGHT.times(count)
    }

    /// The cost of one move onto a cell that costs `cell_cost`.
    pub fn of_move(direction: Direction, cell_cost: u8) -> Self {
        let length = if direction.is_diagonal() { Self::DIAGONAL } else { Self::STRAIGHT };
        length.times(cell_cost.into())
    }

    pub(super) const fn times(self, count: usize) -> Self {
        Self(self.0 * count as u64)
    }

    pub(super) fn floor(self) -> usize {
        (self.0 >> Self::FRACTION_BITS) as usize
    }

    /// The cost as a plain number.
    #[inline]
    pub fn value(self) -> f64 {
        self.0 as f64 / Self::STRAIGHT.0 as f64
    }
}

impl Add for Cost {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self(self.0 + other.0)
    }
}

/// Stops at zero.
impl Sub for Cost {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0.saturating_sub(other.0))
    }
}

/// A whole cost has no decimals. Any other has five, or the precision asked for.
impl fmt::Display for Cost {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.0.is_multiple_of(Self::STRAIGHT.0) {
            self.floor().fmt(f)
        } else {
            let (width, decimals) = (f.width().unwrap_or(0), f.precision().unwrap_or(5));
            write!(f, "{:width$.decimals$}", self.value())
        }
    }
}
