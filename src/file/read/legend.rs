//! From symbols to roles. A convention is a row in one of these tables.

use super::binary::{self, other_digit};
use super::description::Note;
use super::doubt::{Candidate, Doubt, Label, Question};
use super::ends::border;
use super::error::Place;
use super::hints::{Hints, Role, Survey, Symbol};
use super::sheet::{Entry, Sheet};
use super::stated::Stated;
use crate::maze::Cell;

pub(super) const WALLS: [&str; 11] = ["#", "*", "%", "@", "X", "x", "█", "▓", "■", "⬛", "W"];
pub(super) const FLOORS: [&str; 6] = [".", " ", "·", "░", "□", "⬜"];
/// Floor only beside a known wall, where nothing else is.
pub(super) const RARE_FLOORS: [&str; 5] = ["0", "O", "o", "-", "_"];
const MARKER_PAIRS: [[&str; 2]; 5] = [["S", "T"], ["S", "E"], ["S", "G"], ["S", "F"], ["A", "B"]];
const MOVING_AI: [(&str, Role); 2] = [(".GS", Role::Open), ("@OTW", Role::Wall)];

pub(super) fn is_marker(symbol: &str) -> bool {
    MARKER_PAIRS.as_flattened().iter().any(|marker| marker.eq_ignore_ascii_case(symbol))
}

/// Whether mazes are often written with `symbol`.
pub(super) fn is_usual(symbol: &str) -> bool {
    [&WALLS[..], &FLOORS, &RARE_FLOORS].iter().any(|symbols| symbols.contains(&symbol))
        || is_marker(symbol)
        || matches!(symbol.as_bytes(), [b'0'..=b'9'] | b"-1")
}

/// What a layout knows that bears on the roles.
#[derive(Clone, Copy, Default)]
pub(super) struct Context<'a> {
    pub has_size_line: bool,
    pub is_moving_ai: bool,
    pub stated: Option<Stated<'a>>,
}

/// The role of each symbol of a sheet.
pub(super) struct Legend<'a> {
    sheet: &'a Sheet<'a>,
    roles: Vec<Option<Role>>,
    /// Whether the wall was told by the shape of the grid, and not by its symbol.
    pub has_guess: bool,
}

impl<'a> Legend<'a> {
    /// Takes the roles that `hints` give, and works out as many of the others as are clear.
    pub fn new(sheet: &'a Sheet<'a>, context: Context, hints: &Hints) -> Self {
        let roles = sheet.entries.iter().map(|entry| hints.roles.get(entry.text).copied());
        let mut legend = Self { sheet, roles: roles.collect(), has_guess: false };
        if context.is_moving_ai {
            for (symbols, role) in MOVING_AI {
                legend.give_all(|text| text.len() == 1 && symbols.contains(text), role);
            }
            return legend;
        }
        legend.give_commonest(&WALLS, Role::Wall);
        if legend.role_of("%") == Some(Role::Wall) && sheet.find("P").is_some() {
            legend.give("P", Role::Start);
            legend.give(".", Role::Goal);
            legend.give_all(|text| text.chars().all(char::is_alphabetic), Role::Open);
        }
        // Among 0s and 1s, a blank or a dot is a slip and not the floor.
        if sheet.find("0").is_none() || sheet.find("1").is_none() {
            legend.give_commonest(&FLOORS, Role::Open);
        }
        if legend.has(Role::Wall) && sheet.find("1").is_none() && !legend.has(Role::Open) {
            legend.give_commonest(&RARE_FLOORS, Role::Open);
        }
        legend.give_markers();
        if sheet.find(".").is_some() || ["0", "1", " "].iter().all(|&s| sheet.find(s).is_none()) {
            legend.give_all(|text| matches!(text.as_bytes(), [b'2'..=b'9']), Role::Cost);
        }
        legend.give_binary(context, hints);
        legend.give_by_border();
        legend
    }

    pub fn role_of(&self, text: &str) -> Option<Role> {
        self.roles[self.sheet.find(text)?]
    }

    pub fn has(&self, role: Role) -> bool {
        self.roles.contains(&Some(role))
    }

    fn give(&mut self, symbol: &str, role: Role) {
        self.give_all(|text| text == symbol, role);
    }

    /// Gives `role` to those of the chosen symbols that have none yet.
    fn give_all(&mut self, is_chosen: impl Fn(&str) -> bool, role: Role) {
        for (entry, slot) in self.sheet.entries.iter().zip(&mut self.roles) {
            if is_chosen(entry.text) {
                slot.get_or_insert(role);
            }
        }
    }

