//! A game made again from its log, through the rules.

use super::error::{Result, YahtzeeError};
use super::{Card, Dice, Event, Player, YahtzeeGame};

impl YahtzeeGame {
    /// Fails unless play could have left the game so. `dice` were on the table at the start, with
    /// so many rolls left, and `pending_keep` came after the last event. The events' seats are not
    /// looked at, since the turn says whose each one is.
    pub fn from_log(
        players: Vec<Player>,
        card: Card,
        dice: Option<(Dice, u8)>,
        log: impl IntoIterator<Item = Result<Event>>,
        pending_keep: Option<Dice>,
    ) -> Result<Self> {
        let is_from_start = card == Card::new(card.rules()) && dice.is_none();
        let mut game = match Player::seat_again(players)? {
            players if is_from_start => Self::new(players, card.rules()),
            mut players if players.len() == 1 => Self::at_position(players.remove(0), card, dice)?,
            _ => return Err(YahtzeeError::PositionForSeveral),
        };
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
