//! The PNG with one pixel for each cell.

use std::io::{self, Write};

use crate::maze::{Cell, Maze};

/// Names the text chunk that gives the size, by which the picture is known to be one pixel a cell.
const KEYWORD: &str = "Maze cells";

/// Each cell's colour. Costs are pale, so that other programs take them for floor.
const PALETTE: [(Cell, [u8; 3]); 12] = [
    (Cell::WALL, [0, 0, 0]),
    (Cell::FLOOR, [255, 255, 255]),
    (Cell::START, [0, 255, 0]),
    (Cell::GOAL, [255, 0, 0]),
    (Cell::costing(2), [248; 3]),
    (Cell::costing(3), [241; 3]),
    (Cell::costing(4), [234; 3]),
    (Cell::costing(5), [227; 3]),
    (Cell::costing(6), [220; 3]),
    (Cell::costing(7), [213; 3]),
    (Cell::costing(8), [206; 3]),
    (Cell::costing(9), [199; 3]),
];

pub(super) fn write_png(out: &mut impl Write, maze: &Maze) -> io::Result<()> {
    let (width, height) = (maze.size().cols() as u32, maze.size().rows() as u32);
    let mut indices = [0; 256];
    for (index, (cell, _)) in PALETTE.iter().enumerate() {
        indices[cell.symbol() as usize] = index as u8;
    }
    // The encoder's errors hide those of the output, such as a closed pipe.
    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, width, height);
    encoder.set_color(png::ColorType::Indexed);
    encoder.set_palette(PALETTE.map(|(_, color)| color).concat());
    encoder.set_compression(png::Compression::Fast);
    encoder.add_text_chunk(KEYWORD.to_owned(), size_text(width, height))?;
    let mut writer = encoder.write_header()?;
    let mut pixels = writer.stream_writer()?;
    let mut line = Vec::new();
    for row in maze.rows() {
        line.clear();
        line.extend(Cell::symbols(row).iter().map(|&symbol| indices[usize::from(symbol)]));
        pixels.write_all(&line)?;
    }
    pixels.finish()?;
    writer.finish()?;
    out.write_all(&bytes)
}

fn size_text(width: u32, height: u32) -> String {
    format!("{height} rows, {width} columns")
}

/// Whether `bytes` are a PNG that says it has one pixel for each cell, and has not been resized.
pub(super) fn is_labelled(bytes: &[u8]) -> bool {
    png::Decoder::new(io::Cursor::new(bytes)).read_info().is_ok_and(|reader| {
        let info = reader.info();
        let size = size_text(info.width, info.height);
        info.uncompressed_latin1_text
            .iter()
            .any(|text| text.keyword == KEYWORD && text.text == size)
    })
}

/// The palette, set out for finding the cell of a colour.
pub(super) struct Colors([(Cell, [u8; 3]); 256]);

impl Colors {
    pub fn new() -> Self {
        let mut slots = [PALETTE[0]; 256];
        PALETTE.iter().for_each(|entry| slots[Self::slot(entry.1)] = *entry);
        Self(slots)
    }

    /// No two colours of the palette share a slot.
    fn slot([red, green, blue]: [u8; 3]) -> usize {
        usize::from(blue ^ (red ^ blue) & 1 ^ (green ^ blue) & 2)
    }

    pub fn cell(&self, color: [u8; 3]) -> Option<Cell> {
        let (cell, known) = self.0[Self::slot(color)];
        (known == color).then_some(cell)
    }
}
