//! Pictures of mazes, at many scales.

use std::io::Cursor;

use image::imageops::{self, FilterType};
use image::{DynamicImage, ImageFormat, Rgba, RgbaImage};
use mazewright::file::{self, Hints, ReadError};
use mazewright::maze::{Cell, Maze, Pos};
use mazewright::progress::Progress;
use rand::RngExt;

use super::read;
use crate::support::*;

const WINDING: &str = "
    #S###########
    #...#.....#.#
    ###.#.###.#.#
    #...#...#...#
    #.#####.###.#
    #.......#...#
    #.###.###.###
    #...#.#.....#
    ###########T#";
const BLACK: Rgba<u8> = Rgba([0, 0, 0, 255]);
const WHITE: Rgba<u8> = Rgba([255; 4]);

/// `maze` with its even rows and columns `wall` pixels wide and its odd ones `passage`.
fn drawn(maze: &Maze, wall: usize, passage: usize, margin: usize) -> RgbaImage {
    let cells = |count: usize| {
        let widths = (0..count).map(|cell| vec![Some(cell); [wall, passage][cell % 2]]);
        [vec![None; margin], widths.flatten().collect(), vec![None; margin]].concat()
    };
    let (rows, cols) = (cells(maze.size().rows()), cells(maze.size().cols()));
    RgbaImage::from_fn(cols.len() as u32, rows.len() as u32, |x, y| {
        let pos = rows[y as usize].zip(cols[x as usize]).map(|(row, col)| Pos::new(row, col));
        if pos.is_some_and(|pos| !maze.is_open(pos)) { BLACK } else { WHITE }
    })
}

fn pasted(picture: &RgbaImage, hints: &Hints) -> Result<Maze, ReadError> {
    file::read_picture(picture, hints, &Progress::default()).map(|reading| reading.maze)
}

fn plain(picture: &RgbaImage) -> Option<Maze> {
    pasted(picture, &Hints::default()).ok()
}

fn encoded(picture: &RgbaImage, format: ImageFormat) -> Vec<u8> {
    let mut bytes = Cursor::new(Vec::new());
    DynamicImage::from(picture.clone()).into_rgb8().write_to(&mut bytes, format).unwrap();
    bytes.into_inner()
}

#[test]
fn walls_and_passages_may_have_any_widths() {
    let winding = maze(WINDING);
    for wall in 1..=9 {
        for passage in (wall..=24).filter(|&passage| passage == wall || passage > 2) {
            let picture = drawn(&winding, wall, passage, wall * passage % 7);
            assert_eq!(plain(&picture), Some(winding.clone()), "{wall} and {passage}");
        }
    }
}

#[test]
fn a_resized_picture_gives_the_same_maze() {
    let winding = maze(WINDING);
    for (wall, passage) in [(10, 10), (3, 17)] {
        let picture = drawn(&winding, wall, passage, 9);
        for percent in (60..200).step_by(7) {
            for filter in [FilterType::Nearest, FilterType::Triangle] {
                let [width, height] =
                    [picture.width(), picture.height()].map(|n| n * percent / 100);
                let resized = imageops::resize(&picture, width, height, filter);
                assert_eq!(plain(&resized), Some(winding.clone()), "{wall} {percent}% {filter:?}");
            }
        }
    }
}

#[test]
fn a_thick_outer_wall_and_a_title_are_no_cells() {
    let closed = maze(&WINDING.replace(['S', 'T'], "#"));
    let inner = drawn(&closed, 2, 14, 0);
    let (width, height) = inner.dimensions();
    let mut page = RgbaImage::from_pixel(width + 20, height + 40, WHITE);
    imageops::replace(&mut page, &RgbaImage::from_pixel(31, 7, BLACK), 13, 9);
    imageops::replace(&mut page, &RgbaImage::from_pixel(width + 6, height + 6, BLACK), 7, 27);
    imageops::replace(&mut page, &inner, 10, 30);
    assert_eq!(plain(&page), Some(closed));
}

#[test]
fn every_file_type_is_known_by_its_content() {
    let picture = drawn(&maze(WINDING), 2, 14, 5);
    for format in [
        ImageFormat::Png,
        ImageFormat::Bmp,
        ImageFormat::Gif,
        ImageFormat::Jpeg,
        ImageFormat::WebP,
        ImageFormat::Pnm,
    ] {
        assert_eq!(read(encoded(&picture, format)).unwrap().maze, maze(WINDING), "{format:?}");
    }
}

