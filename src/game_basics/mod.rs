//! These are the small types that every game needs, whatever its rules.

pub(crate) mod bits;
pub(crate) mod bounds;
pub(crate) mod player_name;
pub(crate) mod progress;
pub(crate) mod result_code;
pub(crate) mod shown;
pub(crate) mod tag;
