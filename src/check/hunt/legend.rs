//! What the symbols of a problem's grid stand for.

use std::collections::BTreeSet;

use super::Case;
use crate::maze::{Cell, Pos};

const COSTS: [&str; 8] = ["2", "3", "4", "5", "6", "7", "8", "9"];
/// The symbols that problems commonly use for each role.
const WALLS: &str = "# 1 * X x @ % W + -1";
const FLOORS: &str = ". 0 O o _ -";
const STARTS: &str = "S s A a @ P I 2";
const GOALS: &str = "T t E e G g B b F f 3";

fn is_among(list: &str, symbol: &str) -> bool {
    list.split(' ').any(|each| each == symbol)
}

/// The symbol for each kind of cell.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Legend {
    /// There is none in a grid of costs alone.
    pub wall: Option<String>,
    pub floor: String,
    /// For the start and the goal, if the grid shows them.
    pub markers: Option<[String; 2]>,
    /// The digits from 2 to this are costs.
    pub highest_cost: u8,
}

impl Legend {
    pub fn new(wall: &str, floor: &str, markers: Option<[&str; 2]>) -> Self {
        let markers = markers.map(|both| both.map(str::to_owned));
        Self { wall: Some(wall.to_owned()), floor: floor.to_owned(), markers, highest_cost: 1 }
    }

    pub fn symbol(&self, case: &Case, pos: Pos) -> &str {
        let end = case.ends.iter().position(|&end| end == pos);
        let cell = case.maze.get(pos).unwrap_or(Cell::WALL);
        match (end.zip(self.markers.as_ref()), &self.wall) {
            (Some((end, markers)), _) => &markers[end],
            (None, Some(wall)) if cell.is_wall() => wall,
            (None, _) if cell.cost() > 1 => COSTS[usize::from(cell.cost() - 2)],
            (None, _) => &self.floor,
        }
    }

    pub fn cell(&self, symbol: &str) -> Cell {
        if self.wall.as_deref() == Some(symbol) {
            Cell::WALL
        } else if symbol == self.floor || self.markers.iter().flatten().any(|it| it == symbol) {
            Cell::FLOOR
        } else {
            Cell::costing(symbol.parse().unwrap_or(1))
        }
    }

    /// Every legend under which each of `grids` is a maze with one start and one goal at most.
    pub fn all(grids: &[&[&str]]) -> Vec<Self> {
        let symbols: BTreeSet<&str> = grids.iter().flat_map(|grid| grid.iter().copied()).collect();
        if symbols.len() > COSTS.len() + 5 {
            return Vec::new();
        }
        let is_single = |symbol: &&str| {
            let count = |grid: &[&str]| grid.iter().filter(|&each| each == symbol).count();
            !["#", ".", " "].contains(symbol) && grids.iter().all(|grid| count(grid) == 1)
        };
        let singles: Vec<&str> = symbols.iter().copied().filter(is_single).collect();
        let pairs =
            singles.iter().flat_map(|&start| singles.iter().map(move |&goal| [start, goal]));
        let is_plausible = |&[start, goal]: &[&str; 2]| {
            start != goal && !(is_among(GOALS, start) && is_among(STARTS, goal))
        };
        let markers = pairs.filter(is_plausible).map(Some).chain([None]);
        let legends = markers.flat_map(|markers| {
            let is_ground = |symbol: &&str| !markers.iter().flatten().any(|it| it == symbol);
            Self::over(&symbols.iter().copied().filter(is_ground).collect::<Vec<_>>(), markers)
        });
        legends.filter(|it| it.floor != "#" && it.wall.as_deref() != Some(".")).collect()
    }

    /// The legends that have these `markers`, and make walls, floor or costs of all the `ground`.
    fn over(ground: &[&str], markers: Option<[&str; 2]>) -> Vec<Self> {
        let partner = |symbol| match symbol {
            "0" => "1",
            "1" => "0",
            "#" => ".",
            _ => "#",
        };
        let both_ways = |a, b| vec![Self::new(a, b, markers), Self::new(b, a, markers)];
        let mut legends = match *ground {
            [] => both_ways("#", "."),
            [only] => both_ways(partner(only), only),
            [one, other] => both_ways(one, other),
            _ => Vec::new(),
        };
        let (costs, rest): (Vec<&str>, Vec<&str>) =
            ground.iter().partition(|it| COSTS.contains(it));
        let has_digit_marker = markers.iter().flatten().any(|it| it.parse::<u8>().is_ok());
        if let Some(highest_cost) = costs.last().and_then(|digit| digit.parse().ok())
            && !has_digit_marker
        {
            let floor = if rest.contains(&".") { "." } else { "1" };
            let walls: Vec<&str> = rest.into_iter().filter(|&it| it != floor).collect();
            let wall = walls.first().map(|&wall| wall.to_owned());
            let legend = Self { wall, highest_cost, ..Self::new("", floor, markers) };
            legends.extend((walls.len() < 2).then_some(legend));
        }
        legends
    }

    /// How unusual it is, from 0.
    pub fn oddness(&self) -> usize {
        let has_costs = self.highest_cost > 1;
        let odd_wall = self.wall.as_ref().map_or(0, |wall| match wall {
            _ if is_among(WALLS, wall) || wall == "0" => 0,
            _ if is_among(STARTS, wall) || is_among(GOALS, wall) => 3,
            _ => 1,
        });
        let odd_floor = !has_costs && !is_among(FLOORS, &self.floor);
        let odd_markers = self.markers.as_ref().map_or(0, |[start, goal]| {
            let swapped = is_among(GOALS, start) || is_among(STARTS, goal);
            usize::from(!is_among(STARTS, start))
                + usize::from(!is_among(GOALS, goal))
                + 4 * usize::from(swapped)
        });
        odd_wall + usize::from(odd_floor) + odd_markers + 2 * usize::from(has_costs)
    }
}
