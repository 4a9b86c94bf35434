//! The frame of `play`, which is alike in all games. Each game's [`Moves`] fill it in.

mod asides;
mod frame;
mod host;

use self::frame::{Exit, Frame};
use super::Prompt;
use super::full_screen::FullScreen;
use crate::commands::{ID, RESUME, SHARE, TODAY, WHOLE_DAY, WholeDay};
use crate::error::Result;
use crate::game_basics::progress::GameProgress;
use crate::render::{Screen, Style};
use crate::shell::prelude::Args;
use crate::shell::{
    DailySpec, GameId, Invocation, Moves, Output, PlayHost, PlayRequest, SavedSession,
};
use crate::store::record::RecordedGame;

/// Set to anything, it asks for plain lines, as a screen reader needs them.
const ACCESSIBLE: &str = "ACCESSIBLE";

impl<O: Output> Prompt<'_, O> {
    pub(super) fn play(&mut self, request: PlayRequest) -> Result<()> {
        self.autosave()?;
        let is_wanted = request
            .wants_screen
            .unwrap_or_else(|| std::env::var_os(ACCESSIBLE).is_none_or(|value| value.is_empty()));
        let width = self
            .interpreter
            .output_mut()
            .screen_width()
            .filter(|_| is_wanted && self.input.has_capable_terminal());
        let mut screen =
            width.map(|width| FullScreen::open(width, self.settings.has_color)).transpose()?;
        let shows_progress = self.interpreter.environment().shows_progress;
        self.interpreter.show_progress(shows_progress && screen.is_none());
        self.interpreter.capture(width.map(Screen::new));
        self.interpreter.prompt_state().is_playing = true;

        let outcome = match request.game {
            Some(game) => self.play_one(game, &request, screen.as_mut()),
            None => self.play_daily(&request.args, screen.as_mut()),
        };

        self.interpreter.prompt_state().is_playing = false;
        self.interpreter.prompt_state().page_rows = None;
        self.interpreter.show_progress(shows_progress);
        let unseen = self.interpreter.capture(None);
        if let Some(screen) = screen {
            let recaps = screen.close(self.input.pasted());
            self.interpreter
                .notify(|out| [recaps].iter().chain(&unseen).for_each(|part| out.append(part)))?;
        }
        let exit = outcome?;
        if request.game.is_none() && self.exit_code.is_none() {
            self.sum_up_day(exit)?;
        }
        Ok(())
    }

    fn play_one(
        &mut self,
        game: GameId,
        request: &PlayRequest,
        screen: Option<&mut FullScreen>,
    ) -> Result<Exit> {
        let is_at_table = request.is_at_table.unwrap_or_else(|| self.is_keeping_score(game));
        let mut moves = match game.play.score_pad.filter(|_| is_at_table) {
            Some(score_pad) => score_pad(),
            None => (game.play.moves)(&request.args),
        };
        let left = self.left_unfinished(game, is_at_table);
        let mut frame = Frame::new(self, game, screen, false);
        if let Some(left) = left
            && frame.resume(&left)?
        {
            frame.say(
                Style::Marked,
                &format!(
                    "This is the game that you began on {}. `/new` starts another.",
                    left.date
                ),
            )?;
        }
        frame.turn_to_game()?;
        let mut has_begun = moves.begin(&mut frame)?;
        while has_begun && frame.play(&mut *moves)? == Exit::Next {
            has_begun = moves.again(&mut frame)?;
        }
        Ok(Exit::Stopped)
    }

    /// Whether people with real dice are in the middle of the game on the table.
    fn is_keeping_score(&self, game: GameId) -> bool {
        let summary = (game.record.summary)(
            self.interpreter.session(),
            &self.interpreter.environment().cancel,
        );
        summary.is_ok_and(|summary| {
            summary.is_at_table && !summary.is_over && !summary.moves.is_empty()
        })
    }

    /// The last game that was left, if it is not over and is more likely meant than the one on the table.
    fn left_unfinished(&self, game: GameId, is_at_table: bool) -> Option<RecordedGame> {
        let (session, autosaver) = (self.interpreter.session(), self.interpreter.autosaver()?);
        // `init.wg` may have seated the usual players, but a puzzle that it has set is meant.
        let is_only_set_up = autosaver.is_as_opened(game, session) && !game.uses_word_list;
        let is_other_kind = is_at_table && !self.is_keeping_score(game);
        if session.progress(game) > GameProgress::NotBegun && !is_only_set_up && !is_other_kind {
            return None;
        }
        let left = autosaver.last_left(game, is_at_table).ok()??;
        let save = SavedSession::parse(
            "",
            &left.save,
            session.registry,
            &self.interpreter.environment().cancel,
        )
        .ok()?;
        (!left.is_over && save.suits(game, session)).then_some(left)
    }

    fn play_daily(&mut self, args: &Args, mut screen: Option<&mut FullScreen>) -> Result<Exit> {
        for (game, daily) in self.interpreter.session().registry.daily_games() {
            let mut moves = (game.play.moves)(args);
            let mut frame = Frame::new(self, game, screen.as_deref_mut(), true);
            if frame.play_todays(daily, &mut *moves)? == Exit::Stopped {
                return Ok(Exit::Stopped);
            }
        }
        Ok(Exit::Next)
    }

    fn sum_up_day(&mut self, exit: Exit) -> Result<()> {
        self.interpreter
            .invoke(None, Invocation::of(&TODAY))
            .or_else(|error| self.report(error))?;
        let sharing = || Invocation::of(&SHARE).with(&WHOLE_DAY, Some(WholeDay::Today));
        let (registry, today) =
            (self.interpreter.session().registry, (self.interpreter.environment().today)());
        let is_over = |game: GameId| {
            self.opening
                .record
                .daily(game.name, today)
                .is_ok_and(|row| row.is_some_and(|row| row.is_over))
        };
        let is_through =
            exit == Exit::Next || registry.daily_games().into_iter().all(|(game, _)| is_over(game));
        // There is nothing to share if every puzzle was passed over.
        if is_through && self.interpreter.invoke(None, sharing().quietly()).is_ok() {
            self.say(Style::Faint, "\nFor a chat, as `share today` gives it:")?;
            self.interpreter.invoke(None, sharing()).or_else(|error| self.report(error))?;
        }
        Ok(())
    }
}

