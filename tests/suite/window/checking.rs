//! The Check page: costs, the routes that are accepted, and a program's own visit order.

use eframe::egui::Key;
use mazewright::maze::Pos;
use mazewright::search::{Algorithm, Search};

use super::driver::Window;
use crate::support::{TWO_LANES, maze};

const FIELD: &str = "..... .S.#. ..... .#..T";

fn checking(rows: &str, answer: &str) -> Window {
    let mut window = Window::on(rows);
    window.ctrl(Key::K);
    window.paste(answer);
    window
}

fn order_of(algorithm: Algorithm) -> Vec<Pos> {
    let search = Search { algorithm, order: "DLUR".parse().unwrap(), ..Search::default() };
    search.run(&maze(FIELD)).order().collect()
}

fn lines(cells: &[Pos]) -> String {
    cells.iter().map(|pos| format!("({pos})\n")).collect()
}

#[test]
fn the_cheapest_route_is_right_until_the_shortest_is_asked_for() {
    let mut window = checking("S9T ...", "DRRU");
    window.expect("a cheapest route, of 4 steps and cost 4");
    window.click("Finds");
    window.click("A shortest route");
    window.expect("2 steps too long");
}

#[test]
fn the_route_of_dfs_is_explained_and_can_be_accepted() {
    let mut window = checking(TWO_LANES, "DDRRUURRDDDD");
    window.expect("That search does not always find the shortest route.");
    window.click("That is what I meant");
    window.expect("That is right.");
}

#[test]
fn a_visit_order_is_named_and_plays_beside_its_search() {
    let mut window = checking(FIELD, &lines(&order_of(Algorithm::DfsPush)));
    window.expect("This is DFS that marks on push, order DLUR.");
    window.click("Play it beside that search");
    window.expect("DFS, visit on push");
    window.expect("Yours");
    window.menu("Search > Jump To > First Difference");
    window.expect("Both searches visit the same cells in the same order");
    window.click("Stop showing my program");
    assert!(!window.shows("Stop showing my program") && !window.shows("This is DFS"));
}

#[test]
fn the_searches_come_back_however_a_visit_order_stops_playing() {
    let stops: [fn(&mut Window); 4] = [
        |window| window.click("Stop showing my program"),
        |window| window.menu("Maze > Swap Start and Goal"),
        |window| [Key::Q, Key::Escape].into_iter().for_each(|key| window.key(key)),
        |window| ["Left search", "Breadth-first"].into_iter().for_each(|it| window.click(it)),
    ];
    for stop in stops {
        let mut window = checking(FIELD, &lines(&order_of(Algorithm::DfsPush)));
        window.click("Play it beside that search");
        window.expect("Move order: DLUR");
        window.key(Key::C);
        stop(&mut window);
        for part in ["Steps, BFS:", "Steps, DFS:", "Move order: URDL"] {
            window.expect(part);
        }
        assert!(!window.shows("Yours") && !window.shows("visit on push"));
        window.key(Key::End);
        assert!(window.shows("Current line"), "what was chosen by hand stays");
    }
}

#[test]
fn a_faulty_order_goes_to_where_it_parts_and_ends_with_an_edit() {
    let mut cells = order_of(Algorithm::Bfs);
    cells.insert(7, cells[2]);
    let mut window = checking(FIELD, &lines(&cells));
    window.click("Go to the first difference");
    window.expect("visits row 1, col 0 again, as it did at tick 3");
    window.expect("8 / ");
    window.expect("Visited (1, 0).");
    window.menu("Maze > Swap Start and Goal");
    assert!(!window.shows("Stop showing my program") && !window.shows("again, as it did"));
}
