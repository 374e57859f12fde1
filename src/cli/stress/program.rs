//! Runs somebody's solver once, within limits.

use std::ffi::OsString;
use std::fs::File;
use std::io::{self, Read, Seek, Write};
use std::path::Path;
use std::process::{Command, ExitStatus};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::{Duration, Instant};

use anyhow::Context;
use signal_hook::consts::TERM_SIGNALS;

use super::family::Family;
use crate::progress::Cancelled;

/// The most that one run may print on each of its two outputs.
pub(super) const MOST_OUTPUT_MIB: u64 = 16;
const MOST_OUTPUT_BYTES: u64 = MOST_OUTPUT_MIB << 20;
const LOOK_EVERY: Duration = Duration::from_micros(500);

pub(super) struct Program {
    name: OsString,
    args: Vec<OsString>,
    time_limit: Duration,
    is_interrupted: Arc<AtomicBool>,
}

#[derive(Clone, Copy)]
pub(super) enum Ending {
    Exited(ExitStatus),
    OutOfTime,
    TooMuchOutput,
}

pub(super) struct Execution {
    pub ending: Ending,
    pub output: String,
    pub errors: String,
}

impl Program {
    /// From here on, Ctrl+C and its like make [`Self::run`] fail with [`Cancelled`]. They do not
    /// reach the solver, so they must not end this process before it has ended the solver.
    pub fn new(command: &[OsString], time_limit: Duration) -> anyhow::Result<Self> {
        let (name, args) = command.split_first().context("name a program after --")?;
        let is_interrupted = Arc::new(AtomicBool::new(false));
        for &signal in TERM_SIGNALS {
            signal_hook::flag::register(signal, Arc::clone(&is_interrupted))?;
        }
        #[cfg(unix)]
        signal_hook::flag::register(signal_hook::consts::SIGHUP, Arc::clone(&is_interrupted))?;
        Ok(Self { name: name.clone(), args: args.to_vec(), time_limit, is_interrupted })
    }

    /// Runs the solver on `input`. Nothing that it started outlives the call.
    pub fn run(&self, input: &[u8]) -> anyhow::Result<Execution> {
        // Files, unlike pipes, block neither side and need no thread to drain them.
        let scratch = || tempfile::tempfile().context("cannot make a temporary file");
        let (mut stdin, stdout, stderr) = (scratch()?, scratch()?, scratch()?);
        stdin.write_all(input)?;
        stdin.rewind()?;
        let mut command = Command::new(&self.name);
        command.args(&self.args).stdin(stdin);
        command.stdout(stdout.try_clone()?).stderr(stderr.try_clone()?);
        let mut family = Family::spawn(command).with_context(|| self.spawn_advice())?;
        let began = Instant::now();
        let ending = loop {
            let has_exited = family.leader_has_exited()?;
            if self.is_interrupted.load(Relaxed) {
                return Err(Cancelled.into());
            } else if stdout.metadata()?.len().max(stderr.metadata()?.len()) > MOST_OUTPUT_BYTES {
                break Ending::TooMuchOutput;
            } else if has_exited {
                break Ending::Exited(family.end()?);
            } else if began.elapsed() > self.time_limit {
                break Ending::OutOfTime;
            }
            std::thread::sleep(LOOK_EVERY);
        };
        drop(family);
        Ok(Execution { ending, output: text_of(stdout)?, errors: text_of(stderr)? })
    }

    fn spawn_advice(&self) -> String {
        let (path, name) = (Path::new(&self.name), self.name.to_string_lossy());
        if path.is_file() && path.parent() == Some(Path::new("")) {
            format!("cannot run {name} (write ./{name}, or put its interpreter first)")
        } else if !path.exists() && name.contains(' ') {
            format!("cannot run {name:?} (no shell is used, so leave out the quotes)")
        } else {
            format!("cannot run {name}")
        }
    }
}

fn text_of(mut file: File) -> io::Result<String> {
    let mut bytes = Vec::new();
    file.rewind()?;
    file.take(MOST_OUTPUT_BYTES).read_to_end(&mut bytes)?;
    Ok(encoding_rs::UTF_8.decode(&bytes).0.into_owned())
}
