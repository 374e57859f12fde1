//! The top of a pane: what it shows, and how that came out.

use eframe::egui::{Align2, Color32, Rect, Ui, vec2};

use crate::app::look::{Line, Skin, bold, regular, sentence_case, with_commas};
use crate::app::tab::Page;
use crate::app::workspace::Workspace;
use crate::check::Accept;
use crate::picture::{Numbers, Side, captions};
use crate::search::{Outcome, Track};

/// The part of a subtitle that a narrow pane leaves out.
const NUMBERS_ARE: &str = "numbers are ";

#[derive(Default)]
pub struct Heading {
    title: String,
    subtitle: String,
    result: String,
    verdict: String,
    ink: Color32,
}

impl Heading {
    pub fn of(workspace: &Workspace, side: Side, numbers_fit: bool, skin: &Skin) -> Self {
        match workspace.tab.page {
            Page::Solver if workspace.settings.shows_difference() => difference(workspace, skin),
            Page::Solver => search(workspace, side, numbers_fit, skin),
            Page::Analysis => analysis(workspace, skin),
            Page::Check => check(workspace, side, skin),
        }
    }

    /// A low `rect` takes one line rather than two.
    pub fn show(self, ui: &mut Ui, rect: Rect, scale: f32) {
        let skin = Skin::of(ui);
        ui.painter().rect_filled(rect.with_max_x(rect.left() + 4.0), 2, self.ink);
        let text = rect.with_min_x(rect.left() + 12.0);
        let mut lines =
            vec![(self.title, skin.ink, self.result, self.ink, bold(16.0 * scale), 9.0)];
        if rect.height() > 30.0 {
            lines.push((
                self.subtitle,
                skin.faint,
                self.verdict,
                skin.faint,
                regular(12.0 * scale),
                28.0,
            ));
        }
        for (left, left_ink, right, right_ink, font, down) in lines {
            let down = vec2(0.0, down * scale);
            let right = Line::squeezed(ui, right, font.clone(), right_ink, text.width() * 0.72);
            let room = text.width() - right.width() - 10.0;
            let fits = Line::new(ui, &left, font.clone(), left_ink).width() <= room;
            let left = if fits { &left } else { left.trim_start_matches(NUMBERS_ARE) };
            let left = Line::squeezed(ui, left.to_owned(), font, left_ink, room);
            left.show(ui, Align2::LEFT_CENTER, text.left_top() + down);
            right.show(ui, Align2::RIGHT_CENTER, text.right_top() + down);
        }
    }
}

fn outcome(outcome: Outcome) -> String {
    with_commas(&outcome.to_string())
}

fn result(track: &Track) -> String {
    with_commas(&captions::result(track.run(), track.solution().cost()))
}

fn working(verb: &str, fraction: f32) -> String {
    format!("{verb}… {:.0}%", fraction * 100.0)
}

fn search(workspace: &Workspace, side: Side, numbers_fit: bool, skin: &Skin) -> Heading {
    let (settings, solver) = (&workspace.settings, &workspace.tab.solver);
    let search = settings.search(side);
    let title = captions::title(search, settings.search(side.other()));
    let subtitle = match settings.layers {
        _ if !numbers_fit && solver.track(side).is_none() => String::new(),
        layers if !numbers_fit && layers.numbers != Numbers::Hidden => {
            "zoom in for numbers".to_owned()
        }
        layers if layers.numbers == Numbers::VisitOrder => format!("{NUMBERS_ARE}the visit order"),
        layers if layers.numbers != Numbers::Hidden => {
            format!("{NUMBERS_ARE}{}s", search.algorithm.description().number.name())
        }
        _ => String::new(),
    };
    let Some(solution) = solver.track(side) else {
        let verdict = working("Solving", solver.fraction(side));
        return Heading { title, subtitle, verdict, ink: skin.side(side), ..Heading::default() };
    };
    let result = result(solution);
    Heading {
        title,
        subtitle,
        result,
        verdict: solver.verdict(side).map(|it| with_commas(&it.to_string())).unwrap_or_default(),
        ink: skin.side(side),
    }
}

fn difference(workspace: &Workspace, skin: &Skin) -> Heading {
    let [left, right] = Side::BOTH.map(|side| {
        let result = workspace.tab.solver.track(side).map(result);
        format!(
            "{}: {}",
            workspace.settings.name(side),
            result.unwrap_or_else(|| working("solving", workspace.tab.solver.fraction(side)))
        )
    });

    Heading {
        title: captions::DIFFERENCE.to_owned(),
        subtitle: captions::ON_ONE_MAZE.to_owned(),
        result: format!("{left}  ·  {right}"),
        ink: skin.ink,
        ..Heading::default()
    }
}

fn analysis(workspace: &Workspace, skin: &Skin) -> Heading {
    let (result, verdict) = match workspace.tab.analyst.current().map(|analysis| analysis.figures())
    {
        None => (String::new(), working("Analysing", workspace.tab.analyst.fraction())),
        Some(figures) if figures.steps().is_none() => (outcome(figures.outcome), String::new()),
        Some(figures) => {
            let verdict = match figures.shortest_routes.exact() {
                _ if figures.unique => "the only route",
                Some(1) => "longer routes exist too",
                _ => "several routes are this short",
            };
            (outcome(figures.outcome), verdict.to_owned())
        }
    };
    Heading {
        title: "Analysis".to_owned(),
        subtitle: "counts four-way moves, and ignores terrain".to_owned(),
        result,
        verdict,
        ink: skin.accent,
    }
}

fn check(workspace: &Workspace, side: Side, skin: &Skin) -> Heading {
    let judgement = workspace.tab.checker.judgement();
    let has_table = judgement.is_some_and(|judgement| judgement.table.is_some());
    let (title, subtitle, result) = match (side, judgement) {
        (Side::Left, None) => ("Your answer", "paste it into the side panel", String::new()),
        (Side::Left, Some(judgement)) if judgement.is_right => {
            ("Your answer", "", "right".to_owned())
        }
        (Side::Left, Some(judgement)) if judgement.first_mistake.is_none() => {
            ("Your answer", "", "wrong".to_owned())
        }
        (Side::Left, Some(_)) => {
            ("Your answer", "the first mistake is outlined", "wrong".to_owned())
        }
        (Side::Right, None) => ("Solution", "shows once yours is in", String::new()),
        (Side::Right, Some(judgement)) => {
            let steps = judgement.right_route.len().checked_sub(1);
            let result = outcome(steps.map_or(Outcome::NoRoute, |steps| Outcome::Route { steps }));
            let subtitle = match judgement.accept {
                Accept::Cheapest if has_table => "numbers are costs",
                _ if has_table => "numbers are distances",
                Accept::Shortest => "any shortest route is right",
                Accept::Cheapest => "any cheapest route is right",
                Accept::Any => "any route is right",
                Accept::First => "only this route is right",
            };
            ("Solution", subtitle, result)
        }
    };
    let (title, subtitle, result) = (title.to_owned(), subtitle.to_owned(), sentence_case(result));
    Heading { title, subtitle, result, ink: skin.side(side.other()), ..Heading::default() }
}
