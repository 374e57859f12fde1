//! Hears Ctrl+C and its like.

use std::ffi::c_int;
use std::io;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;

use signal_hook::consts::TERM_SIGNALS;

#[cfg(unix)]
const HANGUP: &[c_int] = &[signal_hook::consts::SIGHUP];
#[cfg(not(unix))]
const HANGUP: &[c_int] = &[];

/// A flag that is set in place of ending this process.
pub(super) fn listen() -> io::Result<Arc<AtomicBool>> {
    let is_interrupted = Arc::default();
    for &signal in TERM_SIGNALS.iter().chain(HANGUP) {
        signal_hook::flag::register(signal, Arc::clone(&is_interrupted))?;
    }
    Ok(is_interrupted)
}
