//! The one painter. A [`View`] says what to show, a [`Stage`] where each part goes, and painting
//! turns both into plain [`Shape`]s, which the window and the file formats only draw.

mod canvas;
pub mod captions;
mod color;
mod coordinates;
pub mod font;
mod heading;
mod layers;
mod narration;
mod overlay;
mod paint;
mod palette;
mod projection;
mod raster;
mod scale;
mod stage;
mod tiles;
mod trail;
mod view;
mod wall_style;

pub use canvas::{Canvas, Meaning, Pen, Shape};
pub use color::Color;
pub use coordinates::{Axes, Coordinates};
pub use font::Type;
pub use heading::{Heading, Tone};
pub use layers::{Layers, Numbers};
pub use narration::{Narrator, Stride};
pub use overlay::{Answer, Overlay, TableEntry, Tint};
pub use paint::symbols;
pub use palette::{Hue, Palette, Side};
pub use projection::{Projection, Spot};
pub use raster::{Raster, Tiling};
pub use scale::round_numbers;
pub use stage::Stage;
pub use tiles::{Tiles, Visits};
pub use trail::{Segment, Trail, segments};
pub use view::{Lane, Pane, Parts, View};
pub use wall_style::WallStyle;
