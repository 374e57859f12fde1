//! Writing to a person's terminal.

use std::fmt::Display;
use std::io::{self, Write};
use std::ops::Range;

use unicode_width::UnicodeWidthStr;

/// `text` with its control characters spelled out, so that a terminal shows and never obeys them.
pub(super) fn printable(text: &str) -> String {
    let spelled = |symbol: char| match symbol {
        '\n' => symbol.to_string(),
        _ if symbol.is_control() => symbol.escape_default().to_string(),
        _ => symbol.to_string(),
    };
    text.chars().map(spelled).collect()
}

/// Writes a line to standard error. Unlike `eprintln!`, it does not panic if that is closed.
pub(super) fn say(message: impl Display) {
    _ = writeln!(io::stderr(), "{}", printable(&message.to_string()));
}

/// Writes `rows` in columns that line up, though a Chinese character is as wide as two letters. The
/// columns of `figures` are aligned to the right.
pub(super) fn write_table<const COLUMNS: usize>(
    out: &mut impl Write,
    rows: &[[String; COLUMNS]],
    figures: Range<usize>,
) -> io::Result<()> {
    let widths: [usize; COLUMNS] =
        std::array::from_fn(|at| rows.iter().map(|row| row[at].width()).max().unwrap_or(0));
    for row in rows {
        let padded: [String; COLUMNS] = std::array::from_fn(|at| {
            let (text, padding) = (&row[at], " ".repeat(widths[at] - row[at].width()));
            if figures.contains(&at) { padding + text } else { format!("{text}{padding}") }
        });
        writeln!(out, "{}", padded.join("  ").trim_end())?;
    }
    Ok(())
}
