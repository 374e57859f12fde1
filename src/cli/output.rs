use std::fs::{self, File};
use std::io::{self, IsTerminal, Read};
use std::path::{Path, PathBuf};

use anyhow::{Context, anyhow, ensure};

use super::{Out, terminal};
use crate::file::{self, Existing, Format};
use crate::maze::Maze;
use crate::words::list_or;

/// How much of a file is read to tell its format.
const HEAD_BYTES: u64 = 1 << 16;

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
    let extensions = [".ron", ".txt", ".in", ".csv", ".json", ".map", ".png"];
    format.or(Format::from_path(path)).ok_or_else(|| unknown_extension(path, &extensions))
}

/// The error for a `path` whose format is not told by one of these `extensions`.
pub(super) fn unknown_extension(path: &Path, extensions: &[&str]) -> anyhow::Error {
    anyhow!(say!(cli_file.extension, extensions = list_or(extensions)))
        .context(path.display().to_string())
}

/// Fails if writing to `target` would replace one of the files that are read.
pub(super) fn spare_sources<'a>(
    target: &Path,
    sources: impl IntoIterator<Item = &'a PathBuf>,
) -> anyhow::Result<()> {
    let Some(existing) = identity(target) else { return Ok(()) };
    let is_read = sources.into_iter().any(|source| identity(source).as_ref() == Some(&existing));
    ensure!(!is_read, say!(cli_file.is_source, file = target.display()));
    Ok(())
}

/// What all the names of one file have in common.
fn identity(path: &Path) -> Option<impl PartialEq + use<>> {
    if !path.is_file() {
        return None;
    }
    #[cfg(unix)]
    {
        use std::os::unix::fs::MetadataExt;
        fs::metadata(path).ok().map(|file| (file.dev(), file.ino()))
    }
    #[cfg(not(unix))]
    fs::canonicalize(path).ok()
}

/// Fails if writing a maze in `format` to `target` would replace a file of another format.
pub(super) fn spare_other_formats(target: &Path, format: Format) -> anyhow::Result<()> {
    spare_unless(target, format.label(), |head| format.could_begin_with(head))
}

/// Fails if `target` holds something, unless `is_alike` knows its first bytes for `format`.
pub(super) fn spare_unless(
    target: &Path,
    format: &str,
    is_alike: impl FnOnce(&[u8]) -> bool,
) -> anyhow::Result<()> {
    if target == "-" || !file::would_replace(target) {
        return Ok(());
    }
    let mut head = Vec::new();
    let read = File::open(target).and_then(|file| file.take(HEAD_BYTES).read_to_end(&mut head));
    ensure!(
        read.is_ok() && (head.trim_ascii().is_empty() || is_alike(&head)),
        say!(cli_file.other_format, file = target.display(), format)
    );
    Ok(())
}
