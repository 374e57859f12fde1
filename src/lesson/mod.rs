//! What a course is taught with: prepared mazes, the examples, practice and explanations.

mod examples;
mod guide;
mod mistake;
mod quiz;
mod setup;
mod walk;

pub use examples::{EXAMPLES, notes_of, title_of};
pub use guide::{Guide, Term};
pub use mistake::{Clue, Mistake, moves};
pub use quiz::{Feedback, Quiz, Score};
pub use setup::{Exercise, Setup, SetupError};
pub use walk::Walk;
