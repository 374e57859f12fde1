mod links;

use std::fs;
use std::sync::Arc;

use eframe::egui::{Color32, ColorImage, Event, Key, PointerButton, Pos2, Rect};
use egui_kittest::kittest::Queryable;

use super::driver::{Window, button_event};

#[test]
fn a_pasted_contest_input_opens_with_a_way_to_change_the_reading() {
    let mut window = Window::first_launch();
    window.paste("2 3\r\nS#.\r\n..T\r\n");
    assert_eq!(window.grid(), "S#. ..T");
    window.click("Change how it was read");
    window.click("Meaning of '#'");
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
    window.click("Meaning of '?'");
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

fn drag(window: &mut Window, from: Pos2, to: Pos2) {
    let [press, release] =
        [(from, true), (to, false)].map(|(at, on)| button_event(at, PointerButton::Primary, on));
    let moves = [from, from.lerp(to, 0.5), to].map(Event::PointerMoved);
    let [arrive, halfway, there] = moves;
    window.send([arrive, press, halfway, there, release, Event::PointerGone]);
}

fn rect_of(window: &Window, name: &str) -> Rect {
    window.harness.get_by_label(name).rect()
}

#[test]
fn the_lines_below_an_unknown_header_are_offered_and_can_be_picked() {
    let mut window = Window::first_launch();
    window.paste("2\n1 3 -4\n3 5 -9\n#S.###\n#..T.#\n######\n");
    window.click("Only lines 4 to 6");
    window.click("Open");
    assert_eq!(window.grid(), "#S.### #..T.# ######");
    window.click("Change how it was read");
    window.click("Lines");
    let lines = rect_of(&window, "Lines of the text");
    drag(&mut window, lines.lerp_inside([0.5, 0.75]), lines.lerp_inside([0.5, 0.55]));
    window.click("Open");
    assert_eq!(window.grid(), "#S.### #..T.#");
}

#[test]
fn a_picture_is_mended_by_its_corners_its_size_and_its_wall_colour() {
    // Four cells by three at twelve pixels a cell, beside stripes that spoil any grid.
    let rows = [".#..", ".#.#", "...."];
    let pixel = |at: usize| match (at % 80, at / 80) {
        (x @ ..48, y) if rows[y / 12].as_bytes()[x / 12] == b'#' => Color32::RED,
        (..48, _) => Color32::BLACK,
        (x, y) => [Color32::WHITE, Color32::BLACK][(x + y * 2) / 5 % 2],
    };
    let mut window = Window::first_launch();
    window.send([Event::PasteImage(Arc::new(ColorImage::new(
        [80, 36],
        (0..80 * 36).map(pixel).collect(),
    )))]);
    let picture = rect_of(&window, "The picture");
    for (corner, to) in [
        ("Top left", [0.0, 0.0]),
        ("Bottom left", [0.0, 1.0]),
        ("Top right", [0.6, 0.0]),
        ("Bottom right", [0.6, 1.0]),
    ] {
        let from = rect_of(&window, &format!("{corner} corner")).center();
        drag(&mut window, from, picture.lerp_inside(to));
    }
    window.click_at(picture.lerp_inside([0.225, 0.3]));
    for (name, count) in [("Rows", "3"), ("Columns", "4")] {
        window.fill(name, count);
        window.key(Key::Tab);
    }
    window.click("Open");
    assert_eq!(window.grid(), "S#.. .#.# ...T");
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
    let loss = format.losses(window.maze()).unwrap().to_string();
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
