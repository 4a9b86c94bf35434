//! A table that was not ended is taken up by the next call of `host` that may mean it.

use super::stored::{Header, Snapshot, VERSION, set_up, summary, tag};
use crate::error::{Error, Result};
use crate::play::table::{LogEntry, TableState};
use crate::shell::{Interpreter, SavedSession, Session, TableSubject};
use crate::store::Words;
use crate::system::table_store::TableStore;

pub(super) struct Unfinished {
    pub store: TableStore,
    pub snapshot: Snapshot<Header, TableState>,
    pub log: Vec<LogEntry>,
}

/// This tells how much of an unfinished table a call of `host` means.
#[derive(PartialEq)]
pub(super) enum Claim {
    Everything,
    /// The session has the table's games already.
    SeatsAndLinks,
}

impl Unfinished {
    pub fn read((store, entries): (TableStore, Vec<String>)) -> Result<Option<Self>> {
        let Some((first, log)) = entries.split_first() else { return Ok(None) };
        let read = || {
            let snapshot: Snapshot<Header, _> = serde_json::from_str(first).ok()?;
            let log =
                log.iter().map(|entry| serde_json::from_str(entry).ok()).collect::<Option<_>>()?;
            (snapshot.header.version == VERSION).then_some((snapshot, log))
        };
        let unreadable =
            || Error::file("it is damaged, or from a later release").within(store.name());
        let (snapshot, log) = read().ok_or_else(unreadable)?;
        Ok(Some(Self { store, snapshot, log }))
    }

    pub fn claim(&self, session: &Session, subject: TableSubject) -> Option<Claim> {
        let Snapshot { header, state, .. } = &self.snapshot;
        if state.is_alone() || subject == TableSubject::Daily {
            return (state.is_alone() && subject == TableSubject::Daily)
                .then_some(Claim::SeatsAndLinks);
        }
        let words = Words::of(&session.dictionary);
        let has_same_list = |save: &SavedSession| save.envelope.words.have_same_list(&words);
        let is_default = words.have_same_list(&Words::of(&Default::default()));
        if !is_default
            && !SavedSession::if_sound(&header.set_up, session.games)
                .as_ref()
                .is_some_and(has_same_list)
        {
            return None;
        }
        let TableSubject::Game(game) = subject else { return Some(Claim::Everything) };
        let is_opening = header.opening.0 == game.name;
        let Some(own) = summary(session, game) else {
            return (state.has_played(game.name)).then_some(Claim::Everything);
        };
        if tag(session, game).is_some_and(|id| header.tags.contains(&id)) {
            let current = session.games.named(&state.game)?;
            let moves = summary(session, current).map_or(0, |own| own.moves.len());
            let is_latest = tag(session, current).is_none_or(|id| header.tags.last() == Some(&id));
            let has_all = is_latest && header.left_with.is_some_and(|left| moves >= left);
            return Some(if has_all { Claim::SeatsAndLinks } else { Claim::Everything });
        }
        // A script that sets its puzzle and hosts it is being run again.
        let is_same_opening = is_opening && header.opening.1 == Some(own.puzzle);
        (is_same_opening && own.moves.is_empty()).then_some(Claim::Everything)
    }

    /// Puts the table's games, words and dice into the session, apart from what the user has just
    /// set anew. Gives a warning about moved files.
    pub fn restore(&self, shell: &mut Interpreter) -> Result<Option<String>> {
        let Snapshot { header, state, save } = &self.snapshot;
        let (mut session, environment) = (shell.session().clone(), shell.environment());
        let parse = |text: &str| {
            SavedSession::parse(&self.store.name(), text, session.games, &environment.cancel)
        };
        let mut save = parse(save.as_deref().unwrap_or_default())?;
        save.take_settings(&parse(&set_up(shell))?, &parse(&header.set_up)?);
        let (saved, warning) = save.restore(Some(&environment.folder), environment)?;
        if saved.dictionary.is_missing() {
            let cause = warning.unwrap_or_else(|| "its word list is missing".into());
            return Err(Error::file(cause).within("the unfinished table cannot be taken up"));
        }
        session.take_from(saved, |game| state.has_played(game.name));
        shell.adopt(session);
        Ok(warning)
    }
}
