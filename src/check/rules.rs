//! What makes an answer right.

use std::fmt;

use super::Conventions;
use crate::search::{Diagonal, MoveOrder};
use crate::words::list_and;

/// What a problem asks of an answer. The default asks for the fewest straight steps, in any form.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Rules {
    /// Which diagonal moves are allowed.
    pub diagonal: Diagonal,
    /// How the answer counts and in what order it prints.
    pub conventions: Conventions,
    /// Which routes are right. Unset, a shortest one is, and on a maze with costs a cheapest too.
    pub accept: Option<Accept>,
    /// How [`Accept::First`] ranks the moves.
    pub order: MoveOrder,
    /// What the answer must hold.
    pub expect: Parts,
    /// The words that say that there is no route. Unset, all the usual ones do.
    pub no_route: Option<String>,
}

/// Which routes are right.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Accept {
    /// Any with the fewest steps.
    Shortest,
    /// Any with the least cost.
    Cheapest,
    /// Any that enters no cell twice.
    Any,
    /// Of the shortest, the one that comes first when moves are ranked by [`Rules::order`].
    First,
}

/// What is added up along a route.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Measure {
    /// Its moves.
    Steps,
    /// What its moves cost.
    Cost,
}

/// One kind of thing that an answer can state.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Part {
    /// Whether there is a route.
    YesNo,
    /// The steps of the route.
    Length,
    /// What the route costs.
    Cost,
    /// The route, as moves or as cells.
    Route,
    /// The distance of every cell.
    Table,
    /// How many routes there are.
    Routes,
    /// The cells in the order in which a search visits them.
    Order,
}

/// A set of [`Part`]s.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Parts(u8);

impl Accept {
    /// Every choice.
    pub const ALL: [Self; 4] = [Self::Shortest, Self::Cheapest, Self::Any, Self::First];

    /// Its name in a flag.
    pub fn name(self) -> &'static str {
        match self {
            Self::Shortest => "shortest",
            Self::Cheapest => "cheapest",
            Self::Any => "any",
            Self::First => "first",
        }
    }

    /// The routes that it accepts, such as "any shortest route".
    pub fn description(self) -> &'static str {
        match self {
            Self::Shortest => say!(verdict_accepted.shortest),
            Self::Cheapest => say!(verdict_accepted.cheapest),
            Self::Any => say!(verdict_accepted.any),
            Self::First => say!(verdict_one_route.first),
        }
    }

    /// What the best route has least of.
    pub fn measure(self) -> Measure {
        match self {
            Self::Cheapest => Measure::Cost,
            Self::Shortest | Self::Any | Self::First => Measure::Steps,
        }
    }
}

impl Part {
    /// Every part.
    pub const ALL: [Self; 7] = [
        Self::YesNo,
        Self::Length,
        Self::Cost,
        Self::Route,
        Self::Table,
        Self::Routes,
        Self::Order,
    ];
    /// The parts that are one number.
    pub(super) const NUMBERS: [Self; 3] = [Self::Length, Self::Cost, Self::Routes];

    /// Its name in a flag.
    pub fn name(self) -> &'static str {
        match self {
            Self::YesNo => "yes-no",
            Self::Length => "length",
            Self::Cost => "cost",
            Self::Route => "route",
            Self::Table => "table",
            Self::Routes => "routes",
            Self::Order => "order",
        }
    }
}

impl fmt::Display for Part {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::YesNo => say!(verdict_part.yes_no),
            Self::Length => say!(verdict_part.length),
            Self::Cost => say!(verdict_part.cost),
            Self::Route => say!(verdict_part.route),
            Self::Table => say!(verdict_part.table),
            Self::Routes => say!(verdict_part.routes),
            Self::Order => say!(verdict_part.order),
        })
    }
}

impl Parts {
    /// Whether `part` is among them.
    pub fn has(self, part: Part) -> bool {
        self.0 >> part as u8 & 1 == 1
    }

    /// These and `part`.
    pub fn with(self, part: Part) -> Self {
        Self(self.0 | 1 << part as u8)
    }

    /// These and `others`.
    pub fn union(self, others: Self) -> Self {
        Self(self.0 | others.0)
    }

    /// Whether there are none.
    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// The parts, in the order of [`Part::ALL`].
    pub fn iter(self) -> impl Iterator<Item = Part> {
        Part::ALL.into_iter().filter(move |&part| self.has(part))
    }
}

impl FromIterator<Part> for Parts {
    fn from_iter<I: IntoIterator<Item = Part>>(parts: I) -> Self {
        parts.into_iter().fold(Self::default(), Self::with)
    }
}

impl From<Part> for Parts {
    fn from(part: Part) -> Self {
        Self::default().with(part)
    }
}

/// A list for a sentence, such as "yes or no, the length and the route".
impl fmt::Display for Parts {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&list_and(self.iter()))
    }
}
