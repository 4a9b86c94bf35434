//! A game: the players, their cards, the dice on the table, and a log of all that happened.

use super::dice::DICE;
use super::{Card, Category, Dice, Entry, Event, Move, Player, Rules, Table};
use crate::chance::Stream;
use crate::error::{Error, Result};
use crate::phrase::count;

pub(super) const ROLLS_IN_A_TURN: u8 = 3;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Game {
    players: Vec<Player>,
    cards: Vec<Card>,
    /// Whose turn it is.
    seat: usize,
    table: Option<Table>,
    /// Whether there has been a `keep` since the last roll. At a real table it may go untyped.
    has_kept: bool,
    /// The card that everyone began with, and the dice if they were on the table already.
    opening: (Card, Option<Table>),
    log: Vec<Event>,
}

impl Game {
    /// The players come from [`Player::seat`].
    pub fn new(players: Vec<Player>, rules: Rules) -> Self {
        Self::from_opening(players, Card::new(rules), None)
    }

    /// A solitaire game at this card, perhaps with dice on the table and so many rolls left.
    pub fn at_position(player: Player, card: Card, dice: Option<(Dice, u8)>) -> Result<Self> {
        let table = dice.map(|(dice, rolls_left)| Table { dice, kept: Dice::NONE, rolls_left });
        if let Some(table) = table {
            check_real_roll(table, ROLLS_IN_A_TURN - 1)?;
            if card.open().is_empty() {
                return Err(Error::rule("the card is full, so there can be no dice on the table"));
            }
        }
        Ok(Self::from_opening(vec![player], card, table))
    }

    pub(super) fn from_opening(players: Vec<Player>, card: Card, table: Option<Table>) -> Self {
        let cards = vec![card; players.len()];
        Self {
            players,
            cards,
            seat: 0,
            table,
            has_kept: false,
            opening: (card, table),
            log: Vec::new(),
        }
    }

    pub fn opening(&self) -> (Card, Option<Table>) {
        self.opening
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
        !self.is_over() && self.log.iter().any(|event| self.players[event.seat()].level.is_none())
    }

    /// Whether more has happened than the first roll.
    pub fn has_moves(&self) -> bool {
        self.log.len() > 1
    }

    /// Nobody until the game is over.
    pub fn winners(&self) -> impl Iterator<Item = &Player> {
        let best = self.cards.iter().map(Card::total).max().filter(|_| self.is_over());
        let seats = self.players.iter().zip(&self.cards);
        seats.filter(move |(_, card)| Some(card.total()) == best).map(|(player, _)| player)
    }

    pub fn roll(&mut self, chance: &mut Stream) -> Result<()> {
        let kept = self.kept_for_roll()?;
        self.lay(
            Table { dice: kept.fill(chance), kept, rolls_left: self.rolls_left() - 1 },
            Some(kept),
        );
        Ok(())
    }

    /// Takes five dice as they lie on a real table, after one roll or, with `rolls_left`, several.
    pub fn roll_real(&mut self, dice: Dice, rolls_left: Option<u8>) -> Result<()> {
        let (kept, most_left) = (self.kept_for_roll()?, self.rolls_left() - 1);
        let table = Table { dice, kept, rolls_left: rolls_left.unwrap_or(most_left) };
        check_real_roll(table, most_left)?;
        self.lay(table, self.has_kept.then_some(kept));
        Ok(())
    }

    /// Plays an event of a log again, if it is legal. It is the turn that says whose it is.
    pub fn repeat(&mut self, event: Event) -> Result<()> {
        match event {
            Event::Rolled { table: Table { dice, kept, rolls_left }, held, .. } => {
                if self.table.is_some() || kept != Dice::NONE {
                    self.keep(kept)?;
                }
                self.has_kept = held.is_some();
                self.roll_real(dice, Some(rolls_left))
            }
            Event::Scored { entry, .. } => self
                .score_points(entry.category, entry.points.into(), Some(entry.earns_bonus))
                .map(drop),
        }
    }

    /// What a `keep` has held since the last roll, if there was one.
    pub fn pending_keep(&self) -> Option<Dice> {
        self.table.filter(|_| self.has_kept).map(|table| table.kept)
    }

    fn lay(&mut self, table: Table, held: Option<Dice>) {
        (self.table, self.has_kept) = (Some(table), false);
        self.log.push(Event::Rolled { seat: self.seat, table, held });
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
        (self.table, self.has_kept) = (Some(Table { kept, ..table }), true);
        Ok(())
    }

    /// Fills a box with the dice on the table, and passes the turn.
    pub fn score(&mut self, category: Category) -> Result<Entry> {
        let entry = self.card().entry(category, self.dice_on_table()?.dice)?;
        self.write(entry);
        Ok(entry)
    }

    /// Fills a box with points that the dice on the table give, or with none there, that some do.
    pub fn score_points(
        &mut self,
        category: Category,
        points: u64,
        earns_bonus: Option<bool>,
    ) -> Result<Entry> {
        self.check_not_over()?;
        let entry = match self.table {
            Some(table) => {
                let entry = self.card().entry(category, table.dice)?;
                if u64::from(entry.points) != points
                    || earns_bonus.is_some_and(|stated| stated != entry.earns_bonus)
                {
                    return Err(Error::rule(format!(
                        "the dice on the table, {}, score {entry}",
                        table.dice
                    )));
                }
                entry
            }
            None => self.card().entry_for_points(category, points, earns_bonus)?,
        };
        self.write(entry);
        Ok(entry)
    }

    fn write(&mut self, entry: Entry) {
        self.cards[self.seat] = self.card().with(entry);
        self.log.push(Event::Scored { seat: self.seat, entry });
        (self.table, self.has_kept) = (None, false);
        self.seat = (self.seat + 1) % self.players.len();
    }

    /// Plays until it is a person's turn or the game is over.
    pub fn play_computers(&mut self, chance: &mut Stream) -> Result<()> {
        while let Some(level) = self.player().level.filter(|_| !self.is_over()) {
            let strategy = level.strategy(self.card().rules());
            let choose = strategy.for_turn(*self.card());
            self.roll(chance)?;
            while let Some(table) = self.table {
                self.play(choose(table.dice, table.rolls_left).into(), chance)?;
            }
        }
        Ok(())
    }

    /// A keep comes with its roll.
    pub fn play(&mut self, play: Move, chance: &mut Stream) -> Result<()> {
        match play {
            Move::Keep(kept) => self.keep(kept).and_then(|()| self.roll(chance)),
            Move::Score(category) => self.score(category).map(drop),
        }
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

fn check_real_roll(Table { dice, kept, rolls_left }: Table, most_left: u8) -> Result<()> {
    if dice.len() != DICE {
        let error = Error::rule(format!("a roll is five dice, not {}", dice.len()));
        return Err(error.with_help("type all five as they lie, the kept ones among them"));
    }
    if !dice.contains(kept) {
        return Err(Error::rule(format!("{dice} does not have the kept {kept}"))
            .with_help("`keep` alone lets go of them"));
    }
    if rolls_left > most_left {
        return Err(Error::rule(format!(
            "after this roll there can be at most {} left",
            count(most_left, "roll")
        )));
    }
    Ok(())
}
