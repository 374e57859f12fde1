use std::borrow::Cow;
use std::io;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use image::{ImageReader, RgbaImage};

use super::{Origin, OwnFile, Stamp, file_name, guard};
use crate::app::dialogs::{Import, Waiting};
use crate::app::platform;
use crate::app::tab::Banner;
use crate::app::tabs::Tabs;
use crate::app::workspace::Workspace;
use crate::edit::Document;
use crate::file::{self, Hints, Original, ReadError, Reading, link};
use crate::maze::{Maze, Size};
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
            Self::Text(text) if link::is_link(text) => say!(opening_source.link).to_owned(),
            Self::Text(_) => say!(opening_source.text).to_owned(),
            Self::Picture(_) => say!(opening_source.picture).to_owned(),
        }
    }

    /// Whether both are the same file, or the very same paste.
    fn is(&self, other: &Self) -> bool {
        match self {
            Self::File(path) => other.path() == Some(path),
            Self::Text(text) => matches!(other, Self::Text(it) if Arc::ptr_eq(text, it)),
            Self::Picture(picture) => {
                matches!(other, Self::Picture(it) if Arc::ptr_eq(picture, it))
            }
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
            Self::Text(text) => file::read(&unpacked(text)?, hints, progress),
            Self::Picture(picture) => file::read_picture(picture, hints, progress),
        }
    }

    /// The text or the picture itself.
    pub fn original(&self, progress: &Progress) -> Result<Original, ReadError> {
        match self {
            Self::File(path) => file::original(&platform::load(path)?, progress),
            Self::Text(text) => file::original(&unpacked(text)?, progress),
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

/// The file that `text` carries if it is a link, or else `text` itself.
fn unpacked(text: &str) -> io::Result<Cow<'_, [u8]>> {
    link::unpack(text)
        .map_or(Ok(text.as_bytes().into()), |saved| saved.map(Cow::from).map_err(io::Error::other))
}

pub fn open(workspace: &mut Workspace, source: Source) {
    open_all(workspace, vec![source]);
}

/// Opens files, and the RON files of folders, and shows the first.
pub fn open_paths(workspace: &mut Workspace, paths: &[PathBuf]) {
    let files = paths.iter().flat_map(|path| mazes_in(path).unwrap_or_else(|| vec![path.clone()]));
    let sources: Vec<_> = files.map(|path| Source::file(&path)).collect();
    if sources.len() > Tabs::MOST {
        let cause = say!(opening_too_many.cause, most = Tabs::MOST);
        workspace.complain(say!(opening_too_many, count = sources.len()), cause);
    } else if !sources.is_empty() {
        open_all(workspace, sources);
    } else if let Some(folder) = paths.first() {
        workspace.complain(
            say!(opening_failed, name = file_name(folder)),
            say!(opening_failed.empty_folder),
        );
    }
}

/// The RON files of a folder, in the order of their names, with 2 before 10.
fn mazes_in(folder: &Path) -> Option<Vec<PathBuf>> {
    let mut paths = platform::list(folder)?;
    paths.retain(|path| {
        let is_ron = path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("ron"));
        is_ron && !file_name(path).starts_with('.')
    });
    paths.sort_by_cached_key(|path| {
        let name = file_name(path).to_lowercase().into_bytes();
        let runs = name.chunk_by(|one, next| one.is_ascii_digit() == next.is_ascii_digit());
        let padded = |run: &[u8]| {
            let zeros =
                if run[0].is_ascii_digit() { 20_usize.saturating_sub(run.len()) } else { 0 };
            [&vec![b'0'; zeros], run].concat()
        };
        runs.flat_map(padded).collect::<Vec<_>>()
    });
    Some(paths)
}

/// Reads first, so that a bad source costs the user nothing.
fn open_all(workspace: &mut Workspace, sources: Vec<Source>) {
    let task = match &sources[..] {
        [only] => say!(opening_one, name = only.name()),
        several => say!(opening_several, count = several.len()),
    };
    let read = move |progress: &Progress| {
        let read = |it: Source| (it.stamp(), it.read(&Hints::default(), progress), it);
        sources.into_iter().map(read).collect::<Vec<_>>()
    };
    Waiting::begin(workspace, task, read, |workspace, results| {
        let (mut first, mut failures) = (None, Vec::new());
        for (stamp, result, source) in results {
            match result {
                Ok(reading) => {
                    let dialogs = workspace.dialogs.len();
                    accept(workspace, source, stamp, Hints::default(), reading);
                    first =
                        first.or((workspace.dialogs.len() == dialogs).then_some(workspace.tab.id));
                }
                Err(ReadError::Doubt(_)) => {
                    workspace.open_dialog(Import::new(source, Hints::default()))
                }
                Err(error) => failures.push((source.name(), error)),
            }
        }
        first.inspect(|&id| _ = workspace.show_tab(id));
        match &failures[..] {
            [] => {}
            [(name, error)] => workspace.complain(say!(opening_failed, name), error),
            several => {
                let lines: Vec<_> =
                    several.iter().map(|(name, cause)| say!(opening_cause, name, cause)).collect();
                workspace.complain(
                    say!(opening_several_failed, count = several.len()),
                    lines.join("\n\n"),
                );
            }
        }
    });
}

/// Shows `reading` in a new tab, or in the one that its source has already.
/// `stamp` is the source's from before it was read.
pub fn accept(
    workspace: &mut Workspace,
    source: Source,
    stamp: Option<Stamp>,
    hints: Hints,
    reading: Reading,
) {
    let is_from_source = |origin: &Origin| match origin {
        Origin::Nowhere => false,
        Origin::Own(file) => source.path() == Some(&file.path),
        Origin::Imported { source: other, .. } => source.is(other),
    };
    let open = workspace.open_tabs().find(|tab| is_from_source(&tab.origin)).map(|tab| tab.id);
    let is_open = open.is_some_and(|id| workspace.show_tab(id));
    let own_stamp = |workspace: &Workspace| workspace.tab.origin.own_file().and_then(|it| it.stamp);
    if is_open && stamp.is_some() && own_stamp(workspace) == stamp {
        return workspace.say(say!(opening_not_needed, name = source.name()));
    }
    let size = reading.maze.size();
    if !if is_open { workspace.has_room_for(size) } else { workspace.has_room_for_another(size) } {
        return;
    }
    let show = move |workspace: &mut Workspace| {
        // The guard has just saved over this very file, so what was read is out of date.
        if is_open && own_stamp(workspace).is_some_and(|own| Some(own) == source.stamp()) {
            return;
        }
        let origin = match source.path() {
            Some(path) if reading.is_native => Origin::Own(OwnFile::new(path.to_owned(), stamp)),
            _ => Origin::Imported { source: source.clone(), hints: hints.clone() },
        };
        let place = if is_open { Workspace::replace } else { Workspace::add_tab };
        place(workspace, Document::new(reading.maze.clone()), origin);
        if reading.survey.has_thin_walls {
            workspace.show_thin_walls();
        }
        source.path().inspect(|path| workspace.settings.remember(path));
        if !reading.is_native {
            workspace.tab.banner = Some(Banner::Reading(reading.description.clone()));
        }
    };
    if is_open { guard(workspace, show) } else { show(workspace) }
}

pub fn open_example(workspace: &mut Workspace, example: &Maze) {
    if workspace.has_room_for_another(example.size()) {
        workspace.add_tab(Document::new(example.clone()), Origin::Nowhere);
    }
}
