use mazewright::check::*;
use mazewright::maze::{Direction, End, Pos};
use mazewright::progress::Progress;
use mazewright::search::*;
use rand::RngExt;

use crate::support::*;

/// One shortest route, `RRD`, and a cell out of reach.
const BEND: &str = "S..#. .#T##";
const SHUT: &str = "S#. .#T";

fn judged(rows: &str, conventions: Conventions, answer: &str) -> Result<Judgement, JudgeError> {
    under(rows, &Rules { conventions, ..Rules::default() }, answer)
}

pub fn under(rows: &str, rules: &Rules, answer: &str) -> Result<Judgement, JudgeError> {
    judge(&Problem::new(maze(rows)).into(), rules, answer, &Progress::default())
}

/// The explanation and the hints.
pub fn told(judgement: &Judgement) -> String {
    let explanation = judgement.explanation(|pos| Conventions::default().spell(pos));
    let notes = judgement.notes.iter().map(Note::to_string);
    let hints = notes.chain(judgement.slips.iter().map(Slip::to_string));
    [explanation].into_iter().chain(hints).collect::<Vec<_>>().join(" ")
}

pub fn plainly(rows: &str, answer: &str) -> Judgement {
    judged(rows, Conventions::default(), answer)
        .unwrap_or_else(|error| panic!("{answer:?}: {error}"))
}

#[test]
fn right_answers_are_accepted_as_programs_print_them() {
    for answer in [
        "3",
        " 3\r\n\r\n",
        "3.0",
        "YES",
        "True",
        "Case #1: 3",
        "Steps: 3",
        "steps=3",
        "最短步数：３",
        "Escaped in 3 minute(s).",
        "0,1,2,−1,nan\n1,−1,3,−1,−1,,",
        "The shortest path has 3 steps.",
        "Shortest distance from (0, 0) to (1, 2) is 3",
        "Steps: 3\nTime: 0.004 s\nVisited: 5",
        "RRD",
        "r r d",
        "EES",
        ">>v",
        "→→↓",
        "right, right, down",
        "['R', 'R', 'D']",
        "R -> R -> D",
        "YES\n3\nRRD",
        "0 0\n0 1\n0 2\n1 2",
        "0 1\n0 2\n1 2",
        "3\n0,0\n0,1\n0,2\n1,2",
        "(0,0)->(0,1)->(0,2)->(1,2)",
        "Path: [(0, 0), (0, 1), (0, 2), (1, 2)]\nLength: 3",
        "[[0,0],[0,1],[0,2],[1,2]]",
        "0 1 2 -1 -1\n1 -1 3 -1 -1",
        "0\t1\t2\t#\tinf\n1\t#\t3\t#\t#",
        "0 1 2 # .\n1 # 3 # #",
        "[[0, 1, 2, None, None],\n [1, None, 3, None, None]]",
        "0 1 2 1000000000 1061109567\n1 2147483647 3 1e9 1e+09",
        "```\n3\n```",
        "0 1 2 0 0\n1 0 3 0 0",
        "0 1 2 -1 0\n1 -1 3 -1 -1",
        "The length of the path is 3.",
        "Visited 5 cells in 3 steps",
        "最短路径长度为3",
        "最少需要3步",
        "从起点到终点的最短距离是：3",
        "最短路徑為RRD",
        "找到路径：(0,0)->(0,1)->(0,2)->(1,2)，共3步",
        "右右下",
        "可以到达",
        "路径如下：\n0 0\n0 1\n0 2\n1 2\n用时：0.01s",
    ] {
        let judgement = plainly(BEND, answer);
        assert!(judgement.is_right, "{answer:?}: {}", told(&judgement));
    }
    for answer in [
        "-1",
        "NO",
        "IMPOSSIBLE",
        "No path found.",
        "None",
        "inf",
        "[]",
        "Path: None",
        "无解",
        "没有找到路径",
        "无法到达终点！",
        "不存在通路",
        "否",
        "Steps: -1",
    ] {
        assert!(plainly(SHUT, answer).is_right, "{answer:?}");
        assert!(!plainly(BEND, answer).is_right, "{answer:?}");
    }
}

