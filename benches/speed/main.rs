//! Times the searches against their peers, and every other library feature at two sizes.
//!
//! `cargo bench --bench speed -- [PART...] [SIDE...] [MAZE...]`: see docs/performance.md.

mod crate_peer;
mod features;
#[cfg(feature = "knossos")]
mod generator_peer;
mod generators;
mod pictures;
mod process;
mod searches;
mod table;
mod timing;
mod tools;

use std::path::Path;

use tools::Tools;

/// The parts that run on the mazes named, and those that make their own.
const SAMPLED: [&str; 4] = ["bfs", "dfs", "informed", "process"];
const OTHERS: [&str; 3] = ["features", "generators", "pictures"];
const USUAL_SIDES: [usize; 3] = [101, 1001, 4095];

fn main() -> anyhow::Result<()> {
    let args: Vec<String> = std::env::args().skip(1).collect();
    // `cargo test --all-targets` runs this too, but without the flag.
    if !args.iter().any(|arg| arg == "--bench") {
        return Ok(());
    }
    let tools = Tools::new();
    let (mut parts, mut samples) = (Vec::new(), Vec::new());
    for arg in args.iter().map(String::as_str).filter(|&arg| arg != "--bench") {
        match arg.parse() {
            Ok(side) => samples.extend(tools.shapes(side)?),
            Err(_) if SAMPLED.contains(&arg) || OTHERS.contains(&arg) => parts.push(arg),
            Err(_) => samples.push(tools.import(Path::new(arg))?),
        }
    }
    if parts.is_empty() {
        parts.extend(SAMPLED.into_iter().chain(OTHERS));
    }
    if samples.is_empty() && parts.iter().any(|part| SAMPLED.contains(part)) {
        for side in USUAL_SIDES {
            samples.extend(tools.shapes(side)?);
        }
    }
    parts.into_iter().try_for_each(|part| match part {
        "bfs" => searches::bfs(&tools, &samples),
        "dfs" => searches::dfs(&tools, &samples),
        "informed" => searches::informed(&samples),
        "process" => process::compare(&tools, &samples),
        "generators" => generators::compare(),
        "pictures" => pictures::time_all(),
        _ => features::time_all(&tools),
    })
}
