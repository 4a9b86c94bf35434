//! A round keeps the words that were refused, since whoever marks a list wants to see them.

use rpds::{RedBlackTreeMapSync, RedBlackTreeSetSync};

use crate::game_basics::player_name::MAX_PLAYERS;

/// Further words are not noted, and neither are those of more than [`MAX_PLAYERS`].
const MAX_WORDS: usize = 1000;

const MAX_LETTERS: usize = 250;

/// The keys are the players' names in lower case, since a refused word seats nobody.
#[derive(Clone, Debug, Default)]
pub(crate) struct RefusedWords(RedBlackTreeMapSync<String, RedBlackTreeSetSync<String>>);

impl RefusedWords {
    pub fn add(&mut self, player: &str, word: &str) {
        let player = player.to_lowercase();
        let mut words = self.0.get(&player).cloned().unwrap_or_default();
        let has_room =
            words.size() < MAX_WORDS && (!words.is_empty() || self.0.size() < MAX_PLAYERS);
        if has_room && word.chars().count() <= MAX_LETTERS {
            words.insert_mut(word.into());
            self.0.insert_mut(player, words);
        }
    }

    pub fn of(&self, player: &str) -> impl Iterator<Item = &String> {
        self.0.get(&player.to_lowercase()).into_iter().flatten()
    }

    pub fn players(&self) -> impl Iterator<Item = &String> {
        self.0.keys()
    }

    pub(super) fn remove_player(&mut self, player: &str) {
        self.0.remove_mut(&player.to_lowercase());
    }
}

/// A refused guess is no step for `undo`, so it makes no difference between two rounds.
impl PartialEq for RefusedWords {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

impl Eq for RefusedWords {}
