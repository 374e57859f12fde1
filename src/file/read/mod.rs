//! Reads a maze from whatever holds one, going by the content alone.
//!
//! A text goes through four stages. `cases` finds its mazes, through `blocks`, `literal` and
//! `moving_ai`. The layout cuts one into a `sheet` of symbols, the `legend` gives each symbol a
//! role, and `stated` or `ends` places the start and the goal. `picture` has stages of its own.
//! Where two readings are possible, the result is a [`Doubt`] that [`Hints`] settle.

mod binary;
mod blocks;
mod cases;
mod description;
mod dialect;
mod doubt;
mod ends;
mod error;
mod excerpt;
mod hints;
mod legend;
mod lines;
mod literal;
mod moving_ai;
mod named_ends;
mod picture;
mod sheet;
mod split;
mod stated;
mod tables;
mod text;
mod thin;
mod workbook;

use std::borrow::Cow;
use std::fs::File;
use std::io::Read;
use std::path::Path;

pub use description::Description;
use description::{Form, Note};
pub use doubt::{Candidate, Doubt, Question, Topic};
pub use error::{Place, ReadError};
pub use hints::{Axes, Base, Bits, Hints, Role, Survey, Symbol};
pub use picture::{Overlay, Quad, read_picture};

use super::native::{is_ron, read_ron};
use crate::maze::Maze;
use crate::progress::Progress;

const MOST_BYTES: u64 = 1 << 30;

/// A maze, and how it was read.
#[derive(Clone, Debug)]
pub struct Reading {
    /// The maze.
    pub maze: Maze,
    /// Whether the file is Mazewright's own, so that saving over it loses nothing.
    pub is_native: bool,
    /// How it was read.
    pub description: Description,
    /// What could be read another way.
    pub survey: Survey,
}

/// The bytes of the file at `path`, unless it is past the limit.
pub fn load(path: &Path) -> Result<Vec<u8>, ReadError> {
    let file = File::open(path)?;
    match file.metadata()?.len() {
        length @ ..=MOST_BYTES => fill(Vec::with_capacity(length as usize), file),
        _ => Err(ReadError::FileTooLarge),
    }
}

/// All the bytes of `stream`, unless it goes past the limit.
pub fn load_stream(stream: impl Read) -> Result<Vec<u8>, ReadError> {
    fill(Vec::new(), stream)
}

fn fill(mut bytes: Vec<u8>, stream: impl Read) -> Result<Vec<u8>, ReadError> {
    let length = stream.take(MOST_BYTES + 1).read_to_end(&mut bytes)?;
    if length as u64 > MOST_BYTES { Err(ReadError::FileTooLarge) } else { Ok(bytes) }
}

/// Reads the maze in the file at `path`.
pub fn read_path(path: &Path, hints: &Hints, progress: &Progress) -> Result<Reading, ReadError> {
    read(&load(path)?, hints, progress)
}

/// What a file holds, for showing beside the maze that is read from it.
#[derive(Clone, Debug)]
pub enum Original {
    /// Text, with its lines as [`Hints::lines`] counts them.
    Text(String),
    /// A picture, with its pixels as [`Hints::corners`] counts them.
    Picture(image::RgbaImage),
}

/// The text or the picture in `bytes`.
pub fn original(bytes: &[u8], progress: &Progress) -> Result<Original, ReadError> {
    Ok(match picture::Encoding::of(bytes) {
        Some(encoding) => Original::Picture(encoding.decode(bytes)?.into_rgba8()),
        None => Original::Text(lines::tidy(decode(bytes, progress)?.0).into_owned()),
    })
}

/// The text in `bytes`, and whether some of them did not decode.
fn decode<'a>(bytes: &'a [u8], progress: &Progress) -> Result<(Cow<'a, str>, bool), ReadError> {
    if workbook::is_workbook(bytes) {
        return Ok((workbook::text(bytes, progress)?.into(), false));
    }
    let (text, _, is_damaged) = encoding_rs::UTF_8.decode(bytes);
    Ok((text, is_damaged))
}

/// Reads a maze from RON, from text in any known layout, from a workbook or from a picture.
pub fn read(bytes: &[u8], hints: &Hints, progress: &Progress) -> Result<Reading, ReadError> {
    if bytes.len() as u64 > MOST_BYTES {
        return Err(ReadError::FileTooLarge);
    }
    if let Some(encoding) = picture::Encoding::of(bytes) {
        cases::case_number(1, hints)?;
        return picture::read_encoded(bytes, encoding, hints, progress);
    }
    let (text, is_damaged) = decode(bytes, progress)?;
    if text.trim().is_empty() {
        return Err(ReadError::Empty);
    }
    if text.contains('\0') {
        return Err(ReadError::UnknownFormat);
    }
    if !is_ron(&text) {
        return text::read(&lines::tidy(text), hints, progress);
    }
    cases::case_number(1, hints)?;
    let contents = read_ron(&text)?;
    let fields = contents
        .unknown_fields
        .split_first()
        .map(|(first, others)| Note::UnknownFields { first: first.clone(), others: others.len() });
    let comments = contents.has_comments.then_some(Note::Plain(phrase!(reading_note.comments)));
    let damage = is_damaged.then_some(Note::Plain(phrase!(reading_note.not_utf8)));
    let notes: Vec<Note> = comments.into_iter().chain(fields).chain(damage).collect();
    Ok(Reading {
        maze: contents.maze,
        is_native: notes.is_empty(),
        survey: Survey { cases: 1, leaves_out: !notes.is_empty(), ..Survey::default() },
        description: Description { form: Form::Text(phrase!(reading_form.ron)), notes },
    })
}
