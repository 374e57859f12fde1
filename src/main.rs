//! The `mazewright` program: a subcommand if one is named, else the window.

use std::process::ExitCode;

use mazewright::cli::{Allocator, Cli};

#[global_allocator]
static ALLOCATOR: Allocator = Allocator;

fn main() -> ExitCode {
    Cli::from_args().run(|path| {
        #[cfg(windows)]
        leave_console();
        mazewright::app::launch(path)
    })
}

/// Closes the console that Windows opens beside a program started by a double click. A program
/// built without one could not print for its subcommands, nor would a shell wait for them.
#[cfg(windows)]
#[expect(unsafe_code, reason = "the Windows API has no safe wrapper for this")]
fn leave_console() {
    use windows_sys::Win32::System::Console::{FreeConsole, GetConsoleProcessList};

    let mut processes = [0; 2];
    // SAFETY: the length is the buffer's, and neither call keeps a pointer.
    unsafe {
        // A console with a shell in it stays, so that a failure to open can be read there.
        if GetConsoleProcessList(processes.as_mut_ptr(), 2) == 1 {
            FreeConsole();
        }
    }
}
