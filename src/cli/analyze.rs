use std::io::{self, Write};

use super::input::Input;
use super::search_args::EndArgs;
use super::{Out, Status, meter, terminal};
use crate::analysis::Analysis;
use crate::maze::{Pos, Size};
use crate::puzzle::Standing;
use crate::search::Algorithm;

const EXAMPLES: &str = "\
Examples:
  mazewright analyze maze.ron
  mazewright analyze maze.txt --from 0,0 --to 4,7 --json";

/// The most walls that are listed for a person. JSON has them all.
const MOST_LISTED_WALLS: usize = 20;

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct Args {
    /// Print the figures as JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    input: Input,
    #[command(flatten)]
    ends: EndArgs,
}

#[derive(serde::Serialize)]
struct Json {
    rows: usize,
    cols: usize,
    solvable: bool,
    steps: Option<usize>,
    shortest_routes: Option<u64>,
    shortest_routes_log10: Option<f64>,
    unique: bool,
    shortest_route_cells: usize,
    must_pass_cells: usize,
    junctions: usize,
    wrong_turns: usize,
    decoy_cells: usize,
    floor_cells: usize,
    dead_ends: usize,
    loops: usize,
    pockets: usize,
    pocket_cells: usize,
    difficulty: Option<f64>,
    harder_than_percent: Option<u8>,
    walls_to_remove: Vec<[usize; 2]>,
}

impl Args {
    pub fn run(self, out: &mut Out) -> anyhow::Result<Status> {
        let problem = self.ends.problem(self.input.load()?)?;
        let analysis = meter::watch(say!(cli_working.analysing), |progress| {
            Analysis::new(&problem, progress)
        })?;
        let write = if self.json { write_json } else { write_facts };
        write(out, problem.maze().size(), &analysis)?;
        Status::of_searches([(Algorithm::Bfs, analysis.figures().outcome)])
    }
}

fn write_facts(out: &mut Out, size: Size, analysis: &Analysis) -> io::Result<()> {
    let mut rows = vec![[say!(analysis_size).into(), size.to_string()]];
    let facts = analysis.facts(|count| count.to_string());
    rows.extend(facts.into_iter().map(|fact| [fact.label.into(), fact.value]));
    if let Some(standing) = Standing::of(analysis, size) {
        rows.push([say!(analysis_rank).into(), standing.to_string()]);
    }
    terminal::write_table(out, &rows, 0..0)?;
    let walls = analysis.walls_to_remove();
    if !walls.is_empty() {
        writeln!(out, "\n{}", say!(analysis_wall_list))?;
    }
    for Pos { row, col } in walls.iter().take(MOST_LISTED_WALLS) {
        writeln!(out, "  {}", say!(coordinates_cell, row, col))?;
    }
    if walls.len() > MOST_LISTED_WALLS {
        writeln!(
            out,
            "  {}",
            say!(analysis_wall_list.more, count = walls.len() - MOST_LISTED_WALLS)
        )?;
    }
    Ok(())
}

fn write_json(out: &mut Out, size: Size, analysis: &Analysis) -> io::Result<()> {
    let figures = analysis.figures();
    let json = Json {
        rows: size.rows(),
        cols: size.cols(),
        solvable: figures.steps().is_some(),
        steps: figures.steps(),
        shortest_routes: figures.shortest_routes.exact(),
        shortest_routes_log10: figures.steps().map(|_| figures.shortest_routes.log10()),
        unique: figures.unique,
        shortest_route_cells: figures.shortest_route_cells,
        must_pass_cells: figures.must_pass_cells,
        junctions: figures.junctions,
        wrong_turns: figures.wrong_turns,
        decoy_cells: figures.decoy_cells,
        floor_cells: figures.floor_cells,
        dead_ends: figures.dead_ends,
        loops: figures.loops,
        pockets: figures.pockets,
        pocket_cells: figures.pocket_cells,
        difficulty: analysis.difficulty(),
        harder_than_percent: Standing::of(analysis, size).map(|standing| standing.percent),
        walls_to_remove: analysis.walls_to_remove().iter().map(|pos| [pos.row, pos.col]).collect(),
    };
    serde_json::to_writer(&mut *out, &json)?;
    writeln!(out)
}
