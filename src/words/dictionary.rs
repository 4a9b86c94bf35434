//! The words that count in a session.

use std::sync::Arc;

use super::{Accents, Builtin, WordList, capital};
use crate::error::{Error, Result};
use crate::phrase::quote;

/// Where a list came from.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Origin {
    Builtin(Builtin),
    /// The names as they were typed.
    Files(Vec<String>),
}

#[derive(Clone, Debug)]
pub(crate) struct Dictionary {
    origin: Origin,
    accents: Accents,
    list: Arc<WordList>,
}

impl Default for Dictionary {
    fn default() -> Self {
        Self::builtin(Builtin::default())
    }
}

impl Dictionary {
    pub fn builtin(list: Builtin) -> Self {
        Self { origin: Origin::Builtin(list), accents: Accents::Fold, list: list.list() }
    }

    pub(super) fn new(origin: Origin, accents: Accents, list: WordList) -> Self {
        Self { origin, accents, list: Arc::new(list) }
    }

    pub fn name(&self) -> String {
        match &self.origin {
            Origin::Builtin(list) => list.name().into(),
            Origin::Files(names) => names.join(" + "),
        }
    }

    pub fn is_builtin(&self) -> bool {
        matches!(self.origin, Origin::Builtin(_))
    }

    pub fn accents(&self) -> Accents {
        self.accents
    }

    pub fn has_same_list(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.list, &other.list)
    }

    /// The answers.
    pub fn list(&self) -> Arc<WordList> {
        self.list.clone()
    }

    /// A typed lower-case letter as this list spells it, if a puzzle may have it.
    pub fn puzzle_letter(&self, typed: char) -> Result<char> {
        let accents = if self.is_builtin() { Accents::Keep } else { self.accents };
        let spelled: Vec<_> = accents.spell(&typed.to_string()).chars().collect();
        match spelled[..] {
            [letter] if self.list.alphabet().admits(letter) => Ok(letter),
            _ if !typed.is_alphabetic() => Err(Error::rule(format!("`{typed}` is not a letter"))),
            _ => {
                let cause = format!(
                    "`{}` is not a letter of the list {}",
                    capital(typed),
                    quote(self.name())
                );
                Err(Error::rule(cause).with_help(match spelled.len() {
                    1 => "`load dictionary FILE` brings another language's letters",
                    _ => "it folds to two letters, unless the list is loaded with `accents=keep`",
                }))
            }
        }
    }

    /// Whether a word that is no answer is real enough to be acknowledged.
    pub(super) fn is_bonus(&self, word: &str) -> bool {
        self.is_builtin() && Builtin::Large.list().contains(word)
    }
}

impl PartialEq for Dictionary {
    fn eq(&self, other: &Self) -> bool {
        self.has_same_list(other)
    }
}

impl Eq for Dictionary {}
