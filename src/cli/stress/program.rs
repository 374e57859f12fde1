//! Runs somebody's solver once, within limits.

use std::cell::RefCell;
use std::collections::HashMap;
use std::ffi::OsString;
use std::fs::File;
use std::io::{self, Read, Seek, Write};
use std::process::{Command, ExitStatus};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::{Duration, Instant};

use anyhow::{Context, bail};

use super::family::Family;
use super::{launching, signals};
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
    /// What it did on each input, since it was told to [remember](Self::remember).
    memory: Option<RefCell<HashMap<String, Execution>>>,
}

#[derive(Clone, Copy)]
pub(super) enum Ending {
    Exited(ExitStatus),
    OutOfTime,
    TooMuchOutput,
}

#[derive(Clone)]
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
        if let Some(advice) = launching::source_advice(name) {
            bail!(advice);
        }
        let (name, args, is_interrupted) = (name.clone(), args.to_vec(), signals::listen()?);
        Ok(Self { name, args, time_limit, is_interrupted, memory: None })
    }

    /// From here on, the solver is run once for each input, however often that is asked for.
    pub fn remember(&mut self) {
        self.memory.get_or_insert_default();
    }

    /// Runs the solver on `input`. Nothing that it started outlives the call.
    pub fn run(&self, input: &str) -> anyhow::Result<Execution> {
        let Some(memory) = &self.memory else { return self.run_anew(input.as_bytes()) };
        if let Some(execution) = memory.borrow().get(input) {
            return Ok(execution.clone());
        }
        let execution = self.run_anew(input.as_bytes())?;
        memory.borrow_mut().insert(input.to_owned(), execution.clone());
        Ok(execution)
    }

    fn run_anew(&self, input: &[u8]) -> anyhow::Result<Execution> {
        // Files, unlike pipes, block neither side and need no thread to drain them.
        let scratch = || tempfile::tempfile().context(say!(stress_error.temporary_file));
        let (mut stdin, stdout, stderr) = (scratch()?, scratch()?, scratch()?);
        stdin.write_all(input)?;
        stdin.rewind()?;
        let mut command = Command::new(&self.name);
        command.args(&self.args).stdin(stdin);
        command.stdout(stdout.try_clone()?).stderr(stderr.try_clone()?);
        let mut family =
            Family::spawn(command).with_context(|| launching::spawn_advice(&self.name))?;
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
}

fn text_of(mut file: File) -> io::Result<String> {
    let mut bytes = Vec::new();
    file.rewind()?;
    file.take(MOST_OUTPUT_BYTES).read_to_end(&mut bytes)?;
    Ok(encoding_rs::UTF_8.decode(&bytes).0.into_owned())
}
