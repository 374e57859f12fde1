//! How the library's choices are spelt as arguments.

use clap::ValueEnum;
use clap::builder::PossibleValue;

use crate::export::{Format as PictureFormat, Pages, Style};
use crate::file::{Base, Format};
use crate::generate::{Ends, Kind, Level};
use crate::picture::WallStyle;
use crate::search::{Algorithm, Diagonal, Estimate};
use crate::words::Language;

impl ValueEnum for Algorithm {
    fn value_variants<'a>() -> &'a [Self] {
        &Self::ALL
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        let description = self.description();
        Some(
            PossibleValue::new(description.flag)
                .alias(Language::ENGLISH.during(|| description.short_name.text()))
                .help(description.summary.text()),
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

spell!(Format {
    Ron => "ron", "Mazewright's own file, which keeps everything";
    Text => "text", "A grid of # . S T";
    Contest => "contest", "A size line, then a grid of # . S T";
    Matrix => "matrix", "A size line, then 0 for floor and 1 for wall; then the ends, unless they are the corners";
    ContestAb => "contest-ab", "A size line, then a grid of # . A B";
    ContestStars => "contest-stars", "A size line, a grid of * . S T, then the ends counted from 0";
    Csv => "csv", "The symbols # . S T, separated by commas";
    Json => "json", "A JSON list with one string for each row";
    Map => "map", "A Moving AI benchmark map";
    Png => "png", "A PNG picture with one pixel for each cell";
});

spell!(PictureFormat {
    Png => "png", "Pixels";
    Svg => "svg", "Shapes, for the web and for drawing programs";
    Pdf => "pdf", "Pages";
    Gif => "gif", "An animation of the searches";
});

spell!(Style {
    Screen => "screen", "In colour, as the window shows it";
    Print => "print", "Black on white with thin walls: a puzzle and its key";
    Slides => "slides", "A 16:9 page for each tick, with the queue or stack, the pseudocode and a sentence";
    Exam => "exam", "A sheet for tracing a search by hand, and its key";
});

spell!(WallStyle {
    Thin => "thin", "Even rows and columns are narrow";
    Blocks => "blocks", "All cells are the same size";
});

spell!(Pages {
    Both => "both", "The puzzle, then its key";
    Puzzle => "puzzle", "The puzzle alone";
    Key => "key", "The key alone";
});

spell!(Base {
    Zero => "0", "The top left cell is 0, 0";
    One => "1", "The top left cell is 1, 1";
});

spell!(Ends {
    Border => "border", "Gaps in the outer wall, at the top left and the bottom right";
    Farthest => "farthest", "The two cells farthest apart; in a maze with loops, two that nearly are";
});

spell!(Kind {
    Backtracker => "backtracker", Kind::Backtracker.description();
    Prim => "prim", Kind::Prim.description();
    Kruskal => "kruskal", Kind::Kruskal.description();
    Wilson => "wilson", Kind::Wilson.description();
    Division => "division", Kind::Division.description();
    Noise => "noise", Kind::Noise.description();
    Caves => "caves", Kind::Caves.description();
});

spell!(Level {
    Easy => "easy", "The easiest of many";
    Medium => "medium", "The one in the middle";
    Hard => "hard", "The hardest of many";
});
