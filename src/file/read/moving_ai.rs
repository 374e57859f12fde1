//! The `.map` files of the Moving AI benchmarks.

use super::cases::{Case, Layout};
use super::error::{Fault, ReadError};
use super::sheet::Rows;
use super::split::Split;
use crate::maze::Size;

/// The map in `source`, if that has a map's header.
pub(super) fn find(source: &str) -> Result<Option<Case<'_>>, ReadError> {
    const MOST_HEADER_LINES: usize = 12;
    let mut lines = source.lines().map(str::trim_ascii).filter(|line| !line.is_empty());
    let is_last = |line: &str| line.eq_ignore_ascii_case("map");
    let header: Vec<&str> =
        lines.by_ref().take(MOST_HEADER_LINES).take_while(|line| !is_last(line)).collect();
    let field = |name: &str| {
        header.iter().find_map(|line| {
            let (key, value) = line.split_once([' ', '\t'])?;
            key.eq_ignore_ascii_case(name).then(|| value.trim_ascii())
        })
    };
    let (Some(kind), Some(height), Some(width)) = (field("type"), field("height"), field("width"))
    else {
        return Ok(None);
    };
    if !kind.eq_ignore_ascii_case("octile") {
        return Err(ReadError::at(source, kind, Fault::NotOctile));
    }
    let number =
        |value: &str| value.parse().map_err(|_| ReadError::at(source, value, Fault::NotANumber));
    let size = Size::new(number(height)?, number(width)?)?;
    let mut lines = lines.filter(|line| !line.starts_with("```"));
    let rows: Vec<&str> = lines.by_ref().take(size.rows()).collect();
    let found = rows.len() + lines.count();
    if found != size.rows() {
        return Err(ReadError::at(
            source,
            height,
            Fault::WrongHeight { stated: size.rows(), found },
        ));
    }
    let rows = Rows { lines: rows, split: Split::Packed, pads: false };
    Ok(Some(Case { cols: Some(size.cols()), ..Case::new(rows, Layout::MovingAi) }))
}
