//! The controls and the figures of the Solver panel, and the menus around it.

use eframe::egui::{Event, Key, Modifiers, PointerButton};
use egui_kittest::kittest::Queryable;
use mazewright::maze::{Maze, Size};
use mazewright::search::{Algorithm, Search};

use super::driver::{Window, button_event};
use crate::support::{TWO_LANES, maze};

/// A window that runs `pair`, such as `bfs,astar`, on `maze`.
fn running(pair: &str, maze: &Maze) -> Window {
    let pair: Vec<_> = pair.split(',').map(|flag| format!("r#{flag}")).collect();
    let mut window = Window::with_settings(&format!("(algorithms:({}))", pair.join(",")));
    window.paste(&maze.to_string());
    window
}

#[test]
fn the_settings_of_the_first_release_still_load() {
    let saved = |layers| {
        format!(
            "(theme:Dark,alone:None,algorithms:(dijkstra,astar),order:\"RLDU\",\
             right_order:Some(\"DULR\"),diagonal:NoCorners,reverse:true,stop_at_goal:true,\
             shows_more:false,layers:({layers},visited:true,route:true,frontier:true,parents:false),\
             difference:false,pseudocode:true,coordinates:(x_first:true,from_one:true),\
             conventions:(counts_cells:true,one_based:false,column_first:false,\
             route_backwards:false,table_from_goal:false),recent:[\"old.ron\"])"
        )
    };
    for (layers, numbers) in [
        ("numbers:true,visit_order:false", "Cost"),
        ("numbers:true,visit_order:true", "Visit order"),
        ("numbers:false,visit_order:false", "None"),
    ] {
        let mut window = Window::with_settings(&saved(layers));
        for kept in ["Steps, A*", "Move order: RLDU", "Right pane: DULR", "x, y from 1"] {
            window.expect(kept);
        }
        window.expect("Searching from the goal. Diagonals are allowed.");
        assert_eq!(chosen(&window, "Numbers"), numbers);
        window.ctrl(Key::O);
        window.expect("Open old.ron");
    }
}

fn chosen(window: &Window, dropdown: &str) -> String {
    window.harness.get_by_role_and_label(eframe::egui::Role::ComboBox, dropdown).value().unwrap()
}

#[test]
fn an_arrow_is_dragged_to_its_place_in_the_move_order() {
    let mut window = Window::on(TWO_LANES);
    let [first, second, last] = [1, 2, 4].map(|place| {
        window.harness.get_by_label(&format!("Move order, move {place}")).rect().center()
    });
    for (from, to, order) in [(first, last, "RDLU"), (last, second, "RUDL")] {
        window.send([
            Event::PointerMoved(from),
            button_event(from, PointerButton::Primary, true),
            Event::PointerMoved(from.lerp(to, 0.5)),
            Event::PointerMoved(to),
            button_event(to, PointerButton::Primary, false),
        ]);
        window.expect(&format!("Move order: {order}"));
    }
    assert!(!window.shows("Letters or offsets"));
}

#[test]
fn pasted_offsets_change_nothing_until_it_is_known_what_x_is() {
    for (answer, order) in
        [("The row, as in maze[x][y]", "RLDU"), ("The column, as in maze[y][x]", "DURL")]
    {
        let mut window = Window::on(TWO_LANES);
        window.click("Move order, move 1");
        window.paste("int dx[] = {0, 0, 1, -1}; // moves\nint dy[] = {1, -1, 0, 0};\n");
        window.expect("Move order: URDL");
        window.click(&format!("{answer}: {order}"));
        window.expect(&format!("Move order: {order}"));
        assert_eq!(window.maze(), &maze(TWO_LANES));
    }
}

#[test]
fn a_wrong_move_order_is_explained_and_a_named_row_needs_no_question() {
    let mut window = Window::on(TWO_LANES);
    window.click("Move order: URDL");
    window.send([Event::Text("RLDD".into())]);
    window.expect("Use each of the letters U, R, D and L once.");
    window.expect("Move order: URDL");
    window.ctrl(Key::A);
    window.paste("dr = [1, -1, 0, 0]\ndc = [0, 0, -1, 1]");
    window.expect("The order is down, up, left, right.");
    window.key(Key::Escape);
    window.expect("Move order: DULR");
}

