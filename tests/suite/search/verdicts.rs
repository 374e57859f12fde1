use mazewright::progress::Progress;
use mazewright::search::{Algorithm, Diagonal, Estimate, Outcome, Search, Verdict};

use super::cases::*;
use super::model::{Model, units};
use crate::support::*;

#[test]
fn every_verdict_is_true() {
    let (random, progress) = (&mut seeded(12), &Progress::default());
    let mut dearer_routes_of_astar = 0;
    for algorithm in Algorithm::ALL {
        for _ in 0..if algorithm == Algorithm::Astar { 2000 } else { 150 } {
            let search = random_settings(random, algorithm);
            let problem = random_problem(random, search, 10);
            let (run, case) = (search.solve(&problem, progress).unwrap(), case(search, &problem));
            let model = |algorithm| Model::run(&problem, Search { algorithm, ..search });
            let fewest = model(Algorithm::Bfs).route.len().checked_sub(1);
            let dijkstra = model(Algorithm::Dijkstra);
            let goals = problem.ends(search.target()).iter();
            let least = goals.filter_map(|goal| Some(dijkstra.tree.get(goal)?.number)).min();
            let cost = run.cost().map(units);
            dearer_routes_of_astar += usize::from(algorithm == Algorithm::Astar && cost != least);

            let is_true = match Verdict::on_each(&[&run], progress).unwrap()[0] {
                Some(Verdict::LeastCost) => cost.is_some() && cost == least,
                Some(Verdict::FewestSteps(_)) => fewest.is_some() && run.steps() == fewest,
                Some(Verdict::Extra(extra, _)) => run.steps() == Some(fewest.unwrap() + extra),
                Some(Verdict::Missed(steps)) => run.steps().is_none() && fewest == Some(steps),
                Some(Verdict::NothingToFind) => fewest.is_none(),
                Some(Verdict::TooManyVisits) => false,
                None => {
                    fewest.is_none()
                        && matches!(run.outcome(), Outcome::NoRoute | Outcome::Missing(_))
                }
            };
            assert!(is_true, "{case}");
        }
    }
    assert!(dearer_routes_of_astar > 10, "the cases put A* to no test");
}

#[test]
fn astar_claims_the_least_cost_unless_its_estimate_can_be_too_high() {
    use {Diagonal::*, Estimate::*};
    for (diagonal, estimate, weight, claims) in [
        (Never, Manhattan, "1", true),
        (Never, Euclidean, "0", true),
        (Never, Manhattan, "1.001", false),
        (Always, Octile, "1", true),
        (NoCorners, Euclidean, "1", true),
        (Always, Manhattan, "1", false),
        (NoCorners, Manhattan, "0.708", false),
        (NoCorners, Manhattan, "0.707", true),
    ] {
        let (estimate, weight) = (Some(estimate), weight.parse().unwrap());
        let search = Search { diagonal, estimate, weight, ..Search::new(Algorithm::Astar) };
        let verdict = Verdict::unaided(&search.run(&maze(TWO_LANES)));
        assert_eq!(verdict, claims.then_some(Verdict::LeastCost), "{search:?}");
    }
}
