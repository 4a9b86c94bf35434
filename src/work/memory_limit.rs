//! All of a server's memory has one limit, whatever holds it: values, word lists, boards or undo.

use std::alloc::{GlobalAlloc, Layout, System};
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicIsize};

use crate::error::{Error, Result};

/// The sessions may fill this much between them.
const SHARED: isize = 768 << 20;
/// Each session gets only a part of the rest up to here, so that none leaves the others no room.
const MOST: isize = 1024 << 20;
const PARTS_OF_RESERVE: isize = 8;

static IS_COUNTING: AtomicBool = AtomicBool::new(false);
static USED: AtomicIsize = AtomicIsize::new(0);
static CEILING: AtomicIsize = AtomicIsize::new(isize::MAX);

/// This is the system's allocator, which under `--rpc` also counts the bytes in use.
///
/// It is public only for `main.rs`, and is no part of the library's promise.
#[doc(hidden)]
pub struct CountingAllocator;

#[inline]
fn count(bytes: isize) {
    if IS_COUNTING.load(Relaxed) {
        USED.fetch_add(bytes, Relaxed);
    }
}

// SAFETY: every call goes to the system's allocator unchanged, and counting allocates nothing.
#[expect(unsafe_code)]
unsafe impl GlobalAlloc for CountingAllocator {
    #[inline]
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        count(layout.size() as isize);
        // SAFETY: the caller keeps the contract of this same method.
        unsafe { System.alloc(layout) }
    }

    #[inline]
    unsafe fn alloc_zeroed(&self, layout: Layout) -> *mut u8 {
        count(layout.size() as isize);
        // SAFETY: the caller keeps the contract of this same method.
        unsafe { System.alloc_zeroed(layout) }
    }

    #[inline]
    unsafe fn realloc(&self, block: *mut u8, layout: Layout, size: usize) -> *mut u8 {
        count(size as isize - layout.size() as isize);
        // SAFETY: the caller keeps the contract of this same method.
        unsafe { System.realloc(block, layout, size) }
    }

    #[inline]
    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        count(-(layout.size() as isize));
        // SAFETY: the caller keeps the contract of this same method.
        unsafe { System.dealloc(block, layout) }
    }
}

/// Fails if the running session may not have so many more bytes.
#[inline]
pub(crate) fn check(more: usize) -> Result<()> {
    if USED.load(Relaxed).saturating_add_unsigned(more) > CEILING.load(Relaxed) {
        return Err(exhausted());
    }
    Ok(())
}

#[cold]
fn exhausted() -> Error {
    Error::limit(format!("the server's sessions take more than the limit of {} MB", SHARED >> 20))
        .with_help("`close` drops a session")
}

/// An overdraft is what one session has taken of the reserve.
#[derive(Default)]
pub(crate) struct Overdraft {
    bytes: isize,
    at_start: isize,
}

impl Overdraft {
    pub fn begin_run(&mut self) {
        IS_COUNTING.store(true, Relaxed);
        self.at_start = USED.load(Relaxed).max(SHARED);
        let part = (MOST - self.at_start) / PARTS_OF_RESERVE;
        CEILING.store(self.at_start + (part - self.bytes).max(0), Relaxed);
    }

    /// The run's reply has to be gone by now, or it would count as the session's.
    pub fn end_run(&mut self) {
        let in_reserve = (USED.load(Relaxed) - SHARED).max(0);
        self.bytes = (self.bytes + in_reserve - (self.at_start - SHARED)).clamp(0, in_reserve);
    }
}
