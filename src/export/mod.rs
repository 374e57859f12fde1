//! Pictures of mazes and searches as PNG, SVG, PDF and animated GIF.
//!
//! ```
//! use mazewright::export::{Format, Options, Picture};
//! use mazewright::progress::Progress;
//! use mazewright::search::Problem;
//!
//! let progress = Progress::default();
//! let problem = Problem::new("S.# ..T".parse()?);
//! let mut png = Vec::new();
//! Picture::new(problem, Options::default(), &progress)?.write(Format::Png, &mut png, &progress)?;
//! assert!(png.starts_with(b"\x89PNG"));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! Each format is a [`Canvas`](crate::picture::Canvas), which only draws the painter's shapes.

mod booklet;
mod document;
mod drawing;
mod error;
mod exam;
mod flatten;
mod font_maker;
pub(crate) mod fonts;
mod gif;
mod lattice;
mod options;
mod outline;
mod page;
mod paper;
mod pdf;
mod picture;
mod pixels;
mod plan;
mod print_options;
mod screen;
mod slides;
mod stamps;
mod svg;
mod wrap;

pub use booklet::{Booklet, Puzzles, Unsolvable};
pub use error::{ExportError, Limit, MissingGlyphs};
pub use font_maker::FontMaker;
pub use options::{Format, Options, Pages, Searches, Style};
pub use paper::{Length, MeasureError, Paper};
pub use picture::{Picture, snapshot};
pub use print_options::{BookletOptions, PrintOptions};
