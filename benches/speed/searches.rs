//! Each search beside its peers. A peer that finds another answer stops the benchmark.

use anyhow::ensure;
use mazewright::maze::{Cell, Maze};
use mazewright::search::{Algorithm, Diagonal, Search};
use rand::{RngExt, SeedableRng};

use crate::crate_peer::Grid;
use crate::table::{self, milliseconds, ratio};
use crate::timing::{Timed, best};
use crate::tools::{Sample, Tools};

pub fn bfs(tools: &Tools, samples: &[Sample]) -> anyhow::Result<()> {
    let textbook = tools.build_textbook()?;
    table::heading(
        "BFS: our time, and how many times as long each peer takes",
        &["Maze", "ms", "C++", "SciPy", "tcod", "dijkstra3d", "pathfinding"],
    );
    samples.iter().try_for_each(|sample| {
        let maze = sample.maze()?;
        let grid = Grid::new(&maze)?;
        let mut peers = vec![textbook.time("bfs", sample)?];
        peers.extend(tools.python_peers(sample)?);
        peers.push(best(|| grid.fewest_steps().unwrap_or(0)));
        compare_steps(sample, &maze, Algorithm::Bfs, &peers)
    })
}

pub fn dfs(tools: &Tools, samples: &[Sample]) -> anyhow::Result<()> {
    let textbook = tools.build_textbook()?;
    table::heading(
        "DFS: our time, and how many times as long the peer takes",
        &["Maze", "ms", "C++"],
    );
    samples.iter().try_for_each(|sample| {
        compare_steps(sample, &sample.maze()?, Algorithm::Dfs, &[textbook.time("dfs", sample)?])
    })
}

fn compare_steps(
    sample: &Sample,
    maze: &Maze,
    algorithm: Algorithm,
    peers: &[Timed<usize>],
) -> anyhow::Result<()> {
    let ours = best(|| Search::new(algorithm).run(maze).steps());
    ensure!(
        peers.iter().all(|peer| Some(peer.result) == ours.result),
        "{}: the steps differ",
        sample.name
    );
    let ratios = peers.iter().map(|peer| ratio(peer.seconds, ours.seconds));
    table::row(&sample.name, [milliseconds(ours.seconds)].into_iter().chain(ratios));
    Ok(())
}

pub fn informed(samples: &[Sample]) -> anyhow::Result<()> {
    table::heading(
        "Dijkstra and A*: our time in ms, and how many times as long the pathfinding crate takes",
        &[
            "Maze",
            "Dijkstra",
            "A*",
            "Dijkstra, costs",
            "A*, costs",
            "Dijkstra, diagonals",
            "A*, diagonals",
        ],
    );
    for sample in samples {
        let (plain, mut cells) = (sample.maze()?, Vec::new());
        let costed = with_costs(&plain);
        for (maze, diagonal) in
            [(&plain, Diagonal::Never), (&costed, Diagonal::Never), (&plain, Diagonal::NoCorners)]
        {
            let grid = Grid::new(maze)?;
            for algorithm in [Algorithm::Dijkstra, Algorithm::Astar] {
                let search = Search { diagonal, ..Search::new(algorithm) };
                let ours = best(|| search.run(maze));
                let theirs = best(|| grid.least_cost(diagonal, algorithm == Algorithm::Astar));
                let cost = ours.result.cost().map(|cost| cost.value());
                ensure!(cost == theirs.result, "{}: the costs differ", sample.name);
                cells.push(format!(
                    "{} ({})",
                    milliseconds(ours.seconds),
                    ratio(theirs.seconds, ours.seconds)
                ));
            }
        }
        table::row(&sample.name, cells);
    }
    Ok(())
}

/// `maze` with a random cost from 1 to 9 on each floor cell.
fn with_costs(maze: &Maze) -> Maze {
    let mut random = rand_pcg::Pcg64::seed_from_u64(1);
    Maze::from_rows(maze.size(), |row, cells| {
        for (cell, &old) in cells.iter_mut().zip(maze.row(row)) {
            *cell =
                if old == Cell::FLOOR { Cell::costing(random.random_range(1..=9)) } else { old };
        }
    })
}
