//! Excel workbooks, which are read as the text that copying their cells would give.

use std::collections::BTreeMap;
use std::io::Cursor;

use calamine::{Color, Data, Reader, SheetType, SheetVisible, Xlsx, XlsxError};

use super::error::ReadError;
use crate::maze::{Pos, Size};
use crate::progress::Progress;

/// More than a spreadsheet program works with in comfort.
const MOST_CELLS: usize = 1 << 24;

type Workbook<'a> = Xlsx<Cursor<&'a [u8]>>;

pub(super) fn is_workbook(bytes: &[u8]) -> bool {
    bytes.starts_with(b"PK\x03\x04")
}

/// The visible sheets one below the other, with tabs between the cells.
pub(super) fn text(bytes: &[u8], progress: &Progress) -> Result<String, ReadError> {
    let mut workbook = Workbook::new(Cursor::new(bytes)).map_err(damaged)?;
    let mut sheets = Vec::new();
    for sheet in workbook.sheets_metadata().to_vec() {
        if sheet.typ == SheetType::WorkSheet && sheet.visible == SheetVisible::Visible {
            sheets.extend(rows(&cells(&mut workbook, &sheet.name, progress)?)?);
        }
    }
    Ok(sheets.join("\nNext sheet:\n"))
}

fn damaged(error: XlsxError) -> ReadError {
    ReadError::BadWorkbook { detail: error.into() }
}

/// The text of each cell that has a value or a fill.
fn cells(
    workbook: &mut Workbook,
    sheet: &str,
    progress: &Progress,
) -> Result<BTreeMap<Pos, String>, ReadError> {
    let mut reader = workbook.worksheet_cells_reader(sheet).map_err(damaged)?;
    let mut cells = BTreeMap::new();
    while let Some((cell, style)) = reader.next_cell_with_style_id().map_err(damaged)? {
        progress.check()?;
        let fill = reader.styles().get(style).and_then(|style| style.fill.as_ref());
        let text = match Data::from(cell.get_value().clone()).to_string().trim() {
            "" => {
                fill.filter(|fill| fill.is_visible()).map_or("", |f| painted(f.get_color())).into()
            }
            value => value.replace(['\t', '\r', '\n'], " "),
        };
        let (row, col) = cell.get_position();
        cells.extend((!text.is_empty()).then(|| (Pos::new(row as usize, col as usize), text)));
        if cells.len() > MOST_CELLS {
            return Err(ReadError::SheetTooLarge { most: MOST_CELLS });
        }
    }
    Ok(cells)
}

/// The symbol for an empty cell that is filled with `color`. The reader will ask about `?`.
fn painted(color: Option<Color>) -> &'static str {
    let Some(Color { red, green, blue, .. }) = color else { return "?" };
    let lead =
        |one: u8, others: [u8; 2]| others.iter().all(|&other| one.saturating_sub(other) >= 60);
    match () {
        () if red.min(green).min(blue) >= 240 => "",
        () if lead(green, [red, blue]) => "S",
        () if lead(red, [green, blue]) && green < 100 => "T",
        () if red.max(green).max(blue) <= 170 => "#",
        () => "?",
    }
}

/// The cells from A1 to the last that is used, unless they have a border that shows where to begin.
fn rows(cells: &BTreeMap<Pos, String>) -> Result<Option<String>, ReadError> {
    let (rows, cols) = (|| cells.keys().map(|pos| pos.row), || cells.keys().map(|pos| pos.col));
    let (Some(top), Some(bottom), Some(left), Some(right)) =
        (rows().min(), rows().max(), cols().min(), cols().max())
    else {
        return Ok(None);
    };
    if (bottom + 1).saturating_mul(right + 1) > MOST_CELLS {
        return Err(ReadError::SheetTooLarge { most: MOST_CELLS });
    }
    let used = Size::new(bottom - top + 1, right - left + 1)?;
    let is_gap = |pos: &Pos| !cells.contains_key(&Pos::new(top + pos.row, left + pos.col));
    let has_border =
        used.rows().min(used.cols()) >= 4 && super::ends::border(used).filter(is_gap).count() <= 2;
    let corner = if has_border { Pos::new(top, left) } else { Pos::default() };
    let line = |row| {
        let texts = (corner.col..=right).map(|col| cells.get(&Pos::new(row, col)));
        texts.map(|text| text.map_or("", String::as_str)).collect::<Vec<_>>().join("\t") + "\n"
    };
    Ok(Some((corner.row..=bottom).map(line).collect()))
}
