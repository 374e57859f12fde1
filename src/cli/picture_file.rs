//! Writing pictures and booklets for `render` and `generate`.

use std::io::Write;
use std::path::Path;

use anyhow::Context;

use super::{Out, meter, output, terminal};
use crate::export::{Booklet, BookletOptions, Format, MissingGlyphs, Picture, Puzzles};
use crate::file::{self, Existing};
use crate::search::{Diagonal, Problem};

/// Fails if writing a picture in `format` to `target` would replace a file of another format.
pub(super) fn spare_other_formats(target: &Path, format: Format) -> anyhow::Result<()> {
    output::spare_unless(target, &format.extension().to_uppercase(), |head| match format {
        Format::Png => file::Format::Png.could_begin_with(head),
        Format::Gif => head.starts_with(b"GIF8"),
        Format::Pdf => head.starts_with(b"%PDF-"),
        Format::Svg => {
            // A web page may hold an SVG too, but not as its first element.
            let text = encoding_rs::UTF_8.decode(head).0;
            let mut tags = text.trim_start().split('<');
            tags.next() == Some("")
                && tags
                    .find(|tag| !tag.starts_with(['?', '!']))
                    .is_some_and(|tag| tag.starts_with("svg"))
        }
    })
}

/// Writes `picture` to `path`, or to `out` if that is `-`.
pub(super) fn write_picture(
    out: &mut Out,
    path: &Path,
    format: Format,
    picture: &Picture,
) -> anyhow::Result<()> {
    let mut bytes = Vec::new();
    meter::watch(say!(cli_working.drawing), |progress| {
        picture.write(format, &mut bytes, progress)
    })?;
    deliver(out, path, &bytes, picture.missing_glyphs())
}

/// Writes a booklet of `problems` to `path`, or to `out` if that is `-`.
pub(super) fn write_booklet(
    out: &mut Out,
    path: &Path,
    problems: &[Problem],
    diagonal: Diagonal,
    options: BookletOptions,
) -> anyhow::Result<()> {
    let mut bytes = Vec::new();
    let puzzles = meter::watch(say!(cli_working.searching), |progress| {
        Puzzles::new(problems, diagonal, progress)
    })?;
    let booklet = Booklet::new(puzzles, options)?;
    meter::watch(say!(cli_working.drawing), |progress| booklet.write(&mut bytes, progress))?;
    deliver(out, path, &bytes, booklet.missing_glyphs())?;
    if let Some(unsolvable) = booklet.unsolvable() {
        terminal::say(say!(cli_warning, cause = unsolvable));
    }
    Ok(())
}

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
        terminal::say(say!(cli_warning, cause = missing));
    }
    Ok(())
}
