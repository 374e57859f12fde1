use eframe::egui::Key;

use super::driver::Window;

const BOXED: &str = "#######\n#S....#\n#.....#\n#....T#\n#######";
const DRAWN: &str = "+--+--+--+\n|S |     |\n+  +  +  +\n|     | T|\n+--+--+--+";

fn thin(text: &str) -> Window {
    let mut window = Window::on(text);
    window.menu("View > Thin Walls");
    window
}

/// Clicks the share `part` of the way from the middle of one cell to that of another.
fn click_between(window: &mut Window, cells: [[usize; 2]; 2], part: f32) {
    let [from, to] = cells.map(|cell| window.middle("Left maze", cell));
    window.click_at(from.lerp(to, part));
}

#[test]
fn the_switch_changes_no_cell_and_adds_the_length_in_rooms() {
    let mut window = thin(BOXED);
    window.expect("6 steps · 4 rooms");
    assert!(!window.is_unsaved());
    window.key(Key::A);
    window.expect("6 steps · 4 rooms");
    window.menu("View > Thin Walls");
    assert!(!window.shows("4 rooms"));
    Window::with_settings("(walls: Thin)").expect(" rooms");
}

#[test]
fn a_click_near_an_edge_toggles_that_wall_and_a_drag_runs_along_edges() {
    let mut window = thin(BOXED);
    click_between(&mut window, [[1, 3], [1, 4]], 0.3);
    assert_eq!(window.grid(), "####### #S..#.# #...#.# #....T# #######");
    click_between(&mut window, [[1, 5], [1, 4]], 0.3);
    assert_eq!(window.grid(), "####### #S....# #.....# #....T# #######");
    window.drag(&[[2, 1], [2, 4]]);
    assert_eq!(window.grid(), "####### #S....# #####.# #....T# #######");
    window.drag(&[[1, 1], [3, 1]]);
    assert_eq!(window.grid(), "####### #.....# #####.# #S...T# #######");
}

#[test]
fn a_fill_removes_a_wall_with_its_posts_or_closes_a_room() {
    let mut window = thin("#######\n#S#.#.#\n#.###.#\n#....T#\n#######");
    window.key(Key::F);
    window.drag(&[[1, 3]]);
    assert_eq!(window.grid(), "####### #S###.# #.###.# #....T# #######");
    let mut window = thin(".......\n.S.....\n..###..\n.....T.\n.......");
    window.key(Key::F);
    window.drag(&[[2, 3]]);
    assert_eq!(window.grid(), "....... .S..... ....... .....T. .......");
}

#[test]
fn a_selection_moves_turns_and_goes_by_whole_rooms() {
    let empty = ".......";
    let mut window = thin(&[empty, empty, "#####..", empty, empty, empty, empty].join("\n"));
    window.key(Key::M);
    window.drag(&[[2, 0], [4, 4]]);
    window.drag(&[[2, 2], [2, 4]]);
    assert_eq!(window.grid(), "....... ....... ..##### ....... ....... ....... .......");
    window.click("Rotate Clockwise");
    assert_eq!(window.grid(), "....#.. ....#.. ....#.. ....#.. ....#.. ....... .......");

    let mut window = thin(&[empty, empty, "#######", empty, empty].join("\n"));
    window.key(Key::M);
    window.drag(&[[0, 2], [4, 4]]);
    window.key(Key::Delete);
    assert_eq!(window.grid(), "....... ....... ###.### ....... .......");
}

#[test]
fn a_maze_read_from_thin_walls_opens_that_way_and_the_next_does_not() {
    let mut window = Window::first_launch();
    window.paste(DRAWN);
    window.expect("10 steps · 6 rooms");
    window.ctrl(Key::E);
    window.click("SVG");
    window.click("Export…");
    window.pick("thin.svg");
    let svg = std::fs::read_to_string(window.path("thin.svg")).unwrap();
    assert!(svg.contains("10 steps · 6 rooms"));
    window.paste(BOXED);
    window.expect("6 steps");
    assert!(!window.shows("4 rooms"));
}

#[test]
fn a_setup_keeps_thin_walls() {
    let mut window = thin(BOXED);
    window.menu("Maze > Keep Setup");
    Window::on_maze(window.maze()).expect("6 steps · 4 rooms");
}
