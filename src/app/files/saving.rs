use std::io::{self, Write};
use std::path::PathBuf;
use std::rc::Rc;

use super::{Origin, OwnFile, Stamp, file_name};
use crate::app::dialogs::{PathPicker, Question};
use crate::app::platform::{self, FileKind, IS_DESKTOP};
use crate::app::workspace::Workspace;
use crate::file::Format;
use crate::maze::Maze;
use crate::progress::Progress;
use crate::words::io_error;

/// Saves the maze, and does `then` only if that worked.
pub fn save(workspace: &mut Workspace, then: impl Fn(&mut Workspace) + 'static) {
    let Some(OwnFile { path, stamp, is_superseded }) = workspace.tab.own_file() else {
        return save_as(workspace, then);
    };
    let name = file_name(&path);
    let (title, text) = match Stamp::of(&path) {
        Some(now) if Some(now) != stamp => {
            (say!(save_changed_on_disk, name), say!(save_changed_on_disk.why))
        }
        Some(_) if is_superseded => (say!(save_other_maze, name), say!(save_other_maze.why)),
        // The page's copy of the old maze may be the only one.
        None if is_superseded && !IS_DESKTOP => return save_as(workspace, then),
        _ => return write(workspace, path, then),
    };
    let then = Rc::new(then);
    let also_then = then.clone();
    let question = Question::new(title, text)
        .answer(say!(save_keep_both), say!(save_keep_both.tip), move |workspace| {
            save_as(workspace, move |workspace| then(workspace))
        })
        .answer(say!(save_overwrite), say!(save_overwrite.tip), move |workspace| {
            write(workspace, path, move |workspace| also_then(workspace))
        });
    workspace.open_dialog(question);
}

pub fn save_as(workspace: &mut Workspace, then: impl Fn(&mut Workspace) + 'static) {
    let kind = FileKind::new(say!(save_kind), "ron");
    let imported =
        workspace.tab.origin.path().filter(|_| workspace.tab.origin.own_file().is_none());
    let is_taken = imported
        .is_some_and(|path| path.extension().is_some_and(|ending| ending == kind.extension));
    let stem = workspace.tab.file_stem() + if is_taken { "-copy" } else { "" };
    PathPicker::save(workspace, say!(save_title), &stem, kind, |workspace, path| {
        write(workspace, path, then)
    });
}

fn write(workspace: &mut Workspace, path: PathBuf, then: impl FnOnce(&mut Workspace) + 'static) {
    workspace.tab.editor.release();
    let (maze, revision) =
        (workspace.tab.editor.maze().clone(), workspace.tab.editor.document().revision());
    let (name, target) = (file_name(&path), path.clone());
    let work = move |progress: &Progress| -> io::Result<_> {
        let write = |out: &mut dyn Write| write_maze(out, Format::Ron, &maze, progress);
        platform::save(&target, write)?;
        let stamp = Stamp::of(&target);
        Ok(platform::secure(target, write).map(|path| OwnFile::new(path, stamp)))
    };
    workspace.work(say!(save_working, name), work, move |workspace, result| match result {
        Ok(Ok(file)) => {
            workspace.settings.remember(&file.path);
            workspace.tab.origin = Origin::Own(file);
            workspace.tab.editor.mark_saved(revision);
            workspace.tab.banner = None;
            workspace.say(if IS_DESKTOP {
                say!(save_done, name)
            } else {
                say!(save_done.in_browser, name)
            });
            then(workspace);
        }
        Ok(Err(cause)) => {
            workspace.complain(say!(save_unconfirmed, name), say!(save_unconfirmed.why, cause));
        }
        Err(error) => {
            let comfort = say!(save_failed.nothing_lost, path = path.display());
            workspace
                .complain(say!(save_failed, name), format!("{}\n\n{comfort}", io_error(&error)));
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
