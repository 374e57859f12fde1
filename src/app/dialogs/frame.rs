//! What all dialogs share: the card, the row of buttons, and the stack that they lie in.

use eframe::egui::{
    Align, Color32, Context, Event, Frame, Id, Key, Layout, Modal, Modifiers, Popup, RichText,
    ScrollArea, Ui, vec2,
};

use crate::app::look::{Skin, bold, button, primary_button};
use crate::app::workspace::{Action, Workspace};
use crate::edit::Edit;
use crate::maze::Maze;

/// The room that a dialog leaves around itself in a small window, in points.
const CLEARANCE: f32 = 72.0;

/// What a dialog wants once it has been shown.
pub enum Reply {
    Stay,
    Close,
    /// Close, then act.
    Finish(Action),
    /// Act, and stay open.
    Meanwhile(Action),
}

impl Reply {
    pub fn finish(action: impl FnOnce(&mut Workspace) + 'static) -> Self {
        Self::Finish(Box::new(action))
    }

    pub fn meanwhile(action: impl FnOnce(&mut Workspace) + 'static) -> Self {
        Self::Meanwhile(Box::new(action))
    }
}

pub trait Dialog {
    fn title(&self) -> String;

    fn ui(&mut self, ui: &mut Ui, workspace: &Workspace) -> Reply;

    /// Keeps what egui remembers of it, such as its size, apart from other dialogs.
    fn kind(&self) -> &'static str {
        std::any::type_name::<Self>()
    }

    fn width(&self) -> f32 {
        400.0
    }

    /// Whether it waits for another thread.
    fn is_busy(&self) -> bool {
        false
    }

    /// Whether it holds nothing, so that a click beside it, a paste or a drop may close it.
    fn is_passing(&self) -> bool {
        false
    }

    /// Whether it asks what to do with unsaved work.
    fn asks_to_save(&self) -> bool {
        false
    }

    /// Whether Esc closes it.
    fn can_be_dismissed(&self) -> bool {
        true
    }

    /// What has been typed, as an edit of the maze. It is guarded like any unsaved work.
    fn draft(&self, _: &Maze) -> Option<Edit> {
        None
    }

    /// Whether it takes an event, to pass it on to the window when it has closed.
    fn holds_for_later(&mut self, _: &Event) -> bool {
        false
    }

    /// Hears that the window is to close, and says whether that must wait for it.
    fn delays_closing(&mut self) -> bool {
        false
    }
}

pub fn show_dialogs(ctx: &Context, workspace: &mut Workspace) {
    let mut actions = Vec::new();
    let mut dialogs = std::mem::take(&mut workspace.dialogs);
    let (count, mut depth) = (dialogs.len(), 0);
    dialogs.retain_mut(|dialog| {
        depth += 1;
        let (stays, action) = match show(ctx, dialog.as_mut(), depth, depth == count, workspace) {
            Reply::Stay => (true, None),
            Reply::Close => (false, None),
            Reply::Finish(action) => (false, Some(action)),
            Reply::Meanwhile(action) => (true, Some(action)),
        };
        actions.extend(action);
        stays
    });
    if dialogs.len() < count || !actions.is_empty() {
        ctx.request_repaint();
    }
    workspace.dialogs = dialogs;
    actions.into_iter().for_each(|action| action(workspace));
}

fn show(
    ctx: &Context,
    dialog: &mut dyn Dialog,
    depth: usize,
    is_top: bool,
    workspace: &Workspace,
) -> Reply {
    let (style, title) = (ctx.global_style(), dialog.title());
    let card = Frame::popup(&style).corner_radius(12).inner_margin(20);
    let room = ctx.content_rect().size() - vec2(CLEARANCE, CLEARANCE);
    let modal = Modal::new(Id::unique(("dialog", depth, dialog.kind())))
        .frame(card)
        .backdrop_color(Color32::from_black_alpha(90));
    let shown = modal.show(ctx, |ui| {
        if !is_top {
            ui.disable();
        }
        // A scroll bar would otherwise lie over the ends of the rows.
        ui.spacing_mut().scroll.floating_allocated_width = 12.0;
        ui.set_width(dialog.width().min(room.x).max(120.0));
        ui.label(RichText::new(&title).font(bold(17.0)).color(Skin::of(ui).ink));
        ui.add_space(6.0);
        dialog.ui(ui, workspace)
    });
    let dismissed = is_top
        && dialog.can_be_dismissed()
        && !shown.any_popup_open
        && (ctx.input_mut(|input| input.consume_key(Modifiers::NONE, Key::Escape))
            || (dialog.is_passing() && shown.backdrop_response.clicked()));
    match shown.inner {
        Reply::Stay if dismissed => Reply::Close,
        reply => reply,
    }
}

/// The height that a dialog's content may take, between its title and its buttons.
pub fn body_height(ui: &Ui) -> f32 {
    (ui.ctx().content_rect().height() - CLEARANCE - 110.0).max(80.0)
}

/// Content that scrolls if the window is too low for it.
pub fn body<R>(ui: &mut Ui, content: impl FnOnce(&mut Ui) -> R) -> R {
    let height = body_height(ui);
    let area = ScrollArea::vertical().max_height(height).min_scrolled_height(height);
    area.auto_shrink([false, true]).show(ui, content).inner
}

/// A heading among lines of text. It is larger too, since a Chinese font may have no bold.
pub fn subtitle(ui: &mut Ui, text: &str) {
    ui.label(RichText::new(text).font(bold(15.0)));
}

/// The row at the foot of a dialog, which fills from the right.
pub fn buttons<R>(ui: &mut Ui, content: impl FnOnce(&mut Ui) -> R) -> R {
    ui.add_space(10.0);
    let size = vec2(ui.available_width(), 32.0);
    ui.allocate_ui_with_layout(size, Layout::right_to_left(Align::Center), content).inner
}

/// The main button. Enter presses it, unless another button has the keyboard.
pub fn confirm(ui: &mut Ui, label: &str, tip: &str, enabled: bool) -> bool {
    let clicked = ui.add_enabled_ui(enabled, |ui| primary_button(ui, label, tip).clicked()).inner;
    let is_free = ui.memory(|memory| memory.focused().is_none()) && !Popup::is_any_open(ui.ctx());
    let entered =
        |ui: &mut Ui| ui.input_mut(|input| input.consume_key(Modifiers::NONE, Key::Enter));
    clicked || (enabled && ui.is_enabled() && !ui.is_sizing_pass() && is_free && entered(ui))
}

pub fn cancel(ui: &mut Ui) -> bool {
    button(ui, say!(cancel), say!(dialog_cancel_tip)).clicked()
}

/// The main button and Cancel. With no `action` the main button is off.
pub fn confirm_or_cancel(
    ui: &mut Ui,
    label: &str,
    tip: &str,
    action: Option<impl FnOnce(&mut Workspace) + 'static>,
) -> Reply {
    buttons(ui, |ui| match (confirm(ui, label, tip, action.is_some()), cancel(ui), action) {
        (true, _, Some(action)) => Reply::finish(action),
        (_, true, _) => Reply::Close,
        _ => Reply::Stay,
    })
}

/// Gives a field the keyboard when its dialog first shows.
#[derive(Default)]
pub struct FirstFocus {
    given: bool,
}

impl FirstFocus {
    /// Call this just before the field, which then selects its number as if it had been clicked.
    pub fn give(&mut self, ui: &Ui) {
        if !self.given && ui.is_enabled() && !ui.is_sizing_pass() {
            ui.memory_mut(|memory| memory.request_focus(ui.next_auto_id()));
            self.given = true;
        }
    }
}
