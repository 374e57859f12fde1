use std::fs;
use std::sync::Arc;

use eframe::egui::{Key, Modifiers};
use mazewright::app::Host;
use mazewright::lesson::{EXAMPLES, title_of};
use tempfile::TempDir;

use super::driver::Window;

const QUESTION: &str = "Save your changes?";

fn write(folder: &TempDir, name: &str, setup: &str, grid: &str) {
    let rows: Vec<_> = grid.split(' ').collect();
    let setup = if setup.is_empty() { String::new() } else { format!("setup: ({setup}),") };
    let text = format!("Maze(version: 1, notes: \"On {name}\", {setup} rows: {rows:?})");
    fs::write(folder.path().join(name), text).unwrap();
}

/// Three mazes, of which the last has no setup.
fn lesson() -> Arc<TempDir> {
    let folder = TempDir::new().unwrap();
    write(&folder, "1.ron", r#"searches: ("astar", "greedy"), tick: 2"#, "S.. ... ..T");
    write(&folder, "2.ron", r#"searches: ("wall", "dijkstra"), order: "LDRU""#, "S.. ..T");
    write(&folder, "10.ron", "", "S..T");
    folder.into()
}

fn title(window: &Window) -> &str {
    window.harness.state().title().trim_end_matches(" – Mazewright")
}

#[test]
fn a_kept_setup_is_one_undo_step_and_opens_as_the_same_view() {
    let mut window = Window::on("S.. ... ..T");
    window.menu("View > Coordinates > x, y from 1");
    for key in [Key::Num2, Key::Home, Key::Period, Key::Period, Key::Y, Key::Period] {
        window.key(key);
    }
    assert!(!window.is_unsaved());
    window.menu("Maze > Keep Setup");
    window.ctrl(Key::Z);
    assert!(!window.is_unsaved() && window.maze().setup.is_empty());
    window.ctrl(Key::Y);
    window.ctrl(Key::S);

    let mut again = Window::launch(window.folder.clone(), ["maze.ron"]);
    let presented = |window: &mut Window| {
        window.key(Key::F5);
        let mut texts = window.texts();
        texts.retain(|text| !text.starts_with("Saved"));
        texts
    };
    let kept = presented(&mut window);
    assert_eq!(presented(&mut again), kept);
    again.key(Key::End);
    assert_ne!(again.texts(), kept);
    again.key(Key::U);
    assert_eq!(again.texts(), kept);
}

#[test]
fn each_tab_has_its_own_view_and_a_maze_without_a_setup_has_the_users() {
    let mut window = Window::launch(lesson(), ["."]);
    window.expect("On 1.ron");
    window.expect("Steps, Greedy");
    window.expect("2 / 5");
    window.key(Key::Period);
    window.ctrl(Key::PageDown);
    window.expect("Steps, Dijkstra");
    window.chord(Modifiers::CTRL, Key::Tab);
    assert_eq!(title(&window), "10.ron");
    window.expect("Steps, DFS");
    assert!(!window.shows("On 10.ron"));
    window.click("Show 1.ron");
    window.expect("3 / 5");
}

#[test]
fn enter_leads_through_a_presentation_and_stops_at_its_end() {
    let mut window = Window::launch(lesson(), ["2.ron", "1.ron"]);
    window.key(Key::F5);
    window.key(Key::Enter);
    window.expect("2 of 2: 1.ron");
    window.key(Key::Enter);
    window.expect("This is the last maze");
    window.key(Key::Backspace);
    assert_eq!(title(&window), "2.ron");
}

#[test]
fn a_bad_file_or_setup_among_several_keeps_no_other_from_opening() {
    let folder = lesson();
    write(&folder, "odd.ron", "tick: -1", "ST");
    let mut window = Window::launch(folder, None);
    assert!(!window.shows("Show Forks"));
    window.drop_files(&["gone.ron", "odd.ron", "1.ron", "1.ron"]);
    window.expect("Cannot open gone.ron");
    window.key(Key::Enter);
    window.expect("its setup is not used");
    let tabs: Vec<_> = window.texts().into_iter().filter(|it| it.ends_with(".ron")).collect();
    let tabs: Vec<_> = tabs.iter().filter_map(|it| it.strip_prefix("Show ")).collect();
    assert_eq!(tabs, ["odd.ron", "1.ron"]);
}

fn with_two_edited_tabs() -> Window {
    let mut window = Window::launch(lesson(), ["1.ron", "2.ron", "10.ron"]);
    for _ in 0..2 {
        window.drag(&[[0, 1]]);
        window.ctrl(Key::PageDown);
    }
    window
}

#[test]
fn quitting_asks_about_each_tab_and_cancel_loses_none() {
    let mut window = with_two_edited_tabs();
    assert!(!window.closes());
    window.click("Discard");
    window.expect("“2.ron” has changes");
    window.click("Cancel");
    assert!(!window.closes());
    window.expect("“1.ron” has changes");
    window.click("Discard");
    window.click("Save");
    assert!(!window.shows(QUESTION) && window.closes());
    let folder = window.folder.clone();
    drop(window);
    let is_edited = |name| fs::read_to_string(folder.path().join(name)).unwrap().contains("S#");
    assert_eq!(["1.ron", "2.ron"].map(is_edited), [false, true]);
    assert!(!Window::launch(folder, None).shows("Restore"));
}

#[test]
fn every_tab_comes_back_after_a_crash() {
    let folder = with_two_edited_tabs().folder.clone();
    let mut window = Window::launch(folder, ["1.ron"]);
    window.click("Restore all");
    for (name, grid) in [("1.ron", "S#. ... ..T"), ("2.ron", "S#. ..T")] {
        window.click(&format!("Show {name}"));
        assert_eq!((window.grid().as_str(), window.is_unsaved()), (grid, true));
    }
    window.ctrl(Key::W);
    window.click("Discard");
    assert!(!window.shows("Show 1.ron") && title(&window) == "1.ron •");
}

#[test]
fn dialogs_show_titles_in_chinese_and_leave_those_of_the_file_in_english() {
    let named_language = "zh-Hans".parse().ok();
    let host = Host { named_language, can_draw: Some(|_| true), ..Host::default() };
    let mut window = Window::hosted(host, None);
    let title = named_language.unwrap().during(|| title_of(&EXAMPLES[0]));
    window.key(Key::F2);
    window.expect(&title);
    window.click("应用");
    assert!(!window.is_unsaved() && window.maze().title == "Forks and loops");
    window.ctrl(Key::O);
    window.expect(&format!("打开“{title}”"));
    window.key(Key::Escape);
    window.key(Key::G);
    window.click("使用这个迷宫");
    window.key(Key::F2);
    window.fill("备注", "作业");
    window.click("应用");
    assert_eq!([&window.maze().title, &window.maze().notes], ["Backtracker, seed 1", "作业"]);
}
