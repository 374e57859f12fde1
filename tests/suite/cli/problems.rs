//! `stress` on whole contest problems: right solvers pass, and every planted fault is caught.

use std::path::PathBuf;
use std::sync::LazyLock;

use super::stress::build;
use crate::support::*;

static CONTEST: LazyLock<PathBuf> = LazyLock::new(|| build("contest"));

/// A sample for each problem of `tests/solvers/contest.rs`.
const SAMPLES: [(&str, &str, &str); 11] = [
    ("labyrinth", "3 5\nA.#..\n.##.B\n.....\n", "YES\n7\nDDRRRRU\n"),
    ("walled", "4 6\n2 2\n3 5\n######\n#..#.#\n##...#\n######\n", "4\n"),
    ("square", "3\n0 0 0\n1 0 1\n1 0 0\n", "5\n"),
    ("eight", "4\n0 1 1 1\n1 0 0 0\n1 1 1 0\n1 1 1 0\n", "5\n"),
    (
        "bare",
        "0 0 0 0 1\n1 1 1 0 1\n0 0 0 0 0\n0 1 1 1 0\n0 0 0 1 0\n",
        "(0, 0)\n(0, 1)\n(0, 2)\n(0, 3)\n(1, 3)\n(2, 3)\n(2, 4)\n(3, 4)\n(4, 4)\n",
    ),
    ("packed", "3 5\n10111\n10101\n11101\n", "11\n"),
    ("first", "2 3\n000\n100\n", "RDR\n"),
    ("batch", "2\n2 3\n.S.\n.#T\n1 3\nS#T\n", "2\noop!\n"),
    ("listed", "3 3 1\n1 1 3 3\n2 2\n", "2\n"),
    ("marsh", "2 4\nS9#T\n..3.\n", "7\n"),
    ("table", "2 3\nS#T\n...\n", "0 0 4\n1 2 3\n"),
];

/// Hunts with `flags`, in which `SAMPLE` stands for the sample of the problem.
fn hunt(flags: &str, solver: &str) -> Ran {
    let folder = tempfile::tempdir().unwrap();
    let problem = solver.split(' ').next().unwrap();
    for (_, input, output) in SAMPLES.iter().filter(|sample| sample.0 == problem) {
        std::fs::write(folder.path().join("in"), input).unwrap();
        std::fs::write(folder.path().join("out"), output).unwrap();
    }
    let flags = flags.replace("SAMPLE", "--sample-in in --sample-out out");
    let mut command = mazewright();
    command.current_dir(&folder).args(["stress", "--time-limit", "60"]);
    command.args(flags.split_whitespace()).arg("--").arg(&*CONTEST).args(solver.split(' '));
    let output = command.output().unwrap();
    let [out, err] = [output.stdout, output.stderr].map(|it| String::from_utf8(it).unwrap());
    Ran { status: output.status.code().unwrap(), out, err }
}

fn assert_all(status: i32, hunts: &[(&str, &str, &str)]) {
    for (flags, solver, told) in hunts {
        let ran = hunt(flags, solver);
        let text = format!("{}{}", ran.out, ran.err);
        assert!(ran.status == status && text.contains(told), "{flags} -- {solver}:\n{text}");
    }
}

#[test]
fn a_right_solver_passes_on_the_sample_of_each_problem() {
    assert_all(
        0,
        &[
            ("SAMPLE", "labyrinth", "Checked: yes or no, the length and the route"),
            ("SAMPLE", "walled", "come before the grid"),
            ("SAMPLE", "walled no-bounds", "Not tried: mazes with no wall all around"),
            ("SAMPLE", "square", "every maze is square"),
            ("SAMPLE", "eight", "Moves may be diagonal"),
            ("SAMPLE", "bare", "every maze is 5 rows × 5 columns"),
            ("SAMPLE", "packed", "It counts cells"),
            ("SAMPLE --accept first --order DLRU", "first", "the first shortest route"),
            ("SAMPLE", "batch", "With no route it is \"oop!\""),
            ("SAMPLE", "listed", "Checked: the number of routes"),
            ("SAMPLE", "marsh", "The mazes had costs"),
            ("SAMPLE", "table", "Checked: the table of distances"),
        ],
    );
}

#[test]
fn a_right_solver_passes_under_the_flags_that_describe_it() {
    assert_all(
        0,
        &[
            ("--format contest-ab --accept any", "labyrinth stack", "Accepted: any route"),
            ("--accept any", "plain stack", "Checked: the length"),
            ("--accept cheapest", "marsh", "Checked: the cost"),
            ("--no-route 0", "plain zero-for-none", "No failure"),
            ("--solvable", "plain zero-for-none", "Not tried: mazes with no route"),
            ("--expect order", "order", "Its search is --algo bfs --order DLRU --all"),
            ("SAMPLE --also ends-on-walls,same-ends", "square", "No failure"),
            ("SAMPLE --also ends-on-walls,same-ends", "first", "No failure"),
            ("SAMPLE --also ends-on-walls", "bare", "No failure"),
            ("SAMPLE --also ends-on-walls,same-ends,open-edges", "walled", "No failure"),
        ],
    );
}

#[test]
fn faults_of_size_are_caught() {
    assert_all(
        1,
        &[
            ("", "plain row-39", "40 rows × 1 column"),
            ("", "plain col-39", "1 row × 40 columns"),
            ("", "plain gives-up", "the shortest route has 30"),
            ("", "plain byte", "sizes of arrays, queues and types"),
            ("", "plain short-queue", "says that there is no route"),
            ("", "plain short-ring", "Wrong."),
            ("", "plain small-infinity", "the longest snake"),
            ("--runs 3", "plain gives-up", "the longest snake"),
            ("SAMPLE", "square row-39", "40 rows × 40 columns"),
            ("SAMPLE", "walled gives-up", "says that there is no route"),
        ],
    );
}

