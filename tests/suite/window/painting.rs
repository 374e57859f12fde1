//! What the painter gives the window: room for the maze, a picture of each page, and titles to click.

use eframe::egui::{Key, Rect, vec2};
use egui_kittest::kittest::Queryable;

use super::driver::Window;
use crate::support::*;

fn board(window: &Window) -> Rect {
    window.harness.get_by_label("Left maze").rect()
}

fn cell_side(window: &Window) -> f32 {
    board(window).width() / window.maze().size().cols() as f32
}

#[test]
fn pseudocode_leaves_a_presented_maze_its_numbers() {
    let mut window = Window::first_launch();
    window.resize(vec2(1280.0, 720.0));
    window.key(Key::C);
    window.key(Key::F5);
    assert!(cell_side(&window) >= 22.0, "{}", cell_side(&window));
    for words in ["Forks and loops", "Move order: up, right, down, left", "numbers are distances"] {
        window.expect(words);
    }
}

#[test]
fn a_presented_maze_grows_with_the_screen_and_stays_fitted_after_a_click() {
    let mut window = Window::on("S.... .###. .#... .#.#. ...#T");
    window.key(Key::F5);
    window.resize(vec2(1920.0, 1080.0));
    assert!(cell_side(&window) > 120.0, "{}", cell_side(&window));
    window.drag(&[[2, 2]]);
    window.resize(vec2(1000.0, 600.0));
    assert!(window.harness.ctx.content_rect().contains_rect(board(&window)));
    assert!((board(&window).aspect_ratio() - 1.0).abs() < 0.01, "{:?}", board(&window));
}

#[test]
fn every_page_can_be_copied_as_a_picture() {
    let mut window = Window::on(TWO_LANES);
    for page in ["Analysis", "Check", "Solver"] {
        window.click(&format!("{page} tab"));
        window.menu("Edit > Copy as Picture");
        let [width, height] = window.copied_picture.take().expect(page);
        assert!(width as f32 > board(&window).width() && height as f32 > board(&window).height());
    }
}

#[test]
fn the_title_of_a_pane_chooses_its_search() {
    let mut window = Window::on(TWO_LANES);
    window.click("Right search");
    window.click("A*");
    window.expect("Frontier, least f first");
    window.expect("Queue, front first");
    assert!(!window.shows("Stack, top first"));
}
