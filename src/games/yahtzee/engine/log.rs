//! A game's log can be played again through the rules, and cut into turns.

use super::error::{Result, YahtzeeError};
use super::{Card, Dice, Entry, Event, Move, Player, Roll, Standings, YahtzeeGame};

impl YahtzeeGame {
    /// Gives the game as it was after so many events of its log.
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
        for (step, event) in (1..).zip(log) {
            let repeated = event.and_then(|event| game.repeat(event));
            repeated.map_err(|error| YahtzeeError::InLog { step, error: Box::new(error) })?;
        }
        if let Some(kept) = pending_keep {
            game.keep(kept)?;
        }
        if game.is_computer_s_turn() {
            return Err(YahtzeeError::LogStopsInComputerTurn);
        }
        Ok(game)
    }

    pub fn played_turns(&self) -> impl Iterator<Item = PlayedTurn<'_>> {
        let (mut standings, mut roll) = self.opening();
        self.log().split_inclusive(|event| event.entry().is_some()).map(move |events| {
            let turn = PlayedTurn { before: standings.clone(), opening_roll: roll.take(), events };
            turn.entry().into_iter().for_each(|entry| standings.write(entry));
            turn
        })
    }

    /// Gives each move that a person made, with the seat, the card and the dice. A review numbers
    /// them in this order.
    pub fn moves_of_people(&self) -> Vec<(usize, Card, Roll, Move)> {
        let mut moves = Vec::new();
        for turn in self.played_turns().filter(|turn| self.players()[turn.seat()].is_person()) {
            let (seat, card) = (turn.seat(), *turn.before.card());
            moves.extend(turn.moves().map(|(roll, play)| (seat, card, roll, play)));
        }
        moves
    }

    /// Gives the numbers of one seat's moves among those of all the people, counted from 1.
    pub fn move_numbers(&self, seat: usize) -> Vec<usize> {
        let moves = (1..).zip(self.moves_of_people());
        moves.filter(|(_, (mover, ..))| *mover == seat).map(|(number, _)| number).collect()
    }
}

/// A played turn is over, or still under way.
pub(crate) struct PlayedTurn<'a> {
    pub before: Standings,
    /// These dice were on the table if the game began in the middle of this turn.
    opening_roll: Option<Roll>,
    events: &'a [Event],
}

impl PlayedTurn<'_> {
    pub fn seat(&self) -> usize {
        self.before.seat()
    }

    /// Gives nothing while the turn is under way.
    pub fn entry(&self) -> Option<Entry> {
        self.events.last()?.entry()
    }

    pub fn rolls(&self) -> impl Iterator<Item = Roll> {
        let rolled = self.events.iter().filter_map(|event| match *event {
            Event::Rolled { roll, .. } => Some(roll),
            Event::Scored { .. } => None,
        });
        self.opening_roll.into_iter().chain(rolled)
    }

    /// Gives each move that is known, together with the dice that it was made on.
    pub fn moves(&self) -> impl Iterator<Item = (Roll, Move)> {
        let mut on_table = self.opening_roll;
        self.events.iter().filter_map(move |event| match *event {
            Event::Rolled { roll, held, .. } => on_table.replace(roll).zip(held.map(Move::Keep)),
            Event::Scored { entry, .. } => Some((on_table?, Move::Score(entry.category))),
        })
    }
}
