use std::cell::Cell;
use std::collections::BTreeSet;
use std::fmt::{self, Display};
use std::str::FromStr;
use std::sync::OnceLock;

use super::catalogue::Catalogue;
use super::list_or;

/// The tag and the source of each file in `assets/words`, English first.
const SOURCES: &[(&str, &str)] = &include!(concat!(env!("OUT_DIR"), "/languages.rs"));

thread_local! {
    static CURRENT: Cell<Language> = const { Cell::new(Language::ENGLISH) };
}

/// A language that has a catalogue. It displays as its tag, such as `zh-Hans`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, serde::Deserialize)]
#[serde(from = "SavedTag")]
pub struct Language(usize);

/// No catalogue has this tag.
#[derive(Debug, thiserror::Error)]
#[error("{}", say!(language_unknown, tag = _0, known = list_or(Language::all())))]
pub struct UnknownLanguage(String);

impl Language {
    /// The language that the others are translated from.
    pub const ENGLISH: Self = Self(0);

    /// Every language, English first.
    pub fn all() -> impl Iterator<Item = Self> {
        (0..SOURCES.len()).map(Self)
    }

    /// The language for a system's `locale`, such as `zh-TW` or `zh_CN.UTF-8`.
    pub fn for_locale(locale: &str) -> Option<Self> {
        let locale = locale.to_ascii_lowercase().replace(['_', '.'], "-") + "-";
        let served = Self::all().flat_map(|language| {
            let prefixes = language.during(|| say!(language.locales)).split(' ');
            prefixes.map(move |prefix| (language, prefix.to_ascii_lowercase() + "-"))
        });
        let fitting = served.filter(|(_, prefix)| locale.starts_with(prefix));
        fitting.max_by_key(|(_, prefix)| prefix.len()).map(|(language, _)| language)
    }

    /// The language of this thread.
    pub fn current() -> Self {
        CURRENT.get()
    }

    /// Makes it the language of this thread.
    pub fn make_current(self) {
        CURRENT.set(self);
    }

    /// Runs `work` with this as the current language.
    pub fn during<T>(self, work: impl FnOnce() -> T) -> T {
        let before = CURRENT.replace(self);
        let result = work();
        CURRENT.set(before);
        result
    }

    /// Its BCP 47 tag.
    pub fn tag(self) -> &'static str {
        SOURCES[self.0].0
    }

    /// What it calls itself.
    pub fn own_name(self) -> &'static str {
        self.during(|| say!(language))
    }

    /// What English calls it, for where its own letters cannot be shown.
    pub fn english_name(self) -> &'static str {
        self.during(|| say!(language.in_english))
    }

    /// Each letter of its messages that is not in ASCII, once.
    pub fn special_letters(self) -> String {
        let letters = SOURCES[self.0].1.chars().filter(|it| !it.is_ascii() && it.is_alphabetic());
        letters.collect::<BTreeSet<_>>().into_iter().collect()
    }

    pub(super) fn catalogue(self) -> &'static Catalogue {
        static CATALOGUES: [OnceLock<Catalogue>; SOURCES.len()] =
            [const { OnceLock::new() }; SOURCES.len()];
        let (tag, source) = SOURCES[self.0];
        CATALOGUES[self.0].get_or_init(|| Catalogue::new(tag, source))
    }
}

impl FromStr for Language {
    type Err = UnknownLanguage;

    fn from_str(tag: &str) -> Result<Self, UnknownLanguage> {
        Self::for_locale(tag).ok_or_else(|| UnknownLanguage(tag.to_owned()))
    }
}

impl Display for Language {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.pad(self.tag())
    }
}

impl serde::Serialize for Language {
    fn serialize<S: serde::Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        out.serialize_str(self.tag())
    }
}

#[derive(serde::Deserialize)]
#[serde(transparent)]
struct SavedTag(String);

/// A tag that this version lacks must not spoil the settings around it.
impl From<SavedTag> for Language {
    fn from(SavedTag(tag): SavedTag) -> Self {
        tag.parse().unwrap_or_default()
    }
}
