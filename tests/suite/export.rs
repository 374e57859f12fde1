use std::num::{NonZeroU16, NonZeroU32};
use std::time::Duration;

use image::{AnimationDecoder, RgbaImage};
use mazewright::export::{
    Booklet, BookletOptions, ExportError, Format, Options, Pages, Picture, Puzzles, Searches, Style,
};
use mazewright::generate::{Kind, Recipe};
use mazewright::maze::{Cell, End, Maze, Pos, Size};
use mazewright::picture::{Layers, Palette, Parts, WallStyle};
use mazewright::progress::Progress;
use mazewright::search::{Algorithm, Diagonal, Problem, Search};
use rand::RngExt;
use resvg::usvg::roxmltree::Document;

use crate::support::*;

fn both() -> Options {
    let searches = Searches::Two([Algorithm::Bfs, Algorithm::Dfs].map(Search::new));
    Options { searches, ..Options::default() }
}

fn printed(pages: Pages) -> Options {
    Options { style: Style::Print, pages, ..Options::default() }
}

fn picture(maze: &Maze, options: Options) -> Picture {
    Picture::new(Problem::new(maze.clone()), options, &Progress::default()).unwrap()
}

fn bytes(picture: &Picture, format: Format) -> Vec<u8> {
    let mut bytes = Vec::new();
    picture.write(format, &mut bytes, &Progress::default()).unwrap();
    bytes
}

fn pixels(picture: &Picture) -> RgbaImage {
    picture.pixels(&Progress::default()).unwrap()
}

fn svg(maze: &Maze, options: Options) -> String {
    String::from_utf8(bytes(&picture(maze, options), Format::Svg)).unwrap()
}

/// The text elements of an SVG, as an XML parser reads them.
fn texts(svg: &str) -> Vec<String> {
    let document = Document::parse(svg).unwrap();
    let texts = document.descendants().filter(|node| node.has_tag_name("text"));
    texts.map(|node| node.text().unwrap().to_owned()).collect()
}

fn booklet_of(problems: &[Problem]) -> Booklet {
    let puzzles = Puzzles::new(problems, Diagonal::Never, &Progress::default()).unwrap();
    Booklet::new(puzzles, BookletOptions::default()).unwrap()
}

fn generated(kind: Kind, rows: usize, cols: usize) -> Maze {
    let recipe = Recipe { kind, size: Size::new(rows, cols).unwrap(), ..Recipe::default() };
    recipe.generate(&Progress::default()).unwrap()
}

#[test]
fn a_png_shows_every_wall_and_no_other() {
    let (random, cell) = (&mut seeded(1), 6);
    for _ in 0..20 {
        let walled = random_maze(random, 20);
        let size = walled.size();
        // A wall in the first cell tells where the maze begins.
        let maze = Maze::from_rows(size, |row, cells| {
            for (col, (cell, old)) in cells.iter_mut().zip(walled.row(row)).enumerate() {
                *cell = if old.is_wall() || row + col == 0 { Cell::WALL } else { Cell::FLOOR };
            }
        });
        let picture = picture(&maze, Options { cell: NonZeroU16::new(cell), ..Options::default() });
        let image = image::load_from_memory(&bytes(&picture, Format::Png)).unwrap().into_rgba8();
        let is_wall = |x, y| image.get_pixel(x, y).0 == Palette::LIGHT.wall.0;
        let (left, top, _) = image.enumerate_pixels().find(|&(x, y, _)| is_wall(x, y)).unwrap();
        for pos in size.area().positions() {
            let [x, y] = [pos.col, pos.row].map(|line| line as u32 * u32::from(cell) + 3);
            assert_eq!(is_wall(left + x, top + y), !maze.is_open(pos), "{pos} in {maze:?}");
        }
    }
}

/// A maze of walls and floor, with a wall in the first cell to tell where it begins.
fn speckled(random: &mut impl rand::Rng, rows: usize, cols: usize) -> Maze {
    Maze::from_rows(Size::new(rows, cols).unwrap(), |row, cells| {
        for (col, cell) in cells.iter_mut().enumerate() {
            *cell = if row + col == 0 || random.random() { Cell::WALL } else { Cell::FLOOR };
        }
    })
}

