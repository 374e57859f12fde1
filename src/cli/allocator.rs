//! Ends a subcommand that runs out of memory with an error, where Rust would abort.

use std::alloc::{GlobalAlloc, Layout, System};
use std::io::{self, Write};
use std::sync::OnceLock;

/// Set if the program is to exit. It is put into words while there is still memory for that.
static LAST_WORDS: OnceLock<&str> = OnceLock::new();

/// The system's allocator, except that a subcommand which it fails ends with status 2.
pub struct Allocator;

/// A subcommand has no work to lose. The window has, so it asks [`crate::memory`] beforehand.
pub(super) fn exit_when_full() {
    _ = LAST_WORDS.set(say!(cli_error.memory));
}

#[inline]
fn checked(block: *mut u8) -> *mut u8 {
    if block.is_null()
        && let Some(message) = LAST_WORDS.get()
    {
        // The lock is kept, so that a second thread which fails waits for the end in silence.
        let mut stderr = io::stderr().lock();
        _ = writeln!(stderr, "{message}");
        std::process::exit(2);
    }
    block
}

// SAFETY: each call goes to `System` unchanged, and so does its result. `checked` neither
// allocates nor unwinds.
#[expect(unsafe_code, reason = "stable Rust has no other hook for a failed allocation")]
unsafe impl GlobalAlloc for Allocator {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        checked(unsafe { System.alloc(layout) })
    }

    unsafe fn alloc_zeroed(&self, layout: Layout) -> *mut u8 {
        checked(unsafe { System.alloc_zeroed(layout) })
    }

    unsafe fn realloc(&self, block: *mut u8, layout: Layout, size: usize) -> *mut u8 {
        checked(unsafe { System.realloc(block, layout, size) })
    }

    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        unsafe { System.dealloc(block, layout) }
    }
}
