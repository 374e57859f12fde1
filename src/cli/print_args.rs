//! The flags of printed puzzles and booklets, which `render` and `generate` share.

use std::num::NonZeroU8;

use clap::value_parser;

use crate::export::{BookletOptions, Length, MeasureError, Pages, Paper, PrintOptions};

#[derive(Default, PartialEq, clap::Args)]
#[command(next_help_heading = "Print style")]
pub(super) struct PrintArgs {
    /// a3, a4, a5, b5, letter, legal, or a width and height such as 6x9in or 297x210mm [default: a4]
    #[arg(long, value_name = "SIZE")]
    pub paper: Option<Paper>,
    /// Which pages to print [default: both]
    #[arg(long, value_enum)]
    pub pages: Option<Pages>,
    /// Text instead of "Find the way from S to T."; an empty text leaves it out
    #[arg(long, value_name = "TEXT")]
    instruction: Option<String>,
    /// How thick the walls are, such as 1mm or 2pt [default: in proportion to the rooms]
    #[arg(long, value_name = "LENGTH", value_parser = length_within(PrintOptions::LINE_WEIGHTS))]
    line_weight: Option<Length>,
    /// Print the kind and seed of a generated maze and, in a booklet, each difficulty
    #[arg(long)]
    details: bool,
    #[command(flatten)]
    booklet: BookletArgs,
}

#[derive(Default, PartialEq, clap::Args)]
#[command(next_help_heading = "Booklets")]
struct BookletArgs {
    /// How many puzzles share a page [default: 1]
    #[arg(long, value_name = "N")]
    #[arg(value_parser = value_parser!(u8).range(1..=i64::from(BookletOptions::MOST_PER_PAGE)))]
    per_page: Option<u8>,
    /// Extra margin for the binding, such as 10mm: left on odd pages, right on even ones
    #[arg(long, value_name = "LENGTH", value_parser = length_within(BookletOptions::INNER_MARGINS))]
    inner_margin: Option<Length>,
    /// Begin with a page for the title
    #[arg(long)]
    title_page: bool,
    /// Keep the mazes in the order given [default: from the easiest to the hardest]
    #[arg(long)]
    keep_order: bool,
    /// Print no page numbers
    #[arg(long)]
    no_page_numbers: bool,
}

impl PrintArgs {
    /// Whether a flag is given that makes even one maze a booklet.
    pub fn asks_for_booklet(&self) -> bool {
        self.booklet != BookletArgs::default()
    }

    pub fn options(&self) -> PrintOptions {
        PrintOptions {
            instruction: self.instruction.clone(),
            line_weight: self.line_weight,
            shows_details: self.details,
        }
    }

    pub fn booklet_options(&self, title: Option<&str>) -> BookletOptions {
        let booklet = &self.booklet;
        BookletOptions {
            title: title.unwrap_or_default().to_owned(),
            has_title_page: booklet.title_page,
            paper: self.paper.unwrap_or_default(),
            inner_margin: booklet.inner_margin.unwrap_or_default(),
            pages: self.pages.unwrap_or_default(),
            per_page: booklet.per_page.and_then(NonZeroU8::new).unwrap_or(NonZeroU8::MIN),
            keeps_order: booklet.keep_order,
            has_page_numbers: !booklet.no_page_numbers,
            print: self.options(),
        }
    }
}

fn length_within(limits: [Length; 2]) -> impl Fn(&str) -> Result<Length, MeasureError> + Clone {
    move |text: &str| text.parse::<Length>()?.within(limits)
}