fn rendered(svg: &str) -> RgbaImage {
    let tree = resvg::usvg::Tree::from_str(svg, &Default::default()).unwrap();
    let size = tree.size().to_int_size();
    let mut pixmap = resvg::tiny_skia::Pixmap::new(size.width(), size.height()).unwrap();
    resvg::render(&tree, Default::default(), &mut pixmap.as_mut());
    RgbaImage::from_raw(size.width(), size.height(), pixmap.take()).unwrap()
}

#[test]
fn thin_walls_show_every_cell_of_any_maze_with_even_lines_narrow() {
    let random = &mut seeded(7);
    // A cell's size, and the widths that even and odd lines then have.
    for (cell, widths) in [(2, [2, 2]), (3, [1, 5]), (8, [2, 14]), (30, [8, 52])] {
        for [rows, cols] in [[1, 1], [2, 5], [7, 4], [9, 9]] {
            let maze = speckled(random, rows, cols);
            let options = Options {
                walls: WallStyle::Thin,
                cell: NonZeroU16::new(cell),
                ..Options::default()
            };
            for image in [pixels(&picture(&maze, options.clone())), rendered(&svg(&maze, options))]
            {
                let is_wall = |x, y| {
                    let mut shades = image.get_pixel(x, y).0.into_iter().zip(Palette::LIGHT.wall.0);
                    shades.all(|(ours, walls)| ours.abs_diff(walls) <= 2)
                };
                let (left, top, _) =
                    image.enumerate_pixels().find(|&(x, y, _)| is_wall(x, y)).unwrap();
                let lines = |count| {
                    (0..count).flat_map(|line: usize| std::iter::repeat_n(line, widths[line % 2]))
                };
                for (y, row) in (top..).zip(lines(rows)) {
                    for (x, col) in (left..).zip(lines(cols)) {
                        let expected = maze.row(row)[col].is_wall();
                        assert_eq!(is_wall(x, y), expected, "{row}, {col} at {cell} in {maze:?}");
                    }
                }
            }
        }
    }
}

#[test]
fn the_image_in_a_large_svg_has_thin_walls_too() {
    use base64::prelude::{BASE64_STANDARD, Engine};

    let maze = speckled(&mut seeded(8), 259, 257);
    let options =
        Options { walls: WallStyle::Thin, cell: NonZeroU16::new(3), ..Options::default() };
    let svg = svg(&maze, options);
    let data = svg.split("image/png;base64,").nth(1).unwrap().split('"').next().unwrap();
    let image = image::load_from_memory(&BASE64_STANDARD.decode(data).unwrap()).unwrap();
    for (x, y, pixel) in image.into_rgba8().enumerate_pixels() {
        let [row, col] = [y, x].map(|at| (at / 6 * 2 + u32::from(at % 6 > 0)) as usize);
        assert_eq!(pixel.0 == Palette::LIGHT.wall.0, maze.row(row)[col].is_wall());
    }
}

#[test]
fn with_thin_walls_only_rooms_have_numbers() {
    let maze: Maze = "#############\nS...........T\n#############".parse().unwrap();
    let searches = Searches::One(Search::new(Algorithm::Bfs), mazewright::picture::Side::Left);
    let options = Options { searches, walls: WallStyle::Thin, ..Options::default() };
    let texts = texts(&svg(&maze, options));
    // The ruler names every column once.
    let count = |number: usize| texts.iter().filter(|it| **it == number.to_string()).count();
    assert_eq!((3..=12).map(count).collect::<Vec<_>>(), [2, 1, 2, 1, 2, 1, 2, 1, 2, 1]);
    assert!(texts.contains(&"12 steps · 6 rooms".to_owned()), "{texts:?}");
}

