//! A game holds the players, their cards, the dice on the table, and a log of all that happened.

use super::dice::DICE;
use super::error::{Result, YahtzeeError};
use super::rules::ROLLS_IN_A_TURN;
use super::{
    Card, Category, Computer, Dice, DiceSource, Entry, Event, Move, Player, Roll, Rules, Standings,
};
use crate::game_basics::progress::GameProgress;
use crate::game_basics::tag::GameTag;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct YahtzeeGame {
    players: Vec<Player>,
    standings: Standings,
    roll: Option<Roll>,
    /// This is set by a `keep` since the last roll. At a real table a `keep` may go untyped.
    has_kept: bool,
    /// The game began with these cards, and with these dice if any were on the table already.
    opening: (Standings, Option<Roll>),
    log: Vec<Event>,
    /// If the tag names a day, the game has that day's dice.
    pub tag: GameTag,
}

impl YahtzeeGame {
    /// The players come from [`Player::seat`].
    pub fn new(players: Vec<Player>, rules: Rules) -> Self {
        let standings = Standings::blank(rules, players.len());
        Self::from_opening(players, standings, None)
    }

    /// Sets up a game at any point, with a player for each card and perhaps with dice on the table.
    pub fn at_position(
        players: Vec<Player>,
        standings: Standings,
        roll: Option<Roll>,
    ) -> Result<Self> {
        if players.len() != standings.cards().len() {
            return Err(YahtzeeError::NotACardEach);
        }
        if let Some(roll) = roll {
            check_real_roll(roll, ROLLS_IN_A_TURN - 1)?;
            if standings.is_over() {
                return Err(YahtzeeError::DiceWithFullCard);
            }
            if roll.kept.len() == DICE {
                return Err(YahtzeeError::KeepsAllFive);
            }
        }
        Ok(Self::from_opening(players, standings, roll))
    }

    pub(super) fn from_opening(
        players: Vec<Player>,
        standings: Standings,
        roll: Option<Roll>,
    ) -> Self {
        Self {
            opening: (standings.clone(), roll),
            players,
            standings,
            roll,
            has_kept: false,
            log: Vec::new(),
            tag: GameTag::default(),
        }
    }

    /// Gives the position as it is now, without its history and with a person in every seat.
    pub fn position(&self) -> Self {
        let people = self.players.iter().map(|player| Player::person(&player.name));
        Self::from_opening(people.collect(), self.standings.clone(), self.roll)
    }

    /// The seat whose turn it is plays alone from here.
    pub fn alone(&self) -> Self {
        Self::from_opening(vec![self.player().clone()], Standings::alone(*self.card()), self.roll)
    }

    /// Puts another computer in the seat whose turn it is, under the same name.
    pub fn replace_computer(&mut self, computer: Computer) {
        self.players[self.standings.seat()].computer = Some(computer);
    }

    pub fn opening(&self) -> (Standings, Option<Roll>) {
        self.opening.clone()
    }

    pub fn standings(&self) -> &Standings {
        &self.standings
    }

    pub fn players(&self) -> &[Player] {
        &self.players
    }

    pub fn cards(&self) -> &[Card] {
        self.standings.cards()
    }

    pub fn seats(&self) -> impl Iterator<Item = (&Player, &Card)> {
        self.players.iter().zip(self.cards())
    }

    pub fn names(&self) -> Vec<String> {
        self.players.iter().map(|player| player.name.clone()).collect()
    }

    /// Tells whose turn it is.
    pub fn seat(&self) -> usize {
        self.standings.seat()
    }

    /// Gives the player whose turn it is.
    pub fn player(&self) -> &Player {
        &self.players[self.seat()]
    }

    /// Gives the card of the player whose turn it is.
    pub fn card(&self) -> &Card {
        self.standings.card()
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

    /// Counts turns from 1, and stays at the last once the game is over.
    pub fn turn(&self) -> usize {
        (self.card().filled() + 1).min(self.turns())
    }

    pub fn rolls_left(&self) -> u8 {
        self.roll.map_or(if self.is_over() { 0 } else { ROLLS_IN_A_TURN }, |roll| roll.rolls_left)
    }

    pub fn is_over(&self) -> bool {
        self.standings.is_over()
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

    pub fn is_computer_s_turn(&self) -> bool {
        !self.is_over() && !self.player().is_person()
    }

    /// Gives nobody until the game is over.
    pub fn winners(&self) -> impl Iterator<Item = &Player> {
        let best = self.cards().iter().map(Card::total).max().filter(|_| self.is_over());
        self.seats().filter(move |(_, card)| Some(card.total()) == best).map(|(player, _)| player)
    }

    pub fn roll(&mut self, source: &mut DiceSource) -> Result<()> {
        let kept = self.kept_for_roll()?;
        let dice = source.fill(kept, self.card().filled(), ROLLS_IN_A_TURN - self.rolls_left());
        self.lay(Roll { dice, kept, rolls_left: self.rolls_left() - 1 }, Some(kept));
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
            Event::Scored { entry: Entry { category, points, earns_bonus }, .. } => {
                self.score_points(category, points.into(), Some(earns_bonus)).map(drop)
            }
        }
    }

    /// Gives what a `keep` has held since the last roll, if there was one.
    pub fn pending_keep(&self) -> Option<Dice> {
        self.roll.filter(|_| self.has_kept).map(|roll| roll.kept)
    }

    fn lay(&mut self, roll: Roll, held: Option<Dice>) {
        (self.roll, self.has_kept) = (Some(roll), false);
        self.log.push(Event::Rolled { seat: self.seat(), roll, held });
    }

    /// Gives the dice that stay as they are, if another roll is allowed.
    fn kept_for_roll(&self) -> Result<Dice> {
        self.check_not_over()?;
        match self.roll {
            Some(Roll { rolls_left: 0, .. }) => Err(YahtzeeError::NoRollsLeft),
            roll => Ok(roll.map_or(Dice::NONE, |roll| roll.kept)),
        }
    }

    pub fn keep(&mut self, kept: Dice) -> Result<()> {
        self.check(Move::Keep(kept))?;
        (self.roll, self.has_kept) = (self.roll.map(|roll| Roll { kept, ..roll }), true);
        Ok(())
    }

    /// Fails if the move is not legal now.
    pub fn check(&self, play: Move) -> Result<()> {
        let Roll { dice, .. } = self.dice_on_table()?;
        let kept = match play {
            Move::Score(category) => return self.card().entry(category, dice).map(drop),
            Move::Keep(kept) => kept,
        };
        self.kept_for_roll()?;
        if !dice.contains(kept) {
            return Err(YahtzeeError::KeptDiceNotRolled { kept, dice });
        }
        if kept.len() == DICE {
            return Err(YahtzeeError::KeepsAllFive);
        }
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
        self.log.push(Event::Scored { seat: self.seat(), entry });
        self.standings.write(entry);
        (self.roll, self.has_kept) = (None, false);
    }

    /// A keep comes with its roll.
    pub fn play(&mut self, play: Move, source: &mut DiceSource) -> Result<()> {
        match play {
            Move::Keep(kept) => self.keep(kept).and_then(|()| self.roll(source)),
            Move::Score(category) => self.score(category).map(drop),
        }
    }

    pub fn dice_on_table(&self) -> Result<Roll> {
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
