//! Remarks while presenting, when there is no status bar to hold them.

use eframe::egui::{Align2, Area, Context, Frame, Id, Label, Order, RichText, vec2};

use super::look::{Skin, bold};
use super::workspace::Workspace;

pub fn show(ctx: &Context, workspace: &Workspace) {
    let now = ctx.input(|input| input.time);
    let remark = workspace.remark.as_ref().filter(|it| workspace.presenting && it.until > now);
    let Some(remark) = remark else { return };
    ctx.request_repaint_after_secs((remark.until - now) as f32);
    let area = Area::new(Id::unique("toast")).order(Order::Tooltip).interactable(false);
    area.anchor(Align2::CENTER_BOTTOM, vec2(0.0, -16.0)).show(ctx, |ui| {
        Frame::popup(ui.style()).inner_margin(10).show(ui, |ui| {
            let text = RichText::new(remark.text.trim_end()).font(bold(14.0));
            ui.add(Label::new(text.color(Skin::of(ui).accent)).extend());
        });
    });
}
