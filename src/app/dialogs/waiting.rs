use std::time::{Duration, Instant};

use eframe::egui::Ui;

use super::frame::{Dialog, Reply, buttons, cancel};
use crate::app::look::progress_bar;
use crate::app::worker::Worker;
use crate::app::workspace::Workspace;
use crate::progress::Progress;

/// Work that is done this soon takes effect in the frame that asked for it.
const AT_ONCE: Duration = Duration::from_millis(10);
/// Work that is done this soon shows no dialog, which would only flash.
const UNSEEN: Duration = Duration::from_millis(200);

type Then<T> = Box<dyn FnOnce(&mut Workspace, T)>;

/// Work on another thread, with its progress. Closing the dialog cancels the work.
pub struct Waiting<T> {
    label: String,
    worker: Worker<T>,
    then: Option<Then<T>>,
    began: Instant,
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
                began: Instant::now(),
            }),
        }
    }
}

impl<T: 'static> Dialog for Waiting<T> {
    fn title(&self) -> String {
        format!("{}…", self.label)
    }

    fn is_seen(&self) -> bool {
        self.began.elapsed() > UNSEEN
    }

    fn is_busy(&self) -> bool {
        true
    }

    fn ui(&mut self, ui: &mut Ui, _: &Workspace) -> Reply {
        if let Some(result) = self.worker.poll()
            && let Some(then) = self.then.take()
        {
            return Reply::finish(move |workspace| then(workspace, result));
        }
        if !self.worker.is_busy() {
            let title = format!("{} stopped", self.label);
            return Reply::finish(|workspace| {
                workspace.complain(title, "a fault in Mazewright ended it. The maze is as it was.")
            });
        }
        progress_bar(ui, self.worker.fraction());
        if buttons(ui, cancel) { Reply::Close } else { Reply::Stay }
    }
}
