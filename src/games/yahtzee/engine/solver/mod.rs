//! Solves the solitaire game exactly, from the last turn back to the first.

mod average;
mod kernel;
mod odds;
mod subtotals;
mod target;

pub(super) use average::Averages;
pub(crate) use odds::final_totals;
pub(super) use target::Chances;
