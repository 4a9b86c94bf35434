//! The autosaver keeps the prompt's session, and every game that is played in it, in the record of games.

use std::path::Path;
use std::rc::Rc;

use indexmap::IndexMap;

use super::{GameId, Games, SavedSession, Session};
use crate::environment::Environment;
use crate::error::{Error, Result};
use crate::game_basics::progress::GameProgress;
use crate::game_basics::tag::{Aid, PuzzleMemory};
use crate::lang::Scope;
use crate::store;
use crate::store::record::{Changes, GameQuery, GameRecord, Patience, PlayedGame, WindowSave};
use crate::work::cancel::Cancel;

/// So many games are kept of those that one line begins and replaces, as a loop does.
const MOST_REPLACED: usize = 1000;

pub(crate) struct Autosaver {
    record: Rc<dyn GameRecord>,
    environment: Environment,
    /// This is the session as `init.wg` and the flags left it.
    opening: Session,
    /// This is the save of that session.
    pub set_up: String,
    /// This save is on disk, or is not worth putting there.
    kept: String,
    /// This session's games were the last to be noted.
    noted: Session,
    /// These games have left the table since then.
    replaced: Vec<(GameId, Session)>,
    /// All of this window's games are kept by name and tag, so that they outlast the file.
    games: IndexMap<(&'static str, u64), NotedGame>,
    /// This much has been learned of puzzles, and is not on disk yet.
    memories: IndexMap<String, PuzzleMemory>,
    is_in_record: bool,
    /// This is why the latest changes are not on disk.
    pub(super) failure: Option<Error>,
    /// These sentences tell the player what has happened to the file.
    pub(super) notices: Vec<String>,
}

struct NotedGame {
    played: PlayedGame,
    is_saved: bool,
}

impl Autosaver {
    /// The session as it is now is not worth keeping.
    pub fn new(
        record: Rc<dyn GameRecord>,
        environment: Environment,
        session: &Session,
        scope: &Scope,
    ) -> Self {
        Self {
            record,
            environment,
            opening: session.clone(),
            set_up: session.save_without_memories(scope),
            kept: session.save(scope),
            noted: session.clone(),
            replaced: Vec::new(),
            games: IndexMap::new(),
            memories: IndexMap::new(),
            is_in_record: false,
            failure: None,
            notices: Vec::new(),
        }
    }

    /// Tells whether the game is still as it was when the window opened.
    pub fn is_as_opened(&self, game: GameId, session: &Session) -> bool {
        session.shares_state(game, &self.opening)
    }

    /// Notes the games that a command has taken off the table.
    pub(super) fn watch(&mut self, before: &Session, after: &Session) {
        for game in before.games.iter() {
            let id = |session: &Session| session.tag(game).and_then(|tag| tag.id);
            let has_unnoted_moves = before.progress(game) > GameProgress::Untouched
                && !before.shares_state(game, &self.noted);
            if id(before) != id(after) && has_unnoted_moves && self.replaced.len() < MOST_REPLACED {
                self.replaced.push((game, before.clone()));
            }
        }
    }

    /// Gives what any window has learned of a puzzle, unless this one has later news.
    pub(super) fn recall(&self, key: &str) -> Option<PuzzleMemory> {
        // A record that cannot be read is told of when the move is saved.
        (!self.memories.contains_key(key)).then(|| self.record.memory(key).ok()?)?
    }

    pub(super) fn remember(&mut self, key: String, memory: PuzzleMemory) {
        if self.memories.len() < MOST_REPLACED || self.memories.contains_key(&key) {
            self.memories.insert(key, memory);
        }
    }

    /// Puts whatever has changed on disk. What fails is tried again at the next call.
    pub fn keep(&mut self, session: &Session, scope: &Scope) {
        let patience = if self.failure.is_some() { Patience::Little } else { Patience::Usual };
        self.keep_with(patience, session, scope);
    }

    /// Keeps the session a last time, even if only the file has changed.
    pub fn leave(&mut self, session: &Session, scope: &Scope) {
        if self.is_in_record {
            self.kept.clear();
        }
        self.keep_with(Patience::Much, session, scope);
    }

    fn keep_with(&mut self, patience: Patience, session: &Session, scope: &Scope) {
        self.note_games(session);
        let save = session.save(scope);
        self.note_repairs();
        let was_in_record = self.is_in_record;
        let mut outcome = self.write(patience, session, &save);
        if self.note_repairs() {
            outcome = self.write(patience, session, &save);
        } else if was_in_record && matches!(outcome, Ok(false)) {
            self.notices.push("The record of games had been deleted or replaced. This window's games are in it again.".into());
        }
        self.failure = outcome.err();
    }

