//! The formats in which a maze can be written, and what each one drops.

use std::fmt;
use std::io::{self, Write};
use std::path::Path;

use super::native::{is_ron, write_ron};
use super::pixel_png::write_png;
use crate::maze::{Cell, End, Maze, Pos};
use crate::words::{Phrase, list_and};

/// A format in which a maze can be written.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Format {
    /// Mazewright's own file, which holds everything
    Ron,
    /// A grid of # . S T
    Text,
    /// A size line, then a grid of # . S T
    Contest,
    /// A size line, then 0 for floor and 1 for wall; then the ends, unless they are the corners
    Matrix,
    /// A size line, then a grid of # . A B
    ContestAb,
    /// A size line, a grid of * . S T, then the ends counted from 0
    ContestStars,
    /// The symbols # . S T, separated by commas
    Csv,
    /// A JSON list with one string for each row
    Json,
    /// A Moving AI benchmark map
    Map,
    /// A PNG picture with one pixel for each cell
    Png,
}

/// What a format drops of a maze. It displays as a sentence.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Losses(Vec<Phrase>);

impl fmt::Display for Losses {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(&say!(format_drops, parts = list_and(&self.0)))
    }
}

impl Format {
    /// Every format. Of those that share an extension, the first is the one it stands for.
    pub const ALL: [Self; 10] = [
        Self::Ron,
        Self::Text,
        Self::Contest,
        Self::Matrix,
        Self::ContestAb,
        Self::ContestStars,
        Self::Csv,
        Self::Json,
        Self::Map,
        Self::Png,
    ];

