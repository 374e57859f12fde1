use crate::support::*;

#[test]
fn json_holds_every_figure() {
    let ran = run("analyze - --json", "S..#.\n.#.##\n...T#\n.####\n");
    let mut json: serde_json::Value = serde_json::from_str(&ran.out).unwrap();
    assert!((json["shortest_routes_log10"].take().as_f64().unwrap() - 2_f64.log10()).abs() < 1e-9);
    assert!((json["difficulty"].take().as_f64().unwrap() - 6_f64.log2()).abs() < 1e-9);
    assert!(json["harder_than_percent"].take().as_u64().unwrap() < 100);
    let expected = serde_json::json!({
        "rows": 4, "cols": 5, "solvable": true, "steps": 5, "shortest_routes": 2,
        "shortest_routes_log10": null, "unique": false, "shortest_route_cells": 9,
        "must_pass_cells": 3, "junctions": 2, "wrong_turns": 0, "decoy_cells": 1,
        "floor_cells": 11, "dead_ends": 1, "loops": 1, "pockets": 1, "pocket_cells": 1,
        "difficulty": null, "harder_than_percent": null, "walls_to_remove": [],
    });
    assert_eq!((ran.status, json), (0, expected));
}

#[test]
fn without_a_route_the_walls_to_remove_are_listed() {
    let ran = run("analyze -", "S#.#T\n");
    assert_eq!(ran.status, 1);
    assert!(ran.out.ends_with("remove the walls at:\n  row 0, col 1\n  row 0, col 3\n"), "{ran:?}");
    assert!(
        run("analyze - --from 0,2 --json", "S#.#T\n").out.contains("\"walls_to_remove\":[[0,3]]")
    );
}
