//! `play table=true`: a box and its points for each turn of real dice.

use super::commands::setup::{NAMES, NEW, PLAYERS};
use super::commands::turn::{BOX, POINTS, SCORE};
use super::game;
use super::play::recap;
use super::record::is_at_table;
use super::typed_move::read_entry;
use super::view::{card_scene, draw_standings, draw_verdict};
use crate::game_basics::player_name;
use crate::games::word_game::play::UNDO_KEY;
use crate::shell::prelude::*;
use crate::shell::{Guide, Invocation, Moves, Next, PlayHost, Room, Scene};

const GUIDE: Guide = Guide {
    noun: "box",
    help: "Type a box and its points, as in `fours 12`. A box with fixed points needs no number, and `scratch yahtzee` writes a zero. /correct mends an earlier turn.",
    bare_commands: &["card", "totals", "standings", "help", "undo", "redo", "stop", "quit", "exit"],
    keys: &[],
    shortcuts: &[UNDO_KEY],
};

pub(super) struct ScorePad;

impl Moves for ScorePad {
    fn guide(&self) -> &'static Guide {
        &GUIDE
    }

    fn begin(&mut self, host: &mut dyn PlayHost) -> Result<bool> {
        if game(host.session()).is_ok_and(|game| is_at_table(game) && !game.is_over()) {
            return Ok(true);
        }
        while let Some(typed) = host.ask("Who is playing? ", player_name::HOW_TO_LIST)? {
            let names: Vec<_> =
                player_name::listed(&typed).iter().map(|name| name.as_str().into()).collect();
            if !names.is_empty() && host.show(Invocation::of(&PLAYERS).with(&NAMES, names))? {
                return Ok(true);
            }
        }
        Ok(false)
    }

    fn again(&mut self, host: &mut dyn PlayHost) -> Result<bool> {
        host.show(Invocation::of(&NEW))
    }

    fn next(&mut self, host: &mut dyn PlayHost) -> Result<Next> {
        let is_over = game(host.session())?.is_over();
        Ok(if is_over {
            Next::GameOver("`new; play table=true` starts again with the same players.")
        } else {
            Next::Move
        })
    }

    fn asked(&self, session: &Session) -> Option<String> {
        game(session).ok().filter(|game| !game.is_over()).map(|game| game.player().name.clone())
    }

    fn make(&mut self, host: &mut dyn PlayHost, typed: &str) -> Result<()> {
        if !typed.is_empty() {
            let card = game(host.session())?.card();
            let entry = read_entry(&typed.to_lowercase(), card).and_then(|(category, points)| {
                let points = points.or(card.fixed_points(category).map(u16::from));
                let needs_points = || {
                    Error::usage(format!("{category} needs its points"))
                        .with_help(format!("type `{category} POINTS`"))
                };
                Ok((category, points.ok_or_else(needs_points)?))
            });
            let has_scored = match entry {
                Ok((category, points)) => host.run(
                    Invocation::of(&SCORE).with(&BOX, Some(category)).with(&POINTS, Some(points)),
                )?,
                Err(error) => host.report(error).map(|()| false)?,
            };
            if !has_scored || host.is_full_screen() {
                return Ok(());
            }
        }
        host.draw(&|out, session| {
            game(session)
                .into_iter()
                .filter(|game| !game.is_over())
                .for_each(|game| draw_standings(out, game))
        })
    }

    fn scene(&self, session: &Session, _: &Cancel, typed: &str, room: Room) -> Result<Scene> {
        let game = game(session)?;
        let chosen = read_entry(&typed.trim().to_lowercase(), game.card()).ok();
        let mut scene = card_scene(game, chosen.map(|(category, _)| category), room);
        scene.side.end_line();
        draw_verdict(&mut scene.side, game);
        if let Some(name) = self.asked(session) {
            scene.side.say(Style::Strong, format!("It is the turn of {name}."));
        }
        draw_standings(&mut scene.side, game);
        Ok(scene)
    }

    fn recap(&self, session: &Session, cancel: &Cancel, out: &mut Screen) -> Result<()> {
        recap(session, cancel, out)
    }
}
