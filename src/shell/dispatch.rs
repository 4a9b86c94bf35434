//! This is the one way into a built-in command. It runs on a copy, and is then recorded for replays
//! and undo.

use super::command::Role;
use super::context::{Context, View};
use super::interpreter::Machine;
use super::output::CommandSink;
use super::puzzle_memories::Change;
use super::request::Request;
use super::{Event, GameId, Replay, Session, replay};
use crate::error::Result;
use crate::lang::{Record, Scope, Value};
use crate::render::Screen;
use crate::work::memory_limit;

pub(super) struct Outcome {
    pub result: Result<Record>,
    pub screen: Option<Screen>,
    pub session: Session,
    replay: Replay,
}

impl Machine {
    pub(super) fn dispatch(&mut self, request: &Request, scope: &mut Scope) -> Result<Value> {
        // Another window may have shown something of the day's puzzle since the last command.
        if let Some(game) = self.session.current.filter(|_| self.prompt.is_some())
            && self.session.tag(game).is_some_and(|tag| tag.daily.is_some())
        {
            self.learn(game, Change::NoMove, true);
        }
        let outcome = self.run_handler(request, scope);
        self.record_for_replay(request, &outcome);
        let value = Value::from(outcome.result?);
        self.commit(Some(request), outcome.session);
        if !request.call.is_quiet {
            let (command, screen) = (request.command().name, outcome.screen.as_ref());
            self.reporter.emit(Event::Result { command, value: &value, screen })?;
        }
        Ok(value)
    }

    /// The handler works on a copy of the session, so a failure leaves nothing to put back.
    pub(super) fn run_handler(&mut self, request: &Request, scope: &mut Scope) -> Outcome {
        let mut session = self.session.clone();
        session.current = request.game_after(session.current);
        let width = if request.call.is_quiet { None } else { self.reporter.screen_width() };
        let view = View::new(width.map(Screen::new), self.reporter.captured.is_some());
        let keeps_going_at = request.call.keeps_going_at.as_ref();
        let mut cx = Context {
            session: &mut session,
            registry: self.registry,
            undo_stack: &mut self.undo_stack,
            journal: &self.journal,
            scope,
            environment: &self.environment,
            own_files: &self.own_files,
            record: &self.record,
            server: self.server.as_deref(),
            prompt: self.prompt.as_mut(),
            previous_game: self.session.current,
            is_in_test: !self.set_aside.is_empty(),
            view,
            replay: Replay::AsTyped,
            sink: CommandSink { reporter: &mut self.reporter, keeps_going_at },
        };
        let result = memory_limit::check(0)
            .and_then(|()| request.command().run(&mut cx, &request.args))
            .and_then(|result| memory_limit::check(0).map(|()| result));
        if cx.prompt.is_none() && cx.view.width().is_some() {
            cx.record.take_notices().iter().for_each(|notice| cx.view.warn(notice));
        }
        let Context { view, replay, .. } = cx;
        Outcome { result, screen: view.screen, session, replay }
    }

    fn record_for_replay(&mut self, request: &Request, outcome: &Outcome) {
        if self.journal.is_full() {
            return;
        }
        let as_typed = || replay::line(request, &self.environment);
        let line = match &outcome.replay {
            _ if !replay::repeats(request, &outcome.result) => None,
            Replay::AsTyped => Some(as_typed()),
            Replay::With(key, value) => Some(format!("{} {key}={}", as_typed(), value.literal())),
            Replay::As(line) => Some(line.clone()),
            Replay::Omitted => None,
        };
        let turned_to = outcome.session.current.filter(|&game| self.session.current != Some(game));
        match (line, &outcome.result, turned_to) {
            (Some(line), Ok(result), _) => {
                self.journal.record(line, &request.command().fields(), result, &outcome.session)
            }
            (Some(line), Err(_), _) => self.journal.record_refusal(&line),
            (None, Ok(_), Some(game)) => self.journal.record_turn_to(game),
            (None, ..) => {}
        }
    }

    /// Without a request, the change is no step for `undo`.
    pub(super) fn commit(&mut self, request: Option<&Request>, mut session: Session) {
        let is_recorded = self.prompt.as_ref().is_some_and(|prompt| prompt.autosaver.is_some());
        let is_untagged = |game: &GameId| session.tag(*game).is_some_and(|tag| tag.id.is_none());
        let begun: Vec<_> = session.games.iter().filter(is_untagged).collect();
        session.tag_new_games(&self.session, is_recorded);
        let before = std::mem::replace(&mut self.session, session);
        let is_time_travel =
            request.is_some_and(|request| request.command().role == Role::TimeTravel);
        for game in before.games.iter() {
            if !before.shares_state(game, &self.session) {
                let change = match Change::between(&before, &self.session, game) {
                    _ if begun.contains(&game) => Change::Begun,
                    Change::Move { .. } if is_time_travel => Change::UndoOrRedo,
                    change => change,
                };
                let is_new =
                    is_recorded && before.puzzle_key(game) != self.session.puzzle_key(game);
                self.learn(game, change, is_new);
            }
        }
        let autosaver = self.prompt.as_mut().and_then(|prompt| prompt.autosaver.as_mut());
        if let Some(autosaver) = autosaver.filter(|_| self.set_aside.is_empty()) {
            autosaver.watch(&before, &self.session);
        }
        if let Some(request) = request.filter(|_| !is_time_travel && self.undo_stack.is_open())
            && self.session.differs_from(&before)
        {
            self.undo_stack.record(request.brief(), before, self.session.clone());
        }
    }

    /// Brings the game and the memory of its puzzle up to date with each other.
    fn learn(&mut self, game: GameId, change: Change, asks_record: bool) {
        // Making a puzzle's key takes about as long as shaking a board.
        let is_needed = asks_record || self.memories.may_bear_on(&self.session, game);
        let Some(key) = is_needed.then(|| self.session.puzzle_key(game)).flatten() else { return };
        let autosaver = self.prompt.as_mut().and_then(|prompt| prompt.autosaver.as_mut());
        let autosaver = autosaver.filter(|_| self.set_aside.is_empty());
        let has_news = asks_record
            && autosaver.as_ref().is_some_and(|autosaver| self.memories.recall(&key, autosaver));
        let learned = self.memories.exchange(&key, &mut self.session, game, change);
        if let Some((autosaver, memory)) = autosaver.zip(learned) {
            autosaver.remember(key, memory);
        }
        if has_news {
            self.journal.record_session(self.session.clone());
        }
    }
}
