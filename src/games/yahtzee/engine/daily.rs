//! The dice of the day.

use super::{DiceSource, FixedDice, Level, Player, Rules, YahtzeeGame};
use crate::calendar::Day;
use crate::chance::Generator;
use crate::work::cancel::{Cancel, Interrupted};

/// Never to change: it fixes every day's dice.
const SEED: u64 = 0xd1ce;

pub(crate) fn daily_dice(day: Day) -> FixedDice {
    FixedDice::new(&mut Generator::new(SEED).draw().stream(day.number() as u64))
}

/// What play for the best average scores on them. It sees no roll ahead, so luck can beat it.
pub(crate) fn perfect_total(day: Day, cancel: &Cancel) -> Result<u32, Interrupted> {
    const IS_LEGAL: &str = "the game is not over, and the coach's moves are legal";
    let (dice, mut game) =
        (daily_dice(day), YahtzeeGame::new(vec![Player::unnamed()], Rules::default()));
    let source = &mut DiceSource::Fixed(&dice);
    while !game.is_over() {
        let policy = Level::Perfect.for_turn(game.standings(), cancel)?;
        game.roll(source).expect(IS_LEGAL);
        while let Some(roll) = game.current_roll() {
            game.play(policy.choose(roll), source).expect(IS_LEGAL);
        }
    }
    Ok(game.card().total())
}
