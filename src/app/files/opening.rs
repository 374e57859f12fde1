use std::path::{Path, PathBuf};
use std::sync::Arc;

use image::RgbaImage;

use super::{Example, Origin, OwnFile, Stamp, file_name, guard};
use crate::app::dialogs::Import;
use crate::app::workspace::{Banner, Workspace};
use crate::edit::Document;
use crate::file::{self, Hints, ReadError, Reading};
use crate::progress::Progress;

/// Something that may hold a maze.
#[derive(Clone)]
pub enum Source {
    File(PathBuf),
    Text(Arc<str>),
    Picture(Arc<RgbaImage>),
}

impl Source {
    pub fn file(path: &Path) -> Self {
        Self::File(std::path::absolute(path).unwrap_or_else(|_| path.to_owned()))
    }

    pub fn path(&self) -> Option<&Path> {
        if let Self::File(path) = self { Some(path) } else { None }
    }

    pub fn name(&self) -> String {
        match self {
            Self::File(path) => file_name(path),
            Self::Text(_) => "the pasted text".to_owned(),
            Self::Picture(_) => "the pasted picture".to_owned(),
        }
    }

    pub fn stamp(&self) -> Option<Stamp> {
        self.path().and_then(Stamp::of)
    }

    pub fn read(&self, hints: &Hints, progress: &Progress) -> Result<Reading, ReadError> {
        match self {
            Self::File(path) => file::read_path(path, hints, progress),
            Self::Text(text) => file::read(text.as_bytes(), hints, progress),
            Self::Picture(picture) => file::read_picture(picture, hints, progress),
        }
    }
}

/// Reads `source` first, so that a bad one costs the user neither the open maze nor a question.
pub fn open(workspace: &mut Workspace, source: Source) {
    let (stamp, reader) = (source.stamp(), source.clone());
    let read = move |progress: &Progress| reader.read(&Hints::default(), progress);
    workspace.work(
        format!("Opening {}", source.name()),
        read,
        move |workspace, result| match result {
            Ok(reading) => accept(workspace, source, stamp, Hints::default(), reading),
            Err(ReadError::Doubt(_)) => {
                workspace.open_dialog(Import::new(source, Hints::default()))
            }
            Err(error) => workspace.complain(format!("Cannot open {}", source.name()), error),
        },
    );
}

/// Makes `reading` the open maze. `stamp` is the source's from before it was read.
pub fn accept(
    workspace: &mut Workspace,
    source: Source,
    stamp: Option<Stamp>,
    hints: Hints,
    reading: Reading,
) {
    guard(workspace, move |workspace| {
        let own_file =
            workspace.origin.own_file().filter(|file| Some(file.path.as_path()) == source.path());
        // The guard has just saved over this very file, so what was read is out of date.
        if own_file.is_some_and(|file| file.stamp != stamp && file.stamp == source.stamp()) {
            return;
        }
        let origin = match source.path() {
            Some(path) if reading.is_native => Origin::Own(OwnFile::new(path.to_owned(), stamp)),
            _ => Origin::Imported { source: source.clone(), hints: hints.clone() },
        };
        workspace.replace(Document::new(reading.maze.clone()), origin);
        source.path().inspect(|path| workspace.settings.remember(path));
        if !reading.is_native {
            workspace.banner = Some(Banner::Reading(reading.description.clone()));
        }
    });
}

pub fn open_example(workspace: &mut Workspace, example: &'static Example) {
    let Example { maze, algorithms } = example;
    guard(workspace, move |workspace| {
        workspace.settings.algorithms = *algorithms;
        workspace.settings.shows_more |= *algorithms != Example::USUAL;
        workspace.replace(Document::new(maze.clone()), Origin::Nowhere);
        workspace.banner = Some(Banner::Note(maze.notes.to_string()));
    });
}
