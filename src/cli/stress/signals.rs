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

/// Call this before any handler is set, since it puts the action back without its flags.
#[cfg(unix)]
#[expect(unsafe_code, reason = "neither std nor signal-hook can read a signal's action")]
fn is_ignored(number: c_int) -> bool {
    const SIG_IGN: usize = 1;
    unsafe extern "C" {
        fn signal(number: c_int, action: usize) -> usize;
    }
    // SAFETY: the only actions that are set are to ignore, and the one that was there.
    unsafe {
        let action = signal(number, SIG_IGN);
        signal(number, action);
        action == SIG_IGN
    }
}

#[cfg(not(unix))]
fn is_ignored(_: c_int) -> bool {
    false
}
