//! Keeps the prompt's session, and every game that is played in it, in the record of games.

mod import;

use std::time::SystemTime;

use indexmap::IndexMap;

use super::{GameId, SavedSession, Session};
use crate::calendar::Day;
use crate::cancel::Cancel;
use crate::error::{Error, Result};
use crate::game_progress::GameProgress;
use crate::lang::Scope;
use crate::paths;
use crate::store;
use crate::store::record::{GameRecord, PlayedGame, Presence, RecordedGame, WindowSave};

/// Of the games that one line may begin and replace, as a loop does.
const MOST_REPLACED: usize = 1000;

pub(crate) struct Autosaver {
    record: GameRecord,
    window: Presence,
    today: fn() -> Day,
    /// The session as `init.wg` and the flags left it, and its save.
    opening: (Session, String),
    /// The save that is on disk, or that is not worth putting there.
    kept: String,
    /// The session whose games were last noted.
    noted: Session,
    /// Games that have left the table since then.
    replaced: Vec<(GameId, Session)>,
    /// All of this window's games by name and tag, so that they outlast the file.
    games: IndexMap<(&'static str, u64), NotedGame>,
    is_in_record: bool,
    failure: Option<Error>,
    notices: Vec<String>,
}

struct NotedGame {
    played: PlayedGame,
    moment: SystemTime,
    day: Day,
    is_saved: bool,
}

impl Autosaver {
    /// The session as it is now is not worth keeping.
    pub fn new(record: GameRecord, today: fn() -> Day, session: &Session, scope: &Scope) -> Self {
        Self {
            record,
            window: Presence::new(),
            today,
            opening: (session.clone(), session.save_without_memories(scope)),
            kept: session.save(scope),
            noted: session.clone(),
            replaced: Vec::new(),
            games: IndexMap::new(),
            is_in_record: false,
            failure: None,
            notices: Vec::new(),
        }
    }

    pub fn record(&self) -> &GameRecord {
        &self.record
    }

    /// The last game of this kind that no other open window has.
    pub fn last_left(&self, game: GameId, is_at_table: bool) -> Result<Option<RecordedGame>> {
        self.record.last_left_for(self.window.name(), game.name, Some(is_at_table))
    }

    /// A save of what `init.wg` and the flags have set.
    pub fn set_up(&self) -> &str {
        &self.opening.1
    }

    /// Whether the game is still as it was when the window opened.
    pub fn is_as_opened(&self, game: GameId, session: &Session) -> bool {
        session.shares_state(game, &self.opening.0)
    }

    /// Why the latest changes are not on disk.
    pub fn failure(&self) -> Option<&Error> {
        self.failure.as_ref()
    }

    /// What has happened to the file, in sentences for the player.
    pub fn take_notices(&mut self) -> Vec<String> {
        std::mem::take(&mut self.notices)
    }

    /// Notes the games that a command has taken off the table.
    pub(super) fn watch(&mut self, before: &Session, after: &Session) {
        for game in before.registry.games() {
            let id = |session: &Session| session.tag(game).and_then(|tag| tag.id);
            let has_unnoted_moves = before.progress(game) > GameProgress::Untouched
                && !before.shares_state(game, &self.noted);
            if id(before) != id(after) && has_unnoted_moves && self.replaced.len() < MOST_REPLACED {
                self.replaced.push((game, before.clone()));
            }
        }
    }

    /// Leaves the record of the games in `session` as it is, until they change.
    pub fn pass_over(&mut self, session: &Session) {
        self.noted = session.clone();
    }

    /// Puts whatever has changed on disk. What fails is tried again at the next call.
    pub fn keep(&mut self, session: &Session, scope: &Scope) {
        self.note_games(session);
        let save = session.save(scope);
        let mut outcome = self.set_aside_damage().and_then(|_| self.write(session, &save));
        if outcome.is_err() && self.set_aside_damage().unwrap_or(false) {
            outcome = self.write(session, &save);
        }
        self.failure = outcome.err();
    }

