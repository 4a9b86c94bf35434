//! Each limit on a script is far above real use, and low enough to refuse quickly.

use crate::error::{Error, Result};
use crate::text::PartLimit;

/// Blocks, brackets and prefix operators may nest this deep, and so may lists and records.
pub(crate) const MAX_NESTING: usize = 100;

/// A chain may have this many operands, as in `1 + 1 + …`, or steps, as in `.a.b[0]`.
pub(crate) const MAX_CHAIN: usize = 1000;

/// This many calls of `def` commands and `source` files may be under way at once.
pub(crate) const MAX_CALLS: usize = 1000;

/// The calls under way may nest this deep in all, which is what bounds the stack.
pub(crate) const MAX_CALL_NESTING: usize = 6000;

/// The limits above need this much stack in an unoptimized build, with room to spare.
pub(crate) const STACK_BYTES: usize = 128 << 20;

/// A script takes many times its size once parsed.
pub(crate) const MAX_SCRIPT_BYTES: usize = 32 << 20;

pub(super) const SCRIPT_PARTS: PartLimit =
    PartLimit { most: 4_000_000, marks: b"\n;,{([", parts: "lines, statements and items" };

/// One text, list or record may take this much, with all that is in it.
pub(crate) const MAX_VALUE_BYTES: usize = 128 << 20;

/// All the values that a script holds at once may take this much.
pub(crate) const MAX_LIVE_BYTES: usize = 512 << 20;

/// Scripts need more stack than a thread gets by default.
pub(crate) fn script_thread() -> std::thread::Builder {
    std::thread::Builder::new().stack_size(STACK_BYTES)
}

/// Runs `work` on so many threads at once, and waits for what each gives.
pub(crate) fn on_script_threads<T: Send>(
    count: usize,
    work: impl Fn() -> T + Sync,
) -> Result<Vec<T>> {
    std::thread::scope(|scope| {
        let start = |_| script_thread().spawn_scoped(scope, &work).map_err(Error::thread);
        let threads: Vec<_> = (0..count).map(start).collect::<Result<_>>()?;
        let ends = threads.into_iter().map(|thread| thread.join());
        Ok(ends.map(|end| end.unwrap_or_else(|panic| std::panic::resume_unwind(panic))).collect())
    })
}
