use std::fmt;

/// A number of routes. It is exact below 2⁶⁴, and beyond that keeps its leading digits.
///
/// An open field has a number of shortest routes with thousands of digits, far past any float.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Count {
    leading_bits: u64,
    dropped_bits: u32,
}

impl Count {
    pub(super) const ONE: Self = Self { leading_bits: 1, dropped_bits: 0 };

    pub(super) fn plus(self, other: Self) -> Self {
        let dropped_bits = self.dropped_bits.max(other.dropped_bits);
        let aligned = |count: Self| {
            u128::from(count.leading_bits.unbounded_shr(dropped_bits - count.dropped_bits))
        };
        let sum = aligned(self) + aligned(other);
        let carry = (sum >> u64::BITS) as u32;
        Self { leading_bits: (sum >> carry) as u64, dropped_bits: dropped_bits + carry }
    }

    /// The number, if it is known exactly.
    pub fn exact(self) -> Option<u64> {
        (self.dropped_bits == 0).then_some(self.leading_bits)
    }

    /// Its logarithm to base 10, which is minus infinity for no routes.
    pub fn log10(self) -> f64 {
        (self.leading_bits as f64).log10()
            + f64::from(self.dropped_bits) * std::f64::consts::LOG10_2
    }
}

/// Every digit of an exact count; else three, as in `about 2.27e58`.
impl fmt::Display for Count {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(count) = self.exact() {
            return count.fmt(f);
        }
        // What would round up to 10.00 belongs to the next power.
        let power = (self.log10() - 0.9995_f64.log10()).floor();
        let number = format!("{:.2}e{power}", 10_f64.powf(self.log10() - power));
        f.write_str(&say!(analysis_about, number))
    }
}
