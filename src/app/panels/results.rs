//! The table that sets the two searches' figures side by side.

use eframe::egui::{Align2, Ui, pos2, vec2};

use crate::app::look::{Line, Skin, bold, regular};
use crate::app::workspace::Workspace;
use crate::picture::Side;
use crate::search::{Description, Guarantee, Outcome, Solution};
use crate::words::grouped;

const ROW: f32 = 23.0;
/// Stands for a figure that a search does not have.
const NO_FIGURE: &str = "–";

#[derive(Clone, Copy)]
enum Figure {
    Steps,
    Cost,
    Routes,
    Visits,
    LargestFrontier,
}

impl Figure {
    fn of(self, solution: &Solution) -> String {
        let (run, description) = (solution.run(), solution.run().description());
        let value = match self {
            Self::Steps | Self::Cost if run.is_listed() => return NO_FIGURE.to_owned(),
            Self::Routes if !counts_routes(description) => return NO_FIGURE.to_owned(),
            Self::LargestFrontier if description.frontier.name().is_none() => {
                return NO_FIGURE.to_owned();
            }
            Self::Steps => run.steps().map(grouped),
            Self::Cost => solution.cost().map(|cost| format!("{cost:.2}")),
            Self::Routes => run.routes().map(grouped),
            Self::Visits => Some(grouped(run.visited())),
            Self::LargestFrontier => Some(grouped(run.peak_frontier())),
        };
        let instead = match run.outcome() {
            Outcome::GaveUp => say!(results_gave_up),
            Outcome::NoneFound => say!(results_not_found),
            Outcome::Route { .. } | Outcome::NoRoute | Outcome::Missing(_) => say!(results_none),
        };
        value.unwrap_or_else(|| instead.to_owned())
    }
}

fn counts_routes(description: &Description) -> bool {
    description.guarantee == Guarantee::EveryRoute
}

/// What runs on `side`, which may be the user's own visit order.
pub fn description(workspace: &Workspace, side: Side) -> &'static Description {
    let chosen = workspace.settings.algorithms[side].description();
    workspace.tab.solver.track(side).map_or(chosen, |track| track.run().description())
}

fn rows(workspace: &Workspace) -> Vec<(String, Figure)> {
    let descriptions = Side::BOTH.map(|side| description(workspace, side));
    let mut stores: Vec<_> = descriptions.iter().filter_map(|it| it.frontier.name()).collect();
    stores.dedup();
    let rows = [
        (say!(results_steps).to_owned(), Figure::Steps, true),
        (say!(results_cost).to_owned(), Figure::Cost, workspace.shows_cost()),
        (
            say!(results_routes).to_owned(),
            Figure::Routes,
            descriptions.into_iter().any(counts_routes),
        ),
        (say!(results_visited).to_owned(), Figure::Visits, true),
        (
            say!(results_largest, frontier = stores.join(" / ")),
            Figure::LargestFrontier,
            !stores.is_empty(),
        ),
    ];
    rows.into_iter().filter_map(|(label, figure, shows)| shows.then_some((label, figure))).collect()
}

pub fn show(ui: &mut Ui, workspace: &Workspace) {
    let (skin, rows) = (Skin::of(ui), rows(workspace));
    let (_, table) = ui.allocate_space(vec2(ui.available_width(), ROW * (rows.len() + 1) as f32));
    let middle = |row: usize| table.top() + ROW * (row as f32 + 0.5);
    // The figures are those of the end, so at an earlier tick they say so and step back.
    let timeline = &workspace.tab.timeline;
    let (title, ink) = if timeline.tick() < timeline.last_tick() {
        (say!(results_ahead), skin.faint)
    } else {
        (say!(results_title), skin.ink)
    };
    let title = Line::new(ui, title, bold(13.0), skin.ink);
    title.show(ui, Align2::LEFT_CENTER, pos2(table.left(), middle(0)));

    let (mut right, mut label_room) = (table.right(), vec![table.width(); rows.len()]);
    for side in Side::BOTH.into_iter().rev() {
        let (name, track) = (workspace.search_name(side), workspace.tab.solver.track(side));
        let heading = Line::new(ui, &name, bold(13.0), skin.side(side));
        let mut width = heading.show(ui, Align2::RIGHT_CENTER, pos2(right, middle(0))).width();
        for (row, (label, figure)) in rows.iter().enumerate() {
            let value = track.map_or("…".to_owned(), |track| figure.of(track.solution()));
            let line = Line::new(ui, &value, regular(13.0), ink);
            let line =
                line.named(say!(results_figure, figure = label, search = name, shown = value));
            let rect = line.show(ui, Align2::RIGHT_CENTER, pos2(right, middle(row + 1)));
            label_room[row] = rect.left() - table.left() - 6.0;
            width = width.max(rect.width());
        }
        right -= width.max(44.0) + 12.0;
    }
    for (row, ((label, _), room)) in rows.into_iter().zip(label_room).enumerate() {
        let label = Line::squeezed(ui, label, regular(13.0), skin.faint, room);
        label.show(ui, Align2::LEFT_CENTER, pos2(table.left(), middle(row + 1)));
    }
}
