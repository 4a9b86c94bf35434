//! Several commands give these results, and a strategy is told them as its `state`.

use super::engine::{Card, Dice, Player, YahtzeeGame};
use super::notation::key;
use crate::shell::prelude::*;

results! {
    pub(super) struct Turn {
        player: String,
        turn: usize,
        dice: Dice,
        kept: Dice,
        rolls_left: u8,
        /// This maps each box to what the dice would score there.
        options: Record,
    }

    pub(super) struct PlayerCard {
        name: String,
        /// This maps each box to its points, or to null while it is open.
        boxes: Record,
        upper: u32,
        upper_bonus: u32,
        upper_total: u32,
        yahtzee_bonus: u32,
        lower: u32,
        total: u32,
    }

    struct StrategyState {
        turn: Turn as Flattened,
        card: PlayerCard,
        opponents: Vec<PlayerCard>,
    }
}

impl Turn {
    pub fn of(game: &YahtzeeGame) -> Self {
        let roll = game.current_roll();
        let options = roll.into_iter().flat_map(|roll| game.card().options(roll.dice));
        Self {
            player: game.player().name.clone(),
            turn: game.turn(),
            dice: roll.map_or(Dice::NONE, |roll| roll.dice),
            kept: roll.map_or(Dice::NONE, |roll| roll.kept),
            rolls_left: game.rolls_left(),
            options: options.map(|entry| (key(entry.category), entry.points)).collect(),
        }
    }
}

impl PlayerCard {
    pub fn of((player, card): (&Player, &Card)) -> Self {
        let categories = card.rules().categories().iter();
        Self {
            name: player.name.clone(),
            boxes: categories.map(|category| (key(category), card.points(category))).collect(),
            upper: card.upper(),
            upper_bonus: card.upper_bonus(),
            upper_total: card.upper_total(),
            yahtzee_bonus: card.yahtzee_bonus(),
            lower: card.lower(),
            total: card.total(),
        }
    }
}

pub(super) fn state_of(game: &YahtzeeGame) -> Value {
    let card = |seat: usize| PlayerCard::of((&game.players()[seat], &game.cards()[seat]));
    let opponents = game.standings().opponents().map(card).collect();
    StrategyState { turn: Turn::of(game), card: card(game.seat()), opponents }.into()
}
