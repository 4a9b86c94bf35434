//! What `play` does alike in all games.

use std::time::Instant;

use super::Prompt;
use super::line_editor::{Input, Mode};
use crate::commands::PlayRequest;
use crate::error::Result;
use crate::lang::Value;
use crate::render::Style;
use crate::session::Game;

/// What a player typed.
pub(super) enum Turn {
    Move(String),
    /// A `/command` has run.
    Aside,
    /// That command was `undo`, and took something back.
    Undo,
    Redo,
    Stop,
}

impl Prompt<'_> {
    pub(super) fn play(&mut self, request: PlayRequest) -> Result<()> {
        self.interpreter.environment_mut().is_playing = true;
        let outcome = match request.game {
            Game::Boggle => self.play_boggle(),
            Game::Bee => self.play_bee(),
            Game::Yahtzee => self.play_yahtzee(request.has_tutor),
        };
        self.interpreter.environment_mut().is_playing = false;
        outcome
    }

    /// A `/command` may have turned to another game, or taken this one back.
    pub(super) fn is_playing(&self, game: Game) -> bool {
        let session = self.interpreter.session();
        session.current == Some(game) && session.has_begun(game)
    }

    /// Runs a built-in command aloud, and tells whether it succeeded.
    pub(super) fn command(&mut self, name: &str, words: &[&str]) -> Result<bool> {
        Ok(self.result_of(name, words, false)?.is_some())
    }

    /// None if the command failed, which has then been reported.
    pub(super) fn result_of(
        &mut self,
        name: &str,
        words: &[&str],
        is_quiet: bool,
    ) -> Result<Option<Value>> {
        let outcome = self.interpreter.call(name, words, is_quiet);
        self.shown(outcome)
    }

    /// `noun` says what a line is.
    pub(super) fn read_move(&mut self, noun: &str, deadline: Option<Instant>) -> Result<Input> {
        self.read(&format!("{} {noun}> ", self.interpreter.label()), Mode::Moves { deadline })
    }

    /// Does what the line asks, unless it is a move.
    pub(super) fn take_turn(&mut self, line: Input, help: &str) -> Result<Turn> {
        let typed = match &line {
            Input::Line(typed) => typed.trim(),
            Input::Cancelled => return Ok(Turn::Aside),
            Input::Ended => return Ok(Turn::Stop),
        };
        match typed.to_lowercase().as_str() {
            "/stop" => return Ok(Turn::Stop),
            "/undo" if self.command("undo", &[])? => return Ok(Turn::Undo),
            "/redo" if self.command("redo", &[])? => return Ok(Turn::Redo),
            "/undo" | "/redo" => {}
            "?" | "/" | "/?" | "/help" => {
                let more = "/undo takes a move back, and any other command runs after a `/` too.";
                self.console.say(Style::Plain, &format!("{help} {more}"))?;
            }
            _ => match typed.strip_prefix('/') {
                Some(statement) => self.run_aside(statement)?,
                None => return Ok(Turn::Move(typed.into())),
            },
        }
        let has_left = self.exit_code.is_some() || self.interpreter.has_play_request();
        Ok(if has_left { Turn::Stop } else { Turn::Aside })
    }

    fn run_aside(&mut self, statement: &str) -> Result<()> {
        self.run_line(statement)?;
        match self.statements.finish() {
            Some(Err(unclosed)) => self.interpreter.report(unclosed),
            _ => Ok(()),
        }
    }
}
