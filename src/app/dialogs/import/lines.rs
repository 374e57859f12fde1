//! The lines of a text, from which those of the maze can be picked.

use std::ops::RangeInclusive;

use eframe::egui::{
    Align2, FontId, Rect, Role, ScrollArea, Sense, Ui, UiBuilder, WidgetInfo, vec2,
};

use super::attempt::Preview;
use crate::app::look::{Line, Skin};
use crate::file::Hints;

const LINE_HEIGHT: f32 = 17.0;
/// More characters than there is room for.
const LONGEST: usize = 200;

pub struct Lines {
    text: String,
    /// Where each line begins.
    starts: Vec<usize>,
}

impl Lines {
    pub fn new(text: String) -> Self {
        let after_breaks = memchr::memchr_iter(b'\n', text.as_bytes()).map(|at| at + 1);
        let starts = [0].into_iter().chain(after_breaks.filter(|&at| at < text.len())).collect();
        Self { text, starts }
    }

    pub fn count(&self) -> usize {
        self.starts.len()
    }

    /// The lines that are picked, or else those that are read.
    pub fn marked(preview: Option<&Preview>, hints: &Hints) -> Option<RangeInclusive<usize>> {
        hints.lines.clone().or_else(|| preview?.reading.survey.lines.clone())
    }

    pub fn pick(lines: RangeInclusive<usize>, hints: &mut Hints) {
        (hints.lines, hints.case) = (Some(lines), None);
    }

    /// Gives a line of advice.
    pub fn ui(
        &self,
        ui: &mut Ui,
        room: Rect,
        preview: Option<&Preview>,
        hints: &mut Hints,
    ) -> &'static str {
        let marked = Self::marked(preview, hints);
        ui.painter().rect_filled(room, 6, Skin::of(ui).card);
        let ui = &mut ui.new_child(UiBuilder::new().max_rect(room.shrink(4.0)));
        let mut area = ScrollArea::vertical().id_salt("lines").auto_shrink(false);
        // It opens at the maze, which may be far down a page.
        let seen = ui.scope_id().with(("lines seen", self.text.as_ptr().addr()));
        if let Some(marked) = marked.as_ref().filter(|_| !ui.is_sizing_pass())
            && ui.data_mut(|data| !std::mem::replace(data.get_temp_mut_or_default(seen), true))
        {
            area =
                area.vertical_scroll_offset(marked.start().saturating_sub(6) as f32 * LINE_HEIGHT);
        }
        area.show_viewport(ui, |ui, viewport| {
            let size = vec2(ui.available_width(), self.count() as f32 * LINE_HEIGHT);
            let (rect, response) = ui.allocate_exact_size(size, Sense::click_and_drag());
            response.widget_info(|| {
                WidgetInfo::labeled(Role::List, true, say!(import_view_lines.name))
            });
            let line_at = |y: f32| ((y / LINE_HEIGHT) as usize + 1).min(self.count());
            for number in line_at(viewport.top())..=line_at(viewport.bottom()) {
                let top = rect.top() + (number - 1) as f32 * LINE_HEIGHT;
                let is_marked = marked.as_ref().is_some_and(|marked| marked.contains(&number));
                self.paint_line(
                    ui,
                    rect.with_min_y(top).with_max_y(top + LINE_HEIGHT),
                    number,
                    is_marked,
                );
            }
            let Some(line) = response.interact_pointer_pos().map(|pos| line_at(pos.y - rect.top()))
            else {
                return;
            };
            let origin = ui
                .input(|input| input.pointer.press_origin())
                .map(|pos| line_at(pos.y - rect.top()));
            let other = match (&marked, origin) {
                (_, Some(origin)) if response.drag_started() => ui.data_mut(|data| {
                    data.insert_temp(response.id, origin);
                    origin
                }),
                _ if response.dragged() => {
                    ui.data(|data| data.get_temp(response.id)).unwrap_or(line)
                }
                _ if !response.clicked() => return,
                // A click moves the nearer end.
                (Some(marked), _) if line * 2 < marked.start() + marked.end() => *marked.end(),
                (Some(marked), _) => *marked.start(),
                (None, _) => line,
            };
            Self::pick(line.min(other)..=line.max(other), hints);
        });
        say!(import_advice.lines)
    }

    fn paint_line(&self, ui: &Ui, rect: Rect, number: usize, is_marked: bool) {
        let (skin, font) = (Skin::of(ui), FontId::monospace(12.5));
        if is_marked {
            ui.painter().rect_filled(rect, 0, skin.accent_soft);
            ui.painter().rect_filled(rect.with_max_x(rect.left() + 3.0), 0, skin.accent);
        }
        let gutter = 16.0 + 8.0 * (self.count().ilog10() + 1) as f32;
        let at = rect.left_center() + vec2(gutter, 0.0);
        Line::new(ui, number.to_string(), font.clone(), skin.faint).paint(
            ui,
            Align2::RIGHT_CENTER,
            at,
        );
        let symbols =
            self.text[self.starts[number - 1]..].chars().take(LONGEST).take_while(|&c| c != '\n');
        let text: String =
            symbols.map(|symbol| if symbol.is_control() { ' ' } else { symbol }).collect();
        let ink = if is_marked { skin.ink } else { skin.faint };
        Line::within(ui, text, font, ink, rect.width() - gutter - 16.0).paint(
            ui,
            Align2::LEFT_CENTER,
            at + vec2(12.0, 0.0),
        );
    }
}
