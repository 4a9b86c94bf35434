//! A table is kept in the user's state folder until its owner ends it.

use std::cmp::Reverse;
use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use super::address::Place;
use super::unfinished::{Claim, Unfinished};
use crate::calendar::{Day, Moment};
use crate::error::{Error, Result};
use crate::game_basics::tag::id_from;
use crate::lang::Scope;
use crate::play::table::{LogEntry, Secret, Table, TableState, Unsaved};
use crate::shell::{GameId, HostRequest, Interpreter, Session, TableSubject};
use crate::store::record::GameSummary;
use crate::system::folders;
use crate::system::table_store::TableStore;
use crate::work::cancel::Cancel;

pub(super) const VERSION: u32 = 1;

/// So many unfinished tables are kept that were opened with the same game.
const MOST_KEPT: usize = 20;

/// A session is known for the table's own by one of so many games.
const MOST_TAGS: usize = 100;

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
    pub version: u32,
    pub keys: Keys,
    pub place: Place,
    begun: Day,
    saved: Moment,
    /// `host` was first run for this game, with this puzzle on the table if any.
    pub opening: (String, Option<String>),
    /// This is a save of the session as the last call of `host` found it.
    pub set_up: String,
    /// These are the tags of the latest games that were on the table, with the present one last.
    pub tags: Vec<u64>,
    /// The game had so many moves when it was handed back to a session.
    pub left_with: Option<usize>,
}

/// This is the first entry of a table's file. The others are its log.
#[derive(Serialize, Deserialize)]
pub(super) struct Snapshot<Head, State> {
    pub header: Head,
    pub state: State,
    /// The day's games have no save here, since they are in the record.
    pub save: Option<String>,
}

pub(super) fn new_secret() -> Result<Secret> {
    let mut bytes = [0; 16];
    getrandom::fill(&mut bytes)
        .map_err(|error| Error::file(error.to_string()).within("cannot make a secret"))?;
    Ok(Secret(u128::from_le_bytes(bytes)))
}

pub(super) fn summary(session: &Session, game: GameId) -> Option<GameSummary> {
    (game.record.summary)(session, &Cancel::default()).ok()
}

/// Scripts with one seed give their games the same ids, so the puzzle is a part of the tag.
pub(super) fn tag(session: &Session, game: GameId) -> Option<u64> {
    Some(id_from(&format!("{} {}", session.tag(game)?.id?, session.puzzle_key(game)?)))
}

pub(super) fn set_up(shell: &Interpreter) -> String {
    shell.session().save_without_memories(&Scope::default())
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
        let (mut table, set_up) = (tables.swap_remove(place), set_up(shell));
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
        let header = Header { set_up, left_with: None, ..header };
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
        if let Some(id) = tag(session, table.game) {
            let tags = &mut self.header.tags;
            tags.retain(|&known| known != id);
            tags.push(id);
            tags.drain(..tags.len().saturating_sub(MOST_TAGS));
        }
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
        set_up: set_up(shell),
        tags: Vec::new(),
        left_with: None,
    };
    Ok((header, TableState::new(game.name, (subject == TableSubject::Daily).then_some(begun))))
}

fn as_json(entry: &impl Serialize) -> String {
    serde_json::to_string(entry).expect("a table's keys are text")
}
