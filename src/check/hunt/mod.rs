//! The mazes that test a solver: which there are, how they are written, and how one is shrunk.
//!
//! Nothing here runs a program.

mod case;
mod facts;
mod form;
mod layout;
mod legend;
mod mazes;
mod promises;
mod sample;
mod sample_input;
mod shrink;

pub use case::Case;
pub use form::same_form;
pub use layout::Layout;
pub use promises::{Extra, Placement, Promises, Shape};
pub use sample::{SampleError, learn};
pub use shrink::{Step, shrink};

use super::{Accept, Part, Rules};

/// One contest problem: how it writes a maze, which mazes it allows, and what it wants for them.
#[derive(Clone, Debug, PartialEq)]
pub struct Setup {
    /// How a maze is written.
    pub layout: Layout,
    /// What is true of every maze.
    pub promises: Promises,
    /// What makes an answer right.
    pub rules: Rules,
    /// The mazes of the problem's sample.
    pub samples: Vec<Case>,
}

impl Setup {
    /// A problem that allows whatever `layout` can write, with costs if `rules` are about those.
    pub fn new(layout: Layout, mut rules: Rules) -> Self {
        if rules.expect.has(Part::Cost) {
            rules.accept.get_or_insert(Accept::Cheapest);
        }
        let is_about_cost = rules.accept == Some(Accept::Cheapest) || rules.expect.has(Part::Cost);
        let highest_cost = if is_about_cost { layout.highest_cost() } else { 1 };
        let promises = Promises { highest_cost, ..layout.promises() };
        Self { layout, promises, rules, samples: Vec::new() }
    }
}
