use std::io::Write;

use clap::{CommandFactory, Subcommand};
use clap_complete::Shell;

use super::{Cli, Command, Out, Status};

const NAME: &str = "mazewright";

pub(super) fn run(out: &mut Out, shell: Shell) -> anyhow::Result<Status> {
    let script = if shell == Shell::Zsh { for_zsh() } else { script(shell, Cli::command()) };
    out.write_all(script.as_bytes())?;
    Ok(Status::Yes)
}

/// The generator takes the optional FILE as always there, and so looks for the subcommand one
/// word too late. It is told of no FILE, and files are offered beside the subcommands.
fn for_zsh() -> String {
    let bare = clap::Command::new(NAME).version(env!("CARGO_PKG_VERSION"));
    script(Shell::Zsh, Command::augment_subcommands(bare))
        .replace(":_mazewright_commands\"", ":{_mazewright_commands; _files}\"")
        // With two colons, no flag would complete after the first path of `render`.
        .replace("'*::paths", "'*:paths")
}

/// The generator panics on a failed write, so it writes to memory.
fn script(shell: Shell, mut command: clap::Command) -> String {
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut command, NAME, &mut script);
    String::from_utf8_lossy(&script).into_owned()
}
