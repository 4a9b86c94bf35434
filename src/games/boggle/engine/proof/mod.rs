//! Finds the best boards of a shape with certainty. docs/proofs.md says why each step is sound.

mod bound;
mod findings;
mod hands;
mod layers;
mod layouts;
mod lexicon;
mod prover;
mod shard;
mod slices;
#[cfg(test)]
mod tests;
mod tiling;
mod word_bits;

pub(crate) use shard::Shard;

use self::findings::Findings;
use self::lexicon::MAX_TILES;
use self::prover::Problem;
use self::tiling::Tiling;
use super::error::{BoggleError, Result};
use super::{Board, Goal, Rules, Scorer, Shape, Tally, best};
use crate::chance::Generator;
use crate::words::Dictionary;
use crate::work::progress::Progress;
use crate::work::simd::Simd;

/// Each layer costs time in every step of the search. Six equal tiles make this many.
const MAX_LAYERS: usize = 720;

#[derive(Clone, Copy)]
pub(crate) struct Claim {
    pub shape: ProofShape,
    /// The claim asks for every board with so many points, or without them for the best board.
    pub least: Option<u32>,
    pub shard: Shard,
}

/// This shape is small enough for a proof.
#[derive(Clone, Copy)]
pub(crate) struct ProofShape(Shape);

impl ProofShape {
    pub fn parse(text: &str) -> Result<Self> {
        match Shape::parse(text) {
            Ok(shape) if shape.cells() <= MAX_TILES => Ok(Self(shape)),
            Err(error @ BoggleError::NotASize(_)) => Err(error),
            _ => Err(BoggleError::ProofTooLarge { most_cells: MAX_TILES }),
        }
    }

    pub fn get(self) -> Shape {
        self.0
    }
}

pub(crate) struct Proof {
    /// The best board comes first, and there is one of each symmetry class.
    pub boards: Vec<(Board, Tally)>,
    /// Shards with the same fingerprint have the same words, points and slices.
    pub fingerprint: String,
}

pub(crate) fn prove(
    claim: Claim,
    dictionary: &Dictionary,
    rules: &Rules,
    progress: &Progress,
) -> Result<Proof> {
    let Claim { shape: ProofShape(shape), least, .. } = claim;
    let scorer = || Scorer::new(dictionary, rules, &progress.cancel);
    let tiling = Tiling::of(dictionary, rules, shape.cells());
    tiling.check_repetition(MAX_LAYERS)?;
    // The scorer's index is built meanwhile.
    let (problem, mut scorer) =
        rayon::join(|| Problem::new(shape, tiling, MAX_LAYERS, Simd::chosen()), scorer);
    let findings = match least {
        Some(least) => Findings::of_all(least),
        None => {
            let board = good_board(shape, dictionary, rules, progress)?;
            let tally = scorer.tally(&board)?;
            Findings::of_best(board, tally)
        }
    };
    problem.solve(claim.shard, &findings, dictionary, rules, progress)?;
    Ok(Proof { boards: findings.into_boards(), fingerprint: problem.fingerprint() })
}

/// Runs a short search that is always the same, so that no seed changes which of equal boards wins.
fn good_board(
    shape: Shape,
    dictionary: &Dictionary,
    rules: &Rules,
    progress: &Progress,
) -> Result<Board> {
    let mut goal = Goal::best_of(shape);
    goal.budget = goal.budget.min(50 << shape.cells());
    let quietly = Progress::hidden(progress.cancel.clone());
    let board = best(goal, dictionary, rules, Generator::new(0).draw(), &quietly)?.remove(0);
    let mut tiles = board.tiles().to_vec();
    shape.make_canonical(&mut tiles);
    Ok(Board::new(shape.columns, tiles))
}
