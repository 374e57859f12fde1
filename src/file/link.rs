//! A saved maze as the part of a link after the `#`, which a browser sends to no server.
//!
//! The form is `ADDRESS#maze=DATA`. `DATA` is the RON file, packed by zlib, in URL-safe base64.

use std::io::{self, Read, Write};

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use flate2::Compression;
use flate2::read::ZlibDecoder;
use flate2::write::ZlibEncoder;

const MARK: &str = "#maze=";
/// The most that a link unpacks to: room for the largest maze of the page, and its notes.
pub const MOST_BYTES: usize = 16_000_000;
/// Past this, packing as tightly as can be would take seconds.
const PACKED_TIGHTLY: usize = 100_000;

/// Why a link holds no maze.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum LinkError {
    /// It has been cut short or changed.
    #[error("{}", say!(link_damaged))]
    Damaged,
    /// It unpacks to more than a link may.
    #[error("{}", say!(link_too_large, megabytes = MOST_BYTES / 1_000_000))]
    TooLarge,
}

/// A link to the page at `address` that carries the file `saved`.
///
/// ```
/// use mazewright::file::link;
///
/// let text = link::pack("https://example.org/mazewright.html", b"(grid: [])")?;
/// assert_eq!(link::unpack(&text), Some(Ok(b"(grid: [])".to_vec())));
/// # Ok::<(), std::io::Error>(())
/// ```
pub fn pack(address: &str, saved: &[u8]) -> io::Result<String> {
    if saved.len() > MOST_BYTES {
        return Err(io::Error::other(LinkError::TooLarge));
    }
    let effort =
        if saved.len() <= PACKED_TIGHTLY { Compression::best() } else { Compression::new(2) };
    let mut packer = ZlibEncoder::new(Vec::new(), effort);
    packer.write_all(saved)?;
    Ok(format!("{address}{MARK}{}", URL_SAFE_NO_PAD.encode(packer.finish()?)))
}

/// Whether `text` is a link of ours, whole or damaged.
pub fn is_link(text: &str) -> bool {
    data_of(text).is_some()
}

/// The file that `text` carries, or `None` if it is no link.
pub fn unpack(text: &str) -> Option<Result<Vec<u8>, LinkError>> {
    // Mail breaks a long link into lines, and a sentence puts marks after it.
    let data: String = data_of(text)?.split_whitespace().collect();
    let data =
        data.trim_end_matches(|last: char| !last.is_ascii_alphanumeric() && !"-_".contains(last));
    let packed = URL_SAFE_NO_PAD.decode(data).map_err(|_| LinkError::Damaged);
    Some(packed.and_then(|packed| {
        let mut saved = Vec::new();
        match ZlibDecoder::new(&packed[..]).take(MOST_BYTES as u64 + 1).read_to_end(&mut saved) {
            Ok(..=MOST_BYTES) => Ok(saved),
            Ok(_) => Err(LinkError::TooLarge),
            Err(_) => Err(LinkError::Damaged),
        }
    }))
}

/// A maze whose notes quote a link is not one: there the link does not come first.
fn data_of(text: &str) -> Option<&str> {
    let (address, data) = text.trim_start().split_once(MARK)?;
    (!address.contains(char::is_whitespace) && !address.contains("notes:")).then_some(data)
}
