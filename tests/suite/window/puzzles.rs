use std::fs;

use eframe::egui::{Event, Key, PointerButton, Role};
use egui_kittest::kittest::Queryable;
use mazewright::generate::Recipe;
use mazewright::maze::Size;

use super::driver::{Window, button_event};

#[test]
fn generating_follows_the_form_and_is_one_undo_step() {
    let mut window = Window::on("S.T");
    window.menu("Maze > Generate…");
    window.fill("Rows", "9");
    window.fill("Seed", "77");
    window.click("Use this maze");
    let recipe =
        Recipe { size: Size::new(9, 21).unwrap(), seed: 77, loops: 30, ..Recipe::default() };
    assert!(window.maze().same_cells(&recipe.generate(&Default::default()).unwrap()));
    window.ctrl(Key::Z);
    assert_eq!(window.grid(), "S.T");
}

#[test]
fn generating_into_a_selection_leaves_the_rest() {
    let mut window = Window::on_maze(&mazewright::maze::Maze::blank(Size::USUAL));
    window.key(Key::M);
    window.drag(&[[10, 0], [20, 20]]);
    window.key(Key::G);
    window.key(Key::Enter);
    let grid = window.grid();
    assert!(!grid[..220].contains('#') && grid[220..].contains('#'));
    assert!(!window.shows("No route"));
}

#[test]
fn the_analysis_follows_edits_and_opens_a_route_in_one_click() {
    let mut window = Window::on("S##T .##. ....");
    window.key(Key::A);
    window.expect("the only route");
    window.drag(&[[2, 1]]);
    window.click("Remove it");
    assert_eq!(window.grid(), "S##T .##. ....");
}

#[test]
fn slides_worksheets_and_booklets_are_written() {
    let mut window = Window::first_launch();
    for (choice, name, start) in [
        ("PNG", "a.png", &b"\x89PNG"[..]),
        ("GIF", "a.gif", b"GIF8"),
        ("Worksheet", "a.pdf", b"%PDF"),
    ] {
        window.ctrl(Key::E);
        window.click(choice);
        window.click("Export…");
        window.pick(name);
        assert!(fs::read(window.path(name)).unwrap().starts_with(start));
    }
    fs::write(window.path("more.txt"), "S.# ..T".replace(' ', "\n")).unwrap();
    window.ctrl(Key::B);
    window.fill("Generated mazes", "2");
    window.click("Add files");
    window.pick("more.txt");
    window.click("Export 4 puzzles…");
    window.pick("booklet.pdf");
    assert!(fs::read(window.path("booklet.pdf")).unwrap().starts_with(b"%PDF"));
    window.menu("Edit > Copy as Picture");
    assert!(window.copied_picture.is_some_and(|[width, height]| width > height));
}

#[test]
fn a_hard_maze_shows_the_same_standing_in_the_dialog_and_in_the_analysis() {
    let mut window = Window::on("S.T");
    window.key(Key::G);
    assert!(!window.shows("Loops, %"));
    window.click("More options");
    window.expect("Loops, %");
    window.click("Hard");
    let caption = window.texts().into_iter().find(|text| text.contains("harder than 9")).unwrap();
    window.click("Use this maze");
    window.key(Key::A);
    window.expect(caption.split_once(", ").unwrap().1);
}

#[test]
fn a_word_a_picture_and_a_drawn_route_are_filled() {
    let mut window = Window::on("S...... ....... ....... ....... ......T");
    let choose = |window: &mut Window, shape| {
        window.key(Key::G);
        window.click("Shape");
        window.click(shape);
    };
    choose(&mut window, "Around my route");
    window.expect("No route is drawn");
    window.click("Cancel");
    window.drag(&[[1, 1], [3, 1], [3, 5]]);
    choose(&mut window, "Around my route");
    window.click("Use this maze");
    assert!(window.grid().starts_with("#S#####") && window.grid().ends_with("#.....# #####T#"));
    choose(&mut window, "A word");
    window.fill("Word", "MAZE");
    window.click("Use this maze");
    assert!(window.maze().size().rows() == 61 && window.maze().size().cols() > 180);
    let wedge = image::GrayImage::from_fn(90, 90, |x, y| [if x <= y { 0 } else { 255 }].into());
    wedge.save(window.path("wedge.png")).unwrap();
    choose(&mut window, "A picture");
    window.click("Choose a picture");
    window.pick("wedge.png");
    window.click("Use this maze");
    assert_eq!(window.maze().size(), Size::new(61, 61).unwrap());
}

#[test]
fn the_preview_of_a_booklet_follows_its_form() {
    let mut window = Window::on("S#T");
    fs::write(window.path("more.txt"), "S.#\n..T").unwrap();
    window.ctrl(Key::B);
    window.fill("Generated mazes", "3");
    window.click("Add files");
    window.pick("more.txt");
    window.expect("in maze 5");
    window.click("Next");
    window.expect("Page 2 of 7");
    window.click("Remove more.txt");
    window.click("Include the open maze");
    assert!(!window.shows("in maze"));
    window.expect("Page 2 of 4");
    window.click("More about the pages");
    window.click("Key");
    window.expect("Page 1 of 1");
    window.click("Add files");
    fs::write(window.path("empty.txt"), "").unwrap();
    window.pick("empty.txt");
    window.expect("The file empty.txt");
}

#[test]
fn a_booklet_accepts_no_longer_title_than_it_prints() {
    let mut window = Window::on("S.T");
    window.ctrl(Key::B);
    window.fill("Generated mazes", "0");
    window.fill("Title", &"x".repeat(199));
    assert!(!window.shows("200 characters"));
    window.fill("Title", &"x".repeat(300));
    window.expect("200 characters");
    assert!(window.shows(&"x".repeat(200)) && !window.shows(&"x".repeat(201)));
}

#[test]
fn a_tap_opens_a_list_on_top_of_a_dialog_that_is_opened_again() {
    let mut window = Window::on("S.T");
    for _ in 0..2 {
        window.key(Key::G);
        let at = window.harness.get_by_role_and_label(Role::ComboBox, "Shape").rect().center();
        window.send([Event::PointerMoved(at)]);
        window.frame([true, false].map(|down| button_event(at, PointerButton::Primary, down)));
        window.settle();
        window.click("A picture");
        window.expect("Fill the dark part of a picture");
        window.click("Cancel");
    }
}