impl<O: Output> Frame<'_, '_, O> {
    fn resume(&mut self, recorded: &RecordedGame) -> Result<bool> {
        let is_resumed =
            self.run(Invocation::of(&RESUME).with(&ID, recorded.id as u64).quietly())?;
        self.undo_floor = Some(self.prompt.interpreter.undo_depth());
        Ok(is_resumed)
    }

    /// Plays today's puzzle from where it was left, in this window or in another, unless it is over.
    fn play_todays(&mut self, daily: &DailySpec, moves: &mut dyn Moves) -> Result<Exit> {
        self.prompt.autosave()?;
        let (game, interpreter) = (self.game, &self.prompt.interpreter);
        let (today, session) = ((interpreter.environment().today)(), interpreter.session());
        let recorded = interpreter
            .autosaver()
            .and_then(|autosaver| autosaver.record().daily(game.name, today).ok()?);
        let is_on_table = session.tag(game).is_some_and(|tag| tag.daily == Some(today));
        let own = is_on_table
            .then(|| (game.record.summary)(session, &interpreter.environment().cancel).ok())
            .flatten();
        let further = recorded.filter(|recorded| {
            recorded.is_over
                || own.as_ref().is_none_or(|own| !own.moves.is_superset(&recorded.moves))
        });
        if further.as_ref().map_or(own.is_some_and(|own| own.is_over), |recorded| recorded.is_over)
        {
            return Ok(Exit::Next);
        }
        if !self.is_full_screen() {
            self.say(
                Style::Strong,
                &format!("{} for {today}; /next goes on to the next puzzle.", game.title),
            )?;
        }
        if let Some(warning) = daily.warning
            && let Err(exit) = self.put_question(
                &format!("{warning}: "),
                &format!("Next is today's {}.", game.title),
            )?
        {
            return Ok(exit);
        }
        let is_set = match further {
            Some(recorded) => self.resume(&recorded)?,
            None => is_on_table || self.run(Invocation::of(daily.command).quietly())?,
        };
        if !is_on_table {
            self.undo_floor = Some(self.prompt.interpreter.undo_depth());
        }
        self.turn_to_game()?;
        if is_set && moves.begin(self)? { self.play(moves) } else { Ok(Exit::Stopped) }
    }
}
