//! A save is read here with the games that are registered.

use std::path::Path;
use std::sync::Arc;

use itertools::chain;

use super::game_state::SharedState;
use super::session::unshared;
use super::{GameId, Games, Session};
use crate::chance::Generator;
use crate::environment::Environment;
use crate::error::{Error, Result};
use crate::game_basics::progress::GameProgress;
use crate::phrase::quote;
use crate::store::{self, Envelope, Words};
use crate::work::cancel::Cancel;

#[derive(Clone)]
pub(crate) struct SavedSession {
    games: Games,
    pub envelope: Envelope,
    /// These are in the order of the games. A game that its rules refuse is kept as its error.
    states: Vec<Result<SharedState>>,
}

impl SavedSession {
    /// Messages call the file `name`. A game that the save does not have has not begun.
    pub fn parse(name: &str, text: &str, games: Games, cancel: &Cancel) -> Result<Self> {
        let (envelope, parts) = store::parse(name, text)?;
        let mut states: Vec<_> = games.iter().map(|game| Ok((game.state.fresh)())).collect();
        for part in parts {
            let game = known_game(games, &part.game).map_err(|error| error.in_file(name, None))?;
            let state = (game.state.read)(&part.json, cancel)
                .map_err(|error| part.damaged(name, &error))?;
            states[games.place_of(game)] =
                state.map_err(|error| error.within(format_args!("its {}", game.title)));
        }
        Ok(Self { games, envelope, states })
    }

    /// Reads a save from the record, unless it is damaged or was edited.
    pub fn if_sound(text: &str, games: Games) -> Option<Self> {
        Self::parse("", text, games, &Cancel::default())
            .ok()
            .filter(|save| save.envelope.is_as_written)
    }

    /// A word list that has moved is also looked for in `folder`. Gives a warning too, about files
    /// that have moved or changed.
    pub fn restore(
        &self,
        folder: Option<&Path>,
        environment: &Environment,
    ) -> Result<(Session, Option<String>)> {
        let Envelope { current, seed, draws, words, .. } = &self.envelope;
        let (dictionary, warning) =
            words.restore(folder, environment).map_err(|error| error.within("its words"))?;
        let session = Session {
            games: self.games,
            current: current.as_ref().map(|name| known_game(self.games, name)).transpose()?,
            generator: Generator::resumed(*seed, *draws)?,
            dictionary: Arc::new(dictionary),
            states: self.states.iter().cloned().collect::<Result<_>>()?,
        };
        let of_games = session.states.iter().filter_map(|state| state.rejoin_files(environment));
        let warning = chain(warning, of_games).reduce(|first, second| format!("{first} {second}"));
        Ok((session, warning))
    }

    pub fn progress(&self, game: GameId) -> GameProgress {
        let state = self.states[self.games.place_of(game)].as_ref();
        state.map_or(GameProgress::Untouched, |state| state.progress())
    }

    pub fn has_begun(&self, game: GameId) -> bool {
        self.progress(game) > GameProgress::NotBegun
    }

    /// Takes `game` as `other` has it, unless that would change anything that is here.
    pub fn adopt(&mut self, game: GameId, other: &Self) {
        let has_word_game =
            self.games.iter().any(|game| game.uses_word_list && self.has_begun(game));
        let has_own_words = has_word_game || !self.envelope.words.are_default();
        let words_clash = has_own_words && self.envelope.words != other.envelope.words;
        if self.has_begun(game) || game.uses_word_list && words_clash {
            return;
        }
        if game.uses_word_list {
            self.envelope.words = other.envelope.words.clone();
        }
        let place = self.games.place_of(game);
        self.states[place] = other.states[place].clone();
        self.envelope.current.get_or_insert_with(|| game.name.into());
    }

    /// Takes what a window's opening has set, in `newer`, and that of the saved one had not.
    pub fn take_settings(&mut self, newer: &Self, older: &Self) {
        self.envelope.words.take_settings(&newer.envelope.words, &older.envelope.words);
        self.envelope.script.take_settings(&newer.envelope.script, &older.envelope.script);
        for (own, settings) in self.states.iter_mut().zip(newer.states.iter().zip(&older.states)) {
            let (Ok(own), (Ok(newer), Ok(older))) = (own, settings) else { continue };
            if own.progress() == GameProgress::NotBegun && newer.progress() > GameProgress::NotBegun
            {
                unshared(own).take_up(&**newer);
            } else {
                unshared(own).take_settings(&**newer, &**older);
            }
        }
    }

    /// Tells whether `game` would be judged by the same list in `session` as here.
    pub fn suits(&self, game: GameId, session: &Session) -> bool {
        !game.uses_word_list || self.envelope.words.have_same_list(&Words::of(&session.dictionary))
    }

    /// Puts `game` on the table of `session`, with its list and house words. House words that the
    /// session has stay. Gives a warning about files that have moved or changed.
    pub fn take_up(
        &self,
        game: GameId,
        session: &mut Session,
        environment: &Environment,
    ) -> Result<Option<String>> {
        let place = self.games.place_of(game);
        let state = self.states[place].clone()?;
        unshared(&mut session.states[place]).take_up(&*state);
        session.current = Some(game);
        let (present, mut words) = (Words::of(&session.dictionary), self.envelope.words.clone());
        words.add_house_words(&present, None);
        if !game.uses_word_list || words == present && !session.dictionary.is_missing() {
            return Ok(state.rejoin_files(environment));
        }
        let (dictionary, warning) = words.restore(Some(&environment.folder), environment)?;
        session.dictionary = Arc::new(dictionary);
        Ok(warning)
    }

    /// Lets the games of `session` remember what was played here.
    pub fn lend_memories(&self, session: &mut Session) {
        for (own, saved) in session.states.iter_mut().zip(&self.states) {
            saved.iter().for_each(|saved| unshared(own).remember(&**saved));
        }
    }
}

fn known_game(games: Games, name: &str) -> Result<GameId> {
    games.named(name).ok_or_else(|| Error::file(format!("there is no game {}", quote(name))))
}
