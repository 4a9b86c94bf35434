//! `play` in Yahtzee: a line is the dice to keep, or the box to fill.

use super::Prompt;
use super::line_editor::{Input, Mode};
use super::play::Turn;
use crate::error::Result;
use crate::player_name;
use crate::render::Style;
use crate::session::Game;
use crate::yahtzee::{self, Advice, BLUNDER, Card, Dice, Move, Table};

const HELP: &str = "Type the dice to keep, or the box to fill. `hint` tells the best move, `card` shows the score, and /stop leaves the game for later.";

/// No box is called so, so these need no `/`.
const BARE_COMMANDS: [&str; 12] = [
    "hint", "card", "solve", "odds", "review", "auto", "help", "undo", "redo", "stop", "quit",
    "exit",
];

impl Prompt<'_> {
    pub(super) fn play_yahtzee(&mut self, has_tutor: bool) -> Result<()> {
        let game = self.interpreter.session().yahtzee.as_ref();
        let goes_on = game.is_some_and(|game| !game.is_over());
        if !(if goes_on { self.command("yahtzee", &["show"])? } else { self.seat_player()? }) {
            return Ok(());
        }
        self.console.say(Style::Faint, HELP)?;
        let mut warned_of = None;
        while let Some(game) = self.yahtzee() {
            if game.is_over() {
                let farewell = "`review` shows what each choice cost, and `play` starts again.";
                return self.console.say(Style::Faint, farewell);
            }
            let Some(table) = game.table() else {
                if self.command("roll", &[])? { continue } else { break }
            };
            let line = match self.read_move("move", None)? {
                Input::Line(word)
                    if BARE_COMMANDS.contains(&word.trim().to_lowercase().as_str()) =>
                {
                    Input::Line(format!("/{}", word.trim()))
                }
                line => line,
            };
            match self.take_turn(line, HELP)? {
                Turn::Stop => break,
                Turn::Aside => {}
                Turn::Undo => self.pass_over_roll("undo", game.has_moves())?,
                Turn::Redo => self.pass_over_roll("redo", true)?,
                Turn::Move(typed) if typed.is_empty() => drop(self.command("show", &[])?),
                Turn::Move(typed) => {
                    let parsed = parse_move(&typed.to_lowercase(), game.card(), table);
                    let Some(play) = self.shown(parsed)? else { continue };
                    let attempt = (game.log().len(), play);
                    let is_insisted_on = warned_of.replace(attempt) == Some(attempt);
                    if !has_tutor || is_insisted_on || !self.warns(&game, play)? {
                        self.make(play)?;
                    }
                }
            }
        }
        Ok(())
    }

    fn yahtzee(&self) -> Option<std::sync::Arc<yahtzee::Game>> {
        self.interpreter.session().yahtzee.clone().filter(|_| self.is_playing(Game::Yahtzee))
    }

    /// Tells whether a game was started.
    fn seat_player(&mut self) -> Result<bool> {
        let last_game = self.interpreter.session().yahtzee.iter();
        if last_game.flat_map(|game| game.players()).any(|player| player.level.is_none()) {
            return self.command("yahtzee", &["new"]);
        }
        match self.read("What is your name? ", Mode::Moves { deadline: None })? {
            Input::Line(name) if name.trim().is_empty() => {
                self.command("players", &[player_name::UNNAMED, "cpu"])
            }
            Input::Line(name) if !name.trim().starts_with('/') => {
                self.command("players", &[name.trim(), "cpu"])
            }
            _ => Ok(false),
        }
    }

    /// A move and the roll that followed it by itself are two commands, but were typed as one.
    fn pass_over_roll(&mut self, step: &str, has_move_there: bool) -> Result<()> {
        let awaits_roll = |game: &yahtzee::Game| {
            !game.is_over() && (game.table().is_none() || game.pending_keep().is_some())
        };
        if has_move_there && self.yahtzee().is_some_and(|game| awaits_roll(&game)) {
            // There may be no such step, as after `restore`. Then the dice are just rolled again.
            let _ = self.interpreter.call(step, &[], false);
        }
        if self.yahtzee().is_some_and(|game| game.table().is_some()) {
            self.command("show", &[])?;
        }
        Ok(())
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
            Move::Keep(dice) => match self.result_of("keep", &[&dice.to_string()], true)? {
                Some(_) => self.command("roll", &[]).map(drop),
                None => Ok(()),
            },
        }
    }
}

/// A lone digit is a die to keep while there are rolls left, and after that an upper box.
fn parse_move(typed: &str, card: &Card, table: Table) -> Result<Move> {
    let are_faces = typed.chars().all(|c| c.is_ascii_digit() || c == ' ' || c == ',');
    match typed.split_once(' ').unwrap_or((typed, "")) {
        ("none" | "0", "") => Ok(Move::Keep(Dice::NONE)),
        ("roll", "") => Ok(Move::Keep(table.kept)),
        ("keep", faces) => Dice::parse(faces).map(Move::Keep),
        ("score", name) => card.box_named(name).map(Move::Score),
        _ if are_faces && (table.rolls_left > 0 || typed.len() > 1) => {
            Dice::parse(typed).map(Move::Keep)
        }
        _ => card
            .box_named(typed)
            .map(Move::Score)
            .map_err(|error| error.with_note("a command starts with `/` here, as `/stop` does")),
    }
}