#[test]
fn faults_of_search_are_caught() {
    assert_all(
        1,
        &[
            ("", "plain never-up", "says that there is no route"),
            ("", "plain diagonal", "add --diagonal always"),
            ("", "plain no-bounds", "crashed"),
            ("", "plain zero-for-none", "add --solvable"),
            ("", "table never-up", "has 0 but should have"),
            ("", "plain stack", "is what DFS that marks on push in order DLRU finds"),
            ("SAMPLE", "packed one-less", "but the shortest route has"),
            ("SAMPLE", "bare stack", "too long"),
            ("SAMPLE", "batch no-reset", "Is everything reset between mazes?"),
            ("SAMPLE", "listed keeps-marks", "but there are"),
            ("SAMPLE", "marsh no-costs", "the cheapest route has cost"),
            ("SAMPLE", "marsh no-improving", "the cheapest route has cost"),
            (
                "SAMPLE --accept first --order DLRU",
                "first other-order",
                "not the first in order DLRU",
            ),
            ("SAMPLE --also ends-on-walls", "square wall-start", "the start is on a wall"),
            ("SAMPLE --also same-ends", "square zero-is-none", "1 row × 1 column"),
            ("SAMPLE --also open-edges", "walled no-bounds", "crashed"),
            ("--expect order", "order never-up", "No search visits the cells in this order"),
        ],
    );
}

#[test]
fn faults_in_the_output_are_caught() {
    assert_all(
        1,
        &[
            ("--solvable", "plain always-yes", "saying yes shows nothing"),
            ("", "plain always-yes", "says that there is a route"),
            ("--format contest-ab", "labyrinth no-long-route", "leaves out the route"),
            ("--format contest-ab", "labyrinth no-short-route", "leaves out the route"),
            ("--expect length,route", "plain", "leaves out the route"),
            ("SAMPLE", "labyrinth no-yes", "leaves out yes or no"),
            ("SAMPLE", "labyrinth small-letters", "not written as in the sample"),
            ("SAMPLE", "bare no-start", "not written as in the sample"),
            ("SAMPLE", "bare no-space", "not written as in the sample"),
            ("SAMPLE", "walled label", "not written as in the sample"),
            ("SAMPLE", "batch other-words", "must be \"oop!\""),
        ],
    );
}

#[test]
fn a_hint_is_given_only_if_it_explains_other_mazes_too() {
    let swapped = hunt("--format contest-ab", "labyrinth up-for-down").out;
    assert!(
        swapped.contains("with U and D swapped") && !swapped.contains("backwards"),
        "{swapped}"
    );
    let backwards = hunt("--format contest-ab", "labyrinth backwards").out;
    assert!(backwards.contains("add --route-backwards") && !backwards.contains("swapped"));
    // One too few is what a diagonal move saves on the smallest maze, and on few others.
    let short = hunt("", "plain one-less").out;
    assert!(short.contains("Wrong.") && !short.contains("If that is meant"), "{short}");
}

#[test]
fn a_sample_that_does_not_show_whether_a_route_is_promised_is_a_question() {
    assert_all(2, &[("SAMPLE", "packed zero-for-none", "add --solvable")]);
    assert_all(0, &[("SAMPLE --solvable", "packed zero-for-none", "No failure")]);
    assert_all(
        1,
        &[
            ("SAMPLE --no-route -1", "packed zero-for-none", "no route leads"),
            ("SAMPLE", "labyrinth zero-for-none", "no route leads"),
            ("SAMPLE", "packed gives-up", "says that there is no route"),
        ],
    );
}

#[test]
fn a_solver_for_another_layout_is_told_so() {
    assert_all(1, &[("", "walled", "the layout may be the cause")]);
}

#[test]
fn the_reading_of_a_sample_that_fits_the_solver_is_named() {
    let folder = tempfile::tempdir().unwrap();
    // Four straight steps, or four cells with a diagonal.
    std::fs::write(folder.path().join("in"), "3\n0 0 0\n1 1 0\n1 1 0\n").unwrap();
    std::fs::write(folder.path().join("out"), "4\n").unwrap();
    let [input, output] = ["in", "out"].map(|name| folder.path().join(name).display().to_string());
    let flags = format!("--sample-in {input} --sample-out {output}");
    let first = hunt(&flags, "eight");
    assert!(first.status == 1 && first.out.contains("Moves may be diagonal"), "{first:?}");
    let number = first.out.split("add --reading ").nth(1).unwrap().split('.').next().unwrap();
    assert_eq!(hunt(&format!("{flags} --reading {number}"), "eight").status, 0);
}

#[test]
fn a_script_gets_the_verdict_as_json() {
    let json = |solver| serde_json::from_str(&hunt("SAMPLE --json", solver).out).unwrap();
    let [right, wrong]: [serde_json::Value; 2] = ["walled", "walled never-up"].map(json);
    assert_eq!((&right["right"], &right["mazes_tried"]), (&true.into(), &200.into()));
    assert_eq!((&right["judged"][0], &wrong["verdict"]), (&"length".into(), &"wrong".into()));
    assert_eq!(wrong["failure"]["output"], "-1\n");
    assert_eq!(wrong["failure"]["saved"], "failing-maze.ron");
}
