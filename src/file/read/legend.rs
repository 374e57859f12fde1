//! From symbols to roles. A convention is a row in one of these tables.

use super::ends::{Stated, border};
use super::error::{Candidate, Doubt, Place, Topic};
use super::hints::{Hints, Role, Survey, Symbol, name_of};
use super::sheet::Sheet;
use crate::maze::{Cell, Pos};

pub(super) const WALLS: [&str; 11] = ["#", "*", "%", "@", "X", "x", "█", "▓", "■", "⬛", "W"];
pub(super) const FLOORS: [&str; 6] = [".", " ", "·", "░", "□", "⬜"];
/// Floor only beside a known wall, where nothing else is.
pub(super) const RARE_FLOORS: [&str; 5] = ["0", "O", "o", "-", "_"];
const MARKER_PAIRS: [[&str; 2]; 4] = [["S", "T"], ["S", "E"], ["S", "G"], ["A", "B"]];
const MOVING_AI: [(&str, Role); 2] = [(".GS", Role::Open), ("@OTW", Role::Wall)];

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
}

impl<'a> Legend<'a> {
    /// Takes the roles that `hints` give, and works out as many of the others as are clear.
    pub fn new(sheet: &'a Sheet<'a>, context: Context, hints: &Hints) -> Self {
        let roles = sheet.entries.iter().map(|entry| hints.roles.get(entry.text).copied());
        let mut legend = Self { sheet, roles: roles.collect() };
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
        legend
    }

    pub fn role_of(&self, text: &str) -> Option<Role> {
        self.roles[self.sheet.find(text)?]
    }

    fn has(&self, role: Role) -> bool {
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
            Some(self.sheet.entries[index].text)
        };
        let pairs = MARKER_PAIRS.map(|pair| pair.map(spelled));
        let fullest = pairs.into_iter().rev().max_by_key(|pair| pair.iter().flatten().count());
        for (symbol, role) in fullest.into_iter().flatten().zip([Role::Start, Role::Goal]) {
            if let Some(symbol) = symbol {
                self.give(symbol, if self.has(role) { Role::Open } else { role });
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
            (false, false) => binary_wall(self.sheet, context, hints),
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

    /// Such as `wall '#', floor '.'`.
    pub fn description(&self) -> String {
        let symbols = self.symbols();
        let clause = |role: Role| {
            let with_role = symbols.iter().filter(|symbol| symbol.role == Some(role));
            let names: Vec<String> = with_role.map(Symbol::name).collect();
            let label = role.label().to_lowercase();
            let names = if role == Role::Cost { "by digit".into() } else { names.join(" ") };
            self.has(role).then(|| format!("{label} {names}"))
        };
        Role::ALL.into_iter().filter_map(clause).collect::<Vec<_>>().join(", ")
    }

    /// The question about the symbols that have no role.
    pub fn doubt(&self, source: &str, survey: Survey, hints: &Hints) -> Doubt {
        const MOST_NAMED: usize = 6;
        let is_binary = !self.has(Role::Wall) && self.role_of("0").is_none();
        let unknown = self.sheet.entries.iter().zip(&self.roles).filter(|(_, role)| role.is_none());
        let (digits, others): (Vec<_>, Vec<_>) = unknown
            .map(|(entry, _)| entry)
            .partition(|entry| is_binary && matches!(entry.text, "0" | "1"));
        let mut questions = Vec::new();
        let mut answers: Vec<Vec<(&str, Role)>> = vec![Vec::new()];
        if let Some(first) = others.first() {
            let names: Vec<_> = others.iter().take(MOST_NAMED).map(|e| name_of(e.text)).collect();
            let more = if others.len() > MOST_NAMED { " and more" } else { "" };
            let place = Place::of(source, first.first);
            questions.push(format!("{place}: no role is known for {}{more}", names.join(", ")));
            let all = |role| others.iter().map(|entry| (entry.text, role)).collect();
            answers = vec![all(Role::Open), all(Role::Wall)];
            if let [one, other] = others[..] {
                let is_ends = one.count == 1 && other.count == 1 && !self.has(Role::Start);
                let [a, b] =
                    if is_ends { [Role::Start, Role::Goal] } else { [Role::Wall, Role::Open] };
                let both_ways = [[a, b], [b, a]].map(|[a, b]| vec![(one.text, a), (other.text, b)]);
                answers.splice(..if is_ends { 2 } else { 0 }, both_ways);
            }
        }
        if !digits.is_empty() {
            questions.push("either 0 or 1 could be the wall".to_owned());
            let with_wall = |wall| {
                let digits = vec![(wall, Role::Wall), (other_digit(wall), Role::Open)];
                answers.iter().map(move |answer| [digits.clone(), answer.clone()].concat())
            };
            answers = ["1", "0"].into_iter().flat_map(with_wall).collect();
        }
        let candidates = answers.iter().map(|answer| candidate(answer, hints)).collect();
        Doubt { question: questions.join(", and "), topic: Topic::Roles, survey, candidates }
    }
}

fn candidate(answer: &[(&str, Role)], hints: &Hints) -> Candidate {
    const MOST_NAMED: usize = 4;
    let mut hints = hints.clone();
    hints.roles.extend(answer.iter().map(|&(text, role)| (text.to_owned(), role)));
    let clauses = answer.iter().take(MOST_NAMED);
    let mut clauses: Vec<String> = clauses
        .map(|(text, role)| format!("{} is {}", name_of(text), role.label().to_lowercase()))
        .collect();
    clauses.extend((answer.len() > MOST_NAMED).then(|| "and so on".to_owned()));
    Candidate { label: clauses.join(", "), hints }
}

fn other_digit(digit: &str) -> &'static str {
    if digit == "0" { "1" } else { "0" }
}

/// Which of 0 and 1 is the wall, if the grid makes that clear.
fn binary_wall(sheet: &Sheet, context: Context, hints: &Hints) -> Option<&'static str> {
    let shared_digit = |ends: [Pos; 2]| match ends.map(|pos| sheet.symbol(pos)) {
        [digit @ ("0" | "1"), other] if digit == other => Some(digit),
        _ => None,
    };
    let placings = context.stated.iter().flat_map(|stated| stated.placings(sheet.size, hints));
    let floors: Vec<&str> = placings.filter_map(|(_, ends)| shared_digit(ends)).collect();
    if let [floor, others @ ..] = &floors[..]
        && others.iter().all(|other| other == floor)
    {
        return Some(other_digit(floor));
    }
    match (shared_digit([Pos::default(), sheet.size.last()])?, has_ring_of_ones(sheet)) {
        ("0", _) => Some("1"),
        (_, true) => (!context.has_size_line).then_some("1"),
        (_, false) => context.has_size_line.then_some("0"),
    }
}

/// A ring may have a way in and a way out, unless it is so small that chance could make it.
fn has_ring_of_ones(sheet: &Sheet) -> bool {
    let shortest_side = sheet.size.rows().min(sheet.size.cols());
    let gaps = border(sheet.size).filter(|&pos| sheet.symbol(pos) != "1").count();
    shortest_side >= 3 && gaps <= if shortest_side >= 5 { 2 } else { 0 }
}
