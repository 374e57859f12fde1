use std::fs;
use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};

use anyhow::{Context, ensure};

use super::{Out, terminal};
use crate::file::{self, Existing, Format};
use crate::maze::Maze;

/// Writes `maze` to `path`, or to `out` if that is `-`, and says what the format drops.
///
/// Without a `format`, the extension decides, and `-` gets a text grid.
pub(super) fn write_maze(
    out: &mut Out,
    path: &Path,
    format: Option<Format>,
    maze: &Maze,
) -> anyhow::Result<()> {
    let format = choose_format(path, format)?;
    if path == "-" {
        format.write(out, maze)?;
    } else {
        file::save_atomically(path, Existing::Replace, |file| format.write(file, maze))
            .with_context(|| path.display().to_string())?;
    }
    if let Some(losses) = format.losses(maze) {
        terminal::say(losses);
    }
    Ok(())
}

/// The format that [`write_maze`] will use, so that a bad name is refused before long work.
pub(super) fn choose_format(path: &Path, format: Option<Format>) -> anyhow::Result<Format> {
    if path == "-" {
        let format = format.unwrap_or(Format::Text);
        let is_readable = format.is_text() || !io::stdout().is_terminal();
        ensure!(is_readable, "a terminal cannot show a PNG: name a file, or redirect the output");
        return Ok(format);
    }
    format.or(Format::from_path(path)).with_context(|| {
        format!(
            "{}: end the name in .ron, .txt, .in, .csv, .json, .map or .png, or give --format",
            path.display()
        )
    })
}

/// Fails if writing to `target` would replace one of the files that are read.
pub(super) fn spare_sources<'a>(
    target: &Path,
    sources: impl IntoIterator<Item = &'a PathBuf>,
) -> anyhow::Result<()> {
    let Ok(existing) = fs::canonicalize(target) else { return Ok(()) };
    let is_read = sources.into_iter().flat_map(fs::canonicalize).any(|source| source == existing);
    ensure!(!is_read, "{} is the file being read: name another to write", target.display());
    Ok(())
}
