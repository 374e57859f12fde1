//! Reads a move order as people have it: as letters, or as the offsets in their own program.

use std::sync::LazyLock;

use regex::Regex;

use super::MoveOrder;
use crate::maze::Direction;

/// The move order that a text stands for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum OrderReading {
    /// The text leaves no doubt.
    Certain(MoveOrder),
    /// Offsets that do not say which of their numbers is the row.
    Either {
        /// The number in doubt.
        number: Offset,
        /// The order if that is the row.
        if_row: MoveOrder,
        /// The order if that is the column.
        if_col: MoveOrder,
    },
}

/// One of the two numbers of a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Offset {
    /// The one that is called x. Some programs go across by it, and some go down.
    X,
    /// The one that is written first.
    First,
}

/// Why a text is no move order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum UnreadableOrder {
    /// It has no offsets, and is not the four letters.
    #[error("{}", say!(search_order_letters))]
    Letters,
    /// Its lists of numbers do not make pairs.
    #[error("{}", say!(search_order_lists))]
    Lists,
    /// Some move is diagonal.
    #[error("{}", say!(search_order_diagonals))]
    Diagonals,
    /// The moves are not up, right, down and left.
    #[error("{}", say!(search_order_moves))]
    Moves,
}

#[derive(Clone, Copy, PartialEq)]
enum Axis {
    Row,
    Col,
    X,
    Y,
}

#[expect(clippy::expect_used, reason = "the patterns are constants")]
fn pattern(text: &str) -> Regex {
    Regex::new(text).expect("a valid pattern")
}

static COMMENT: LazyLock<Regex> = LazyLock::new(|| pattern(r"(?s:/\*.*?\*/)|(//|#).*"));
static LIST: LazyLock<Regex> =
    LazyLock::new(|| pattern(r"[\[{(]\s*[+-]?[01](\s*,\s*[+-]?[01])+[\s,]*[\]})]"));
static NAME: LazyLock<Regex> = LazyLock::new(|| pattern("[A-Za-z_]+"));
static TWO_NAMES: LazyLock<Regex> = LazyLock::new(|| pattern(r"([A-Za-z_]+)\s*,\s*([A-Za-z_]+)"));

impl OrderReading {
    /// Reads `RLDU`, `right, left, down, up`, two lists such as `dx` and `dy`, a list of four pairs,
    /// or one list of five in which each move overlaps the next.
    pub fn of(text: &str) -> Result<Self, UnreadableOrder> {
        let code = COMMENT.replace_all(text, "").replace('−', "-");
        let lists: Vec<_> = LIST.find_iter(&code).collect();
        let numbers: Vec<Vec<isize>> = lists.iter().map(|it| numbers_in(it.as_str())).collect();
        let (pairs, axes): (Vec<[isize; 2]>, _) = match &numbers[..] {
            [] if code.contains(['0', '1']) => return Err(UnreadableOrder::Lists),
            [] => return of_words(&code).map(Self::Certain),
            [only] if only.len() == 5 => (only.windows(2).map(|it| [it[0], it[1]]).collect(), None),
            [first, second] if first.len() == second.len() && first.len() > 2 => {
                let before = [&code[..lists[0].start()], &code[lists[0].end()..lists[1].start()]];
                let own_names = last_axis(before[0]).zip(last_axis(before[1]));
                let pairs = first.iter().zip(second).map(|(&a, &b)| [a, b]);
                (pairs.collect(), own_names.or_else(|| axes_side_by_side(before[0])))
            }
            pairs if pairs.iter().all(|pair| pair.len() == 2) => {
                (pairs.iter().map(|it| [it[0], it[1]]).collect(), axes_side_by_side(&code))
            }
            _ => return Err(UnreadableOrder::Lists),
        };
        let row_first = of_offsets(pairs.iter().copied())?;
        let col_first = of_offsets(pairs.iter().map(|&[col, row]| [row, col]))?;
        let either = |number, if_row, if_col| Self::Either { number, if_row, if_col };
        Ok(match axes {
            Some((Axis::Row, Axis::Col)) => Self::Certain(row_first),
            Some((Axis::Col, Axis::Row)) => Self::Certain(col_first),
            Some((Axis::X, Axis::Y)) => either(Offset::X, row_first, col_first),
            Some((Axis::Y, Axis::X)) => either(Offset::X, col_first, row_first),
            _ => either(Offset::First, row_first, col_first),
        })
    }
}

fn numbers_in(list: &str) -> Vec<isize> {
    list[1..list.len() - 1].split(',').filter_map(|word| word.trim().parse().ok()).collect()
}

fn of_words(text: &str) -> Result<MoveOrder, UnreadableOrder> {
    let letters = text.split(|symbol: char| !symbol.is_alphanumeric()).map(|word| {
        let named = Direction::STRAIGHT.into_iter().find(|it| word.eq_ignore_ascii_case(it.name()));
        named.map_or(word, |direction| direction.letters())
    });
    letters.collect::<String>().parse().map_err(|_| UnreadableOrder::Letters)
}

fn of_offsets(offsets: impl Iterator<Item = [isize; 2]>) -> Result<MoveOrder, UnreadableOrder> {
    let mut letters = String::new();
    for offset in offsets {
        match Direction::all().find(|it| [it.down(), it.right()] == offset) {
            Some(direction) if direction.is_diagonal() => return Err(UnreadableOrder::Diagonals),
            Some(direction) => letters += direction.letters(),
            None => return Err(UnreadableOrder::Moves),
        }
    }
    letters.parse().map_err(|_| UnreadableOrder::Moves)
}

/// The axis of a name such as `dx`, `dirRow` or `col_offsets`. A bare `x` or `row` is no offset.
fn axis_of(name: &str) -> Option<Axis> {
    const AFFIXES: [&str; 7] = ["d", "dir", "delta", "move", "step", "offset", "next"];
    let name = name.replace('_', "").to_ascii_lowercase();
    let name = name.strip_suffix('s').unwrap_or(&name);
    let rests = AFFIXES.into_iter().flat_map(|it| [name.strip_prefix(it), name.strip_suffix(it)]);
    rests.flatten().find_map(|rest| match rest {
        "r" | "row" | "i" => Some(Axis::Row),
        "c" | "col" | "column" | "j" => Some(Axis::Col),
        "x" => Some(Axis::X),
        "y" => Some(Axis::Y),
        _ => None,
    })
}

fn last_axis(code: &str) -> Option<Axis> {
    NAME.find_iter(code).filter_map(|name| axis_of(name.as_str())).last()
}

/// As in `for dr, dc in` or `dx, dy =`.
fn axes_side_by_side(code: &str) -> Option<(Axis, Axis)> {
    TWO_NAMES.captures_iter(code).find_map(|names| axis_of(&names[1]).zip(axis_of(&names[2])))
}
