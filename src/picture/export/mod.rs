//! Pictures of mazes and searches as PNG, SVG, PDF and animated GIF.
//!
//! ```
//! use mazewright::picture::export::{Format, Options, Picture};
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
//! A picture is described once, as SVG shapes on a `Canvas`. One canvas keeps them as text, for
//! SVG and PDF. The other has resvg turn them into pixels, for PNG, GIF and previews.

mod animation;
mod board;
mod booklet;
mod canvas;
mod error;
mod fonts;
mod heading;
mod lattice;
mod layout;
mod options;
mod page;
mod pdf;
mod picture;
mod pixels;
mod plan;
mod screen;
mod sheet;
mod svg;
mod symbols;

pub use booklet::write_booklet;
pub use error::{ExportError, MissingGlyphs};
pub use options::{Format, Options, Pages, Paper, Searches, Style};
pub use picture::Picture;
