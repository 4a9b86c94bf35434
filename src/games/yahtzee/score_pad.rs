//! In `play table=true`, a line is a box and its points, for a turn of real dice.

use super::commands::setup::{NAMES, NEW, PLAYERS};
use super::commands::turn::{BOX, POINTS, SCORE};
use super::engine::{Category, Dice, YahtzeeGame};
use super::game;
use super::record::is_at_table;
use super::typed_move::read_entry;
use super::view::{CardsView, Selection, draw_recap, draw_standings};
use crate::game_basics::player_name;
use crate::play::{GameView, Guide, Moves, Next, PlayContext, Start, UNDO_KEY};
use crate::shell::Invocation;
use crate::shell::prelude::*;

const GUIDE: Guide = Guide {
    noun: "box",
    help: "Type a box and its points, as in `fours 12`. A box with fixed points needs no number, and `scratch yahtzee` writes a zero. /correct mends an earlier turn.",
    bare_commands: &["card", "totals", "standings", "help", "undo", "redo", "stop", "quit", "exit"],
    keys: &[],
    shortcuts: &[UNDO_KEY],
};

pub(super) struct ScorePad;

/// Reads a box and its points, which may come after the name of the player to move.
fn read_turn(typed: &str, game: &YahtzeeGame) -> Result<(Category, u16)> {
    let (typed, card) = (typed.trim().to_lowercase(), game.card());
    let after_name =
        |name: &str| typed.strip_prefix(&name.to_lowercase())?.strip_prefix([' ', ':', ',']);
    let named =
        game.players().iter().filter_map(|player| Some((player, after_name(&player.name)?)));
    let (category, points) =
        match (read_entry(&typed, card), named.min_by_key(|(_, rest)| rest.len())) {
            (Ok(entry), _) => entry,
            (Err(_), Some((player, rest))) if player == game.player() => {
                read_entry(rest.trim(), card)?
            }
            (Err(_), Some((player, _))) => {
                let (to_move, other) = (&game.player().name, Value::from(&player.name).literal());
                let error = Error::rule(format!("it is the turn of {to_move}"));
                return Err(error
                    .with_help(format!("`/correct BOX POINTS as={other}` mends an earlier turn")));
            }
            (Err(error), None) => {
                let dice = Dice::parse(&typed).ok().filter(|dice| dice.faces().count() == 5);
                let best =
                    dice.and_then(|dice| card.options(dice).max_by_key(|entry| entry.points));
                return Err(best.map_or(error, |best| {
                    let example = format!("{} {}", best.category, best.points);
                    Error::usage("the score pad takes a box and its points, not the dice")
                        .with_help(format!("type one such as `{example}`"))
                }));
            }
        };
    let needs_points = || {
        Error::usage(format!("{category} needs its points"))
            .with_help(format!("type `{category} POINTS`"))
    };
    Ok((category, points.or(card.fixed_points(category).map(u16::from)).ok_or_else(needs_points)?))
}

impl Moves for ScorePad {
    fn guide(&self, _: &Session) -> &'static Guide {
        &GUIDE
    }

    fn begin(&mut self, cx: &mut PlayContext) -> Result<Start> {
        if game(cx.session()).is_ok_and(|game| is_at_table(game) && !game.is_over()) {
            return Ok(Start::Begun);
        }
        self.answer(cx, "")
    }

    fn answer(&mut self, cx: &mut PlayContext, typed: &str) -> Result<Start> {
        let names: Vec<_> =
            player_name::listed(typed).iter().map(|name| name.as_str().into()).collect();
        if !names.is_empty() && cx.show(Invocation::of(&PLAYERS).with(&NAMES, names))? {
            return Ok(Start::Begun);
        }
        Ok(Start::ask("Who is playing? ", player_name::HOW_TO_LIST))
    }

    fn again(&mut self, cx: &mut PlayContext) -> Result<Start> {
        cx.begin_with(Invocation::of(&NEW))
    }

    fn next(&mut self, cx: &mut PlayContext) -> Result<Next> {
        let advice = "`new; play table=true` starts again with the same players.";
        Ok(if game(cx.session())?.is_over() { Next::GameOver(advice) } else { Next::Move(None) })
    }

    fn asked(&self, session: &Session) -> Option<String> {
        game(session).ok().filter(|game| !game.is_over()).map(|game| game.player().name.clone())
    }

    fn make(&mut self, cx: &mut PlayContext, typed: &str) -> Result<()> {
        if !typed.is_empty() {
            let has_scored = match read_turn(typed, game(cx.session())?) {
                Ok((category, points)) => cx.run(
                    Invocation::of(&SCORE).with(&BOX, Some(category)).with(&POINTS, Some(points)),
                )?,
                Err(error) => cx.report(error).map(|()| false)?,
            };
            if !has_scored || cx.has_view {
                return Ok(());
            }
        }
        let session = cx.session().clone();
        let under_way = game(&session).ok().filter(|game| !game.is_over());
        cx.shell.notify(|out| under_way.into_iter().for_each(|game| draw_standings(out, game)))
    }

    fn view(&self, session: &Session, draft: &str) -> Result<Box<dyn GameView>> {
        let game = game(session)?;
        let entry = read_entry(&draft.trim().to_lowercase(), game.card()).ok();
        let selection = Selection { category: entry.map(|entry| entry.0), ..Selection::default() };
        Ok(Box::new(CardsView::new(game, selection, true)?))
    }

    fn recap(&self, session: &Session, cancel: &Cancel, out: &mut Screen) -> Result<()> {
        draw_recap(out, game(session)?, cancel)
    }
}
