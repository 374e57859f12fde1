//! The `mazewright` program: a subcommand if one is named, else the window.

// The Windows package holds a second copy for a double click, built with `--cfg no_console`.
#![cfg_attr(any(no_console, not(feature = "cli")), windows_subsystem = "windows")]

use std::process::ExitCode;

#[cfg(feature = "window")]
use mazewright::app::launch;

#[cfg(feature = "cli")]
#[global_allocator]
static ALLOCATOR: mazewright::cli::Allocator = mazewright::cli::Allocator;

#[cfg(feature = "cli")]
fn main() -> ExitCode {
    mazewright::cli::Cli::from_args().run(launch)
}

#[cfg(not(feature = "cli"))]
fn main() -> ExitCode {
    launch(std::env::args_os().skip(1).map(Into::into).collect(), None).map_or_else(
        |error| {
            eprintln!("error: {error}");
            ExitCode::from(2)
        },
        |()| ExitCode::SUCCESS,
    )
}

#[cfg(not(feature = "window"))]
fn launch(
    _: Vec<std::path::PathBuf>,
    _: Option<mazewright::words::Language>,
) -> Result<(), String> {
    Err("this build has no window: name a command, or build it with the feature `window`"
        .to_owned())
}
