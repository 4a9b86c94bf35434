//! A game's log, cut into turns.

use super::{Entry, Event, Move, Roll, Standings, YahtzeeGame};

/// A turn that is over or under way.
pub(crate) struct PlayedTurn<'a> {
    pub before: Standings,
    /// The dice of a game that began in the middle of this turn.
    opening_roll: Option<Roll>,
    events: &'a [Event],
}

impl YahtzeeGame {
    pub fn played_turns(&self) -> impl Iterator<Item = PlayedTurn<'_>> {
        let (mut standings, mut roll) = self.opening();
        let turns = self.log().split_inclusive(|event| matches!(event, Event::Scored { .. }));
        turns.map(move |events| {
            let turn = PlayedTurn { before: standings.clone(), opening_roll: roll.take(), events };
            turn.entry().into_iter().for_each(|entry| standings.write(entry));
            turn
        })
    }
}

impl PlayedTurn<'_> {
    pub fn seat(&self) -> usize {
        self.before.seat()
    }

    /// From 1.
    pub fn number(&self) -> usize {
        self.before.card().filled() + 1
    }

    /// None while the turn is under way.
    pub fn entry(&self) -> Option<Entry> {
        match self.events.last()? {
            Event::Scored { entry, .. } => Some(*entry),
            Event::Rolled { .. } => None,
        }
    }

    pub fn rolls(&self) -> impl Iterator<Item = Roll> {
        let rolled = self.events.iter().filter_map(|event| match *event {
            Event::Rolled { roll, .. } => Some(roll),
            Event::Scored { .. } => None,
        });
        self.opening_roll.into_iter().chain(rolled)
    }

    /// Each move that is known together with the dice that it was made on.
    pub fn moves(&self) -> impl Iterator<Item = (Roll, Move)> {
        let mut on_table = self.opening_roll;
        self.events.iter().filter_map(move |event| match *event {
            Event::Rolled { roll, held, .. } => on_table.replace(roll).zip(held.map(Move::Keep)),
            Event::Scored { entry, .. } => Some((on_table?, Move::Score(entry.category))),
        })
    }
}
