//! A hosted table plays in a shell of its own, whose session is handed back when the table ends.

use super::command::results;
use super::interpreter::Machine;
use super::undo_stack::UndoStack;
use super::{Context, Event, GameId, Interpreter, Journal, Output, Registry, Session};
use crate::environment::Environment;
use crate::error::{Error, Result};
use crate::lang::Scope;

pub(crate) trait TableServer {
    /// Lets browsers play in `shell` until the table is ended or left.
    fn serve(&self, shell: &mut Interpreter, request: &HostRequest) -> Result<TableResult>;
}

pub(crate) struct HostRequest {
    pub subject: TableSubject,
    /// A table that is taken up keeps its own address, unless these are given.
    pub port: Option<u16>,
    pub is_on_network: Option<bool>,
    pub url: Option<String>,
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum TableSubject {
    Game(GameId),
    AnyGame,
    /// One person plays today's puzzles.
    Daily,
}

results! {

    pub(crate) struct TableResult {
        /// The players' points are of this game, which was played last.
        game: String as NotReplayed,
        /// The highest total comes first.
        players: Vec<TablePlayer> as NotReplayed,
        rounds: u32 as NotReplayed,
    }

    pub(crate) struct TablePlayer {
        name: String,
        score: u64,
        total: u64,
    }
}

/// Nobody sees the screens of a table or a strategy, and a failure goes back to whoever asked.
pub(super) struct Unseen;

impl Output for Unseen {
    fn screen_width(&self) -> Option<usize> {
        None
    }

    fn emit(&mut self, event: Event) -> Result<()> {
        event.errors().first().cloned().map_or(Ok(()), Err)
    }
}

impl Interpreter {
    /// Makes a shell that shows nothing, writes no replay, and cannot undo.
    pub fn unseen(registry: &'static Registry, session: Session, environment: Environment) -> Self {
        let environment = Environment { watch: None, ..environment };
        let mut machine = Machine::new(registry, session, environment, Box::new(Unseen));
        (machine.journal, machine.undo_stack) = (Journal::closed(), UndoStack::closed());
        Self { scope: Scope::default(), machine }
    }

    pub fn use_server(&mut self, server: Box<dyn TableServer>) {
        self.machine.server = Some(server);
    }

    /// Goes on from a session that was made elsewhere.
    pub fn adopt(&mut self, session: Session) {
        self.machine.commit(None, session);
    }

    /// Puts whatever has changed into the record of games, if this shell is autosaved.
    pub fn keep_in_record(&mut self) -> Result<()> {
        let prompt = self.machine.prompt.as_mut();
        let Some(autosaver) = prompt.and_then(|prompt| prompt.autosaver.as_mut()) else {
            return Ok(());
        };
        autosaver.keep(&self.machine.session, &self.scope);
        autosaver.failure.clone().map_or(Ok(()), Err)
    }
}

impl Context<'_> {
    pub fn serve_table(&mut self, request: &HostRequest) -> Result<TableResult> {
        let server = self.server.filter(|_| !self.is_in_test).ok_or_else(|| {
            Error::usage("a table is hosted only from the prompt, a script or a pipe")
        })?;
        self.record();
        let mut shell =
            Interpreter::unseen(self.registry, self.session.clone(), self.environment.clone());
        shell.scope = self.scope.clone();
        shell.use_record(self.record.clone());
        shell.prompt_state().playing_since = Some((self.environment.today)());
        if self.prompt.is_some() || request.subject == TableSubject::Daily {
            shell.start_autosaving();
        }
        let result = server.serve(&mut shell, request)?;
        *self.session = shell.session().clone();
        Ok(result)
    }
}
