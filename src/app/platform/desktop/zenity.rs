//! Where the desktop has no file dialog, rfd runs zenity and keeps no handle on it.

use std::fs;

use rustix::process::{Pid, Signal, kill_process};

/// Ends each zenity that this process has started.
pub fn close_dialogs() {
    let ours = std::process::id().to_string();
    for process in fs::read_dir("/proc").into_iter().flatten().flatten() {
        let status = fs::read_to_string(process.path().join("stat")).unwrap_or_default();
        let mut fields = status.split(' ');
        if let [Some(id), Some("(zenity)"), _, Some(parent)] = [(); 4].map(|()| fields.next())
            && parent == ours
            && let Some(id) = id.parse().ok().and_then(Pid::from_raw)
        {
            _ = kill_process(id, Signal::TERM);
        }
    }
}
