//! A program on Windows either has a console or cannot print, nor be waited for.

#![expect(unsafe_code, reason = "the Windows API has no safe wrapper for this")]

use std::panic::{UnwindSafe, catch_unwind};

use windows_sys::Win32::System::Console::{FreeConsole, GetConsoleProcessList};

use crate::app::look::sentence_case;

/// Closes the console that Windows opens for a double click, and says whether one is left. A
/// console with a shell in it stays.
pub fn leave_own_console() -> bool {
    let mut processes = [0; 2];
    // SAFETY: the length is the buffer's, and neither call keeps a pointer.
    unsafe {
        let count = GetConsoleProcessList(processes.as_mut_ptr(), 2);
        if count == 1 {
            FreeConsole();
        }
        count > 1
    }
}

/// Runs the window. Its failure, or its panic, is shown in a message box, which needs no OpenGL.
pub fn with_message_box(
    run: impl FnOnce() -> Result<(), String> + UnwindSafe,
) -> Result<(), String> {
    catch_unwind(run).unwrap_or_else(|_| Err(say!(launch_crashed).to_owned())).inspect_err(
        |error| {
            let text = sentence_case(error);
            let show = || {
                let dialog = rfd::MessageDialog::new().set_level(rfd::MessageLevel::Error);
                dialog.set_title("Mazewright").set_description(text).show();
            };
            // A box appears once its thread has no messages, and the failed window's never end.
            _ = std::thread::spawn(show).join();
        },
    )
}
