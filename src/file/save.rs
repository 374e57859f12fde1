use std::fs::{self, File};
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};

/// As many links in a row as Linux follows.
const MOST_LINKS: usize = 40;

/// What to do about a file that already has the name.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Existing {
    /// Take its place, keeping its permissions and any symbolic link to it.
    Replace,
    /// Fail with [`io::ErrorKind::AlreadyExists`].
    Keep,
}

/// Writes a file whole or not at all: whatever fails, an old file at `path` stays as it was.
pub fn save_atomically<E: From<io::Error>>(
    path: &Path,
    existing: Existing,
    write: impl FnOnce(&mut BufWriter<&File>) -> Result<(), E>,
) -> Result<(), E> {
    let fill = |file: &File| {
        let mut out = BufWriter::with_capacity(1 << 16, file);
        write(&mut out)?;
        Ok::<_, E>(out.flush()?)
    };
    let old = fs::metadata(path).ok();
    if let Some(old) = &old {
        if existing == Existing::Keep {
            return Err(io::Error::new(io::ErrorKind::AlreadyExists, "the file exists").into());
        }
        // A pipe or a device must be written to, not replaced.
        if !old.is_file() {
            return fill(&File::options().write(true).open(path)?);
        }
        if old.permissions().readonly() {
            let cause = "the file is read-only";
            return Err(io::Error::new(io::ErrorKind::PermissionDenied, cause).into());
        }
    }
    let target = follow_links(&std::path::absolute(path)?)?;
    let folder = target.parent().unwrap_or(&target);
    // Made by hand, the draft gets the user's usual permissions and errors that name no draft.
    let draft = tempfile::Builder::new()
        .prefix(".mazewright-")
        .make_in(folder, |draft| File::create_new(draft));
    let draft = draft.map_err(|error| match error.kind() {
        io::ErrorKind::NotFound => io::Error::new(error.kind(), "the folder does not exist"),
        _ => error,
    })?;
    if let Some(old) = old {
        draft.as_file().set_permissions(old.permissions())?;
    }
    fill(draft.as_file())?;
    draft.as_file().sync_all()?;
    let placed = match existing {
        Existing::Replace => draft.persist(&target),
        Existing::Keep => draft.persist_noclobber(&target),
    };
    placed.map(drop).map_err(|failure| failure.error.into())
}

/// Unlike `canonicalize`, this also follows a link to a file that does not exist yet.
fn follow_links(path: &Path) -> io::Result<PathBuf> {
    let mut path = path.to_owned();
    for _ in 0..MOST_LINKS {
        let Ok(target) = fs::read_link(&path) else { return Ok(path) };
        path.pop();
        path.push(target);
    }
    Err(io::Error::other("the name is a loop of symbolic links"))
}
