//! Pictures of mazes: one pixel a cell, blocks, or thin walls with wider passages.

mod fit;
mod ink;

use std::io::Cursor;
use std::ops::Range;

use image::{ColorType, DynamicImage, ImageDecoder, ImageFormat, ImageReader, Limits, RgbaImage};

use self::fit::{Cuts, Fit, Style};
use self::ink::{Ink, Pixels};
use super::error::{Candidate, Doubt, ReadError, Topic};
use super::hints::{Hints, Survey};
use super::{Reading, ends};
use crate::file::pixel_png;
use crate::maze::{Cell, Direction, End, Maze, Pos, Size};
use crate::progress::Progress;

const MOST_PIXELS: u64 = 1 << 28;

/// The picture format that `bytes` are in, if any.
pub(super) fn format_of(bytes: &[u8]) -> Option<ImageFormat> {
    // Some signatures are plain letters, but only a picture has a zero byte so early.
    image::guess_format(bytes).ok().filter(|_| bytes.iter().take(64).any(|&byte| byte == 0))
}

pub(super) fn read_encoded(
    bytes: &[u8],
    format: ImageFormat,
    hints: &Hints,
    progress: &Progress,
) -> Result<Reading, ReadError> {
    let damaged = |error| ReadError::Unreadable(format!("the picture cannot be read: {error}"));
    let mut reader = ImageReader::with_format(Cursor::new(bytes), format);
    let mut limits = Limits::default();
    // Sixteen bits for each of four channels.
    limits.max_alloc = Some(MOST_PIXELS * 8);
    reader.limits(limits);
    let mut decoder = reader.into_decoder().map_err(damaged)?;
    check_size(decoder.dimensions())?;
    let orientation = decoder.orientation().map_err(damaged)?;
    let mut image = DynamicImage::from_decoder(decoder).map_err(damaged)?;
    image.apply_orientation(orientation);
    if !matches!(image.color(), ColorType::L8 | ColorType::La8 | ColorType::Rgb8) {
        image = image.into_rgba8().into();
    }
    let (width, height) = (image.width() as usize, image.height() as usize);
    let pixels = Pixels { bytes: image.as_bytes(), width, height };
    if pixel_png::is_labelled(bytes)
        && !hints.invert
        && let Some(maze) = read_palette(pixels, progress)?
    {
        return Ok(reading(maze, "Picture, one pixel a cell".to_owned()));
    }
    read_pixels(pixels, hints, progress)
}

/// Reads a maze from a picture that is already decoded, such as one on the clipboard.
pub fn read_picture(
    picture: &RgbaImage,
    hints: &Hints,
    progress: &Progress,
) -> Result<Reading, ReadError> {
    check_size(picture.dimensions())?;
    let (width, height) = (picture.width() as usize, picture.height() as usize);
    let bytes = &picture.as_raw()[..width * height * 4];
    read_pixels(Pixels { bytes, width, height }, hints, progress)
}

fn check_size((width, height): (u32, u32)) -> Result<(), ReadError> {
    let cause = match u64::from(width) * u64::from(height) {
        0 => "the picture is empty".to_owned(),
        1..=MOST_PIXELS => return Ok(()),
        _ => format!("{width} by {height} pixels is too large: the limit is 268,435,456 pixels"),
    };
    Err(ReadError::Unreadable(cause))
}

fn survey() -> Survey {
    Survey { cases: 1, is_picture: true, ..Survey::default() }
}

fn reading(maze: Maze, description: String) -> Reading {
    Reading { maze, is_native: false, description, survey: survey() }
}

/// The maze in a PNG that Mazewright wrote, unless it has since been given other colours.
fn read_palette(pixels: Pixels, progress: &Progress) -> Result<Option<Maze>, ReadError> {
    let (size, mut colors) = (Size::new(pixels.height, pixels.width)?, Vec::new());
    let (by_shade, mut is_known) = (pixel_png::Colors::new(), true);
    let maze = Maze::try_from_rows(size, |row, cells| {
        pixels.flatten_row(row, &mut colors);
        for (cell, &color) in cells.iter_mut().zip(&colors) {
            let found = by_shade.cell(color);
            is_known &= found.is_some();
            *cell = found.unwrap_or(Cell::WALL);
        }
        progress.report(row, size.rows())
    })?;
    Ok(is_known.then_some(maze))
}

