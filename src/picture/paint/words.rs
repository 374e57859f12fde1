//! The title, the headings, the legend and the narration.

use emath::{Align, Rect, Vec2, pos2, vec2};

use super::symbols::{self, Symbol};
use crate::picture::stage::Frame;
use crate::picture::tiles::Visitors;
use crate::picture::{
    Canvas, Color, Heading, Meaning, Palette, Pane, Pen, Shape, Side, Tint, Type, View,
};
use crate::words::list;

pub fn title(canvas: &mut dyn Canvas, view: &View, rect: Rect, unit: f32) {
    let (palette, middle) = (view.palette, rect.center().y - 2.0 * unit);
    let mut orders: Vec<_> = view.lanes().map(|lane| lane.search().order).collect();
    orders.dedup();
    let mut room = rect.width();
    // Orders that differ stand in the headings.
    if let [order] = orders[..] {
        let moves = list(order.directions().map(|direction| direction.name()));
        let style = Type::regular(13.0 * unit, palette.faint_ink);
        let text =
            Some(say!(picture_move_order, moves)).filter(|text| style.width(text) < room / 2.0);
        let text = text.unwrap_or_else(|| say!(picture_move_order.short, order));
        room -= canvas.words(&text, pos2(rect.right(), middle), Align::Max, style, room).width()
            + 16.0 * unit;
    }
    canvas.words(
        &view.title,
        pos2(rect.left(), middle),
        Align::Min,
        Type::bold(19.0 * unit, palette.ink),
        room,
    );
}

/// A low frame takes one line rather than two. The title of a search that can be `picked` has a chevron.
pub fn heading(
    canvas: &mut dyn Canvas,
    heading: &Heading,
    frame: &Frame,
    picked: Option<Side>,
    palette: &Palette,
) {
    let (rect, unit, ink) = (frame.heading, frame.scale.unit, heading.tone.color(palette));
    let bar = if heading.verdict_tone.is_some() { palette.ink } else { ink };
    canvas.block(rect.with_max_x(rect.left() + 4.0 * unit), 2.0 * unit, bar);
    let text = rect.with_min_x(rect.left() + 12.0 * unit);
    let [first, second] = [9.0, 28.0].map(|down| vec2(0.0, down * unit));

    let verdict_style =
        heading.verdict_tone.map(|tone| Type::bold(13.5 * unit, tone.color(palette)));
    let result_style = Type::bold(verdict_style.map_or(16.0 * unit, |it| it.size), ink);
    let (style, chevron) =
        (Type::bold(16.0 * unit, palette.ink), if picked.is_some() { 20.0 * unit } else { 0.0 });
    let for_result =
        (text.width() - style.width(&heading.title) - chevron - 10.0).max(0.5 * text.width());
    let result = canvas.words(
        &heading.result,
        text.right_top() + first,
        Align::Max,
        result_style,
        for_result,
    );
    let room = text.width() - result.width() - chevron - 8.0;
    let title = canvas.words(&heading.title, text.left_top() + first, Align::Min, style, room);
    if let Some(side) = picked {
        let tip = title.right_center() + vec2(11.0, 3.0) * unit;
        let lines = [-4.0, 4.0].map(|across| [tip, tip + vec2(across, -4.0) * unit]);
        canvas.draw(Shape::Lines { lines: &lines, pen: Pen::new(1.6 * unit, palette.faint_ink) });
        canvas.explain(title.with_max_x(title.right() + chevron).expand(3.0), Meaning::Title(side));
    }
    if rect.height() < 30.0 {
        return;
    }

    let style = Type::regular(12.0 * unit, palette.faint_ink);
    let at = text.right_top() + second;
    let verdict = canvas.words(
        &heading.verdict,
        at,
        Align::Max,
        verdict_style.unwrap_or(style),
        0.72 * text.width(),
    );
    let room = text.width() - verdict.width() - 10.0;
    let fitting = heading.subtitles.iter().find(|subtitle| style.width(subtitle) <= room);
    if let Some(subtitle) = fitting.or(heading.subtitles.last()) {
        canvas.words(subtitle, text.left_top() + second, Align::Min, style, room);
    }
}

struct Key {
    symbol: Option<Symbol>,
    fill: Color,
    label: String,
}

pub fn legend(canvas: &mut dyn Canvas, pane: &Pane, rect: Rect, unit: f32, palette: &Palette) {
    let of_visitors = |visitors: Visitors, label| Key {
        symbol: Some(visitors.into()),
        fill: visitors.color(palette),
        label,
    };
    let of_lanes = pane.lanes().iter().map(|lane| {
        of_visitors(Visitors::Only(lane.side), say!(picture_difference.only, name = lane.name()))
    });
    let both = (!pane.lanes().is_empty())
        .then(|| of_visitors(Visitors::Both, say!(picture_difference.both).to_owned()));
    let of_features =
        pane.overlay().into_iter().flat_map(|overlay| overlay.features()).map(|&feature| {
            let tint = Tint::from(feature);
            Key {
                symbol: Symbol::of_tint(tint),
                fill: tint.color(palette),
                label: feature.label().to_owned(),
            }
        });
    let keys: Vec<Key> = of_lanes.chain(both).chain(of_features).collect();
    let natural: f32 =
        keys.iter().map(|key| Type::regular(13.0, palette.ink).width(&key.label) + 43.0).sum();
    let unit = (rect.width() / (natural - 18.0)).min(unit);
    let (style, mut left) = (Type::regular((26.0 * unit).floor() / 2.0, palette.ink), rect.left());
    for Key { symbol, fill, label } in keys {
        let swatch =
            Rect::from_min_size(pos2(left, rect.bottom() - 18.0 * unit), Vec2::splat(18.0 * unit));
        canvas.block(swatch, 4.0 * unit, fill);
        symbol.inspect(|&symbol| {
            symbols::paint(canvas, symbol, swatch.center(), 24.0 * unit, palette)
        });
        let at = swatch.right_center() + vec2(7.0 * unit, 0.0);
        left = canvas.words(&label, at, Align::Min, style, f32::INFINITY).right() + 18.0 * unit;
    }
}

pub fn caption(canvas: &mut dyn Canvas, text: &str, rect: Rect, unit: f32, palette: &Palette) {
    let at = rect.left_bottom() - vec2(0.0, 7.0 * unit);
    canvas.words(text, at, Align::Min, Type::regular(13.5 * unit, palette.ink), rect.width());
}
