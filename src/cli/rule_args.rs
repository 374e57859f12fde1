//! The flags that say what makes an answer right, for `check` and `stress`.

use clap::ValueEnum;
use clap::builder::{PossibleValuesParser, TypedValueParser};

use crate::check::{Accept, Change, Convention, Conventions, Note, Part, Parts, Rules, Slip};
use crate::search::{Diagonal, MoveOrder, Search};
use crate::words::sentences;

const CONVENTIONS: &str = "Conventions of the answer";

#[derive(clap::Args)]
#[command(next_help_heading = "What is right")]
pub(super) struct RuleArgs {
    /// Which routes are right [default: shortest, and on a maze with costs cheapest too]
    #[arg(long, value_name = "ROUTES", value_parser = one_of(&Accept::ALL, Accept::name))]
    accept: Option<Accept>,
    /// How --accept first ranks the moves: up, right, down, left
    #[arg(long, default_value_t)]
    order: MoveOrder,
    /// What the answer must contain, separated by commas
    #[arg(long, value_name = "PARTS", value_delimiter = ',')]
    #[arg(value_parser = one_of(&Part::ALL, Part::name))]
    expect: Vec<Part>,
    /// The whole answer where there is no route, such as 0 or 'oop!' [default: NO, -1 or similar]
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true, help_heading = CONVENTIONS)]
    no_route: Option<String>,
    /// Lengths and tables count cells, so they are one more than the steps
    #[arg(long, help_heading = CONVENTIONS)]
    counts_cells: bool,
    /// Rows and columns are numbered from 1
    #[arg(long, help_heading = CONVENTIONS)]
    one_based: bool,
    /// A cell gives its column first, and a table has a line for each column
    #[arg(long, help_heading = CONVENTIONS)]
    column_first: bool,
    /// A route is printed from the goal back to the start
    #[arg(long, help_heading = CONVENTIONS)]
    route_backwards: bool,
    /// A table has distances from the goal
    #[arg(long, help_heading = CONVENTIONS)]
    table_from_goal: bool,
}

/// Reads one of `all` by its `name`.
pub(super) fn one_of<T: Copy + Send + Sync>(
    all: &'static [T],
    name: fn(T) -> &'static str,
) -> impl TypedValueParser<Value = T> {
    PossibleValuesParser::new(all.iter().map(|&each| name(each))).try_map(move |text| {
        all.iter().copied().find(|&each| name(each) == text).ok_or("there is no such choice")
    })
}

impl RuleArgs {
    pub fn rules(&self, diagonal: Diagonal) -> Rules {
        let Self {
            counts_cells, one_based, column_first, route_backwards, table_from_goal, ..
        } = *self;
        let conventions =
            Conventions { counts_cells, one_based, column_first, route_backwards, table_from_goal };
        Rules {
            diagonal,
            conventions,
            accept: self.accept,
            order: self.order,
            expect: self.expect.iter().copied().collect(),
            no_route: self.no_route.clone(),
        }
    }
}

/// What `slip` is, and how to change the flags so that it is accepted.
pub(super) fn advice(slip: &Slip) -> String {
    sentences([slip.to_string(), flags_for(&slip.changes)])
}

/// `note`, and the flag that it calls for.
pub(super) fn note(note: &Note) -> String {
    sentences([note.to_string(), flags_for(note.change().as_slice())])
}

fn flags_for(changes: &[Change]) -> String {
    let (mut added, mut removed) = (Vec::new(), Vec::new());
    for &change in changes {
        match change {
            Change::Convention { convention, is_followed: false } => removed.push(flag(convention)),
            Change::Convention { convention, .. } => added.push(flag(convention).to_owned()),
            Change::Accept(accept) => added.push(format!("--accept {}", accept.name())),
            Change::Diagonal(rule) => added.push(format!("--diagonal {}", value_name(&rule))),
            Change::Expect(part) => added.push(format!("--expect {}", part.name())),
        }
    }
    match (&*added.join(" "), &*removed.join(" ")) {
        ("", "") => String::new(),
        (added, "") => say!(hint_flags.add, added),
        ("", removed) => say!(hint_flags.remove, removed),
        (added, removed) => say!(hint_flags.both, added, removed),
    }
}

fn flag(convention: Convention) -> &'static str {
    match convention {
        Convention::CountsCells => "--counts-cells",
        Convention::OneBased => "--one-based",
        Convention::ColumnFirst => "--column-first",
        Convention::RouteBackwards => "--route-backwards",
        Convention::TableFromGoal => "--table-from-goal",
    }
}

fn value_name(value: &impl ValueEnum) -> String {
    value.to_possible_value().map(|value| value.get_name().to_owned()).unwrap_or_default()
}

/// The flags that make `solve` run `search`.
pub(super) fn search_flags(search: Search) -> String {
    let mut flags = format!("--algo {} --order {}", value_name(&search.algorithm), search.order);
    if search.diagonal != Diagonal::Never {
        flags += &format!(" --diagonal {}", value_name(&search.diagonal));
    }
    flags.extend(search.estimate.map(|it| format!(" --estimate {}", value_name(&it))));
    let switches = [(search.reverse, " --reverse"), (search.cover_all, " --all")];
    flags.extend(switches.into_iter().filter_map(|(is_on, flag)| is_on.then_some(flag)));
    flags
}

/// `parts` as `--expect` names them.
pub(super) fn names(parts: Parts) -> Vec<&'static str> {
    parts.iter().map(Part::name).collect()
}
