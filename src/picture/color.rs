use std::fmt;

/// An sRGB colour, its channels already multiplied by its opacity.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, bytemuck::Pod, bytemuck::Zeroable)]
#[repr(transparent)]
pub struct Color(pub [u8; 4]);

impl Color {
    /// Lets all that is below show through.
    pub const CLEAR: Self = Self([0; 4]);

    /// An opaque colour written as `0xRRGGBB`.
    pub const fn hex(rgb: u32) -> Self {
        let [_, red, green, blue] = rgb.to_be_bytes();
        Self([red, green, blue, 255])
    }

    /// The colour `share` of the way, from 0 to 1, to `other`.
    #[inline]
    pub fn toward(self, other: Self, share: f32) -> Self {
        self.mixed(other, ((share * 256.0) as u32).min(256))
    }

    /// The colour `weight` 256ths of the way to `other`.
    #[inline]
    fn mixed(self, other: Self, weight: u32) -> Self {
        // Every other channel leaves room for the product of its neighbour, so two are mixed at once.
        const ALTERNATE: u32 = 0x00ff_00ff;
        let (from, to) = (u32::from_le_bytes(self.0), u32::from_le_bytes(other.0));
        let pair = |shift: u32| {
            let sum =
                (from >> shift & ALTERNATE) * (256 - weight) + (to >> shift & ALTERNATE) * weight;
            ((sum + 0x0080_0080) >> 8 & ALTERNATE) << shift
        };
        Self((pair(0) | pair(8)).to_le_bytes())
    }

    /// This colour with `opacity`, from 0 to 1.
    pub fn faded(self, opacity: f32) -> Self {
        Self::CLEAR.toward(self, opacity)
    }

    /// This colour laid over `below`.
    #[inline]
    pub fn over(self, below: Self) -> Self {
        let showing = Self::CLEAR.mixed(below, u32::from(255 - self.0[3]) * 256 / 255);
        Self(std::array::from_fn(|channel| self.0[channel].saturating_add(showing.0[channel])))
    }
}

/// Writes an opaque colour as `#rrggbb`.
impl fmt::Display for Color {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [red, green, blue, _] = self.0;
        write!(f, "#{red:02x}{green:02x}{blue:02x}")
    }
}
