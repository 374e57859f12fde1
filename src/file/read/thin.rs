//! Mazes drawn with posts and thin walls, as in `+--+` or `o---o`.

use super::error::ReadError;
use super::lines::Line;
use super::sheet::Sheet;
use crate::maze::Size;
use crate::progress::Progress;

const POSTS: [char; 2] = ['+', 'o'];
const WALL: &str = "#";

/// The lines of the drawing that `lines` begin with, if they begin with one.
pub(super) fn drawing<'a>(lines: &[Line<'a>]) -> Option<Vec<&'a str>> {
    let top = lines.first()?.text.trim_ascii();
    let post = top.chars().next().filter(|first| POSTS.contains(first))?;
    let has_posts = |line: &Line| line.text.trim_ascii_start().starts_with(post);
    if !top.ends_with(post) || !top.contains('-') || lines.get(1).is_none_or(has_posts) {
        return None;
    }
    let pairs =
        lines[1..].chunks_exact(2).take_while(|two| !has_posts(&two[0]) && has_posts(&two[1]));
    let mut height = pairs.count() * 2 + 1;
    // A last line of rooms with no wall below it is kept, so that it is reported.
    height += usize::from(lines.get(height).is_some_and(|line| line.text.contains('|')));
    let has_sides = lines[..height].iter().any(|line| line.text.contains('|'));
    has_sides.then(|| lines[..height].iter().map(|line| line.text.trim_ascii_end()).collect())
}

/// Gives each post, wall and room of a drawing one cell.
pub(super) fn cut<'a>(
    source: &str,
    lines: &[&'a str],
    progress: &Progress,
) -> Result<Sheet<'a>, ReadError> {
    let top = lines.first().copied().unwrap_or_default();
    let post = top.trim_ascii().chars().next().unwrap_or('+');
    let is_post = |(column, symbol)| (symbol == post).then_some(column);
    let posts: Vec<usize> =
        top.chars().enumerate().filter_map(is_post).take(Size::MAX_SIDE).collect();
    let mut sheet = Sheet::new(Size::new(lines.len(), (posts.len() * 2).saturating_sub(1))?);
    let width = top.chars().count();
    let mut starts = Vec::new();
    for (number, &line) in lines.iter().enumerate() {
        progress.report(number, lines.len())?;
        let fault = |cause| Err(ReadError::at(source, line, cause));
        starts.clear();
        starts.extend(line.char_indices().map(|(start, _)| start).take(width + 1));
        let start = |column: usize| starts.get(column).copied().unwrap_or(line.len());
        let has_posts = number % 2 == 0;
        if !has_posts && number + 1 == lines.len() {
            return fault("the drawing has no wall below these rooms");
        }
        let is_too_wide = starts.len() > width || !line[..start(posts[0])].trim_ascii().is_empty();
        if is_too_wide || has_posts && starts.len() < width {
            return fault("this line is not as wide as the top of the drawing");
        }
        let edges = posts.iter().flat_map(|&column| [start(column), start(column + 1)]);
        for (col, (from, to)) in edges.clone().zip(edges.skip(1)).enumerate() {
            let part = line[from..to].trim_ascii();
            let is_wall = match (has_posts, col % 2 == 0) {
                (true, true) => part.starts_with([post, '-', '|']),
                (true, false) => !part.is_empty() && part.bytes().all(|byte| byte == b'-'),
                (false, is_side) => is_side && part == "|",
            };
            if !is_wall && part.contains([post, '-', '|']) && (has_posts || part.contains('|')) {
                return Err(ReadError::at(source, part, "this wall is out of line with the posts"));
            }
            if sheet.push(if is_wall { WALL } else { part }, part).is_break() {
                return fault("the rooms hold too many different symbols");
            }
        }
    }
    Ok(sheet.counted())
}
