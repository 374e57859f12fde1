use std::fmt::Display;
use std::path::Path;

use super::file_name;
use super::saving::write_maze;
use crate::app::dialogs::PathPicker;
use crate::app::look::sentence_case;
use crate::app::platform::{self, FileKind};
use crate::app::tab::Banner;
use crate::app::workspace::Workspace;
use crate::export::{Booklet, ExportError, Format, Picture, Style};
use crate::file;
use crate::progress::Progress;
use crate::words::io_error;

pub fn export_maze(workspace: &mut Workspace, format: file::Format) {
    let maze = workspace.tab.editor.maze().clone();
    let kind = FileKind {
        takes_any_ending: format.is_text(),
        ..FileKind::new(format.label(), format.extension())
    };
    // Under its own name, an export could take the place of the file that was imported.
    let stem = workspace.tab.file_stem() + "-export";
    export(workspace, &stem, kind, move |path, progress| {
        platform::save(path, |out| write_maze(out, format, &maze, progress))
            .map(|()| format.losses(&maze))
            .map_err(|error| io_error(&error))
    });
}

pub fn export_picture(workspace: &mut Workspace, picture: Picture, format: Format) {
    let kind = FileKind::new(say!(exporting_file_kind), format.extension());
    let ending = match picture.style() {
        Style::Screen | Style::Print => "-picture",
        Style::Slides => "-slides",
        Style::Exam => "-exam",
    };
    let stem = workspace.tab.file_stem() + ending;
    export(workspace, &stem, kind, move |path, progress| {
        platform::save(path, |mut out| picture.write(format, &mut out, progress))?;
        Ok::<_, ExportError>(picture.missing_glyphs())
    });
}

pub fn export_booklet(workspace: &mut Workspace, booklet: Booklet) {
    export(workspace, "booklet", FileKind::new("PDF", "pdf"), move |path, progress| {
        platform::save(path, |mut out| booklet.write(&mut out, progress))?;
        Ok::<_, ExportError>(booklet.missing_glyphs())
    });
}

/// Asks for a path and calls `write`, which returns what the file leaves out.
fn export<Loss: Display + Send + 'static, Error: Display + Send + 'static>(
    workspace: &mut Workspace,
    stem: &str,
    kind: FileKind,
    write: impl FnOnce(&Path, &Progress) -> Result<Option<Loss>, Error> + Send + 'static,
) {
    PathPicker::save(workspace, say!(exporting_title), stem, kind, |workspace, path| {
        let name = file_name(&path);
        workspace.work(
            say!(exporting_now, name),
            move |progress| write(&path, progress),
            move |workspace, result| match result {
                Ok(None) => workspace.say(say!(exporting_done, name)),
                Ok(Some(loss)) => {
                    workspace.tab.banner = Some(Banner::note(move || {
                        say!(exporting_done.with_loss, name, loss = sentence_case(&loss))
                    }))
                }
                Err(error) => workspace.complain(say!(exporting_failed, name), error),
            },
        );
    });
}
