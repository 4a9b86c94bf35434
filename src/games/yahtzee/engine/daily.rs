//! Each day has dice that are the same for everyone.

use super::{DiceSource, FixedDice, Level, Player, Rules, YahtzeeGame};
use crate::calendar::Day;
use crate::chance::Generator;
use crate::work::cancel::{Cancel, Interrupted};

/// This seed must never change, since it fixes every day's dice.
const SEED: u64 = 0xd1ce;

pub(crate) fn daily_dice(day: Day) -> FixedDice {
    FixedDice::new(&mut Generator::new(SEED).draw().stream(day.number() as u64))
}

impl YahtzeeGame {
    /// Gives what play for the best average scores on the day's dice, once a daily game is over.
    /// That play sees no roll ahead, so luck can beat it.
    pub fn perfect_total(&self, cancel: &Cancel) -> Result<Option<u32>, Interrupted> {
        const IS_LEGAL: &str = "the game is not over, and the coach's moves are legal";
        let Some(day) = self.tag.daily.filter(|_| self.is_over()) else { return Ok(None) };
        let mut game = Self::new(vec![Player::unnamed()], Rules::default());
        let source = &mut DiceSource::Fixed(&daily_dice(day));
        while !game.is_over() {
            let policy = Level::Perfect.for_turn(game.standings(), cancel)?;
            game.roll(source).expect(IS_LEGAL);
            while let Some(roll) = game.current_roll() {
                game.play(policy.choose(roll), source).expect(IS_LEGAL);
            }
        }
        Ok(Some(game.card().total()))
    }
}
