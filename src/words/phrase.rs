use std::fmt::{self, Display};

use super::Language;

/// A text of the catalogue, not yet in any language. It displays in the current one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Phrase {
    pub(super) id: &'static str,
    pub(super) attribute: Option<&'static str>,
}

impl Phrase {
    /// For `phrase!`, which checks that there is such a text.
    pub(crate) const fn new(id: &'static str, attribute: Option<&'static str>) -> Self {
        Self { id, attribute }
    }

    /// Its text in the current language.
    pub fn text(self) -> &'static str {
        Language::current().catalogue().text(self)
    }

    /// For `say!`, which checks the names of the `variables`.
    pub(crate) fn filled(self, variables: &[(&'static str, &dyn Display)]) -> String {
        Language::current().catalogue().filled(self, variables)
    }
}

impl Display for Phrase {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.pad(self.text())
    }
}
