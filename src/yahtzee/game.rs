//! A game: the players, their cards, the dice on the table, and a log of all that happened.

use std::fmt;

use super::dice::DICE;
use super::{Card, Category, Dice, Entry, Player, Rules};
use crate::chance::Stream;
use crate::error::{Error, Result};

pub(super) const ROLLS_IN_A_TURN: u8 = 3;

/// A decision with dice on the table.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Move {
    /// Holds these dice and rolls the others.
    Keep(Dice),
    Score(Category),
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Keep(Dice::NONE) => f.write_str("keep"),
            Self::Keep(dice) => write!(f, "keep {dice}"),
            Self::Score(category) => write!(f, "score {category}"),
        }
    }
}

/// Five dice in the middle of a turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Table {
    pub dice: Dice,
    pub kept: Dice,
    pub rolls_left: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Event {
    Rolled { seat: usize, table: Table },
    Scored { seat: usize, entry: Entry },
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Game {
    players: Vec<Player>,
    cards: Vec<Card>,
    /// Whose turn it is.
    seat: usize,
    table: Option<Table>,
    log: Vec<Event>,
}

impl Game {
    /// The players come from [`Player::seat`].
    pub fn new(players: Vec<Player>, rules: Rules) -> Self {
        Self {
            cards: vec![Card::new(rules); players.len()],
            players,
            seat: 0,
            table: None,
            log: Vec::new(),
        }
    }

    pub fn players(&self) -> &[Player] {
        &self.players
    }

    pub fn cards(&self) -> &[Card] {
        &self.cards
    }

    pub fn seat(&self) -> usize {
        self.seat
    }

    /// The one whose turn it is.
    pub fn player(&self) -> &Player {
        &self.players[self.seat]
    }

    /// The card of the one whose turn it is.
    pub fn card(&self) -> &Card {
        &self.cards[self.seat]
    }

    pub fn table(&self) -> Option<Table> {
        self.table
    }

    pub fn log(&self) -> &[Event] {
        &self.log
    }

    pub fn turns(&self) -> usize {
        self.card().rules().categories().len()
    }

    /// From 1. It stays at the last once the game is over.
    pub fn turn(&self) -> usize {
        (self.card().filled() + 1).min(self.turns())
    }

    pub fn rolls_left(&self) -> u8 {
        self.table
            .map_or(if self.is_over() { 0 } else { ROLLS_IN_A_TURN }, |table| table.rolls_left)
    }

    pub fn is_over(&self) -> bool {
        self.card().open().is_empty()
    }

    /// Whether a person has played in it, and has not finished.
    pub fn is_under_way(&self) -> bool {
        let by_person = |&(Event::Rolled { seat, .. } | Event::Scored { seat, .. }): &Event| {
            self.players[seat].level.is_none()
        };
        !self.is_over() && self.log.iter().any(by_person)
    }

    /// Nobody until the game is over.
    pub fn winners(&self) -> impl Iterator<Item = &Player> {
        let best = self.cards.iter().map(Card::total).max().filter(|_| self.is_over());
        let seats = self.players.iter().zip(&self.cards);
        seats.filter(move |(_, card)| Some(card.total()) == best).map(|(player, _)| player)
    }

    pub fn roll(&mut self, chance: &mut Stream) -> Result<()> {
        let kept = self.kept_for_roll()?;
        let table = Table { dice: kept.fill(chance), kept, rolls_left: self.rolls_left() - 1 };
        self.table = Some(table);
        self.log.push(Event::Rolled { seat: self.seat, table });
        Ok(())
    }

    /// The dice that stay as they are, if another roll is allowed.
    fn kept_for_roll(&self) -> Result<Dice> {
        self.check_not_over()?;
        match self.table {
            Some(Table { rolls_left: 0, .. }) => {
                Err(Error::rule("there are no rolls left in this turn")
                    .with_help("fill a box with `score BOX`"))
            }
            table => Ok(table.map_or(Dice::NONE, |table| table.kept)),
        }
    }

    pub fn keep(&mut self, kept: Dice) -> Result<()> {
        let table = self.dice_on_table()?;
        self.kept_for_roll()?;
        if !table.dice.contains(kept) {
            return Err(Error::rule(format!("cannot keep {kept}: the dice are {}", table.dice)));
        }
        if kept.len() == DICE {
            return Err(Error::rule("keeping all five dice is not a move")
                .with_help("score them with `score BOX`"));
        }
        self.table = Some(Table { kept, ..table });
        Ok(())
    }

    /// Fills a box with the dice on the table, and passes the turn.
    pub fn score(&mut self, category: Category) -> Result<Entry> {
        let entry = self.card().entry(category, self.dice_on_table()?.dice)?;
        self.write(entry);
        Ok(entry)
    }

    fn write(&mut self, entry: Entry) {
        self.cards[self.seat] = self.card().with(entry);
        self.log.push(Event::Scored { seat: self.seat, entry });
        self.table = None;
        self.seat = (self.seat + 1) % self.players.len();
    }

    /// Plays until it is a person's turn or the game is over.
    pub fn play_computers(&mut self, chance: &mut Stream) -> Result<()> {
        while let Some(level) = self.player().level.filter(|_| !self.is_over()) {
            match self.table.map(|table| level.choose(self.card(), table.dice, table.rolls_left)) {
                None => self.roll(chance)?,
                Some(Move::Keep(kept)) => self.keep(kept).and_then(|()| self.roll(chance))?,
                Some(Move::Score(category)) => drop(self.score(category)?),
            }
        }
        Ok(())
    }

    fn dice_on_table(&self) -> Result<Table> {
        self.check_not_over()?;
        self.table
            .ok_or_else(|| Error::rule("there are no dice on the table").with_help("`roll` first"))
    }

    fn check_not_over(&self) -> Result<()> {
        if self.is_over() {
            return Err(Error::rule("the game is over")
                .with_help("`new` starts another with the same players"));
        }
        Ok(())
    }
}
