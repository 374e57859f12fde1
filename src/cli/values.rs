//! How the library's choices are spelt as arguments.

use clap::ValueEnum;
use clap::builder::PossibleValue;

use crate::search::{Algorithm, Diagonal, Estimate};

impl ValueEnum for Algorithm {
    fn value_variants<'a>() -> &'a [Self] {
        &Self::ALL
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        let description = self.description();
        Some(
            PossibleValue::new(description.flag)
                .alias(description.short_name)
                .help(description.summary),
        )
    }
}

/// Lists each variant with its name and its help.
macro_rules! spell {
    ($kind:ident { $($variant:ident => $name:literal, $help:expr;)* }) => {
        impl ValueEnum for $kind {
            fn value_variants<'a>() -> &'a [Self] {
                &[$(Self::$variant),*]
            }

            fn to_possible_value(&self) -> Option<PossibleValue> {
                Some(match self {
                    $(Self::$variant => PossibleValue::new($name).help($help),)*
                })
            }
        }
    };
}

spell!(Diagonal {
    Never => "never", "Up, right, down and left only";
    NoCorners => "no-corners", "Diagonals too, where both cells beside the move are open";
    Always => "always", "Diagonals too, even between two walls";
});

spell!(Estimate {
    Manhattan => "manhattan", Estimate::Manhattan.summary();
    Octile => "octile", Estimate::Octile.summary();
    Euclidean => "euclidean", Estimate::Euclidean.summary();
});
