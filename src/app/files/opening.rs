use std::io;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use image::{ImageReader, RgbaImage};

use super::{Example, Origin, OwnFile, Stamp, file_name, guard};
use crate::app::dialogs::Import;
use crate::app::platform;
use crate::app::tab::Banner;
use crate::app::workspace::Workspace;
use crate::edit::Document;
use crate::file::{self, Hints, Original, ReadError, Reading};
use crate::maze::Size;
use crate::memory;
use crate::progress::Progress;

/// The memory that reading takes, for each byte of a text and for each pixel of a picture.
const READING_A_BYTE: u64 = 5;
const READING_A_PIXEL: u64 = 12;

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
        memory::ensure(self.memory_to_read().try_into().unwrap_or(usize::MAX))
            .map_err(|error| io::Error::new(io::ErrorKind::OutOfMemory, error))?;
        match self {
            Self::File(path) => file::read(&platform::load(path)?, hints, progress),
            Self::Text(text) => file::read(text.as_bytes(), hints, progress),
            Self::Picture(picture) => file::read_picture(picture, hints, progress),
        }
    }

    /// The text or the picture itself.
    pub fn original(&self, progress: &Progress) -> Result<Original, ReadError> {
        match self {
            Self::File(path) => file::original(&platform::load(path)?, progress),
            Self::Text(text) => file::original(text.as_bytes(), progress),
            Self::Picture(picture) => Ok(Original::Picture(RgbaImage::clone(picture))),
        }
    }

    /// In bytes. It is 0 for what is past the limits, so that the reader can say that instead.
    fn memory_to_read(&self) -> u64 {
        let for_text = |bytes| if bytes <= 1 << 30 { bytes * READING_A_BYTE } else { 0 };
        let for_picture = |(width, height): (u32, u32)| {
            let pixels = u64::from(width) * u64::from(height);
            if pixels <= Size::MAX_CELLS as u64 { pixels * READING_A_PIXEL } else { 0 }
        };
        match self {
            Self::Text(text) => for_text(text.len() as u64),
            Self::Picture(picture) => for_picture(picture.dimensions()),
            // A pipe can be read only once.
            Self::File(path) if !path.is_file() => 0,
            Self::File(path) => {
                let reader = ImageReader::open(path).and_then(ImageReader::with_guessed_format);
                let picture = reader.ok().and_then(|reader| reader.into_dimensions().ok());
                let bytes = path.metadata().map_or(0, |metadata| metadata.len());
                picture.map_or(for_text(bytes), |picture| for_picture(picture) + bytes)
            }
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
    if !workspace.has_room_for(reading.maze.size()) {
        return;
    }
    guard(workspace, move |workspace| {
        let own_file = workspace
            .tab
            .origin
            .own_file()
            .filter(|file| Some(file.path.as_path()) == source.path());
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
            workspace.tab.banner = Some(Banner::Reading(reading.description.clone()));
        }
    });
}

pub fn open_example(workspace: &mut Workspace, example: &'static Example) {
    let Example { maze, algorithms } = example;
    guard(workspace, move |workspace| {
        workspace.settings.algorithms = *algorithms;
        workspace.settings.shows_more |= *algorithms != Example::USUAL;
        workspace.replace(Document::new(maze.clone()), Origin::Nowhere);
        workspace.tab.banner = Some(Banner::Note(maze.notes.to_string()));
    });
}