fn read_pixels(pixels: Pixels, hints: &Hints, progress: &Progress) -> Result<Reading, ReadError> {
    let Some(ink) = Ink::new(pixels, hints.invert, progress)? else {
        return Err(ReadError::Unreadable("the picture is all one shade: it has no walls".into()));
    };
    let fits = if hints.pixels { vec![Fit::pixels(&ink)] } else { Fit::candidates(&ink) };
    for fit in fits {
        let Some(mut maze) = sample(&ink, &fit, progress)? else { continue };
        let scale = match fit.style {
            Style::Pixels => "one pixel a cell",
            Style::Blocks => "scaled",
            Style::Lattice => "walls and rooms, so a room is 2 steps",
        };
        if fit.style == Style::Lattice {
            raise_posts(&mut maze);
        }
        mark_paint(&ink, &fit, &mut maze);
        let ends = ends::guess(&mut maze, hints).unwrap_or("start green, goal red");
        let walls = if hints.invert { "light" } else { "dark" };
        return Ok(reading(maze, format!("Picture, {scale}: {walls} walls; {ends}")));
    }
    let other_walls = if hints.invert { "The walls are dark" } else { "The walls are light" };
    let answers = [
        (other_walls, Hints { invert: !hints.invert, ..hints.clone() }),
        ("Every pixel is a cell", Hints { pixels: true, ..hints.clone() }),
    ];
    Err(ReadError::from(Doubt {
        question: "the picture fits no grid of upright walls".to_owned(),
        topic: Topic::Picture,
        survey: survey(),
        candidates: answers.map(|(label, hints)| Candidate { label: label.into(), hints }).into(),
    }))
}

/// The middle of each cell, clear of blurred edges.
fn cores(cuts: &Cuts) -> Vec<Range<usize>> {
    let core = |cell: &[usize]| {
        let inset = (cell[1] - cell[0] + 1) / 4;
        cell[0] + inset..cell[1] - inset
    };
    cuts.windows(2).map(core).collect()
}

/// The maze under `fit`, unless too many of its cells are part wall and part floor.
fn sample(ink: &Ink, fit: &Fit, progress: &Progress) -> Result<Option<Maze>, ReadError> {
    let size = Size::new(fit.ys.len() - 1, fit.xs.len() - 1)?;
    let (xs, ys, mut mixed) = (cores(&fit.xs), cores(&fit.ys), 0);
    let cell_of = |is_wall| if is_wall { Cell::WALL } else { Cell::FLOOR };
    let maze = Maze::try_from_rows(size, |row, cells| {
        if fit.style == Style::Pixels {
            let pixels = &ink.row(fit.ys[row])[fit.xs[0]..];
            cells.iter_mut().zip(pixels).for_each(|(cell, &is_wall)| *cell = cell_of(is_wall));
        } else {
            for (col, (cell, xs)) in cells.iter_mut().zip(&xs).enumerate() {
                let eighths = ink.count(xs, &ys[row]) * 8 / (xs.len() * ys[row].len());
                let is_lattice =
                    |parity| fit.style == Style::Lattice && [row % 2, col % 2] == [parity; 2];
                mixed += usize::from((1..7).contains(&eighths) && !is_lattice(0));
                // Lettering or a dot in a room does not fill it.
                *cell = cell_of(eighths >= if is_lattice(1) { 8 } else { 4 });
            }
        }
        progress.report(size.rows() * 2 + row, size.rows() * 3)
    })?;
    Ok((mixed <= 2 + size.cells() / 200 && mixed * 10 <= size.cells()).then_some(maze))
}

/// Puts a post at both ends of each wall, since a thin line may stop short of the corner.
fn raise_posts(maze: &mut Maze) {
    let size = maze.size();
    for row in (0..size.rows()).step_by(2) {
        for post in (0..size.cols()).step_by(2).map(|col| Pos::new(row, col)) {
            let mut around =
                Direction::STRAIGHT.into_iter().filter_map(|side| size.step(post, side));
            if around.any(|pos| !maze.is_open(pos)) {
                maze.set(post, Cell::WALL);
            }
        }
    }
}

/// Makes an end of a patch of paint, but not of a line, which is a route.
fn mark_paint(ink: &Ink, fit: &Fit, maze: &mut Maze) {
    let cell = |cuts: &Cuts, span: &Range<usize>| {
        let index = |at: usize| cuts.partition_point(|&cut| cut <= at).clamp(1, cuts.len() - 1) - 1;
        let most = if fit.style == Style::Pixels { 0 } else { 2 };
        let is_patch = index(span.end - 1) - index(span.start) <= most;
        is_patch.then(|| index((span.start + span.end - 1) / 2))
    };
    for end in End::BOTH {
        if let Some(patch) = ink.paint(end)
            && let (Some(row), Some(col)) = (cell(&fit.ys, &patch.ys), cell(&fit.xs, &patch.xs))
            && maze.is_open(Pos::new(row, col))
        {
            maze.set(Pos::new(row, col), end.cell());
        }
    }
}
