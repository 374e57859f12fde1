//! The RON file in which Mazewright saves a maze.

use std::borrow::Cow;
use std::fmt;
use std::io::{self, BufWriter, Write};
use std::sync::LazyLock;

use regex::{Captures, Regex, bytes};
use serde::{Deserialize, Serialize};
use unicode_normalization::UnicodeNormalization;

use super::RonFault;
use super::read::Place;
use crate::maze::{Cell, GridError, Maze};

const VERSION: u64 = 1;

/// The maze as it stands on disk, apart from the model so that either can change.
#[derive(Serialize, Deserialize)]
#[serde(rename = "Maze")]
struct MazeFile<'a> {
    version: u64,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    title: String,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    notes: String,
    /// Kept as it is written, since what it means is no matter for this module.
    #[serde(default, skip_serializing_if = "String::is_empty", with = "verbatim")]
    setup: String,
    #[serde(borrow)]
    rows: Vec<Row<'a>>,
}

/// Any RON value, as its text.
mod verbatim {
    use ron::value::RawValue;
    use serde::ser::Error;
    use serde::{Deserialize, Deserializer, Serialize, Serializer};

    pub fn serialize<S: Serializer>(text: &str, to: S) -> Result<S::Ok, S::Error> {
        RawValue::from_ron(text).map_err(Error::custom)?.serialize(to)
    }

    pub fn deserialize<'a, D: Deserializer<'a>>(from: D) -> Result<String, D::Error> {
        Ok(Box::<RawValue>::deserialize(from)?.trim().get_ron().replace("\r\n", "\n"))
    }
}

#[derive(Serialize, Deserialize)]
#[serde(transparent)]
struct Row<'a>(#[serde(borrow)] Cow<'a, str>);

impl AsRef<str> for Row<'_> {
    fn as_ref(&self) -> &str {
        &self.0
    }
}

/// All that can be counted on in a file of any version.
#[derive(Deserialize)]
#[serde(rename = "Maze")]
struct Versioned {
    version: u64,
}

/// Why a RON file is not a maze.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum RonError {
    /// Something is wrong at one place in the file.
    #[error("{}", say!(ron_fault_at, line, column, cause))]
    At {
        /// The line, from 1.
        line: usize,
        /// The column, from 1.
        column: usize,
        /// What is wrong.
        cause: RonFault,
    },
    /// The file is from a later release.
    #[error("{}", say!(ron_newer_version, found = _0, known = VERSION))]
    Version(u64),
}

/// What a RON file holds.
pub(super) struct RonContents {
    pub maze: Maze,
    /// Fields that the format does not have, which saving over the file would lose.
    pub unknown_fields: Vec<String>,
    /// Whether it has comments or attributes, which saving would lose too.
    pub has_comments: bool,
}

/// Whether `text` opens as RON does: comments and attributes, `Maze(` or `(`, and a field's name.
pub(super) fn is_ron(text: &str) -> bool {
    static OPENING: LazyLock<Option<bytes::Regex>> = LazyLock::new(|| {
        let gap = r"(?:\s|//[^\n]*\n|/\*[^*]*\*+(?:[^/*][^*]*\*+)*/|#!\[[^\]]*\])*";
        let field = r"(?:version|title|notes|setup|rows)\s*:";
        bytes::Regex::new(&format!(r"(?-u)^{gap}(?:\w*{gap}\({gap}{field}|Maze\(\s*\w*\s*(?::|$))"))
            .ok()
    });
    let head = &text[..text.floor_char_boundary(1 << 16)];
    let head = with_plain_punctuation(head);
    head.contains('(') && OPENING.as_ref().is_some_and(|opening| opening.is_match(head.as_bytes()))
}

pub(super) fn read_ron(text: &str) -> Result<RonContents, RonError> {
    let mut unknown_fields = Vec::new();
    let parsed = parse(text, &mut unknown_fields);
    if parsed.is_err()
        && let Cow::Owned(plain) = with_plain_punctuation(text)
        && plain != text
    {
        return read_ron(&plain);
    }
    let version = match &parsed {
        Ok(file) => file.version,
        Err(_) => ron::from_str::<Versioned>(text).map_or(VERSION, |file| file.version),
    };
    if version != VERSION {
        return Err(RonError::Version(version));
    }
    let file = parsed.map_err(syntax_error)?;
    let mut maze = Maze::from_lines(&file.rows).map_err(|error| locate(&error, &file, text))?;
    (maze.title, maze.notes, maze.setup) = (file.title, file.notes, file.setup);
    Ok(RonContents { maze, unknown_fields, has_comments: has_comments(text) })
}