#[test]
fn the_first_mistake_is_named_and_placed() {
    for (answer, explanation, place) in [
        ("RD", "Move 2, down from row 0, col 1, hits the wall at row 1, col 1.", Some((1, 1))),
        ("RU", "Move 2, up from row 0, col 1, leaves the grid.", Some((0, 1))),
        ("RR", "The route ends at row 0, col 2, but the goal is at row 1, col 2.", Some((0, 2))),
        (
            "DURRD",
            "2 steps too long: 5 where 3 will do. It first goes wrong with move 1",
            Some((1, 0)),
        ),
        ("0 0\n0 2\n1 2", "Move 1 jumps from row 0, col 0 to row 0, col 2.", Some((0, 2))),
        ("0 0\n0 1\n1 2", "is diagonal", Some((1, 2))),
        ("NO", "says that there is no route, but the shortest route has 3 steps", None),
        ("YES\n5\nRRD", "says 5 steps", None),
        (
            "0 1 4 -1 -1\n1 -1 5 -1 -1",
            "row 0, col 2 has 4 but should have 2. Its neighbours",
            Some((0, 2)),
        ),
        ("0 1 2 -1 4\n1 -1 3 -1 -1", "has 4 but cannot be reached", Some((0, 4))),
    ] {
        let judgement = plainly(BEND, answer);
        assert!(!judgement.is_right, "{answer:?}");
        assert!(told(&judgement).contains(explanation), "{}", told(&judgement));
        assert_eq!(
            judgement.first_mistake,
            place.map(|(row, col)| Pos::new(row, col)),
            "{answer:?}"
        );
    }
}

#[test]
fn each_slip_is_named_and_accepted_once_declared() {
    for (answer, convention) in [
        ("4", Convention::CountsCells),
        ("1 2 3 0 0\n2 0 4 0 0", Convention::CountsCells),
        ("1 1\n1 2\n1 3\n2 3", Convention::OneBased),
        ("0 0\n1 0\n2 0\n2 1", Convention::ColumnFirst),
        ("0 1\n1 -1\n2 3\n-1 -1\n-1 -1", Convention::ColumnFirst),
        ("1 2\n0 2\n0 1\n0 0", Convention::RouteBackwards),
        ("DRR", Convention::RouteBackwards),
        ("ULL", Convention::RouteBackwards),
        ("3 2 1 -1 -1\n4 -1 0 -1 -1", Convention::TableFromGoal),
    ] {
        let mut declared = Conventions::default();
        *declared.flag(convention) = true;
        let judgement = plainly(BEND, answer);
        let slips: Vec<_> = judgement
            .slips
            .iter()
            .map(|slip| slip.applied_to(&Rules::default()).conventions)
            .collect();
        assert_eq!((judgement.is_right, slips), (false, vec![declared]), "{answer:?}");
        assert!(judged(BEND, declared, answer).unwrap().is_right, "{answer:?}");
    }
}

#[test]
fn a_doubtful_answer_is_refused_with_its_line() {
    for (answer, line) in [
        ("3\n4", 2),
        ("3.5", 1),
        ("YES\nNO", 2),
        ("3\nRXRD", 2),
        ("R2D1", 1),
        (",0\n0,1\n0,2\n1,2", 1),
        ("0 0\n0 1\n0\n1 2", 3),
        ("Segmentation fault", 1),
    ] {
        let refusal = judged(BEND, Conventions::default(), answer).err();
        assert!(
            matches!(refusal, Some(JudgeError::Unreadable { line: at, .. }) if at == line),
            "{answer:?}: {refusal:?}"
        );
    }
    assert_eq!(judged(BEND, Conventions::default(), " \n").err(), Some(JudgeError::Empty));
    assert_eq!(
        judged("S..", Conventions::default(), "2").err(),
        Some(JudgeError::Missing(End::Goal))
    );
}

