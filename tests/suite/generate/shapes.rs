use mazewright::analysis::Analysis;
use mazewright::generate::{Level, Mask};
use mazewright::puzzle::{Order, Outline, Standing, StencilError, read_outline, word_mask};
use rand::RngExt;

use super::*;

fn order(recipe: Recipe, outline: Outline) -> Order {
    Order { recipe, outline, level: None, tries_every_kind: true }
}

fn filled(recipe: Recipe, outline: Outline) -> Result<Maze, GenerateError> {
    order(recipe, outline).make(&Progress::default())
}

fn analysis(maze: &Maze) -> Analysis {
    Analysis::new(&Problem::new(maze.clone()), &Progress::default()).unwrap()
}

fn standing(maze: &Maze) -> Standing {
    Standing::of(&analysis(maze), maze.size()).unwrap()
}

fn route(maze: &Maze) -> Vec<Pos> {
    Search::default().run(maze).route().collect()
}

fn rooms(maze: &Maze) -> HashSet<Pos> {
    floor(maze).into_iter().filter(|pos| pos.row % 2 == 1 && pos.col % 2 == 1).collect()
}

#[track_caller]
fn assert_perfect_on_the_lattice(maze: &Maze) {
    let figures = *analysis(maze).figures();
    assert!(figures.unique && figures.loops == 0 && figures.pockets == 0, "{maze}");
    assert!(maze.size().cells() % 2 == 1, "{maze}");
    for pos in floor(maze) {
        let is_end = maze.get(pos).unwrap().is_end();
        match (pos.row % 2, pos.col % 2) {
            (1, 1) => {}
            (0, 0) => panic!("an open post at {pos} in\n{maze}"),
            _ => assert_eq!(exits(maze, pos), if is_end { 1 } else { 2 }, "{pos} in\n{maze}"),
        }
    }
}

#[test]
fn any_floor_is_filled_with_one_perfect_maze_that_opens_on_its_outline() {
    let random = &mut seeded(20);
    for seed in 0..300 {
        let [rows, cols] = [(); 2].map(|()| random.random_range(8..40));
        let recipe = recipe(Kind::PERFECT[seed % 5], rows, cols, seed as u64);
        let mut drawn = Maze::filled(recipe.size, Cell::WALL);
        let inner = Area::new(1..rows - 1, 1..cols - 1);
        for _ in 0..3 {
            let blob =
                Area::spanning(random_pos(random, recipe.size), random_pos(random, recipe.size));
            blob.intersect(inner).positions().for_each(|pos| drawn.set(pos, Cell::FLOOR));
        }
        let made = filled(recipe, Outline::Floor(drawn.clone()));
        if rooms(&drawn).len() < 2 {
            assert_eq!(made.err(), Some(GenerateError::NoRooms));
            continue;
        }
        let maze = made.unwrap();
        assert_perfect_on_the_lattice(&maze);
        assert!(rooms(&maze).is_superset(&rooms(&drawn)));
        assert!(rooms(&maze).len() <= rooms(&drawn).len() + rows + cols);
        for end in End::BOTH.map(|end| maze.ends(end).next().unwrap()) {
            let is_outermost = |side: fn(&Pos) -> usize| {
                let beyond =
                    |order| rooms(&maze).iter().all(|it| side(it).cmp(&side(&end)) == order);
                beyond(std::cmp::Ordering::Less) || beyond(std::cmp::Ordering::Greater)
            };
            assert!(is_outermost(|pos| pos.row) || is_outermost(|pos| pos.col), "{maze}");
        }
    }
}

#[test]
fn an_outline_on_open_floor_is_filled_inside() {
    let drawn = maze("S........ .#######. .#.....#. .#.....#. .#.....#. .#######. ........T");
    let made = filled(Recipe::default(), Outline::Floor(drawn)).unwrap();
    assert_eq!(rooms(&made), HashSet::from([Pos::new(3, 3), Pos::new(3, 5)]));
}

#[test]
fn floor_in_solid_wall_is_kept_where_it_touches_the_edge_but_a_buried_end_is_not() {
    let drawn = maze("....###### ....#...## ....#...## ########## ########## #########T");
    let made = filled(Recipe::default(), Outline::Floor(drawn)).unwrap();
    assert_eq!(rooms(&made), [1, 3, 5, 7].map(|col| Pos::new(1, col)).into());
}

