//! Nothing is lost, dropped or hidden without a word.

use std::fs;

use eframe::egui::{Key, Modifiers};

use super::driver::{Window, key_event};

#[test]
fn save_does_not_write_over_comments() {
    let (mut window, text) = (Window::first_launch(), "// mine\n(version: 1, rows: [\"S.T\"])");
    window.drop_file("mine.ron", text);
    window.expect("comments");
    window.drag(&[[0, 1]]);
    window.ctrl(Key::S);
    window.key(Key::Enter);
    assert_eq!(fs::read_to_string(window.path("mine.ron")).unwrap(), text);
    assert!(fs::read_to_string(window.path("mine-copy.ron")).unwrap().contains("S#T"));
}

#[test]
fn keys_that_arrive_together_all_take_effect() {
    let mut window = Window::on("S.. ..T");
    let strokes = [(Key::Z, Modifiers::NONE); 3].into_iter().chain([(Key::S, Modifiers::COMMAND)]);
    window.frame(strokes.flat_map(|(key, with)| [true, false].map(|it| key_event(key, with, it))));
    window.settle();
    assert_eq!((window.grid().as_str(), window.is_unsaved()), (".T .. S.", false));
}

#[test]
fn a_field_takes_no_more_text_than_it_can_show() {
    for (key, name) in [(Key::G, "Cell"), (Key::N, "Rows")] {
        let mut window = Window::on("S.T");
        window.ctrl(key);
        window.click(name);
        window.paste(&"#.\n".repeat(1_000_000));
        window.expect("too long for this field");
        assert!(!window.shows("#."));
    }
    let mut window = Window::on("S.T");
    window.key(Key::F2);
    window.fill("Title", &"a".repeat(5000));
    window.expect("This field is full");
    window.click("Apply");
    assert_eq!(window.maze().title.len(), 1000);
}

#[test]
fn notes_too_long_to_edit_are_kept() {
    let mut maze = crate::support::maze("S.T");
    maze.notes = "word ".repeat(10_000);
    let mut window = Window::on_maze(&maze);
    window.key(Key::F2);
    window.expect("too long to edit");
    window.fill("Title", "Long");
    window.click("Apply");
    assert_eq!((&*window.maze().title, &window.maze().notes), ("Long", &maze.notes));
}

#[test]
fn an_edit_that_removes_ends_says_so() {
    let mut window = Window::on("S.... ..... ....T");
    window.key(Key::M);
    window.drag(&[[1, 1], [1, 3]]);
    window.chord(Modifiers::SHIFT, Key::C);
    window.expect("Removed 1 start and 1 goal");
    window.ctrl(Key::Z);
    window.drag(&[[2, 3], [2, 4]]);
    window.key(Key::Delete);
    window.expect("Removed 1 goal");
}

#[test]
fn the_note_on_a_paste_goes_with_the_paste() {
    let mut window = Window::on("S.... ..... ....T");
    window.key(Key::M);
    window.paste("#.#\n.#.\n");
    window.expect("Pasted into this maze");
    window.ctrl(Key::Z);
    assert!(!window.shows("Pasted into this maze"));
}

#[test]
fn whether_the_file_holds_another_maze_follows_undo_and_redo() {
    let generated = || {
        let mut window = Window::on("S.. ..T");
        window.key(Key::G);
        window.key(Key::Enter);
        window
    };
    let mut window = generated();
    window.ctrl(Key::Z);
    window.drag(&[[0, 1]]);
    window.ctrl(Key::S);
    assert!(!window.is_unsaved());

    let mut window = generated();
    for key in [Key::Z, Key::Y, Key::S] {
        window.ctrl(key);
    }
    window.click("Overwrite");
    window.ctrl(Key::Z);
    window.ctrl(Key::S);
    window.expect("contains another maze");
}

#[test]
fn copying_works_and_says_so_while_presenting() {
    let mut window = Window::on("S.T");
    window.key(Key::F5);
    window.chord(Modifiers::COMMAND | Modifiers::SHIFT, Key::E);
    assert!(window.copied_picture.is_some());
    window.expect("Copied the picture");
    window.send([eframe::egui::Event::Copy]);
    assert_eq!(window.clipboard, "S.T\n");
}

