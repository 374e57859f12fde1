//! How a search reads the estimate h as it goes.

use super::Estimate;
use super::estimate::{Offset, slant};
use super::frontier::Rise;
use crate::maze::{Direction, Pos};
use crate::search::Cost;
use crate::search::board::Move;

pub(super) trait Guide {
    fn at(&self, pos: Pos) -> Cost;

    /// What each move from `pos` does to the estimate.
    fn slopes(&self, pos: Pos) -> impl Fn(Move) -> Rise;
}

impl Guide for Estimate {
    fn at(&self, pos: Pos) -> Cost {
        Estimate::at(self, pos)
    }

    #[inline(always)]
    fn slopes(&self, pos: Pos) -> impl Fn(Move) -> Rise {
        let here = self.at(pos);
        move |step| Rise::between(here, self.at(step.beyond(pos)))
    }
}

/// The estimate of the way to a single target. Its slopes depend only on roughly where the target
/// lies, so they are looked up.
pub(super) struct Toward<const MOVES: usize>(pub Pos);

const DIRECTIONS: [[Direction; 4]; 2] = [Direction::STRAIGHT, Direction::DIAGONAL];
const BEARINGS: usize = 3 * 3 * 5;
/// Every bearing occurs within this many cells of a target.
const REACH: isize = 3;

impl<const MOVES: usize> Toward<MOVES> {
    const SLANT: Cost = slant(MOVES > 4);

    /// For each bearing, the slope in each direction.
    const SLOPES: &[[Rise; 8]; BEARINGS] = &{
        let mut slopes = [[Rise(0); 8]; BEARINGS];
        let (side, mut sample) = (2 * REACH + 1, 0);
        while sample < side * side * 8 {
            let (down, right) = (sample / 8 / side - REACH, sample / 8 % side - REACH);
            let way = DIRECTIONS.as_flattened()[sample as usize % 8];
            let after =
                Offset { down: down - way.down(), right: right - way.right() }.cost(Self::SLANT);
            slopes[Self::bearing(Offset { down, right })][way as usize] =
                Rise::between(Offset { down, right }.cost(Self::SLANT), after);
            sample += 1;
        }
        slopes
    };

    /// Tells apart on which side of its row and column the target lies, and with diagonals also
    /// whether a move can change which of the two is further.
    #[inline(always)]
    const fn bearing(Offset { down, right }: Offset) -> usize {
        let lead = if MOVES > 4 { down.abs() - right.abs() } else { 0 };
        // This holds it between -2 and 2 without a branch.
        let lead = (lead - 1).signum() + (lead + 1).signum();
        ((lead + 2) * 9 + (down.signum() + 1) * 3 + right.signum() + 1) as usize
    }
}

impl<const MOVES: usize> Guide for Toward<MOVES> {
    fn at(&self, pos: Pos) -> Cost {
        Offset::between(pos, self.0).cost(Self::SLANT)
    }

    #[inline(always)]
    fn slopes(&self, pos: Pos) -> impl Fn(Move) -> Rise {
        let slopes = &Self::SLOPES[Self::bearing(Offset::between(pos, self.0))];
        move |step| slopes[step.direction as usize]
    }
}
