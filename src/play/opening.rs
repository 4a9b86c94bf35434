//! Finds the game that a player means to go on with, and takes the day's puzzles in their order.

use super::{Exit, Input, Play, PlayContext, Question, Start, Waiting};
use crate::calendar::Day;
use crate::commands::daily::DATE;
use crate::commands::{ID, RESUME, SHARE, TODAY};
use crate::error::Result;
use crate::game_basics::progress::GameProgress;
use crate::render::Style;
use crate::shell::prelude::Command;
use crate::shell::{DailySpec, GameId, Interpreter, Invocation, SavedSession};
use crate::store::record::{GameQuery, GameSummary, RecordedGame};

impl Play {
    pub(super) fn open(&mut self, cx: &mut PlayContext) -> Result<()> {
        cx.shell.autosave(false)?;
        if self.is_daily() {
            return self.go_on(cx, Exit::Next);
        }
        let is_at_table = self.request.is_at_table.unwrap_or_else(|| is_keeping_score(cx));
        self.take_moves(cx, is_at_table);
        if let Some(left) = left_unfinished(cx, is_at_table)
            && resume(cx, &left)?
        {
            let date = left.date;
            let news = format!("This is the game that you began on {date}. `/new` starts another.");
            cx.shell.say(Style::Marked, &news)?;
        }
        self.turn_to_game(cx)
    }

    fn take_moves(&mut self, cx: &PlayContext, is_at_table: bool) {
        let make = self.games[cx.session().games.place_of(self.game)].moves;
        self.moves = make(&self.request.args, is_at_table);
    }

    fn turn_to_game(&mut self, cx: &mut PlayContext) -> Result<()> {
        turn_to(cx)?;
        let start = self.moves.begin(cx)?;
        self.begin(cx, start)
    }

    /// Comes to one of the day's puzzles, and passes it over if it has been finished in any window.
    pub(super) fn announce(
        &mut self,
        cx: &mut PlayContext,
        game: GameId,
        daily: &'static DailySpec,
    ) -> Result<()> {
        (self.game, cx.game) = (game, game);
        self.take_moves(cx, false);
        cx.shell.undo_stack().set_floor(false);
        cx.shell.autosave(false)?;
        let (title, day) = (game.title, self.request.day);
        let is_over = || daily_on_table(cx, day).is_some_and(|own| own.is_over);
        if further_along(cx, day).map_or_else(is_over, |recorded| recorded.is_over) {
            return self.go_on(cx, Exit::Next);
        }

        if !cx.has_view {
            let heading = format!("{title} for {day}; /next goes on to the next puzzle.");
            cx.shell.say(Style::Strong, &heading)?;
        }
        let Some(warning) = daily.warning else { return self.set_daily(cx, daily) };
        self.announced = Some(daily);
        self.begin(cx, Start::ask(&format!("{warning}: "), &format!("Next is {title} for {day}.")))
    }

    fn set_daily(&mut self, cx: &mut PlayContext, daily: &DailySpec) -> Result<()> {
        let is_set = put_daily_on_table(cx, daily, self.request.day)?;
        if is_set { self.turn_to_game(cx) } else { self.go_on(cx, Exit::Stopped) }
    }

    pub(super) fn take_answer(
        &mut self,
        cx: &mut PlayContext,
        question: &Question,
        input: Input,
    ) -> Result<()> {
        let exit = match &input {
            Input::Draft(_) | Input::Tick | Input::Skip | Input::Suspend => return Ok(()),
            Input::Next if self.is_daily() => Exit::Next,
            Input::Next | Input::Leave => Exit::Stopped,
            Input::Line(line) => match line.trim().to_lowercase().trim_start_matches('/') {
                "help" | "?" => {
                    let help = format!("{} /stop goes back to the prompt.", question.help);
                    return cx.shell.say(Style::Plain, &help);
                }
                "next" if self.is_daily() => Exit::Next,
                "quit" | "exit" | "stop" => Exit::Stopped,
                _ if line.trim().starts_with('/') => Exit::Stopped,
                _ if let Some(daily) = self.announced.take() => return self.set_daily(cx, daily),
                _ => {
                    let start = self.moves.answer(cx, line.trim())?;
                    return self.begin(cx, start);
                }
            },
        };
        self.announced = None;
        self.go_on(cx, exit)
    }

