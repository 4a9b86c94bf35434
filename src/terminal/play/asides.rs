//! What a line asks for in `play`: a move, a `/command`, or one of the frame's own words.

use super::frame::{Exit, Frame};
use crate::commands::{REDO, UNDO};
use crate::error::{Error, Result};
use crate::lang::KEYWORDS;
use crate::render::Style;
use crate::shell::{Guide, Invocation, Moves, Output, PLAY_WORDS, PlayHost};
use crate::terminal::full_screen::{Stage, Typed};

impl<O: Output> Frame<'_, '_, O> {
    /// `is_late` once the game is over.
    pub(super) fn act(
        &mut self,
        moves: &mut dyn Moves,
        typed: Typed,
        is_late: bool,
    ) -> Result<Option<Exit>> {
        let line = match &typed {
            Typed::Line(line) => line.trim(),
            Typed::Nothing => return Ok(None),
            Typed::Leave => return Ok(Some(Exit::Stopped)),
            Typed::Next => return Ok(Some(Exit::Next)),
            Typed::Suspend => {
                moves.interrupt();
                return self.suspend().map(|()| None);
            }
        };
        let guide = moves.guide();
        let is_bare_command =
            line == "?" || guide.bare_commands.contains(&line.to_lowercase().as_str());
        if let Some(statement) = line.strip_prefix('/').or(is_bare_command.then_some(line)) {
            return self.run_aside(moves, statement.trim(), is_late);
        }
        let before = self.session().clone();
        match (is_late, line) {
            (false, _) => moves.make(self, line)?,
            (true, "") => {}
            (true, _) => moves.make_late(self, line)?,
        }
        if self.game.uses_word_list && !self.session().differs_from(&before) {
            self.point_to_command(&line.to_lowercase())?;
        }
        Ok(None)
    }

    /// For a guess that was refused, and may have been meant as a command.
    fn point_to_command(&mut self, line: &str) -> Result<()> {
        let is_alias = self.game.play.aliases.iter().any(|&(alias, _)| alias == line);
        let is_ours = self.session().registry.entries().any(|entry| {
            entry.game.is_none_or(|game| game == self.game)
                && line.split(' ').next() == Some(entry.command.first_word())
        });
        let advice = match line {
            "quit" | "exit" => {
                format!("`/stop` leaves the game for later, and `/{line}` the program.")
            }
            "give up" => "`/giveup` ends the game.".into(),
            _ if is_alias || is_ours || PLAY_WORDS.contains(&line) => {
                format!("For the command, type `/{line}`.")
            }
            _ => return Ok(()),
        };
        self.say(Style::Marked, &advice)
    }

    fn is_defined(&self, name: &str) -> bool {
        self.prompt.interpreter.scope().defines(name)
    }

    pub(super) fn starts_with_command(&self, line: &str) -> bool {
        let first = line.trim().split([' ', ';']).next().unwrap_or_default().to_lowercase();
        self.session().registry.is_command(&first)
            || KEYWORDS.contains(&first.as_str())
            || self.is_defined(&first)
    }

    fn run_aside(
        &mut self,
        moves: &mut dyn Moves,
        statement: &str,
        is_late: bool,
    ) -> Result<Option<Exit>> {
        let (guide, lower) = (moves.guide(), statement.to_lowercase());
        let (first, rest) = statement.split_once(' ').unwrap_or((statement, ""));
        let is_shadowed = self.is_defined(&first.to_lowercase());
        match lower.as_str() {
            "stop" => return Ok(Some(Exit::Stopped)),
            "undo" if is_late && self.game.uses_word_list => {
                self.report(Error::rule("the answers have been shown, and that cannot be undone"))?
            }
            "undo" if self.run(Invocation::of(&UNDO))? && self.is_playing() => {
                moves.after_undo(self)?
            }
            "redo" if self.run(Invocation::of(&REDO))? && self.is_playing() => {
                moves.after_redo(self)?
            }
            "undo" | "redo" => {}
            "" | "?" | "help" => self.explain(guide)?,
            _ if is_shadowed => self.run_statement(statement)?,
            "pause" => {
                let again = if self.is_daily { "play daily" } else { "play" };
                return self
                    .say(Style::Faint, &format!("Paused. `{again}` goes on."))
                    .map(|()| Some(Exit::Stopped));
            }
            "next" if self.is_daily || is_late && self.is_full_screen() => {
                return Ok(Some(Exit::Next));
            }
            "next" => self.report(
                Error::usage("`/next` is for `play daily`").with_help("`/new` starts another game"),
            )?,
            "giveup" | "give up" if moves.give_up(self)? => {}
            "giveup" | "give up" => {
                self.say(Style::Plain, "`/stop` leaves this game, and `/new` starts another.")?
            }
            _ => match self
                .game
                .play
                .aliases
                .iter()
                .find(|(alias, _)| alias.eq_ignore_ascii_case(first))
            {
                Some((_, meant)) => self.run_statement(&format!("{meant} {rest}"))?,
                None => self.run_statement(statement)?,
            },
        }
        let wants_another_game = self.prompt.interpreter.prompt_state().play_request.is_some();
        Ok((self.prompt.exit_code.is_some() || wants_another_game).then_some(Exit::Stopped))
    }

    fn run_statement(&mut self, statement: &str) -> Result<()> {
        self.prompt.run_line(statement)?;
        match self.prompt.statements.finish() {
            Some(Err(unclosed)) => self.report(unclosed),
            _ => Ok(()),
        }
    }

    fn explain(&mut self, guide: &Guide) -> Result<()> {
        let more = "/undo takes a move back, and any other command runs after a `/` too.";
        self.say(Style::Plain, &format!("{} {more}", guide.help))?;
        if self.is_full_screen() {
            let keys = "\nPgUp and PgDn scroll, and Esc closes a page like this one. Up brings back the last line, and Ctrl-U clears it. `play screen=false` plays line by line.";
            self.say(Style::Plain, keys)?;
        }
        Ok(())
    }

    /// The clock is stopped, and the game is on disk, before the program is.
    pub(super) fn suspend(&mut self) -> Result<()> {
        self.prompt.autosave()?;
        self.screen.as_mut().map_or(Ok(()), |screen| screen.suspend())
    }

    /// The trimmed answer, or how the player has backed out.
    pub(super) fn put_question(
        &mut self,
        question: &str,
        help: &str,
    ) -> Result<Result<String, Exit>> {
        loop {
            let typed = match self.is_full_screen() {
                true => self.wait_in_screen(None, Stage::Question(help), question, None)?,
                false => self.read_line(question, None)?,
            };
            let line = match typed {
                Typed::Line(line) => line.trim().to_owned(),
                Typed::Suspend => {
                    self.suspend()?;
                    continue;
                }
                Typed::Next => return Ok(Err(Exit::Next)),
                Typed::Nothing | Typed::Leave => return Ok(Err(Exit::Stopped)),
            };
            match line.to_lowercase().trim_start_matches('/') {
                "help" | "?" => {
                    self.say(Style::Plain, &format!("{help} /stop goes back to the prompt."))?
                }
                "next" if self.is_daily => return Ok(Err(Exit::Next)),
                "quit" | "exit" | "stop" => return Ok(Err(Exit::Stopped)),
                _ if line.starts_with('/') => return Ok(Err(Exit::Stopped)),
                _ => return Ok(Ok(line)),
            }
        }
    }
}
