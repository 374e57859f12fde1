//! Mazewright: draw a maze, and compare the searches that solve it.
//!
//! ```
//! use mazewright::maze::Maze;
//! use mazewright::search::{Algorithm, Search};
//!
//! let maze: Maze = "
//!     ....
//!     S#..
//!     .T..".parse()?;
//! assert_eq!(Search::new(Algorithm::Bfs).run(&maze).steps(), Some(2));
//! assert_eq!(Search::new(Algorithm::Dfs).run(&maze).steps(), Some(8));
//! # Ok::<(), mazewright::maze::GridError>(())
//! ```
//!
//! | Module | Job | Uses |
//! | --- | --- | --- |
//! | [`words`] | All that a person reads, in each language; open to all | nothing |
//! | [`progress`] | Progress and cancellation of long work; open to all | nothing |
//! | [`memory`] | Whether there is memory for a job; open to all | nothing |
//! | [`maze`] | The grid, positions, directions | nothing |
//! | [`search`] | The searches, their results and replay | `maze` |
//! | [`analysis`] | Facts about a maze | `maze`, `search` |
//! | [`check`] | Judging another program's answer, and the mazes that test it | `maze`, `search`, `generate`, `file` |
//! | [`generate`] | Size and seed in, maze out | `maze` |
//! | [`edit`] | Tools, the selection, undo and redo | `maze` |
//! | [`file`](mod@file) | RON, the readers and writers, safe saving | `maze` |
//! | [`picture`] | The one painter of mazes and searches, for the window and for files | `maze`, `search` |
//! | [`export`] | Pictures as PNG, SVG, PDF and GIF | `picture` |
//! | [`puzzle`] | Mazes of a given outline and difficulty | `generate`, `analysis`, `file`, `picture` |
//! | [`lesson`] | Setups, the examples, practice and the guide | `search`, `file`, `picture` |
//! | `cli` | Arguments and printing; the feature `cli` | all above |
//! | `app` | The window; the feature `window` | all above but `cli` |

// What `.clippy.toml` lists fails in a browser.
#![warn(clippy::disallowed_methods)]

// First, so that its macros reach every other module.
#[macro_use]
pub mod words;

pub mod analysis;
#[cfg(feature = "window")]
pub mod app;
pub mod check;
#[cfg(feature = "cli")]
#[allow(clippy::disallowed_methods, reason = "no browser runs it")]
pub mod cli;
pub mod edit;
pub mod export;
#[allow(clippy::disallowed_methods, reason = "only its functions that take a path")]
pub mod file;
pub mod generate;
pub mod lesson;
pub mod maze;
pub mod memory;
mod parallel;
pub mod picture;
pub mod progress;
pub mod puzzle;
pub mod search;
