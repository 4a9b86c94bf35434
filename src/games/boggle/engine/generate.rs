//! Makes boards to order. The dice could have fallen into each, unless its words need free letters.

use rayon::prelude::*;

use super::error::{BoggleError, Result};
use super::planting::Planter;
use super::tray::Tray;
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

pub(crate) struct Order {
    pub words: Bounds,
    pub score: Bounds,
    pub longest: Bounds,
    /// These words must be on the board. They are spelled as the dictionary spells them.
    pub with: Vec<String>,
    /// The board must spell none of this dictionary's words.
    pub barred: Dictionary,
    /// The board must be none of these, however it is turned.
    pub avoided: Vec<Board>,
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
    /// A board of the right size can still be refused for this.
    obstacle: Option<BoggleError>,
}

/// Gives the board, and whether the dice alone have made it.
pub(crate) fn generate(
    order: &Order,
    dice: &DiceSet,
    dictionary: &Dictionary,
    rules: &Rules,
    draw: Draw,
    progress: &Progress,
) -> Result<(Board, bool)> {
    order.with.iter().try_for_each(|word| check_word(word, dictionary, rules))?;
    let planter = Planter::new(&order.with, dice, dictionary, rules, &mut draw.stream(u64::MAX))?;
    // Larger boards take longer to score, and an order that cannot be met should end soon.
    let cells = dice.dice().len();
    let attempts = (8192 / (cells * cells)).clamp(2, 32);
    let effort = (cells * cells).div_ceil(64 * 64);
    progress.set_total((attempts * (SHAKES + NUDGES) / effort) as u64);
    let workers = Workers::new(|| Scorer::new(dictionary, rules, &progress.cancel));
    let attempt = |number: usize| -> Result<Candidate> {
        let chance = &mut draw.stream(number as u64);
        let shaken = |chance: &mut Stream| Tray::shaken(dice, &planter.plant(chance), chance);
        workers.with(|scorer| approach(order, rules, shaken, effort, scorer, chance, progress))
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
    let Candidate { shortfall, board, tally, obstacle } = closest;
    if shortfall == 0.0 {
        return Ok((board, planter.is_from_dice));
    }
    let ranges = [
        ("`words=`", order.words.contains(tally.words)),
        ("`score=`", order.score.contains(tally.score)),
        ("`longest=`", order.longest.contains(tally.longest)),
    ];
    let failed = ranges.into_iter().filter(|(_, is_met)| !is_met).map(|(name, _)| name).collect();
    Err(obstacle.unwrap_or(BoggleError::UnmetOrder {
        closest: board.notation(rules.q),
        tally,
        failed,
    }))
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
    rules: &Rules,
    shaken: impl Fn(&mut Stream) -> Tray<'a>,
    effort: usize,
    scorer: &mut Scorer,
    chance: &mut Stream,
    progress: &Progress,
) -> Result<Candidate> {
    const TEMPERATURE: f64 = 0.02;
    /// A board that is refused misses by less than any board of the wrong size.
    const REFUSED: f64 = f64::EPSILON;
    let mut judge = |tray: &mut Tray, chance: &mut Stream| -> Result<Candidate> {
        progress.advance(1)?;
        let mut board = tray.board();
        let (mut tally, mut obstacle) = (scorer.tally(&board)?, None);
        if order.shortfall(tally) == 0.0 {
            if !tray.rid_of(&order.barred, rules, chance, &progress.cancel)? {
                return Ok(Candidate {
                    shortfall: REFUSED,
                    board,
                    tally,
                    obstacle: Some(BoggleError::AlwaysUnfit),
                });
            }
            board = tray.board();
            tally = scorer.tally(&board)?;
            let is_avoided = order.avoided.iter().any(|avoided| avoided.is_like(&board));
            obstacle = is_avoided.then_some(BoggleError::AlwaysAvoided);
        }
        let shortfall = if obstacle.is_some() { REFUSED } else { order.shortfall(tally) };
        Ok(Candidate { shortfall, board, tally, obstacle })
    };
    let mut tray = shaken(chance);
    let mut closest = judge(&mut tray, chance)?;
    let mut shortfall = closest.shortfall;
    for step in (0..SHAKES + NUDGES).step_by(effort) {
        if closest.shortfall == 0.0 {
            break;
        }
        let mut next = if step < SHAKES { shaken(chance) } else { tray.nudged(chance) };
        let candidate = judge(&mut next, chance)?;
        if chance.tolerates(candidate.shortfall - shortfall, TEMPERATURE) {
            (tray, shortfall) = (next, candidate.shortfall);
        }
        closest = closer(closest, candidate);
    }
    Ok(closest)
}
