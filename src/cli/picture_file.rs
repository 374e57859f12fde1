//! Writing pictures and booklets for `render` and `generate`.

use std::io::Write;
use std::path::Path;

use anyhow::Context;

use super::{Out, meter, terminal};
use crate::file::{self, Existing};
use crate::picture::export::{self, Format, MissingGlyphs, Paper, Picture};
use crate::search::{Diagonal, Problem};

/// Writes `picture` to `path`, or to `out` if that is `-`.
pub(super) fn write_picture(
    out: &mut Out,
    path: &Path,
    format: Format,
    picture: &Picture,
) -> anyhow::Result<()> {
    let mut bytes = Vec::new();
    meter::watch("Drawing", |progress| picture.write(format, &mut bytes, progress))?;
    deliver(out, path, &bytes, picture.missing_glyphs())
}

/// Writes a booklet of `problems` to `path`, or to `out` if that is `-`.
pub(super) fn write_booklet(
    out: &mut Out,
    path: &Path,
    problems: &[Problem],
    diagonal: Diagonal,
    paper: Paper,
) -> anyhow::Result<()> {
    let mut bytes = Vec::new();
    let missing = meter::watch("Drawing", |progress| {
        export::write_booklet(problems, diagonal, paper, &mut bytes, progress)
    })?;
    deliver(out, path, &bytes, missing)
}

/// The file is made only once its bytes are ready, so that an interrupted job leaves no draft.
fn deliver(
    out: &mut Out,
    path: &Path,
    bytes: &[u8],
    missing: Option<MissingGlyphs>,
) -> anyhow::Result<()> {
    if path == "-" {
        out.write_all(bytes)?;
    } else {
        file::save_atomically(path, Existing::Replace, |file| file.write_all(bytes))
            .with_context(|| path.display().to_string())?;
    }
    if let Some(missing) = missing {
        terminal::say(format_args!("warning: {missing}"));
    }
    Ok(())
}
