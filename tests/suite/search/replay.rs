use mazewright::maze::{Maze, Pos, Size};
use mazewright::picture::{Narrator, Stride};
use mazewright::progress::Progress;
use mazewright::search::{
    Action, Algorithm, Moment, Obstacle, Outcome, Problem, Replay, Search, Solution, Time, Verdict,
};
use mazewright::words::Language;

use super::cases::*;
use super::model::{Model, State, units};
use crate::support::*;

fn replay(algorithm: Algorithm, text: &str) -> Replay {
    Search::new(algorithm).run(&maze(text)).into()
}

fn record(search: Search, problem: &Problem) -> Replay {
    let progress = &Progress::default();
    Replay::new(Solution::new(search, problem, progress).unwrap().into(), progress).unwrap()
}

/// The time after each line, in order.
fn times(replay: &Replay) -> Vec<Time> {
    let within = |tick| (0..replay.lines_after(tick)).map(move |lines| Time { tick, lines });
    (0..replay.last_tick()).flat_map(within).chain([replay.last_tick().into()]).collect()
}

fn assert_shows(moment: Moment, state: &State, model: &Model, case: &dyn Fn() -> String) {
    let line = moment.line().unwrap();
    assert_eq!(line.action, state.action, "{}", case());
    if !matches!(state.action, Action::Deepen | Action::Exhausted) {
        assert_eq!(line.subject(), state.subject, "{}", case());
    }
    assert_eq!(moment.obstacle(), state.obstacle, "{}", case());

    let expected: Vec<_> = state.frontier.iter().map(|it| (it.pos, it.priority)).collect();
    for limit in [2, usize::MAX] {
        let shown = moment.frontier(limit).into_iter().map(|it| (it.pos, it.priority.map(units)));
        assert_eq!(shown.collect::<Vec<_>>(), expected[..limit.min(expected.len())], "{}", case());
    }
    assert_eq!(moment.frontier_len(), expected.len(), "{}", case());

    let is_end = moment.is_finished();
    let path = if is_end { &model.route } else { &state.path };
    assert_eq!(&moment.path().collect::<Vec<_>>(), path, "{}", case());
    assert_eq!(moment.current(), state.current.filter(|_| !is_end), "{}", case());

    for pos in moment.run().problem().maze().size().area().positions() {
        let entry = state.frontier.iter().find(|it| it.pos == pos);
        let waits = entry.is_some() && !moment.description().is_recursive();
        assert_eq!(moment.is_waiting(pos), waits, "{pos:?}, {}", case());
        let ever = || model.tree.get(&pos).map(|it| it.number);
        let mark = if is_end { ever() } else { state.marks.get(&pos).copied() };
        assert_eq!(moment.visited_number(pos).map(units), mark, "{pos:?}, {}", case());
        let ranked = entry.filter(|it| it.priority.is_some());
        let number = mark.or(ranked.map(|it| it.number));
        assert_eq!(moment.number(pos).map(units), number, "{pos:?}, {}", case());
        if let Some(entry) = ranked {
            assert_eq!(moment.priority(pos).map(units), entry.priority, "{pos:?}, {}", case());
        }
    }
}

/// One of these stands in the line of pseudocode that `action` lights.
fn words_for(action: Action) -> &'static [&'static str] {
    match action {
        Action::VisitStart => &["visit", "mark cell", "begin at start"],
        Action::Visit => &["visit it", "visit cell", "mark cell", "step there"],
        Action::AddStart => &["= [start]"],
        Action::Add => &["add it", "push it"],
        Action::Improve => &["lower its g"],
        Action::Keep => &["lower its g", "if it is new"],
        Action::Take => &["cell = take", "cell = pop"],
        Action::Discard => &["drop it"],
        Action::CallStart => &["(start)"],
        Action::Call => &["(neighbour)"],
        Action::BackOut => &["go back"],
        Action::PassOver => &["skip"],
        Action::NotGoal => &["is the goal"],
        Action::Goal => &["is the goal", "sides meet"],
        Action::Meet => &["sides meet"],
        Action::Deepen => &["for limit"],
        Action::AtLimit => &["depth < limit"],
        Action::Exhausted => &["nothing", "no goal", "keep the shortest", "no path"],
    }
}

