use crate::support::*;

const MAP: &str = "S..#\n.#..\n...T\n";

fn solve(flags: &str, scenario: &str) -> Ran {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("map.scen"), scenario).unwrap();
    run_in(&folder, &format!("solve - --scen map.scen {flags}"), MAP)
}

#[test]
fn problems_give_x_first_and_are_solved_without_cutting_corners() {
    let scenario =
        "version 1\r\n0\tmy map.map\t4\t3\t0\t0\t3\t2\t4.41\r\n\r\n0 m 4 3 2 0 2 0 0\r\n";
    let ran = solve("", scenario);
    let lines: Vec<&str> = ran.out.lines().collect();
    assert!(lines[1].starts_with("2\t0,0\t2,3\t4.41\t4.41421\t4\t"), "{ran:?}");
    assert_eq!(lines[2], "4\t0,2\t0,2\t0\t0\t0\t1\tmatch");
    assert_eq!((ran.status, &*ran.err), (0, "A* matches 2 of 2 published lengths.\n"));
    for (flags, result) in [("--diagonal never", "longer"), ("--diagonal always", "shorter")] {
        let ran = solve(flags, scenario);
        assert!(ran.status == 1 && ran.out.contains(result), "{ran:?}");
    }
}

#[test]
fn a_scenario_that_does_not_fit_is_refused_before_any_search() {
    for (scenario, cause) in [
        ("0 m 4 3 0 0 3 2 5", "begins with the line `version 1`"),
        ("version 1\n", "no problems"),
        ("version 1\n0 m 4 3 0 0 3 2 5\n0 m 4 3 0 0", "line 3: a problem is"),
        ("version 1\n0 m 3 4 0 0 2 2 4", "4 rows × 3 columns"),
        ("version 1\n0 m 4 3 0 0 3 2 NaN", "not a length"),
    ] {
        let ran = solve("", scenario);
        assert!(ran.status == 2 && ran.out.is_empty() && ran.err.contains(cause), "{ran:?}");
    }
}

#[test]
fn a_length_of_0_means_no_route_and_a_bad_end_spoils_only_its_line() {
    let folder = tempfile::tempdir().unwrap();
    let map = "type octile\nheight 2\nwidth 4\nmap\n..@.\nW.@.\n";
    let problems = [
        ("0 0 3 0 0", "match"),
        ("0 0 3 0 5", "no route"),
        ("0 0 1 0 0.00000000", "has a route"),
        ("2 0 0 0 2", "start on a wall"),
        ("0 0 0 1 1", "goal on a wall"),
        ("0 0 4 0 4", "goal outside the map"),
        ("0 0 1 0 1", "match"),
    ];
    let lines = problems.map(|(problem, _)| format!("0 m 4 2 {problem}\n")).concat();
    std::fs::write(folder.path().join("map.scen"), format!("version 1\n{lines}")).unwrap();
    let ran = run_in(&folder, "solve - --scen map.scen", map);
    let results = ran.out.lines().skip(1).filter_map(|line| line.rsplit('\t').next());
    assert_eq!(results.collect::<Vec<_>>(), problems.map(|(_, result)| result));
    assert!(ran.status == 1 && ran.err.contains("2 of 7") && ran.err.contains(": 3"), "{ran:?}");
}
