//! Every other feature of the library, on a contest maze and on one with ten times its cells.

use std::io::{self, BufWriter};

use mazewright::analysis::Analysis;
use mazewright::check::{Question, Rules, judge};
use mazewright::edit::{Anchor, Document, Mirror, Operation, Turn};
use mazewright::file::{self, Format};
use mazewright::maze::{Maze, Pos, Size};
use mazewright::progress::Progress;
use mazewright::search::{self, Algorithm, Problem, Replay, Search};

use crate::table::{self, milliseconds, ratio};
use crate::timing::best;
use crate::tools::Tools;

const SIDES: [usize; 2] = [1001, 3165];

#[derive(Default)]
struct Timings(Vec<(String, f64)>);

pub fn time_all(tools: &Tools) -> anyhow::Result<()> {
    let [usual, large] = SIDES.map(|side| {
        let [.., winding, _] = tools.shapes(side)?;
        let (maze, mut timings) = (winding.maze()?, Timings::default());
        timings.files(&maze)?;
        timings.results(&maze)?;
        timings.edits(&maze)?;
        anyhow::Ok(timings.0)
    });
    let [usual_side, large_side] = SIDES.map(|side| format!("ms at {side}"));
    table::heading(
        "Other features, on the winding maze",
        &["Feature", &usual_side, &large_side, "Growth"],
    );
    for ((name, usual), (_, large)) in usual?.into_iter().zip(large?) {
        table::row(&name, [milliseconds(usual), milliseconds(large), ratio(large, usual)]);
    }
    Ok(())
}

impl Timings {
    fn time<T>(&mut self, name: impl Into<String>, work: impl FnMut() -> T) -> T {
        let timed = best(work);
        self.0.push((name.into(), timed.seconds));
        timed.result
    }

    fn files(&mut self, maze: &Maze) -> anyhow::Result<()> {
        let hints = file::Hints { base: Some(file::Base::Zero), ..Default::default() };
        let progress = Progress::default();
        for format in Format::ALL {
            let mut bytes = Vec::new();
            self.time(format!("Write {}", format.label()), || {
                bytes.clear();
                format.write(&mut bytes, maze)
            })?;
            self.time(format!("Read {}", format.label()), || {
                file::read(&bytes, &hints, &progress)
            })?;
        }
        let folder = tempfile::tempdir()?;
        self.time("Save to disk, as for a recovery copy", || {
            file::save_atomically(&folder.path().join("maze.ron"), file::Existing::Replace, |out| {
                file::write_ron(out, maze)
            })
        })?;
        Ok(())
    }

    fn results(&mut self, maze: &Maze) -> anyhow::Result<()> {
        let (problem, progress) = (Problem::new(maze.clone()), &Progress::default());
        for algorithm in
            Algorithm::ALL.into_iter().filter(|it| !it.description().takes_marks_back())
        {
            let name = format!("{} with its timeline", algorithm.description().short_name);
            self.time(name, || Replay::from(Search::new(algorithm).run(maze)));
        }
        self.time("Analyse", || Analysis::new(&problem, progress))?;
        let replay = Replay::from(Search { cover_all: true, ..Search::default() }.run(maze));
        let (run, sink) = (replay.run(), &mut BufWriter::new(io::sink()));
        self.time("Print the order", || search::write_cells(sink, run.order()))?;
        type Printer<'a> = &'a dyn Fn(&mut Vec<u8>) -> io::Result<()>;
        let printers: [(&str, Printer); 3] = [
            ("route", &|out| search::write_cells(out, run.route())),
            ("moves", &|out| search::write_moves(out, run)),
            ("distances", &|out| search::write_numbers(out, replay.solution())),
        ];
        for (name, print) in printers {
            let mut bytes = Vec::new();
            self.time(format!("Print the {name}"), || {
                bytes.clear();
                print(&mut bytes)
            })?;
            let answer = String::from_utf8(bytes)?;
            let question = Question::from(problem.clone());
            let check = || judge(&question, &Rules::default(), &answer, progress);
            anyhow::ensure!(self.time(format!("Check the {name}"), check)?.is_right);
        }
        Ok(())
    }

    fn edits(&mut self, maze: &Maze) -> anyhow::Result<()> {
        let size = Size::new(maze.size().rows() + 100, maze.size().cols() + 100)?;
        let fill =
            Operation::Fill { seed: Pos::new(2, 2), erase: false, mirror: Mirror::default() };
        let resize = Operation::Resize { size, anchor: Anchor::default() };
        let mut document = Document::new(maze.clone());
        for operation in [resize, Operation::Turn(Turn::Clockwise), Operation::Invert, fill] {
            let perform = || operation.clone().perform(maze, None, &Progress::default());
            let edit = self.time(operation.name().text(), perform)?;
            document.apply(edit.name, edit.maze);
        }
        self.time("Undo and redo a fill", || {
            document.undo();
            document.redo();
        });
        Ok(())
    }
}
