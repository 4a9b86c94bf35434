//! House rules allow or ban words, whatever the list says.

use rpds::RedBlackTreeSetSync;
use rustc_hash::FxHashSet;

use super::import::why_no_word;
use super::{Accents, WordList, alphabetical};
use crate::error::{Error, Result};
use crate::phrase::quote;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum HouseRule {
    Allow,
    Ban,
}

/// The words keep their accents, since the next list may not fold them.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct House {
    allowed: RedBlackTreeSetSync<String>,
    banned: RedBlackTreeSetSync<String>,
    /// This is set once any word has more than `a` to `z`. It saves looking through them all.
    pub(super) has_other_letters: bool,
}

impl House {
    /// The latest rule about a word is the one that holds.
    pub fn rule(&mut self, rule: HouseRule, typed: &str) -> Result<()> {
        let word = Accents::Keep.spell(typed);
        if word.is_empty() || why_no_word(&word).is_some() {
            return Err(Error::usage(format!("{} is not a word of letters alone", quote(typed))));
        }
        self.has_other_letters |= !word.is_ascii();
        let (gains, loses) = match rule {
            HouseRule::Allow => (&mut self.allowed, &mut self.banned),
            HouseRule::Ban => (&mut self.banned, &mut self.allowed),
        };
        loses.remove_mut(&word);
        gains.insert_mut(word);
        Ok(())
    }

    /// Lifts the bans on words that, with these accents, are spelled like one of `typed`.
    pub fn lift_bans(&mut self, typed: &[String], accents: Accents) {
        if self.has_other_letters {
            let lifted: FxHashSet<_> = typed.iter().map(|word| accents.spell(word)).collect();
            let stays = |banned: &&String| !lifted.contains(&accents.spell(banned));
            self.banned = self.banned.iter().filter(stays).cloned().collect();
        }
    }

    fn set(&self, rule: HouseRule) -> &RedBlackTreeSetSync<String> {
        if rule == HouseRule::Allow { &self.allowed } else { &self.banned }
    }

    pub fn count(&self, rule: HouseRule) -> usize {
        self.set(rule).size()
    }

    pub fn words(&self, rule: HouseRule) -> Vec<&String> {
        let mut words: Vec<_> = self.set(rule).iter().collect();
        words.sort_by(|a, b| alphabetical(a, b));
        words
    }

    pub fn is_empty(&self) -> bool {
        self.allowed.is_empty() && self.banned.is_empty()
    }

    pub(super) fn bans(&self, word: &str, accents: Accents) -> bool {
        self.banned.contains(word)
            || self.has_other_letters
                && self.banned.iter().any(|banned| accents.spell(banned) == word)
    }

    /// Gives `list` with these rules applied.
    pub(super) fn amend(&self, list: &WordList, accents: Accents) -> Result<WordList> {
        let banned: FxHashSet<_> = self.banned.iter().map(|word| accents.spell(word)).collect();
        let allowed = self.allowed.iter().map(|word| accents.spell(word));
        list.amended(&Vec::from_iter(allowed.filter(|word| !banned.contains(word))), &banned)
    }
}
