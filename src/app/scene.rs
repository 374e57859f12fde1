//! What the panes show, as a view for the painter.

use super::look::sentence_case;
use super::tab::Page;
use super::workspace::Workspace;
use crate::check::{Accept, Judgement};
use crate::maze::{End, Pos};
use crate::picture::font::one_line;
use crate::picture::{
    Answer, Heading, Lane, Overlay, Palette, Pane, Parts, Side, TableEntry, Tone, View,
};
use crate::search::{Diagonal, Outcome};

/// The panes of the page on show, with nothing that the pointer adds.
pub fn view(workspace: &Workspace, palette: &'static Palette) -> View {
    let (settings, tab) = (&workspace.settings, &workspace.tab);
    let panes = match tab.page {
        Page::Solver => {
            Pane::of_lanes(lanes(workspace, settings.sides()), settings.shows_difference())
        }
        Page::Analysis => vec![analysis(workspace)],
        Page::Check => check(workspace).into(),
    };
    View {
        title: if workspace.presenting { one_line(&tab.name()) } else { String::new() },
        time: tab.timeline.time(),
        stride: tab.timeline.stride(),
        layers: settings.layers,
        parts: Parts { list: true, code: settings.pseudocode, narration: true },
        walls: settings.walls,
        coordinates: settings.coordinates,
        palette,
        is_enlarged: workspace.presenting,
        ..View::new(tab.editor.maze().clone(), panes)
    }
}

pub fn lanes(workspace: &Workspace, sides: &[Side]) -> Vec<Lane> {
    let solver = &workspace.tab.solver;
    let lane = |&side: &Side| {
        let track = solver.track(side).cloned();
        let status = match solver.lack(side) {
            Some(lack) => sentence_case(lack),
            None if track
                .as_ref()
                .is_some_and(|it| it.at(workspace.tab.timeline.time()).is_some()) =>
            {
                String::new()
            }
            None if track.is_some() => {
                say!(pane_busy.recording, percent = percent(solver.fraction(side)))
            }
            None => say!(pane_busy.solving, percent = percent(solver.fraction(side))),
        };
        Lane {
            side,
            searches: workspace.settings.searches(),
            track,
            verdict: solver.verdict(side),
            status,
        }
    };
    sides.iter().map(lane).collect()
}

fn percent(fraction: f32) -> f32 {
    (fraction * 100.0).round()
}

fn analysis(workspace: &Workspace) -> Pane {
    let analyst = &workspace.tab.analyst;
    let (result, verdict) = match analyst.current().map(|analysis| analysis.figures()) {
        None => (String::new(), say!(pane_busy.analysing, percent = percent(analyst.fraction()))),
        Some(figures) if figures.steps().is_none() => (figures.outcome.to_string(), String::new()),
        Some(figures) => {
            let mut starts = workspace.tab.editor.maze().ends(End::Start);
            let only_start = starts.next().filter(|_| starts.next().is_none());
            let rooms = workspace.settings.walls.in_rooms(figures.outcome, only_start);
            let verdict = match figures.shortest_routes.exact() {
                _ if figures.unique => say!(pane_analysis.only_route),
                Some(1) => say!(pane_analysis.longer_routes),
                _ => say!(pane_analysis.several_routes),
            };
            (figures.outcome.to_string() + &rooms, verdict.to_owned())
        }
    };
    let heading = Heading {
        title: say!(pane_analysis).to_owned(),
        subtitles: vec![say!(pane_analysis.rules).to_owned()],
        result,
        verdict,
        tone: Tone::Of(Side::Left),
        verdict_tone: None,
    };
    let shown = crate::analysis::Feature::ALL.into_iter().filter(|it| analyst.shown.contains(it));
    Pane::Overlay(heading, analyst.current().map(|it| Overlay::Analysis(it.arc(), shown.collect())))
}

fn check(workspace: &Workspace) -> [Pane; 2] {
    let heading = |title: &str, subtitle: &str, result: String, tone| Heading {
        title: title.to_owned(),
        subtitles: vec![subtitle.to_owned()],
        result,
        tone,
        ..Heading::default()
    };
    let Some(judgement) = workspace.tab.checker.judgement() else {
        return [
            heading(
                say!(pane_answer),
                say!(pane_answer.awaited),
                String::new(),
                Tone::Of(Side::Right),
            ),
            heading(
                say!(pane_solution),
                say!(pane_solution.awaited),
                String::new(),
                Tone::Of(Side::Left),
            ),
        ]
        .map(|heading| Pane::Overlay(heading, None));
    };
    let given = match (judgement.is_right, judgement.first_mistake) {
        (true, _) => {
            heading(say!(pane_answer), "", say!(pane_answer.right).to_owned(), Tone::Right)
        }
        (false, None) => {
            heading(say!(pane_answer), "", say!(pane_answer.wrong).to_owned(), Tone::Wrong)
        }
        (false, Some(_)) => heading(
            say!(pane_answer),
            say!(pane_answer.mistake),
            say!(pane_answer.wrong).to_owned(),
            Tone::Wrong,
        ),
    };
    let steps = judgement.right_route.len().checked_sub(1);
    let length = steps.map_or(Outcome::NoRoute, |steps| Outcome::Route { steps });
    // A diagonal step is not half a room.
    let is_straight = workspace.settings.diagonal == Diagonal::Never;
    let first = judgement.right_route.first().copied().filter(|_| is_straight);
    let result = length.to_string() + &workspace.settings.walls.in_rooms(length, first);
    let subtitle = match (judgement.accept, &judgement.table) {
        (Accept::Cheapest, Some(_)) => say!(pane_solution.costs),
        (_, Some(_)) => say!(pane_solution.distances),
        (Accept::Shortest, None) => say!(pane_solution.shortest),
        (Accept::Cheapest, None) => say!(pane_solution.cheapest),
        (Accept::Any, None) => say!(pane_solution.any),
        (Accept::First, None) => say!(pane_solution.first),
    };
    let expected = heading(say!(pane_solution), subtitle, result, Tone::Of(Side::Left));
    [
        Pane::Overlay(given, Some(Overlay::Given(judgement.arc()))),
        Pane::Overlay(expected, Some(Overlay::Expected(judgement.arc()))),
    ]
}

impl Answer for Judgement {
    fn is_right(&self) -> bool {
        self.is_right
    }

    fn route(&self) -> &[Pos] {
        &self.route
    }

    fn right_route(&self) -> &[Pos] {
        if self.table.is_some() { &[] } else { &self.right_route }
    }

    fn entry(&self, pos: Pos) -> Option<TableEntry> {
        let entry = self.table.as_ref()?.entry(pos)?;
        Some(TableEntry {
            given: entry.given,
            expected: entry.expected,
            is_wrong: entry.is_wrong(),
        })
    }

    fn first_mistake(&self) -> &[Pos] {
        self.first_mistake.as_slice()
    }
}
