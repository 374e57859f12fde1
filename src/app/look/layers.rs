use eframe::egui::Ui;

use super::checkbox;
use crate::picture::Layers;

/// A checkbox for each layer in two columns, and then the `further` ones: label, tip and value.
pub fn layer_switches<'a>(
    ui: &mut Ui,
    layers: &'a mut Layers,
    further: Vec<(&'a str, &'a str, &'a mut bool)>,
) {
    let switches = [
        ("Distances", "Each cell's distance, depth or cost, and its colour", &mut layers.numbers),
        ("Visited", "A mark on every visited cell", &mut layers.visited),
        ("Route", "The route, or the path to the current cell", &mut layers.route),
        ("Frontier", "An outline on the cells that wait their turn", &mut layers.frontier),
        (
            "Parent arrows",
            "An arrow from each cell to the one that reached it",
            &mut layers.parents,
        ),
        ("Visit order", "Number the cells in the order of their visits", &mut layers.visit_order),
    ];
    ui.columns_const(|columns: &mut [Ui; 2]| {
        for (number, (label, tip, on)) in switches.into_iter().chain(further).enumerate() {
            let column = &mut columns[number % 2];
            column.spacing_mut().item_spacing.y = 3.0;
            checkbox(column, label, tip, on);
        }
    });
}