    /// Tells how the day stands, once `play daily` has ended and the shell has its output back.
    pub fn sum_up(&self, shell: &mut Interpreter) -> Result<()> {
        let is_wanted = self.is_daily() && shell.prompt_state().exit_code.is_none();
        let (Some(Waiting::Ended(exit)), true) = (&self.waiting, is_wanted) else { return Ok(()) };
        let day = self.request.day;
        let shown = shell.invoke(None, for_day(&TODAY, day));
        shown.or_else(|error| shell.report_and_go_on(error))?;
        let is_over =
            |&(game, _): &(GameId, _)| daily_row(shell, game, day).is_some_and(|row| row.is_over);
        let is_through = *exit == Exit::Next || shell.registry().daily_games().iter().all(is_over);
        let sharing = || for_day(&SHARE, day);
        // There is nothing to share if every puzzle was passed over.
        if is_through && shell.invoke(None, sharing().quietly()).is_ok() {
            let date =
                if day == (shell.environment().today)() { "today".into() } else { day.to_string() };
            shell.say(Style::Faint, &format!("\nFor a chat, as `share {date}` gives it:"))?;
            shell.invoke(None, sharing()).or_else(|error| shell.report_and_go_on(error))?;
        }
        Ok(())
    }
}

/// Makes the context's game the current one.
pub(super) fn turn_to(cx: &mut PlayContext) -> Result<()> {
    let named = cx.shell.registry().entries().find(|entry| entry.command.name == cx.game.name);
    match named.filter(|_| cx.session().current != Some(cx.game)) {
        Some(entry) => cx.shell.invoke(None, Invocation::of(&entry.command).quietly()),
        None => Ok(()),
    }
}

/// Takes the day's game as far as any window has played it, and tells whether that has succeeded.
pub(super) fn put_daily_on_table(
    cx: &mut PlayContext,
    daily: &DailySpec,
    day: Day,
) -> Result<bool> {
    let is_on_table = daily_on_table(cx, day).is_some();
    let is_set = match further_along(cx, day) {
        Some(recorded) => resume(cx, &recorded)?,
        None => is_on_table || cx.run(for_day(daily.command, day).quietly())?,
    };
    if !is_on_table {
        cx.shell.undo_stack().set_floor(true);
    }
    Ok(is_set)
}

fn summary(cx: &PlayContext) -> Option<GameSummary> {
    (cx.game.record.summary)(cx.session(), &cx.shell.environment().cancel).ok()
}

/// Tells whether people with real dice are in the middle of the game on the table.
fn is_keeping_score(cx: &PlayContext) -> bool {
    summary(cx).is_some_and(|game| game.is_at_table && !game.is_over && !game.moves.is_empty())
}

/// Gives the last game that was left, if it is not over and is more likely meant than the one on the table.
fn left_unfinished(cx: &PlayContext, is_at_table: bool) -> Option<RecordedGame> {
    let (game, session) = (cx.game, cx.session());
    // `init.wg` may have seated the usual players, but a puzzle that it has set is meant.
    let is_only_set_up = cx.shell.autosaver()?.is_as_opened(game, session) && !game.uses_word_list;
    let is_other_kind = is_at_table && !is_keeping_score(cx);
    if session.progress(game) > GameProgress::NotBegun && !is_only_set_up && !is_other_kind {
        return None;
    }
    let left =
        cx.shell.record().game(GameQuery::ToTakeUp { game: game.name, is_at_table }).ok()??;
    let save = SavedSession::if_sound(&left.save, session.games)?;
    (!left.is_over && save.suits(game, session)).then_some(left)
}

fn resume(cx: &mut PlayContext, recorded: &RecordedGame) -> Result<bool> {
    let is_resumed = cx.run(Invocation::of(&RESUME).with(&ID, recorded.id as u64).quietly())?;
    cx.shell.undo_stack().set_floor(true);
    Ok(is_resumed)
}

pub(super) fn for_day(command: &'static Command, day: Day) -> Invocation {
    Invocation::of(command).with(&DATE, Some(day.to_string().as_str().into()))
}

fn daily_row(shell: &Interpreter, game: GameId, day: Day) -> Option<RecordedGame> {
    shell.record().game(GameQuery::Daily(game.name, day)).ok()?
}

fn daily_on_table(cx: &PlayContext, day: Day) -> Option<GameSummary> {
    cx.session().tag(cx.game).filter(|tag| tag.daily == Some(day)).and_then(|_| summary(cx))
}

/// Gives the day's game from the record, unless the one on the table has all of its moves.
fn further_along(cx: &PlayContext, day: Day) -> Option<RecordedGame> {
    let lacks = |row: &RecordedGame| {
        daily_on_table(cx, day).is_none_or(|own| !own.moves.is_superset(&row.moves))
    };
    daily_row(cx.shell, cx.game, day).filter(|row| row.is_over || lacks(row))
}
