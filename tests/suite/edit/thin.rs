use mazewright::maze::Direction;

use super::*;

const BOXED: &str = "####### #.....# #.....# #.....# #######";

fn thin(text: &str, tool: Tool) -> Editor {
    let mut editor = editor(text, tool);
    editor.toolbox.thin_walls = true;
    editor
}

/// Presses, drags and releases as the window does, which also reports a move at the press.
fn point(editor: &mut Editor, press: Press, spots: &[(f64, f64)]) {
    let spots: Vec<_> = spots.iter().map(|&(row, col)| Spot { row, col }).collect();
    editor.press(editor.aim(spots[0], press), press);
    for spot in spots {
        editor.drag(editor.aim(spot, press));
        editor.settle();
    }
    editor.release();
}

#[test]
fn a_click_near_an_edge_toggles_it_with_its_posts() {
    let mut editor = thin(BOXED, Tool::Pencil);
    point(&mut editor, Press::Plain, &[(1.7, 3.0)]);
    assert_shows(&editor, "####### #.#...# #.#...# #.....# #######");
    point(&mut editor, Press::Plain, &[(2.2, 3.6)]);
    assert_shows(&editor, "####### #.#...# #.###.# #.....# #######");
    point(&mut editor, Press::Plain, &[(1.2, 2.1)]);
    assert_shows(&editor, "####### #.....# #.###.# #.....# #######");
    point(&mut editor, Press::Plain, &[(2.5, 2.5)]);
    point(&mut editor, Press::Plain, &[(2.8, 3.4)]);
    assert_shows(&editor, BOXED);
}

#[test]
fn a_shaky_drag_runs_along_edges_extends_a_wall_and_erases_along_one() {
    let mut editor = thin(BOXED, Tool::Pencil);
    point(&mut editor, Press::Plain, &[(2.4, 0.6), (3.1, 1.4), (1.9, 2.6)]);
    assert_shows(&editor, "####### #.....# ###...# #.....# #######");
    point(&mut editor, Press::Plain, &[(2.5, 1.4), (2.9, 3.2), (2.2, 4.4), (4.2, 4.9)]);
    assert_shows(&editor, "####### #.....# #####.# #...#.# #######");
    point(&mut editor, Press::Plain, &[(2.5, 4.5), (2.7, 0.4)]);
    assert_shows(&editor, "####### #.....# #...#.# #...#.# #######");
}

#[test]
fn the_eraser_opens_the_walls_that_it_crosses() {
    for (tool, press) in [(Tool::Eraser, Press::Plain), (Tool::Pencil, Press::Erase)] {
        let mut editor = thin("####### #.#.#.# #.###.# #.....# #######", tool);
        point(&mut editor, press, &[(1.4, 1.5), (1.7, 5.5)]);
        assert_shows(&editor, "####### #.....# #.###.# #.....# #######");
    }
}

#[test]
fn lines_and_boxes_run_from_post_to_post_whatever_the_brush() {
    let mut editor = thin("....... ....... ....... ....... .......", Tool::Box);
    editor.toolbox.size = 3;
    point(&mut editor, Press::Plain, &[(1.2, -4.0), (3.7, 9.0)]);
    assert_shows(&editor, BOXED);
    editor.toolbox.tool = Tool::Line;
    point(&mut editor, Press::Plain, &[(1.1, 3.2), (2.0, 6.0), (3.9, 1.8)]);
    assert_shows(&editor, "####### #.#...# #.#...# #.#...# #######");
}

#[test]
fn ends_go_in_rooms_or_gaps_and_a_gap_closes_behind_them() {
    let mut editor = thin(BOXED, Tool::Place(End::Start));
    point(&mut editor, Press::Plain, &[(2.3, 2.7)]);
    assert_shows(&editor, "####### #..S..# #.....# #.....# #######");
    point(&mut editor, Press::Plain, &[(0.3, 2.1)]);
    assert_shows(&editor, "#S##### #.....# #.....# #.....# #######");
    editor.toolbox.tool = Tool::Pencil;
    point(&mut editor, Press::Plain, &[(0.5, 1.5), (3.9, 12.0)]);
    assert_shows(&editor, "####### #.....# #.....# #.....S #######");
    let mut editor = thin("####### #...### #######", Tool::Place(End::Goal));
    point(&mut editor, Press::Plain, &[(1.5, 4.3)]);
    assert_shows(&editor, "####### #...T## #######");
}

#[test]
fn after_any_gestures_rooms_are_open_and_a_post_stands_exactly_where_an_edge_does() {
    let random = &mut seeded(20);
    let ends = End::BOTH.map(Tool::Place);
    let tools =
        [Tool::Pencil, Tool::Eraser, Tool::Line, Tool::Box, Tool::Terrain, ends[0], ends[1]];
    for _ in 0..100 {
        let [rows, cols] = [(); 2].map(|()| random.random_range(3..14));
        let size = Size::new(rows, cols).unwrap();
        let mut editor =
            Editor::new(Document::new(Maze::filled(size, Cell::FLOOR)), Toolbox::default());
        for _ in 0..40 {
            editor.toolbox = Toolbox {
                tool: *tools.choose(random).unwrap(),
                size: random.random_range(1..3),
                mirror: Mirror { left_right: random.random_bool(0.2), top_bottom: false },
                thin_walls: true,
                ..Toolbox::default()
            };
            let press =
                *[Press::Plain, Press::Plain, Press::Erase, Press::Extend].choose(random).unwrap();
            let count = random.random_range(1..4);
            let mut around = |side: usize| random.random_range(-2.0..side as f64 + 2.0);
            let spots: Vec<_> = (0..count).map(|_| (around(rows), around(cols))).collect();
            point(&mut editor, press, &spots);
            let (maze, tool) = (editor.maze(), editor.toolbox.tool);
            for pos in size.area().positions() {
                let mut edges = Direction::STRAIGHT.iter().filter_map(|&way| size.step(pos, way));
                let is_wall = match (pos.row % 2, pos.col % 2) {
                    (0, 0) => edges.any(|edge| !maze.is_open(edge)),
                    (1, 1) => false,
                    _ => continue,
                };
                assert_eq!(
                    !maze.is_open(pos),
                    is_wall,
                    "{pos}, {tool:?} {press:?} {spots:?}\n{maze}"
                );
            }
        }
    }
}