#[test]
fn a_ring_keeps_its_hole_and_its_proportions() {
    let from_middle = |pos: Pos| pos.row.abs_diff(150).pow(2) + pos.col.abs_diff(170).pow(2);
    let ring =
        Mask::new(Area::new(0..400, 0..400), |pos| (2500..10_000).contains(&from_middle(pos)));
    let outline = Outline::Figure(ring.unwrap().into());
    let maze = filled(recipe(Kind::Wilson, 42, 300, 1), outline.clone()).unwrap();
    assert_perfect_on_the_lattice(&maze);
    assert_eq!(maze.size(), Size::new(41, 41).unwrap());
    let is_open = [(21, 21), (1, 1), (5, 21), (21, 37)].map(|(r, c)| maze.is_open(Pos::new(r, c)));
    assert_eq!(is_open, [false, false, true, true]);
    let looped = filled(Recipe { loops: 50, ..recipe(Kind::Wilson, 42, 300, 1) }, outline.clone());
    assert!(looped.is_ok_and(|looped| loops(&looped) > 0 && rooms(&looped) == rooms(&maze)));
    let refusal = |recipe| filled(recipe, outline.clone()).unwrap_err();
    assert_eq!(refusal(recipe(Kind::Prim, 7, 41, 1)), GenerateError::FigureTooSmall);
    assert_eq!(refusal(recipe(Kind::Caves, 41, 41, 1)), GenerateError::KindHasNoRooms(Kind::Caves));
}

#[test]
fn the_letters_of_a_word_are_joined_and_its_ends_are_at_the_sides() {
    for word in ["MAZE", "i j", "<a&b>", "Ünï!"] {
        let mask = word_mask(word).unwrap();
        let recipe = Recipe { size: mask.size_with_rows(41).unwrap(), ..Recipe::default() };
        let maze = filled(recipe, Outline::Figure(mask.into())).unwrap();
        assert_perfect_on_the_lattice(&maze);
        assert!(rooms(&maze).len() * 6 < maze.size().cells(), "{maze}");
        if word == "MAZE" {
            let [start, goal] = End::BOTH.map(|end| maze.ends(end).next().unwrap().col);
            assert!(start <= 2 && goal + 3 >= maze.size().cols(), "{maze}");
        }
    }
    assert!(matches!(word_mask(" \n"), Err(StencilError::NoWord)));
    assert!(matches!(word_mask(&"a".repeat(41)), Err(StencilError::LongWord(40))));
    assert!(matches!(word_mask("a\u{10fffd}"), Err(StencilError::MissingGlyphs(_))));
}

#[test]
fn a_figure_is_found_on_white_grey_or_clear_ground_and_damage_is_refused() {
    let png = |figure: [u8; 4], ground: [u8; 4]| {
        let is_inside = |x, y| (10..50).contains(&x) && (5..=x).contains(&y);
        let pixel = |x, y| image::Rgba(if is_inside(x, y) { figure } else { ground });
        let mut bytes = std::io::Cursor::new(Vec::new());
        image::RgbaImage::from_fn(64, 64, pixel)
            .write_to(&mut bytes, image::ImageFormat::Png)
            .unwrap();
        bytes.into_inner()
    };
    let read = |bytes: &[u8]| read_outline(bytes, &Progress::default());
    let (black, white) = ([0, 0, 0, 255], [255; 4]);
    let plain = png(black, white);
    for other in
        [png(black, [0; 4]), png([255, 220, 0, 255], white), png(black, [150, 150, 150, 255])]
    {
        assert!(read(&other).unwrap() == read(&plain).unwrap());
    }
    assert!(matches!(read(&png(white, white)), Err(StencilError::NothingDark)));
    assert!(matches!(read(&plain[..plain.len() / 2]), Err(StencilError::Picture(_))));
}

