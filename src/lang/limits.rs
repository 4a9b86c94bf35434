//! How far a script may go. Each is far above real use, and low enough to refuse quickly.

use crate::text::PartLimit;

/// Blocks, brackets and prefix operators inside one another; also lists and records inside one
/// another.
pub(crate) const MAX_NESTING: usize = 100;

/// Operands in one chain such as `1 + 1 + …`, and steps in one such as `.a.b[0]`.
pub(crate) const MAX_CHAIN: usize = 1000;

/// Calls of `def` commands and `source` files under way at once.
pub(crate) const MAX_CALLS: usize = 1000;

/// The nesting of all those calls together, which is what bounds the stack.
pub(crate) const MAX_CALL_NESTING: usize = 6000;

/// The stack that the limits above need in an unoptimized build, with room to spare.
const STACK_BYTES: usize = 128 << 20;

/// A script takes many times its size once parsed.
pub(crate) const MAX_SCRIPT_BYTES: usize = 32 << 20;

pub(super) const SCRIPT_PARTS: PartLimit =
    PartLimit { most: 4_000_000, marks: b"\n;,{([", parts: "lines, statements and items" };

/// One text, list or record, with all that is in it.
pub(crate) const MAX_VALUE_BYTES: usize = 128 << 20;

/// All the values that a script holds at once.
pub(crate) const MAX_LIVE_BYTES: usize = 512 << 20;

/// Scripts need more stack than a thread gets by default.
pub(crate) fn script_thread() -> std::thread::Builder {
    std::thread::Builder::new().stack_size(STACK_BYTES)
}

/// Runs `work` on this thread, with a stack as large as that of a [`script_thread`].
pub(crate) fn on_script_stack<T>(work: impl FnOnce() -> T) -> T {
    stacker::grow(STACK_BYTES, work)
}
