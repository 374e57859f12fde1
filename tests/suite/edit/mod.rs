use mazewright::edit::*;
use mazewright::maze::{Cell, End, Maze, Pos, Size};
use mazewright::progress::Progress;
use mazewright::search::{Problem, Search};
use mazewright::words::Phrase;
use rand::RngExt;
use rand::seq::IndexedRandom;

use crate::support::*;

mod thin;

fn editor(text: &str, tool: Tool) -> Editor {
    Editor::new(Document::new(maze(text)), Toolbox { tool, ..Toolbox::default() })
}

fn gesture(editor: &mut Editor, press: Press, points: &[(isize, isize)]) {
    let mut points = points.iter().map(|&(row, col)| Point { row, col });
    editor.press(points.next().unwrap(), press);
    points.for_each(|point| editor.drag(point));
    editor.release();
}

fn operate(editor: &mut Editor, operation: Operation) {
    if let Ok(edit) = operation.perform(editor.maze(), editor.selection(), &Progress::default()) {
        editor.commit(edit);
    }
}

#[track_caller]
fn assert_shows(editor: &Editor, text: &str) {
    assert_eq!(editor.maze().to_string(), maze(text).to_string());
}

#[test]
fn the_pencil_draws_from_floor_erases_from_a_wall_and_spares_the_ends() {
    let mut editor = editor(".S.T. #####", Tool::Pencil);
    gesture(&mut editor, Press::Plain, &[(0, 0), (0, 9)]);
    gesture(&mut editor, Press::Plain, &[(1, 1), (1, 3)]);
    assert_shows(&editor, "#S#T# #...#");
    gesture(&mut editor, Press::Erase, &[(0, 1), (0, 4)]);
    assert_shows(&editor, "#S.T. #...#");
    assert_eq!(editor.document().undo_name().map(Phrase::text), Some("Erase"));
}

#[test]
fn the_pencil_extends_a_wall_onto_floor_erases_along_it_and_toggles_on_a_click() {
    for (points, expected, name) in [
        (&[(0, 2), (0, 4)][..], "##### .....", "Draw"),
        (&[(0, 2), (0, 3), (0, 2), (0, 0)], "####. .....", "Draw"),
        (&[(0, 1), (1, 1), (1, 3)], "###.. .###.", "Draw"),
        (&[(0, 2), (0, 1)], "#.... .....", "Erase"),
        (&[(0, 1), (0, 4)], "#.... .....", "Erase"),
        (&[(0, 2)], "##... .....", "Erase"),
    ] {
        let mut editor = editor("###.. .....", Tool::Pencil);
        gesture(&mut editor, Press::Plain, points);
        assert_shows(&editor, expected);
        assert_eq!(editor.document().undo_name().map(Phrase::text), Some(name));
    }
    let mut editor = editor("###..", Tool::Pencil);
    gesture(&mut editor, Press::Erase, &[(0, 2), (0, 4)]);
    assert_shows(&editor, "##...");
}

#[test]
fn a_carved_stroke_can_be_walked_and_is_as_wide_as_its_brush() {
    let random = &mut seeded(7);
    let size = Size::new(23, 31).unwrap();
    for _ in 0..200 {
        let [from, to] = [(); 2].map(|()| random_pos(random, size));
        let carve = |side| {
            let toolbox = Toolbox { size: side, ..Toolbox::default() };
            let mut editor = Editor::new(Document::new(Maze::filled(size, Cell::WALL)), toolbox);
            editor.press(from.into(), Press::Plain);
            editor.drag(to.into());
            editor.maze().clone()
        };
        let (thin, thick) = (carve(1), carve(5));
        let ends =
            Problem::new(thin.clone()).with_end(End::Start, from).unwrap().with_end(End::Goal, to);
        let run = Search::default().solve(&ends.unwrap(), &Progress::default()).unwrap();
        assert_eq!(run.steps(), Some(from.row.abs_diff(to.row) + from.col.abs_diff(to.col)));
        for pos in size.area().positions() {
            let near =
                run.route().any(|on| on.row.abs_diff(pos.row).max(on.col.abs_diff(pos.col)) <= 2);
            assert_eq!(thick.is_open(pos), near);
        }
    }
}

#[test]
fn a_dragged_end_leaves_what_it_passes_over_and_stops_short_of_the_other() {
    let mut editor = editor("S#3.T", Tool::Pencil);
    gesture(&mut editor, Press::Plain, &[(0, 0), (0, 1), (0, 2), (0, 3), (0, 4)]);
    assert_shows(&editor, ".#3ST");
}

#[test]
fn the_start_tool_moves_adds_and_removes() {
    let mut editor = editor("S...T", Tool::Place(End::Start));
    gesture(&mut editor, Press::Plain, &[(0, 1)]);
    gesture(&mut editor, Press::Extend, &[(0, 3)]);
    assert_shows(&editor, ".S.ST");
    gesture(&mut editor, Press::Erase, &[(0, 1)]);
    assert_shows(&editor, "...ST");
}

