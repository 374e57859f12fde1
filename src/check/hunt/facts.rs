//! Says what a setup is, so that a person can see whether it is their problem.

use super::layout::{Batch, Field};
use super::{Extra, Placement, Setup, Shape};
use crate::check::{Accept, Convention, Part};
use crate::maze::End;
use crate::search::Diagonal;

impl Setup {
    /// Short sentences on the input and on the answer. Setups that differ have different ones.
    pub fn facts(&self) -> Vec<String> {
        let mut facts = Vec::from_iter(self.batch());
        facts.push(self.size());
        facts.extend(self.grid());
        facts.extend(self.ends());
        facts.extend(self.promises.has_border.then(|| say!(sample_grid.border).into()));
        let odd_ends = [Extra::EndsOnWalls, Extra::SameEnds].into_iter();
        let extras = odd_ends.filter(|&it| self.promises.allows(it)).map(Extra::description);
        facts.extend(extras.map(|kind| say!(stress_kind.allowed, kind)));
        facts.extend(self.answer());
        facts
    }

    fn batch(&self) -> Option<String> {
        Some(match &self.layout.batch {
            Batch::One => return None,
            Batch::Counted => say!(sample_batch.counted).into(),
            Batch::Until(None) => say!(sample_batch.to_end).into(),
            Batch::Until(Some(last)) => say!(sample_batch.to_line, last = quoted(last)),
        })
    }

    fn size(&self) -> String {
        let mut fields = self.layout.before.iter().flatten();
        let first = fields.find(|field| matches!(field, Field::Rows | Field::Cols));
        match (self.promises.shape, first) {
            (Shape::Fixed(size), _) => say!(sample_size.fixed, size),
            (Shape::Square, _) if self.promises.is_shape_guessed => say!(sample_size.square).into(),
            (Shape::Square, _) => say!(sample_size.one_number).into(),
            (Shape::Any, Some(Field::Cols)) => say!(sample_size.columns_first).into(),
            (Shape::Any, Some(_)) => say!(sample_size.rows_first).into(),
            (Shape::Any, None) => say!(sample_size.absent).into(),
        }
    }

    fn grid(&self) -> Vec<String> {
        let Some((legend, spacing)) = &self.layout.grid else {
            return vec![say!(sample_grid.absent).into()];
        };
        let (floor, highest) = (quoted(&legend.floor), legend.highest_cost);
        let mut facts = vec![match &legend.wall {
            Some(wall) => say!(sample_grid.symbols, wall = quoted(wall), floor),
            None => say!(sample_grid.no_walls, floor),
        }];
        facts.extend((highest > 1).then(|| say!(sample_grid.costs, highest)));
        facts.push(match spacing.between_cells.as_str() {
            "" => say!(sample_grid.packed).into(),
            " " => say!(sample_grid.spaced).into(),
            other => say!(sample_grid.separated, separator = quoted(other)),
        });
        facts
    }

    fn ends(&self) -> Vec<String> {
        let (layout, base) = (&self.layout, self.layout.numbering.base);
        let mut facts = Vec::new();
        if let Some([start, goal]) = layout.legend().and_then(|legend| legend.markers.as_ref()) {
            facts.push(say!(sample_ends.marked, start = quoted(start), goal = quoted(goal)));
        } else if self.promises.ends != Placement::Numbered {
            facts.push(say!(sample_ends.corners).into());
        }
        let has_numbered_ends = layout.has(Field::End(End::Start, 0));
        if has_numbered_ends {
            facts.push(String::from(match (layout.after.is_empty(), &layout.grid) {
                (true, Some(_)) => say!(sample_ends.before_grid),
                (false, Some(_)) => say!(sample_ends.after_grid),
                (true, None) => say!(sample_ends.before_walls),
                (false, None) => say!(sample_ends.after_walls),
            }));
        }
        if has_numbered_ends || layout.grid.is_none() {
            facts.push(match layout.numbering.column_first {
                true => say!(sample_ends.column_first, base),
                false => say!(sample_ends.row_first, base),
            });
        }
        facts
    }

    fn answer(&self) -> Vec<String> {
        let rules = &self.rules;
        let mut facts = vec![match rules.expect {
            parts if parts.is_empty() => say!(sample_answer.unknown).into(),
            parts => say!(sample_answer.parts, parts),
        }];
        let declared = Convention::ALL.into_iter().filter(|&each| rules.conventions.has(each));
        facts.extend(declared.map(|each| each.fact().into()));
        let denial = rules.no_route.as_deref().map(quoted);
        facts.extend(denial.map(|words| say!(sample_answer.no_route, words)));
        if rules.expect.has(Part::Route) || rules.accept.is_some() {
            let routes = rules.accept.unwrap_or(Accept::Shortest).description();
            facts.push(say!(stress_accepted, routes));
        }
        facts.extend(match rules.diagonal {
            Diagonal::Never => None,
            Diagonal::NoCorners => Some(say!(sample_answer.no_corners).into()),
            Diagonal::Always => Some(say!(sample_answer.diagonal).into()),
        });
        facts
    }
}

fn quoted(text: &str) -> String {
    format!("{text:?}")
}
