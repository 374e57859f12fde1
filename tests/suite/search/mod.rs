mod answers;
pub mod cases;
mod model;
mod offsets;
mod replay;
mod verdicts;
mod walking;
