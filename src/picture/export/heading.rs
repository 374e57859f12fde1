//! The words above a pane in the screen style, and the legend below the difference view.

use super::canvas::{Anchor, Point, Type};
use super::layout::Layout;
use super::screen::Panes;
use super::symbols;
use crate::picture::captions::{self, Key};
use crate::picture::{Color, Mark, Palette, Scene};
use crate::search::{Moment, Search};

/// Two lines at the left and two at the right, with sizes in layout units.
pub(super) struct Heading {
    bar: Color,
    left: [(String, Type); 2],
    right: [(String, Type); 2],
}

fn large(text: impl Into<String>, color: Color) -> (String, Type) {
    (text.into(), Type::bold(16.0, color))
}

fn small(text: impl Into<String>, palette: &Palette) -> (String, Type) {
    (text.into(), Type::regular(12.0, palette.faint_ink))
}

impl Heading {
    pub fn of_search(scene: &Scene, panes: &Panes, is_labelled: bool) -> Self {
        let (moment, palette, accent) = (scene.moment, scene.palette, scene.hue().accent);
        let (run, search) = (moment.run(), moment.run().search());
        let other = panes.searches.iter().copied().find(|&other| other != search).unwrap_or(search);
        let detail = if moment.is_finished() {
            panes.verdicts[panes.searches.iter().position(|&it| it == search).unwrap_or(0)]
                .map_or_else(|| visited(moment), |it| it.to_string())
        } else {
            format!(
                "{} in the {}",
                moment.frontier_len(),
                run.description().frontier.name().unwrap_or("frontier")
            )
        };
        Self {
            bar: accent,
            left: [
                large(captions::title(search, other), palette.ink),
                small(meaning(scene, is_labelled), palette),
            ],
            right: [large(standing(moment), accent), small(detail, palette)],
        }
    }

    pub fn of_difference(scene: Scene, searches: [Search; 2]) -> Self {
        let palette = scene.palette;
        let line = |scene: Scene| {
            let (name, standing) = (captions::name(searches, scene.side), standing(scene.moment));
            (format!("{name}: {standing}"), Type::bold(13.0, scene.hue().accent))
        };
        Self {
            bar: palette.ink,
            left: [large(captions::DIFFERENCE, palette.ink), small(captions::ON_ONE_MAZE, palette)],
            right: [scene, scene.opposite().unwrap_or(scene)].map(line),
        }
    }

    pub fn svg(&self, layout: &Layout, pane: usize) -> String {
        let (unit, corner, bar) = (layout.unit, layout.pane_corner(pane), self.bar);
        let (Point { x, y }, width, height, round) = (corner, 4.0 * unit, 35.0 * unit, 2.0 * unit);
        let mut svg = format!(
            r#"<rect x="{x}" y="{y}" width="{width}" height="{height}" rx="{round}" fill="{bar}"/>"#
        );
        for (lines, across, anchor) in [
            (&self.left, 12.0 * unit, Anchor::Start),
            (&self.right, layout.pane_width(), Anchor::End),
        ] {
            for ((text, style), down) in lines.iter().zip([9.0, 28.0]) {
                let style = Type { size: style.size * unit, ..*style };
                svg += &style.text(text, corner.moved(across, down * unit), anchor);
            }
        }
        svg
    }
}

pub(super) fn legend(searches: [Search; 2], palette: &Palette, layout: &Layout) -> String {
    let (unit, start) = (layout.unit, layout.legend_start());
    let entry = |(place, Key { mark, fill, label }): (usize, Key)| {
        let middle = start.moved((9.0 + 124.0 * place as f32) * unit, 0.0);
        let symbol = match mark {
            Mark::Only(side) => symbols::only(side, 26.0, palette.ink),
            _ => symbols::dot(26.0, palette.faint_ink),
        };
        let swatch =
            format!(r#"<rect x="-9" y="-9" width="18" height="18" rx="4" fill="{fill}"/>"#);
        let style = Type::regular(13.0 * unit, palette.ink);
        format!(r#"<g transform="translate({middle}) scale({unit})">{swatch}{symbol}</g>"#)
            + &style.text(&label, middle.moved(16.0 * unit, 0.0), Anchor::Start)
    };
    captions::legend(searches, palette).into_iter().enumerate().map(entry).collect()
}

fn visited(moment: Moment) -> String {
    format!("{} visited", moment.time().tick)
}

/// How far a search has come, or how it ended.
fn standing(moment: Moment) -> String {
    let run = moment.run();
    if moment.is_finished() { captions::result(run, run.cost()) } else { visited(moment) }
}

/// What the numbers or the colours of a pane mean.
fn meaning(scene: &Scene, is_labelled: bool) -> String {
    let name = match scene.layers.numbers {
        crate::picture::Numbers::VisitOrder => "the visit order".to_owned(),
        _ => format!("{}s", scene.moment.description().number.name()),
    };
    match scene.layers.numbers {
        _ if is_labelled => format!("numbers are {name}"),
        numbers if numbers != crate::picture::Numbers::Hidden => format!("colour shows {name}"),
        _ => format!("{} cells visited", scene.moment.time().tick),
    }
}
