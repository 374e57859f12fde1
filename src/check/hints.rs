//! Looks for the reason behind a wrong answer.

use std::sync::Arc;

use super::claims::{self, Claim};
use super::examiner::{Examiner, examine};
use super::finding::{Fault, Finding, Flaw, Statement};
use super::key::Key;
use super::route::{Walker, mirrored};
use super::scan::Scan;
use super::{Accept, Convention, JudgeError, Judgement, Part, Question, Rules};
use crate::maze::Direction;
use crate::progress::{Cancelled, Progress};
use crate::search::{Algorithm, Diagonal, MoveOrder, Run, Search};

/// On a maze of more cells, running every search in every order would keep people waiting.
const MOST_CELLS_TO_EXPLAIN: usize = 250_000;

/// The searches whose routes may be passed off as the right one, the likeliest first.
const SUSPECTS: [Algorithm; 7] = [
    Algorithm::Bfs,
    Algorithm::Dfs,
    Algorithm::DfsStack,
    Algorithm::DfsPush,
    Algorithm::Dijkstra,
    Algorithm::Greedy,
    Algorithm::Wall,
];

/// One change to the [`Rules`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Change {
    /// A convention is declared, or no longer.
    Convention {
        /// Which.
        convention: Convention,
        /// Whether it is declared afterwards.
        is_followed: bool,
    },
    /// Other routes are accepted.
    Accept(Accept),
    /// Diagonal moves are allowed.
    Diagonal(Diagonal),
    /// The numbers are read as this part.
    Expect(Part),
}

/// Other rules, under which a wrong answer is right.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Slip {
    /// How they differ.
    pub changes: Vec<Change>,
}

/// Something true of a wrong answer that may lead to its cause.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Note {
    /// One of our searches gives the same.
    FoundBy {
        /// The plainest such search.
        search: Search,
        /// The wrong length or cost, or none if it is the route that is wrong.
        number: Option<f64>,
        /// Which routes would have been right.
        accept: Accept,
    },
    /// The moves are right if these two change places.
    Swapped([Direction; 2]),
    /// The cells jump about, as those that a search visits do.
    MayBeVisits,
    /// The visit order is not that of BFS, but it goes by distance, as Dijkstra's does.
    MayBeDijkstra,
}

impl Note {
    /// The change of the rules that it suggests, if any.
    pub fn change(self) -> Option<Change> {
        match self {
            Self::MayBeVisits => Some(Change::Expect(Part::Order)),
            Self::MayBeDijkstra => Some(Change::Accept(Accept::Cheapest)),
            Self::FoundBy { .. } | Self::Swapped(_) => None,
        }
    }
}

impl Slip {
    /// The slips that change any of `conventions` and make at most one of the `others`. Those with
    /// the fewest changes come first.
    pub fn candidates(rules: &Rules, conventions: &[Convention], others: &[Change]) -> Vec<Self> {
        let mut slips = Vec::new();
        for other in [None].into_iter().chain(others.iter().copied().map(Some)) {
            for chosen in 0..1_u32 << conventions.len() {
                let changed = (0..).zip(conventions).filter(|(bit, _)| chosen >> bit & 1 == 1);
                let changes = changed.map(|(_, &convention)| Change::Convention {
                    convention,
                    is_followed: !rules.conventions.has(convention),
                });
                slips.push(Self { changes: changes.chain(other).collect() });
            }
        }
        slips.sort_by_key(|slip| slip.changes.len());
        slips.split_off(1)
    }

    /// `rules` with the changes made.
    pub fn applied_to(&self, rules: &Rules) -> Rules {
        let mut rules = rules.clone();
        for &change in &self.changes {
            match change {
                Change::Convention { convention, is_followed } => {
                    *rules.conventions.flag(convention) = is_followed;
                }
                Change::Accept(accept) => rules.accept = Some(accept),
                Change::Diagonal(diagonal) => rules.diagonal = diagonal,
                Change::Expect(part) => rules.expect = rules.expect.with(part),
            }
        }
        rules
    }
}

/// Gives the wrong `judgement` of `scan` its slips and notes.
pub(super) fn add(
    key: &Key,
    scan: &Arc<Scan>,
    rules: &Rules,
    judgement: &mut Judgement,
) -> Result<(), JudgeError> {
    let claims = claims::readings(scan, key.maze(), rules)?.concat();
    let swap = swap(key, &scan.moves, rules, judgement)?;
    let mut conventions = Convention::ALL.to_vec();
    conventions.retain(|&each| claims.iter().any(|claim| claim.depends_on(each)));
    // A route that keeps to one line is the same backwards as with two letters swapped.
    conventions.retain(|&each| each != Convention::RouteBackwards || swap.is_none());
    let mut others = Vec::new();
    if judgement.parts.has(Part::Route) && rules.accept.is_none() {
        others.extend(key.is_uneven().then_some(Change::Accept(Accept::Cheapest)));
        others.push(Change::Accept(Accept::Any));
    }
    let may_be_visits = jumps(judgement) && !rules.expect.has(Part::Route);
    let is_small = key.maze().size().cells() <= MOST_CELLS_TO_EXPLAIN;
    others.extend((may_be_visits && is_small).then_some(Change::Expect(Part::Order)));
    for slip in Slip::candidates(rules, &conventions, &others) {
        key.progress.check()?;
        if judgement.slips.first().is_some_and(|first| first.changes.len() < slip.changes.len()) {
            break;
        }
        // These take so much that they say nothing beside a slip that takes less.
        let lax = [Change::Accept(Accept::Any), Change::Expect(Part::Order)];
        let is_implied =
            !judgement.slips.is_empty() && lax.iter().any(|it| slip.changes.contains(it));
        if !is_implied && examine(key, scan, &slip.applied_to(rules)).is_ok_and(|it| it.is_right) {
            judgement.slips.push(slip);
        }
    }
    let found_by = found_by(key, rules, judgement, suspects(key.diagonal).collect(), 1)?;
    judgement.notes.extend(found_by.first().map(|&search| judgement.found_by(search)));
    judgement.notes.extend(swap.map(Note::Swapped));
    if judgement.visits.as_ref().is_some_and(|visits| visits.may_be_dijkstra) {
        judgement.notes.push(Note::MayBeDijkstra);
    }
    if may_be_visits && judgement.slips.is_empty() && claims.iter().any(is_list) {
        judgement.notes.push(Note::MayBeVisits);
    }
    Ok(())
}

