//! Learning a problem from its sample, and the mazes that are made for it.

use mazewright::check::hunt::*;
use mazewright::check::*;
use mazewright::file::Format;
use mazewright::search::{Diagonal, Search};

fn learnt(input: &str, output: &str) -> Setup {
    learn(input, output, &Rules::default()).unwrap_or_else(|it| panic!("{input}{it}")).remove(0)
}

/// An input, its output, and one thing to learn from them.
const SAMPLES: [(&str, &str, &str); 17] = [
    ("3 2\n.S.\n.#G\n", "2", "columns, then rows"),
    ("2\n3\nS.#\n#.T\n", "3", "rows, then columns"),
    (
        "2 3\n1 1 2 3\n0 0 1\n1 0 0\n",
        "3",
        "before the grid.Coordinates in the input are row and column, from 1",
    ),
    (
        "2 3\n001\n100\n0 0\n1 2\n",
        "3",
        "after the grid.Coordinates in the input are row and column, from 0",
    ),
    ("2 3\n..#\n#..\n0 0 2 1\n", "3", "column and row, from 0"),
    ("2 3\n1 1 0\n0 1 1\n", "(1,1)->(1,2)->(2,2)->(2,3)", "numbers rows and columns from 1"),
    ("2 3\n0 0 1\n1 0 0\n", "1 2\n1 1\n0 1\n0 0", "prints the route backwards"),
    ("2 3\n2 0 1\n1 0 3\n", "3", "The start is \"2\" and the goal is \"3\""),
    ("2 3\n@.X\nX.*\n1 2\n*@\n0 0\n", "Case 1: 3\nCase 2: 1", "up to the line \"0 0\""),
    ("1 3\nS.E\n1 3\nS#E\n", "YES\n2\nNO", "to the end of the input"),
    ("1 2\nSE\n1 3\nS#E\n", "It takes 1 second.\nHelp!", "With no route it is \"Help!\""),
    ("0,0,1\n1,0,0\n", "3", "is \",\" between cells"),
    ("[[0, 0, 1],\n [1, 0, 0]]\n", "3", "is \", \" between cells"),
    ("[\"S.#\", \"#.T\"]\n", "True", "The answer gives yes or no"),
    ("2 2\n1 3\n9 2\n", "6", "It counts cells"),
    ("4 4\n1111\n1001\n1101\n1111\n", "2", "a wall all around"),
    ("2 3\n100\n000\n", "-1", "a start or goal on a wall"),
];

#[test]
fn a_sample_teaches_its_layout_and_is_written_again_as_it_was() {
    for (input, output, fact) in SAMPLES {
        let setup = learnt(input, output);
        assert!(setup.facts().concat().contains(fact), "{input}{:#?}", setup.facts());
        assert_eq!(setup.layout.write(&setup.samples.iter().collect::<Vec<_>>()), input);
    }
}

#[test]
fn a_sample_teaches_the_same_however_it_was_saved() {
    let untidy = |text: &str| format!("\r\n{}\r\n", text.replace('\n', " \r\n\r\n"));
    for (input, output, _) in SAMPLES.into_iter().filter(|(input, ..)| !input.contains(",\n")) {
        assert_eq!(learnt(&untidy(input), &untidy(output)), learnt(input, output), "{input}");
        assert_eq!(learnt(&input.replace('\n', "\r"), output), learnt(input, output), "{input}");
    }
}

#[test]
fn a_problem_that_is_more_than_a_maze_is_refused() {
    for input in ["2 3 5\nS.#\n#.T\n", "2 3\nS.k\nD#T\n", "2 3\nS.#\n", "2 3\nS.T\n#.T\n"] {
        assert_eq!(learn(input, "3", &Rules::default()).err(), Some(SampleError::Input), "{input}");
    }
    let refusal = learn("2 3\nS.#\n#.T\n", "17", &Rules::default()).unwrap_err().to_string();
    assert!(refusal.contains("says 17 steps, but the shortest route has 3"), "{refusal}");
}

#[test]
fn every_maze_keeps_the_promises_of_its_sample() {
    for (input, output, _) in SAMPLES {
        let setup = learnt(input, output);
        let cases: Vec<Case> = setup.mazes(60, 5).collect();
        assert_eq!(cases.len(), 60, "{input}");
        let assert_kept = |case: &Case| {
            let (size, promises) = (case.size(), &setup.promises);
            assert!(match promises.shape {
                Shape::Any => true,
                Shape::Square => size.rows() == size.cols(),
                Shape::Fixed(fixed) => size == fixed,
            });
            assert!(!promises.has_border || case.maze.row(0).iter().all(|it| it.is_wall()));
            assert!(!(case.has_same_ends() || promises.has_open_ends && case.has_end_on_wall()));
            assert!(promises.has_walls || !case.maze.to_string().contains('#'));
        };
        cases.iter().for_each(assert_kept);
        assert!(shrink(&cases[40], &setup.promises, |case| {
            assert_kept(&case);
            if case.size().cells() % 2 == 0 { Step::Fails } else { Step::Passes }
        }));
    }
}

#[test]
fn a_named_layout_writes_what_its_format_does() {
    for (format, layout) in Format::ALL.into_iter().filter_map(|it| Some((it, Layout::of(it)?))) {
        let setup = Setup::new(layout, Rules::default());
        for case in setup.mazes(40, 1) {
            let mut bytes = Vec::new();
            format.write(&mut bytes, &case.marked()).unwrap();
            assert_eq!(setup.layout.write(&[&case]).as_bytes(), bytes, "{format:?}");
        }
    }
}

#[test]
fn every_hunt_has_a_route_through_two_thirds_of_the_largest_maze() {
    for side in [9, 20, 40, 41, 100] {
        let mut setup = Setup::new(Layout::of(Format::Matrix).unwrap(), Rules::default());
        (setup.promises.longest_side, setup.promises.route) = (side, Some(Diagonal::Never));
        let steps = setup.mazes(2, 1).filter_map(|it| Search::default().run(&it.marked()).steps());
        assert!(steps.max().unwrap() + 2 * side > side * side * 2 / 3, "{side}");
    }
}

#[test]
fn an_answer_has_the_form_of_the_sample_if_only_its_route_differs() {
    let (rules, sample) = (Rules::default(), "Case 1: YES\nRRD\nCase 2: (0, 1)\n");
    assert!(same_form("Case 1:  YES DRR\r\nCase 2: (1, 0)", sample, &rules));
    for (was, is) in [("Case 2", "Case 1"), ("YES", "Yes"), ("RRD", "R R D"), (", ", ",")] {
        assert!(!same_form(&sample.replace(was, is), sample, &rules), "{is}");
    }
}
