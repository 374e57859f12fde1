//! The timeline, line by line.

use eframe::egui::{Key, Modifiers};

use super::driver::Window;

/// DFS enters the dead end on the right, and must go back three cells.
const DEAD_END: &str = "S... .### .T##";

fn lit_line(window: &Window) -> String {
    let texts = window.texts();
    let lit: Vec<_> = texts.iter().filter_map(|it| it.strip_prefix("Current line: ")).collect();
    assert_eq!(lit.len(), 1, "{texts:#?}");
    lit[0].to_owned()
}

#[test]
fn stepping_by_line_lights_one_line_at_a_time_and_goes_back_exactly() {
    let mut window = Window::on("S.T #.#");
    window.key(Key::Num1);
    window.key(Key::Home);
    window.click("By line");
    window.expect("Speed: 2 lines/s");
    let mut seen = Vec::new();
    for (line, words) in [
        ("visit start; queue = [start]", "(0, 0)"),
        ("cell = take from the front", "Take (0, 0) from the queue."),
        ("if cell is the goal: stop", "(0, 0) is not the goal."),
        ("if wall or visited: skip", "that is outside the maze."),
        ("visit it; add it at the back", "(0, 1)"),
        ("if wall or visited: skip", "(1, 0) is a wall."),
    ] {
        seen.push(window.texts());
        window.click("Step Forward");
        assert_eq!(lit_line(&window), line);
        window.expect(words);
    }
    while !window.shows("(0, 2) is the goal") {
        assert!(seen.len() < 30, "{:#?}", window.texts());
        seen.push(window.texts());
        window.key(Key::PageDown);
        lit_line(&window);
    }
    assert_eq!(seen.len(), 15);
    while let Some(earlier) = seen.pop() {
        window.key(Key::PageUp);
        assert_eq!(window.texts(), earlier);
    }
    window.click("By line");
    window.expect("cell/s");
}

#[test]
fn single_lines_need_no_switch() {
    let mut window = Window::on(DEAD_END);
    window.key(Key::Num2);
    window.key(Key::Home);
    window.key(Key::K);
    (0..5).for_each(|_| window.key(Key::I));
    window.expect("(0, 2) is visited already.");
    window.key(Key::I);
    window.expect("Go back from (0, 3).");
    window.chord(Modifiers::SHIFT, Key::I);
    window.expect("(0, 2) is visited already.");
    window.key(Key::PageDown);
    window.expect("Went back 3 cells, then entered (1, 0).");
}

#[test]
fn slow_playback_shows_each_retreat() {
    let mut window = Window::on(DEAD_END);
    window.key(Key::Num2);
    window.key(Key::R);
    let mut retreats = Vec::new();
    while window.shows("Pause") {
        window.frame([]);
        retreats.extend(window.texts().into_iter().filter(|it| it.starts_with("Go back from")));
    }
    retreats.dedup();
    assert_eq!(retreats, ["Go back from (0, 3).", "Go back from (0, 2).", "Go back from (0, 1)."]);
}
