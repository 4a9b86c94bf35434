//! A game: the players, their cards, the dice on the table, and a log of all that happened.

use super::dice::DICE;
use super::error::{Result, YahtzeeError};
use super::{Card, Category, Dice, Entry, Event, Move, Player, Roll, Rules};
use crate::chance::Stream;
use crate::game_progress::GameProgress;

pub(super) const ROLLS_IN_A_TURN: u8 = 3;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct YahtzeeGame {
    players: Vec<Player>,
    cards: Vec<Card>,
    /// Whose turn it is.
    seat: usize,
    roll: Option<Roll>,
    /// Whether there has been a `keep` since the last roll. At a real table it may go untyped.
    has_kept: bool,
    /// The card that everyone began with, and the dice if they were on the table already.
    opening: (Card, Option<Roll>),
    log: Vec<Event>,
}

impl YahtzeeGame {
    /// The players come from [`Player::seat`].
    pub fn new(players: Vec<Player>, rules: Rules) -> Self {
        Self::from_opening(players, Card::new(rules), None)
    }

    /// A solitaire game at this card, perhaps with dice on the table and so many rolls left.
    pub fn at_position(player: Player, card: Card, dice: Option<(Dice, u8)>) -> Result<Self> {
        let roll = dice.map(|(dice, rolls_left)| Roll { dice, kept: Dice::NONE, rolls_left });
        if let Some(roll) = roll {
            check_real_roll(roll, ROLLS_IN_A_TURN - 1)?;
            if card.open().is_empty() {
                return Err(YahtzeeError::DiceWithFullCard);
            }
        }
        Ok(Self::from_opening(vec![player], card, roll))
    }

    pub(super) fn from_opening(players: Vec<Player>, card: Card, roll: Option<Roll>) -> Self {
        let cards = vec![card; players.len()];
        Self {
            players,
            cards,
            seat: 0,
            roll,
            has_kept: false,
            opening: (card, roll),
            log: Vec::new(),
        }
    }

    pub fn opening(&self) -> (Card, Option<Roll>) {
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

    pub fn current_roll(&self) -> Option<Roll> {
        self.roll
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
        self.roll.map_or(if self.is_over() { 0 } else { ROLLS_IN_A_TURN }, |roll| roll.rolls_left)
    }

    pub fn is_over(&self) -> bool {
        self.card().open().is_empty()
    }

    pub fn progress(&self) -> GameProgress {
        let is_by_person = |event: &Event| self.players[event.seat()].is_person();
        if self.is_over() {
            GameProgress::Over
        } else if self.log.iter().any(is_by_person) {
            GameProgress::UnderWay
        } else {
            GameProgress::Untouched
        }
    }

    /// Whether nothing can be decided before the dice are rolled.
    pub fn awaits_roll(&self) -> bool {
        !self.is_over() && (self.roll.is_none() || self.has_kept)
    }

    pub fn is_computer_s_turn(&self) -> bool {
        !self.is_over() && !self.player().is_person()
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
            Roll { dice: kept.fill(chance), kept, rolls_left: self.rolls_left() - 1 },
            Some(kept),
        );
        Ok(())
    }

    /// Takes five dice as they lie on a real table, after one roll or, with `rolls_left`, several.
    pub fn roll_real(&mut self, dice: Dice, rolls_left: Option<u8>) -> Result<()> {
        let (kept, most_left) = (self.kept_for_roll()?, self.rolls_left() - 1);
        let roll = Roll { dice, kept, rolls_left: rolls_left.unwrap_or(most_left) };
        check_real_roll(roll, most_left)?;
        self.lay(roll, self.has_kept.then_some(kept));
        Ok(())
    }

    /// Plays an event of a log again, if it is legal. It is the turn that says whose it is.
    pub(super) fn repeat(&mut self, event: Event) -> Result<()> {
        match event {
            Event::Rolled { roll: Roll { dice, kept, rolls_left }, held, .. } => {
                if self.roll.is_some() || kept != Dice::NONE {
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
        self.roll.filter(|_| self.has_kept).map(|roll| roll.kept)
    }

    fn lay(&mut self, roll: Roll, held: Option<Dice>) {
        (self.roll, self.has_kept) = (Some(roll), false);
        self.log.push(Event::Rolled { seat: self.seat, roll, held });
    }

    /// The dice that stay as they are, if another roll is allowed.
    fn kept_for_roll(&self) -> Result<Dice> {
        self.check_not_over()?;
        match self.roll {
            Some(Roll { rolls_left: 0, .. }) => Err(YahtzeeError::NoRollsLeft),
            roll => Ok(roll.map_or(Dice::NONE, |roll| roll.kept)),
        }
    }

    pub fn keep(&mut self, kept: Dice) -> Result<()> {
        let roll = self.dice_on_table()?;
        self.kept_for_roll()?;
        if !roll.dice.contains(kept) {
            return Err(YahtzeeError::KeptDiceNotRolled { kept, dice: roll.dice });
        }
        if kept.len() == DICE {
            return Err(YahtzeeError::KeepsAllFive);
        }
        (self.roll, self.has_kept) = (Some(Roll { kept, ..roll }), true);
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
        let entry = match self.roll {
            Some(roll) => {
                let entry = self.card().entry(category, roll.dice)?;
                if u64::from(entry.points) != points
                    || earns_bonus.is_some_and(|stated| stated != entry.earns_bonus)
                {
                    return Err(YahtzeeError::DiceScoreOtherwise { dice: roll.dice, entry });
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
        (self.roll, self.has_kept) = (None, false);
        self.seat = (self.seat + 1) % self.players.len();
    }

    /// Plays until it is a person's turn or the game is over.
    pub fn play_computers(&mut self, chance: &mut Stream) -> Result<()> {
        while let Some(level) = self.player().level.filter(|_| !self.is_over()) {
            let strategy = level.strategy(self.card().rules());
            let choose = strategy.for_turn(*self.card());
            self.roll(chance)?;
            while let Some(roll) = self.roll {
                self.play(choose(roll.dice, roll.rolls_left).into(), chance)?;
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

    fn dice_on_table(&self) -> Result<Roll> {
        self.check_not_over()?;
        self.roll.ok_or(YahtzeeError::NoDice)
    }

    fn check_not_over(&self) -> Result<()> {
        if self.is_over() {
            return Err(YahtzeeError::GameOver);
        }
        Ok(())
    }
}

fn check_real_roll(Roll { dice, kept, rolls_left }: Roll, most_left: u8) -> Result<()> {
    if dice.len() != DICE {
        return Err(YahtzeeError::NotFiveDice(dice.len()));
    }
    if !dice.contains(kept) {
        return Err(YahtzeeError::RollLacksKept { kept, dice });
    }
    if rolls_left > most_left {
        return Err(YahtzeeError::TooManyRollsLeft { most: most_left });
    }
    Ok(())
}