    /// Only the commonest, since a second such symbol is often a player, a trail or a treasure.
    fn give_commonest(&mut self, symbols: &[&str], role: Role) {
        let free = self.sheet.entries.iter().zip(&self.roles).filter(|(entry, given)| {
            symbols.contains(&entry.text) && given.is_none_or(|given| given == role)
        });
        if let Some((entry, _)) = free.max_by_key(|(entry, _)| entry.count) {
            self.give(entry.text, role);
        }
    }

    fn give_markers(&mut self) {
        let spelled = |letter: &str| {
            let index = self.sheet.find(letter).or(self.sheet.find(&letter.to_lowercase()))?;
            // A letter that fills much of the grid is a block or an empty cell. Only ours may be so many ends.
            let is_end = |entry: &&Entry| {
                matches!(entry.text, "S" | "T")
                    || entry.count <= (self.sheet.size.cells() / 8).max(4)
            };
            Some(&self.sheet.entries[index]).filter(is_end)
        };
        let pairs = MARKER_PAIRS.map(|pair| pair.map(spelled));
        let fullest = pairs.into_iter().rev().max_by_key(|pair| {
            let found = pair.iter().flatten();
            (found.clone().count(), found.filter(|entry| entry.count == 1).count())
        });
        for (symbol, role) in fullest.into_iter().flatten().zip([Role::Start, Role::Goal]) {
            if let Some(symbol) = symbol {
                self.give(symbol.text, if self.has(role) { Role::Open } else { role });
            }
        }
    }

    fn give_binary(&mut self, context: Context, hints: &Hints) {
        let hinted = [("0", "1"), ("1", "0")].into_iter().find_map(|(digit, other)| {
            match hints.roles.get(digit)? {
                Role::Wall => Some(digit),
                Role::Open | Role::Cost => Some(other),
                Role::Start | Role::Goal => None,
            }
        });
        let wall = match (self.has(Role::Wall), self.has(Role::Open)) {
            _ if hinted.is_some() => hinted,
            (false, false) => {
                let wall = binary::wall(self.sheet, context, hints);
                self.has_guess = wall.is_some();
                wall
            }
            // A spreadsheet with 1 in the walls and nothing elsewhere.
            (false, true) if self.sheet.find("0").is_none() && self.sheet.find(" ").is_some() => {
                Some("1")
            }
            _ => None,
        };
        if let Some(wall) = wall {
            self.give(wall, Role::Wall);
            self.give(other_digit(wall), Role::Open);
        }
    }

    /// In a grid of two plentiful symbols, the one that closes the border is the wall.
    fn give_by_border(&mut self) {
        const SHORTEST_SIDE: usize = 5;
        let (sheet, size) = (self.sheet, self.sheet.size);
        let plentiful = || sheet.entries.iter().filter(|entry| entry.count * 10 > size.cells());
        let is_binary = sheet.find("0").is_some() && sheet.find("1").is_some();
        if size.rows().min(size.cols()) < SHORTEST_SIDE || plentiful().count() != 2 || is_binary {
            return;
        }
        let gaps = |text: &str| border(size).filter(|&pos| sheet.symbol(pos) != text).count();
        // An open field has a border of floor, so with no known floor it takes posts to be sure.
        let is_wall = |text: &str| {
            self.has(Role::Wall) || self.has(Role::Open) || binary::has_posts_and_rooms(sheet, text)
        };
        let is_ring = |entry: &&Entry| {
            gaps(entry.text) * 3 <= size.rows() + size.cols() && is_wall(entry.text)
        };
        let Some(ring) = plentiful().find(is_ring) else { return };
        let before = self.roles.clone();
        if !self.has(Role::Wall) {
            self.give(ring.text, Role::Wall);
        }
        if self.role_of(ring.text) == Some(Role::Wall) && !self.has(Role::Open) {
            plentiful().for_each(|entry| self.give(entry.text, Role::Open));
        }
        self.has_guess |= self.roles != before;
    }

    /// The symbols with their roles, the commonest first.
    pub fn symbols(&self) -> Vec<Symbol> {
        let mut symbols: Vec<Symbol> = (self.sheet.entries.iter().zip(&self.roles))
            .map(|(entry, &role)| Symbol { text: entry.text.to_owned(), count: entry.count, role })
            .collect();
        symbols.sort_by_key(|symbol| std::cmp::Reverse(symbol.count));
        symbols
    }

