//! Every test of behaviour, in one program so that it is linked once.
#![allow(
    clippy::unwrap_used,
    clippy::expect_used,
    clippy::panic,
    reason = "that is how a test fails"
)]

mod analysis;
mod check;
mod cli;
mod edit;
mod export;
mod file;
mod generate;
mod lesson;
mod print;
mod search;
mod support;
mod window;
mod words;
