//! A table is kept in the user's state folder until its owner ends it, and can be taken up from there.

use std::cmp::Reverse;
use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use super::address::Place;
use crate::calendar::{Day, Moment};
use crate::error::{Error, Result};
use crate::play::table::{LogEntry, Secret, Table, TableState, Unsaved};
use crate::shell::{GameId, HostRequest, Interpreter, SavedSession, Session, TableSubject};
use crate::store::record::GameSummary;
use crate::system::folders;
use crate::system::table_store::TableStore;
use crate::work::cancel::Cancel;

const VERSION: u32 = 1;

/// So many unfinished tables are kept that were opened with the same game.
const MOST_KEPT: usize = 20;

pub(super) struct StoredTable {
    pub header: Header,
    folder: PathBuf,
    /// A new table has no file until it is first saved.
    store: Option<TableStore>,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
pub(super) struct Keys {
    pub guest: Secret,
    pub owner: Secret,
}

#[derive(Serialize, Deserialize)]
pub(super) struct Header {
    version: u32,
    pub keys: Keys,
    pub place: Place,
    begun: Day,
    saved: Moment,
    /// `host` was first run for this game, with this puzzle on the table if any.
    opening: (String, Option<String>),
    /// The game that is being played has this id.
    tag: Option<u64>,
    /// The game had so many moves when it was handed back to a session.
    left_with: Option<usize>,
}

/// This is the first entry of a table's file. The others are its log.
#[derive(Serialize, Deserialize)]
struct Snapshot<Head, State> {
    header: Head,
    state: State,
    /// The day's games have no save here, since they are in the record.
    save: Option<String>,
}

struct Unfinished {
    store: TableStore,
    snapshot: Snapshot<Header, TableState>,
    log: Vec<LogEntry>,
}

/// This tells how much of an unfinished table a call of `host` means.
#[derive(PartialEq)]
enum Claim {
    Everything,
    /// The session has the table's games already.
    SeatsAndLinks,
}

pub(super) fn new_secret() -> Result<Secret> {
    let mut bytes = [0; 16];
    getrandom::fill(&mut bytes)
        .map_err(|error| Error::file(error.to_string()).within("cannot make a secret"))?;
    Ok(Secret(u128::from_le_bytes(bytes)))
}

fn summary(session: &Session, game: GameId) -> Option<GameSummary> {
    (game.record.summary)(session, &Cancel::default()).ok()
}

impl Unfinished {
    fn read((store, entries): (TableStore, Vec<String>)) -> Result<Option<Self>> {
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

    fn claim(&self, session: &Session, subject: TableSubject) -> Option<Claim> {
        let Snapshot { header, state, .. } = &self.snapshot;
        let game = match subject {
            TableSubject::Daily => return state.is_alone().then_some(Claim::SeatsAndLinks),
            _ if state.is_alone() => return None,
            TableSubject::AnyGame => return Some(Claim::Everything),
            TableSubject::Game(game) => game,
        };
        let (is_current, is_opening) = (state.game == game.name, header.opening.0 == game.name);
        let Some(own) = summary(session, game) else {
            return (is_current || is_opening).then_some(Claim::Everything);
        };
        if is_current && session.tag(game).and_then(|tag| tag.id) == header.tag {
            let has_all = header.left_with.is_some_and(|moves| own.moves.len() >= moves);
            return Some(if has_all { Claim::SeatsAndLinks } else { Claim::Everything });
        }
        // A script that sets its puzzle and hosts it is being run again.
        let is_same_opening = is_opening && header.opening.1 == Some(own.puzzle);
        (is_same_opening && own.moves.is_empty()).then_some(Claim::Everything)
    }

    /// Puts the table's games, words and dice into the session. Gives a warning about moved files.
    fn restore(&self, shell: &mut Interpreter) -> Result<Option<String>> {
        let Snapshot { state, save, .. } = &self.snapshot;
        let (mut session, environment) = (shell.session().clone(), shell.environment());
        let (name, text) = (self.store.name(), save.as_deref().unwrap_or_default());
        let save = SavedSession::parse(&name, text, session.games, &environment.cancel)?;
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

impl StoredTable {
    /// Takes up the last table that the request may mean, or else begins one.
    pub fn find_or_begin(
        shell: &mut Interpreter,
        request: &HostRequest,
        notices: &mut Vec<String>,
    ) -> Result<(Self, TableState, Vec<LogEntry>)> {
        let homeless = || Error::file("there is no home folder to keep the table in");
        let folder = folders::state().ok_or_else(homeless)?.join("tables");
        let mut tables = Vec::new();
        for table in TableStore::all_in(&folder).map(|file| Unfinished::read(file?)) {
            match table {
                Ok(table) => tables.extend(table),
                Err(error) => notices.push(format!("A table is passed over: {}.", error.cause())),
            }
        }
        tables.sort_by_key(|table| Reverse(table.snapshot.header.saved));
        let mut claims = tables.iter().map(|table| table.claim(shell.session(), request.subject));
        let Some((place, claim)) =
            (0..).zip(&mut claims).find_map(|(place, claim)| Some((place, claim?)))
        else {
            let (header, state) = new_table(shell, request.subject)?;
            tables.retain(|table| {
                table.snapshot.header.opening.0 == header.opening.0
                    && !table.snapshot.state.is_alone()
            });
            tables.into_iter().skip(MOST_KEPT - 1).for_each(|table| table.store.remove());
            return Ok((Self { header, folder, store: None }, state, Vec::new()));
        };
        let mut table = tables.swap_remove(place);
        match claim {
            Claim::Everything => notices.extend(table.restore(shell)?),
            Claim::SeatsAndLinks => table.log.clear(),
        }
        let Unfinished { store, snapshot: Snapshot { header, state, .. }, log } = table;
        if !state.is_alone() {
            let begun = header.begun;
            notices.push(format!(
                "This is the table that you opened on {begun}. Your own link can end it."
            ));
        }
        let header = Header { left_with: None, ..header };
        Ok((Self { header, folder, store: Some(store) }, state, log))
    }

    /// Puts on disk whatever is not there yet. What fails is tried again at the next call.
    pub fn save(&mut self, table: &mut Table) -> Result<()> {
        match table.unsaved() {
            Unsaved::Entries(entries) if entries.is_empty() => return Ok(()),
            Unsaved::Entries(entries) => {
                self.write(&Vec::from_iter(entries.iter().map(as_json)), false)?
            }
            Unsaved::Everything => self.save_everything(table)?,
        }
        table.note_saved();
        Ok(())
    }

    fn save_everything(&mut self, table: &mut Table) -> Result<()> {
        if table.state.is_alone() {
            table.shell.keep_in_record()?;
        }
        let session = table.shell.session();
        self.header.saved = (table.shell.environment().now)();
        self.header.tag = session.tag(table.game).and_then(|tag| tag.id);
        let save = (!table.state.is_alone()).then(|| session.save_briefly());
        let snapshot = as_json(&Snapshot { header: &self.header, state: &table.state, save });
        self.write(&[snapshot], true)
    }

    fn write(&mut self, entries: &[String], replaces_all: bool) -> Result<()> {
        let store = match self.store.take() {
            Some(store) => store,
            None => TableStore::create(&self.folder)?,
        };
        self.store.insert(store).write(entries, replaces_all)
    }

    /// Removes a table that was ended, and keeps one that was only left. Gives a sentence on that.
    pub fn close(mut self, table: &mut Table) -> String {
        // The prompt saves the games on the table again, and tells if that fails.
        let _ = table.shell.keep_in_record();
        if table.is_ended {
            self.store.into_iter().for_each(TableStore::remove);
            return "The table has ended.".into();
        }
        self.header.left_with =
            summary(table.shell.session(), table.game).map(|own| own.moves.len());
        let subject = if table.state.is_alone() { "daily" } else { table.game.name };
        match self.save_everything(table) {
            Ok(()) => {
                format!("The table is kept, and `host {subject}` takes it up with the same links.")
            }
            Err(error) => {
                format!("The table is kept as it was last saved, since {}.", error.cause())
            }
        }
    }
}

fn new_table(shell: &Interpreter, subject: TableSubject) -> Result<(Header, TableState)> {
    let (session, begun) = (shell.session(), (shell.environment().today)());
    let game = match subject {
        TableSubject::Game(game) => game,
        _ => session.games.iter().next().expect("there are games"),
    };
    let header = Header {
        version: VERSION,
        keys: Keys { guest: new_secret()?, owner: new_secret()? },
        place: Place::default(),
        begun,
        saved: 0,
        opening: (game.name.into(), summary(session, game).map(|own| own.puzzle)),
        tag: None,
        left_with: None,
    };
    Ok((header, TableState::new(game.name, (subject == TableSubject::Daily).then_some(begun))))
}

fn as_json(entry: &impl Serialize) -> String {
    serde_json::to_string(entry).expect("a table's keys are text")
}
