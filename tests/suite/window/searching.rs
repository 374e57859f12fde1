use eframe::egui::{Event, Key, Modifiers, ViewportId};
use egui_kittest::kittest::Queryable;

use super::driver::Window;
use crate::support::{COURTYARD, TWO_LANES, corridor};

/// The cells in the chips of `store`, in their order.
fn chips(window: &Window, store: &str) -> Vec<String> {
    let texts = window.texts();
    texts
        .iter()
        .filter_map(|text| Some(text.split_once(&format!(" in the {store}, place"))?.0.to_owned()))
        .collect()
}

#[test]
fn the_first_launch_shows_two_different_routes() {
    let window = Window::first_launch();
    window.expect("Breadth-first");
    window.expect("Depth-first");
    window.expect("longer than the shortest");
    assert!(!window.is_unsaved());
}

#[test]
fn at_an_earlier_tick_the_table_says_that_its_figures_are_final() {
    let mut window = Window::on(COURTYARD);
    assert!(window.shows("Result") && !window.shows("Final result"));
    window.key(Key::Home);
    window.expect("Final result");
    window.key(Key::End);
    assert!(!window.shows("Final result"));
}

#[test]
fn the_move_order_and_the_direction_are_chosen_in_the_panel() {
    let mut window = Window::on(COURTYARD);
    window.click("Move order: URDL");
    window.send([Event::Text("rldu".into())]);
    window.key(Key::Enter);
    window.expect("Move order: RLDU");
    assert!(!window.shows("Letters or offsets"));
    window.expect("Steps, BFS: 11");
    window.expect("Steps, DFS: 11");

    let mut window = Window::on(TWO_LANES);
    window.click("More options");
    window.click("Search from");
    window.click("Goal");
    window.click("Stop at the goal");
    window.click("More options");
    window.expect("Searching from the goal. Not stopping at the goal.");
    window.menu("Search > Copy Result > Copy Table of BFS");
    assert_eq!(
        window.clipboard,
        " 8  7  6  5  4\n 7 -1  5 -1  3\n 6  5  4  3  2\n 7 -1 -1 -1  1\n 8  9 10 -1  0\n"
    );
    window.menu("Search > Copy Result > Copy Moves of BFS");
    assert_eq!(window.clipboard, "RRRRDDDD\n");
}

#[test]
fn what_is_missing_is_said_in_words() {
    for (grid, words) in [("S#T", "No route"), ("..T", "No start"), ("S..", "No goal")] {
        Window::on(grid).expect(words);
    }
}

#[test]
fn stepping_shows_the_queue_and_the_stack_and_goes_back_exactly() {
    let mut window = Window::on("#.# .S. #.# #T#");
    window.key(Key::Home);
    let mut seen = Vec::new();
    for _ in 0..3 {
        seen.push(window.texts());
        window.key(Key::PageDown);
    }
    assert_eq!(chips(&window, "queue"), ["0, 1", "1, 2"]);
    assert_eq!(chips(&window, "stack"), ["1, 2", "1, 1"]);
    window.expect("Went back 1 cell, then entered (1, 2).");
    window.key(Key::C);
    window.expect("Current line: visit cell");
    window.key(Key::C);
    while let Some(earlier) = seen.pop() {
        window.key(Key::PageUp);
        assert_eq!(window.texts(), earlier);
    }
}

#[test]
fn jumps_scrubbing_and_playing_move_the_tick() {
    let mut window = Window::on("#.# .S. #.# #T#");
    window.key(Key::Home);
    window.key(Key::K);
    window.expect("2 / 6");
    window.chord(Modifiers::SHIFT, Key::D);
    window.expect("5 / 6");
    window.point([1, 2]);
    window.expect("(1, 2): distance 1, visited at tick 3");
    window.key(Key::J);
    window.expect("3 / 6");
    window.click("To the Beginning");
    window.click("Timeline");
    window.expect("3 / 6");
    window.key(Key::Space);
    window.expect("Pause");
    window.harness.run_steps(200);
    window.expect("6 / 6");
    window.expect("Play");
}

#[test]
fn a_paused_window_asks_for_no_frames() {
    let mut window = Window::first_launch();
    window.key(Key::PageUp);
    window.harness.run_steps(30);
    let delay = window.harness.output().viewport_output[&ViewportId::ROOT].repaint_delay;
    assert_eq!(delay, std::time::Duration::MAX);
}

#[test]
fn the_choice_of_coordinates_applies_everywhere() {
    let mut window = Window::on("S.. ##T");
    window.menu("View > Coordinates > x, y from 1");
    window.expect("Entered (3, 2): it is the goal.");
    window.menu("Search > Copy Result > Copy Route of DFS");
    assert_eq!(window.clipboard, "1 1\n2 1\n3 1\n3 2\n");
    window.ctrl(Key::G);
    window.send([Event::Text("(3, 1)".into())]);
    window.key(Key::Enter);
    window.key(Key::Enter);
    assert_eq!(window.grid(), "S.# ##T");
}

