//! Random mazes as other programs draw them. Each comes back as itself or as a question.

use std::io::Cursor;

use image::codecs::jpeg::JpegEncoder;
use image::imageops::{self, FilterType};
use image::{Rgb, RgbImage};
use mazewright::file::{Hints, Quad};
use mazewright::maze::{Cell, Direction, Maze, Pos, Size};
use rand::RngExt;

use super::read_with;
use super::stock::*;
use crate::support::*;

type Color = [u8; 3];
const BLACK: Color = [0; 3];
const WHITE: Color = [255; 3];
const GREEN: Color = [0, 180, 30];
const RED: Color = [240, 0, 0];

fn saved(picture: &RgbImage, is_lossy: bool) -> Vec<u8> {
    let mut bytes = Cursor::new(Vec::new());
    match is_lossy {
        true => picture.write_with_encoder(JpegEncoder::new_with_quality(&mut bytes, 85)),
        false => picture.write_to(&mut bytes, image::ImageFormat::Bmp),
    }
    .unwrap();
    bytes.into_inner()
}

/// Tries 20 mazes, each with its picture, of which `unaided` in 100 must open without a question.
#[track_caller]
fn try_many(unaided: usize, make: impl Fn(&mut Random) -> (Maze, RgbImage)) {
    let (random, mut tally) = (&mut seeded(17), Tally::default());
    for round in 0..20 {
        let (maze, picture) = make(random);
        let bytes = saved(&picture, round % 4 == 3);
        tally.add(&maze, &format!("picture {round}"), |hints| read_with(&bytes, hints));
    }
    tally.expect(unaided);
}

fn fill(picture: &mut RgbImage, [x, y]: [usize; 2], [width, height]: [usize; 2], color: Color) {
    imageops::replace(
        picture,
        &RgbImage::from_pixel(width as u32, height as u32, Rgb(color)),
        x as i64,
        y as i64,
    );
}

fn page([width, height]: [usize; 2], color: Color) -> RgbImage {
    RgbImage::from_pixel(width as u32, height as u32, Rgb(color))
}

/// Each cell a square of `side` pixels, with `gap` of them left for gridlines. The floor of the top
/// rows is `searched`.
fn tiles(
    maze: &Maze,
    side: usize,
    gap: usize,
    [wall, floor, line, searched]: [Color; 4],
) -> RgbImage {
    let mut picture =
        page([maze.size().cols() * side + gap, maze.size().rows() * side + gap], line);
    for pos in maze.size().area().positions() {
        let color = match maze.get(pos).unwrap() {
            Cell::WALL => wall,
            Cell::START => GREEN,
            Cell::GOAL => RED,
            _ if pos.row * 3 < maze.size().rows() => searched,
            _ => floor,
        };
        fill(&mut picture, [pos.col * side + gap, pos.row * side + gap], [side - gap; 2], color);
    }
    picture
}

/// Walls `width` pixels thick, with their middles `side` apart, and half a room of margin.
fn lines(maze: &Maze, side: usize, width: usize, [wall, floor]: [Color; 2]) -> RgbImage {
    let place = |cell: usize| (cell + 1) * side / 2;
    let mut picture = page([place(maze.size().cols()), place(maze.size().rows())], floor);
    for pos @ Pos { row, col } in maze.size().area().positions() {
        if let Some(end) = maze.get(pos).unwrap().end() {
            fill(
                &mut picture,
                [col, row].map(|at| place(at) - side / 4),
                [side / 2; 2],
                [GREEN, RED][end as usize],
            );
        } else if !maze.is_open(pos) && (row + col) % 2 == 1 {
            let corner = [col, row].map(|at| place(at - at % 2) - width / 2);
            fill(&mut picture, corner, [col, row].map(|at| width + at % 2 * side), wall);
        }
    }
    picture
}

/// Draws a line that wanders through the rooms of a picture from [`lines`].
fn add_route(picture: &mut RgbImage, maze: &Maze, side: usize, color: Color) {
    let (mut at, mut heading) = (Pos::new(1, 1), 0);
    for _ in 0..maze.size().cells() / 4 {
        let step = |way: usize| {
            maze.size().step(at, Direction::STRAIGHT[way % 4]).filter(|&pos| maze.is_open(pos))
        };
        let Some((way, next)) = (heading + 3..heading + 7).find_map(|way| Some((way, step(way)?)))
        else {
            return;
        };
        let corner = [at.col.min(next.col), at.row.min(next.row)].map(|at| (at + 1) * side / 2 - 1);
        fill(
            picture,
            corner,
            [at.col != next.col, at.row != next.row].map(|goes| 3 + usize::from(goes) * side / 2),
            color,
        );
        (at, heading) = (next, way % 4);
    }
}

