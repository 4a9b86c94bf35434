//! `play`: every line is guesses.

use super::commands::answers::REVIEW;
use super::commands::generate::{DAILY, NEW};
use super::commands::round::{GUESS, PUZZLE, SHOW, SHUFFLE};
use super::engine::{BeeGame, Rank};
use super::position;
use super::view::{draw_hive, draw_progress, hive_alone};
use crate::games::word_game::guesses::{GUESSES, draw_found};
use crate::games::word_game::play::{
    ALIASES, LEAST_SIDE, SHORTCUTS, draw_word_list, word_being_typed,
};
use crate::shell::prelude::*;
use crate::shell::{DailySpec, Guide, Invocation, Moves, Next, PlayHost, PlaySpec, Room, Scene};

pub(super) const PLAY: PlaySpec = PlaySpec {
    moves: |_| Box::<BeeMoves>::default(),
    score_pad: None,
    aliases: ALIASES,
    daily: Some(DailySpec { command: &DAILY, place: 1, warning: None }),
    options: &[],
    examples: &["play bee"],
};

const GUIDE: Guide = Guide {
    noun: "word",
    help: "Type words; Enter alone shuffles. /hint, /clue and /more help, /giveup shows the rest, and /stop leaves the hive for later.",
    bare_commands: &[],
    keys: &[],
    shortcuts: SHORTCUTS,
};

#[derive(Default)]
struct BeeMoves {
    /// The id of the round that a move has ended. A finished hive can still be opened again.
    ended: Option<u64>,
}

fn round_id(session: &Session) -> Option<u64> {
    session.state::<BeeGame>().round().ok()?.tag.id
}

impl Moves for BeeMoves {
    fn guide(&self) -> &'static Guide {
        &GUIDE
    }

    fn begin(&mut self, host: &mut dyn PlayHost) -> Result<bool> {
        host.show(Invocation::of(if round_id(host.session()).is_some() { &SHOW } else { &NEW }))
    }

    fn again(&mut self, host: &mut dyn PlayHost) -> Result<bool> {
        host.show(Invocation::of(&NEW))
    }

    fn next(&mut self, host: &mut dyn PlayHost) -> Result<Next> {
        if self.ended != round_id(host.session()) {
            return Ok(Next::Move);
        }
        Ok(Next::GameOver("That is every word. `new; play` starts another hive."))
    }

    fn make(&mut self, host: &mut dyn PlayHost, typed: &str) -> Result<()> {
        if typed.is_empty() {
            return host.run(Invocation::of(&SHUFFLE)).map(drop);
        }
        // The hive comes first, so that the rulings are next to the cursor.
        if !host.is_full_screen() {
            host.run(Invocation::of(&PUZZLE))?;
        }
        host.run(Invocation::of(&GUESS).with(&GUESSES, vec![typed.into()]))?;
        if position(host.session())?.rank() == Rank::QueenBee {
            self.ended = round_id(host.session());
        }
        Ok(())
    }

    fn give_up(&mut self, host: &mut dyn PlayHost) -> Result<bool> {
        self.ended = round_id(host.session());
        host.run(Invocation::of(&REVIEW)).map(|_| true)
    }

    fn scene(&self, session: &Session, _: &Cancel, typed: &str, room: Room) -> Result<Scene> {
        let (position, dictionary) = (position(session)?, &session.dictionary);
        let (hive, standing) = (position.hive, &position.standing);
        let score = format!("{}, {}", position.rank().title(), count(standing.score, "point"));
        let mut scene = Scene::new(
            score,
            hive_alone(&hive, dictionary.accents(), room.height),
            room,
            LEAST_SIDE,
        );
        let side = &mut scene.side;
        side.end_line();
        draw_progress(side, standing.total(), position.answers.score());
        side.end_line();
        draw_word_list(side, standing, dictionary.spellings(), room.height, |word| {
            hive.is_pangram(word)
        });
        let word = dictionary.accents().spell(word_being_typed(typed));
        scene.is_typing_astray = word.chars().any(|letter| !hive.letters().contains(&letter));
        Ok(scene)
    }

    fn recap(&self, session: &Session, _: &Cancel, out: &mut Screen) -> Result<()> {
        let position = position(session)?;
        draw_hive(out, &position.hive, session.dictionary.accents());
        draw_found(out, &position.standing, session.dictionary.spellings());
        draw_progress(out, position.standing.total(), position.answers.score());
        Ok(())
    }
}
