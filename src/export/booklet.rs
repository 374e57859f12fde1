use std::io::Write;

use super::page::{Entry, Page};
use super::pdf::Pdf;
use super::plan::Plan;
use super::{ExportError, MissingGlyphs, Paper, fonts};
use crate::analysis::Analysis;
use crate::picture::font::one_line;
use crate::progress::Progress;
use crate::search::{Diagonal, Problem};

/// Writes a PDF with a puzzle to a page, from the easiest to the hardest, and the keys at the back.
///
/// Mazes without a route come last. It returns the characters of titles that no font has.
pub fn write_booklet(
    problems: &[Problem],
    diagonal: Diagonal,
    paper: Paper,
    out: &mut impl Write,
    progress: &Progress,
) -> Result<Option<MissingGlyphs>, ExportError> {
    paper.check_holds_booklet(problems.iter().map(|problem| problem.maze().size()))?;
    problems.iter().try_for_each(|problem| paper.check_holds(problem.maze()))?;
    let mut done = 0;
    let mut step = || {
        done += 1;
        progress.report(done, 3 * problems.len())
    };
    // A maze that fits a page is solved in a moment, and its reports would unsettle the booklet's.
    let unwatched = Progress::default();
    let mut graded = Vec::new();
    for problem in problems {
        let difficulty = Analysis::new(problem, &unwatched)?.difficulty();
        graded.push((difficulty, Plan::new(problem.clone(), diagonal, &unwatched)?));
        step()?;
    }
    let rank = |difficulty: &Option<f64>| difficulty.unwrap_or(f64::INFINITY);
    graded.sort_by(|(a, _), (b, _)| rank(a).total_cmp(&rank(b)));

    let (puzzles, keys): (Vec<_>, Vec<_>) =
        (1..).zip(&graded).map(|(number, (grade, plan))| entries(number, *grade, plan)).unzip();
    let keys_share = problems.iter().all(|problem| paper.quarter_holds(problem.maze()));
    let keys_a_page = if keys_share { 4 } else { 1 };
    let mut pdf = Pdf::new("Mazes");
    for (number, entries) in (1..).zip(puzzles.chunks(1).chain(keys.chunks(keys_a_page))) {
        let is_quartered = keys_share && entries.iter().all(|entry| entry.is_key);
        pdf.add_page(&Page { paper }.numbered(number, entries, is_quartered), &unwatched)?;
        entries.iter().try_for_each(|_| step())?;
    }
    pdf.write(out)?;
    Ok(fonts::missing(problems.iter().map(|problem| problem.maze().title.as_str())))
}

/// The puzzle and the key of one maze.
fn entries(number: usize, difficulty: Option<f64>, plan: &Plan) -> (Entry<'_>, Entry<'_>) {
    let heading = match one_line(&plan.problem.maze().title).as_str() {
        "" => format!("Maze {number}"),
        title => format!("Maze {number} · {title}"),
    };
    let grade = difficulty.map(|figure| format!("Difficulty {figure:.1}. ")).unwrap_or_default();
    (
        Entry { plan, heading, remark: grade + &plan.task(), is_key: false },
        Entry { plan, heading: format!("Key {number}"), remark: plan.answer.clone(), is_key: true },
    )
}