#[test]
fn shapes_keep_only_their_last_preview_and_can_be_cancelled() {
    let mut editor = editor("..... ..... ..... .....", Tool::Box);
    gesture(&mut editor, Press::Plain, &[(0, 0), (3, 4), (2, 3)]);
    assert_shows(&editor, "####. #..#. ####. .....");
    editor.toolbox.tool = Tool::Line;
    editor.press(Point { row: 3, col: 0 }, Press::Plain);
    editor.drag(Point { row: 3, col: 2 });
    editor.settle();
    assert_shows(&editor, "####. #..#. ####. ###..");
    editor.cancel();
    assert_shows(&editor, "####. #..#. ####. .....");
}

#[test]
fn shift_draws_a_line_from_the_last_stroke_in_both_mirrors() {
    let mut editor = editor("....... ....... .......", Tool::Pencil);
    editor.toolbox.mirror = Mirror { left_right: true, top_bottom: true };
    gesture(&mut editor, Press::Plain, &[(0, 0)]);
    gesture(&mut editor, Press::Extend, &[(0, 2)]);
    assert_shows(&editor, "###.### ....... ###.###");
}

#[test]
fn fill_floods_past_the_ends_and_terrain_spares_the_walls() {
    let mut editor = editor(".S.#. ###.. ...#T", Tool::Fill);
    gesture(&mut editor, Press::Plain, &[(0, 0)]);
    assert_shows(&editor, "#S##. ###.. ...#T");
    editor.toolbox.tool = Tool::Terrain;
    gesture(&mut editor, Press::Plain, &[(2, 0), (2, 4)]);
    assert_shows(&editor, "#S##. ###.. 555#T");
}

#[test]
fn a_selection_floats_over_what_it_is_moved_onto() {
    let mut editor = editor("S#.33.. .......", Tool::Select);
    gesture(&mut editor, Press::Plain, &[(0, 0), (0, 1)]);
    gesture(&mut editor, Press::Plain, &[(0, 0), (0, 3)]);
    assert_shows(&editor, "...S#.. .......");
    gesture(&mut editor, Press::Plain, &[(0, 3), (0, 20)]);
    assert_shows(&editor, "...33S# .......");
    operate(&mut editor, Operation::Turn(Turn::Clockwise));
    assert_shows(&editor, "...33S. .....#.");
    operate(&mut editor, Operation::Crop);
    assert_shows(&editor, "S #");
}

#[test]
fn whole_maze_operations() {
    let resize = |rows, cols, align| Operation::Resize {
        size: Size::new(rows, cols).unwrap(),
        anchor: Anchor { rows: align, cols: align },
    };
    for (operation, expected) in [
        (Operation::Turn(Turn::FlipLeftRight), "4#S T.."),
        (Operation::Turn(Turn::FlipTopBottom), "..T S#4"),
        (Operation::Turn(Turn::Clockwise), ".S .# T4"),
        (Operation::Turn(Turn::Anticlockwise), "4T #. S."),
        (Operation::Invert, "S.# ##T"),
        (Operation::Clear, "S.. ..T"),
        (Operation::SwapEnds, "T#4 ..S"),
        (Operation::AddBorder, "##### #S#4# #..T# #####"),
        (resize(3, 2, Align::First), "S# .. .."),
        (resize(3, 2, Align::Last), ".. #4 .T"),
        (resize(2, 5, Align::Middle), ".S#4. ...T."),
        (Operation::Paste { piece: maze("## ##"), corner: Pos::new(1, 2) }, "S## .#T"),
    ] {
        let mut editor = editor("S#4 ..T", Tool::Pencil);
        operate(&mut editor, operation);
        assert_shows(&editor, expected);
    }
}

#[test]
fn four_quarter_turns_of_a_wide_maze_change_nothing() {
    let first = random_maze(&mut seeded(11), 300);
    for turn in [Turn::Clockwise, Turn::Anticlockwise] {
        let mut editor = Editor::new(Document::new(first.clone()), Toolbox::default());
        (0..4).for_each(|_| operate(&mut editor, Operation::Turn(turn)));
        assert_eq!(editor.maze(), &first);
    }
}