    /// Keeps the session a last time, even if only the file has changed.
    pub fn leave(&mut self, session: &Session, scope: &Scope) {
        if self.is_in_record {
            self.kept.clear();
        }
        self.keep(session, scope);
        self.window.leave();
    }

    fn note_games(&mut self, session: &Session) {
        let changed =
            session.registry.games().filter(|&game| !session.shares_state(game, &self.noted));
        let on_table: Vec<_> = changed.map(|game| (game, session.clone())).collect();
        for (game, session) in std::mem::take(&mut self.replaced).into_iter().chain(on_table) {
            let Some(played) = played_game(game, &session) else { continue };
            let key = (played.game, played.tag);
            if !played.summary.moves.is_empty() || self.games.contains_key(&key) {
                let (moment, day) = (SystemTime::now(), (self.today)());
                self.games.insert(key, NotedGame { played, moment, day, is_saved: false });
            }
        }
        self.noted = session.clone();
    }

    /// Tells whether there was any.
    fn set_aside_damage(&mut self) -> Result<bool> {
        let Some(aside) = self.record.set_aside_if_damaged()? else { return Ok(false) };
        self.notices.push(format!(
            "The record of games was damaged. It is set aside as {}, and a new one begins.",
            paths::to_text(aside)
        ));
        if std::mem::take(&mut self.is_in_record) {
            self.kept.clear();
        }
        Ok(true)
    }

    fn write(&mut self, session: &Session, save: &str) -> Result<()> {
        if save == self.kept && self.games.values().all(|game| game.is_saved) {
            return Ok(());
        }
        // Variables that are too large to keep must not cost the games too.
        let size = store::check_size(save);
        let storable = if size.is_ok() { save.into() } else { session.save(&Scope::default()) };
        let window_save = WindowSave { save: storable, set_up: Some(self.opening.1.clone()) };
        let was_there = self.record.write(|writer| {
            let was_there =
                writer.keep_window(&mut self.window, &begun_games(session), &window_save)?;
            for game in self.games.values().filter(|game| !game.is_saved || !was_there) {
                writer.keep_game(&game.played, self.window.name(), game.moment, game.day)?;
            }
            Ok(was_there)
        })?;
        if self.is_in_record && !was_there {
            self.notices.push("The record of games had been deleted or replaced. This window's games are in it again.".into());
        }
        self.games.values_mut().for_each(|game| game.is_saved = true);
        self.is_in_record = true;
        size.map(|()| self.kept = save.into())
    }

    /// Lets `session` bring back the words that were found in the latest puzzles.
    pub fn lend_memories(record: &GameRecord, session: &mut Session) {
        for game in session.registry.games() {
            // Without them a game only starts afresh. The next save tells what is wrong with the file.
            for recorded in record.latest(game.name, game.record.remembered).unwrap_or_default() {
                let save =
                    SavedSession::parse("", &recorded.save, session.registry, &Cancel::default());
                save.iter()
                    .filter(|save| save.is_as_written())
                    .for_each(|save| save.lend_memories(session));
            }
        }
    }
}

fn begun_games(session: &Session) -> Vec<&'static str> {
    let begun =
        session.registry.games().filter(|&game| session.progress(game) > GameProgress::NotBegun);
    begun.map(|game| game.name).collect()
}

/// None if it has not begun.
fn played_game(game: GameId, session: &Session) -> Option<PlayedGame> {
    // A Ctrl-C that was meant for a command must not keep its game from being saved.
    let (tag, cancel) = (session.tag(game)?, &Cancel::default());
    Some(PlayedGame {
        game: game.name,
        tag: tag.id?,
        daily: tag.daily,
        summary: (game.record.summary)(session, cancel).ok()?,
        share: game.share(session, cancel).ok()?,
        save: session.save_game(game),
    })
}