/// Puts `picture` on a page of `ground`, below a bar with strokes on it like those of a title.
fn titled(random: &mut Random, picture: &RgbImage, bar: Color, ground: Color) -> RgbImage {
    let (margin, height) = (random.random_range(1..30), random.random_range(24..40));
    let [width, rest] = [picture.width(), picture.height()].map(|side| side as usize + margin * 2);
    let mut whole = page([width, height + rest], ground);
    fill(&mut whole, [0, 0], [width, height], bar);
    for x in (8..width.min(110) - 8).step_by(4) {
        let size = [random.random_range(1..4), random.random_range(1..9)];
        fill(
            &mut whole,
            [x, random.random_range(6..10)],
            size,
            if bar[0] < 128 { WHITE } else { BLACK },
        );
    }
    imageops::replace(&mut whole, picture, margin as i64, (height + margin) as i64);
    whole
}

/// `picture` with its corners at `quad` on a larger one, and a shadow that deepens to the right.
fn photographed(picture: &RgbImage, quad: Quad, shadow: f32) -> RgbImage {
    let [width, height] =
        [0, 1].map(|i| (quad.0.iter().map(|corner| corner[i]).fold(0.0, f32::max) + 30.0) as usize);
    let (mut photo, project) = (page([width, height], WHITE), quad.projection());
    let [across, down] = [picture.width() * 2, picture.height() * 2];
    for (x, y) in (0..down).flat_map(|y| (0..across).map(move |x| (x, y))) {
        let [to_x, to_y] = project([x as f32 / across as f32, y as f32 / down as f32]);
        photo.put_pixel(to_x as u32, to_y as u32, *picture.get_pixel(x / 2, y / 2));
    }
    for (x, _, pixel) in photo.enumerate_pixels_mut() {
        pixel.0 = pixel.0.map(|value| {
            ((20.0 + f32::from(value) * 0.85) * (1.0 - shadow * x as f32 / width as f32)) as u8
        });
    }
    imageops::fast_blur(&photo, 0.7)
}

fn marked_rooms(random: &mut Random) -> Maze {
    let maze = rooms(random, 5..=14);
    with_ends(random, maze, |pos| pos.row % 2 + pos.col % 2 == 2)
}

#[test]
fn tiles_may_have_gridlines_and_a_search_painted_on_them() {
    try_many(85, |random| {
        let maze = if random.random() { field(random, 6..=20) } else { rooms(random, 4..=9) };
        let maze = with_ends(random, maze, |_| true);
        let line = pick(random, &[BLACK, [128; 3], [200; 3]]);
        let colors = [
            pick(random, &[BLACK, [40; 3]]),
            WHITE,
            line,
            pick(random, &[WHITE, [170, 215, 230], [255, 220, 0]]),
        ];
        let picture = tiles(&maze, random.random_range(10..26), random.random_range(0..3), colors);
        (maze, picture)
    });
}

#[test]
fn walls_may_be_light_or_coloured_on_dark() {
    try_many(95, |random| {
        let (maze, wall) =
            (rooms(random, 5..=12), pick(random, &[WHITE, [0, 0, 255], [255, 160, 0]]));
        let (floor, side) = (pick(random, &[BLACK, [50; 3]]), random.random_range(6..14) * 2);
        let picture = match random.random() {
            true => tiles(&maze, side / 2, 0, [wall, floor, floor, floor]),
            false => lines(&maze, side, random.random_range(1..3), [wall, floor]),
        };
        (maze, picture)
    });
}

#[test]
fn a_route_is_floor_and_the_border_may_be_cut_in_half_or_off() {
    try_many(90, |random| {
        let (maze, side, width) =
            (rooms(random, 6..=14), random.random_range(9..18) * 2, random.random_range(1..5));
        let mut picture = lines(&maze, side, width, [BLACK, pick(random, &[WHITE, [220; 3]])]);
        add_route(&mut picture, &maze, side, pick(random, &[[255, 0, 200], [0, 90, 255], RED]));
        let cut = (side / 2 + pick(random, &[0, width.div_ceil(2)])) as u32;
        let picture = imageops::crop_imm(
            &picture,
            cut,
            cut,
            picture.width() - cut * 2,
            picture.height() - cut * 2,
        );
        (maze, picture.to_image())
    });
}

#[test]
fn lines_may_be_shrunken_and_blurred() {
    try_many(80, |random| {
        let maze = marked_rooms(random);
        let picture = lines(&maze, 28, random.random_range(1..4), [BLACK, WHITE]);
        let (percent, filter) = (
            random.random_range(40..95),
            pick(random, &[FilterType::Triangle, FilterType::Lanczos3]),
        );
        let [width, height] = [picture.width(), picture.height()].map(|side| side * percent / 100);
        (maze, imageops::resize(&picture, width, height, filter))
    });
}

