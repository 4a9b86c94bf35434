//! The score card.

use super::daily::{draw_perfect, perfect};
use super::turn::Turn;
use crate::games::yahtzee::engine::{Card, Player, YahtzeeGame};
use crate::games::yahtzee::game;
use crate::games::yahtzee::notation::key;
use crate::games::yahtzee::view::draw_card;
use crate::shell::prelude::*;

pub(super) const COMMANDS: &[Command] = &[Command::new("card", &show_card)
    .summary("Shows everyone's score card.")
    .examples(&["roll; score chance; card", "yahtzee daily; while not (auto).over { }; card"])];

results! {
    pub(super) struct Cards {
        players: Vec<PlayerCard>,
        turn: usize,
        over: bool,
        winners: Vec<String>,
        /// Once a daily game is over: what play for the best average scored on its dice.
        perfect: Option<u32> as Optional,
    }

    pub(super) struct PlayerCard {
        name: String,
        /// From a box to its points, or to null while it is open.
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

impl PlayerCard {
    fn of((player, card): (&Player, &Card)) -> Self {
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

pub(super) fn show_card(cx: &mut Context, _: &Args) -> Result<Cards> {
    let game = game(cx.session)?;
    let perfect = perfect(game, cx.cancel())?;
    cx.view.draw(|out| {
        draw_card(out, game);
        draw_perfect(out, perfect);
    });
    Ok(Cards {
        players: game.players().iter().zip(game.cards()).map(PlayerCard::of).collect(),
        turn: game.turn(),
        over: game.is_over(),
        perfect,
        winners: game.winners().map(|player| player.name.clone()).collect(),
    })
}

/// What a strategy is told.
pub(crate) fn state_of(game: &YahtzeeGame) -> Value {
    let card = |seat: usize| PlayerCard::of((&game.players()[seat], &game.cards()[seat]));
    let opponents = game.standings().opponents().map(card).collect();
    StrategyState { turn: Turn::of(game), card: card(game.seat()), opponents }.into()
}
