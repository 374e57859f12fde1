use eframe::egui::Ui;

use super::{Choice, checkbox, dropdown, row};
use crate::picture::{Layers, Numbers};
use crate::search::{Measure, Search};

/// The choice of numbers for `searches`, and then a checkbox for each other layer in two columns,
/// followed by the `further` ones: label, tip and value.
pub fn layer_switches<'a>(
    ui: &mut Ui,
    layers: &'a mut Layers,
    searches: &[Search],
    further: Vec<(&'a str, &'a str, &'a mut bool)>,
) {
    row(ui, say!(show_numbers), |ui| numbers(ui, &mut layers.numbers, searches));
    let switches = [
        (say!(show_visited), say!(show_visited.tip), &mut layers.visited),
        (say!(show_route), say!(show_route.tip), &mut layers.route),
        (say!(show_frontier), say!(show_frontier.tip), &mut layers.frontier),
        (say!(show_parents), say!(show_parents.tip), &mut layers.parents),
    ];
    ui.columns_const(|columns: &mut [Ui; 2]| {
        for (number, (label, tip, on)) in switches.into_iter().chain(further).enumerate() {
            let column = &mut columns[number % 2];
            column.spacing_mut().item_spacing.y = 3.0;
            checkbox(column, label, tip, on);
        }
    });
}

fn numbers(ui: &mut Ui, chosen: &mut Numbers, searches: &[Search]) {
    let descriptions = || searches.iter().map(|search| search.algorithm.description());
    let mut measures: Vec<_> = descriptions().map(|it| it.number).collect();
    measures.dedup();
    let own = match measures[..] {
        [first, second] => {
            say!(show_own_numbers.either, first = label(first), second = second.name())
        }
        _ => measures.into_iter().map(label).collect(),
    };
    let is_informed = descriptions().any(|description| description.is_informed());
    let offered = Numbers::ALL.into_iter().filter(|it| is_informed || !it.need_estimate());
    let choices = offered.map(|numbers| {
        let (label, tip) = match numbers {
            Numbers::Hidden => (say!(show_no_numbers), say!(show_no_numbers.tip)),
            Numbers::Own => (&*own, say!(show_own_numbers.tip)),
            Numbers::VisitOrder => (say!(show_visit_order), say!(show_visit_order.tip)),
            Numbers::Estimate => (say!(show_estimate), say!(show_estimate.tip)),
            Numbers::Sum => (say!(show_sum), say!(show_sum.tip)),
        };
        Choice::new(numbers, label, tip)
    });
    let before = if chosen.need_estimate() && !is_informed { Numbers::Own } else { *chosen };
    let mut shown = before;
    dropdown(ui, say!(show_numbers), say!(show_numbers.tip), &mut shown, choices);
    if shown != before {
        *chosen = shown;
    }
}

fn label(measure: Measure) -> &'static str {
    match measure {
        Measure::Distance => say!(show_own_numbers.distance),
        Measure::Depth => say!(show_own_numbers.depth),
        Measure::Cost => say!(show_own_numbers.cost),
        Measure::Tick => say!(show_own_numbers.tick),
    }
}