#[test]
fn a_window_frame_and_a_title_are_left_out() {
    try_many(90, |random| {
        let (maze, side) = (marked_rooms(random), random.random_range(8..16));
        let picture = match random.random() {
            true => tiles(&maze, side, 0, [BLACK, WHITE, WHITE, WHITE]),
            false => lines(&maze, side * 2, 2, [BLACK, WHITE]),
        };
        let (bar, ground) = (
            pick(random, &[WHITE, [225; 3], [45; 3], [0, 120, 215]]),
            pick(random, &[WHITE, [235; 3]]),
        );
        (maze, titled(random, &picture, bar, ground))
    });
}

#[test]
fn a_title_bar_as_high_as_a_cell_is_no_row() {
    try_many(70, |random| {
        let (maze, side) = (field(random, 12..=20), random.random_range(22..30));
        let picture = tiles(&maze, side, 0, [BLACK, WHITE, WHITE, WHITE]);
        let bar = pick(random, &[[0, 120, 215], [205; 3]]);
        let mut window =
            page([picture.width() as usize + 8, picture.height() as usize + side + 4], bar);
        imageops::replace(&mut window, &picture, 4, side as i64);
        (maze, window)
    });
}

#[test]
fn the_gridlines_of_a_plot_may_run_through_the_cells() {
    try_many(80, |random| {
        let (maze, side) = (rooms(random, 6..=10), random.random_range(10..15) * 2);
        let mut picture = tiles(&maze, side, 0, [BLACK, WHITE, WHITE, WHITE]);
        let [width, height] = [picture.width(), picture.height()].map(|it| it as usize);
        for at in (side / 2..width.max(height)).step_by(side * 5) {
            fill(&mut picture, [at, 0], [1, height], [176; 3]);
            fill(&mut picture, [0, at], [width, 1], [176; 3]);
        }
        (maze, picture)
    });
}

#[test]
fn a_scan_may_be_tilted_and_a_photograph_slanted_and_shaded() {
    try_many(85, |random| {
        let maze = rooms(random, 6..=12);
        let picture = lines(&maze, 26, 3, [BLACK, WHITE]);
        let upright = Quad::upright(
            [40.0; 2],
            [picture.width(), picture.height()].map(|side| side as f32 + 40.0),
        );
        let (sine, cosine) = random.random_range(-3.0_f32..3.0).to_radians().sin_cos();
        let (slant, shadow) = pick(random, &[(0.1, 0.05), (9.0, 0.4)]);
        let quad = upright.0.map(|[x, y]| {
            [x * cosine - y * sine, x * sine + y * cosine]
                .map(|at| at + random.random_range(-slant..slant))
        });
        (maze, photographed(&picture, Quad(quad), shadow))
    });
}

#[test]
fn corners_and_a_count_of_rooms_open_a_photograph_at_any_slant() {
    let random = &mut seeded(4);
    for _ in 0..6 {
        let maze = rooms(random, 7..=10);
        let picture = lines(&maze, 30, 4, [[20, 20, 120], WHITE]);
        let quad = Quad([[170.0, 30.0], [420.0, 120.0], [430.0, 400.0], [30.0, 310.0]]);
        let [across, down] = [picture.width(), picture.height()].map(|side| 15.0 / side as f32);
        let corners =
            Quad::upright([across, down], [1.0 - across, 1.0 - down]).0.map(quad.projection());
        let hints = Hints {
            corners: Some(
                corners.map(|corner| corner.map(|at| at as i32 + random.random_range(-1..=2))),
            ),
            grid: Size::new(maze.size().rows() / 2, maze.size().cols() / 2).ok(),
            ..Hints::default()
        };
        let bytes = saved(&photographed(&picture, quad, 0.4), true);
        assert_eq!(read_with(bytes, &hints).unwrap().maze, maze);
    }
}

#[test]
fn corners_that_leave_a_margin_add_no_rooms() {
    let maze = rooms(&mut seeded(6), 9..=9);
    let mut picture = page([320, 320], WHITE);
    imageops::replace(&mut picture, &lines(&maze, 24, 2, [BLACK, WHITE]), 40, 40);
    let corners = Some([[50, 35], [270, 35], [270, 270], [50, 270]]);
    let reading = read_with(saved(&picture, false), &Hints { corners, ..Hints::default() });
    assert_eq!(reading.unwrap().maze, maze);
}

#[test]
fn a_wall_that_is_half_there_is_a_question() {
    let maze = rooms(&mut seeded(2), 8..=8);
    let mut picture = lines(&maze, 24, 2, [BLACK, WHITE]);
    let door = (1..16).step_by(2).find(|&col| maze.is_open(Pos::new(2, col))).unwrap();
    fill(&mut picture, [door * 12, 35], [15, 2], BLACK);
    let question = read_with(saved(&picture, false), &Hints::default()).unwrap_err().to_string();
    assert_eq!(
        question,
        "the picture seems to show 8 × 8 rooms of 2 steps, but it differs from that grid in 1 place"
    );
}