#[test]
fn a_route_on_the_lattice_is_kept_cell_for_cell_however_it_was_drawn() {
    for seed in 0..60 {
        let ends = Ends::ALL[seed % 2];
        let source = made(Recipe { ends, ..recipe(Kind::Wilson, 21, 31, seed as u64) });
        let kept = route(&source);
        let (ground, ink) = match seed % 3 {
            0 => (Cell::WALL, Cell::FLOOR),
            1 => (Cell::FLOOR, Cell::WALL),
            _ => (Cell::FLOOR, Cell::costing(5)),
        };
        let mut drawn = Maze::filled(source.size(), ground);
        for &pos in &kept {
            drawn.set(pos, source.get(pos).filter(|cell| cell.is_end()).unwrap_or(ink));
        }
        let recipe = Recipe { loops: 30, ..recipe(Kind::PERFECT[seed % 5], 5, 5, 1000) };
        let maze = filled(recipe, Outline::Route(drawn)).unwrap();
        assert_perfect_on_the_lattice(&maze);
        assert_eq!((route(&maze), rooms(&maze).len()), (kept, 150), "{seed}");
    }
}

#[test]
fn a_freehand_route_moves_by_one_cell_at_most_and_a_broken_one_is_refused() {
    let mut drawn = Maze::blank(Size::new(20, 24).unwrap());
    let refusal = filled(Recipe::default(), Outline::Route(drawn.clone()));
    assert_eq!(refusal.err(), Some(GenerateError::NoRouteDrawn));
    let strokes =
        [(1..15, 1..2), (14..15, 1..11), (4..15, 10..11), (4..5, 10..23), (4..19, 22..23)];
    let line: Vec<_> = strokes.into_iter().flat_map(|(r, c)| Area::new(r, c).positions()).collect();
    line.iter().for_each(|&pos| drawn.set(pos, Cell::WALL));
    let maze = filled(Recipe::default(), Outline::Route(drawn.clone())).unwrap();
    assert_perfect_on_the_lattice(&maze);
    let solution = route(&maze);
    let near = |a: &Pos, b: &Pos| a.row.abs_diff(b.row).max(a.col.abs_diff(b.col)) <= 1;
    assert!(line.iter().all(|pos| solution.iter().any(|on| near(pos, on))), "{maze}");
    drawn.set(Pos::new(9, 10), Cell::FLOOR);
    assert!(filled(Recipe::default(), Outline::Route(drawn)).is_err());
    let blocked = super::maze("#S### #.### ##### ###.# ###T#");
    assert!(filled(Recipe::default(), Outline::Route(blocked)).is_err());
}

#[test]
fn levels_stand_low_in_the_middle_and_high_and_their_titles_make_them_again() {
    for seed in 0..4 {
        let recipe = recipe(Kind::default(), 21, 27, seed);
        for (level, expected) in Level::ALL.into_iter().zip([0..10, 30..70, 90..100]) {
            let order = Order { level: Some(level), ..order(recipe, Outline::Rectangle) };
            let maze = order.make(&Progress::default()).unwrap();
            let standing = standing(&maze);
            assert!(expected.contains(&standing.percent), "{level:?}: {standing}");
            let (kind, seed) = maze.title.split_once(", seed ").unwrap();
            let kind = Kind::ALL.into_iter().find(|it| it.label() == kind).unwrap();
            assert_eq!(made(Recipe { kind, seed: seed.parse().unwrap(), ..recipe }), maze);
        }
    }
}

#[test]
fn standings_that_are_worked_out_from_smaller_mazes_put_the_middle_in_the_middle() {
    for (rows, cols) in [(201, 301), (11, 3001)] {
        let of_seed =
            |seed: usize| standing(&made(recipe(Kind::PERFECT[seed % 5], rows, cols, seed as u64)));
        let mut percents: Vec<_> = (100..135).map(|seed| of_seed(seed).percent).collect();
        percents.sort();
        assert!((30..70).contains(&percents[17]), "{rows}x{cols}: {percents:?}");
    }
}

#[test]
fn a_shape_is_held_against_mazes_with_as_much_floor() {
    let wedge = Mask::new(Area::new(0..90, 0..90), |pos| pos.col <= pos.row).unwrap();
    let order = order(recipe(Kind::default(), 41, 41, 1), Outline::Figure(wedge.into()));
    let [easy, hard] = [Level::Easy, Level::Hard].map(|level| {
        standing(&Order { level: Some(level), ..order.clone() }.make(&Progress::default()).unwrap())
    });
    assert!(easy.percent < 25 && hard.percent > 75, "{easy}, {hard}");
}
