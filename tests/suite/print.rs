//! The print style: thin walls, paper and booklets.

use std::collections::VecDeque;
use std::num::NonZeroU8;

use image::RgbaImage;
use mazewright::export::{
    Booklet, BookletOptions, Format, Length, Options, Pages, Paper, Picture, PrintOptions, Puzzles,
    Style, Unsolvable,
};
use mazewright::generate::{Kind, Recipe};
use mazewright::maze::{Cell, End, Maze, Pos, Size};
use mazewright::progress::Progress;
use mazewright::puzzle::{Order, Outline, word_mask};
use mazewright::search::{Algorithm, Diagonal, Problem, Search};
use rand::RngExt;

use crate::support::*;

fn generated(rows: usize, cols: usize, seed: u64) -> Maze {
    let size = Size::new(rows, cols).unwrap();
    Recipe { kind: Kind::Wilson, size, seed, ..Recipe::default() }
        .generate(&Progress::default())
        .unwrap()
}

fn printed(pages: Pages) -> Options {
    Options { style: Style::Print, pages, ..Options::default() }
}

fn picture(maze: &Maze, options: Options) -> Picture {
    Picture::new(Problem::new(maze.clone()), options, &Progress::default()).unwrap()
}

fn svg(maze: &Maze, options: Options) -> String {
    let mut bytes = Vec::new();
    picture(maze, options).write(Format::Svg, &mut bytes, &Progress::default()).unwrap();
    String::from_utf8(bytes).unwrap()
}

