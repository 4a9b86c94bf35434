//! `play` in Yahtzee: a line is the dice to keep, or the box to fill.

use super::line_editor::Input;
use super::{Prompt, Turn};
use crate::base::error::{Error, Result};
use crate::base::screen::Style;
use crate::session::Game;
use crate::yahtzee::{self, Advice, BLUNDER, Category, Dice, Move, Table};

impl Prompt<'_> {
    pub(super) fn play_yahtzee(&mut self, has_tutor: bool) -> Result<()> {
        let is_under_way =
            self.interpreter.session().yahtzee.as_ref().is_some_and(|game| !game.is_over());
        if !(if is_under_way { self.command("yahtzee", &["show"])? } else { self.seat_player()? }) {
            return Ok(());
        }
        self.console.say(Style::Faint, "`card` shows the score, and /stop ends.")?;
        // After `/undo` a roll is waited for, or that could never go back past one.
        let (mut rolls_unasked, mut warned_of) = (true, None);
        while let Some(game) = self
            .interpreter
            .session()
            .yahtzee
            .clone()
            .filter(|_| self.interpreter.session().current == Some(Game::Yahtzee))
        {
            if game.is_over() {
                return self.console.say(
                    Style::Faint,
                    "`review` shows what each choice cost, and `play` starts again.",
                );
            }
            if game.table().is_none() && std::mem::take(&mut rolls_unasked) {
                self.command("roll", &[])?;
                continue;
            }
            let turn = self.read_turn(&format!("{} move> ", self.interpreter.label()))?;
            rolls_unasked = matches!(turn, Turn::Move(_));
            match (turn, game.table()) {
                (Turn::Stop, _) => break,
                (Turn::Aside, _) | (_, None) => {}
                (Turn::Move(typed), Some(table)) => match typed.to_lowercase().as_str() {
                    "" => self.command("show", &[]).map(drop)?,
                    question @ ("hint" | "card") => self.command(question, &[]).map(drop)?,
                    typed => {
                        let Some(play) = self.shown(parse_move(typed, table))? else { continue };
                        let is_insisted_on = warned_of.replace((game.log().len(), play))
                            == Some((game.log().len(), play));
                        if !has_tutor || is_insisted_on || !self.warns(&game, play)? {
                            self.make(play)?;
                        }
                    }
                },
            }
        }
        Ok(())
    }

    /// Tells whether a game was started.
    fn seat_player(&mut self) -> Result<bool> {
        if self
            .interpreter
            .session()
            .yahtzee
            .as_ref()
            .is_some_and(|game| game.players().iter().any(|player| player.level.is_none()))
        {
            return self.command("yahtzee", &["new"]);
        }
        match self.read("What is your name? ", true)? {
            Input::Line(name) => self.command(
                "players",
                &[Some(name.trim()).filter(|name| !name.is_empty()).unwrap_or("You"), "cpu"],
            ),
            Input::Cancelled | Input::Ended => Ok(false),
        }
    }

    fn warns(&mut self, game: &yahtzee::Game, play: Move) -> Result<bool> {
        let moves = Advice::for_average(game.card(), game.table()).moves;
        let Some(blunder) =
            moves.iter().find(|ranked| ranked.play == play && ranked.loss >= BLUNDER)
        else {
            return Ok(false);
        };
        let warning = format!(
            "Are you sure? `{play}` gives up {:.1} points on average. Type it again to play it, or `hint`.",
            blunder.loss
        );
        self.console.say(Style::Marked, &warning).map(|()| true)
    }

    fn make(&mut self, play: Move) -> Result<()> {
        match play {
            Move::Score(category) => self.command("score", &[category.name()]).map(drop),
            Move::Keep(dice) => {
                let kept = self.interpreter.call("keep", &[&dice.to_string()], true);
                self.shown(kept)?.map_or(Ok(()), |_| self.command("roll", &[]).map(drop))
            }
        }
    }
}

/// A lone digit is a die to keep while there are rolls left, and after that an upper box.
fn parse_move(typed: &str, table: Table) -> Result<Move> {
    let are_faces = typed.chars().all(|c| c.is_ascii_digit() || c == ' ' || c == ',');
    match typed.split_once(' ').unwrap_or((typed, "")) {
        ("none" | "0", "") => Ok(Move::Keep(Dice::NONE)),
        ("roll", "") => Ok(Move::Keep(table.kept)),
        ("keep", faces) => Dice::parse(faces).map(Move::Keep),
        ("score", name) => Category::parse(name).map(Move::Score),
        _ if are_faces && (table.rolls_left > 0 || typed.len() > 1) => {
            Dice::parse(typed).map(Move::Keep)
        }
        _ => Category::parse(typed).map(Move::Score).map_err(|error: Error| {
            error.with_note("a command starts with `/` here, as `/stop` does")
        }),
    }
}
