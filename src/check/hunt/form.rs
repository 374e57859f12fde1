//! Compares how two answers are written, whatever they say.

use std::collections::BTreeSet;

use crate::check::words::{self, Word};
use crate::check::{Accept, Part, Rules};

/// Whether `answer` has the words and signs of `sample`, in the same places. Both are right answers
/// to the same input, so they differ only in which route they take. A line break counts as a space.
pub fn same_form(answer: &str, sample: &str, rules: &Rules) -> bool {
    if !words::case_numbers(answer).eq(words::case_numbers(sample)) {
        return false;
    }
    let [answer, sample] = [answer, sample].map(outline);
    let is_shortest = !matches!(rules.accept, Some(Accept::Any | Accept::Cheapest));
    if rules.expect.has(Part::Order) || rules.expect.has(Part::Route) && !is_shortest {
        // Such lists can be of any length.
        BTreeSet::from_iter(answer) == BTreeSet::from_iter(sample)
    } else {
        answer == sample
    }
}

#[derive(PartialEq)]
enum Class {
    Space,
    Digit,
    Letter,
    Arrow,
    /// Beyond ASCII, where the same words come in several encodings.
    Foreign,
    Sign(char),
}

fn class(symbol: char) -> Class {
    match symbol {
        _ if symbol.is_whitespace() => Class::Space,
        '0'..='9' => Class::Digit,
        _ if symbol.is_ascii_alphabetic() => Class::Letter,
        _ if words::arrow_move(symbol).is_some() => Class::Arrow,
        _ if !symbol.is_ascii() => Class::Foreign,
        _ => Class::Sign(symbol),
    }
}

/// `text` in pieces, with one stand-in for all numbers and one for all moves of a kind.
fn outline(text: &str) -> Vec<String> {
    let symbols: Vec<char> = text.trim().chars().collect();
    let piece = |run: &[char]| {
        let word: String = run.iter().collect();
        let stand_in = match class(run[0]) {
            Class::Space => " ",
            Class::Digit => "0",
            Class::Arrow => ">",
            Class::Foreign => "字",
            Class::Sign(_) => &word,
            Class::Letter if word.chars().all(|letter| letter == 'v') => ">",
            Class::Letter => match Word::of(&word) {
                Word::Letters if word.contains(['N', 'E', 'S', 'W']) => "N",
                Word::Letters if run[0].is_lowercase() => "u",
                Word::Letters => "U",
                Word::Move(_) => "up",
                _ => &word,
            },
        };
        stand_in.to_owned()
    };
    let mut pieces: Vec<String> =
        symbols.chunk_by(|&a, &b| class(a) == class(b)).map(piece).collect();
    // Arrows that are moves run together in any way, as `v` is a letter.
    pieces.dedup_by(|a, b| a == ">" && b == ">");
    pieces
}