#[test]
fn every_line_and_tick_is_that_of_a_plain_simulation_forwards_and_backwards() {
    let random = &mut seeded(5);
    for algorithm in Algorithm::ALL {
        for round in 0..50 {
            let search = random_settings(random, algorithm);
            let problem = random_problem(random, search, if round % 25 == 0 { 14 } else { 6 });
            let (replay, model) = (record(search, &problem), Model::with_lines(&problem, search));
            let lines_by_tick = (0..=replay.last_tick()).scan(model.ticks[0], |lines, tick| {
                Some(std::mem::replace(lines, *lines + replay.lines_after(tick)))
            });
            assert_eq!(
                lines_by_tick.collect::<Vec<_>>(),
                model.ticks,
                "{}",
                case(search, &problem)
            );

            let times = times(&replay);
            let backwards = times.iter().rev().take(if round % 5 == 0 { usize::MAX } else { 10 });
            for &time in times.iter().chain(backwards) {
                let case = || format!("{time:?}, {}", case(search, &problem));
                let moment = replay.at(time);
                assert_eq!(moment.time(), time);
                match (model.ticks[time.tick] + time.lines).checked_sub(1) {
                    Some(line) => assert_shows(moment, &model.lines[line], &model, &case),
                    None => assert_eq!((moment.line(), moment.frontier_len()), (None, 0)),
                }
            }
            for (tick, &pos) in (1..).zip(&model.order) {
                assert_eq!(replay.cell_at(tick), Some(pos));
                let first = model.order.iter().position(|&other| other == pos);
                assert_eq!(replay.first_visit(pos), first.map(|before| before + 1));
            }
        }
    }
}

#[test]
fn each_action_lights_the_one_line_that_speaks_of_it() {
    let random = &mut seeded(11);
    for algorithm in Algorithm::ALL {
        let mut reported = Vec::new();
        for _ in 0..150 {
            let search = random_settings(random, algorithm);
            let problem = random_problem(random, search, 6);
            reported.extend(Model::with_lines(&problem, search).lines.iter().map(|it| it.action));
        }
        reported.sort_by_key(|&action| action as usize);
        reported.dedup();
        let description = algorithm.description();
        let mut listed: Vec<_> =
            description.pseudocode.iter().flat_map(|line| line.2).copied().collect();
        listed.sort_by_key(|&action| action as usize);
        assert_eq!(listed, reported, "{algorithm:?}");
        for action in reported {
            let text = description.pseudocode[description.line_of(action).unwrap()].1.text();
            let fits = words_for(action).iter().any(|words| text.contains(words));
            assert!(fits, "{algorithm:?} lights \"{text}\" for {action:?}");
        }
    }
}

#[test]
fn bfs_shows_each_cell_leave_the_queue_after_its_last_visit() {
    let search = Search { order: "RLUD".parse().unwrap(), ..Search::default() };
    let replay = record(search, &Problem::new(maze("..... .#.#. .#S#. ..... ...T#")));
    let moments = || times(&replay).into_iter().map(|time| replay.at(time));
    let sizes: Vec<_> = moments().map(Moment::frontier_len).collect();
    assert!(sizes.windows(2).all(|pair| pair[0].abs_diff(pair[1]) <= 1), "{sizes:?}");
    for obstacle in [Obstacle::Edge, Obstacle::Wall, Obstacle::Visited] {
        assert!(moments().any(|moment| moment.obstacle() == Some(obstacle)));
    }
}

#[test]
fn each_retreat_of_a_tick_can_be_found() {
    let replay = replay(Algorithm::Dfs, "S... .### .T##");
    let retreats = std::iter::successors(Some(Time::from(4)), |&time| replay.next_retreat(time));
    let heights: Vec<_> = retreats.map(|time| replay.at(time).frontier_len()).collect();
    assert_eq!(heights, [4, 3, 2, 1]);
}

