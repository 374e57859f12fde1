use crate::maze::GridError;
use crate::words::list_or;

/// What is wrong at one place in a RON file.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum RonFault {
    /// The text is not RON, or not the value that belongs there.
    #[error("{}", in_words(_0))]
    Syntax(ron::Error),
    /// The rows are no maze.
    #[error(transparent)]
    Grid(GridError),
}

/// The slips that are common in a file edited by hand. The library words the rest, in English.
fn in_words(error: &ron::Error) -> String {
    use ron::Error::*;
    match error {
        Eof => say!(ron_fault.cut_short).to_owned(),
        ExpectedStringEnd => say!(ron_fault.open_quote).to_owned(),
        ExpectedComma => say!(ron_fault.comma).to_owned(),
        ExpectedArray => say!(ron_fault.symbol, symbol = '['),
        ExpectedArrayEnd => say!(ron_fault.symbol, symbol = ']'),
        ExpectedStructLike | ExpectedNamedStructLike(_) => say!(ron_fault.symbol, symbol = '('),
        ExpectedStructLikeEnd => say!(ron_fault.symbol, symbol = ')'),
        ExpectedMapColon => say!(ron_fault.symbol, symbol = ':'),
        ExpectedString => say!(ron_fault.string).to_owned(),
        ExpectedInteger => say!(ron_fault.integer).to_owned(),
        ExpectedBoolean => say!(ron_fault.boolean).to_owned(),
        TrailingCharacters => say!(ron_fault.trailing).to_owned(),
        MissingStructField { field, .. } => say!(ron_fault.missing_field, field),
        DuplicateStructField { field, .. } => say!(ron_fault.repeated_field, field),
        NoSuchEnumVariant { expected, found, .. } | NoSuchStructField { expected, found, .. } => {
            say!(ron_fault.unknown_name, found = found.escape_debug(), known = list_or(*expected))
        }
        detail => say!(ron_fault.other, detail),
    }
}
