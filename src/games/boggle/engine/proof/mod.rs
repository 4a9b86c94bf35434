//! Finds the best boards of a shape with certainty. docs/proofs.md says why each step is sound.

mod bound;
mod ends;
mod family;
mod filling;
mod findings;
mod finish;
mod hands;
mod lexicon;
mod ordering;
mod packing;
mod page;
mod prover;
mod queue;
mod ranking;
mod search;
mod shard;
mod slices;
mod speller;
mod symmetry;
mod table;
#[cfg(test)]
mod tests;
mod tiling;
mod transpose;
mod ways;
mod wild;
#[cfg(target_arch = "x86_64")]
mod x86;

pub(crate) use shard::Shard;

use self::findings::Findings;
use self::lexicon::MAX_TILES;
use self::prover::{Method, Problem};
use self::tiling::Tiling;
use super::error::{BoggleError, Result};
use super::{Board, DiceSet, Goal, Merit, Rules, Scorer, Shape, Tally, best};
use crate::chance::Generator;
use crate::words::Dictionary;
use crate::work::progress::Progress;

#[derive(Clone, Copy)]
pub(crate) struct Claim<'a> {
    pub shape: ProofShape,
    pub merit: Merit,
    /// The claim is only about the boards that these dice can show.
    pub dice: Option<&'a DiceSet>,
    /// The claim asks for every board with so much merit, or without that for the best board.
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
    /// Shards with the same fingerprint have the same words, points, dice and slices.
    pub fingerprint: String,
}

pub(crate) fn prove(
    claim: Claim,
    dictionary: &Dictionary,
    rules: &Rules,
    progress: &Progress,
) -> Result<Proof> {
    let Claim { shape: ProofShape(shape), merit, dice, least, shard } = claim;
    let tiling = Tiling::of(dictionary, rules, merit, shape.cells());
    tiling.check_repetition()?;
    if let Some(dice) = dice {
        dice.check_enough_for(shape)?;
        if let Some(&face) =
            dice.dice().as_flattened().iter().find(|face| !tiling.tiles.contains(face))
        {
            return Err(BoggleError::FaceNotTried(face.to_string()));
        }
    }
    let findings = match least {
        Some(least) => Findings::of_all(merit, least),
        None => {
            let board = good_board(
                Goal { merit, dice, ..Goal::best_of(shape) },
                dictionary,
                rules,
                progress,
            )?;
            let tally = Scorer::new(dictionary, rules, &progress.cancel).tally(&board)?;
            Findings::of_best(merit, board, tally)
        }
    };
    let method = Method::quickest(&tiling, shape);
    let problem = Problem::new(shape, tiling, dice, method);
    let outcome = problem.solve(shard, &findings, dictionary, rules, progress);
    let boards = findings.into_boards();
    match (outcome, boards.first()) {
        (Err(BoggleError::Interrupted), Some((board, tally))) => {
            Err(BoggleError::InterruptedAt { best: board.notation(rules.q), tally: *tally })
        }
        (outcome, _) => outcome.map(|()| Proof { boards, fingerprint: problem.fingerprint() }),
    }
}

/// Runs a short search that is always the same, so that no seed changes which of equal boards wins.
fn good_board(
    mut goal: Goal,
    dictionary: &Dictionary,
    rules: &Rules,
    progress: &Progress,
) -> Result<Board> {
    let shape = goal.shape;
    goal.budget = goal.budget.min(50 << shape.cells());
    let quietly = Progress::hidden(progress.cancel.clone());
    let board = best(goal, dictionary, rules, Generator::new(0).draw(), &quietly)?.remove(0);
    let mut tiles = board.tiles().to_vec();
    shape.make_canonical(&mut tiles);
    Ok(Board::new(shape.columns, tiles))
}
