use std::fs;

use eframe::egui::{Key, Modifiers, ViewportCommand};

use super::driver::Window;

const QUESTION: &str = "Save your changes?";

fn edited() -> Window {
    let mut window = Window::on("S.. ..T");
    window.drag(&[[0, 1]]);
    window
}

fn on_disk(window: &Window, name: &str) -> String {
    fs::read_to_string(window.path(name)).unwrap()
}

#[test]
fn draw_undo_save_reopen_compare() {
    let mut window = Window::first_launch();
    window.ctrl(Key::N);
    window.fill("Rows", "3");
    window.fill("Columns", "4");
    window.click("Create");
    window.drag(&[[1, 1], [1, 2]]);
    window.drag(&[[0, 3]]);
    window.ctrl(Key::Z);
    assert!(window.is_unsaved());
    window.ctrl(Key::S);
    window.pick("迷宫");
    assert_eq!(window.harness.state().title(), "迷宫.ron – Mazewright");

    let again = Window::launch(window.folder.clone(), Some("迷宫.ron"));
    assert_eq!(again.grid(), "S... .##. ...T");
    assert_eq!(again.maze(), window.maze());
    again.expect("Steps, BFS: 5");
    again.expect("Steps, DFS: 5");
}

#[test]
fn every_way_in_adds_a_tab_and_closing_that_with_unsaved_work_asks() {
    let ways: [fn(&mut Window); 5] = [
        |window| {
            window.ctrl(Key::N);
            window.click("Create");
        },
        |window| {
            fs::write(window.path("other.txt"), "S.T").unwrap();
            window.chord(Modifiers::COMMAND | Modifiers::SHIFT, Key::O);
            window.pick("other.txt");
        },
        |window| window.drop_file("other.txt", "S.T"),
        |window| window.paste("S.T"),
        |window| {
            window.ctrl(Key::O);
            window.click("Open Courtyard");
        },
    ];
    for way in ways {
        let mut window = edited();
        way(&mut window);
        assert!(!window.shows(QUESTION) && window.grid() != "S#. ..T");
        let other = window.grid();
        window.click("Close maze.ron");
        window.expect(QUESTION);
        window.click("Cancel");
        assert_eq!(window.grid(), "S#. ..T");
        window.ctrl(Key::W);
        window.click("Save");
        assert!(on_disk(&window, "maze.ron").contains("S#."));
        assert!(window.grid() == other && !window.shows("Close maze.ron"));
    }
}

#[test]
fn closing_twice_asks_once_and_discard_closes() {
    let mut window = edited();
    assert!(!window.closes() && !window.closes());
    assert_eq!(window.texts().iter().filter(|text| *text == QUESTION).count(), 1);
    window.click("Discard");
    assert!(window.requests.contains(&ViewportCommand::Close) && window.closes());
    assert!(on_disk(&window, "maze.ron").contains("S.."));
}

#[test]
fn notes_being_typed_count_as_unsaved_work() {
    let mut window = Window::on("S.T");
    window.key(Key::F2);
    window.fill("Notes", "an hour's thought");
    assert!(!window.closes());
    window.click("Save");
    assert!(on_disk(&window, "maze.ron").contains("thought"));
}

#[test]
fn a_bad_file_is_named_and_changes_nothing() {
    let mut window = edited();
    window.drop_file("bad.ron", "(\n  version: 1,\n  rows: [\"S.T\" oops],\n)");
    window.expect("Cannot open bad.ron");
    window.expect("ine 3");
    assert!(!window.shows(QUESTION));
    assert_eq!(window.grid(), "S#. ..T");
}

#[test]
fn a_failed_save_says_why_and_stops_the_closing() {
    let mut window = edited();
    fs::create_dir(window.path("gone")).unwrap();
    window.chord(Modifiers::COMMAND | Modifiers::SHIFT, Key::S);
    window.pick("gone/maze.ron");
    window.drag(&[[0, 2]]);
    fs::remove_dir_all(window.path("gone")).unwrap();
    assert!(!window.closes());
    window.click("Save");
    window.expect("Cannot save maze.ron");
    assert!(window.is_unsaved() && !window.requests.contains(&ViewportCommand::Close));
}

#[test]
fn a_file_that_changed_on_disk_is_not_overwritten_unasked() {
    let mut window = edited();
    fs::write(window.path("maze.ron"), "theirs").unwrap();
    window.ctrl(Key::S);
    window.expect("has changed on disk");
    assert_eq!(on_disk(&window, "maze.ron"), "theirs");
    window.click("Overwrite");
    assert!(on_disk(&window, "maze.ron").contains("S#.") && !window.is_unsaved());
}

#[test]
fn save_as_asks_before_replacing_the_file_that_the_ending_leads_to() {
    let mut window = edited();
    fs::write(window.path("other.ron"), "theirs").unwrap();
    window.chord(Modifiers::COMMAND | Modifiers::SHIFT, Key::S);
    window.pick("other");
    window.expect("Replace other.ron?");
    window.key(Key::Escape);
    assert_eq!(on_disk(&window, "other.ron"), "theirs");
}

#[test]
fn saving_on_the_way_to_reopening_the_same_file_keeps_what_was_saved() {
    let mut window = edited();
    window.ctrl(Key::O);
    window.click("Open maze.ron");
    window.expect("maze.ron is open already");
    fs::write(window.path("maze.ron"), r#"(version: 1, rows: ["ST"])"#).unwrap();
    window.ctrl(Key::O);
    window.click("Open maze.ron");
    window.click("Save");
    window.click("Overwrite");
    assert_eq!(window.grid(), "S#. ..T");
}

#[test]
fn every_saved_maze_is_an_example_with_a_title_and_a_note() {
    let mut window = Window::first_launch();
    window.resize(eframe::egui::vec2(1400.0, 1200.0));
    for entry in fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/saved_mazes")).unwrap() {
        let reading = mazewright::file::read_path(
            &entry.unwrap().path(),
            &Default::default(),
            &Default::default(),
        );
        let maze = reading.unwrap().maze;
        assert!(!maze.title.is_empty() && !maze.notes.is_empty());
        window.ctrl(Key::O);
        window.click(&format!("Open {}", maze.title));
        assert_eq!(*window.maze(), maze);
        assert_eq!(window.shows("Steps, Dijkstra"), maze.setup.contains("dijkstra"));
    }
}

#[test]
fn a_generated_maze_does_not_take_the_place_of_a_saved_one_unasked() {
    let mut window = Window::on("S.. ..T");
    for key in [Key::G, Key::Enter] {
        window.key(key);
    }
    window.ctrl(Key::S);
    window.expect("maze.ron contains another maze");
    window.key(Key::Enter);
    window.pick("new");
    assert!(on_disk(&window, "maze.ron").contains("S..") && !window.is_unsaved());
}
