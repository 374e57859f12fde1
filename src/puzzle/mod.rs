//! Puzzles to order: in the shape of a picture or a word, and as hard as is wanted.
//!
//! ```
//! use mazewright::generate::{Level, Recipe};
//! use mazewright::progress::Progress;
//! use mazewright::puzzle::{Order, Outline, word_mask};
//!
//! let mask = word_mask("Hi")?;
//! let recipe = Recipe { size: mask.size_with_rows(41)?, ..Recipe::default() };
//! let outline = Outline::Figure(mask.into());
//! let order = Order { recipe, outline, level: Some(Level::Hard), tries_every_kind: true };
//! assert_eq!(order.make(&Progress::default())?.size().rows(), 41);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod order;
mod standing;
mod stencil;
mod word;

pub use order::{Order, Outline};
pub use standing::Standing;
pub use stencil::{FIGURE_ROWS, StencilError, read_outline};
pub use word::word_mask;
