//! `card` shows the score card.

use crate::games::yahtzee::game;
use crate::games::yahtzee::shared_results::PlayerCard;
use crate::games::yahtzee::view::{draw_card, draw_perfect};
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
        /// Play for the best average scored this on a daily game's dice. It is told at the end.
        perfect: Option<u32> as Optional,
    }
}

pub(super) fn show_card(cx: &mut Context, _: &Args) -> Result<Cards> {
    let game = game(cx.session)?;
    let perfect = game.perfect_total(cx.cancel())?;
    cx.view.draw(|out| {
        draw_card(out, game);
        draw_perfect(out, perfect);
    });
    Ok(Cards {
        players: game.seats().map(PlayerCard::of).collect(),
        turn: game.turn(),
        over: game.is_over(),
        perfect,
        winners: game.winners().map(|player| player.name.clone()).collect(),
    })
}
