//! The word games have all of this in common.

pub(super) mod answers;
pub(super) mod batch;
pub(crate) mod engine;
pub(super) mod guesses;
pub(super) mod hints;
pub(super) mod hosted;
pub(super) mod page;
pub(super) mod play;
pub(super) mod proofread;
pub(super) mod record;
pub(super) mod result_code;
pub(super) mod review;
pub(super) mod save;
pub(super) mod sheet;
mod typed_list;
