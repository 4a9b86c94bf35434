//! `play` is a state machine. It takes one input at a time, and gives a frame to draw.
//! It never waits, reads no clock, and knows neither a terminal nor any game.

mod frame;
mod moves;
mod opening;
mod scene;
mod slash_commands;
pub(crate) mod table;

use std::time::Duration;

pub(crate) use self::frame::{Exit, Frame, Input, Waiting};
pub(crate) use self::moves::{
    Countdown, Guide, Moves, Next, PlayContext, PlayableGame, Question, Seat, Start,
};
pub(crate) use self::scene::{GameView, Key, Room, Scene, Shortcut, ShortcutAction, UNDO_KEY};
use crate::calendar::Day;
use crate::error::Result;
use crate::lang::OnError;
use crate::render::{Screen, Style};
use crate::shell::{DailySpec, GameId, Interpreter, PlayRequest};

pub(crate) struct Play {
    /// These are in the order of the shell's games.
    games: &'static [&'static PlayableGame],
    request: PlayRequest,
    on_error: OnError,
    /// A front end that keeps the view in sight has this room for a reply. Without it, frames have
    /// no view, and replies go to the shell's own output.
    pub reply_room: Option<Room>,
    game: GameId,
    moves: Box<dyn Moves>,
    /// Nothing is waited for before the first step.
    waiting: Option<Waiting>,
    /// These puzzles of the day are still to come.
    later: std::vec::IntoIter<(GameId, &'static DailySpec)>,
    /// This puzzle of the day is set once its warning has been answered.
    announced: Option<&'static DailySpec>,
    draft: String,
    recap: Option<Screen>,
    began: Day,
    /// The front end sets this if it has shown the [`Countdown`]'s alarm by itself.
    pub has_shown_alarm: bool,
}

