use std::fmt;

/// An sRGB colour, its channels already multiplied by its opacity.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, bytemuck::Pod, bytemuck::Zeroable)]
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
    pub fn mixed(self, other: Self, weight: u32) -> Self {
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

    /// This colour laid over the opaque `below`. It has no branch, so that rows become vector code.
    #[inline(always)]
    pub fn over(self, below: Self) -> Self {
        let opacity = u32::from(self.0[3]);
        let showing = Self::CLEAR.mixed(below, 256 - opacity - (opacity >> 7));
        let [red, green, blue, _] =
            std::array::from_fn(|at| self.0[at].saturating_add(showing.0[at]));
        Self([red, green, blue, 255])
    }

    /// Its red, green and blue as they are before they are multiplied by its opacity.
    pub fn rgb(self) -> [u8; 3] {
        let opacity = u32::from(self.0[3]).max(1);
        std::array::from_fn(|at| (u32::from(self.0[at]) * 255 / opacity).min(255) as u8)
    }

    /// Its opacity, from 0 to 1.
    pub fn opacity(self) -> f32 {
        f32::from(self.0[3]) / 255.0
    }
}

/// Writes `#rrggbb`, without the opacity.
impl fmt::Display for Color {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [red, green, blue] = self.rgb();
        write!(f, "#{red:02x}{green:02x}{blue:02x}")
    }
}
