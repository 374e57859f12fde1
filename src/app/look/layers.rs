use eframe::egui::Ui;

use super::{Choice, checkbox, dropdown, row};
use crate::picture::{Layers, Numbers};
use crate::search::Search;

/// The choice of numbers for `searches`, and then a checkbox for each other layer in two columns,
/// followed by the `further` ones: label, tip and value.
pub fn layer_switches<'a>(
    ui: &mut Ui,
    layers: &'a mut Layers,
    searches: &[Search],
    further: Vec<(&'a str, &'a str, &'a mut bool)>,
) {
    row(ui, "Numbers", |ui| numbers(ui, &mut layers.numbers, searches));
    let switches = [
        ("Visited", "A mark on every visited cell", &mut layers.visited),
        ("Route", "The route, or the path to the current cell", &mut layers.route),
        ("Frontier", "An outline on the cells that wait their turn", &mut layers.frontier),
        ("Parents", "A link from each cell to the one that reached it", &mut layers.parents),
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
    let mut measures: Vec<_> = descriptions().map(|it| it.number.name()).collect();
    measures.dedup();
    let own = super::sentence_case(measures.join(" or "));
    let is_informed = descriptions().any(|description| description.is_informed());
    let offered = Numbers::ALL.into_iter().filter(|it| is_informed || !it.need_estimate());
    let choices = offered.map(|numbers| {
        let (label, tip) = match numbers {
            Numbers::Hidden => ("None", "No numbers"),
            Numbers::Own => (&*own, "How far each cell is from the start, by the search's own way"),
            Numbers::VisitOrder => ("Visit order", "The tick at which each cell is first visited"),
            Numbers::Estimate => ("Estimate h", "A guess at the cost from each cell to the goal"),
            Numbers::Sum => ("Sum f = g + h", "The cost so far, g, plus the estimate, h"),
        };
        Choice::new(numbers, label, tip)
    });
    let before = if chosen.need_estimate() && !is_informed { Numbers::Own } else { *chosen };
    let mut shown = before;
    dropdown(ui, "Numbers", "What the number in each cell is", &mut shown, choices);
    if shown != before {
        *chosen = shown;
    }
}
