//! In `play`, every line is guesses.

use super::commands::generate::{DAILY, NEW};
use super::commands::review::REVIEW;
use super::commands::round::{GUESS, SHOW, SHUFFLE};
use super::engine::{BeeGame, Rank};
use super::position;
use super::view::{HiveView, capitals, draw_hive, draw_standing};
use crate::game_basics::player_name::UNNAMED;
use crate::games::word_game::play::{ALIASES, found_words, guessing, shortcuts, word_being_typed};
use crate::play::{GameView, Guide, Moves, Next, PlayContext, Start};
use crate::shell::prelude::*;
use crate::shell::{DailySpec, Invocation, PlaySpec};

pub(super) const PLAY: PlaySpec = PlaySpec {
    aliases: ALIASES,
    daily: Some(DailySpec { command: &DAILY, place: 1, warning: None }),
    options: &[],
    examples: &["play bee"],
};

pub(super) fn moves(_: &Args, _: bool) -> Box<dyn Moves> {
    Box::<BeeMoves>::default()
}

const GUIDE: Guide = Guide {
    noun: "word",
    help: "Type words; Enter alone shuffles. /hint, /clue and /more help, /giveup shows the rest, and /stop leaves the hive for later.",
    bare_commands: &[],
    keys: &[],
    shortcuts: &shortcuts("/hint"),
};

#[derive(Default)]
struct BeeMoves {
    /// A move has ended the round with this id. A finished hive can still be opened again.
    ended: Option<u64>,
}

fn round_id(session: &Session) -> Option<u64> {
    session.state::<BeeGame>().round().ok()?.tag.id
}

impl Moves for BeeMoves {
    fn guide(&self, _: &Session) -> &'static Guide {
        &GUIDE
    }

    fn begin(&mut self, cx: &mut PlayContext) -> Result<Start> {
        cx.begin_with(Invocation::of(if round_id(cx.session()).is_some() { &SHOW } else { &NEW }))
    }

    fn again(&mut self, cx: &mut PlayContext) -> Result<Start> {
        cx.begin_with(Invocation::of(&NEW))
    }

    fn next(&mut self, cx: &mut PlayContext) -> Result<Next> {
        if self.ended != round_id(cx.session()) {
            return Ok(Next::Move(None));
        }
        Ok(Next::GameOver("That is every word. `new; play` starts another hive."))
    }

    fn make(&mut self, cx: &mut PlayContext, typed: &str) -> Result<()> {
        if typed.is_empty() {
            return cx.run(Invocation::of(&SHUFFLE)).map(drop);
        }
        cx.run(guessing(&GUESS, typed, cx.seat))?;
        if position(cx.session())?.rank() == Rank::QueenBee {
            self.ended = round_id(cx.session());
        }
        Ok(())
    }

    fn give_up(&mut self, cx: &mut PlayContext) -> Result<bool> {
        self.ended = round_id(cx.session());
        cx.run(Invocation::of(&REVIEW)).map(|_| true)
    }

    fn view(&self, session: &Session, draft: &str) -> Result<Box<dyn GameView>> {
        let (position, dictionary) = (position(session)?, &session.dictionary);
        let (hive, standing) = (position.hive, &position.standing_of(UNNAMED));
        let word = dictionary.accents().spell(word_being_typed(draft));
        Ok(Box::new(HiveView {
            letters: capitals(&hive, dictionary.accents()),
            found: found_words(standing, dictionary.spellings(), |word| hive.is_pangram(word)),
            total: standing.total(),
            out_of: position.answers.score(),
            is_draft_astray: word.chars().any(|letter| !hive.letters().contains(&letter)),
        }))
    }

    fn recap(&self, session: &Session, _: &Cancel, out: &mut Screen) -> Result<()> {
        let position = position(session)?;
        draw_hive(out, &position.hive, session.dictionary.accents());
        draw_standing(out, &position, None, &session.dictionary);
        Ok(())
    }
}
