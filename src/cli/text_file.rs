use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use anyhow::ensure;

const MOST_BYTES: u64 = 1 << 30;
const TOO_LARGE: &str = "the file is too large: the limit is 1 GiB";

/// Reads a text that is not a maze, from standard input if `path` is `-`.
pub(super) fn read(path: &Path) -> anyhow::Result<String> {
    let source: Box<dyn Read> = if path == "-" {
        Box::new(io::stdin())
    } else {
        let file = File::open(path)?;
        ensure!(file.metadata()?.len() <= MOST_BYTES, TOO_LARGE);
        Box::new(file)
    };
    let mut bytes = Vec::new();
    ensure!(source.take(MOST_BYTES + 1).read_to_end(&mut bytes)? as u64 <= MOST_BYTES, TOO_LARGE);
    Ok(encoding_rs::UTF_8.decode(&bytes).0.into_owned())
}
