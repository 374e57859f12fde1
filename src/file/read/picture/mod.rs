//! Pictures of mazes: one pixel a cell, blocks, or thin walls around wider rooms.
//!
//! A `scene` tries each likely ink. The edges of that ink give a `grid`, which `blocks` or `lines`
//! reads into a `fit` and holds against the pixels. If no fit is sure, `straighten` makes the
//! picture upright and it is tried again. What is still not sure becomes a question.

mod blocks;
mod color;
mod fit;
mod grid;
mod guess;
mod lines;
mod paint;
mod panel;
mod pixels;
mod plan;
mod quad;
mod scene;
mod straighten;

use image::{GenericImageView, RgbaImage};

pub(super) use self::fit::Worry;
use self::fit::{Fit, Style};
pub(super) use self::pixels::Encoding;
use self::pixels::Pixels;
pub use self::quad::{Overlay, Quad};
use self::scene::{Bounds, Scene};
use self::straighten::Straightened;
use super::description::{Description, Form, Note, Shape};
use super::doubt::{Candidate, Doubt, Label, Question};
use super::error::ReadError;
use super::hints::{Hints, Survey};
use super::{Reading, ends};
use crate::file::pixel_png;
use crate::maze::{Cell, Maze, Size};
use crate::progress::Progress;

/// A fit that disagrees with more of the picture than this looks nothing like it.
const WORST_OFFERED: f32 = 0.12;

pub(super) fn read_encoded(
    bytes: &[u8],
    encoding: Encoding,
    hints: &Hints,
    progress: &Progress,
) -> Result<Reading, ReadError> {
    let image = encoding.decode(bytes)?;
    let pixels = Pixels::new(image.as_bytes(), image.dimensions());
    let is_redrawn = hints.invert
        || hints.grid.is_some()
        || hints.corners.is_some()
        || hints.wall_color.is_some();
    if pixel_png::is_labelled(bytes)
        && !is_redrawn
        && let Some(maze) = read_palette(pixels, progress)?
    {
        let survey = Survey { cases: 1, ..Survey::default() };
        let description = Description { form: Form::Picture(Shape::Pixels), notes: Vec::new() };
        return Ok(Reading { maze, is_native: false, description, survey });
    }
    read_pixels(pixels, hints, progress)
}

/// Reads a maze from a picture that is already decoded, such as one on the clipboard.
pub fn read_picture(
    picture: &RgbaImage,
    hints: &Hints,
    progress: &Progress,
) -> Result<Reading, ReadError> {
    pixels::check_size(picture.dimensions())?;
    read_pixels(Pixels::new(picture.as_raw(), picture.dimensions()), hints, progress)
}

/// The maze in a PNG that Mazewright wrote, unless it has since been given other colours.
fn read_palette(pixels: Pixels, progress: &Progress) -> Result<Option<Maze>, ReadError> {
    let (size, mut colors) = (Size::new(pixels.height, pixels.width)?, Vec::new());
    let (by_shade, mut is_known) = (pixel_png::Colors::new(), true);
    let maze = Maze::try_from_rows(size, |row, cells| {
        colors.clear();
        pixels.map_row(row, &mut colors, |color| color.0);
        for (cell, &color) in cells.iter_mut().zip(&colors) {
            let found = by_shade.cell(color);
            is_known &= found.is_some();
            *cell = found.unwrap_or(Cell::WALL);
        }
        progress.report(row, size.rows())
    })?;
    Ok(is_known.then_some(maze))
}

/// A fit, with its corners in the picture as it was given.
struct Placed {
    fit: Fit,
    corners: Quad,
    is_straightened: bool,
}

fn read_pixels(pixels: Pixels, hints: &Hints, progress: &Progress) -> Result<Reading, ReadError> {
    let mut fits = find_fits(pixels, hints, progress)?;
    fits.sort_by_key(|placed| placed.fit.rank());
    let is_believed = |fit: &Fit| match (hints.grid, hints.corners) {
        _ if hints.pixels => true,
        (Some(_), Some(_)) => true,
        (Some(_), None) => fit.misfit_share() <= WORST_OFFERED,
        (None, _) => fit.is_sure(),
    };
    match fits.first() {
        Some(best) if is_believed(&best.fit) => best.reading(hints),
        _ => Err(doubt(&fits, hints)?.into()),
    }
}

