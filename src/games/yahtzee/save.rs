//! A save holds where the game began, and every roll and move since.

use std::num::NonZeroU8;
use std::sync::Arc;

use indexmap::IndexMap;
use serde::{Deserialize, Serialize};

use super::engine::{
    Card, Category, Computer, Dice, Entry, Event, Level, Player, Roll, Rules, Standings,
    StrategyFile, YahtzeeError, YahtzeeGame, check_count,
};
use super::{State, strategy};
use crate::environment::Environment;
use crate::error::{Error, Result};
use crate::game_basics::progress::GameProgress;
use crate::game_basics::tag::GameTag;
use crate::phrase::{join, quote};
use crate::shell::GameState;
use crate::text::paths;
use crate::work::cancel::Cancel;

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct StoredGame {
    rules: String,
    max_yahtzees: Option<NonZeroU8>,
    players: Vec<StoredPlayer>,
    /// `position` set these up for the player to move.
    opening_boxes: IndexMap<String, u64>,
    opening_bonuses: u64,
    opening_dice: Option<StoredRoll>,
    /// The other cards are in the order of the seats, and are left out if all began blank.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    opening_opponents: Vec<StoredCard>,
    log: Vec<Step>,
    /// A `keep` since the last roll held these dice.
    keep: Option<String>,
    /// Format 1 has no tag.
    tag: Option<GameTag>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct StoredPlayer {
    name: String,
    /// A person has neither a level nor a strategy.
    level: Option<Level>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    strategy: Option<StoredStrategy>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct StoredStrategy {
    path: String,
    text: String,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct StoredCard {
    boxes: IndexMap<String, u64>,
    bonuses: u64,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct StoredRoll {
    dice: String,
    rolls_left: u8,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    kept: String,
}

/// A roll is not `judged` if its real dice came with no `keep`.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields, rename_all = "snake_case")]
enum Step {
    Roll { kept: String, dice: String, rolls_left: u8, judged: bool },
    Score { r#box: String, points: u8, bonus: bool },
}

impl GameState for State {
    type Stored = Option<StoredGame>;

    fn progress(&self) -> GameProgress {
        self.as_ref().map_or(GameProgress::NotBegun, YahtzeeGame::progress)
    }

    fn tag(&self) -> Option<&GameTag> {
        self.as_ref().map(|game| &game.tag)
    }

    fn tag_mut(&mut self) -> Option<&mut GameTag> {
        self.as_mut().map(|game| &mut game.tag)
    }

    fn puzzle_key(&self) -> Option<String> {
        let tag = self.tag()?;
        tag.daily.map(String::from).or_else(|| Some(tag.id?.to_string()))
    }

    fn used(&self) -> u64 {
        let daily = self.as_ref().filter(|game| game.tag.daily.is_some());
        daily.map_or(0, |game| game.log().len() as u64)
    }

    fn store(&self) -> Self::Stored {
        self.as_ref().map(StoredGame::of)
    }

    fn restore(stored: Self::Stored, _: &Cancel) -> Result<Self> {
        stored.map(StoredGame::restore).transpose()
    }

    fn rejoin_files(&self, environment: &Environment) -> Option<String> {
        let gone = |player: &Player| {
            let Some(Computer::Strategy(file)) = &player.computer else { return None };
            let (fate, path) = (strategy::rejoin(file, environment)?, paths::to_text(&file.path));
            let name = &player.name;
            Some(format!(
                "the strategy's file {path} {fate}, so {name} plays on from the copy in the save."
            ))
        };
        let notes = self.as_ref()?.players().iter().filter_map(gone);
        notes.reduce(|first, more| format!("{first} Also, {more}"))
    }
}

impl StoredGame {
    fn of(game: &YahtzeeGame) -> Self {
        let (standings, roll) = game.opening();
        let (rules, own) = (standings.card().rules(), StoredCard::of(standings.card()));
        let is_blank = standings.cards().iter().all(|card| card.filled() == 0);
        let opponents = standings.opponents().filter(|_| !is_blank);
        let opponents = opponents.map(|seat| StoredCard::of(&standings.cards()[seat]));
        Self {
            rules: rules.variant.name().into(),
            max_yahtzees: rules.max_yahtzees,
            players: game.players().iter().map(StoredPlayer::of).collect(),
            opening_boxes: own.boxes,
            opening_bonuses: own.bonuses,
            opening_dice: roll.map(|roll| StoredRoll {
                dice: roll.dice.to_string(),
                rolls_left: roll.rolls_left,
                kept: roll.kept.to_string(),
            }),
            opening_opponents: opponents.collect(),
            log: game.log().iter().map(Step::of).collect(),
            tag: Some(game.tag.clone()),
            keep: game.pending_keep().map(|kept| kept.to_string()),
        }
    }

    fn restore(self) -> Result<YahtzeeGame> {
        let unknown = |_| Error::file(format!("there are no rules {}", quote(&self.rules)));
        let rules = Rules::new(self.rules.parse().map_err(unknown)?, self.max_yahtzees)?;
        let card = StoredCard { boxes: self.opening_boxes, bonuses: self.opening_bonuses }
            .restore(rules)?;
        let players =
            self.players.into_iter().map(StoredPlayer::restore).collect::<Result<Vec<_>>>()?;
        check_count(players.len())?;
        let opponents = match &self.opening_opponents[..] {
            [] => vec![Card::new(rules); players.len() - 1],
            stored => stored.iter().map(|card| card.restore(rules)).collect::<Result<_>>()?,
        };
        let roll = match self.opening_dice {
            Some(StoredRoll { dice, rolls_left, kept }) => {
                Some(Roll { dice: Dice::parse(&dice)?, kept: Dice::parse(&kept)?, rolls_left })
            }
            None => None,
        };
        let keep = self.keep.as_deref().map(Dice::parse).transpose()?;
        let opening = (Standings::new(card, &opponents)?, roll);
        let names = join(players.iter().map(|player| &player.name), " ");
        let mut game =
            YahtzeeGame::from_log(players, opening, self.log.iter().map(Step::event), keep)?;
        // Two saves of one game have its first steps in common.
        let start =
            || serde_json::json!([names, self.log.iter().take(3).collect::<Vec<_>>()]).to_string();
        game.tag = self.tag.unwrap_or_else(|| GameTag::described_as(&start()));
        Ok(game)
    }
}

impl StoredPlayer {
    fn of(player: &Player) -> Self {
        let (level, strategy) = match &player.computer {
            None => (None, None),
            Some(Computer::Level(level)) => (Some(*level), None),
            Some(Computer::Strategy(file)) => {
                let path = paths::to_text(&file.path);
                (None, Some(StoredStrategy { path, text: file.text.clone() }))
            }
        };
        Self { name: player.name.clone(), level, strategy }
    }

    fn restore(self) -> Result<Player> {
        let computer = match (self.level, self.strategy) {
            (Some(_), Some(_)) => {
                return Err(Error::file("a player has both a level and a strategy"));
            }
            (None, Some(StoredStrategy { path, text })) => {
                let path = paths::from_text(&path);
                Some(Computer::Strategy(Arc::new(StrategyFile { path, text })))
            }
            (level, None) => level.map(Computer::Level),
        };
        Ok(Player { name: self.name, computer })
    }
}

impl StoredCard {
    fn of(card: &Card) -> Self {
        let filled =
            |category: Category| Some((category.name().into(), card.points(category)?.into()));
        Self { boxes: Category::all().filter_map(filled).collect(), bonuses: card.bonuses().into() }
    }

    fn restore(&self, rules: Rules) -> Result<Card> {
        let mut boxes = Vec::new();
        for (name, &points) in &self.boxes {
            boxes.push((Category::parse(name)?, points));
        }
        Ok(Card::filled_in(rules, &boxes, self.bonuses)?)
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