#[test]
fn a_search_that_gives_up_claims_nothing_and_its_timeline_holds_the_first_part() {
    let problem = Problem::new(Maze::blank(Size::new(7, 7).unwrap()));
    let replay = record(Search::new(Algorithm::Backtrack), &problem);
    let run = replay.run();
    assert_eq!((run.outcome(), run.visited()), (Outcome::GaveUp, Search::MOST_VISITS));
    assert_eq!((run.steps(), run.routes(), run.cost()), (None, None, None));
    assert_eq!(Verdict::unaided(run), Some(Verdict::TooManyVisits));

    assert!(replay.solution().is_abridged());
    assert_eq!(replay.last_tick(), Solution::MOST_TICKS);
    let last_kept = replay.at(Solution::MOST_TICKS - 1);
    assert_eq!(last_kept.path().next(), replay.cell_at(Solution::MOST_TICKS - 1));
    assert_eq!(last_kept.path().count(), last_kept.frontier_len());
    assert_eq!(last_kept.path().last(), Some(Pos::new(0, 0)));
    let end = replay.at(Solution::MOST_TICKS);
    assert!(end.is_finished());
    assert_eq!((end.line(), end.path().count(), end.frontier_len()), (None, 0, 0));
}

#[test]
fn an_abridged_timeline_ends_with_the_whole_answer() {
    let problem = Problem::new(Maze::blank(Size::new(5, 7).unwrap()));
    let replay = record(Search::new(Algorithm::Backtrack), &problem);
    assert!(replay.solution().is_abridged());
    assert_eq!(replay.run().routes(), Some(752_061));
    assert_eq!(replay.at(Time::END).path().count(), 11);
}

#[test]
fn a_list_of_visits_plays_as_it_was_given() {
    let (problem, progress) = (Problem::new(maze("S.# ..T")), &Progress::default());
    let [start, wall, outside, goal] =
        [(0, 0), (0, 2), (7, 0), (1, 2)].map(|(r, c)| Pos::new(r, c));
    let solution = Solution::of_visits(&[start, wall, outside, start, goal], &problem, progress);
    let replay = Replay::new(solution.unwrap().into(), progress).unwrap();
    let kept = [start, wall, start, goal];
    assert_eq!(replay.run().order().collect::<Vec<_>>(), kept);
    for (tick, pos) in (1..4).zip(kept) {
        let moment = replay.at(tick);
        assert_eq!((moment.current(), moment.frontier_len()), (Some(pos), 0));
        assert_eq!((moment.is_visited(wall), moment.is_visited(goal)), (tick >= 2, false));
    }
    let number = |pos| replay.solution().number(pos).map(|it| it.value());
    assert_eq!(
        [start, wall, goal, Pos::new(1, 0)].map(number),
        [Some(1.), Some(2.), Some(4.), None]
    );
    assert_eq!(Verdict::on_each(&[replay.run()], progress), Ok(vec![None]));

    let nothing = Solution::of_visits(&[], &problem, progress).unwrap();
    let nothing = Replay::new(nothing.into(), progress).unwrap();
    assert_eq!((nothing.last_tick(), nothing.at(0).line(), nothing.trace().count()), (0, None, 0));
}

#[test]
fn dfs_says_how_far_it_backed_out() {
    let replay = replay(Algorithm::Dfs, "S... .### .T##");
    assert_eq!(replay.cell_at(5), Some(Pos::new(1, 0)));
    assert_eq!(replay.count_in_tick(5, Action::BackOut), 3);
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

#[test]
fn every_line_and_tick_is_narrated_as_a_whole_sentence_in_every_language() {
    let (random, gap) = (&mut seeded(9), regex::Regex::new(r"^[:：]|  | \.|（）").unwrap());
    for algorithm in Algorithm::ALL.repeat(10) {
        let search = random_settings(random, algorithm);
        let problem = random_problem(random, search, 4);
        let replay = Replay::from(search.solve(&problem, &Progress::default()).unwrap());
        let times_of = |tick| (0..=replay.lines_after(tick)).map(move |lines| Time { tick, lines });
        for now in (0..=replay.last_tick().min(40)).flat_map(times_of) {
            let narrator = Narrator { moment: replay.at(now), coordinates: Default::default() };
            for language in Language::all() {
                for stride in [Stride::Tick, Stride::Line] {
                    let text = language.during(|| narrator.caption(stride));
                    assert!(text.ends_with(['.', '。']) && !gap.is_match(&text), "{text}");
                }
            }
        }
    }
}
