use std::borrow::Cow;
use std::collections::HashMap;
use std::fmt::Display;
use std::sync::{Mutex, PoisonError};

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};

use super::Phrase;

/// The messages of one language.
pub(super) struct Catalogue {
    bundle: FluentBundle<FluentResource>,
    /// Texts with no variables that had to be put together, from lines or from other messages.
    assembled: Mutex<HashMap<Phrase, &'static str>>,
}

impl Catalogue {
    /// The build has checked `source`.
    pub fn new(tag: &str, source: &str) -> Self {
        let mut bundle = FluentBundle::new_concurrent(tag.parse().into_iter().collect());
        _ = bundle.add_function("GROUPED", |values, _| match values {
            [FluentValue::Number(count)] if count.value >= 0.0 => {
                grouped(count.value as usize).into()
            }
            [other] => other.clone(),
            _ => FluentValue::Error,
        });
        let resource = FluentResource::try_new(source.to_owned());
        bundle.add_resource_overriding(resource.unwrap_or_else(|(readable, _)| readable));
        Self { bundle, assembled: Mutex::default() }
    }

    pub fn text(&'static self, phrase: Phrase) -> &'static str {
        match self.format(phrase, None) {
            Cow::Borrowed(text) => text,
            Cow::Owned(text) => {
                let mut assembled = self.assembled.lock().unwrap_or_else(PoisonError::into_inner);
                assembled.entry(phrase).or_insert_with(|| spaced(&text).leak())
            }
        }
    }

    pub fn filled(&self, phrase: Phrase, variables: &[(&'static str, &dyn Display)]) -> String {
        let values = variables.iter().map(|&(name, shown)| (name, value(shown.to_string())));
        spaced(&self.format(phrase, Some(&values.collect())))
    }

    fn format(&self, phrase: Phrase, variables: Option<&FluentArgs>) -> Cow<'_, str> {
        let pattern =
            self.bundle.get_message(phrase.id).and_then(|message| match phrase.attribute {
                None => message.value(),
                Some(name) => Some(message.get_attribute(name)?.value()),
            });
        let mut errors = Vec::new();
        let text = pattern.map(|it| self.bundle.format_pattern(it, variables, &mut errors));
        debug_assert!(text.is_some() && errors.is_empty(), "{phrase:?}: {errors:?}");
        text.unwrap_or(phrase.id.into())
    }
}

/// Fluent puts these marks around each variable, for right-to-left text. They would show as boxes.
const VARIABLE_BEGINS: char = '\u{2068}';
const VARIABLE_ENDS: char = '\u{2069}';

/// `text` without those marks. Where a message's Chinese meets a variable's Latin letters or digits
/// a space takes their place, since a translator cannot know in which script a name will be.
fn spaced(text: &str) -> String {
    let is_han = |it: char| ('\u{4e00}'..='\u{9fff}').contains(&it);
    let is_latin = |it: char| it.is_ascii_graphic();
    let mut result = String::with_capacity(text.len());
    let (mut letters, mut last) = (text.chars().peekable(), ' ');
    while let Some(letter) = letters.next() {
        let next = letters.peek().copied().unwrap_or(' ');
        match letter {
            VARIABLE_BEGINS => result.extend((is_han(last) && is_latin(next)).then_some(' ')),
            VARIABLE_ENDS => result.extend((is_latin(last) && is_han(next)).then_some(' ')),
            _ => result.push(letter),
        }
        last = letter;
    }
    result
}

/// A whole number chooses among plurals. Fluent keeps it as a float, so one that would not read
/// back the same, such as a seed or `007`, stays text.
fn value(text: String) -> FluentValue<'static> {
    match text.parse::<i64>().map(|whole| whole as f64) {
        Ok(number) if number.abs() < 1e15 && number.to_string() == text => number.into(),
        _ => text.into(),
    }
}

/// A count with commas between its thousands. A message asks for them with `GROUPED($count)`.
pub fn grouped(count: usize) -> String {
    match count / 1000 {
        0 => count.to_string(),
        thousands => format!("{},{:03}", grouped(thousands), count % 1000),
    }
}
