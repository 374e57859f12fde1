use std::time::Duration;

use eframe::egui::{Event, Key, Ui, ViewportCommand};

use super::frame::{Dialog, Reply, buttons, cancel};
use crate::app::look::{button, paragraph, progress_bar};
use crate::app::worker::Worker;
use crate::app::workspace::Workspace;
use crate::progress::Progress;

/// Work that is done this soon takes effect in the frame that asked for it. A dialog would only
/// flash, and keys and clicks wait in the system's queue meanwhile.
const AT_ONCE: Duration = Duration::from_millis(200);

type Then<T> = Box<dyn FnOnce(&mut Workspace, T)>;

/// Work on another thread, with its progress. Closing the dialog cancels the work.
pub struct Waiting<T> {
    label: String,
    worker: Worker<T>,
    then: Option<Then<T>>,
    /// Keys that take effect once the work is done.
    typed_ahead: Vec<Event>,
    /// The user has asked to close the window.
    is_awaited_to_close: bool,
}

impl<T: Send + 'static> Waiting<T> {
    pub fn begin(
        workspace: &mut Workspace,
        label: String,
        work: impl FnOnce(&Progress) -> T + Send + 'static,
        then: impl FnOnce(&mut Workspace, T) + 'static,
    ) {
        let mut worker = Worker::default();
        worker.start(&workspace.ctx, work);
        match worker.wait(AT_ONCE) {
            Some(result) => then(workspace, result),
            None => workspace.open_dialog(Self {
                label,
                worker,
                then: Some(Box::new(then)),
                typed_ahead: Vec::new(),
                is_awaited_to_close: false,
            }),
        }
    }
}

impl<T: 'static> Dialog for Waiting<T> {
    fn title(&self) -> String {
        say!(waiting_title, task = self.label)
    }

    fn is_busy(&self) -> bool {
        true
    }

    fn holds_for_later(&mut self, event: &Event) -> bool {
        let is_held = match event {
            // These work the dialog's own buttons.
            Event::Key { key: Key::Escape | Key::Tab | Key::Space | Key::Enter, .. } => false,
            Event::Key { pressed, repeat, .. } => *pressed && !*repeat,
            Event::Copy | Event::Cut | Event::Paste(_) | Event::PasteImage(_) => true,
            _ => false,
        };
        self.typed_ahead.extend(is_held.then(|| event.clone()));
        is_held
    }

    fn delays_closing(&mut self) -> bool {
        self.is_awaited_to_close = true;
        true
    }

    fn ui(&mut self, ui: &mut Ui, _: &Workspace) -> Reply {
        if let Some(result) = self.worker.poll()
            && let Some(then) = self.then.take()
        {
            let (keys, closes) = (std::mem::take(&mut self.typed_ahead), self.is_awaited_to_close);
            return Reply::finish(move |workspace| {
                then(workspace, result);
                workspace.typed_ahead = keys;
                // A dialog is a failure or a question, which the user must see.
                if closes && !workspace.has_dialog() {
                    workspace.ctx.send_viewport_cmd(ViewportCommand::Close);
                }
            });
        }
        if !self.worker.is_busy() {
            let cause = say!(waiting_failed.cause, task = self.label);
            return Reply::finish(|workspace| workspace.complain(say!(waiting_failed), cause));
        }
        progress_bar(ui, self.worker.fraction());
        if self.is_awaited_to_close {
            paragraph(ui, say!(waiting_to_close));
        }
        buttons(ui, |ui| {
            if cancel(ui) {
                Reply::Close
            } else if self.is_awaited_to_close
                && button(ui, say!(waiting_close_now), say!(waiting_close_now.tip)).clicked()
            {
                Reply::finish(|workspace| workspace.ctx.send_viewport_cmd(ViewportCommand::Close))
            } else {
                Reply::Stay
            }
        })
    }
}