fn has_blocks(maze: &Maze) -> bool {
    svg(maze, printed(Pages::Puzzle)).contains(r##"fill="#cccccc""##)
}

fn bare(maze: &Maze, print: PrintOptions) -> RgbaImage {
    let options = Options { is_bare: true, print, ..printed(Pages::Puzzle) };
    picture(maze, options).preview(Format::Png, [420, 420], &Progress::default()).unwrap()
}

fn flip(maze: &mut Maze, pos: Pos) {
    maze.set(pos, if maze.is_open(pos) { Cell::WALL } else { Cell::FLOOR });
}

/// The first and the last pixel with ink, across and down.
fn inked(image: &RgbaImage) -> [[u32; 2]; 2] {
    let ink = image.enumerate_pixels().filter(|(_, _, pixel)| pixel[0] < 128);
    ink.fold([[u32::MAX, 0]; 2], |[xs, ys], (x, y, _)| {
        [[xs[0].min(x), xs[1].max(x)], [ys[0].min(y), ys[1].max(y)]]
    })
}

/// Where a pencil two pixels wide can go from `from`, without touching ink.
fn pencil_reach(image: &RgbaImage, from: (u32, u32)) -> Vec<Vec<bool>> {
    let mut reached = vec![vec![false; image.width() as usize]; image.height() as usize];
    let is_white = |x, y| image.get_pixel_checked(x, y).is_some_and(|it| it[0] > 240);
    let mut queue = VecDeque::from([from]);
    while let Some((x, y)) = queue.pop_front() {
        let fits = x > 0 && y > 0 && is_white(x, y) && is_white(x + 1, y + 1);
        if fits && !std::mem::replace(&mut reached[y as usize][x as usize], true) {
            queue.extend([(x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)]);
        }
    }
    reached
}

#[test]
fn no_single_change_turns_thin_walls_into_blocks() {
    for (rows, cols) in [(7, 9), (8, 10)] {
        let maze = generated(rows, cols, 1);
        for pos in maze.size().area().positions() {
            let mut changed = maze.clone();
            flip(&mut changed, pos);
            assert!(!has_blocks(&changed), "{pos} in {changed:?}");
        }
    }
}

#[test]
fn a_pencil_joins_just_the_rooms_that_a_search_joins() {
    let (random, side) = (&mut seeded(1), 15);
    for seed in 0..60 {
        let mut maze = generated(side, side, seed);
        let ends: Vec<_> = End::BOTH.into_iter().flat_map(|end| maze.ends(end)).collect();
        ends.into_iter().for_each(|pos| maze.set(pos, Cell::WALL));
        // Close together, so that the changes meet.
        let [top, left] = [(); 2].map(|()| random.random_range(3..side - 7));
        for _ in 0..14 {
            let [row, col] = [top, left].map(|first| first + random.random_range(0..5));
            flip(&mut maze, Pos::new(row, col));
        }
        assert!(!has_blocks(&maze), "{maze:?}");
        let image = bare(&maze, PrintOptions::default());
        let [xs, ys] = inked(&image);
        let along = |[first, last]: [u32; 2], line| first + (last - first) * line as u32 / 14;
        let pixel = |pos: Pos| (along(xs, pos.col), along(ys, pos.row));
        let is_room = |pos: &Pos| pos.row % 2 == 1 && pos.col % 2 == 1 && maze.is_open(*pos);
        let rooms: Vec<_> = maze.size().area().positions().filter(is_room).collect();
        let from = rooms[random.random_range(0..rooms.len())];
        let problem = Problem::new(maze.clone()).with_end(End::Start, from).unwrap();
        let run = Search::new(Algorithm::Bfs).solve(&problem, &Progress::default()).unwrap();
        let reached = pencil_reach(&image, pixel(from));
        for room in rooms {
            let (x, y) = pixel(room);
            let is_reached = reached[y as usize][x as usize];
            assert_eq!(is_reached, run.has_visited(room), "{from} to {room} in {maze:?}");
        }
    }
}

#[test]
fn solid_wall_around_and_within_a_shape_is_blank() {
    let mask = word_mask("O").unwrap();
    let recipe = Recipe { size: mask.size_with_rows(41).unwrap(), ..Recipe::default() };
    let outline = Outline::Figure(mask.into());
    let order = Order { recipe, outline, level: None, tries_every_kind: false };
    let image = bare(&order.make(&Progress::default()).unwrap(), PrintOptions::default());
    let [xs, ys] = inked(&image);
    for (left, top) in [(xs[0], ys[1] - 25), (image.width() / 2 - 12, image.height() / 2 - 12)] {
        let mut patch = (left..left + 25).flat_map(|x| (top..top + 25).map(move |y| (x, y)));
        assert!(patch.all(|(x, y)| image.get_pixel(x, y)[0] == 255));
    }
}

#[test]
fn a_key_counts_rooms_only_where_there_are_rooms() {
    let key = |text| svg(&maze(text), printed(Pages::Key));
    assert!(key("####### S.....T #######").contains(">3 rooms (6 steps)<"));
    assert!(key("S.. ... ..T").contains(">4 steps<"));
}

#[test]
fn lines_are_in_proportion_to_the_rooms_unless_their_weight_is_set() {
    let ink = |side, line_weight| {
        let print = PrintOptions { line_weight, ..PrintOptions::default() };
        let image = bare(&generated(side, side, 1), print);
        image.pixels().map(|it| f64::from(255 - it[0])).sum::<f64>()
    };
    assert!((0.6..1.5).contains(&(ink(11, None) / ink(61, None))));
    assert!(ink(41, Some(Length::mm(2.0))) > 2.5 * ink(41, Some(Length::mm(0.5))));
}

#[test]
fn a_seed_is_printed_only_on_request_and_a_long_instruction_in_full() {
    let with = |print| svg(&generated(9, 9, 77), Options { print, ..printed(Pages::Both) });
    assert!(!with(PrintOptions::default()).contains("seed 77"));
    assert!(with(PrintOptions { shows_details: true, ..Default::default() }).contains("seed 77"));
    let instruction = Some("Help the mouse to its cheese! ".repeat(6));
    let page = with(PrintOptions { instruction, ..Default::default() });
    assert!(page.matches("cheese!").count() == 6 && !page.contains("Find the way"));
}

#[test]
fn paper_is_read_as_people_write_it() {
    let mm = |text: &str| text.parse::<Paper>().ok().map(|it| it.sides().map(Length::to_mm));
    for text in ["A5", "148x210mm", "14.8 x 21 cm", "148mm×210MM"] {
        assert_eq!(mm(text), Some([148.0, 210.0]), "{text}");
    }
    assert_eq!(mm("6x9in"), Some([152.4, 228.6]));
    for text in ["", "6x9", "x", "6x9mm", "-6x9in", "nanx9in", "infx9in", "6x9x1in", "a44"] {
        assert_eq!(mm(text), None, "{text}");
    }
}

fn booklet(mazes: &[Maze], options: BookletOptions) -> Booklet {
    let problems: Vec<_> = mazes.iter().cloned().map(Problem::new).collect();
    let puzzles = Puzzles::new(&problems, Diagonal::Never, &Progress::default()).unwrap();
    Booklet::new(puzzles, options).unwrap()
}

#[test]
fn a_maze_too_fine_to_share_a_page_gets_its_own() {
    let mazes = [9, 9, 9, 201].map(|side| generated(side, side, 1));
    let per_page = NonZeroU8::new(2).unwrap();
    let count = |pages| booklet(&mazes, BookletOptions { per_page, pages, ..Default::default() });
    let counts = [Pages::Puzzle, Pages::Key, Pages::Both].map(|it| count(it).page_count());
    assert_eq!(counts, [3, 2, 5]);
}

#[test]
fn any_booklet_keeps_clear_of_its_edges_and_its_binding() {
    let mazes = [generated(9, 31, 1), generated(31, 9, 2), maze(COURTYARD)];
    for (paper, per_page) in [("a4", 1), ("6x9in", 2), ("297x210mm", 6), ("100x100mm", 12)] {
        let options = BookletOptions {
            title: "A long title ".repeat(14),
            has_title_page: true,
            paper: paper.parse().unwrap(),
            inner_margin: Length::mm(20.0),
            per_page: NonZeroU8::new(per_page).unwrap(),
            ..Default::default()
        };
        let (width, booklet) = (options.paper.sides()[0].to_mm(), booklet(&mazes, options));
        for number in 1..=booklet.page_count() {
            let image = booklet.preview(number, [700, 700], &Progress::default()).unwrap();
            let ([xs, ys], scale) = (inked(&image), width / f64::from(image.width()));
            let mut sides = [xs[0], image.width() - xs[1]].map(|it| f64::from(it) * scale);
            sides.rotate_left(usize::from(number % 2 == 0));
            assert!(sides[0] > 24.0 && sides[1] > 4.0, "{paper}, page {number}: {sides:?}");
            assert!(ys[0] > 10 && ys[1] < image.height() - 10, "{paper}, page {number}");
        }
    }
}

#[test]
fn a_puzzle_with_no_route_is_reported_by_its_number() {
    let mazes = [maze("S#T"), generated(9, 9, 1)];
    let found = |keeps_order| booklet(&mazes, BookletOptions { keeps_order, ..Default::default() });
    assert_eq!(found(true).unsolvable(), Some(Unsolvable(vec![1])));
    assert_eq!(found(false).unsolvable(), Some(Unsolvable(vec![2])));
    assert_eq!(booklet(&mazes[1..], BookletOptions::default()).unsolvable(), None);
}
