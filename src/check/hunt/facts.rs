//! Says what a setup is, so that a person can see whether it is their problem.

use super::layout::{Batch, Field};
use super::{Extra, Placement, Setup, Shape};
use crate::check::wording::listed;
use crate::check::{Accept, Convention, Part};
use crate::maze::End;
use crate::search::Diagonal;

impl Setup {
    /// Short sentences on the input and on the answer. Setups that differ have different ones.
    pub fn facts(&self) -> Vec<String> {
        let facts = [self.batch(), Some(self.size()), Some(self.grid()), Some(self.ends())];
        let mut facts: Vec<String> = facts.into_iter().flatten().collect();
        if self.promises.has_border {
            facts.push("Every maze has a wall all round.".to_owned());
        }
        let odd_ends = [Extra::EndsOnWalls, Extra::SameEnds].into_iter();
        let extras = odd_ends.filter(|&it| self.promises.allows(it)).map(Extra::description);
        facts.extend(extras.map(|extra| format!("A maze may have {extra}.")));
        facts.extend(self.answer());
        facts
    }

    fn batch(&self) -> Option<String> {
        Some(match &self.layout.batch {
            Batch::One => return None,
            Batch::Counted => "The first line says how many mazes follow.".to_owned(),
            Batch::Until(None) => "Mazes follow each other to the end of the input.".to_owned(),
            Batch::Until(Some(last)) => format!("Mazes follow each other up to the line {last:?}."),
        })
    }

    fn size(&self) -> String {
        let mut fields = self.layout.before.iter().flatten();
        let first = fields.find(|field| matches!(field, Field::Rows | Field::Cols));
        match (self.promises.shape, first) {
            (Shape::Fixed(size), _) => format!("No size is given, so every maze is {size}."),
            (Shape::Square, _) if self.promises.is_shape_guessed => {
                "The sample is square, so every maze is.".to_owned()
            }
            (Shape::Square, _) => "The size is one number, so every maze is square.".to_owned(),
            (Shape::Any, Some(Field::Cols)) => "The size is columns, then rows.".to_owned(),
            (Shape::Any, Some(_)) => "The size is rows, then columns.".to_owned(),
            (Shape::Any, None) => "No line gives the size.".to_owned(),
        }
    }

    fn grid(&self) -> String {
        let Some((legend, spacing)) = &self.layout.grid else {
            return "There is no grid: the walls are counted, and listed one to a line.".to_owned();
        };
        let mut roles = Vec::from_iter(legend.wall.as_ref().map(|it| format!("{it:?} is a wall")));
        roles.push(format!("{:?} is floor", legend.floor));
        if legend.highest_cost > 1 {
            roles.push(format!("digits up to {} are costs", legend.highest_cost));
        }
        let between = match spacing.between_cells.as_str() {
            "" => "nothing".to_owned(),
            " " => "a space".to_owned(),
            other => format!("{other:?}"),
        };
        format!("In the grid {}, with {between} between cells.", listed(roles.iter(), "and"))
    }

    fn ends(&self) -> String {
        let (layout, numbering) = (&self.layout, self.layout.numbering);
        let order = if numbering.column_first { "column and row" } else { "row and column" };
        let place = if layout.after.is_empty() { "before" } else { "after" };
        let body = if layout.grid.is_some() { "grid" } else { "walls" };
        let numbers = format!("given {place} the {body}, as {order} from {}", numbering.base);
        let markers = layout.legend().and_then(|legend| legend.markers.as_ref());
        match (self.promises.ends, markers) {
            (_, Some([start, goal])) if layout.has(Field::End(End::Start, 0)) => {
                format!("The start is {start:?} and the goal is {goal:?}. They are also {numbers}.")
            }
            (_, Some([start, goal])) => format!("The start is {start:?} and the goal is {goal:?}."),
            (Placement::Numbered, None) => format!("The start and the goal are {numbers}."),
            (Placement::Corners | Placement::Marked, None) => {
                let corners = "The start is at the top left and the goal at the bottom right.";
                match layout.grid {
                    Some(_) => corners.to_owned(),
                    None => format!("{corners} Walls are {order} from {}.", numbering.base),
                }
            }
        }
    }

    fn answer(&self) -> Vec<String> {
        let rules = &self.rules;
        let mut facts = vec![match rules.expect {
            parts if parts.is_empty() => "The sample does not show the answer for a route.".into(),
            parts => format!("The answer gives {parts}."),
        }];
        let declared = Convention::ALL.into_iter().filter(|&each| rules.conventions.has(each));
        facts.extend(declared.map(|each| format!("It {}.", each.habit(true))));
        facts.extend(rules.no_route.iter().map(|words| format!("With no route it is {words:?}.")));
        if rules.expect.has(Part::Route) || rules.accept.is_some() {
            let accept = rules.accept.unwrap_or(Accept::Shortest);
            facts.push(format!("It may take {}.", accept.description()));
        }
        facts.extend(match rules.diagonal {
            Diagonal::Never => None,
            Diagonal::NoCorners => {
                Some("Moves may be diagonal, but not round a corner.".to_owned())
            }
            Diagonal::Always => Some("Moves may be diagonal.".to_owned()),
        });
        facts
    }
}
