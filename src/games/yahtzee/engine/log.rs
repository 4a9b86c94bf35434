//! A game made again from its log, through the rules.

use super::error::{Result, YahtzeeError};
use super::{Dice, Event, Player, Roll, Standings, YahtzeeGame};

impl YahtzeeGame {
    /// As it was after so many events of its log.
    pub fn as_of(&self, events: usize) -> Result<Self> {
        let (standings, roll) = self.opening();
        let mut game = Self::from_opening(self.players().to_vec(), standings, roll);
        self.log().iter().take(events).try_for_each(|&event| game.repeat(event))?;
        Ok(game)
    }

    /// Fails unless play could have left the game so. `pending_keep` came after the last event. The
    /// events' seats are not looked at, since the turn says whose each one is.
    pub fn from_log(
        players: Vec<Player>,
        (standings, roll): (Standings, Option<Roll>),
        log: impl IntoIterator<Item = Result<Event>>,
        pending_keep: Option<Dice>,
    ) -> Result<Self> {
        let mut game = Self::at_position(Player::seat(players)?, standings, roll)?;
        for (number, event) in (1..).zip(log) {
            let repeated = event.and_then(|event| game.repeat(event));
            repeated.map_err(|error| YahtzeeError::InLog(number, Box::new(error)))?;
        }
        if let Some(kept) = pending_keep {
            game.keep(kept)?;
        }
        if game.is_computer_s_turn() {
            return Err(YahtzeeError::LogStopsInComputerTurn);
        }
        Ok(game)
    }
}