#[test]
fn x_can_be_the_row_and_the_menu_shows_what_that_means() {
    let mut window = Window::on("S.. ##T");
    window.click("Cells are named row, col from 0");
    let point_at = |window: &mut Window, name| {
        window.send([Event::PointerMoved(window.harness.get_by_label(name).rect().center())]);
    };
    point_at(&mut window, "x, y from 1");
    assert!(window.harness.query_all_by_label("3, 1").count() > 0);
    point_at(&mut window, "x down, y across from 1");
    assert!(window.harness.query_all_by_label("3, 1").count() == 0);
    window.click("x down, y across from 1");
    window.point([0, 2]);
    window.expect("x 1, y 3");
}

#[test]
fn the_estimate_shows_only_for_a_search_that_uses_it() {
    assert!(!running("bfs,dijkstra", &maze(TWO_LANES)).shows("Weight"));

    let mut window = running("bfs,astar", &maze("S9T ..."));
    assert_eq!(chosen(&window, "Estimate"), "Automatic: Manhattan");
    window.click("Estimate");
    window.click("Euclidean");
    window.point([1, 1]);
    window.expect("h 1.41");
    window.expect("Cost, A*: 4");
    assert!(!window.shows("can be too high"));
    window.fill("Weight", "25.5");
    window.key(Key::Enter);
    window.expect("Cost, A*: 10");
    window.expect("can be too high");
    window.key(Key::Num1);
    assert!(!window.shows("Weight"));
}

#[test]
fn the_numbers_on_offer_suit_the_searches() {
    let mut window = Window::on(TWO_LANES);
    assert_eq!(chosen(&window, "Numbers"), "Distance or depth");
    window.click("Numbers");
    assert!(!window.shows("Sum f = g + h"));
    window.click("Visit order");
    assert_eq!(chosen(&window, "Numbers"), "Visit order");
    assert!(!window.shows("numbers are distances"));

    let mut window = running("bfs,astar", &maze(TWO_LANES));
    window.click("Numbers");
    window.click("Sum f = g + h");
    window.expect("numbers are distances");
    assert_eq!(chosen(&window, "Numbers"), "Sum f = g + h");
}

#[test]
fn the_table_has_the_figures_of_every_search() {
    let maze = maze(TWO_LANES);
    for algorithm in &Algorithm::ALL[1..] {
        let (description, run) = (algorithm.description(), Search::new(*algorithm).run(&maze));
        let (window, name) =
            (running(&format!("bfs,{}", description.flag), &maze), description.short_name.text());
        window.expect(&format!("Steps, {name}: {}", run.steps().unwrap()));
        window.expect(&format!("Visits, {name}: {}", run.visited()));
        assert_eq!(window.shows("Routes, BFS: –"), run.routes().is_some());
        match run.routes() {
            Some(routes) => window.expect(&format!("Routes, {name}: {routes}")),
            None if *algorithm == Algorithm::Wall => window.expect("Largest queue, Follower: –"),
            None => window.expect(&format!(", {name}: {}", run.peak_frontier())),
        }
    }
}

#[test]
fn a_search_that_has_no_answer_does_not_say_that_there_is_none() {
    let mut window = running("wall,backtrack", &Maze::blank(Size::new(7, 7).unwrap()));
    window.expect("Steps, Backtrack: gave up");
    window.expect("Routes, Backtrack: gave up");
    window.expect("Only the first 1,000,000 visits play");
    window.paste("S..\n.T.\n...");
    window.expect("Steps, Follower: not found");
    assert!(!window.shows("Only the first"));
    window.expect("Backtrack stack");
    window.key(Key::Num1);
    assert!(!window.shows("Chart"));
}

#[test]
fn the_chart_of_a_large_maze_is_drawn_when_it_is_asked_for() {
    let mut window = Window::on_maze(&Maze::blank(Size::new(1001, 1001).unwrap()));
    window.expect("Click here, or play, to draw this");
    window.expect("BFS queue");
    window.expect("DFS stack");
    window.click("Chart");
    assert!(!window.shows("to draw this") && !window.shows("1,002,001 / 1,002,001"));
}

#[test]
fn commands_that_no_menu_lists_keep_their_keys() {
    let mut window = Window::on("S..T");
    window.click("Search");
    assert!(window.shows("Check My Answer") && !window.shows("Slower"));
    window.key(Key::Escape);
    window.click("File");
    assert!(!window.shows("Open File") && !window.shows("Change How It Was Read"));
    window.key(Key::Escape);
    window.key(Key::F1);
    for command in ["Open File", "Slower", "One Line Back", "To the End", "First Difference"] {
        window.expect(command);
    }
    window.key(Key::Escape);
    window.chord(Modifiers::COMMAND, Key::Period);
    window.expect("Speed: 2 cells/s");
}