/// Outside the strings of sound RON, a `/` opens a comment and a `!` an attribute.
fn has_comments(mut text: &str) -> bool {
    while let Some(at) = memchr::memchr3(b'"', b'/', b'!', text.as_bytes()) {
        let (before, Some(string)) = (&text[..at], text[at..].strip_prefix('"')) else {
            return true;
        };
        let opening = before.trim_end_matches('#');
        let rest = if opening.ends_with('r') {
            string.split_once(&format!("\"{}", &before[opening.len()..])).map(|(_, rest)| rest)
        } else {
            let is_escaped = |at: usize| (at - string[..at].trim_end_matches('\\').len()) % 2 == 1;
            let mut quotes = memchr::memchr_iter(b'"', string.as_bytes());
            quotes.find(|&at| !is_escaped(at)).map(|end| &string[end + 1..])
        };
        text = rest.unwrap_or_default();
    }
    false
}

/// Outside strings, turns the spaces of web pages and the punctuation of Chinese keyboards into
/// their ASCII forms. One character stands for one, so lines and columns stay as they were.
fn with_plain_punctuation(text: &str) -> Cow<'_, str> {
    static PARTS: LazyLock<Option<Regex>> = LazyLock::new(|| {
        Regex::new(r#"(?s)"(?:[^"\\]|\\.)*"|//[^\n]*|([\p{Zs}，：（）［］--[ ]])"#).ok()
    });
    let Some(parts) = PARTS.as_ref().filter(|_| !text.is_ascii()) else { return text.into() };
    parts.replace_all(text, |found: &Captures| match found.get(1) {
        Some(wide) => wide.as_str().nfkc().collect(),
        None => found[0].to_owned(),
    })
}

fn parse<'a>(text: &'a str, unknown: &mut Vec<String>) -> ron::error::SpannedResult<MazeFile<'a>> {
    let mut parser = ron::Deserializer::from_str(text)?;
    serde_ignored::deserialize(&mut parser, |field| unknown.push(field.to_string()))
        .and_then(|file| parser.end().map(|()| file))
        .map_err(|error| parser.span_error(error))
}

fn syntax_error(error: ron::error::SpannedError) -> RonError {
    let cause = RonFault::Syntax(error.code);
    RonError::At { line: error.span.end.line, column: error.span.end.col, cause }
}

fn locate(error: &GridError, file: &MazeFile, text: &str) -> RonError {
    // A row without escapes is a slice of the text, so its address tells where it stands.
    let start_of = |row: usize| match &file.rows[row].0 {
        Cow::Borrowed(slice) => Some(slice.as_ptr().addr() - text.as_ptr().addr()),
        Cow::Owned(unescaped) => text.find(&unescaped.escape_debug().to_string()),
    };
    let offset = match *error {
        GridError::Size(_) => None,
        GridError::Ragged { row, .. } => start_of(row),
        GridError::Symbol { pos, .. } => start_of(pos.row).map(|start| start + pos.col),
    };
    let rest = offset.or(text.find("rows")).and_then(|offset| text.get(offset..)).unwrap_or(text);
    let Place { line, column } = Place::of(text, rest);
    RonError::At { line, column, cause: RonFault::Grid(error.clone()) }
}

/// Writes `maze` as RON. The same maze always gives the same bytes.
pub fn write_ron(out: &mut impl Write, maze: &Maze) -> io::Result<()> {
    let file = MazeFile {
        version: VERSION,
        title: maze.title.clone(),
        notes: maze.notes.clone(),
        setup: maze.setup.clone(),
        rows: maze.rows().map(|row| Row(Cell::text(row).into())).collect(),
    };
    // The text is formatted straight into `out`, where only `out` may fail.
    if !maze.setup.is_empty() {
        ron::value::RawValue::from_ron(&maze.setup).map_err(io::Error::other)?;
    }
    // Escaping goes symbol by symbol, so it is left off unless the title or notes need it.
    let needs_escapes = |text: &str| text.contains(['"', '\\']) || text.contains(char::is_control);
    let style = ron::ser::PrettyConfig::new()
        .struct_names(true)
        .new_line("\n")
        .escape_strings(needs_escapes(&maze.title) || needs_escapes(&maze.notes));
    // Written as it is made, so that a maze can still be saved when memory is short.
    let text = fmt::from_fn(|f| {
        ron::ser::to_writer_pretty(f, &file, style.clone()).map_err(|_| fmt::Error)
    });
    let mut out = BufWriter::new(out);
    writeln!(out, "{text}")?;
    out.into_inner().map(drop).map_err(io::IntoInnerError::into_error)
}
