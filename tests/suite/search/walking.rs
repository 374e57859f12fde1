//! The wall follower.

use mazewright::maze::{Cell, Direction, Maze, Size};
use mazewright::progress::Progress;
use mazewright::search::{Algorithm, Diagonal, Outcome, Search, Verdict};

use super::cases::random_settings;
use crate::support::*;

fn walk(text: &str) -> String {
    let order: Vec<_> = Search::new(Algorithm::Wall).run(&maze(text)).order().collect();
    order.windows(2).map(|pair| Direction::between(pair[0], pair[1]).unwrap().letters()).collect()
}

#[test]
fn it_keeps_the_wall_on_its_right() {
    assert_eq!(walk("S.T .#. ..."), "DDRRUU");
    assert_eq!(walk("S..T #.## #.##"), "RDDUURR");
}

#[test]
fn in_the_open_it_first_walks_to_a_wall() {
    assert_eq!(walk("T.... ..... ..S.. ..... ....."), "UULL");
}

#[test]
fn its_route_leaves_out_the_dead_ends() {
    assert_eq!(Search::new(Algorithm::Wall).run(&maze("S..T #.## #.##")).steps(), Some(3));
}

#[test]
fn it_stops_after_one_lap_and_does_not_claim_that_there_is_no_route() {
    for (text, visits, verdict) in
        [("S.. .T. ...", 9, Verdict::Missed(2)), ("S#T", 1, Verdict::NothingToFind)]
    {
        let run = Search::new(Algorithm::Wall).run(&maze(text));
        assert_eq!((run.outcome(), run.visited()), (Outcome::NoneFound, visits));
        assert_eq!(Verdict::on_each(&[&run], &Progress::default()), Ok(vec![Some(verdict)]));
    }
}

#[test]
fn it_finds_the_route_of_any_maze_without_loops() {
    let random = &mut seeded(13);
    for _ in 0..100 {
        let size = Size::new(9, 12).unwrap();
        let (mut maze, mut last) = (Maze::filled(size, Cell::WALL), random_pos(random, size));
        maze.set(last, Cell::START);
        for _ in 0..1500 {
            let pos = random_pos(random, size);
            let around = Direction::STRAIGHT.into_iter().filter_map(|way| size.step(pos, way));
            if !maze.is_open(pos) && around.filter(|&it| maze.is_open(it)).count() == 1 {
                maze.set(pos, Cell::FLOOR);
                last = pos;
            }
        }
        maze.set(last, Cell::GOAL);
        let search =
            Search { diagonal: Diagonal::Never, ..random_settings(random, Algorithm::Wall) };
        let route: Vec<_> = search.run(&maze).route().collect();
        assert!(!route.is_empty() && Search::default().run(&maze).route().eq(route), "{maze}");
    }
}