fn find_fits(pixels: Pixels, hints: &Hints, progress: &Progress) -> Result<Vec<Placed>, ReadError> {
    let mut fits = Vec::new();
    let (quad, is_given) = match hints.corners.filter(|_| !hints.pixels) {
        Some(corners) => (Quad(corners.map(|corner| corner.map(|at| at as f32))), true),
        None => {
            let scene = Scene::new(pixels, Bounds::Picture, hints, progress);
            let upright = |fit: Fit| Placed { corners: fit.corners(), fit, is_straightened: false };
            fits.extend(scene.fits()?.into_iter().map(upright));
            if fits.is_empty() && scene.palette.is_blank() && scene.is_all_one_shade() {
                return Err(ReadError::OneColor);
            }
            let is_upright = |placed: &Placed| {
                placed.fit.is_borne_out()
                    && (placed.fit.worry != Some(Worry::Extent) || scene.palette.is_crisp)
            };
            if hints.pixels || fits.iter().any(is_upright) {
                return Ok(fits);
            }
            let Some(quad) = straighten::find_quad(pixels, progress)? else { return Ok(fits) };
            (quad, false)
        }
    };
    if !quad.is_convex() {
        return Err(ReadError::CornerOrder);
    }
    let straight = Straightened::new(pixels, quad, progress)?;
    let bounds = if is_given { Bounds::Given(straight.inner) } else { Bounds::Unknown };
    let place = |fit: Fit| Placed {
        corners: straight.in_source(fit.corners()),
        fit,
        is_straightened: !is_given,
    };
    fits.extend(
        Scene::new(straight.pixels(), bounds, hints, progress).fits()?.into_iter().map(place),
    );
    Ok(fits)
}

impl Placed {
    fn survey(&self) -> Result<Survey, ReadError> {
        let overlay = Some(self.fit.overlay(self.corners)?);
        let has_thin_walls = self.fit.style == Style::Lines;
        Ok(Survey { cases: 1, has_guess: true, has_thin_walls, overlay, ..Survey::default() })
    }

    fn reading(&self, hints: &Hints) -> Result<Reading, ReadError> {
        let (fit, mut maze) = (&self.fit, self.fit.maze()?);
        let marked = fit.paint.mark(&mut maze);
        let ends = marked.or_else(|| ends::guess(&mut maze, hints));
        let notes = [
            Some(Note::Plain(fit.wall_name())),
            self.is_straightened.then_some(Note::Plain(phrase!(reading_note.straightened))),
            (marked.is_none() && !fit.paint.is_empty())
                .then_some(Note::Plain(phrase!(reading_note.paint))),
            (fit.misfits > 0).then_some(Note::UnclearPlaces(fit.misfits)),
            Some(Note::Plain(ends.unwrap_or(phrase!(reading_ends.none)))),
        ];
        let notes = notes.into_iter().flatten().collect();
        let description = Description { form: Form::Picture(fit.shape()?), notes };
        Ok(Reading { maze, is_native: false, description, survey: self.survey()? })
    }
}

/// The question about a picture that bears out none of `fits`, which come best first.
fn doubt(fits: &[Placed], hints: &Hints) -> Result<Doubt, ReadError> {
    const MOST_OFFERED: usize = 3;
    let mut offered: Vec<&Placed> = Vec::new();
    for placed in fits.iter().filter(|placed| placed.fit.misfit_share() <= WORST_OFFERED) {
        let is_new = offered.iter().all(|other| !other.fit.is_named_like(&placed.fit));
        let is_junk = placed.fit.worry == Some(Worry::Shape)
            && (!offered.is_empty()
                || placed.fit.frame.area() < 25
                || placed.fit.misfit_share() > 0.02);
        if is_new && !is_junk && offered.len() < MOST_OFFERED {
            offered.push(placed);
        }
    }
    let mut candidates = Vec::new();
    for Placed { fit, .. } in &offered {
        let hints = Hints {
            grid: Some(fit.counted_size()?),
            wall_color: Some(fit.wall.0),
            ..hints.clone()
        };
        candidates.push(Candidate {
            label: Label::Picture { shape: fit.shape()?, walls: fit.wall_name() },
            hints,
        });
    }
    let Some(best) = offered.first() else {
        let question = match hints.grid {
            Some(size) => Question::NoGridOf(size),
            None if hints.corners.is_some() => Question::NoGridBetweenCorners,
            None => Question::NoGrid,
        };
        let hints = Hints { pixels: true, grid: None, corners: None, ..hints.clone() };
        let candidates = vec![Candidate { label: Label::Plain(phrase!(answer_pixels)), hints }];
        let survey = Survey { cases: 1, ..Survey::default() };
        return Ok(Doubt { question, survey, candidates });
    };
    let question = match best.fit.misfits {
        0 => Question::Worry(best.fit.shape()?, best.fit.worry.unwrap_or(Worry::Shape)),
        misfits => Question::Misfits(best.fit.shape()?, misfits),
    };
    Ok(Doubt { question, survey: best.survey()?, candidates })
}
