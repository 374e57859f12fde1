use std::path::{Path, PathBuf};
use std::time::SystemTime;

use serde::{Deserialize, Serialize};

use super::Source;
use crate::file::Hints;

/// Where the open maze came from.
#[derive(Clone, Default)]
pub enum Origin {
    /// It is new, or an example.
    #[default]
    Nowhere,
    /// A file that Save writes over.
    Own(OwnFile),
    /// Something that Save never writes over.
    Imported { source: Source, hints: Hints },
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct OwnFile {
    pub path: PathBuf,
    /// The file as it was when last read or written.
    pub stamp: Option<Stamp>,
    /// Another maze has been generated in place of the file's. A recovery copy has no history to
    /// tell that from.
    pub is_superseded: bool,
}

impl OwnFile {
    pub fn new(path: PathBuf, stamp: Option<Stamp>) -> Self {
        Self { path, stamp, is_superseded: false }
    }
}

/// Enough about a file to tell that it has changed.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct Stamp {
    pub modified: SystemTime,
    bytes: u64,
}

impl Stamp {
    pub fn of(path: &Path) -> Option<Self> {
        let metadata = path.metadata().ok()?;
        Some(Self { modified: metadata.modified().ok()?, bytes: metadata.len() })
    }
}

impl Origin {
    pub fn own_file(&self) -> Option<&OwnFile> {
        if let Self::Own(file) = self { Some(file) } else { None }
    }

    pub fn path(&self) -> Option<&Path> {
        match self {
            Self::Nowhere => None,
            Self::Own(file) => Some(&file.path),
            Self::Imported { source, .. } => source.path(),
        }
    }

    pub fn file_name(&self) -> Option<String> {
        self.path().map(file_name)
    }
}

pub fn file_name(path: &Path) -> String {
    path.file_name().unwrap_or(path.as_os_str()).display().to_string()
}
