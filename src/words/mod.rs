//! All that a person reads, in each language: the Fluent files in `assets/words`.
//!
//! Each thread has a current [`Language`], which is English until it is set. Errors and verdicts are
//! data, and are put into that language when they are displayed.
//!
//! ```
//! use mazewright::maze::Maze;
//! use mazewright::words::Language;
//!
//! let error = "".parse::<Maze>().unwrap_err();
//! let chinese: Language = "zh-Hans".parse()?;
//! assert_ne!(chinese.during(|| error.to_string()), error.to_string());
//! # Ok::<(), mazewright::words::UnknownLanguage>(())
//! ```

/// The [`Phrase`] for a message, or for one of its attributes: `phrase!(open)`, `phrase!(open.tip)`.
/// It compiles only if English has that text, with just the variables in the braces.
macro_rules! phrase {
    ($id:ident $(. $attribute:ident)?) => { phrase!($id $(. $attribute)? {}) };
    ($id:ident { $($name:ident)* }) => {{
        _ = $crate::words::signatures::$id::value { $($name: ()),* };
        $crate::words::Phrase::new(stringify!($id), None)
    }};
    ($id:ident . $attribute:ident { $($name:ident)* }) => {{
        _ = $crate::words::signatures::$id::$attribute { $($name: ()),* };
        $crate::words::Phrase::new(stringify!($id), Some(stringify!($attribute)))
    }};
}

/// A text in the current language. `say!(open.tip)` is a `&'static str`, like a literal.
/// `say!(too_wide, cols, most = LIMIT)` is a `String`, and takes its variables as `format!` does.
macro_rules! say {
    (@value $name:ident) => { $name };
    (@value $name:ident $value:expr) => { $value };
    ($id:ident $(. $attribute:ident)?) => { phrase!($id $(. $attribute)?).text() };
    ($id:ident $(. $attribute:ident)? $(, $name:ident $(= $value:expr)?)+ $(,)?) => {
        phrase!($id $(. $attribute)? { $($name)+ })
            .filled(&[$((stringify!($name), &say!(@value $name $($value)?))),+])
    };
}

mod catalogue;
mod joining;
mod language;
mod phrase;
mod system;

pub use catalogue::grouped;
pub use joining::{list, list_and, list_or, sentences};
pub use language::{Language, UnknownLanguage};
pub use phrase::Phrase;
pub use system::io_error;

#[allow(dead_code, non_camel_case_types, reason = "named as the messages, and never made")]
pub(crate) mod signatures {
    include!(concat!(env!("OUT_DIR"), "/signatures.rs"));
}