    fn note_games(&mut self, session: &Session) {
        // A house word that settles a dispute changes the score without a move.
        let has_new_house = session.dictionary.house() != self.noted.dictionary.house();
        let changed = session.games.iter().filter(|&game| {
            !session.shares_state(game, &self.noted)
                || has_new_house && session.current == Some(game)
        });
        let on_table: Vec<_> = changed.map(|game| (game, session.clone())).collect();
        for (game, session) in std::mem::take(&mut self.replaced).into_iter().chain(on_table) {
            let Some(played) = played_game(game, &session, &self.environment) else { continue };
            let key = (played.game, played.tag);
            if !played.summary.moves.is_empty() || self.games.contains_key(&key) {
                // The order is that of the last moves, whatever the clock says.
                self.games.shift_remove(&key);
                self.games.insert(key, NotedGame { played, is_saved: false });
            }
        }
        self.noted = session.clone();
    }

    /// Tells whether the record has been mended. What it has lost of this window is written again.
    fn note_repairs(&mut self) -> bool {
        let notices = self.record.take_notices();
        if notices.is_empty() {
            return false;
        }
        self.notices.extend(notices);
        self.games.values_mut().for_each(|game| game.is_saved = false);
        if std::mem::take(&mut self.is_in_record) {
            self.kept.clear();
        }
        true
    }

    /// Gives false if the record did not have this window.
    fn write(&mut self, patience: Patience, session: &Session, save: &str) -> Result<bool> {
        let are_games_saved = self.games.values().all(|game| game.is_saved);
        if save == self.kept && are_games_saved && self.memories.is_empty() {
            return Ok(true);
        }
        // Variables that are too large to keep must not cost the games too.
        let size = store::check_size(save);
        let storable = if size.is_ok() { save.into() } else { session.save(&Scope::default()) };
        let has_begun = |game: &GameId| session.progress(*game) > GameProgress::NotBegun;
        let changes = Changes {
            begun: session.games.iter().filter(has_begun).map(|game| game.name).collect(),
            window: WindowSave { save: storable, set_up: Some(self.set_up.clone()) },
            games: self.games.values().map(|game| (&game.played, game.is_saved)).collect(),
            memories: &self.memories,
        };
        let was_there = self.record.keep(&changes, patience)?;
        self.memories.clear();
        self.games.values_mut().for_each(|game| game.is_saved = true);
        self.is_in_record = true;
        size.map(|()| self.kept = save.into()).and(Ok(was_there))
    }

    /// Lets `session` bring back the words that were found in the latest puzzles.
    pub fn lend_memories(record: &dyn GameRecord, session: &mut Session) {
        for game in session.games.iter() {
            let latest = GameQuery::Latest { game: game.name, most: game.record.remembered };
            // Without them a game only starts afresh. The next save tells what is wrong with the file.
            for recorded in record.games(latest).unwrap_or_default() {
                let save = SavedSession::if_sound(&recorded.save, session.games);
                save.inspect(|save| save.lend_memories(session));
            }
        }
    }

    /// Gives a row for each game that a save in this folder holds or remembers, the latest first.
    pub fn games_in(
        save: &str,
        folder: Option<&Path>,
        games: Games,
        environment: &Environment,
    ) -> Option<Vec<PlayedGame>> {
        let (session, _) =
            SavedSession::if_sound(save, games)?.restore(folder, environment).ok()?;
        let rows = |game| {
            let latest_first = [session.clone()].into_iter().chain(session.with_each_earlier(game));
            latest_first.filter_map(move |session| played_game(game, &session, environment))
        };
        Some(games.iter().flat_map(rows).collect())
    }
}

/// Gives nothing for a game that has not begun.
fn played_game(game: GameId, session: &Session, environment: &Environment) -> Option<PlayedGame> {
    // A Ctrl-C that was meant for a command must not keep its game from being saved.
    let (tag, cancel) = (session.tag(game)?, &Cancel::default());
    let mut summary = (game.record.summary)(session, cancel).ok()?;
    summary.is_rated &= !tag.aids.contains(&Aid::Restart);
    let is_judged = !(game.uses_word_list && session.dictionary.is_missing());
    Some(PlayedGame {
        game: game.name,
        tag: tag.id?,
        // Other people's words on the day's board are not the user's daily game.
        daily: tag.daily.filter(|_| !summary.is_at_table),
        summary,
        share: if is_judged { Some(game.share(session, cancel).ok()?) } else { None },
        words: game.uses_word_list.then(|| store::Words::of(&session.dictionary)),
        save: session.save_game(game),
        moved: ((environment.now)(), tag.day_of_move((environment.today)())),
    })
}
