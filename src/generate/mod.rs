//! Size and seed in, maze out.
//!
//! ```
//! use mazewright::generate::{Kind, Recipe};
//! use mazewright::maze::Size;
//! use mazewright::progress::Progress;
//! use mazewright::search::Search;
//!
//! let recipe = Recipe { kind: Kind::Wilson, size: Size::new(21, 30)?, ..Recipe::default() };
//! let maze = recipe.generate(&Progress::default())?;
//! assert!(Search::default().run(&maze).steps().is_some());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! A recipe gives the same maze on every platform and in every release. So the order in which
//! random numbers are drawn here is fixed, and nothing uses floating point.

mod backtracker;
mod caves;
mod division;
mod ends;
mod field;
mod fill;
mod join;
mod kind;
mod kruskal;
mod level;
mod mask;
mod noise;
mod pace;
mod prim;
mod random;
mod recipe;
mod rooms;
mod route;
mod shape;
mod table;
mod wilson;

pub use ends::Ends;
pub use kind::Kind;
pub use level::Level;
pub use mask::Mask;
pub use recipe::{GenerateError, Recipe};
pub use shape::Shape;
