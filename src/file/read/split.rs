//! How a row of text falls into cells.

use std::ops::ControlFlow;

use crate::words::Phrase;

/// The symbol of an empty field, and of the cells that pad a short row.
pub(super) const BLANK: &str = " ";

/// How a row of text falls into cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Split {
    /// Each character is a cell.
    Packed,
    /// Each cell is two characters wide, and the first one counts.
    Wide,
    /// White space parts the cells.
    Spaced,
    /// This character parts the cells, which may be empty or in quotes.
    Delimited(u8),
    /// Commas or white space part the cells, as in source code.
    List,
}

impl Split {
    /// Hands each cell of `row` to `visit`, as a slice of the row, until that breaks.
    pub fn try_each<'a, B>(
        self,
        row: &'a str,
        mut visit: impl FnMut(&'a str) -> ControlFlow<B>,
    ) -> ControlFlow<B> {
        let characters = row.char_indices().map(|(at, symbol)| &row[at..at + symbol.len_utf8()]);
        match self {
            Self::Packed => characters.into_iter().try_for_each(visit),
            Self::Wide => characters.step_by(2).try_for_each(visit),
            Self::Spaced => row.split_ascii_whitespace().try_for_each(visit),
            Self::Delimited(delimiter) => {
                let mut start = 0;
                for (at, byte) in row.bytes().enumerate() {
                    if byte == delimiter {
                        visit(unquoted(row[start..at].trim_ascii()))?;
                        start = at + 1;
                    }
                }
                visit(unquoted(row[start..].trim_ascii()))
            }
            Self::List => list_items(row).try_for_each(visit),
        }
    }

    /// The number of cells in `row`.
    pub fn count(self, row: &str) -> usize {
        match self {
            Self::Packed => row.chars().count(),
            Self::Wide => row.chars().count().div_ceil(2),
            Self::Delimited(delimiter) => row.bytes().filter(|&byte| byte == delimiter).count() + 1,
            Self::Spaced => row.split_ascii_whitespace().count(),
            Self::List => list_items(row).count(),
        }
    }

    /// Its name in the line on how a file was read.
    pub fn label(self) -> Phrase {
        match self {
            Self::Packed => phrase!(reading_form.packed),
            Self::Wide => phrase!(reading_form.wide),
            Self::Spaced => phrase!(reading_form.spaces),
            Self::Delimited(b',') => phrase!(reading_form.commas),
            Self::Delimited(b';') => phrase!(reading_form.semicolons),
            Self::Delimited(b'\t') => phrase!(reading_form.tabs),
            Self::Delimited(_) => phrase!(reading_form.bars),
            Self::List => phrase!(reading_form.list),
        }
    }
}

fn list_items(row: &str) -> impl Iterator<Item = &str> {
    let parts = |byte: u8| byte == b',' || byte.is_ascii_whitespace();
    let (bytes, mut at) = (row.as_bytes(), 0);
    std::iter::from_fn(move || {
        let start = at + bytes[at..].iter().position(|&byte| !parts(byte))?;
        let quote = Some(bytes[start]).filter(|&byte| is_quote(byte));
        let rest = &bytes[start + 1..];
        let length = match quote {
            Some(quote) => rest.iter().position(|&byte| byte == quote).map(|length| length + 1),
            None => rest.iter().position(|&byte| parts(byte)),
        };
        at = start + 1 + length.unwrap_or(rest.len());
        Some(unquoted(&row[start..at]))
    })
}

pub(super) fn is_quote(byte: u8) -> bool {
    byte == b'"' || byte == b'\''
}

/// `field` without the quotes around it, if it has them.
pub(super) fn unquoted(field: &str) -> &str {
    match field.as_bytes() {
        [first, .., last] if first == last && is_quote(*first) => &field[1..field.len() - 1],
        _ => field,
    }
}

/// The one spelling of a cell that programs write in several: `1.0`, `1.000e+00` and `True` are 1.
pub(super) fn canonical(cell: &str) -> &str {
    const DIGITS: &str = "0123456789";
    if cell.is_empty() {
        return BLANK;
    }
    let truth = ["false", "true"].iter().position(|word| cell.eq_ignore_ascii_case(word));
    let number = || {
        let value = cell.parse::<f64>().ok().filter(|_| cell.contains(['.', 'e', 'E']))?;
        (value.fract() == 0.0 && (0.0..10.0).contains(&value)).then_some(value as usize)
    };
    truth.or_else(number).map_or(cell, |digit| &DIGITS[digit..=digit])
}
