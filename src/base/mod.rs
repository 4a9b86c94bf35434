//! Small parts that everything may use, and that know no game and no script.

pub(crate) mod bounds;
pub(crate) mod calendar;
pub(crate) mod cancel;
pub(crate) mod chance;
pub(crate) mod distribution;
pub(crate) mod environment;
pub(crate) mod error;
pub(crate) mod names;
pub(crate) mod output_file;
pub(crate) mod parallel;
pub(crate) mod paths;
pub(crate) mod phrase;
pub(crate) mod progress;
pub(crate) mod screen;
pub(crate) mod simd;
pub(crate) mod source;
pub(crate) mod text;