#[test]
fn plain_bitmaps_and_drawings_are_pictures_too() {
    let small = maze("#S### #...# ###T#");
    assert_eq!(read("P1\n# A maze\n5 3\n1 0 1 1 1\n1 0 0 0 1\n1 1 1 0 1\n").unwrap().maze, small);
    assert_eq!(read("P2 5 3 9\n0 9 0 0 0\n0 9 9 9 0\n0 0 0 9 0\n").unwrap().maze, small);
    assert_eq!(read("P1 is the player\nS.T").unwrap().maze, maze("S.T"));
    let svg = r#"<?xml version="1.0"?><svg xmlns="http://www.w3.org/2000/svg" viewBox="-5 -5 50 40">
        <path d="M10 0H40V30M30 30H0V0M0 10H20M30 0V20H20M10 20V30" fill="none" stroke="navy"/></svg>"#;
    let drawn = "#S####### #.....#.# #####.#.# #.....#.# #.#.###.# #.#.....# #######T#";
    assert_eq!(read(svg).unwrap().maze, maze(drawn));
}

#[test]
fn walls_may_be_coloured_or_light_and_the_floor_clear() {
    let recoloured = |wall: [u8; 4], floor: [u8; 4]| {
        let mut picture = drawn(&maze(WINDING), 2, 10, 4);
        picture.pixels_mut().for_each(|pixel| pixel.0 = if *pixel == BLACK { wall } else { floor });
        picture
    };
    assert_eq!(plain(&recoloured(BLACK.0, [0; 4])), Some(maze(WINDING)));
    assert_eq!(plain(&recoloured([200, 0, 0, 255], [250, 240, 220, 255])), Some(maze(WINDING)));
    assert_eq!(plain(&recoloured(BLACK.0, [255, 220, 0, 255])), Some(maze(WINDING)));
    let invert = Hints { invert: true, ..Hints::default() };
    assert_eq!(pasted(&recoloured(WHITE.0, BLACK.0), &invert).unwrap(), maze(WINDING));
}

#[test]
fn a_green_patch_is_the_start_and_a_red_one_the_goal() {
    let mut expected = maze(&WINDING.replace(['S', 'T'], "."));
    let mut picture = drawn(&expected, 8, 8, 0);
    for (pos, cell, color) in [
        (Pos::new(3, 5), Cell::START, [0, 160, 0, 255]),
        (Pos::new(7, 1), Cell::GOAL, [220, 0, 0, 255]),
    ] {
        let patch = RgbaImage::from_pixel(6, 6, Rgba(color));
        imageops::replace(&mut picture, &patch, pos.col as i64 * 8 + 1, pos.row as i64 * 8 + 1);
        expected.set(pos, cell);
    }
    assert_eq!(plain(&picture), Some(expected));
}

#[test]
fn a_maze_with_no_outer_wall_is_not_cropped() {
    let field = maze("S...... .#.#... .#..##. ...#... ......T");
    for scale in [1, 6] {
        assert_eq!(plain(&drawn(&field, scale, scale, 0)), Some(field.clone()), "{scale}");
    }
}

#[test]
fn the_margin_of_a_photographed_page_is_never_taken_for_floor() {
    // The table beyond the page is dark, and touches the maze on three sides.
    let sheet = maze(&format!("{WINDING} #...........# #...........# ############# #############"));
    let photo = imageops::blur(&drawn(&sheet, 14, 14, 0), 1.5);
    let read = plain(&photo);
    assert!(read.as_ref().is_none_or(|it| it.size() == maze(WINDING).size()), "{read:?}");
}

#[test]
fn a_picture_that_fits_no_grid_is_refused() {
    let rings = RgbaImage::from_fn(200, 200, |x, y| {
        let radius = (f64::from(x) - 100.0).hypot(f64::from(y) - 100.0);
        if radius < 95.0 && radius % 18.0 < 4.0 { BLACK } else { WHITE }
    });
    let refusal = |picture| pasted(picture, &Hints::default()).unwrap_err().to_string();
    assert!(matches!(pasted(&rings, &Hints::default()), Err(ReadError::Doubt(_))));
    let blank = RgbaImage::from_pixel(9, 9, WHITE);
    assert!(refusal(&blank).contains("no walls"));
    let pixels = Hints { pixels: true, ..Hints::default() };
    assert_eq!(pasted(&rings, &pixels).unwrap().size().cells(), 200 * 200);
}

#[test]
fn a_picture_past_the_limit_is_refused_by_its_header() {
    let mut bytes = encoded(&drawn(&maze(WINDING), 1, 1, 0), ImageFormat::Bmp);
    bytes[18..26].copy_from_slice(&[20_000_u32.to_le_bytes(); 2].concat());
    assert!(read(bytes).unwrap_err().to_string().contains("the limit is 268,435,456 pixels"));
}

#[test]
fn a_damaged_picture_is_read_or_refused() {
    let (random, mut opened) = (&mut seeded(3), 0);
    for _ in 0..3000 {
        let [wall, passage, margin] = [1, 1, 0].map(|least| random.random_range(least..8));
        let mut picture = drawn(&random_maze(random, 9), wall, passage, margin);
        for _ in 0..random.random_range(0..4) {
            let [x, y] = [picture.width(), picture.height()].map(|n| random.random_range(0..n));
            picture.put_pixel(x, y, Rgba(random.random()));
        }
        opened += usize::from(plain(&picture).is_some());
    }
    assert!((500..3000).contains(&opened), "{opened}");
}
