//! What colour, mark and label each cell gets, for the canvas and for exports alike.

pub mod captions;
mod color;
mod coordinates;
pub mod export;
pub mod font;
mod layers;
mod narration;
mod palette;
mod path;
mod raster;
mod scale;
mod scene;

pub use color::Color;
pub use coordinates::{Axes, Coordinates};
pub use layers::{Layers, Numbers};
pub use narration::{Narrator, Stride};
pub use palette::{Hue, Palette, Side};
pub use path::{Segment, segments};
pub use raster::{Raster, Tiling};
pub use scale::round_numbers;
pub use scene::{Mark, Scene};
