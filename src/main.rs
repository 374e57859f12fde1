//! The `mazewright` program: a subcommand if one is named, else the window.

use std::process::ExitCode;

use mazewright::cli::{Allocator, Cli};

#[global_allocator]
static ALLOCATOR: Allocator = Allocator;

fn main() -> ExitCode {
    Cli::from_args().run(mazewright::app::launch)
}