    /// Its name in a menu.
    pub fn label(self) -> &'static str {
        match self {
            Self::Ron => say!(write_format.ron),
            Self::Text => say!(write_format.text),
            Self::Contest => say!(write_format.contest),
            Self::Matrix => say!(write_format.matrix),
            Self::ContestAb => say!(write_format.a_to_b),
            Self::ContestStars => say!(write_format.stars),
            Self::Csv => "CSV",
            Self::Json => "JSON",
            Self::Map => say!(write_format.map),
            Self::Png => say!(write_format.png),
        }
    }

    /// Its usual file extension, without the dot.
    pub fn extension(self) -> &'static str {
        match self {
            Self::Ron => "ron",
            Self::Text => "txt",
            Self::Contest | Self::Matrix | Self::ContestAb | Self::ContestStars => "in",
            Self::Csv => "csv",
            Self::Json => "json",
            Self::Map => "map",
            Self::Png => "png",
        }
    }

    /// Whether it is text, and so can go on the clipboard or to a terminal.
    pub fn is_text(self) -> bool {
        self != Self::Png
    }

    /// The format that the extension of `path` stands for.
    pub fn from_path(path: &Path) -> Option<Self> {
        let extension = path.extension()?;
        Self::ALL.into_iter().find(|format| extension.eq_ignore_ascii_case(format.extension()))
    }

    /// Whether a file whose first bytes are `head` may be in this format. The contest formats
    /// count as one.
    pub fn could_begin_with(self, head: &[u8]) -> bool {
        let text = encoding_rs::UTF_8.decode(head).0;
        let text = text.trim();
        let is_grid_with = |others: &str| {
            let is_cell = |symbol: char| symbol.is_ascii_digit() || "#.ST\r\n".contains(symbol);
            text.chars().all(|symbol| is_cell(symbol) || others.contains(symbol))
        };
        match self {
            Self::Ron => is_ron(text),
            Self::Png => head.starts_with(b"\x89PNG"),
            Self::Map => text.starts_with("type octile"),
            Self::Json => text.starts_with('[') && is_grid_with("[],\" \t"),
            Self::Text => is_grid_with(""),
            Self::Csv => {
                let is_one_column = text.lines().all(|line| line.len() == 1);
                is_grid_with(",\" ") && (text.contains(',') || is_one_column)
            }
            Self::Contest | Self::Matrix | Self::ContestAb | Self::ContestStars => {
                text.starts_with(|first: char| first.is_ascii_digit())
                    && text.contains(' ')
                    && is_grid_with("AB* ")
            }
        }
    }

    /// Writes `maze`. The same maze always gives the same bytes.
    pub fn write(self, out: &mut impl Write, maze: &Maze) -> io::Result<()> {
        let (rows, cols) = (maze.size().rows(), maze.size().cols());
        match self {
            Self::Ron => return write_ron(out, maze),
            Self::Png => return write_png(out, maze),
            Self::Text | Self::Csv => {}
            Self::Json => writeln!(out, "[")?,
            Self::Map => writeln!(out, "type octile\nheight {rows}\nwidth {cols}\nmap")?,
            Self::Contest | Self::Matrix | Self::ContestAb | Self::ContestStars => {
                writeln!(out, "{rows} {cols}")?;
            }
        }
        self.write_rows(out, maze)?;
        match (self, first_ends(maze)) {
            (Self::Json, _) => writeln!(out, "]"),
            (Self::Matrix, Some(ends)) if ends == [Pos::default(), maze.size().last()] => Ok(()),
            (Self::Matrix | Self::ContestStars, Some([start, goal])) => {
                writeln!(out, "{} {} {} {}", start.row, start.col, goal.row, goal.col)
            }
            _ => Ok(()),
        }
    }

    /// What this format drops of `maze`, if it drops anything.
    pub fn losses(self, maze: &Maze) -> Option<Losses> {
        let [starts, goals] = End::BOTH.map(|end| maze.ends(end).take(2).count());
        let has_both_ends = starts > 0 && goals > 0;
        let keeps_ends = self != Self::Map && (self != Self::Matrix || has_both_ends);
        let keeps_one_pair = keeps_ends && matches!(self, Self::Matrix | Self::ContestStars);
        let has_open_corners = maze.is_open(Pos::default()) && maze.is_open(maze.size().last());
        let shows_base = |ends: [Pos; 2]| ends.iter().any(|pos| pos.row == 0 || pos.col == 0);
        let hides_base = first_ends(maze).is_some_and(|ends| !shows_base(ends));
        let dropped: Vec<Phrase> = [
            (self != Self::Ron && !maze.title.is_empty(), phrase!(format_drops.title)),
            (self != Self::Ron && !maze.notes.is_empty(), phrase!(format_drops.notes)),
            (self != Self::Ron && !maze.setup.is_empty(), phrase!(format_drops.setup)),
            (!self.keeps_costs() && maze.has_costs(), phrase!(format_drops.costs)),
            (!keeps_ends && starts > 0, phrase!(format_drops.start)),
            (!keeps_ends && goals > 0, phrase!(format_drops.goal)),
            (keeps_one_pair && starts > 1, phrase!(format_drops.later_starts)),
            (keeps_one_pair && goals > 1, phrase!(format_drops.later_goals)),
            (
                self == Self::Matrix && !has_both_ends && !has_open_corners,
                phrase!(format_drops.wall_digit),
            ),
            (self == Self::Matrix && hides_base, phrase!(format_drops.base)),
        ]
        .into_iter()
        .filter_map(|(is_dropped, what)| is_dropped.then_some(what))
        .collect();
        (!dropped.is_empty()).then_some(Losses(dropped))
    }

    fn keeps_costs(self) -> bool {
        !matches!(self, Self::Matrix | Self::ContestAb | Self::ContestStars | Self::Map)
    }

    fn symbol(self, cell: Cell) -> u8 {
        let [wall, floor, start, goal] = match self {
            Self::Matrix => *b"1000",
            Self::ContestAb => *b"#.AB",
            // Its markers are set apart from the rows, since only the first of each is written.
            Self::ContestStars => *b"*...",
            Self::Map => *b"@...",
            _ => return cell.symbol() as u8,
        };
        match cell {
            Cell::WALL => wall,
            Cell::START => start,
            Cell::GOAL => goal,
            _ => floor,
        }
    }

    fn write_rows(self, out: &mut impl Write, maze: &Maze) -> io::Result<()> {
        let symbols: [u8; 256] = std::array::from_fn(|byte| {
            Cell::from_symbol(byte as u8).map_or(0, |cell| self.symbol(cell))
        });
        let (pitch, separator) = match self {
            Self::Matrix => (2, b' '),
            Self::Csv => (2, b','),
            _ => (1, 0),
        };
        let markers = End::BOTH.map(|end| {
            let pos = (self == Self::ContestStars).then(|| maze.ends(end).next())??;
            Some((pos, end.cell()))
        });
        let mut line = vec![separator; (maze.size().cols() - 1) * pitch + 1];
        for (row, cells) in maze.rows().enumerate() {
            for (slot, &symbol) in line.iter_mut().step_by(pitch).zip(Cell::symbols(cells)) {
                *slot = symbols[usize::from(symbol)];
            }
            for (pos, marker) in markers.iter().flatten().filter(|(pos, _)| pos.row == row) {
                line[pos.col] = marker.symbol() as u8;
            }
            let (before, after) = match self {
                Self::Json if row == maze.size().last().row => ("  \"", "\"\n"),
                Self::Json => ("  \"", "\",\n"),
                _ => ("", "\n"),
            };
            for part in [before.as_bytes(), &line, after.as_bytes()] {
                out.write_all(part)?;
            }
        }
        Ok(())
    }
}

fn first_ends(maze: &Maze) -> Option<[Pos; 2]> {
    Some([maze.ends(End::Start).next()?, maze.ends(End::Goal).next()?])
}
