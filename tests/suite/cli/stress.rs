use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::LazyLock;

use mazewright::maze::Maze;
use tempfile::TempDir;

use super::languages::english_in;
use crate::support::*;

static SOLVER: LazyLock<PathBuf> = LazyLock::new(|| build("solver"));

/// Compiles one of the programs in `tests/solvers`.
pub fn build(program: &str) -> PathBuf {
    let name = format!("{program}{}", std::env::consts::EXE_SUFFIX);
    let built = Path::new(env!("CARGO_TARGET_TMPDIR")).join(&name);
    // Built aside and then moved, because another run of the tests may be using the last one.
    let workshop = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR")).unwrap();
    let draft = workshop.path().join(name);
    let source = Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("tests/solvers/{program}.rs"));
    let mut rustc = Command::new("rustc");
    assert!(
        rustc.arg("--edition=2024").arg(source).arg("-o").arg(&draft).status().unwrap().success()
    );
    fs::rename(draft, &built).unwrap();
    built
}

struct Hunt(TempDir);

impl Hunt {
    fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    fn command(&self, flags: &str, solver_args: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_mazewright"));
        command.current_dir(&self.0).arg("stress").args(flags.split_whitespace());
        command.arg("--").arg(&*SOLVER).args(solver_args.split(' '));
        command
    }

