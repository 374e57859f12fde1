//! Where a name leads.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

use super::Refusal;

/// As many links in a row as Linux follows.
const MOST_LINKS: usize = 40;

pub(super) enum Destination {
    /// A file, which may not exist yet, by a name that is no symbolic link.
    File(PathBuf),
    Stream(Stream),
}

/// Something to write into as it stands.
pub(super) enum Stream {
    /// A file that this process was given open, by its name in `/dev/fd`.
    Descriptor(PathBuf),
    /// A pipe or a device.
    Special(PathBuf),
}

impl Destination {
    /// Unlike `canonicalize`, this also follows a link to a file that does not exist yet.
    pub fn of(path: &Path) -> io::Result<Self> {
        let descriptors = fs::canonicalize("/dev/fd").ok();
        let mut path = std::path::absolute(path)?;
        for _ in 0..MOST_LINKS {
            let folder = path.parent().and_then(|folder| fs::canonicalize(folder).ok());
            if descriptors.is_some() && folder == descriptors {
                return Ok(Self::Stream(Stream::Descriptor(path)));
            }
            if path.metadata().is_ok_and(|found| !found.is_file()) {
                return Ok(Self::Stream(Stream::Special(path)));
            }
            let Ok(target) = fs::read_link(&path) else { return Ok(Self::File(path)) };
            path.pop();
            path.push(target);
        }
        Err(io::Error::other(Refusal(phrase!(save_refused.link_loop))))
    }
}

impl Stream {
    pub fn open(self) -> io::Result<File> {
        match self {
            Self::Special(path) => File::options().write(true).open(path),
            Self::Descriptor(path) => {
                // Opened anew, these would not share their position with the shell.
                #[cfg(unix)]
                {
                    use std::os::fd::AsFd;
                    if path.ends_with("1") {
                        return Ok(io::stdout().as_fd().try_clone_to_owned()?.into());
                    } else if path.ends_with("2") {
                        return Ok(io::stderr().as_fd().try_clone_to_owned()?.into());
                    }
                }
                File::options().append(true).open(path)
            }
        }
    }
}
