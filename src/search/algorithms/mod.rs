//! The searches, one to a file: a description, and the loop that its pseudocode shows.
//!
//! The `board` is the maze with the search's marks on it. A cell is *fresh* if the move to it is
//! legal and it has no mark. `impl Mode` stands for the number of moves and for who records the
//! search, and a reader can ignore it. The words of the pseudocode are in `assets/words`.

mod astar;
mod backtrack;
mod bfs;
mod bfs_early;
mod deepening;
mod dfs;
mod dfs_push;
mod dfs_stack;
mod dijkstra;
mod greedy;
mod two_way;
mod wall;

use super::Description;
use super::board::Board;
use super::explore::{Leftovers, with_frontier};
use super::tables::Mode;

/// What the file of a search needs.
mod prelude {
    pub(super) use crate::search::Action::*;
    pub(super) use crate::search::board::Board;
    pub(super) use crate::search::frontier::*;
    pub(super) use crate::search::tables::Mode;
    pub(super) use crate::search::{
        CodeLine, Cost, Description, Family, FrontierKind, Guarantee, Marks, Measure, Priority,
        Ties,
    };
}

macro_rules! algorithms {
    ($($(#[$attribute:meta])* $name:ident => $file:ident,)*) => {
        /// One of the searches. Its [`Description`] tells all about it.
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
        #[serde(rename_all = "kebab-case")]
        pub enum Algorithm {
            $(#[doc = concat!("See `algorithms/", stringify!($file), ".rs`.")] $(#[$attribute])* $name,)*
        }

        impl Algorithm {
            /// Every search, family by family.
            pub const ALL: [Self; [$(Self::$name),*].len()] = [$(Self::$name),*];

            /// Its names, its guarantee and its pseudocode.
            pub fn description(self) -> &'static Description {
                match self {
                    $(Self::$name => &$file::DESCRIPTION,)*
                }
            }

            pub(super) fn explore(self, board: &mut Board<impl Mode>) -> Leftovers {
                match self {
                    $(Self::$name => with_frontier(board, $file::search),)*
                }
            }
        }
    };
}

algorithms! {
    #[default]
    Bfs => bfs,
    BfsEarly => bfs_early,
    TwoWay => two_way,
    Dfs => dfs,
    DfsStack => dfs_stack,
    DfsPush => dfs_push,
    Backtrack => backtrack,
    Deepening => deepening,
    Dijkstra => dijkstra,
    Astar => astar,
    Greedy => greedy,
    Wall => wall,
}
