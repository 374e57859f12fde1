//! Tries a solver on one maze.

use std::process::ExitStatus;

use super::program::{Ending, Execution, Program};
use crate::check::{Conventions, JudgeError, Judgement, judge};
use crate::file::Format;
use crate::maze::Maze;
use crate::progress::Progress;
use crate::search::{Diagonal, Problem};

pub(super) struct Trial {
    pub program: Program,
    pub format: Format,
    pub diagonal: Diagonal,
    pub conventions: Conventions,
}

/// A maze that the solver got wrong.
pub(super) struct Failure {
    pub maze: Maze,
    pub input: String,
    pub execution: Execution,
    pub cause: Cause,
}

pub(super) enum Cause {
    Wrong(Judgement),
    Unreadable(JudgeError),
    Crash(ExitStatus),
    Hang,
    Flood,
}

impl Trial {
    pub fn failure(&self, maze: Maze) -> anyhow::Result<Option<Failure>> {
        let mut input = Vec::new();
        self.format.write(&mut input, &maze)?;
        let execution = self.program.run(&input)?;
        let cause = match execution.ending {
            Ending::OutOfTime => Cause::Hang,
            Ending::TooMuchOutput => Cause::Flood,
            Ending::Exited(status) if !status.success() => Cause::Crash(status),
            Ending::Exited(_) => {
                let (problem, progress) = (Problem::new(maze.clone()), Progress::default());
                let answer = &execution.output;
                match judge(&problem, self.diagonal, self.conventions, answer, &progress) {
                    Ok(judgement) if judgement.is_right => return Ok(None),
                    Ok(judgement) => Cause::Wrong(judgement),
                    Err(error) => Cause::Unreadable(error),
                }
            }
        };
        Ok(Some(Failure { maze, input: String::from_utf8(input)?, execution, cause }))
    }
}