#[test]
fn either_pane_takes_any_search_and_steps_stand_apart_from_cost() {
    let mut window = Window::on("S9T ...");
    window.click("Right search");
    window.click("A*");
    window.click("More options");
    for figure in ["Steps, BFS: 2", "Cost, BFS: 10", "Steps, A*: 4", "Cost, A*: 4"] {
        window.expect(figure);
    }
    window.point([1, 1]);
    window.expect("g 2 + h 2 = f 4");
    window.click("Diagonals");
    window.click("Always");
    window.expect("Cost, A*: 2.83");
}

#[test]
fn a_large_maze_never_shows_the_result_of_an_older_one() {
    let mut window = Window::on_maze(&corridor(401));
    window.expect("Steps, BFS: 80,800");
    window.key(Key::R);
    let at = window.middle("Left maze", [200, 200]);
    window.key(Key::CloseBracket);
    window.key(Key::CloseBracket);
    window.send([Event::PointerMoved(at)]);
    window.key(Key::B);
    window.frame([super::driver::button_event(at, eframe::egui::PointerButton::Primary, true)]);
    assert!(!window.shows("80,800"));
    window.settle();
    window.expect("Steps, BFS: none");
}

#[test]
fn a_presentation_hides_the_tools_and_steps_with_arrows() {
    let mut window = Window::on("S..T");
    window.key(Key::F5);
    assert!(window.harness.query_by_label("Pencil").is_none());
    window.key(Key::ArrowLeft);
    window.expect("3 / 4");
    window.drag(&[[0, 1]]);
    window.key(Key::X);
    assert_eq!(window.grid(), "S..T");
    window.key(Key::Escape);
    window.expect("Pencil");
}

#[test]
fn an_answer_is_checked_and_a_slip_can_be_accepted() {
    let mut window = Window::on("S.# ..T");
    window.menu("Search > Check My Answer");
    window.paste("RRD");
    window.expect("That is wrong.");
    window.expect("hits the wall at row 0, col 2");
    window.menu("View > Coordinates > x, y from 1");
    window.expect("hits the wall at x 3, y 1");
    window.click("My answer");

    window.paste("4");
    window.click("That is what I meant");
    window.expect("That is right.");
    window.click("My answer");
    window.paste(&format!("{}RDR", " ".repeat(5000)));
    window.expect("That is right.");
    assert_eq!(window.grid(), "S.# ..T");
}

#[test]
fn all_that_is_copied_from_bfs_is_judged_right() {
    for finding in ["Route", "Moves", "Table"] {
        let mut window = Window::first_launch();
        window.menu(&format!("Search > Copy Result > Copy {finding} of BFS"));
        window.ctrl(Key::K);
        window.paste(&window.clipboard.clone());
        window.expect("That is right.");
    }
}

#[test]
fn the_visit_order_and_the_trace_are_copied_in_the_chosen_coordinates() {
    let mut window = Window::on("S. T#");
    window.menu("View > Coordinates > x, y from 1");
    window.menu("Search > Copy Result > Copy Visit Order of DFS");
    assert_eq!(window.clipboard, "1 1\n2 1\n1 2\n");
    window.menu("Search > Copy Result > Copy Trace of BFS");
    let rows: Vec<_> = window.clipboard.lines().collect();
    assert_eq!(rows.len(), 5);
    assert_eq!(rows[2], "1\t(1, 1)\t(2, 1) (1, 2)\t(2, 1) (1, 2)");

    let mut window = Window::on_maze(&corridor(101));
    window.menu("Search > Copy Result > Copy Trace of DFS");
    window.expect("the trace is too long");
    assert_eq!(window.clipboard, "");
}

#[test]
fn the_view_jumps_to_a_mistake_in_a_large_maze() {
    let mut window = Window::on_maze(&corridor(301));
    window.ctrl(Key::K);
    window.paste(&format!("{}D", "R".repeat(250)));
    window.expect("hits the wall at row 1, col 250");
    let [mistake, beside] = [250, 251].map(|col| window.middle("Left maze", [1, col]));
    assert!(beside.x - mistake.x > 20.0);
    assert!(
        (200.0..480.0).contains(&mistake.x) && (100.0..220.0).contains(&mistake.y),
        "{mistake}"
    );
}

#[test]
fn the_difference_view_keeps_both_frontiers_and_both_codes() {
    let mut window = Window::on(TWO_LANES);
    window.key(Key::Home);
    (0..4).for_each(|_| window.key(Key::PageDown));
    window.key(Key::C);
    let state = |window: &Window| {
        let lit = window.texts().into_iter().filter(|text| text.starts_with("Current line"));
        [chips(window, "queue"), chips(window, "stack"), lit.collect()]
    };
    let side_by_side = state(&window);
    assert_eq!(side_by_side.each_ref().map(Vec::len), [2, 4, 2]);
    window.key(Key::D);
    window.expect("BFS only");
    assert_eq!(state(&window), side_by_side);
}
