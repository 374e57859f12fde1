use rand::Rng;
use rand_pcg::Pcg64;

/// Any constant would do, but another one would give other mazes.
const STREAM: u128 = 0x6d61_7a65;

/// PCG XSL RR 128/64, whose output its specification fixes.
///
/// Seeding, ranges and shuffling are done here, because `rand` may change them between releases.
pub(super) struct Random(Pcg64);

impl Random {
    pub fn new(seed: u64) -> Self {
        Self(Pcg64::new(seed.into(), STREAM))
    }

    pub fn bits(&mut self) -> u64 {
        self.0.next_u64()
    }

    /// A number from 0 to `limit - 1`. For any count of cells, the bias is below 2⁻³⁶.
    pub fn below(&mut self, limit: usize) -> usize {
        ((u128::from(self.bits()) * limit as u128) >> 64) as usize
    }

    /// True in `percent` of a hundred calls.
    pub fn chance(&mut self, percent: usize) -> bool {
        self.below(100) < percent
    }

    /// One of the four sides, among those that are `allowed`.
    pub fn side(&mut self, allowed: impl Fn(usize) -> bool) -> Option<usize> {
        let (mut sides, mut count) = ([0; 4], 0);
        for side in 0..4 {
            sides[count] = side;
            count += usize::from(allowed(side));
        }
        (count > 0).then(|| sides[self.below(count)])
    }
}
