//! Lists and runs of sentences, which each language punctuates in its own way.

use std::fmt::Display;

/// `a, b, c`
pub fn list(items: impl IntoIterator<Item = impl Display>) -> String {
    texts(items).join(say!(list_separator))
}

/// `a, b and c`
pub fn list_and(items: impl IntoIterator<Item = impl Display>) -> String {
    ending_with(texts(items), |first, last| say!(list_and, first, last))
}

/// `a, b or c`
pub fn list_or(items: impl IntoIterator<Item = impl Display>) -> String {
    ending_with(texts(items), |first, last| say!(list_or, first, last))
}

/// Whole sentences, one after another. Empty ones are left out.
pub fn sentences(items: impl IntoIterator<Item = impl Display>) -> String {
    let mut sentences = texts(items);
    sentences.retain(|it| !it.is_empty());
    sentences.join(say!(sentence_gap))
}

fn texts(items: impl IntoIterator<Item = impl Display>) -> Vec<String> {
    items.into_iter().map(|item| item.to_string()).collect()
}

fn ending_with(mut items: Vec<String>, join: fn(String, String) -> String) -> String {
    let last = items.pop().unwrap_or_default();
    if items.is_empty() { last } else { join(list(items), last) }
}
