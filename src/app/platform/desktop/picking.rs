use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use eframe::egui::Context;
use rfd::FileDialog;

use crate::app::platform::Purpose;
use crate::app::worker::Worker;

/// rfd answers "nothing" both for Cancel and for no dialog at all. Nobody cancels this fast.
const NO_DIALOG_WITHIN: Duration = Duration::from_millis(600);

/// The system's file dialog, for as long as it is open.
#[derive(Default)]
pub struct Picking {
    /// Its result is `None` if no dialog opened.
    worker: Worker<Option<Vec<PathBuf>>>,
}

impl Picking {
    pub fn begin(
        ctx: &Context,
        dialog: FileDialog,
        title: &str,
        purpose: Purpose,
        folder: &Path,
        name: String,
    ) -> Self {
        let (mut worker, dialog) =
            (Worker::default(), dialog.set_title(title).set_directory(folder));
        worker.start(ctx, move |_| {
            let began = Instant::now();
            let picked = match purpose {
                Purpose::OpenOne => dialog.pick_file().map(|path| vec![path]),
                Purpose::OpenSeveral => dialog.pick_files(),
                Purpose::Save(kind) => {
                    let dialog =
                        dialog.add_filter(kind.label, &[kind.extension]).set_file_name(name);
                    dialog.save_file().map(|path| vec![path])
                }
            };
            picked.or_else(|| (began.elapsed() >= NO_DIALOG_WITHIN).then(Vec::new))
        });
        Self { worker }
    }

    pub fn is_open(&self) -> bool {
        self.worker.is_busy()
    }

    /// What was picked, once the user is done. Cancel picks nothing.
    pub fn poll(&mut self) -> Option<Vec<PathBuf>> {
        self.worker.poll().flatten()
    }
}

/// A name given to the dialog from now on would go nowhere.
#[cfg(target_os = "linux")]
impl Drop for Picking {
    fn drop(&mut self) {
        if self.is_open() {
            super::zenity::close_dialogs();
        }
    }
}
