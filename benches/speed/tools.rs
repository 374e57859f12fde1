//! The programs in `tools/`: the maker of the mazes, and the peers in C++ and Python.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, ensure};
use mazewright::file;
use mazewright::maze::Maze;

use crate::timing::Timed;

const SHAPES: [&str; 5] = ["open", "noise", "rooms", "winding", "bushy"];

/// A maze in a text file, which every peer can read.
pub struct Sample {
    pub name: String,
    pub path: PathBuf,
}

impl Sample {
    pub fn maze(&self) -> anyhow::Result<Maze> {
        Ok(fs::read_to_string(&self.path)?.parse()?)
    }
}

pub struct Tools {
    sources: PathBuf,
    scratch: PathBuf,
}

impl Tools {
    pub fn new() -> Self {
        Self {
            sources: Path::new(env!("CARGO_MANIFEST_DIR")).join("benches/speed/tools"),
            scratch: Path::new(env!("CARGO_TARGET_TMPDIR")).join("speed"),
        }
    }

    fn sample(&self, name: String) -> Sample {
        Sample { path: self.scratch.join(format!("{name}.txt")), name }
    }

    /// The five shapes, which are made once and kept.
    pub fn shapes(&self, side: usize) -> anyhow::Result<[Sample; 5]> {
        let samples = SHAPES.map(|shape| self.sample(format!("{shape}-{side}")));
        if !samples.iter().all(|sample| sample.path.exists()) {
            output(self.python("make_mazes.py").arg(&self.scratch).arg(side.to_string()))?;
        }
        Ok(samples)
    }

    pub fn import(&self, path: &Path) -> anyhow::Result<Sample> {
        let reading = file::read_path(path, &Default::default(), &Default::default());
        let maze = reading.with_context(|| path.display().to_string())?.maze;
        let sample = self.sample(path.file_name().unwrap_or_default().display().to_string());
        fs::create_dir_all(&self.scratch)?;
        fs::write(&sample.path, maze.to_string())?;
        Ok(sample)
    }

    fn python(&self, script: &str) -> Command {
        let mut command = Command::new("python3");
        command.arg(self.sources.join(script));
        command
    }

    /// The steps and time of each Python peer, in the order of `peers.py`.
    pub fn python_peers(&self, sample: &Sample) -> anyhow::Result<Vec<Timed<usize>>> {
        output(self.python("peers.py").arg(&sample.path))?
            .lines()
            .map(|line| timed(line, 1))
            .collect()
    }

    pub fn build_textbook(&self) -> anyhow::Result<Textbook> {
        let built = self.scratch.join("textbook");
        output(
            Command::new("g++")
                .args(["-O2", "-o"])
                .arg(&built)
                .arg(self.sources.join("textbook.cpp")),
        )?;
        Ok(Textbook(built))
    }
}

/// The built C++ baseline.
pub struct Textbook(pub PathBuf);

impl Textbook {
    pub fn time(&self, search: &str, sample: &Sample) -> anyhow::Result<Timed<usize>> {
        let runs = (20_000_000 / fs::metadata(&sample.path)?.len()).clamp(5, 1000);
        timed(
            &output(Command::new(&self.0).arg(search).arg(&sample.path).arg(runs.to_string()))?,
            0,
        )
    }
}

/// Reads a line that has the steps in field `steps_at` and ends with the seconds.
fn timed(line: &str, steps_at: usize) -> anyhow::Result<Timed<usize>> {
    let fields: Vec<&str> = line.split_whitespace().collect();
    ensure!(fields.len() == 3, "a peer printed {line:?}");
    Ok(Timed { seconds: fields[2].parse()?, result: fields[steps_at].parse()? })
}

pub fn output(command: &mut Command) -> anyhow::Result<String> {
    let output = command.output().with_context(|| format!("cannot run {command:?}"))?;
    ensure!(output.status.success(), "{command:?}: {}", String::from_utf8_lossy(&output.stderr));
    Ok(String::from_utf8(output.stdout)?)
}
