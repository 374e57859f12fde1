use super::{Color, Hue, Layers, Numbers, Palette, Side};
use crate::maze::{Direction, Maze, Pos};
use crate::search::{Cost, Measure, Moment};

/// How far along its ramp the flat tint of a visited cell lies.
const FLAT_TINT: f32 = 0.45;

/// One search at one tick, as it is to be painted.
#[derive(Clone, Copy)]
pub struct Scene<'a> {
    /// The search and the tick.
    pub moment: Moment<'a>,
    /// Whose colours it takes.
    pub side: Side,
    /// In the difference view, the other side's search at the same tick.
    pub against: Option<Moment<'a>>,
    /// What to paint.
    pub layers: Layers,
    /// With which colours.
    pub palette: &'a Palette,
}

/// What stands in the middle of a cell, so that no state is told by colour alone.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Mark {
    /// A number.
    Label(String),
    /// Visited; in the difference view, by both.
    Dot,
    /// In the difference view, visited by this side alone.
    Only(Side),
}

impl<'a> Scene<'a> {
    /// The maze that was searched.
    pub fn maze(&self) -> &'a Maze {
        self.moment.run().problem().maze()
    }

    /// This side's colours.
    pub fn hue(&self) -> Hue {
        self.palette.hues[self.side]
    }

    /// The colour laid over the floor at each position.
    pub fn fills(&self) -> impl Fn(Pos) -> Color {
        let (solution, layers, hue) = (self.moment.solution(), self.layers, self.hue());
        let per_tick = 1.0 / solution.last_tick() as f32;
        let per_number = 1.0 / solution.largest_number().value().max(1.0);
        move |pos| {
            if let Some(against) = self.against {
                return match self.visitors(against, pos) {
                    Some(Mark::Only(side)) => self.palette.hues[side].far,
                    Some(_) => self.palette.shared,
                    None => Color::CLEAR,
                };
            }
            let Some(number) = self.moment.visited_number(pos) else { return Color::CLEAR };
            let share = match layers.numbers {
                Numbers::VisitOrder => self.moment.visited_tick(pos).unwrap_or(0) as f32 * per_tick,
                Numbers::Hidden if layers.visited => FLAT_TINT,
                Numbers::Hidden => return Color::CLEAR,
                _ => (number.value() * per_number) as f32,
            };
            hue.near.toward(hue.far, share)
        }
    }

    /// What stands in the cell at `pos`. Numbers give way to dots where they would not be `legible`.
    pub fn mark(&self, pos: Pos, legible: bool) -> Option<Mark> {
        if let Some(against) = self.against {
            return self.visitors(against, pos);
        }
        let (number, h) = (self.moment.number(pos), self.moment.solution().estimate(pos));
        let label = match self.layers.numbers.shown_by(self.moment.description()) {
            Numbers::Hidden => None,
            Numbers::Own => number,
            Numbers::VisitOrder => self.moment.visited_tick(pos).map(Cost::whole),
            Numbers::Estimate => number.and(h),
            Numbers::Sum => number.zip(h).map(|(g, h)| g + h),
        };
        let label = label.filter(|_| legible).map(|number| Mark::Label(format!("{number:.1}")));
        label.or((self.layers.visited && self.moment.is_visited(pos)).then_some(Mark::Dot))
    }

    /// How many characters the longest label has, to judge whether labels fit their cells.
    pub fn longest_label(&self) -> usize {
        let solution = self.moment.solution();
        if self.layers.numbers == Numbers::VisitOrder {
            return solution.last_tick().to_string().len();
        }
        let decimals = self.moment.description().number == Measure::Cost
            && solution.run().search().diagonal != Default::default();
        format!("{:.*}", usize::from(decimals), solution.largest_number().value()).len()
    }

    /// Whether the cell at `pos` is outlined as waiting its turn.
    pub fn is_outlined(&self, pos: Pos) -> bool {
        self.layers.frontier && self.against.is_none() && self.moment.is_waiting(pos)
    }

    /// The way that the arrow at `pos` points: to its parent.
    pub fn arrow(&self, pos: Pos) -> Option<Direction> {
        self.moment
            .visited_number(pos)
            .filter(|_| self.layers.parents && self.against.is_none())?;
        Direction::between(pos, self.moment.parent(pos)?)
    }

    /// In the difference view, the same picture as the other side sees it.
    pub fn opposite(self) -> Option<Self> {
        Some(Self {
            moment: self.against?,
            side: self.side.other(),
            against: Some(self.moment),
            ..self
        })
    }

    /// In the difference view, the share of a cell that this side's path is wide. The second lies within
    /// the first, so that both show.
    pub fn nested_width(&self) -> Option<f32> {
        self.against.map(|_| [0.62, 0.28][self.side])
    }

    fn visitors(&self, against: Moment, pos: Pos) -> Option<Mark> {
        match (self.moment.visited_number(pos), against.visited_number(pos)) {
            (Some(_), Some(_)) => Some(Mark::Dot),
            (Some(_), None) => Some(Mark::Only(self.side)),
            (None, Some(_)) => Some(Mark::Only(self.side.other())),
            (None, None) => None,
        }
    }
}