fn is_list(claim: &Claim) -> bool {
    matches!(claim, Claim::Cells(_))
}

/// Whether the route leaps between cells that no move joins.
fn jumps(judgement: &Judgement) -> bool {
    let leaps = |two: &[_]| Direction::between(two[0], two[1]).is_none_or(Direction::is_diagonal);
    let is_illegal = matches!(judgement.fault(), Some(Fault::Illegal { flaw, .. })
        if !matches!(flaw, Flaw::Repeat(_)));
    let is_cut_short =
        matches!(judgement.fault(), Some(Fault::Illegal { flaw: Flaw::Outside { .. }, .. }));
    is_illegal && (is_cut_short || judgement.route.windows(2).any(leaps))
}

/// The pair of letters that makes wrong moves right when it is swapped.
fn swap(
    key: &Key,
    moves: &[Direction],
    rules: &Rules,
    judgement: &Judgement,
) -> Result<Option<[Direction; 2]>, Cancelled> {
    use Direction::{Down, Left, Right, Up};
    if moves.is_empty() || !matches!(judgement.fault(), Some(Fault::Illegal { .. })) {
        return Ok(None);
    }
    for (pair, signs) in [([Up, Down], [-1, 1]), ([Left, Right], [1, -1])] {
        let swapped: Vec<Direction> = moves.iter().map(|&step| mirrored(step, signs)).collect();
        let walk = Walker { key, conventions: rules.conventions }.follow_moves(&swapped)?;
        if walk.fault(key, judgement.accept, rules.order)?.is_none() {
            return Ok(Some(pair));
        }
    }
    Ok(None)
}

/// The searches, in every move order, that a wrong length or route may have come from.
pub fn suspects(diagonal: Diagonal) -> impl Iterator<Item = Search> {
    SUSPECTS.into_iter().flat_map(move |algorithm| {
        let search = Search { algorithm, diagonal, ..Search::default() };
        MoveOrder::all().map(move |order| Search { order, ..search })
    })
}

/// The first suspect whose run `fits`.
pub(super) fn finder(key: &Key, fits: impl Fn(&Run) -> bool) -> Result<Option<Search>, Cancelled> {
    for search in suspects(key.diagonal) {
        if fits(&key.solve(search)?) {
            return Ok(Some(search));
        }
    }
    Ok(None)
}

/// Those of `searches` that give the route, the length or the cost of a wrong answer, or that do as
/// well as a right one.
pub fn narrow_suspects(
    question: &Question,
    rules: &Rules,
    judgement: &Judgement,
    searches: Vec<Search>,
) -> Vec<Search> {
    Progress::unwatched(|progress| {
        let (key, measure) =
            (Key::new(question, rules.diagonal, progress), judgement.accept.measure());
        if !judgement.is_right {
            return found_by(&key, rules, judgement, searches, usize::MAX);
        }
        let mut kept = Vec::new();
        for search in searches {
            kept.extend(
                (measure.of_run(&key.solve(search)?) == key.least(measure)?).then_some(search),
            );
        }
        Ok(kept)
    })
}

/// The first `most` of `searches` that give the wrong route, length or cost of `judgement`.
fn found_by(
    key: &Key,
    rules: &Rules,
    judgement: &Judgement,
    searches: Vec<Search>,
    most: usize,
) -> Result<Vec<Search>, Cancelled> {
    let is_route = matches!(judgement.fault(), Some(Fault::Detour { .. } | Fault::NotFirst { .. }));
    let said = judgement.wrong_total().filter(|_| judgement.route.is_empty());
    let mut found = Vec::new();
    if !is_route && said.is_none() || key.maze().size().cells() > MOST_CELLS_TO_EXPLAIN {
        return Ok(found);
    }
    let examiner = Examiner { key, scan: &Arc::default(), rules, accept: judgement.accept };
    for search in searches {
        let run = key.solve(search)?;
        let fits = match said {
            Some(said) => (said.measure.of_run(&run))
                .is_some_and(|total| said.is(examiner.total(said.measure, total).amount)),
            None => run.route().eq(judgement.route.iter().copied()),
        };
        found.extend(fits.then_some(search));
        if found.len() == most {
            break;
        }
    }
    Ok(found)
}

impl Judgement {
    fn wrong_total(&self) -> Option<super::finding::Total<f64>> {
        match self.findings.first()? {
            Finding::Wrong(Fault::False { said: Statement::Total(total), .. }) => Some(*total),
            Finding::Wrong(_) | Finding::Right(_) => None,
        }
    }

    /// The note that `search` gives this wrong answer.
    pub fn found_by(&self, search: Search) -> Note {
        let number = self.wrong_total().map(|total| total.amount);
        Note::FoundBy { search, number, accept: self.accept }
    }
}