#[test]
fn any_maze_with_any_options_has_the_stated_size_and_a_clear_margin() {
    let random = &mut seeded(2);
    for round in 0..40 {
        let mut maze = random_maze(random, [3, 12, 70][round % 3]);
        let mut flip = || random.random_bool(0.5);
        maze.title = "A wide title ".repeat(if flip() { 30 } else { 0 });
        let options = Options {
            searches: if flip() { both().searches } else { Searches::None },
            time: flip().then_some(round.into()),
            parts: Parts { list: flip(), code: flip(), narration: flip() },
            layers: Layers {
                parents: flip(),
                numbers: if flip() {
                    mazewright::picture::Numbers::VisitOrder
                } else {
                    Default::default()
                },
                ..Layers::default()
            },
            dark: flip(),
            walls: WallStyle::thin_if(round % 7 < 3),
            difference: flip(),
            cell: NonZeroU16::new([1, 5, 12, 30][round % 4]),
            ..if round % 5 == 0 { printed(Pages::Key) } else { Options::default() }
        };
        let maze = if flip() { with_costs(random, maze) } else { maze };
        let picture = picture(&maze, options.clone());
        let image = pixels(&picture);
        let (width, height) = image.dimensions();
        assert_eq!(picture.dimensions(Format::Png).unwrap(), [width as usize, height as usize]);
        let mut rim = (0..width).flat_map(|x| [(x, 0), (x, height - 1)]);
        let mut sides = (0..height).flat_map(|y| [(0, y), (width - 1, y)]);
        let is_paper = |(x, y)| image.get_pixel(x, y) == image.get_pixel(0, 0);
        assert!(rim.all(is_paper) && sides.all(is_paper), "round {round}: {maze:?}");
        let preview = picture.preview(Format::Png, [200, 150], &Progress::default()).unwrap();
        assert!(preview.width() <= 200 && preview.height() <= 150);
    }
}

#[test]
fn the_headings_follow_the_tick() {
    let at = |tick: Option<usize>| {
        texts(&svg(&maze(TWO_LANES), Options { time: tick.map(Into::into), ..both() }))
    };
    let has = |texts: &[String], wanted: &str| texts.iter().any(|text| text == wanted);
    assert!(has(&at(Some(5)), "5 visited") && !has(&at(Some(5)), "8 steps"));
    assert!(has(&at(None), "8 steps"));
    assert_eq!(at(Some(usize::MAX)), at(None));
}

#[test]
fn a_title_stays_text() {
    let mut maze = maze(COURTYARD);
    for (title, shown) in [
        ("</text><g/> & \"x\"", "</text><g/> & \"x\""),
        ("]]> &amp; (\\)", "]]> &amp; (\\)"),
        ("two\nlines\0\u{1b}\u{ffff}", "two lines"),
        ("迷宫", "迷宫"),
    ] {
        maze.title = title.to_owned();
        for options in [both(), printed(Pages::Puzzle)] {
            assert!(
                texts(&svg(&maze, options.clone())).iter().any(|text| text == shown),
                "{shown}"
            );
            assert!(bytes(&picture(&maze, options), Format::Pdf).starts_with(b"%PDF"));
        }
    }
}

#[test]
fn a_character_that_no_font_has_is_reported() {
    let mut maze = maze(COURTYARD);
    maze.title = "Café".to_owned();
    assert_eq!(picture(&maze, both()).missing_glyphs(), None);
    maze.title.push('\u{8ff0a}');
    assert_eq!(picture(&maze, both()).missing_glyphs().unwrap().0, "\u{8ff0a}");
    maze.title = "\u{8ff0a}".to_owned();
    assert_eq!(picture(&maze, both()).missing_glyphs().unwrap().0, "\u{8ff0a}");
}

#[test]
fn a_title_with_no_latin_letter_is_drawn_unless_its_font_is_reported_missing() {
    let [one, other] = ["迷宫", "沼泽"].map(|title| {
        let mut maze = maze(COURTYARD);
        maze.title = title.to_owned();
        picture(&maze, both())
    });
    assert_eq!(pixels(&one) == pixels(&other), one.missing_glyphs().is_some());
}

