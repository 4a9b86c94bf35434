//! The standings hold everyone's card, and whose turn it is.

use arrayvec::ArrayVec;

use super::error::{Result, YahtzeeError};
use super::{Card, Entry, Rules};

pub(crate) const MAX_PLAYERS: usize = 8;

pub(crate) fn check_count(players: usize) -> Result<()> {
    if !(1..=MAX_PLAYERS).contains(&players) {
        return Err(YahtzeeError::PlayerCount { players, most: MAX_PLAYERS });
    }
    Ok(())
}

/// Those before the `seat` have filled one box more than it has, and those after it as many.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Standings {
    cards: ArrayVec<Card, MAX_PLAYERS>,
    seat: usize,
}

impl Standings {
    pub(super) fn blank(rules: Rules, players: usize) -> Self {
        Self { cards: (0..players).map(|_| Card::new(rules)).collect(), seat: 0 }
    }

    pub fn alone(card: Card) -> Self {
        Self { cards: [card].into_iter().collect(), seat: 0 }
    }

    /// It is the turn of `card`. The `opponents` are in the order of their seats, and how full
    /// their cards are says where it sits among them.
    pub fn new(card: Card, opponents: &[Card]) -> Result<Self> {
        check_count(opponents.len() + 1)?;
        let seat = opponents.iter().take_while(|other| other.filled() == card.filled() + 1).count();
        let (before, after) = opponents.split_at(seat);
        let cards: ArrayVec<_, _> = before.iter().chain([&card]).chain(after).copied().collect();
        if after.iter().any(|other| other.filled() != card.filled()) {
            let boxes_filled = cards.iter().map(Card::filled).collect();
            return Err(YahtzeeError::CardsOutOfStep { boxes_filled });
        }
        Ok(Self { cards, seat })
    }

    pub fn cards(&self) -> &[Card] {
        &self.cards
    }

    pub fn seat(&self) -> usize {
        self.seat
    }

    /// Gives the card of the player whose turn it is.
    pub fn card(&self) -> &Card {
        &self.cards[self.seat]
    }

    /// Gives the other seats, in their order.
    pub fn opponents(&self) -> impl Iterator<Item = usize> + use<> {
        let seat = self.seat;
        (0..self.cards.len()).filter(move |&other| other != seat)
    }

    pub fn is_over(&self) -> bool {
        self.card().open().is_empty()
    }

    /// Fills a box and passes the turn.
    pub(super) fn write(&mut self, entry: Entry) {
        self.cards[self.seat] = self.card().with(entry);
        self.seat = (self.seat + 1) % self.cards.len();
    }
}
