//! Writing a file whole or not at all.

mod draft;
mod links;

use std::fs::{self, File, Metadata};
use std::io::{self, BufWriter, ErrorKind, Seek, SeekFrom, Write};
use std::path::Path;

use self::draft::Draft;
use self::links::Destination;
use crate::words::Phrase;

/// What to do about a file that already has the name.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Existing {
    /// Take its place, keeping its owner, its permissions and any link to it.
    Replace,
    /// Fail with [`io::ErrorKind::AlreadyExists`].
    Keep,
}

/// Why a file is not written, where the system would not say it as clearly.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
struct Refusal(Phrase);

/// Writes a file whole or not at all: if `write` fails, an old file at `path` stays as it was.
///
/// A pipe, a device or an open stream such as `/dev/stdout` is written to, never replaced.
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
    if old.is_some() && existing == Existing::Keep {
        return Err(
            io::Error::new(ErrorKind::AlreadyExists, Refusal(phrase!(io_error.exists))).into()
        );
    }
    let target = match Destination::of(path)? {
        Destination::Stream(stream) => return fill(&stream.open()?),
        Destination::File(target) => target,
    };
    let writable = old.as_ref().map(|old| open_for_writing(&target, old)).transpose()?;
    let draft = Draft::beside(&target)?;
    let can_stand_in = old.as_ref().map_or(Ok(true), |old| imitate(draft.file(), old))?;
    fill(draft.file())?;
    Ok(match writable.filter(|_| !can_stand_in) {
        Some(old) => copy_over(draft.file(), &old),
        None => draft.place(&target, existing),
    }?)
}

/// Whether saving to `path` would take the place of something that is stored there.
pub fn would_replace(path: &Path) -> bool {
    matches!(Destination::of(path), Ok(Destination::File(target)) if target.is_file())
}

/// A rename asks only the folder for leave, so the file itself is asked here.
fn open_for_writing(path: &Path, metadata: &Metadata) -> io::Result<File> {
    if metadata.permissions().readonly() {
        let refusal = Refusal(phrase!(save_refused.read_only));
        return Err(io::Error::new(ErrorKind::PermissionDenied, refusal));
    }
    File::options().write(true).open(path)
}

/// Gives `draft` the owner and permissions of `old`, and says whether it can then stand in for it.
/// It cannot if the old file has other names, or an owner that is not ours to give.
fn imitate(draft: &File, old: &Metadata) -> io::Result<bool> {
    #[cfg(unix)]
    let can_stand_in = {
        use std::os::unix::fs::{MetadataExt, fchown};
        let new = draft.metadata()?;
        let has_owner = (new.uid(), new.gid()) == (old.uid(), old.gid());
        old.nlink() <= 1 && (has_owner || fchown(draft, Some(old.uid()), Some(old.gid())).is_ok())
    };
    #[cfg(not(unix))]
    let can_stand_in = true;
    draft.set_permissions(old.permissions()).map(|()| can_stand_in)
}

/// Gives `old` the content of `draft`. What lies past its end goes first, so that a full disk is
/// met before any old byte is lost.
fn copy_over(mut draft: &File, mut old: &File) -> io::Result<()> {
    let (old_length, new_length) = (old.metadata()?.len(), draft.metadata()?.len());
    let mut copy = |start, length| {
        draft.seek(SeekFrom::Start(start))?;
        old.seek(SeekFrom::Start(start))?;
        io::copy(&mut io::Read::take(draft, length), &mut old)?;
        old.sync_data()
    };
    if let Err(error) = copy(old_length, new_length.saturating_sub(old_length)) {
        return old.set_len(old_length).and(Err(error));
    }
    copy(0, old_length)?;
    old.set_len(new_length)?;
    old.sync_all()
}
