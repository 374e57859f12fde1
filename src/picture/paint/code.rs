//! The pseudocode of a search, with the current line lit.

use emath::{Align, Rect, Vec2, vec2};

use crate::picture::{Canvas, Color, Lane, Meaning, Type, View};
use crate::search::CodeLine;

const SIZE: f32 = 12.5;
const LINE: f32 = 17.5;
const PADDING: f32 = 6.0;
const INDENT: f32 = 11.0;

/// The room that the largest code of `view` takes, in units.
pub fn size_for(view: &View) -> Vec2 {
    let style = Type::regular(SIZE, Color::CLEAR);
    let sizes = view.lanes().filter(|_| view.parts.code).map(|lane| {
        let lines = lane.description().pseudocode;
        let widths = lines
            .iter()
            .map(|&CodeLine(depth, words, _)| indent(depth) + style.width(words.text()));
        vec2(widths.fold(0.0, f32::max) + 2.0 * PADDING, lines.len() as f32 * LINE)
    });
    sizes.fold(Vec2::ZERO, Vec2::max) + Vec2::splat(2.0 * PADDING)
}

fn indent(depth: u8) -> f32 {
    f32::from(depth) * INDENT
}

pub fn paint(canvas: &mut dyn Canvas, view: &View, lane: &Lane, rect: Rect, unit: f32) {
    let (palette, description, inner) =
        (view.palette, lane.description(), rect.shrink(PADDING * unit));
    let lit = lane.at(view.time).and_then(|moment| description.line_of(moment.line()?.action));
    canvas.block(rect, 8.0 * unit, palette.well);
    for (number, &CodeLine(depth, words, _)) in description.pseudocode.iter().enumerate() {
        let corner = inner.min + vec2(0.0, number as f32 * LINE * unit);
        let (row, is_lit) =
            (Rect::from_min_size(corner, vec2(inner.width(), LINE * unit)), lit == Some(number));
        if is_lit {
            canvas.block(row, 4.0 * unit, palette.hues[lane.side].accent);
        }
        let ink = if is_lit { palette.ink_on_accent } else { palette.ink };
        let at = row.left_center() + vec2((PADDING + indent(depth)) * unit, 0.0);
        let style = Type::regular((2.0 * SIZE * unit).floor() / 2.0, ink);
        let (shown, style) = style.fit(words.text(), row.right() - at.x);
        canvas.text(&shown, at, Align::Min, style);
        canvas.explain(row, Meaning::Code(words.text(), is_lit));
    }
}
