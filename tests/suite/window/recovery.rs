use std::fs;
use std::path::PathBuf;
use std::time::Duration;

use eframe::egui::Key;

use super::driver::Window;

const OFFER: &str = "Restore unsaved work?";

fn copies(window: &Window) -> Vec<PathBuf> {
    let paths = fs::read_dir(window.path("data/recovery"))
        .into_iter()
        .flatten()
        .map(|entry| entry.unwrap().path());
    paths.filter(|path| path.extension().is_some_and(|ending| ending == "ron")).collect()
}

/// The copies are written by another thread, with no further frame.
#[track_caller]
fn await_copies(window: &Window, count: usize) {
    let settled = (0..3000).any(|_| {
        std::thread::sleep(Duration::from_millis(10));
        copies(window).len() == count
    });
    assert!(settled, "{:?}", copies(window));
}

/// Ends the window with no chance to ask anything, and starts another.
fn crash_and_relaunch(window: Window) -> Window {
    let folder = window.folder.clone();
    drop(window);
    Window::launch(folder, None)
}

#[test]
fn work_comes_back_after_a_crash_and_saves_to_its_own_file() {
    let mut window = Window::on("S.. ..T");
    window.drag(&[[0, 1]]);
    let mut window = crash_and_relaunch(window);
    window.click("Later");
    let mut window = crash_and_relaunch(window);
    window.click("Restore");
    let mut window = crash_and_relaunch(window);
    window.click("Restore");
    assert_eq!((window.grid().as_str(), window.is_unsaved()), ("S#. ..T", true));
    window.ctrl(Key::S);
    assert!(fs::read_to_string(window.path("maze.ron")).unwrap().contains("S#."));
    assert!(!crash_and_relaunch(window).shows(OFFER));
}

#[test]
fn two_windows_keep_their_own_copies() {
    let mut first = Window::on("S.. ..T");
    first.drag(&[[0, 1]]);
    await_copies(&first, 1);
    let mut second = Window::launch(first.folder.clone(), None);
    assert!(!second.shows(OFFER));
    second.drag(&[[1, 1]]);
    await_copies(&first, 2);
    assert!(!second.closes());
    second.click("Discard");
    await_copies(&first, 1);
    assert!(fs::read_to_string(&copies(&first)[0]).unwrap().contains("S#."));
}

#[test]
fn undoing_everything_or_discarding_the_offer_removes_the_copy() {
    let mut window = Window::on("S.. ..T");
    window.drag(&[[0, 1]]);
    await_copies(&window, 1);
    window.ctrl(Key::Z);
    await_copies(&window, 0);
    window.ctrl(Key::Y);
    let mut window = crash_and_relaunch(window);
    window.click("Discard");
    assert_eq!(fs::read_dir(window.path("data/recovery")).unwrap().count(), 0);
}

#[cfg(unix)]
#[test]
fn other_users_cannot_read_the_copies() {
    use std::os::unix::fs::PermissionsExt;

    let mut window = Window::on("S.. ..T");
    window.drag(&[[0, 1]]);
    await_copies(&window, 1);
    assert_eq!(window.path("data/recovery").metadata().unwrap().permissions().mode() & 0o077, 0);
}

#[test]
fn notes_have_a_copy_while_they_are_being_typed() {
    let mut window = Window::on("S.. ..T");
    window.key(Key::F2);
    window.fill("Notes", "given up");
    await_copies(&window, 1);
    window.click("Cancel");
    await_copies(&window, 0);
    window.key(Key::F2);
    window.fill("Notes", "an hour's thought");
    let mut window = crash_and_relaunch(window);
    window.click("Restore");
    assert_eq!(window.maze().notes, "an hour's thought");
}

#[test]
fn a_restored_copy_knows_that_its_file_holds_another_maze() {
    let mut window = Window::on("S.. ..T");
    window.key(Key::G);
    window.key(Key::Enter);
    let mut window = crash_and_relaunch(window);
    window.click("Restore");
    window.ctrl(Key::S);
    window.expect("contains another maze");
}
