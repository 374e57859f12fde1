use mazewright::lesson::{EXAMPLES, Guide, Setup, notes_of, title_of};
use mazewright::maze::{Cell, End, Maze};
use mazewright::picture::Side;
use mazewright::search::{Algorithm, Outcome, Run, Search, Weight};
use mazewright::words::Language;

/// The figures that the notes of `maze` must give, in order. What they claim in words is asserted.
fn figures(maze: &Maze) -> Vec<usize> {
    let setup = Setup::of(maze).unwrap().unwrap();
    let [left, right] = Side::BOTH.map(|side| setup.search(side).run(maze));
    let steps = |run: &Run| run.steps().unwrap();
    let cost = |run: &Run| run.cost().unwrap().to_string().parse::<usize>().unwrap();
    let with = |algorithm| Search { algorithm, ..left.search() }.run(maze);
    match maze.title.as_str() {
        "Forks and loops" | "The long way" => vec![steps(&left), steps(&right)],
        "Lucky guess" => {
            assert_eq!((steps(&left), right.visited()), (steps(&right), steps(&right) + 1));
            vec![right.visited(), left.visited()]
        }
        "Sealed room" => {
            assert_eq!((left.outcome(), left.visited()), (Outcome::NoRoute, right.visited()));
            vec![]
        }
        "Open field" => {
            assert!(maze.rows().flatten().all(|&cell| cell != Cell::WALL));
            vec![]
        }
        "Spiral" => {
            assert!(left.order().eq(right.order()));
            assert_eq!((left.peak_frontier(), right.peak_frontier()), (1, right.visited()));
            vec![]
        }
        "Courtyard" => {
            let other = Search { order: "LDRU".parse().unwrap(), ..right.search() };
            assert!(!other.run(maze).order().eq(right.order()));
            vec![]
        }
        "Two lanes" => {
            let other = Search { order: "DRUL".parse().unwrap(), ..left.search() }.run(maze);
            assert!(steps(&other) == steps(&left) && !other.route().eq(left.route()));
            vec![steps(&left)]
        }
        "Four exits" => {
            assert_eq!(maze.ends(End::Goal).count(), 4);
            vec![]
        }
        "Labyrinth" => {
            assert_eq!(maze.size().cells() / 1000, 40);
            vec![]
        }
        "Every route" => {
            assert_eq!(steps(&right), steps(&with(Algorithm::Bfs)));
            let routes = right.routes().unwrap();
            vec![routes, steps(&right), right.visited(), left.visited(), steps(&left)]
        }
        "Three ways down" => vec![steps(&left), steps(&right), steps(&with(Algorithm::DfsPush))],
        "Stop early" => {
            assert_eq!(steps(&left), steps(&right));
            vec![steps(&left), right.visited(), left.visited()]
        }
        "Meet halfway" => {
            assert_eq!(steps(&left), steps(&right));
            vec![steps(&left), left.visited(), right.visited()]
        }
        "Deeper each time" => {
            assert_eq!(steps(&left), steps(&right));
            let held = [right.peak_frontier(), left.peak_frontier()];
            vec![steps(&right), held[0], held[1], right.visited(), left.visited()]
        }
        "The island" => {
            assert_eq!(right.outcome(), Outcome::NoneFound);
            vec![steps(&left)]
        }
        "Marsh" => {
            assert!(steps(&left) < steps(&right) && cost(&right) < cost(&left));
            vec![]
        }
        "The cup" => {
            assert!(steps(&left) == steps(&with(Algorithm::Bfs)) && steps(&right) > steps(&left));
            vec![]
        }
        "Too sure" => {
            let modest = Search { weight: Weight::ONE, ..right.search() }.run(maze);
            assert_eq!(cost(&modest), cost(&left));
            let weight = f64::from(setup.weight) as usize;
            vec![weight, right.visited(), cost(&right), cost(&left), 1, modest.visited()]
        }
        other => panic!("nothing holds the notes of {other:?} against its searches"),
    }
}

#[test]
fn every_figure_in_the_notes_is_what_the_setup_gives() {
    for maze in EXAMPLES.iter() {
        let expected = figures(maze);
        for language in Language::all() {
            let notes = language.during(|| notes_of(maze));
            let words = notes.split(|symbol: char| !symbol.is_ascii_digit());
            let written: Vec<usize> = words.filter_map(|word| word.parse().ok()).collect();
            assert_eq!(written, expected, "{notes}");
        }
    }
}

#[test]
fn an_example_is_translated_until_its_words_are_edited() {
    assert_eq!(EXAMPLES.len(), std::fs::read_dir("saved_mazes").unwrap().count());
    for language in Language::all().skip(1) {
        language.make_current();
        for maze in EXAMPLES.iter() {
            let is_translated = title_of(maze) != maze.title && notes_of(maze) != maze.notes;
            assert!(is_translated, "the catalogue's English is not that of {:?}", maze.title);
            let mut edited = maze.clone();
            edited.notes.push('!');
            assert_eq!([&title_of(&edited), notes_of(&edited)], [&edited.title, &edited.notes]);
        }
    }
    Language::ENGLISH.make_current();
}

#[test]
fn the_guide_to_each_search_names_an_example_that_speaks_of_it() {
    for algorithm in Algorithm::ALL {
        let maze = Guide::to(algorithm).example.unwrap();
        let runs_it = Setup::of(maze).unwrap().unwrap().algorithms.contains(&algorithm);
        assert!(
            runs_it || maze.notes.contains(algorithm.description().title.text()),
            "{algorithm:?}"
        );
    }
}
