use std::io::{self, Write};
use std::path::PathBuf;
use std::rc::Rc;

use super::{Origin, OwnFile, Stamp, file_name};
use crate::app::dialogs::{PathPicker, Question};
use crate::app::platform::{self, FileKind};
use crate::app::workspace::Workspace;
use crate::file::Format;
use crate::maze::Maze;
use crate::progress::Progress;

const RON: FileKind = FileKind::new("Mazewright maze", "ron");

/// Saves the maze, and does `then` only if that worked.
pub fn save(workspace: &mut Workspace, then: impl Fn(&mut Workspace) + 'static) {
    let Some(OwnFile { path, stamp, is_superseded }) = workspace.tab.own_file() else {
        return save_as(workspace, then);
    };
    let (state, text) = match Stamp::of(&path) {
        Some(now) if Some(now) != stamp => (
            "has changed on disk",
            "Something else has written to it since it was opened. Saving over it loses those changes.",
        ),
        Some(_) if is_superseded => (
            "holds another maze",
            "Generate has put one maze in place of another. Saving over the file loses the maze in it.",
        ),
        _ => return write(workspace, path, then),
    };
    let then = Rc::new(then);
    let also_then = then.clone();
    let question = Question::new(format!("{} {state}", file_name(&path)), text)
        .answer("Save As…", "Keep both, under two names", move |workspace| {
            save_as(workspace, move |workspace| then(workspace))
        })
        .answer("Overwrite", "Write over the file", move |workspace| {
            write(workspace, path, move |workspace| also_then(workspace))
        });
    workspace.open_dialog(question);
}

pub fn save_as(workspace: &mut Workspace, then: impl Fn(&mut Workspace) + 'static) {
    let imported =
        workspace.tab.origin.path().filter(|_| workspace.tab.origin.own_file().is_none());
    let is_taken =
        imported.is_some_and(|path| path.extension().is_some_and(|ending| ending == RON.extension));
    let stem = workspace.tab.file_stem() + if is_taken { "-copy" } else { "" };
    PathPicker::save(workspace, "Save the maze", &stem, RON, |workspace, path| {
        write(workspace, path, then)
    });
}

fn write(workspace: &mut Workspace, path: PathBuf, then: impl FnOnce(&mut Workspace) + 'static) {
    workspace.tab.editor.release();
    let (maze, revision) =
        (workspace.tab.editor.maze().clone(), workspace.tab.editor.document().revision());
    let (name, target) = (file_name(&path), path.clone());
    let work = move |progress: &Progress| {
        platform::save(&target, |out| write_maze(out, Format::Ron, &maze, progress))
            .map(|()| Stamp::of(&target))
    };
    workspace.work(format!("Saving {name}"), work, move |workspace, result| match result {
        Ok(stamp) => {
            workspace.settings.remember(&path);
            workspace.tab.origin = Origin::Own(OwnFile::new(path, stamp));
            workspace.tab.editor.mark_saved(revision);
            workspace.tab.banner = None;
            workspace.say(format!("Saved {name}"));
            then(workspace);
        }
        Err(error) => {
            let cause = format!(
                "{error}\n\nNothing at {} has changed, and the maze is still unsaved.",
                path.display()
            );
            workspace.complain(format!("Cannot save {name}"), cause);
        }
    });
}

pub(super) fn write_maze(
    out: &mut dyn Write,
    format: Format,
    maze: &Maze,
    progress: &Progress,
) -> io::Result<()> {
    format.write(&mut Metered { out, progress, written: 0, expected: maze.size().cells() }, maze)
}

/// Reports how much has been written, and fails once the work is cancelled.
struct Metered<'a, W> {
    out: W,
    progress: &'a Progress,
    written: usize,
    expected: usize,
}

impl<W: Write> Write for Metered<'_, W> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.progress.report(self.written, self.expected).map_err(io::Error::other)?;
        self.out.write(bytes).inspect(|count| self.written += count)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.out.flush()
    }
}
