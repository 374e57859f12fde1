//! Breaks text into lines.

use unicode_linebreak::linebreaks;

use crate::picture::Type;

/// `text` in lines of at most `width`. Its own line breaks stay, and so do its empty lines.
pub fn paragraphs(text: &str, style: Type, width: f32) -> Vec<String> {
    // XML allows neither control characters nor the last two.
    let is_gap = |symbol: char| symbol.is_control() || matches!(symbol, '\u{fffe}' | '\u{ffff}');
    let text = text.trim().replace("\r\n", "\n");
    let wrapped = text.split(['\n', '\r', '\u{2028}', '\u{2029}']).flat_map(|line| {
        let (line, mut start) = (line.replace(is_gap, " "), 0);
        let pieces =
            linebreaks(&line).map(|(end, _)| &line[std::mem::replace(&mut start, end)..end]);
        fill(pieces, style, width)
    });
    wrapped.collect()
}

/// `pieces` in one line or more. A line ends between two, unless one is too wide by itself.
pub fn fill(pieces: impl Iterator<Item = impl AsRef<str>>, style: Type, width: f32) -> Vec<String> {
    let (mut lines, mut line) = (Vec::new(), String::new());
    let mut add = |piece: &str| {
        if !line.is_empty() && style.width(&line) + style.width(piece.trim_end()) > width {
            lines.push(std::mem::take(&mut line));
        }
        line.push_str(piece);
    };
    for piece in pieces {
        let piece = piece.as_ref();
        if style.width(piece.trim_end()) <= width {
            add(piece);
        } else {
            piece.split_inclusive(|_| true).for_each(&mut add);
        }
    }
    lines.into_iter().chain([line]).map(|line| line.trim_end().to_owned()).collect()
}