    /// The cell for each index of the sheet, if every symbol has a role.
    pub fn cells(&self) -> Option<[Cell; 256]> {
        let mut cells = [Cell::FLOOR; 256];
        for ((cell, role), entry) in cells.iter_mut().zip(&self.roles).zip(&self.sheet.entries) {
            *cell = match (*role)? {
                Role::Wall => Cell::WALL,
                Role::Open => Cell::FLOOR,
                Role::Start => Cell::START,
                Role::Goal => Cell::GOAL,
                Role::Cost => Cell::costing(entry.text.parse().unwrap_or(1)),
            };
        }
        Some(cells)
    }

    pub fn note(&self) -> Note {
        Note::Roles(self.symbols().into_iter().filter_map(|it| Some((it.text, it.role?))).collect())
    }

    /// The question about the symbols that have no role.
    pub fn doubt(&self, source: &str, survey: Survey, hints: &Hints) -> Doubt {
        let is_binary = !self.has(Role::Wall) && self.role_of("0").is_none();
        let unknown = self.sheet.entries.iter().zip(&self.roles).filter(|(_, role)| role.is_none());
        let (digits, others): (Vec<_>, Vec<_>) = unknown
            .map(|(entry, _)| entry)
            .partition(|entry| is_binary && matches!(entry.text, "0" | "1"));
        let asks_wall_digit = !digits.is_empty();
        let question = others.first().map_or(Question::WallDigit, |first| Question::Roles {
            place: Place::of(source, first.first),
            symbols: others.iter().map(|entry| entry.text.to_owned()).collect(),
            asks_wall_digit,
        });
        let mut answers = if others.is_empty() { vec![Vec::new()] } else { self.answers(&others) };
        if asks_wall_digit {
            let with_wall = |wall| {
                let digits = vec![(wall, Role::Wall), (other_digit(wall), Role::Open)];
                answers.iter().map(move |answer| [digits.clone(), answer.clone()].concat())
            };
            answers = ["1", "0"].into_iter().flat_map(with_wall).collect();
        }
        let candidates = answers.iter().map(|answer| candidate(answer, hints)).collect();
        Doubt { question, survey, candidates }
    }

    /// Likely roles for `unknown`. Symbols that occur once are offered as the ends that are missing.
    fn answers(&self, unknown: &[&Entry<'a>]) -> Vec<Vec<(&'a str, Role)>> {
        let missing =
            Vec::from_iter([Role::Start, Role::Goal].into_iter().filter(|&e| !self.has(e)));
        let (single, many): (Vec<&Entry>, Vec<_>) = unknown.iter().partition(|e| e.count == 1);
        let with = |chosen: Vec<(&'a str, Role)>, otherwise: Role| {
            let is_left = |entry: &&&Entry| chosen.iter().all(|&(text, _)| text != entry.text);
            let rest: Vec<_> =
                unknown.iter().filter(is_left).map(|e| (e.text, otherwise)).collect();
            [chosen, rest].concat()
        };
        let mut answers = Vec::new();
        let is_cost = |entry: &&Entry| matches!(entry.text.as_bytes(), [b'1'..=b'9']);
        if self.has(Role::Wall)
            && self.role_of("0").is_none()
            && unknown.len() > 1
            && unknown.iter().all(is_cost)
        {
            answers.push(with(Vec::new(), Role::Cost));
        }
        for first in 0..single.len().min(3) * missing.len().min(1) {
            let turned = single[first..].iter().chain(&single[..first]);
            let ends = turned.map(|entry| entry.text).zip(missing.iter().copied());
            answers.push(with(ends.collect(), Role::Open));
        }
        if let ([only], [_, goal]) = (&single[..], &missing[..]) {
            answers.push(with(vec![(only.text, *goal)], Role::Open));
        }
        if (2..=3).contains(&many.len()) && !self.has(Role::Wall)
            || unknown.len() == 2 && answers.is_empty()
        {
            let walls = if many.len() < 2 { unknown } else { &many };
            answers
                .extend(walls.iter().map(|wall| with(vec![(wall.text, Role::Wall)], Role::Open)));
        }
        if answers.len() < 2 || single.len() == 1 || self.has(Role::Wall) && !many.is_empty() {
            answers.extend([Role::Open, Role::Wall].map(|role| with(Vec::new(), role)));
        }
        answers
    }
}

pub(super) fn candidate(answer: &[(&str, Role)], hints: &Hints) -> Candidate {
    let roles: Vec<_> = answer.iter().map(|&(text, role)| (text.to_owned(), role)).collect();
    let mut hints = hints.clone();
    hints.roles.extend(roles.clone());
    Candidate { label: Label::Roles(roles), hints }
}
