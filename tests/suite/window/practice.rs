use eframe::egui::{Key, Modifiers};

use super::driver::Window;

const OPEN: &str = "... .S. ..T";

#[test]
fn a_round_hides_the_results_explains_a_mistake_and_keeps_the_score() {
    let mut window = Window::on(OPEN);
    window.key(Key::Q);
    window.point([2, 2]);
    for key in [Key::End, Key::Space, Key::J, Key::Num3, Key::X, Key::A] {
        window.key(key);
    }
    for secret in ["2 steps", "Steps", "Timeline", "tick", "distance 2", "DFS"] {
        assert!(!window.shows(secret), "{secret:?} is among {:#?}", window.texts());
    }
    window.drag(&[[1, 2]]);
    window.expect("From (1, 1), another move comes before right");
    window.drag(&[[0, 1]]);
    window.drag(&[[1, 2]]);
    window.expect("Score: 1 of 2");
    window.click("Hint");
    window.expect("From (1, 1), try up, right, down, left");
    window.click("Skip");
    for key in [Key::ArrowLeft, Key::ArrowUp, Key::Enter] {
        window.key(key);
    }
    window.expect("Score: 2 of 4");
    (0..9).for_each(|_| window.key(Key::S));
    window.expect("That was the last visit");
    window.expect("2 steps");
    window.key(Key::Escape);
    window.expect("Steps, DFS");
    assert!(window.grid() == OPEN && !window.is_unsaved());
}

#[test]
fn a_round_follows_the_choice_of_search_and_goes_on_in_another_maze() {
    let mut window = Window::on("S.... ..... ..... ..... ....T");
    window.key(Key::Q);
    window.click("Skip");
    window.click("Left search");
    window.click("A*");
    window.expect("Click the cell that A* visits next");
    window.expect("Score: 0 of 0");
    let own = window.maze().clone();
    for _ in 0..2 {
        window.click("Another maze");
        window.expect("Click the cell that A* visits next");
        assert!(window.maze().size() == own.size() && !window.maze().same_cells(&own));
    }
    window.ctrl(Key::W);
    assert!(*window.maze() == own && !window.shows("Show maze.ron"));
}

#[test]
fn a_setup_that_is_kept_during_a_round_opens_at_that_question() {
    let mut window = Window::on(OPEN);
    for key in [Key::Home, Key::Period, Key::Period, Key::Q, Key::S] {
        window.key(key);
    }
    window.chord(Modifiers::SHIFT, Key::U);
    window.ctrl(Key::S);
    let mut again = Window::launch(window.folder.clone(), ["maze.ron"]);
    assert!(!again.shows("Steps"));
    again.drag(&[[2, 1]]);
    again.expect("Score: 1 of 1");
}

#[test]
fn a_walk_ends_beside_bfs_and_dfs() {
    let mut window = Window::on(".... S#.. .T..");
    window.chord(Modifiers::SHIFT, Key::Q);
    assert!(!window.shows("Breadth-first"));
    window.key(Key::ArrowRight);
    window.expect("You cannot go there");
    window.key(Key::ArrowUp);
    window.drag(&[[0, 3]]);
    for key in [Key::ArrowLeft, Key::ArrowDown, Key::ArrowDown, Key::ArrowLeft] {
        window.key(key);
    }
    window.expect("Your route is 4 steps longer than the shortest");
    for part in ["Moves: 8", "6 steps", "2 steps", "8 steps"] {
        window.expect(part);
    }
    assert!(!window.shows("Left search"), "these two searches cannot be changed");
    assert!(!window.shows("Side Panel"));
}

#[test]
fn a_maze_without_a_start_cannot_be_practised_on() {
    let mut window = Window::on("..T");
    window.key(Key::Q);
    window.expect("It has no start");
}

#[test]
fn the_first_steps_go_as_they_are_taken_and_a_returning_user_sees_none() {
    let mut window = Window::with_settings("()");
    assert!(!window.shows("1 of 3"));
    window.menu("Help > First Steps");
    window.expect("1 of 3");
    window.drag(&[[1, 1]]);
    window.expect("2 of 3");
    window.click("Play");
    window.expect("3 of 3");
    window.click("Left search");
    window.click("Dijkstra");
    assert!(!window.shows("of 3"));
}

#[test]
fn the_guide_leads_from_a_search_to_its_example() {
    let mut window = Window::first_launch();
    window.menu("Help > How the Searches Work");
    window.expect("f is g + h");
    window.click("Search to read about");
    window.click("Wall follower");
    window.click("Open “The island”");
    window.expect("No route found");
}
