//! `solve --print steps` from start to exit, beside the C++ baseline.

use std::ffi::OsStr;
use std::process::Command;

use anyhow::{Context, ensure};

use crate::table::{self, milliseconds, ratio};
use crate::timing::best;
use crate::tools::{Sample, Tools, output};

pub fn compare(tools: &Tools, samples: &[Sample]) -> anyhow::Result<()> {
    let textbook = tools.build_textbook()?;
    table::heading(
        "BFS as a whole process, reading included",
        &["Maze", "ms", "C++", "Peak bytes a cell", "C++ bytes a cell"],
    );
    for sample in samples {
        let (path, word) = (sample.path.as_os_str(), OsStr::new);
        let ours =
            [word(env!("CARGO_BIN_EXE_mazewright")), word("solve"), path, word("--print=steps")];
        let theirs = [textbook.0.as_os_str(), word("bfs"), path];
        let [our_run, their_run] = [&ours[..], &theirs]
            .map(|line| best(|| output(Command::new(line[0]).args(&line[1..]))));
        let [our_steps, their_steps] = [our_run.result?, their_run.result?];
        ensure!(their_steps.split(' ').next() == Some(our_steps.trim()), "the steps differ");
        let cells = sample.maze()?.size().cells() as f64;
        let per_cell = |line| peak_bytes(line).map(|bytes| format!("{:.1}", bytes / cells));
        let speed = [milliseconds(our_run.seconds), ratio(their_run.seconds, our_run.seconds)];
        table::row(
            &sample.name,
            speed.into_iter().chain([per_cell(&ours[..])?, per_cell(&theirs)?]),
        );
    }
    Ok(())
}

fn peak_bytes(line: &[&OsStr]) -> anyhow::Result<f64> {
    let report = tempfile::NamedTempFile::new()?;
    output(Command::new("time").args(["-f", "%M", "-o"]).arg(report.path()).args(line))
        .context("measuring memory needs GNU time")?;
    Ok(std::fs::read_to_string(report)?.trim().parse::<f64>()? * 1024.0)
}
