mod touch;

use eframe::egui::{Event, Key, Modifiers, MouseWheelUnit, PointerButton, vec2};
use egui_kittest::kittest::Queryable;

use super::driver::{Window, button_event, key_event};

const BLANK: &str = "S.... ..... ..... ....T";

#[test]
fn a_click_toggles_and_a_drag_follows_its_first_cell() {
    let mut window = Window::on(BLANK);
    window.drag(&[[1, 1]]);
    assert_eq!(window.grid(), "S.... .#... ..... ....T");
    window.drag(&[[1, 4], [1, 0]]);
    assert_eq!(window.grid(), "S.... ##### ..... ....T");
    window.expect("No route");
    window.drag(&[[1, 1], [1, 2]]);
    assert_eq!(window.grid(), "S.... #..## ..... ....T");
    window.drag_with("Right maze", PointerButton::Secondary, &[[1, 2], [1, 4]]);
    assert_eq!(window.grid(), "S.... #.... ..... ....T");
    window.ctrl(Key::Z);
    assert_eq!(window.grid(), "S.... #..## ..... ....T");
    window.ctrl(Key::Y);
    assert_eq!(window.grid(), "S.... #.... ..... ....T");
}

#[test]
fn a_stroke_within_one_frame_keeps_its_corners_and_spares_the_ends() {
    let mut window = Window::on(BLANK);
    window.drag(&[[3, 0], [0, 0], [0, 4], [3, 4]]);
    assert_eq!(window.grid(), "S#### #...# #...# #...T");
}

#[test]
fn the_ends_are_dragged_or_placed() {
    let mut window = Window::on(BLANK);
    window.drag(&[[0, 0], [2, 2]]);
    window.click("Goal");
    window.drag(&[[0, 4]]);
    assert_eq!(window.grid(), "....T ..... ..S.. .....");
    window.expect("Steps, BFS: 4");
}

#[test]
fn results_follow_in_the_frame_of_the_stroke_and_esc_takes_it_back() {
    let mut window = Window::on(BLANK);
    let [from, to] = [[1, 0], [1, 4]].map(|cell| window.middle("Left maze", cell));
    window.frame([
        Event::PointerMoved(from),
        button_event(from, PointerButton::Primary, true),
        Event::PointerMoved(to),
    ]);
    window.expect("Steps, BFS: none");
    window.key(Key::Escape);
    window.send([button_event(to, PointerButton::Primary, false)]);
    assert_eq!(window.grid(), BLANK);
    assert!(!window.is_unsaved());
}

#[test]
fn a_stroke_ends_when_the_pointer_or_the_focus_leaves() {
    for leaving in [Event::PointerGone, Event::WindowFocused(false)] {
        let mut window = Window::on(BLANK);
        let [from, to] = [[1, 0], [1, 4]].map(|cell| window.middle("Left maze", cell));
        window.send([
            button_event(from, PointerButton::Primary, true),
            leaving,
            Event::PointerMoved(to),
        ]);
        assert_eq!(window.grid(), "S.... #.... ..... ....T");
    }
}

#[test]
fn shapes_fill_mirror_and_terrain() {
    let mut window = Window::on("S...... ....... ....... ....... ......T");
    window.key(Key::B);
    window.drag(&[[1, 1], [3, 5]]);
    assert_eq!(window.grid(), "S...... .#####. .#...#. .#####. ......T");
    window.key(Key::F);
    window.drag(&[[2, 3]]);
    window.key(Key::W);
    window.click("Mirror Left and Right");
    window.drag(&[[0, 1]]);
    assert_eq!(window.grid(), "S5...5. .#####. .#####. .#####. ......T");
    window.expect("Cost, BFS");
}

#[test]
fn a_selection_is_cut_pasted_and_cropped_to() {
    let mut window = Window::on("S#... .##.. ..... ....T");
    window.click("Select");
    window.drag(&[[0, 1], [1, 2]]);
    window.send([Event::Cut]);
    assert_eq!(window.clipboard, "#.\n##\n");
    assert_eq!(window.grid(), BLANK);
    window.point([2, 0]);
    window.paste(&window.clipboard.clone());
    assert_eq!(window.grid(), "S.... ..... #.... ##..T");
    window.click("Crop to Selection");
    assert_eq!(window.grid(), "#. ##");
    window.menu("Edit > Undo Crop");
    assert_eq!(window.grid(), "S.... ..... #.... ##..T");
}

