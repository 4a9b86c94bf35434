//! Brings the first release's autosaves into the record.

use std::time::Duration;

use super::{Autosaver, begun_games, played_game};
use crate::calendar::Day;
use crate::cancel::Cancel;
use crate::error::Result;
use crate::lang::Scope;
use crate::shell::{Registry, SavedSession, Session};
use crate::store::OldAutosave;
use crate::store::record::{GameRecord, WindowSave};
use crate::text::{self, Content};

impl Autosaver {
    /// Each becomes a closed window, and each game in it a row. One that cannot be read is passed
    /// over, and `restore` tells what is wrong with it.
    pub fn import_old_autosaves(record: &GameRecord, registry: &'static Registry) -> Result<()> {
        for old in record.autosaves_to_import()? {
            if let Some((save, session)) = read(&old, registry) {
                import(record, &old, save, &session)?;
            }
        }
        Ok(())
    }
}

fn read(old: &OldAutosave, registry: &'static Registry) -> Option<(String, Session)> {
    let (text, cancel) = (text::read(&old.path, "", Content::Script).ok()?, &Cancel::default());
    let save = SavedSession::parse("", &text, registry, cancel)
        .ok()
        .filter(SavedSession::is_as_written)?;
    Some((text, save.restore(&Scope::default(), old.path.parent()?, cancel).ok()?.session))
}

fn import(record: &GameRecord, old: &OldAutosave, save: String, session: &Session) -> Result<()> {
    let mut games = Vec::new();
    for game in session.registry.games() {
        let latest_first = [session.clone()].into_iter().chain(session.with_each_earlier(game));
        games.extend(latest_first.filter_map(|session| played_game(game, &session)));
    }
    record.write(|writer| {
        if writer.import_window(old, &begun_games(session), &WindowSave { save, set_up: None })? {
            for (age, game) in games.iter().enumerate().rev() {
                // Only their order is known.
                let moment = old.written - Duration::from_micros(age as u64);
                writer.keep_game(game, &old.name(), moment, Day::of(old.written))?;
            }
        }
        Ok(())
    })
}
