//! The `mazewright` program: a subcommand if one is named, else the window.

use std::process::ExitCode;

use mazewright::cli::Cli;

fn main() -> ExitCode {
    Cli::from_args().run(|_| Err("the window is not built yet".into()))
}
