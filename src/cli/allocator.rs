//! Ends a subcommand that runs out of memory with an error, where Rust would abort.

use std::alloc::{GlobalAlloc, Layout, System};
use std::io::{self, Write};
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

const MESSAGE: &[u8] = b"error: there is not enough memory for a maze of this size\n";

static EXITS_WHEN_FULL: AtomicBool = AtomicBool::new(false);

/// The system's allocator, except that a subcommand which it fails ends with status 2.
pub struct Allocator;

/// A subcommand has no work to lose. The window has, so it asks [`crate::memory`] beforehand.
pub(super) fn exit_when_full() {
    EXITS_WHEN_FULL.store(true, Relaxed);
}

#[inline]
fn checked(block: *mut u8) -> *mut u8 {
    if block.is_null() && EXITS_WHEN_FULL.load(Relaxed) {
        // The lock is kept, so that a second thread which fails waits for the end in silence.
        let mut stderr = io::stderr().lock();
        _ = stderr.write_all(MESSAGE);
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
