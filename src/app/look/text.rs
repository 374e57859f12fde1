use std::sync::Arc;

use eframe::egui::text::{LayoutJob, TextWrapping};
use eframe::egui::{Align2, Color32, FontId, Galley, Pos2, Rect, Role, Sense, Ui, WidgetInfo};

/// One line of text, placed by hand and cut short with an ellipsis where it would not fit.
pub struct Line {
    galley: Arc<Galley>,
    name: Option<String>,
}

impl Line {
    pub fn new(ui: &Ui, text: impl Into<String>, font: FontId, ink: Color32) -> Self {
        Self::within(ui, text, font, ink, f32::INFINITY)
    }

    pub fn within(
        ui: &Ui,
        text: impl Into<String>,
        font: FontId,
        ink: Color32,
        width: f32,
    ) -> Self {
        let mut job = LayoutJob::simple_singleline(text.into(), font, ink);
        job.wrap = TextWrapping::truncate_at_width(width.max(0.0));
        Self { galley: ui.painter().layout_job(job), name: None }
    }

    /// As [`Self::within`], but up to a fifth smaller before it is cut short.
    pub fn squeezed(ui: &Ui, text: String, mut font: FontId, ink: Color32, width: f32) -> Self {
        let share = width / Self::new(ui, &text, font.clone(), ink).width();
        if share < 1.0 {
            font.size = (font.size * (share * 0.98).max(0.8) * 2.0).floor() / 2.0;
        }
        Self::within(ui, text, font, ink, width)
    }

    /// Gives screen readers `name` rather than the text, such as a figure with its row and column.
    pub fn named(self, name: String) -> Self {
        Self { name: Some(name), ..self }
    }

    pub fn width(&self) -> f32 {
        self.galley.size().x
    }

    /// Paints it as part of a control, which has a name of its own.
    pub fn paint(&self, ui: &Ui, anchor: Align2, at: Pos2) -> Rect {
        let rect = anchor.anchor_size(at, self.galley.size());
        ui.painter().galley(rect.min, self.galley.clone(), Color32::PLACEHOLDER);
        rect
    }

    /// Paints it as a label that screen readers see, with the whole text as a tooltip if cut short.
    pub fn show(&self, ui: &mut Ui, anchor: Align2, at: Pos2) -> Rect {
        let rect = self.paint(ui, anchor, at);
        if self.galley.is_empty() {
            return rect;
        }
        let response = ui.interact(rect, ui.next_auto_id(), Sense::hover());
        ui.skip_ahead_auto_ids(1);
        response.widget_info(|| {
            WidgetInfo::labeled(
                Role::Label,
                true,
                self.name.as_deref().unwrap_or(self.galley.text()),
            )
        });
        if self.galley.elided {
            response.on_hover_text(self.galley.text());
        }
        rect
    }
}
