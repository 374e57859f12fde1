//! The new file, until it is complete.

use std::fs::File;
use std::io::{self, ErrorKind};
use std::path::Path;

use tempfile::NamedTempFile;

use super::{Existing, Refusal};

pub(super) enum Draft {
    /// It has no name yet, so nothing is left of it however the process ends.
    #[cfg(target_os = "linux")]
    Unnamed(File),
    Hidden(NamedTempFile),
}

impl Draft {
    pub fn beside(target: &Path) -> io::Result<Self> {
        #[cfg(target_os = "linux")]
        if let Some(file) = unnamed::create(folder_of(target)) {
            return Ok(Self::Unnamed(file));
        }
        hidden(target, |name| File::create_new(name)).map(Self::Hidden)
    }

    pub fn file(&self) -> &File {
        match self {
            #[cfg(target_os = "linux")]
            Self::Unnamed(file) => file,
            Self::Hidden(draft) => draft.as_file(),
        }
    }

    /// Gives it the name `target`, in a way that outlasts a power cut.
    pub fn place(self, target: &Path, existing: Existing) -> io::Result<()> {
        self.file().sync_all()?;
        let draft = match self {
            #[cfg(target_os = "linux")]
            Self::Unnamed(file) => {
                hidden(target, |name| unnamed::link(&file, name))?.into_temp_path()
            }
            Self::Hidden(draft) => draft.into_temp_path(),
        };
        match existing {
            Existing::Replace => draft.persist(target),
            Existing::Keep => draft.persist_noclobber(target),
        }?;
        // The file is saved by now, and not every system can sync a folder.
        _ = File::open(folder_of(target)).and_then(|folder| folder.sync_all());
        Ok(())
    }
}

fn folder_of(target: &Path) -> &Path {
    target.parent().unwrap_or(target)
}

/// Made by hand, a draft gets the user's usual permissions, and errors that name no draft.
fn hidden<F>(
    target: &Path,
    make: impl FnMut(&Path) -> io::Result<F>,
) -> io::Result<NamedTempFile<F>> {
    let draft = tempfile::Builder::new().prefix(".mazewright-").make_in(folder_of(target), make);
    draft.map_err(|error| match error.kind() {
        ErrorKind::NotFound => {
            io::Error::new(error.kind(), Refusal(phrase!(save_refused.no_folder)))
        }
        _ => error,
    })
}

#[cfg(target_os = "linux")]
mod unnamed {
    use std::fs::File;
    use std::io;
    use std::os::fd::AsRawFd;
    use std::path::{Path, PathBuf};

    use rustix::fs::{AtFlags, CWD, Mode, OFlags, linkat, open};

    /// `None` where the file system has no such files, or there is no way to name one later.
    pub fn create(folder: &Path) -> Option<File> {
        let flags = OFlags::TMPFILE | OFlags::RDWR | OFlags::CLOEXEC;
        let file = open(folder, flags, Mode::from_raw_mode(0o666)).ok()?.into();
        handle(&file).exists().then_some(file)
    }

    pub fn link(file: &File, name: &Path) -> io::Result<()> {
        Ok(linkat(CWD, handle(file), CWD, name, AtFlags::SYMLINK_FOLLOW)?)
    }

    fn handle(file: &File) -> PathBuf {
        format!("/proc/self/fd/{}", file.as_raw_fd()).into()
    }
}
