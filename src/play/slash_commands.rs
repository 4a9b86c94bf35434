//! A line that starts with `/` is a command, or one of the few words that only `play` knows.

use super::{Exit, Play, PlayContext};
use crate::commands::{REDO, UNDO};
use crate::error::{Error, Result};
use crate::lang;
use crate::render::Style;
use crate::shell::{Invocation, PLAY_WORDS};

impl Play {
    /// Gives the statement in a line that is no move.
    pub(super) fn statement_in<'a>(&self, cx: &PlayContext, line: &'a str) -> Option<&'a str> {
        let lower = line.to_lowercase();
        let first = lower.split([' ', ';']).next().unwrap_or_default();
        let is_bare = line == "?" || self.moves.guide(cx.session()).bare_commands.contains(&first);
        line.strip_prefix('/').or(is_bare.then_some(line))
    }

    pub(super) fn run_slash_command(
        &mut self,
        cx: &mut PlayContext,
        statement: &str,
        is_late: bool,
    ) -> Result<Option<Exit>> {
        let (first, rest) = statement.split_once(' ').unwrap_or((statement, ""));
        let aliases = cx.shell.registry().commands_of(cx.game).play.aliases;
        let alias = aliases.iter().find(|alias| alias.0.eq_ignore_ascii_case(first));
        match statement.to_lowercase().as_str() {
            "stop" => return Ok(Some(Exit::Stopped)),
            "undo" if is_late && self.game.uses_word_list => {
                cx.report(Error::rule("the game has ended, and that cannot be undone"))?
            }
            word @ ("undo" | "redo") => {
                let step = if word == "undo" { &UNDO } else { &REDO };
                if cx.run(Invocation::of(step))? && cx.is_playing() {
                    self.moves.after_undo_or_redo(cx, step)?;
                }
            }
            "" | "?" | "help" => self.explain(cx)?,
            _ if cx.shell.scope().defines(&first.to_lowercase()) => {
                return self.run_statement(cx, statement);
            }
            "pause" => {
                let daily =
                    self.request.day.after_command("play daily", (cx.shell.environment().today)());
                let again = if self.is_daily() { &daily } else { "play" };
                cx.shell.say(Style::Faint, &format!("Paused. `{again}` goes on."))?;
                return Ok(Some(Exit::Stopped));
            }
            "next" if self.is_daily() || is_late => return Ok(Some(Exit::Next)),
            "next" => cx.report(
                Error::usage("`/next` is for `play daily`").with_help("`/new` starts another game"),
            )?,
            "giveup" | "give up" if self.moves.give_up(cx)? => {}
            "giveup" | "give up" => {
                let advice = "`/stop` leaves this game, and `/new` starts another.";
                cx.shell.say(Style::Plain, advice)?
            }
            _ if let Some((_, meant)) = alias => {
                return self.run_statement(cx, &format!("{meant} {rest}"));
            }
            _ => return self.run_statement(cx, statement),
        }
        Ok(None)
    }

    fn run_statement(&self, cx: &mut PlayContext, statement: &str) -> Result<Option<Exit>> {
        let source = cx.shell.environment().loose_script("<prompt>", format!("{statement}\n"));
        cx.shell.run_typed(lang::parse(source).map_err(Error::from), self.on_error)?;
        let state = cx.shell.prompt_state();
        Ok((state.play_request.is_some() || state.exit_code.is_some()).then_some(Exit::Stopped))
    }

    fn explain(&self, cx: &mut PlayContext) -> Result<()> {
        let more = "/undo takes a move back, and any other command runs after a `/` too.";
        cx.shell.say(Style::Plain, &format!("{} {more}", self.moves.guide(cx.session()).help))?;
        if cx.has_view {
            let keys = "\nPgUp and PgDn scroll, and Esc closes a page like this one. Up brings back the last line, and Ctrl-U clears it. `play screen=false` plays line by line.";
            cx.shell.say(Style::Plain, keys)?;
        }
        Ok(())
    }
}

/// Adds advice to a guess that was refused, if it may have been meant as a command.
pub(super) fn point_to_command(cx: &mut PlayContext, line: &str) -> Result<()> {
    let registry = cx.shell.registry();
    let is_alias = registry.commands_of(cx.game).play.aliases.iter().any(|alias| alias.0 == line);
    let is_ours = registry.entries().any(|entry| {
        entry.game.is_none_or(|game| game == cx.game)
            && line.split(' ').next() == Some(entry.command.first_word())
    });
    let advice = match line {
        "quit" | "exit" => format!("`/stop` leaves the game for later, and `/{line}` the program."),
        "give up" => "`/giveup` ends the game.".into(),
        _ if is_alias || is_ours || PLAY_WORDS.contains(&line) => {
            format!("For the command, type `/{line}`.")
        }
        _ => return Ok(()),
    };
    cx.shell.say(Style::Marked, &advice)
}
