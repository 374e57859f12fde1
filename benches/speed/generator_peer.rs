//! The generators of the `knossos` crate.

use knossos::maze::{self as peer, OrthogonalMazeBuilder};
use mazewright::generate::Kind;

use crate::timing::best;

/// How long it takes for a maze of as many rooms, unless it lacks that kind or is too slow.
pub fn seconds(kind: Kind, side: usize) -> Option<f64> {
    // Past these sides it takes a minute or more.
    let longest_side = if kind == Kind::Kruskal { 101 } else { 1001 };
    let build = || peer_of(kind).map(|it| it.width(side / 2).height(side / 2).build());
    (side <= longest_side && peer_of(kind).is_some()).then(|| best(build).seconds)
}

fn peer_of(kind: Kind) -> Option<OrthogonalMazeBuilder> {
    let builder = OrthogonalMazeBuilder::new().seed(Some(1));
    Some(builder.algorithm(match kind {
        Kind::Backtracker => Box::new(peer::RecursiveBacktracking),
        Kind::Prim => Box::new(peer::Prim::new()),
        Kind::Kruskal => Box::new(peer::Kruskal),
        Kind::Division => Box::new(peer::RecursiveDivision),
        Kind::Wilson | Kind::Noise | Kind::Caves => return None,
    }))
}
