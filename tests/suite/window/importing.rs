use std::fs;
use std::sync::Arc;

use eframe::egui::{Color32, ColorImage, Event, Key};

use super::driver::Window;

#[test]
fn a_pasted_contest_input_opens_with_a_way_to_change_the_reading() {
    let mut window = Window::first_launch();
    window.paste("2 3\r\nS#.\r\n..T\r\n");
    assert_eq!(window.grid(), "S#. ..T");
    window.click("Change how it was read");
    window.click("Role of '#'");
    window.click("Floor");
    window.click("Open");
    assert_eq!(window.grid(), "S.. ..T");
}

#[test]
fn an_unknown_symbol_is_asked_about() {
    let mut window = Window::on("S.T");
    window.paste("S.?#\n...T\n");
    window.expect("How to read the pasted text");
    window.key(Key::Enter);
    assert_eq!(window.grid(), "S.T");
    window.click("Role of '?'");
    window.click("Wall");
    window.click("Open");
    assert_eq!(window.grid(), "S.## ...T");
}

#[test]
fn a_pasted_picture_opens() {
    let rows = ["#.###", "#...#", "###.#"];
    let pixels = rows
        .concat()
        .chars()
        .map(|cell| if cell == '#' { Color32::BLACK } else { Color32::WHITE })
        .collect();
    let mut window = Window::first_launch();
    window.send([Event::PasteImage(Arc::new(ColorImage::new([5, 3], pixels)))]);
    assert_eq!(window.grid(), "#S### #...# ###T#");
}

#[test]
fn save_never_writes_over_an_import() {
    let mut window = Window::first_launch();
    window.drop_file("input.txt", "S..\n..T\n");
    window.drag(&[[0, 1]]);
    window.ctrl(Key::S);
    window.key(Key::Enter);
    assert_eq!(fs::read_to_string(window.path("input.txt")).unwrap(), "S..\n..T\n");
    assert!(fs::read_to_string(window.path("input.ron")).unwrap().contains("S#."));
}

#[test]
fn copying_and_exporting_say_what_is_dropped() {
    let (format, mut window) = (mazewright::file::Format::Matrix, Window::on("S5# ..T"));
    let loss = format.losses(window.maze()).unwrap();
    window.menu(&format!("File > Export Maze… > {} > Copy", format.label()));
    window.expect(&loss[1..]);
    window.menu(&format!("File > Export Maze… > {} > Export…", format.label()));
    window.pick("out.txt");
    assert_eq!(fs::read_to_string(window.path("out.txt")).unwrap(), window.clipboard);
    assert!(window.clipboard.starts_with("2 3\n0 0 1\n"));
}

#[test]
fn a_maze_can_be_pasted_over_the_gallery_as_its_hint_says() {
    let mut window = Window::first_launch();
    window.ctrl(Key::O);
    window.paste("S#.\n..T\n");
    assert_eq!(window.grid(), "S#. ..T");
    assert!(!window.shows("Open a maze"));
}

#[test]
fn exporting_ron_writes_a_copy_and_leaves_the_work_unsaved() {
    let mut window = Window::on("S.. ..T");
    window.drag(&[[0, 1]]);
    window.menu("File > Export Maze… > Mazewright RON > Export…");
    window.pick("copy");
    assert!(fs::read_to_string(window.path("copy.ron")).unwrap().contains("S#."));
    assert!(window.is_unsaved());
}