#[test]
fn the_keyboard_does_the_whole_job() {
    let mut window = Window::first_launch();
    window.ctrl(Key::N);
    window.send([Event::Text("3".into())]);
    window.key(Key::Tab);
    window.send([Event::Text("4".into())]);
    window.key(Key::Enter);
    assert_eq!(window.grid(), "S... .... ...T");
    window.key(Key::ArrowDown);
    window.key(Key::ArrowDown);
    window.send([Event::ModifiersChanged(Modifiers::SHIFT)]);
    for _ in 0..2 {
        window.send(
            [true, false].map(|pressed| key_event(Key::ArrowRight, Modifiers::SHIFT, pressed)),
        );
    }
    window.send([Event::ModifiersChanged(Modifiers::NONE)]);
    for key in [Key::T, Key::ArrowDown, Key::ArrowLeft, Key::Enter] {
        window.key(key);
    }
    assert_eq!(window.grid(), "S... ###. .T..");
}

#[test]
fn shortcuts_do_not_fire_while_typing() {
    let mut window = Window::on(BLANK);
    window.key(Key::F2);
    window.send([key_event(Key::X, Modifiers::NONE, true), Event::Text("x 迷宫".into())]);
    window.click("Apply");
    window.ctrl(Key::K);
    window.send([key_event(Key::X, Modifiers::NONE, true), Event::Text("x".into())]);
    assert_eq!((window.grid().as_str(), window.maze().title.as_str()), (BLANK, "x 迷宫"));
}

#[test]
fn resizing_keeps_the_maze_at_its_anchor() {
    let mut window = Window::on("S# .T");
    window.ctrl(Key::R);
    window.fill("Columns", "4");
    window.click("Keep the maze at the top right");
    window.click("Resize");
    assert_eq!(window.grid(), "..S# ...T");
}

#[test]
fn the_wheel_zooms_about_the_pointer_in_both_panes() {
    let mut window = Window::first_launch();
    let (fitted, at) =
        (window.harness.get_by_label("Right maze").rect(), window.middle("Left maze", [3, 4]));
    let wheel = Event::MouseWheel {
        unit: MouseWheelUnit::Line,
        delta: vec2(0.0, 2.0),
        phase: eframe::egui::TouchPhase::Move,
        source: eframe::egui::MouseWheelSource::Wheel,
        modifiers: Modifiers::NONE,
    };
    window.send([Event::PointerMoved(at), wheel]);
    assert!(window.middle("Left maze", [3, 4]).distance(at) < 2.0);
    assert!(window.harness.get_by_label("Right maze").rect().width() > fitted.width() * 1.2);
    window.key(Key::Num0);
    assert_eq!(window.harness.get_by_label("Right maze").rect(), fitted);
}

#[test]
fn leaving_a_menu_by_a_click_or_by_esc_draws_nothing() {
    let mut window = Window::on(BLANK);
    window.click("Maze");
    window.drag(&[[3, 0]]);
    window.click("Maze");
    window.key(Key::Escape);
    assert!(!window.shows("Add Border"));
    assert_eq!(window.grid(), BLANK);
}

#[test]
fn shift_and_arrows_resize_a_selection_and_enter_moves_it() {
    let mut window = Window::on("S#.. #... ...T");
    for key in [Key::M, Key::ArrowDown, Key::ArrowDown] {
        window.key(key);
    }
    window.chord(Modifiers::SHIFT, Key::ArrowRight);
    window.chord(Modifiers::SHIFT, Key::ArrowRight);
    window.expect("1 × 3 selected");
    assert!(!window.is_unsaved());
    for key in [Key::Enter, Key::ArrowRight, Key::Enter] {
        window.key(key);
    }
    assert_eq!(window.grid(), "S#.. .#.. ...T");
}

#[test]
fn resizing_warns_of_an_end_that_it_would_cut() {
    let mut window = Window::on(BLANK);
    window.ctrl(Key::R);
    window.fill("Rows", "2");
    window.expect("A goal would be cut off.");
    window.click("Keep the maze at the bottom left");
    window.expect("A start would be cut off.");
}
