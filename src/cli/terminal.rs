//! Writing to a person's terminal.

use std::fmt::Display;
use std::io::{self, Write};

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
