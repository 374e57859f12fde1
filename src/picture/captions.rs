//! The words around a maze, the same in the window and in exports.

use super::Side;
use crate::search::{Cost, Run, Search};

/// A short name for the search on `side` that tells it from the other.
pub fn name(searches: [Search; 2], side: Side) -> String {
    let (search, other) = (searches[side], searches[side.other()]);
    if search.algorithm != other.algorithm {
        search.algorithm.description().short_name.to_string()
    } else if search.order != other.order {
        search.order.to_string()
    } else {
        [say!(picture_side.left), say!(picture_side.right)][side].to_owned()
    }
}

/// How `run` ended, with the `cost` of its route wherever costs and steps can differ.
pub fn result(run: &Run, cost: Option<Cost>) -> String {
    match cost.filter(|_| run.search().moves_differ_in(run.problem().maze())) {
        Some(cost) => say!(picture_with_cost, outcome = run.outcome(), cost = format!("{cost:.2}")),
        None => run.outcome().to_string(),
    }
}

/// `text` with a capital first letter.
pub fn sentence_case(text: impl ToString) -> String {
    let mut text = text.to_string();
    if let Some(first) = text.get_mut(..1) {
        first.make_ascii_uppercase();
    }
    text
}
