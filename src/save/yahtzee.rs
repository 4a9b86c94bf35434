//! Yahtzee in a save: where the game began, and every roll and move since.

use std::num::NonZeroU8;

use indexmap::IndexMap;
use serde::{Deserialize, Serialize};

use super::Progress;
use crate::error::{Error, Result};
use crate::phrase::quote;
use crate::yahtzee::{Card, Category, Dice, Entry, Event, Game, Player, Rules, Table, Variant};

#[derive(Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Yahtzee {
    rules: String,
    max_yahtzees: Option<NonZeroU8>,
    /// As `players` takes them.
    players: Vec<String>,
    /// What `position` set up.
    opening_boxes: IndexMap<String, u64>,
    opening_bonuses: u64,
    opening_dice: Option<Roll>,
    log: Vec<Step>,
    /// A `keep` since the last roll.
    keep: Option<String>,
}

#[derive(Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Roll {
    dice: String,
    rolls_left: u8,
}

#[derive(Clone, Serialize, Deserialize)]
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

impl Yahtzee {
    pub fn of(game: &Game) -> Self {
        let (card, table) = game.opening();
        let step = |event: &Event| match *event {
            Event::Rolled { table, held, .. } => Step::Roll {
                kept: table.kept.to_string(),
                dice: table.dice.to_string(),
                rolls_left: table.rolls_left,
                judged: held.is_some(),
            },
            Event::Scored { entry, .. } => Step::Score {
                r#box: entry.category.name().into(),
                points: entry.points,
                bonus: entry.earns_bonus,
            },
        };
        Self {
            rules: card.rules().variant.name().into(),
            max_yahtzees: card.rules().max_yahtzees,
            players: game.players().iter().map(|player| player.as_typed().into()).collect(),
            opening_boxes: Category::all()
                .filter_map(|category| {
                    Some((category.name().into(), card.points(category)?.into()))
                })
                .collect(),
            opening_bonuses: card.bonuses().into(),
            opening_dice: table
                .map(|table| Roll { dice: table.dice.to_string(), rolls_left: table.rolls_left }),
            log: game.log().iter().map(step).collect(),
            keep: game.pending_keep().map(|kept| kept.to_string()),
        }
    }

    pub fn progress(&self) -> Progress {
        match self.restore() {
            Ok(game) if game.is_over() => Progress::Over,
            Ok(game) if game.is_under_way() => Progress::UnderWay,
            _ => Progress::Untouched,
        }
    }

    pub fn restore(&self) -> Result<Game> {
        let variant = Variant::named(&self.rules)
            .ok_or_else(|| Error::file(format!("there are no rules {}", quote(&self.rules))))?;
        let rules = Rules { variant, max_yahtzees: self.max_yahtzees };
        let boxes =
            self.opening_boxes.iter().map(|(name, points)| Ok((Category::parse(name)?, *points)));
        let card =
            Card::filled_in(rules, &boxes.collect::<Result<Vec<_>>>()?, self.opening_bonuses)?;
        let dice = self
            .opening_dice
            .as_ref()
            .map(|Roll { dice, rolls_left }| Dice::parse(dice).map(|dice| (dice, *rolls_left)))
            .transpose()?;
        let mut game = match Player::seat(self.players.iter().map(String::as_str))? {
            players if card == Card::new(rules) && dice.is_none() => Game::new(players, rules),
            mut players if players.len() == 1 => Game::at_position(players.remove(0), card, dice)?,
            _ => return Err(Error::file("only a solitaire game can begin at a position")),
        };
        for (number, step) in (1..).zip(&self.log) {
            step.event(game.seat())
                .and_then(|event| game.repeat(event))
                .map_err(|error| error.within(format_args!("step {number} of the log")))?;
        }
        if let Some(kept) = &self.keep {
            game.keep(Dice::parse(kept)?)?;
        }
        if game.player().level.is_some() && !game.is_over() {
            return Err(Error::file("the log stops in a computer's turn"));
        }
        Ok(game)
    }
}

impl Step {
    fn event(&self, seat: usize) -> Result<Event> {
        Ok(match *self {
            Self::Roll { ref kept, ref dice, rolls_left, judged } => {
                let table =
                    Table { dice: Dice::parse(dice)?, kept: Dice::parse(kept)?, rolls_left };
                Event::Rolled { seat, table, held: judged.then_some(table.kept) }
            }
            Self::Score { ref r#box, points, bonus } => {
                let entry = Entry { category: Category::parse(r#box)?, points, earns_bonus: bonus };
                Event::Scored { seat, entry }
            }
        })
    }
}
