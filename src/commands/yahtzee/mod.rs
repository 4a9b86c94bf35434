//! Yahtzee's commands.

mod card;
mod coach;
mod correct;
mod review;
mod rules;
mod setup;
mod sheet;
mod study;
mod turn;
mod view;

use std::sync::Arc;

use super::Part;
use super::prelude::*;
use crate::yahtzee::{Card, Game, Rules, Table};

pub(super) static PART: Part = Part {
    commands: &[
        turn::COMMANDS,
        card::COMMANDS,
        correct::COMMANDS,
        setup::COMMANDS,
        rules::COMMANDS,
        coach::COMMANDS,
        review::COMMANDS,
        study::COMMANDS,
    ],
    opener: "roll",
    summary,
    state,
    picture: sheet::picture,
    table: sheet::table,
};

fn game(cx: &Context) -> Result<Arc<Game>> {
    cx.session.yahtzee.clone().ok_or_else(|| {
        Error::rule("there is no Yahtzee game yet")
            .with_help("`roll` starts one against the computer, and `players NAME…` seats others")
    })
}

/// The card of the one whose turn it is, and the dice. With no game, an empty card.
fn situation(cx: &Context) -> (Card, Option<Table>) {
    cx.session
        .yahtzee
        .as_ref()
        .map_or((Card::new(Rules::default()), None), |game| (*game.card(), game.table()))
}

/// Makes a change to the game, which is there already.
fn change<T>(cx: &mut Context, change: impl FnOnce(&mut Game) -> Result<T>) -> Result<T> {
    let mut game = Arc::unwrap_or_clone(game(cx)?);
    let result = change(&mut game)?;
    cx.session.yahtzee = Some(Arc::new(game));
    Ok(result)
}

/// Lets the computers whose turn it is play aloud, and closes the game if that was its end.
fn pass_turn(cx: &mut Context) -> Result<()> {
    let before = game(cx)?;
    if before.player().level.is_some() && !before.is_over() {
        let mut chance = cx.session.generator.draw().stream(0);
        change(cx, |game| game.play_computers(&mut chance))?;
    }
    let game = game(cx)?;
    cx.view.draw(|out| {
        view::draw_computer_turns(out, &game, before.log().len());
        if game.is_over() {
            card::draw_card(out, &game)
        } else {
            view::draw_turn(out, &game, cx.environment.is_playing)
        }
    });
    Ok(())
}

fn summary(cx: &Context) -> Option<String> {
    let game = game(cx).ok()?;
    let stage = if game.is_over() {
        "over".into()
    } else {
        format!("turn {} of {}", game.turn(), game.turns())
    };
    Some(format!("{stage}; {}", view::totals(&game)))
}

fn state(cx: &Context) -> Option<String> {
    let game = game(cx).ok()?;
    Some(if game.is_over() {
        "over".into()
    } else {
        format!("turn {}, {}", game.turn(), count(game.card().total(), "pt"))
    })
}
