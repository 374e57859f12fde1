use mazewright::maze::Pos;
use mazewright::search::{Algorithm, Cost, Replay, Search};

use super::answers::random_search;
use super::model::Model;
use crate::support::*;

fn replay(algorithm: Algorithm, text: &str) -> Replay {
    Search::new(algorithm).run(&maze(text)).into()
}

#[test]
fn every_tick_shows_the_frontier_of_a_step_by_step_simulation() {
    let random = &mut seeded(5);
    for round in 0..1200 {
        let plain = random_maze(random, if round % 20 == 0 { 20 } else { 9 });
        let (maze, search) = (with_costs(random, plain), random_search(random));
        let (replay, model) = (Replay::from(search.run(&maze)), Model::run(&maze, search));
        for tick in 1..=replay.last_tick() {
            let moment = replay.at(tick);
            let first = |limit| moment.frontier(limit).iter().map(|it| it.pos).collect::<Vec<_>>();
            let expected = if moment.is_finished() {
                &model.last_frontier
            } else {
                &model.frontiers[tick - 1]
            };
            assert_eq!(&first(usize::MAX), expected, "tick {tick}, {search:?}\n{maze}");
            assert_eq!(first(2), expected[..expected.len().min(2)]);
            assert_eq!(moment.frontier_len(), expected.len());
            for pos in maze.size().area().positions() {
                let waits = search.algorithm != Algorithm::Dfs && expected.contains(&pos);
                assert_eq!(moment.is_waiting(pos), waits);
                assert_eq!(moment.is_visited(pos), model.order[..tick].contains(&pos));
            }
        }
        if let Some(reached) = replay.run().reached() {
            let steps = replay.run().steps().map(Cost::whole);
            let expected = if search.algorithm.description().priority().is_some() {
                replay.run().cost()
            } else {
                steps
            };
            assert_eq!(replay.solution().number(reached), expected);
        }
    }
}

#[test]
fn dfs_says_how_far_it_backed_out() {
    let replay = replay(Algorithm::Dfs, "S... .### .T##");
    assert_eq!(replay.cell_at(5), Some(Pos::new(1, 0)));
    assert_eq!(replay.count_in_tick(5, mazewright::search::Action::BackOut), 3);
    assert_eq!((replay.next_dead_end(0), replay.next_dead_end(4)), (Some(4), None));
}

#[test]
fn layer_jumps_land_where_a_distance_is_complete() {
    let replay = replay(Algorithm::Bfs, "S.. ... ..T");
    let forward: Vec<_> = std::iter::successors(Some(0), |&tick| replay.next_layer(tick)).collect();
    assert_eq!(forward, [0, 1, 3, 6, 8, 9]);
    let back: Vec<_> =
        std::iter::successors(Some(9), |&tick| replay.previous_layer(tick)).collect();
    assert_eq!(back, [9, 8, 6, 3, 1, 0]);
    assert_eq!((replay.next_layer(4), replay.previous_layer(5)), (Some(6), Some(3)));
}

#[test]
fn the_first_difference_is_the_first_tick_with_another_cell() {
    let difference =
        |text| replay(Algorithm::Bfs, text).first_difference(&replay(Algorithm::Dfs, text));
    assert_eq!(difference("S.. ... ..T"), Some(3));
    assert_eq!(difference("S..T"), None);
}