#[test]
fn a_lattice_of_any_size_is_printed_with_thin_walls() {
    let has_blocks = |maze| svg(&maze, printed(Pages::Puzzle)).contains(r##"fill="#cccccc""##);
    for kind in Kind::ALL {
        for (rows, cols) in [(9, 9), (10, 13), (13, 12), (20, 30), (4, 4), (30, 3)] {
            assert_eq!(has_blocks(generated(kind, rows + 20, cols + 20)), !kind.is_perfect());
            assert!(
                !kind.is_perfect() || !has_blocks(generated(kind, rows, cols)),
                "{rows} {cols}"
            );
        }
    }
}

#[test]
fn a_gif_plays_each_tick_and_ends_on_the_still_picture() {
    let picture = picture(&maze(TWO_LANES), Options { cell: NonZeroU16::new(24), ..both() });
    let gif = std::io::Cursor::new(bytes(&picture, Format::Gif));
    let frames = image::codecs::gif::GifDecoder::new(gif).unwrap().into_frames();
    let frames = frames.collect_frames().unwrap();
    let visited = |algorithm| Search::new(algorithm).run(&maze(TWO_LANES)).visited();
    assert_eq!(frames.len(), 1 + visited(Algorithm::Bfs).max(visited(Algorithm::Dfs)));
    assert!(frames.windows(2).all(|pair| pair[0].buffer() != pair[1].buffer()));
    let (last, still) = (frames.last().unwrap().buffer(), pixels(&picture));
    assert_eq!(last.dimensions(), still.dimensions());
    assert!(last.iter().zip(still.iter()).all(|(a, b)| a.abs_diff(*b) < 40));
}

#[test]
fn a_printed_page_has_no_colour_and_only_the_key_has_the_route() {
    for maze in [generated(Kind::Wilson, 15, 20), generated(Kind::Caves, 30, 30)] {
        let [puzzle, key] =
            [Pages::Puzzle, Pages::Key].map(|pages| pixels(&picture(&maze, printed(pages))));
        assert!(key.pixels().all(|it| it[0] == it[1] && it[1] == it[2]));
        let route = |page: &RgbaImage| page.pixels().filter(|it| it[0] == 0x80).count();
        assert!(route(&key) > 10 * route(&puzzle), "{} {}", route(&key), route(&puzzle));
    }
}

#[test]
fn a_picture_too_large_is_refused_with_the_largest_cell_that_works() {
    let maze = generated(Kind::Prim, 301, 301);
    let sized = |cell| picture(&maze, Options { cell: NonZeroU16::new(cell), ..both() });
    for format in Format::ALL {
        let refusal = sized(u16::MAX).write(format, &mut Vec::new(), &Progress::default());
        let Err(ExportError::TooLarge { largest_cell: Some(cell), .. }) = refusal else {
            panic!("{format:?} gave {refusal:?}");
        };
        assert!(sized(cell).dimensions(format).is_ok());
        assert!(sized(cell + 1).dimensions(format).is_err());
    }
}

#[test]
fn every_export_can_be_cancelled() {
    let (maze, progress) = (maze(COURTYARD), Progress::default());
    progress.cancel();
    for format in Format::ALL {
        let result = picture(&maze, both()).write(format, &mut Vec::new(), &progress);
        assert!(matches!(result, Err(ExportError::Cancelled(_))), "{format:?}");
    }
    let problems = [Problem::new(maze)];
    let result = booklet_of(&problems).write(&mut Vec::new(), &progress);
    assert!(matches!(result, Err(ExportError::Cancelled(_))));
}

#[test]
fn a_booklet_is_the_same_in_whatever_order_its_mazes_come() {
    let mut problems = [31, 9, 21].map(|side| Problem::new(generated(Kind::Prim, side, side)));
    let booklet = |problems: &[Problem]| {
        let mut pdf = Vec::new();
        booklet_of(problems).write(&mut pdf, &Progress::default()).unwrap();
        pdf
    };
    let first = booklet(&problems);
    problems.reverse();
    assert!(booklet(&problems) == first);
}

#[test]
fn a_search_set_against_itself_is_told_apart_by_its_move_order() {
    let dfs = |order: &str| Search { order: order.parse().unwrap(), ..Search::new(Algorithm::Dfs) };
    let searches = Searches::Two([dfs("URDL"), dfs("LDRU")]);
    let words = |difference| {
        texts(&svg(
            &maze("S.. ... 5.T"),
            Options { searches: searches.clone(), difference, ..Options::default() },
        ))
    };
    let (apart, together) = (words(false), words(true));
    for text in ["Depth-first, URDL", "Depth-first, LDRU", "4 steps, cost 4", "4 steps, cost 8"] {
        assert!(apart.iter().any(|found| found == text), "{text} in {apart:?}");
    }
    for text in ["URDL: 4 steps, cost 4", "LDRU: 4 steps, cost 8", "URDL only", "LDRU only"] {
        assert!(together.iter().any(|found| found == text), "{text} in {together:?}");
    }
}

#[test]
fn the_difference_view_is_one_maze_with_both_routes() {
    let options = Options { difference: true, ..both() };
    let drawn = svg(&maze(TWO_LANES), options);
    assert_eq!(texts(&drawn).iter().filter(|&text| text == "S").count(), 1);
    for hue in Palette::LIGHT.hues {
        assert!(drawn.contains(&format!(r#"stroke="{}""#, hue.accent)), "{drawn}");
    }
}

#[test]
fn an_empty_title_leaves_the_heading_out() {
    let mut maze = maze(COURTYARD);
    maze.title = "Courtyard".to_owned();
    for options in [both(), printed(Pages::Puzzle)] {
        let words = texts(&svg(&maze, Options { title: Some(String::new()), ..options }));
        assert!(!words.iter().any(|text| text == "Courtyard" || text == "Maze"), "{words:?}");
    }
}

#[test]
fn a_gif_plays_at_the_speed_asked_for() {
    let maze = generated(Kind::Wilson, 11, 11);
    let seconds = |speed| {
        let picture = picture(&maze, Options { speed: NonZeroU32::new(speed), ..both() });
        let gif = std::io::Cursor::new(bytes(&picture, Format::Gif));
        let frames = image::codecs::gif::GifDecoder::new(gif).unwrap().into_frames();
        let delays: Vec<Duration> = frames.map(|frame| frame.unwrap().delay().into()).collect();
        // The last frame is held.
        delays[..delays.len() - 1].iter().sum::<Duration>().as_secs_f64()
    };
    let ticks = [Algorithm::Bfs, Algorithm::Dfs].map(|it| Search::new(it).run(&maze).visited());
    for speed in [2, 50] {
        let expected = ticks[0].max(ticks[1]) as f64 / f64::from(speed);
        assert!((seconds(speed) - expected).abs() < 0.02, "{speed}: {}", seconds(speed));
    }
}

#[test]
fn no_start_is_left_out_of_a_picture_that_has_hundreds() {
    let starts = || (0..30).flat_map(|row| (0..30).map(move |col| Pos::new(row * 10, col * 10)));
    let mut maze = Maze::blank(Size::new(300, 300).unwrap());
    starts().for_each(|pos| maze.set(pos, End::Start.cell()));
    let options = Options { cell: NonZeroU16::new(2), ..Options::default() };
    let count = |maze: &Maze| {
        let image = pixels(&picture(maze, options.clone()));
        image.pixels().filter(|pixel| pixel.0 == Palette::LIGHT.start.0).count()
    };
    let all = count(&maze);
    maze.set(Pos::new(290, 290), Cell::FLOOR);
    assert!(count(&maze) < all);
}

#[test]
fn each_frame_of_a_busy_gif_is_the_still_picture_of_its_tick() {
    let maze = with_costs(&mut seeded(3), generated(Kind::Noise, 150, 150));
    let at = |tick: usize| {
        picture(&maze, Options { time: Some(tick.into()), cell: NonZeroU16::new(2), ..both() })
    };
    let gif = std::io::Cursor::new(bytes(&at(1200), Format::Gif));
    let frames = image::codecs::gif::GifDecoder::new(gif).unwrap().into_frames();
    for (step, frame) in frames.enumerate().step_by(40) {
        let (frame, still) = (frame.unwrap().into_buffer(), pixels(&at(10 * step)));
        let wrong = frame.iter().zip(still.iter()).filter(|(a, b)| a.abs_diff(**b) > 60).count();
        assert_eq!((frame.dimensions(), wrong), (still.dimensions(), 0), "frame {step}");
    }
}
