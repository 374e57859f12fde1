//! How a file was read.

use std::fmt;
use std::ops::RangeInclusive;

use super::hints::{Axes, Base, Role, name_of};
use crate::maze::Size;
use crate::words::Phrase;

/// How a file was read. It displays as one line.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Description {
    pub(super) form: Form,
    pub(super) notes: Vec<Note>,
}

/// The way in which a file has its maze.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Form {
    Text(Phrase),
    /// Such a grid, under a size line.
    Sized(Phrase),
    Picture(Shape),
}

/// What a picture is made of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shape {
    /// Each pixel is a cell.
    Pixels,
    /// So many blocks.
    Cells(Size),
    /// So many rooms between thin walls.
    Rooms(Size),
}

/// One thing that the reader decided or left out.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Note {
    Plain(Phrase),
    Roles(Vec<(String, Role)>),
    StatedEnds(Base, Axes),
    Case { number: usize, count: usize },
    OnlyLines(RangeInclusive<usize>),
    UnclearPlaces(usize),
    UnknownFields { first: String, others: usize },
}

impl fmt::Display for Description {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let form = match self.form {
            Form::Text(name) => name.to_string(),
            Form::Sized(grid) => say!(reading_form.with_size, grid),
            Form::Picture(shape) => say!(reading_form.picture, shape),
        };
        let notes: Vec<_> = self.notes.iter().map(Note::say).collect();
        let notes = notes.join(say!(reading_note_separator));
        f.write_str(&if notes.is_empty() { form } else { say!(reading_summary, form, notes) })
    }
}

impl fmt::Display for Shape {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&match self {
            Self::Pixels => say!(picture_shape.pixels).into(),
            Self::Cells(size) => say!(picture_shape.cells, rows = size.rows(), cols = size.cols()),
            Self::Rooms(size) => say!(picture_shape.rooms, rows = size.rows(), cols = size.cols()),
        })
    }
}

impl Note {
    fn say(&self) -> String {
        match self {
            Self::Plain(phrase) => phrase.to_string(),
            Self::Roles(roles) => say_roles(roles, 8),
            Self::StatedEnds(base, Axes::RowFirst) => {
                say!(reading_ends.stated, first = *base as u8)
            }
            Self::StatedEnds(base, Axes::ColumnFirst) => {
                say!(reading_ends.stated_column_first, first = *base as u8)
            }
            Self::Case { number, count } => say!(reading_note.case, number, count),
            Self::OnlyLines(lines) => {
                say!(reading_note.only_lines, first = lines.start(), last = lines.end())
            }
            Self::UnclearPlaces(count) => say!(reading_note.unclear, count),
            Self::UnknownFields { first, others: 0 } => {
                say!(reading_note.field, first = name_of(first))
            }
            Self::UnknownFields { first, others } => {
                say!(reading_note.fields, first = name_of(first), others)
            }
        }
    }
}

/// Such as `wall '#', floor '.'`. More than `most_named` symbols of one role are only counted.
pub(super) fn say_roles(roles: &[(String, Role)], most_named: usize) -> String {
    let clause = |role: Role| {
        let with_role = roles.iter().filter(|(_, one)| *one == role);
        let names: Vec<String> = with_role.map(|(text, _)| name_of(text)).collect();
        let symbols = match names.len() {
            0 => return None,
            count if count > most_named => say!(answer_many_symbols, count),
            _ => names.join(" "),
        };
        Some(match role {
            Role::Wall => say!(role_of_symbols.wall, symbols),
            Role::Open => say!(role_of_symbols.floor, symbols),
            Role::Start => say!(role_of_symbols.start, symbols),
            Role::Goal => say!(role_of_symbols.goal, symbols),
            Role::Cost => say!(role_of_symbols.cost).into(),
        })
    };
    let clauses: Vec<_> = Role::ALL.into_iter().filter_map(clause).collect();
    clauses.join(say!(reading_role_separator))
}
