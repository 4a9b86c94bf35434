//! `play`: every line is guesses.

use super::commands::generate::NEW;
use super::commands::round::{GUESS, PUZZLE, SHOW, SHUFFLE};
use super::engine::{BeeGame, Rank};
use super::position;
use crate::games::shared::guesses::GUESSES;
use crate::shell::prelude::*;
use crate::shell::{Guide, Invocation, Moves, Next, PlayHost, PlaySpec};

pub(super) const PLAY: PlaySpec = PlaySpec {
    moves: || Box::<BeeMoves>::default(),
    options: &[],
    examples: &["play bee"],
    guide: Guide {
        noun: "word",
        help: "Type words; Enter alone shuffles. /hint, /hint clue and /hint more help, /review gives away the rest, and /stop leaves the hive for later.",
        bare_commands: &[],
    },
};

#[derive(Default)]
struct BeeMoves {
    /// Play ends only after a guess, so that a finished hive can still be opened.
    has_just_guessed: bool,
}

impl Moves for BeeMoves {
    fn begin(&mut self, host: &mut dyn PlayHost, _: &Args) -> Result<bool> {
        let has_begun = host.session().state::<BeeGame>().round().is_ok();
        host.run(Invocation::of(if has_begun { &SHOW } else { &NEW }))
    }

    fn next(&mut self, host: &mut dyn PlayHost) -> Result<Next> {
        if std::mem::take(&mut self.has_just_guessed)
            && position(host.session())?.rank() == Rank::QueenBee
        {
            return Ok(Next::GameOver("That is every word. `new; play` starts another hive."));
        }
        Ok(Next::Move)
    }

    fn make(&mut self, host: &mut dyn PlayHost, typed: &str) -> Result<()> {
        if typed.is_empty() {
            return host.run(Invocation::of(&SHUFFLE)).map(drop);
        }
        // The hive comes first, so that the rulings are next to the cursor.
        host.run(Invocation::of(&PUZZLE))?;
        self.has_just_guessed =
            host.run(Invocation::of(&GUESS).with(&GUESSES, vec![typed.into()]))?;
        Ok(())
    }
}
