//! Where a recovery copy is kept: a RON maze, and beside it a lock file that holds a note.
//!
//! The system drops the lock when the process dies, which is how a copy is known to be orphaned.

use std::fs::{self, File};
use std::io::{self, Read, Seek, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;

use crate::app::files::Source;

/// The place of one copy. Dropping this leaves the copy for the next launch.
pub struct Slot {
    maze_path: PathBuf,
    lock: File,
}

impl Slot {
    pub fn create(folder: &Path) -> io::Result<Self> {
        let builder = &mut fs::DirBuilder::new();
        // The copy of a private file is private too.
        #[cfg(unix)]
        std::os::unix::fs::DirBuilderExt::mode(builder, 0o700);
        builder.recursive(true).create(folder)?;
        let (lock, path) =
            tempfile::Builder::new().prefix("maze-").suffix(".lock").tempfile_in(folder)?.keep()?;
        lock.lock()?;
        Ok(Self { maze_path: path.with_extension("ron"), lock })
    }

    /// The copies that no window holds.
    pub fn orphans(folder: &Path) -> Vec<Self> {
        let paths = fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path());
        let copies = paths.filter(|path| path.extension().is_some_and(|ending| ending == "ron"));
        copies.filter_map(Self::claim).collect()
    }

    fn claim(maze_path: PathBuf) -> Option<Self> {
        let lock_path = maze_path.with_extension("lock");
        let lock = File::options()
            .read(true)
            .write(true)
            .create(true)
            .truncate(false)
            .open(lock_path)
            .ok()?;
        lock.try_lock().ok()?;
        maze_path.exists().then_some(Self { maze_path, lock })
    }

    pub fn write(
        &mut self,
        note: &str,
        write_maze: impl FnOnce(&mut dyn Write) -> io::Result<()>,
    ) -> io::Result<()> {
        // Emptied first, so that a crash in between never pairs a maze with another's note.
        self.lock.set_len(0)?;
        self.lock.rewind()?;
        super::save(&self.maze_path, write_maze)?;
        self.lock.write_all(note.as_bytes())
    }

    pub fn source(&self) -> Source {
        Source::file(&self.maze_path)
    }

    pub fn note(&self) -> String {
        let (mut lock, mut note) = (&self.lock, String::new());
        _ = lock.rewind().and_then(|()| lock.read_to_string(&mut note));
        note
    }

    /// How long ago it was written.
    pub fn age(&self) -> Option<Duration> {
        self.maze_path.metadata().ok()?.modified().ok()?.elapsed().ok()
    }

    /// Whether this very window wrote it, before a reload.
    pub fn is_from_reload(&self) -> bool {
        false
    }

    pub fn remove(self) {
        _ = fs::remove_file(&self.maze_path);
        drop(self.lock);
        _ = fs::remove_file(self.maze_path.with_extension("lock"));
    }
}
