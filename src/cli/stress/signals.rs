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

/// A flag that is set in place of ending this process. A signal that the process was started to
/// ignore, as `nohup` does with a hangup, stays ignored.
pub(super) fn listen() -> io::Result<Arc<AtomicBool>> {
    let is_interrupted = Arc::default();
    for &signal in TERM_SIGNALS.iter().chain(HANGUP).filter(|&&signal| !is_ignored(signal)) {
        signal_hook::flag::register(signal, Arc::clone(&is_interrupted))?;
    }
    Ok(is_interrupted)
}

#[cfg(unix)]
#[expect(unsafe_code, reason = "neither std, signal-hook nor rustix can read a signal's action")]
fn is_ignored(signal: c_int) -> bool {
    // SAFETY: all zeros is a valid `sigaction`, and with no new action the call only fills it in.
    unsafe {
        let mut action: libc::sigaction = std::mem::zeroed();
        libc::sigaction(signal, std::ptr::null(), &mut action) == 0
            && action.sa_sigaction == libc::SIG_IGN
    }
}

#[cfg(not(unix))]
fn is_ignored(_: c_int) -> bool {
    false
}
