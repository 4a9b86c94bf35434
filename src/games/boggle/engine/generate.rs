//! Makes boards to order. Each is one that the dice could have fallen into.

use rayon::prelude::*;

use super::error::{BoggleError, Result};
use super::tray::{PlantedWord, Tray};
use super::{Board, DiceSet, Rules, Scorer, Tally};
use crate::chance::{Draw, Stream};
use crate::game_basics::bounds::Bounds;
use crate::words::Dictionary;
use crate::work::parallel::Workers;
use crate::work::progress::Progress;

/// Each attempt first only shakes, so that an easy order gets an ordinary board.
const SHAKES: usize = 300;

/// After its shakes, an attempt moves and turns single dice toward the order.
const NUDGES: usize = 5000;

#[derive(Clone, Debug, Default)]
pub(crate) struct Order {
    pub words: Bounds,
    pub score: Bounds,
    pub longest: Bounds,
    /// This word must be on the board. It is spelled as the dictionary spells it.
    pub with: Option<String>,
}

impl Order {
    /// Gives 0 if the order is met, and otherwise roughly the share by which it is missed.
    fn shortfall(&self, tally: Tally) -> f64 {
        let miss = |bounds: Bounds, value: u64| {
            libm::log((bounds.nearest(value) as f64 + 5.0) / (value as f64 + 5.0)).abs()
        };
        let missed = miss(self.words, tally.words) + miss(self.score, tally.score);
        match self.longest.nearest(tally.longest).saturating_sub(tally.longest) {
            0 => missed + miss(self.longest, tally.longest),
            // The length rarely changes, but boards whose words are long on average lead to it.
            lacking => {
                missed + 0.3 * lacking as f64 + (tally.words + 1) as f64 / (tally.score + 1) as f64
            }
        }
    }
}

struct Candidate {
    shortfall: f64,
    board: Board,
    tally: Tally,
}

pub(crate) fn generate(
    order: &Order,
    dice: &DiceSet,
    dictionary: &Dictionary,
    rules: &Rules,
    draw: Draw,
    progress: &Progress,
) -> Result<Board> {
    if let Some(word) = &order.with {
        check_word(word, dictionary, rules)?;
    }
    // Larger boards take longer to score, and an order that cannot be met should end soon.
    let cells = dice.dice().len();
    let attempts = (8192 / (cells * cells)).clamp(2, 32);
    let effort = (cells * cells).div_ceil(64 * 64);
    progress.set_total((attempts * (SHAKES + NUDGES) / effort) as u64);
    let workers = Workers::new(|| Scorer::new(dictionary, rules, &progress.cancel));
    let attempt = |number: usize| -> Result<Candidate> {
        let chance = &mut draw.stream(number as u64);
        let shaken = |chance: &mut Stream| {
            let planted = match &order.with {
                Some(word) => PlantedWord::new(word, dice, rules, dictionary.accents(), chance)?,
                None => PlantedWord::default(),
            };
            Ok(Tray::shaken(dice, &planted, chance))
        };
        workers.with(|scorer| approach(order, shaken, effort, scorer, chance, progress))
    };

    // The first attempt is nearly always enough. Of the others, the earliest to succeed counts.
    let mut closest = attempt(0)?;
    for batch in Vec::from_iter(1..attempts).chunks(2 * rayon::current_num_threads()) {
        if closest.shortfall == 0.0 {
            break;
        }
        let candidates: Vec<_> =
            batch.par_iter().map(|&number| attempt(number)).collect::<Result<_>>()?;
        closest = candidates.into_iter().fold(closest, closer);
    }
    let Candidate { shortfall, board, tally } = closest;
    if shortfall > 0.0 {
        return Err(BoggleError::UnmetOrder { closest: board.notation(rules.q), tally });
    }
    Ok(board)
}

fn closer(first: Candidate, second: Candidate) -> Candidate {
    if second.shortfall < first.shortfall { second } else { first }
}

fn check_word(word: &str, dictionary: &Dictionary, rules: &Rules) -> Result<()> {
    if word.chars().count() < rules.shortest {
        return Err(BoggleError::WordTooShort { word: word.into(), shortest: rules.shortest });
    }
    if !dictionary.list().contains(word) {
        return Err(BoggleError::WordNotInList { word: word.into(), list: dictionary.name() });
    }
    Ok(())
}

/// Makes one attempt, cut short by the factor `effort`.
fn approach<'a>(
    order: &Order,
    shaken: impl Fn(&mut Stream) -> Result<Tray<'a>>,
    effort: usize,
    scorer: &mut Scorer,
    chance: &mut Stream,
    progress: &Progress,
) -> Result<Candidate> {
    const TEMPERATURE: f64 = 0.02;
    let mut judge = |tray: &Tray| -> Result<Candidate> {
        progress.advance(1)?;
        let board = tray.board();
        let tally = scorer.tally(&board)?;
        Ok(Candidate { shortfall: order.shortfall(tally), board, tally })
    };
    let mut tray = shaken(chance)?;
    let mut closest = judge(&tray)?;
    let mut shortfall = closest.shortfall;
    for step in (0..SHAKES + NUDGES).step_by(effort) {
        if closest.shortfall == 0.0 {
            break;
        }
        let next = if step < SHAKES { shaken(chance)? } else { tray.nudged(chance) };
        let candidate = judge(&next)?;
        if chance.tolerates(candidate.shortfall - shortfall, TEMPERATURE) {
            (tray, shortfall) = (next, candidate.shortfall);
        }
        closest = closer(closest, candidate);
    }
    Ok(closest)
}
