//! Brings the first release's autosaves into the record.

use std::time::Duration;

use super::{Autosaver, begun_games, played_game};
use crate::calendar::Day;
use crate::environment::Environment;
use crate::error::Result;

use crate::shell::{Registry, SavedSession, Session};
use crate::store::OldAutosave;
use crate::store::record::{GameRecord, Patience, WindowSave};

impl Autosaver {
    /// Each becomes a closed window, and each game in it a row. One that cannot be read is passed
    /// over, and `restore` tells what is wrong with it.
    pub fn import_old_autosaves(
        record: &GameRecord,
        registry: &'static Registry,
        environment: &Environment,
    ) -> Result<()> {
        for old in record.autosaves_to_import()? {
            if let Some((save, session)) = read(&old, registry, environment) {
                import(record, &old, save, &session)?;
            }
        }
        Ok(())
    }
}

fn read(
    old: &OldAutosave,
    registry: &'static Registry,
    environment: &Environment,
) -> Option<(String, Session)> {
    let text = old.read().ok()?;
    let save = SavedSession::parse("", &text, registry, &environment.cancel)
        .ok()
        .filter(SavedSession::is_as_written)?;
    Some((text, save.restore(old.path.parent(), environment).ok()?.0))
}

fn import(record: &GameRecord, old: &OldAutosave, save: String, session: &Session) -> Result<()> {
    let mut games = Vec::new();
    for game in session.registry.games() {
        let latest_first = [session.clone()].into_iter().chain(session.with_each_earlier(game));
        games.extend(latest_first.filter_map(|session| played_game(game, &session)));
    }
    let save = WindowSave { save, set_up: None };
    record.write(Patience::Usual, |writer| {
        if writer.import_window(old, &begun_games(session), &save)? {
            for (age, game) in games.iter().enumerate().rev() {
                // Only their order is known.
                let moment = old.written - Duration::from_micros(age as u64);
                writer.keep_game(game, &old.name(), moment, Day::of(old.written))?;
            }
        }
        Ok(())
    })
}
