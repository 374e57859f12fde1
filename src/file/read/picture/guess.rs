//! Settles which colour of a grid of blocks is the wall.

use super::color::{ALIKE, Color};
use super::plan::{Frame, Plan, Side, Tone};

/// What the grid looks like if one colour is the wall.
pub(super) struct Guess {
    pub wall: Color,
    pub floor: Color,
    pub plan: Plan,
    pub frame: Frame,
    pub is_closed: bool,
    pub has_known_extent: bool,
    /// Whether the floor runs all round just inside the outer wall, which then may be a margin.
    pub has_moat: bool,
    pub has_rooms: bool,
    /// How much of the floor is in one piece.
    pub joined: f32,
}

impl Guess {
    pub fn needs_no_rival(&self) -> bool {
        let is_large = self.frame.area() > Plan::LARGE;
        let is_wall =
            |side: &&Side| self.plan.share(&self.frame.edge(**side), Tone::is_wall) > 0.95;
        let is_walled =
            self.is_closed || self.has_rooms && Side::ALL.iter().filter(is_wall).count() >= 2;
        is_walled && !self.has_moat && self.joined >= 0.9 || is_large && !self.has_rooms
    }

    /// Dark grey on a light or painted floor, or the only colour on white, as nearly everyone draws walls.
    fn has_usual_colors(&self, rivals: usize) -> bool {
        let is_plain = self.wall.chroma() <= 50 && self.wall.lightness() <= 140;
        let is_light = self.floor.lightness() >= 170 && (is_plain || self.floor.chroma() <= 50);
        is_plain && self.floor.chroma() > 50 || is_light && (is_plain || rivals <= 1)
    }
}

/// Puts the likeliest of `guesses`, which come darkest first, in front, and says whether it is sure.
pub(super) fn settle(guesses: &mut [Guess]) -> bool {
    let is_maze = |guess: &Guess| guess.has_rooms && guess.joined >= 0.45;
    let rank = |guess: &Guess| {
        let is_walled = guess.is_closed && !guess.has_moat;
        (is_maze(guess), is_walled, (guess.joined * 10.0) as u8, guess.is_closed)
    };
    if guesses.iter().any(is_maze) {
        let (dark, dark_rank) = (guesses[0].frame.clone(), rank(&guesses[0]));
        guesses.sort_by_key(|guess| std::cmp::Reverse(rank(guess)));
        // A dark margin of just one cell is as likely the outer wall of a maze with a long way round.
        let widened = Side::ALL
            .into_iter()
            .fold(guesses[0].frame.clone(), |frame, side| frame.moved(side, 1));
        let is_twin = widened == dark
            && dark == guesses[0].plan.whole()
            && matches!(dark_rank, (true, _, 10, true));
        return !is_twin && guesses.get(1).is_none_or(|second| rank(second) < rank(&guesses[0]));
    }
    let Some((dark, rivals)) = guesses.split_first() else { return false };
    let is_better = |rival: &Guess| {
        rival.floor.distance(dark.wall) < ALIKE
            && rival.joined >= 0.8
            && (dark.joined < 0.6
                || rival.is_closed && !rival.has_moat && (!dark.is_closed || dark.has_moat))
    };
    // A frame in one colour around walls in another.
    let has_inner_walls = dark
        .frame
        .around(|at| !dark.plan.get(at).is_wall())
        .is_some_and(|inner| inner.cells().any(|at| dark.plan.get(at).is_wall()));
    let is_frame = !has_inner_walls && rivals.len() > 1;
    let better = rivals.iter().position(is_better);
    let is_sure =
        better.is_none() && !is_frame && (dark.is_closed || dark.has_usual_colors(rivals.len()));
    if let Some(better) = better.filter(|&rival| rivals[rival].is_closed) {
        guesses.swap(0, better + 1);
    }
    is_sure
}
