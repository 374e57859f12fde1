use std::path::Path;

use super::input::load_bytes;

/// Reads a text that is not a maze, from standard input if `path` is `-`.
pub(super) fn read(path: &Path) -> anyhow::Result<String> {
    Ok(encoding_rs::UTF_8.decode(&load_bytes(path)?).0.into_owned())
}
