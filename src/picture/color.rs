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
    pub fn toward(self, other: Self, share: f32) -> Self {
        let weight = (share.clamp(0.0, 1.0) * 256.0) as u32;
        Self(std::array::from_fn(|channel| {
            let (from, to) = (u32::from(self.0[channel]), u32::from(other.0[channel]));
            ((from * (256 - weight) + to * weight + 128) >> 8) as u8
        }))
    }

    /// This colour with `opacity`, from 0 to 1.
    pub fn faded(self, opacity: f32) -> Self {
        Self::CLEAR.toward(self, opacity)
    }

    /// This colour laid over `below`.
    pub fn over(self, below: Self) -> Self {
        let showing = below.faded(1.0 - f32::from(self.0[3]) / 255.0);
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