#[test]
fn a_route_is_right_exactly_when_it_is_as_short_as_that_of_bfs() {
    let (random, orders) = (&mut seeded(9), MoveOrder::all().collect::<Vec<_>>());
    let mut verdicts = [0; 2];
    for _ in 0..600 {
        let problem = Problem::new(random_maze(random, 7));
        let diagonal =
            [Diagonal::Never, Diagonal::NoCorners, Diagonal::Always][random.random_range(0..3)];
        let (algorithm, order) =
            (Algorithm::ALL[random.random_range(0..5)], orders[random.random_range(0..24)]);
        let run = Search { algorithm, order, diagonal, ..Search::default() }.run(problem.maze());
        let Some(fewest) = Search { diagonal, ..Search::default() }.run(problem.maze()).steps()
        else {
            continue;
        };
        let (mut cells, mut moves) = (Vec::new(), Vec::new());
        write_cells(&mut cells, run.route()).unwrap();
        write_moves(&mut moves, &run).unwrap();
        for answer in [cells, moves].map(|bytes| String::from_utf8(bytes).unwrap()) {
            let judgement = judge_without_hints(
                &problem.clone().into(),
                &Rules { diagonal, ..Rules::default() },
                &answer,
            )
            .unwrap();
            assert_eq!(judgement.is_right, run.steps() == Some(fewest), "{problem:?} {answer}");
            let walked = judgement.route.windows(2).map(|two| Direction::between(two[0], two[1]));
            assert!(walked.eq(run.moves().map(Some)), "{problem:?} {answer}");
            verdicts[usize::from(judgement.is_right)] += 1;
        }
    }
    assert!(verdicts.iter().all(|&count| count > 50), "{verdicts:?}");
}

#[test]
fn a_table_shows_each_entry_beside_the_right_one() {
    let table = plainly(BEND, "0 1 2 -1 -1\n7 -1 3 -1 -1").table.unwrap();
    let entry =
        |row, col| table.entry(Pos::new(row, col)).map(|it| (it.given, it.expected, it.is_wrong()));
    assert_eq!(entry(1, 0), Some((Some(7), Some(1), true)));
    assert_eq!(entry(1, 1), Some((None, None, false)));
    assert_eq!(entry(2, 0), None);
}

#[test]
fn no_jumble_of_answer_parts_panics() {
    let parts: Vec<&str> = "0|1|2|-1|99999999999999999999|-9223372036854775808| | | |\n|\n|(|)|[|]|,|:|=|->|#|-|R|UD|v|YES|no|path|inf|é|步|无|\u{fffd}|cost|steps|visited|routes|∞|１|1e9|."
        .split('|')
        .collect();
    let random = &mut seeded(3);
    let mut readable = 0;
    for _ in 0..20_000 {
        let answer: String = (0..random.random_range(1..9))
            .map(|_| parts[random.random_range(0..parts.len())])
            .collect();
        let rows = ["ST", "S T", "S. .T", SHUT][random.random_range(0..4)];
        readable += usize::from(judged(rows, Conventions::default(), &answer).is_ok());
    }
    assert!(readable > 1000);
}

#[test]
fn a_table_may_end_where_a_search_that_stops_at_the_goal_ends() {
    for (table, is_right) in [
        ("4 3 2 1 0 1 2", true),
        ("-1 3 2 1 0 1 2", true),
        ("-1 -1 -1 1 0 1 2", true),
        ("-1 -1 2 1 0 1 -1", false),
        ("-1 -1 2 -1 0 1 2", false),
        ("-1 4 2 1 0 1 2", false),
        ("4 -1 2 1 0 1 2", false),
    ] {
        let table = format!("{table}\n{}", "-1 ".repeat(7));
        assert_eq!(plainly("....S.T #######", &table).is_right, is_right, "{table}");
    }
}