    /// What the hunt printed, which must have ended with `status`.
    fn run(&self, flags: &str, solver_args: &str, status: i32) -> String {
        let output = self.command(flags, solver_args).output().unwrap();
        assert_eq!(output.status.code(), Some(status), "{solver_args}: {output:?}");
        String::from_utf8(output.stdout).unwrap()
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    fn saved(&self, name: &str) -> Maze {
        let ran = run("convert - -", fs::read(self.path(name)).unwrap());
        maze(&ran.out)
    }

    /// Waits until the process that locked the file `name` has gone.
    fn assert_released(&self, name: &str) {
        assert!(fs::read_to_string(self.path(name)).unwrap().starts_with("locked"));
        let file = File::open(self.path(name)).unwrap();
        wait_until(|| file.try_lock().is_ok());
    }
}

fn wait_until(mut is_done: impl FnMut() -> bool) {
    let mut pauses = (0..3000).map(|_| std::thread::sleep(std::time::Duration::from_millis(10)));
    assert!(pauses.any(|()| is_done()));
}

#[test]
fn a_right_solver_passes_in_each_contest_layout_and_nothing_is_saved() {
    let hunt = Hunt::new();
    for format in ["contest", "matrix", "contest-ab", "contest-stars"] {
        let printed = hunt.run(&format!("--runs 50 --time-limit 60 --format {format}"), "none", 0);
        let summary = "No failure. Mazes tried: 50 (seed 1).\nChecked: the length.";
        assert!(printed.starts_with(summary), "{printed}");
        assert_eq!(
            printed.contains("Not tried: mazes with a start or goal on a wall"),
            format == "matrix"
        );
    }
    assert_eq!(fs::read_dir(&hunt.0).unwrap().count(), 0);
}

#[test]
fn each_wrong_solver_is_caught_and_shrunk() {
    for (bug, limit, finding) in [
        ("dfs", 60, "but the shortest route has"),
        ("swapped", 60, "The program crashed"),
        ("off-by-one", 60, "add --counts-cells"),
        ("no-case", 60, "says 0 steps, but no route"),
        ("crash", 60, "\\u{1b}[2Jthe queue is empty"),
        ("silent", 60, "printed no answer"),
        ("flood", 60, "printed more than 16 MiB"),
        ("hang", 1, "still running after 1 second."),
    ] {
        let hunt = Hunt::new();
        let printed = hunt.run(&format!("--time-limit {limit}"), bug, 1);
        assert!(printed.contains(finding) && printed.contains("A right answer:"), "{printed}");
        let size = hunt.saved("failing-maze.ron").size();
        assert!(size.rows() <= 5 && size.cols() <= 5, "{printed}");
    }
}

#[test]
fn a_failure_on_a_large_maze_shrinks_to_just_past_the_limit_and_repeats() {
    let hunt = Hunt::new();
    let printed = hunt.run("--seed 7 --time-limit 60", "small-array", 1);
    let saved = hunt.saved("failing-maze.ron");
    assert_eq!((saved.size().rows(), saved.size().cols()), (1, 12), "{printed}");
    assert!(!saved.to_string().contains('#'));
    assert_eq!(Hunt::new().run("--seed 7 --time-limit 60", "small-array", 1), printed);
}

#[test]
fn promises_and_conventions_excuse_what_they_cover() {
    for (flags, bug) in [
        ("--solvable", "no-case"),
        ("--counts-cells", "off-by-one"),
        ("--max-side 11", "small-array"),
    ] {
        Hunt::new().run(&format!("--runs 40 --time-limit 60 {flags}"), bug, 0);
    }
}

#[test]
fn an_existing_file_is_never_replaced() {
    let hunt = Hunt::new();
    fs::write(hunt.path("failing-maze.ron"), "mine").unwrap();
    assert!(hunt.run("--time-limit 60", "silent", 1).ends_with("Saved as failing-maze-2.ron\n"));
    assert_eq!(fs::read_to_string(hunt.path("failing-maze.ron")).unwrap(), "mine");
    assert_eq!(hunt.saved("failing-maze-2.ron").size().cells(), 2);
}

#[test]
fn what_a_solver_starts_ends_with_it() {
    let hunt = Hunt::new();
    File::create(hunt.path("lock")).unwrap();
    hunt.run("--runs 2 --time-limit 60", "parent-exits lock", 0);
    hunt.assert_released("lock");
}

#[cfg(unix)]
#[test]
fn an_interrupted_hunt_leaves_no_process() {
    use rustix::process::{Pid, Signal, kill_process};
    let hunt = Hunt::new();
    File::create(hunt.path("lock")).unwrap();
    let mut command = hunt.command("--time-limit 100", "parent-hangs lock");
    let mut child = command.stderr(std::process::Stdio::null()).spawn().unwrap();
    wait_until(|| fs::metadata(hunt.path("lock")).unwrap().len() > 0);
    kill_process(Pid::from_child(&child), Signal::INT).unwrap();
    assert_eq!(child.wait().unwrap().code(), Some(2));
    hunt.assert_released("lock");
}

#[test]
fn bad_arguments_are_errors_and_not_findings() {
    for (args, cause) in [
        ("stress -- ./no-such-solver", "cannot run ./no-such-solver"),
        ("stress --format png -- x", "contest-stars"),
        ("stress --time-limit 0 -- x", "above 0"),
        ("stress -o solver.py -- x", "end the name in .ron"),
        ("stress -- tests/solvers/solver.rs", "compile it with `rustc -O -o solver tests/"),
        (
            "stress --also ends-on-walls -- x",
            "no maze in this layout has a start or goal on a wall",
        ),
        ("stress --format matrix --accept cheapest -- x", "has no costs"),
        ("stress --sample-in Cargo.toml -- x", "--sample-out"),
        ("stress --sample-in Cargo.toml --sample-out Cargo.toml -- x", "not a plain maze"),
    ] {
        let ran = run(args, "");
        assert!(ran.status == 2 && ran.err.contains(cause), "{ran:?}");
    }
}

#[cfg(unix)]
#[test]
fn a_hunt_outlives_a_hangup_only_under_nohup() {
    use rustix::process::{Pid, Signal, kill_process};
    for (wrapper, status) in [("nohup", 0), ("env", 2)] {
        let hunt = Hunt::new();
        let gate = File::create(hunt.path("gate")).unwrap();
        gate.lock().unwrap();
        let stress = hunt.command("--runs 3 --time-limit 100", "waits gate");
        let mut command = Command::new(wrapper);
        command.current_dir(&hunt.0).arg(stress.get_program()).args(stress.get_args());
        let null = std::process::Stdio::null;
        let mut child = command.stdin(null()).stdout(null()).stderr(null()).spawn().unwrap();
        wait_until(|| fs::metadata(hunt.path("gate")).unwrap().len() > 0);
        kill_process(Pid::from_child(&child), Signal::HUP).unwrap();
        gate.unlock().unwrap();
        assert_eq!(child.wait().unwrap().code(), Some(status), "{wrapper}");
    }
}

#[test]
fn a_report_and_its_saved_maze_are_in_the_chosen_language() {
    let hunt = Hunt::new();
    for (language, failed) in [("zh-Hans", "未通过"), ("zh-Hant", "未通過")] {
        let flags = format!("--runs 5 --time-limit 60 --lang {language} -o {language}.ron");
        let printed = hunt.run(&flags, "silent", 1).replace(&format!("{language}.ron"), "");
        assert!(printed.contains(failed) && english_in(&printed).is_empty(), "{printed}");
        assert!(!fs::read_to_string(hunt.path(&format!("{language}.ron"))).unwrap().is_ascii());
    }
}
