//! Long work is spread over threads and vectors, watched, limited and stopped.

pub(crate) mod cancel;
pub(crate) mod memory_limit;
pub(crate) mod parallel;
pub(crate) mod progress;
pub(crate) mod simd;