impl Play {
    /// The first step opens the game.
    pub fn new(
        shell: &Interpreter,
        games: &'static [&'static PlayableGame],
        request: PlayRequest,
        on_error: OnError,
    ) -> Self {
        let later = shell.registry().daily_games();
        let game = request.game.unwrap_or_else(|| later[0].0);
        Self {
            moves: (games[shell.session().games.place_of(game)].moves)(&request.args, false),
            games,
            request,
            on_error,
            reply_room: None,
            game,
            waiting: None,
            later: later.into_iter(),
            announced: None,
            draft: String::new(),
            recap: None,
            began: (shell.environment().today)(),
            has_shown_alarm: false,
        }
    }

    /// Whatever the input has changed is on disk before the frame is given. `now` counts from when
    /// play began. A step fails only if the output has.
    pub fn step(&mut self, shell: &mut Interpreter, input: Input, now: Duration) -> Result<Frame> {
        if let Input::Draft(draft) = input {
            self.draft = draft;
            return self.frame(shell, None);
        }
        if matches!(input, Input::Line(_)) {
            self.draft.clear();
        }
        let (room, state) = (self.reply_room, shell.prompt_state());
        (state.playing_since, state.page_rows) = (Some(self.began), room.map(|room| room.height));
        shell.capture(room.map(|room| Screen::new(room.width)));
        let mut cx = PlayContext {
            shell,
            game: self.game,
            seat: &Seat::Keyboard,
            now,
            has_view: room.is_some(),
        };
        let outcome = self.take(&mut cx, input).and_then(|()| cx.shell.autosave(false));
        let (reply, state) = (shell.capture(None), shell.prompt_state());
        (state.playing_since, state.is_time_up, state.page_rows) = (None, false, None);
        outcome.and_then(|()| self.frame(shell, reply.filter(|reply| !reply.is_empty())))
    }

    /// Lets a key rewrite a draft as the game sees fit, and tells whether the key was taken.
    pub fn press(&mut self, shell: &Interpreter, key: Key, draft: &mut String) -> bool {
        matches!(self.waiting, Some(Waiting::Move(_)))
            && self.moves.press(key, shell.session(), draft)
    }

    fn is_daily(&self) -> bool {
        self.request.game.is_none()
    }

    fn frame(&mut self, shell: &Interpreter, reply: Option<Screen>) -> Result<Frame> {
        let session = shell.session();
        let waiting = self.waiting.clone().unwrap_or(Waiting::Move(None));
        let is_on_table = !matches!(waiting, Waiting::Answer(_) | Waiting::Ended(_));

        let is_viewed = is_on_table && self.reply_room.is_some();
        Ok(Frame {
            game: self.game,
            day: session.tag(self.game).and_then(|tag| tag.daily).filter(|_| is_on_table),
            is_daily: self.is_daily(),
            guide: is_on_table.then(|| self.moves.guide(session)),
            asked: self.moves.asked(session),
            view: is_viewed.then(|| self.moves.view(session, &self.draft)).transpose()?,
            reply,
            recap: self.recap.take(),
            waiting,
            is_saved: shell.is_saved(),
        })
    }

    fn take(&mut self, cx: &mut PlayContext, input: Input) -> Result<()> {
        let Some(waiting) = self.waiting.clone() else { return self.open(cx) };

        let is_suspended = matches!(input, Input::Suspend);
        let exit = match waiting {
            Waiting::Ended(_) => return Ok(()),
            Waiting::Answer(question) => return self.take_answer(cx, &question, input),
            Waiting::Pause(_) if matches!(input, Input::Tick) => None,
            Waiting::Pause(_) => {
                self.moves.interrupt();
                return self.advance(cx).and_then(|()| self.take(cx, input));
            }
            Waiting::Move(Some(countdown)) if cx.now >= countdown.deadline => {
                self.run_out(cx, countdown)?;
                self.act(cx, input, true)?
            }
            Waiting::Move(_) => {
                self.moves.keep_time(cx)?;
                self.act(cx, input, false)?
            }
            Waiting::Choice | Waiting::Over => self.act(cx, input, true)?,
        };
        match exit {
            Some(exit) => self.leave_game(cx, exit),
            None if is_suspended => {
                self.moves.interrupt();
                if let Some(Waiting::Move(countdown)) = &mut self.waiting {
                    *countdown = None;
                }
                Ok(())
            }
            None => self.advance(cx),
        }
    }

    fn run_out(&mut self, cx: &mut PlayContext, countdown: Countdown) -> Result<()> {
        cx.run((countdown.run_out)())?;
        if std::mem::take(&mut self.has_shown_alarm) {
            return Ok(());
        }
        cx.shell.say(Style::Strong, countdown.alarm)
    }

    /// An input `is_late` once the game is over.
    fn act(&mut self, cx: &mut PlayContext, input: Input, is_late: bool) -> Result<Option<Exit>> {
        let line = match &input {
            Input::Line(line) => line.trim(),
            Input::Leave => return Ok(Some(Exit::Stopped)),
            Input::Next => return Ok(Some(Exit::Next)),
            Input::Draft(_) | Input::Tick | Input::Skip | Input::Suspend => return Ok(None),
        };
        cx.shell.prompt_state().is_time_up = is_late;
        let before = cx.session().clone();
        let outcome = match self.statement_in(cx, line) {
            Some(statement) => self.run_slash_command(cx, statement.trim(), is_late),
            None => {
                match (is_late, line) {
                    (false, _) => self.moves.make(cx, line)?,
                    (true, "") => {}
                    (true, _) => self.moves.make_late(cx, line)?,
                }
                if self.game.uses_word_list && !cx.session().differs_from(&before) {
                    slash_commands::point_to_command(cx, &line.to_lowercase())?;
                }
                Ok(None)
            }
        };
        cx.shell.prompt_state().is_time_up = false;
        outcome
    }

    fn begin(&mut self, cx: &mut PlayContext, start: Start) -> Result<()> {
        match start {
            Start::Ask(question) => self.waiting = Some(Waiting::Answer(question)),
            Start::Failed => self.go_on(cx, Exit::Stopped)?,
            Start::Begun => {
                if !cx.has_view {
                    cx.shell.say(Style::Faint, self.moves.guide(cx.session()).help)?;
                }
                self.advance(cx)?;
            }
        }
        Ok(())
    }

    /// Goes on until there is something to wait for.
    fn advance(&mut self, cx: &mut PlayContext) -> Result<()> {
        let next = if cx.is_playing() { self.moves.next(cx)? } else { Next::Leave };
        self.waiting = Some(match next {
            Next::Move(countdown) => Waiting::Move(countdown),
            Next::Pause(time) => Waiting::Pause(time),
            Next::Choice => Waiting::Choice,
            Next::GameOver(_) if cx.has_view => Waiting::Over,
            Next::GameOver(_) if self.is_daily() => return self.leave_game(cx, Exit::Next),
            Next::GameOver(farewell) => {
                cx.shell.say(Style::Faint, farewell)?;
                return self.leave_game(cx, Exit::Stopped);
            }
            Next::Leave => return self.leave_game(cx, Exit::Stopped),
        });
        Ok(())
    }

    fn leave_game(&mut self, cx: &mut PlayContext, exit: Exit) -> Result<()> {
        self.moves.interrupt();
        self.draft.clear();
        if let Some(room) = self.reply_room {
            let recap = self.recap.insert(Screen::new(room.width));
            recap.line(Style::Strong, self.game.title);
            // A game that has been taken back leaves nothing to tell.
            let _ = self.moves.recap(cx.session(), &cx.shell.environment().cancel, recap);
        }
        if let Some(other) = cx.session().current.filter(|&current| current != self.game)
            && cx.shell.prompt_state().play_request.is_none()
        {
            let (title, name) = (other.title, self.game.name);
            let advice = format!("That command has turned to {title}. `play {name}` goes back.");
            cx.shell.say(Style::Marked, &advice)?;
        }
        self.go_on(cx, exit)
    }

    fn go_on(&mut self, cx: &mut PlayContext, exit: Exit) -> Result<()> {
        match exit {
            Exit::Next if !self.is_daily() => {
                let start = self.moves.again(cx)?;
                self.begin(cx, start)
            }
            Exit::Next if let Some((game, daily)) = self.later.next() => {
                self.announce(cx, game, daily)
            }
            _ => {
                cx.shell.undo_stack().set_floor(false);
                self.waiting = Some(Waiting::Ended(exit));
                Ok(())
            }
        }
    }
}
