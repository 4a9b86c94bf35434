//! The solver works the game out exactly, from the last turn back to the first.

mod average;
mod box_means;
mod chances;
mod curve;
mod endings;
mod kernel;
mod odds;
mod spectra;
mod stage_values;
mod subtotals;

pub(super) use average::Averages;
pub(super) use box_means::BoxMeans;
pub(super) use chances::Chances;
pub(super) use curve::Curve;
#[cfg(test)]
pub(super) use odds::ExactTotals;
pub(crate) use odds::{CardPart, final_points};
pub(super) use odds::{Totals, totals_of};
pub(super) use spectra::{HALF_PERIOD, Spectra, Spectrum};
