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
        ("version 1\n0 m 4 3 1 1 3 2 4", "is on a wall"),
        ("version 1\n0 m 4 3 0 0 3 2 NaN", "not a length"),
    ] {
        let ran = solve("", scenario);
        assert!(ran.status == 2 && ran.out.is_empty() && ran.err.contains(cause), "{ran:?}");
    }
}