#[test]
fn quit_is_heard_in_a_dialog_too() {
    let mut window = Window::on("S.T");
    window.key(Key::F2);
    window.ctrl(Key::Q);
    assert!(window.requests.contains(&eframe::egui::ViewportCommand::Close));
}

/// Work that lasts for as long as the test likes: an export into a pipe that nobody reads yet.
#[cfg(unix)]
mod during_long_work {
    use eframe::egui::ViewportCommand;

    use super::*;

    fn exporting() -> Window {
        let mut window = Window::on("S.. ..T");
        let made = std::process::Command::new("mkfifo").arg(window.path("pipe.txt")).status();
        assert!(made.unwrap().success());
        window.menu("File > Export Maze… > Export…");
        window.pick("pipe.txt");
        window.waits_for_work = false;
        window.click("Replace");
        window.expect("Writing pipe.txt");
        window
    }

    fn finish(window: &mut Window) {
        assert_eq!(fs::read_to_string(window.path("pipe.txt")).unwrap(), "S..\n..T\n");
        window.waits_for_work = true;
        window.settle();
    }

    #[test]
    fn keys_take_effect_afterwards_in_their_order() {
        let mut window = exporting();
        window.key(Key::Z);
        window.key(Key::Z);
        window.ctrl(Key::S);
        assert_eq!(window.grid(), "S.. ..T");
        finish(&mut window);
        assert_eq!((window.grid().as_str(), window.is_unsaved()), ("T.. ..S", false));
    }

    #[test]
    fn cancel_drops_the_keys_too() {
        let mut window = exporting();
        window.key(Key::Z);
        window.key(Key::Escape);
        assert!(!window.shows("Writing") && window.grid() == "S.. ..T");
    }

    #[test]
    fn closing_waits_for_the_file() {
        let mut window = exporting();
        assert!(!window.closes());
        window.expect("will close when this is done");
        finish(&mut window);
        assert!(window.requests.contains(&ViewportCommand::Close) && window.closes());
    }

    #[test]
    fn closing_at_once_is_a_choice() {
        let mut window = exporting();
        assert!(!window.closes());
        window.click("Close now");
        assert!(window.requests.contains(&ViewportCommand::Close) && window.closes());
    }
}

/// The limit holds for a whole process, so the test runs itself again in one of its own.
#[cfg(target_os = "linux")]
#[test]
fn a_maze_too_large_for_memory_is_refused_and_the_open_one_stays() {
    const INNER: &str = "MAZEWRIGHT_TEST_IS_LIMITED";
    if std::env::var_os(INNER).is_none() {
        let mut command = std::process::Command::new("sh");
        command.args(["-c", r#"ulimit -v 1000000; exec "$0" --exact "$1""#]).env(INNER, "1");
        command.arg(std::env::current_exe().unwrap()).arg(std::thread::current().name().unwrap());
        let ran = command.output().unwrap();
        assert!(String::from_utf8_lossy(&ran.stdout).contains("1 passed"), "{ran:?}");
        return;
    }
    fn ask_for_the_largest(window: &mut Window) {
        window.fill("Rows", "16384");
        window.fill("Columns", "16384");
        window.key(Key::Tab);
    }
    fn large_text() -> String {
        format!("S{}T\n", ".".repeat(7998)) + &format!("{}\n", "#.".repeat(4000)).repeat(6999)
    }
    let ways: [fn(&mut Window); 5] = [
        |window| {
            window.ctrl(Key::N);
            ask_for_the_largest(window);
            window.click("Create");
        },
        |window| {
            window.ctrl(Key::R);
            ask_for_the_largest(window);
            window.click("Resize");
        },
        |window| {
            window.key(Key::G);
            ask_for_the_largest(window);
        },
        |window| window.drop_file("large.txt", large_text()),
        |window| window.paste(&large_text()),
    ];
    let mut window = Window::on("S.. ..T");
    for way in ways {
        way(&mut window);
        window.expect("not enough memory");
        (0..2).for_each(|_| window.key(Key::Escape));
        assert!(window.grid() == "S.. ..T" && !window.shows("not enough memory"));
    }
}
