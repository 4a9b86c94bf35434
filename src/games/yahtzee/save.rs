//! Yahtzee in a save: where the game began, and every roll and move since.

use std::num::NonZeroU8;

use indexmap::IndexMap;
use serde::{Deserialize, Serialize};

use super::State;
use super::engine::{
    Card, Category, Dice, Entry, Event, Level, Player, Roll, Rules, YahtzeeError, YahtzeeGame,
};
use crate::cancel::Cancel;
use crate::error::{Error, Result};
use crate::game_progress::GameProgress;
use crate::phrase::quote;
use crate::shell::GameState;

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct StoredGame {
    rules: String,
    max_yahtzees: Option<NonZeroU8>,
    players: Vec<StoredPlayer>,
    /// What `position` set up.
    opening_boxes: IndexMap<String, u64>,
    opening_bonuses: u64,
    opening_dice: Option<StoredRoll>,
    log: Vec<Step>,
    /// A `keep` since the last roll.
    keep: Option<String>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct StoredPlayer {
    name: String,
    /// None for a person.
    level: Option<Level>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct StoredRoll {
    dice: String,
    rolls_left: u8,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields, rename_all = "snake_case")]
enum Step {
    /// `judged` is false for real dice that came with no `keep`.
    Roll {
        kept: String,
        dice: String,
        rolls_left: u8,
        judged: bool,
    },
    Score {
        r#box: String,
        points: u8,
        bonus: bool,
    },
}

impl GameState for State {
    type Stored = Option<StoredGame>;

    fn progress(&self) -> GameProgress {
        self.as_ref().map_or(GameProgress::NotBegun, YahtzeeGame::progress)
    }

    fn store(&self) -> Self::Stored {
        self.as_ref().map(StoredGame::of)
    }

    fn restore(stored: Self::Stored, _: &Cancel) -> Result<Self> {
        stored.map(StoredGame::restore).transpose()
    }
}

impl StoredGame {
    fn of(game: &YahtzeeGame) -> Self {
        let (card, roll) = game.opening();
        let player =
            |player: &Player| StoredPlayer { name: player.name.clone(), level: player.level };
        let filled =
            |category: Category| Some((category.name().into(), card.points(category)?.into()));
        Self {
            rules: card.rules().variant.name().into(),
            max_yahtzees: card.rules().max_yahtzees,
            players: game.players().iter().map(player).collect(),
            opening_boxes: Category::all().filter_map(filled).collect(),
            opening_bonuses: card.bonuses().into(),
            opening_dice: roll.map(|roll| StoredRoll {
                dice: roll.dice.to_string(),
                rolls_left: roll.rolls_left,
            }),
            log: game.log().iter().map(Step::of).collect(),
            keep: game.pending_keep().map(|kept| kept.to_string()),
        }
    }

    fn restore(self) -> Result<YahtzeeGame> {
        let card = self.opening_card()?;
        let dice = match self.opening_dice {
            Some(StoredRoll { dice, rolls_left }) => Some((Dice::parse(&dice)?, rolls_left)),
            None => None,
        };
        let players =
            self.players.into_iter().map(|StoredPlayer { name, level }| Player { name, level });
        let keep = self.keep.as_deref().map(Dice::parse).transpose()?;
        Ok(YahtzeeGame::from_log(
            players.collect(),
            card,
            dice,
            self.log.iter().map(Step::event),
            keep,
        )?)
    }

    fn opening_card(&self) -> Result<Card> {
        let unknown = |_| Error::file(format!("there are no rules {}", quote(&self.rules)));
        let rules = Rules::new(self.rules.parse().map_err(unknown)?, self.max_yahtzees)?;
        let mut boxes = Vec::new();
        for (name, &points) in &self.opening_boxes {
            boxes.push((Category::parse(name)?, points));
        }
        Ok(Card::filled_in(rules, &boxes, self.opening_bonuses)?)
    }
}

impl Step {
    fn of(event: &Event) -> Self {
        match *event {
            Event::Rolled { roll, held, .. } => Self::Roll {
                kept: roll.kept.to_string(),
                dice: roll.dice.to_string(),
                rolls_left: roll.rolls_left,
                judged: held.is_some(),
            },
            Event::Scored { entry, .. } => Self::Score {
                r#box: entry.category.name().into(),
                points: entry.points,
                bonus: entry.earns_bonus,
            },
        }
    }

    /// The seat is not stored, since the turn says whose a step is.
    fn event(&self) -> Result<Event, YahtzeeError> {
        Ok(match *self {
            Self::Roll { ref kept, ref dice, rolls_left, judged } => {
                let roll = Roll { dice: Dice::parse(dice)?, kept: Dice::parse(kept)?, rolls_left };
                Event::Rolled { seat: 0, roll, held: judged.then_some(roll.kept) }
            }
            Self::Score { ref r#box, points, bonus } => {
                let entry = Entry { category: Category::parse(r#box)?, points, earns_bonus: bonus };
                Event::Scored { seat: 0, entry }
            }
        })
    }
}