fn random_edit(editor: &mut Editor, random: &mut Random) {
    let size = editor.maze().size();
    if random.random_bool(0.7) {
        editor.toolbox = Toolbox {
            tool: *Tool::ALL.choose(random).unwrap(),
            size: random.random_range(1..5),
            mirror: Mirror {
                left_right: random.random_bool(0.2),
                top_bottom: random.random_bool(0.2),
            },
            filled: random.random(),
            cost: random.random_range(Toolbox::COSTS),
            thin_walls: random.random(),
        };
        let press =
            *[Press::Plain, Press::Plain, Press::Erase, Press::Extend].choose(random).unwrap();
        let mut around = |side: usize| random.random_range(0..side + 6) as isize - 3;
        let points = [(); 3].map(|()| (around(size.rows()), around(size.cols())));
        return gesture(editor, press, &points);
    }
    let other = random_maze(random, 12);
    let operations = [
        Operation::Turn(Turn::Clockwise),
        Operation::Turn(Turn::FlipLeftRight),
        Operation::Invert,
        Operation::AddBorder,
        Operation::SwapEnds,
        Operation::Crop,
        Operation::Delete,
        Operation::Resize {
            size: other.size(),
            anchor: Anchor { rows: Align::Middle, cols: Align::Last },
        },
        Operation::Paste { piece: other, corner: random_pos(random, size) },
        Operation::Describe { title: random.random::<u8>().to_string(), notes: String::new() },
    ];
    operate(editor, operations.choose(random).unwrap().clone());
}

#[test]
fn any_edits_undone_give_every_earlier_maze_and_redone_the_last() {
    let random = &mut seeded(8);
    for round in 0..150 {
        let first = random_maze(random, if round % 30 == 0 { 1500 } else { 14 });
        let mut editor = Editor::new(Document::new(first.clone()), Toolbox::default());
        let mut states = vec![first];
        for _ in 0..30 {
            random_edit(&mut editor, random);
            states.push(editor.maze().clone());
        }
        states.dedup();
        for earlier in states.iter().rev().skip(1) {
            editor.undo();
            assert!(editor.maze() == earlier);
        }
        assert!(editor.document().undo_name().is_none() && !editor.document().is_unsaved());
        states.iter().for_each(|_| editor.redo());
        assert!(Some(editor.maze()) == states.last());
    }
}

#[test]
fn unsaved_is_right_after_save_undo_and_a_new_edit() {
    let mut document = Document::new(maze("..."));
    document.apply(Operation::Invert.name(), maze("#.."));
    assert!(document.is_unsaved());
    document.mark_saved(document.revision());
    document.undo();
    assert!(document.is_unsaved());
    document.redo();
    assert!(!document.is_unsaved());
    document.undo();
    document.apply(Operation::Invert.name(), maze("..#"));
    assert!(document.is_unsaved() && document.redo_name().is_none());
}

#[test]
fn history_holds_only_what_changed_and_drops_its_oldest_steps() {
    let steps_kept = |limit| {
        let mut maze = Maze::blank(Size::new(1000, 1000).unwrap());
        let mut document = Document::new(maze.clone()).with_history_limit(limit);
        for row in 1..=100 {
            maze.set(Pos::new(row, row), Cell::WALL);
            document.apply(Operation::Invert.name(), maze.clone());
        }
        std::iter::from_fn(|| document.undo_name().inspect(|_| document.undo())).count()
    };
    assert_eq!(steps_kept(20_000), 100);
    assert!((2..50).contains(&steps_kept(2_000)));
    assert_eq!(steps_kept(0), 1);
}

#[test]
fn turns_take_no_room_in_the_history() {
    let random = &mut seeded(14);
    let mut first = Maze::blank(Size::new(300, 500).unwrap());
    (0..50_000).for_each(|_| first.set(random_pos(random, first.size()), Cell::WALL));
    let document = Document::new(first.clone()).with_history_limit(20_000);
    let mut editor = Editor::new(document, Toolbox::default());
    let turns = [Turn::FlipLeftRight, Turn::FlipTopBottom, Turn::Clockwise, Turn::Anticlockwise];
    let mut states = vec![first];
    for _ in 0..30 {
        operate(&mut editor, Operation::Turn(*turns.choose(random).unwrap()));
        states.push(editor.maze().clone());
    }
    for state in states.iter().rev().skip(1) {
        editor.undo();
        assert_eq!(editor.maze(), state);
    }
    for state in &states[1..] {
        editor.redo();
        assert_eq!(editor.maze(), state);
    }
}

#[test]
fn forgotten_steps_are_reported_as_they_go_and_where_undo_ends() {
    let document = Document::new(maze("S..T")).with_history_limit(0);
    let mut editor = Editor::new(document, Toolbox::default());
    operate(&mut editor, Operation::Invert);
    assert_eq!(editor.take_losses(), []);
    operate(&mut editor, Operation::AddBorder);
    assert_eq!(editor.take_losses(), [Loss::Steps(1)]);
    editor.undo();
    assert_eq!(editor.take_losses(), [Loss::Steps(1)]);
}

#[test]
fn ends_that_are_cut_off_are_reported_but_not_swapped_ones() {
    let mut editor = editor("S.T ..T", Tool::Select);
    operate(&mut editor, Operation::SwapEnds);
    assert_eq!(editor.take_losses(), []);
    let size = Size::new(2, 2).unwrap();
    operate(&mut editor, Operation::Resize { size, anchor: Anchor::default() });
    assert_eq!(editor.take_losses(), [Loss::Ends { starts: 2, goals: 0 }]);
}
