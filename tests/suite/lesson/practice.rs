use mazewright::lesson::{Feedback, Mistake, Quiz, Score, Walk};
use mazewright::maze::{Direction, Pos};
use mazewright::search::{Algorithm, FrontierKind, Replay, Search};
use rand::seq::IndexedRandom;

use crate::search::cases::random_settings;
use crate::support::*;

/// What a wrong `guess` is told, after `tick` visits.
fn told(algorithm: Algorithm, grid: &str, tick: usize, [row, col]: [usize; 2]) -> String {
    let (search, mut quiz) = (Search::new(algorithm), Quiz::from_tick(tick));
    quiz.guess(&Replay::from(search.run(&maze(grid))), Pos::new(row, col));
    let Some(Feedback::Wrong(pos, mistake)) = quiz.feedback() else { panic!("{quiz:?}") };
    mistake.sentence(pos, search, Default::default())
}

#[test]
fn a_wrong_cell_is_told_the_rule_that_it_breaks() {
    use Algorithm::*;
    const OPEN: &str = "..... ..... ..S.. ..... ....T";
    for (algorithm, grid, tick, guess, expected) in [
        (Bfs, OPEN, 1, [2, 3], "From (2, 2), another move comes before right"),
        (Bfs, OPEN, 5, [2, 4], "(1, 2) was added to the queue before (2, 3)"),
        (Bfs, OPEN, 5, [0, 0], "No cell in the queue has a move to (0, 0)"),
        (Bfs, OPEN, 5, [1, 2], "(1, 2) is already visited"),
        (Bfs, "S#. ..T", 1, [0, 1], "(0, 1) is a wall"),
        (TwoWay, OPEN, 2, [3, 4], "the turn of the other side"),
        (Dfs, OPEN, 2, [2, 3], "continues from (1, 2), which has no move to (2, 3)"),
        (Dfs, "#.## .S.T", 2, [1, 3], "backtracks to (1, 1)"),
        (DfsStack, OPEN, 1, [1, 2], "another cell was pushed later"),
        (DfsPush, OPEN, 5, [0, 2], "(2, 1) was added to the stack after (1, 2)"),
        (Backtrack, "S. .T", 3, [0, 0], "(0, 0) is marked"),
        (Backtrack, "ST ..", 2, [1, 1], "A route ends at (0, 1)"),
        (Deepening, OPEN, 3, [0, 2], "(1, 2) is at the depth limit"),
        (Dijkstra, OPEN, 1, [2, 3], "the least g, 1, but so does a cell that was added earlier"),
        (Astar, OPEN, 1, [1, 2], "(1, 2) has f = 6. Another cell is waiting with f = 4"),
        (Greedy, OPEN, 1, [4, 4], "(4, 4) is not in the frontier yet"),
        (Wall, "S.. ... ..T", 1, [0, 1], "right, ahead, left and back"),
    ] {
        let sentence = told(algorithm, grid, tick, guess);
        assert!(sentence.contains(expected), "{algorithm:?}: {sentence}");
    }
}

#[test]
fn only_the_next_visit_is_right_and_every_reason_is_true() {
    let random = &mut seeded(2);
    for algorithm in Algorithm::ALL.repeat(25) {
        let (search, plain) = (random_settings(random, algorithm), random_maze(random, 4));
        let maze = with_costs(random, plain);
        let is_slow = algorithm.description().takes_marks_back();
        if is_slow && maze.size().cells() > 9 {
            continue;
        }
        let replay = Replay::from(search.run(&maze));
        let order: Vec<_> = replay.run().order().collect();
        let has_move = |from, to| {
            Direction::between(from, to).and_then(|way| search.diagonal.step(&maze, from, way))
        };
        for tick in 1..order.len().min(40) {
            let (now, next) = (replay.at(tick), order[tick]);
            let waiting: Vec<_> = now.frontier(usize::MAX).iter().map(|it| it.pos).collect();
            let turn = |pos| waiting.iter().position(|&it| it == pos);
            for guess in maze.size().area().positions() {
                let mut quiz = Quiz::from_tick(tick);
                quiz.guess(&replay, guess);
                let Some(Feedback::Wrong(_, mistake)) = quiz.feedback() else {
                    assert_eq!((guess, quiz.tick()), (next, tick + 1));
                    continue;
                };
                let leads_on = |from| has_move(from, next).is_some();
                let is_true = match mistake {
                    Mistake::Wall => !maze.is_open(guess),
                    Mistake::Visited => order[..tick].contains(&guess),
                    Mistake::SetsOut => maze.get(next).unwrap().is_end(),
                    Mistake::NotWaiting => turn(guess).is_none(),
                    Mistake::Outranked { own, least, .. } => own > least && waiting[0] == next,
                    Mistake::Tied(..) => now.priority(guess) == now.priority(next),
                    Mistake::Buried => turn(guess) > turn(next),
                    Mistake::LaterMove { from, .. } => {
                        leads_on(from) && has_move(from, guess).is_some()
                    }
                    Mistake::TriedBefore(from) => is_slow && has_move(from, guess).is_some(),
                    Mistake::LaterTurn { first, later } => {
                        leads_on(first) && turn(first) < turn(later)
                    }
                    Mistake::OtherSide => algorithm == Algorithm::TwoWay,
                    Mistake::OutOfReach => waiting.iter().all(|&it| has_move(it, guess).is_none()),
                    Mistake::AtLimit(top) => algorithm == Algorithm::Deepening && waiting[0] == top,
                    Mistake::RouteEnds(top) => maze.get(top) == Some(search.target().cell()),
                    Mistake::NotBeside(from) => leads_on(from) && has_move(from, guess).is_none(),
                    Mistake::BacksOutTo(from) => leads_on(from) && turn(from) > Some(0),
                    Mistake::LeavesWall => algorithm.description().frontier == FrontierKind::Absent,
                };
                let case = format!("{search:?}\n{maze}tick {tick}, {guess:?}: {mistake:?}");
                assert!(is_true && guess != next && quiz.tick() == tick, "{case}");
            }
        }
    }
}

#[test]
fn only_a_first_try_without_a_hint_counts_as_right() {
    let replay = Replay::from(Search::default().run(&maze("S...T")));
    let mut quiz = Quiz::from_tick(1);
    quiz.guess(&replay, Pos::new(0, 1));
    quiz.hint(&replay);
    quiz.guess(&replay, Pos::new(0, 2));
    quiz.guess(&replay, Pos::new(0, 4));
    quiz.guess(&replay, Pos::new(0, 3));
    (0..3).for_each(|_| quiz.skip(&replay));
    assert!(quiz.is_over(&replay));
    assert_eq!(quiz.score(), Score { right: 1, helped: 2, skipped: 1 });
}

#[test]
fn a_walk_keeps_to_the_floor_and_its_route_has_no_loop() {
    let random = &mut seeded(3);
    for _ in 0..100 {
        let maze = random_maze(random, 6);
        let Some(mut walk) = Walk::new(maze.clone()) else { continue };
        let moves = (0..60).filter(|_| walk.step(*Direction::STRAIGHT.choose(random).unwrap()));
        assert_eq!(moves.count(), walk.trail().len() - 1);
        assert!(walk.trail().iter().all(|&pos| maze.is_open(pos)));
        let route = walk.route();
        assert_eq!((route[0], route[route.len() - 1]), (walk.trail()[0], walk.at()));
        assert!(route.windows(2).all(|pair| Direction::between(pair[0], pair[1]).is_some()));
        assert!(route.iter().enumerate().all(|(at, pos)| !route[..at].contains(pos)));
    }
}
