//! Editing: tools turn gestures into changes, and a document keeps their history.
//!
//! Every edit works on a clone of the maze, which is cheap, and hands the result to
//! [`Document::apply`]. So no edit has to know how to preview, cancel or undo itself.

mod brush;
mod document;
mod editor;
mod fill;
mod gesture;
mod loss;
mod operation;
mod patch;
mod point;
mod reshape;
mod selection;
mod thin;
mod tool;

pub use brush::Mirror;
pub use document::{Change, Document, Revision};
pub use editor::Editor;
pub use gesture::Press;
pub use loss::Loss;
pub use operation::{Edit, EditError, Operation};
pub use point::{Point, Spot};
pub use reshape::{Align, Anchor, Turn};
pub use selection::Selection;
pub use tool::{Tool, Toolbox};
