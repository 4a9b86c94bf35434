//! A dictionary has the words that count in a session: a list, and the house rules on top of it.

use std::hash::Hasher;
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Arc, Mutex, PoisonError};

use fnv::FnvHasher;
use itertools::Itertools;

use super::definitions::define;
use super::{Accents, Builtin, House, ImportOptions, ListSource, Sense, Spellings, WordList};
use crate::error::{Error, Result};
use crate::phrase::{join, quote};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Origin {
    Builtin(Builtin),
    Files(Vec<ListSource>, Box<ImportOptions>),
}

#[derive(Clone, Debug)]
pub(crate) struct Dictionary {
    /// Each reading of files has its own origin, even where the words are the same.
    origin: Arc<Origin>,
    version: u64,
    accents: Accents,
    base: Arc<WordList>,
    spellings: Arc<Spellings>,
    /// Each word stands with a meaning that the list's file gives it. They are sorted by word.
    definitions: Arc<[(String, String)]>,
    house: Arc<House>,
    /// A puzzle's own answers stand in for this dictionary, whose words are then bonus words.
    wider: Option<Arc<Self>>,
    /// While the files are missing, this is their fingerprint, and the default list gives the
    /// words.
    missing: Option<Arc<str>>,
}

/// An amendment is some house rules, and a list with them applied.
type Amendment = (Arc<House>, Arc<WordList>);

/// These answers came with a puzzle.
#[derive(Clone, Debug)]
pub(crate) struct OwnAnswers {
    list: Arc<WordList>,
    version: u64,
}

impl OwnAnswers {
    /// The words are of letters alone.
    pub fn new(words: &[String]) -> Result<Self> {
        let list = WordList::from_lines(words.iter().flat_map(|word| [word, "\n"]).collect())?;
        Ok(Self { list: Arc::new(list), version: next_version() })
    }

    pub fn words(&self) -> Vec<String> {
        self.list.words().map(|word| self.list.alphabet().decode(word)).collect()
    }
}

impl PartialEq for OwnAnswers {
    fn eq(&self, other: &Self) -> bool {
        self.version == other.version || self.words() == other.words()
    }
}

impl Eq for OwnAnswers {}

fn next_version() -> u64 {
    static NEXT: AtomicU64 = AtomicU64::new(0);
    NEXT.fetch_add(1, Ordering::Relaxed)
}

impl Default for Dictionary {
    fn default() -> Self {
        Self::builtin(Builtin::default())
    }
}

impl Dictionary {
    pub fn builtin(list: Builtin) -> Self {
        Self::new(Origin::Builtin(list), Accents::Fold, list.list(), Spellings::default())
    }

    pub(super) fn new(
        origin: Origin,
        accents: Accents,
        base: Arc<WordList>,
        spellings: Spellings,
    ) -> Self {
        Self {
            origin: Arc::new(origin),
            version: next_version(),
            accents,
            base,
            spellings: Arc::new(spellings),
            definitions: Arc::default(),
            house: Arc::default(),
            wider: None,
            missing: None,
        }
    }

    #[cfg(test)]
    pub fn of_words(lines: String, accents: Accents) -> Self {
        let options = ImportOptions { accents: Some(accents), ..ImportOptions::default() };
        let list = WordList::from_lines(lines).unwrap().shared();
        Self::new(Origin::Files(Vec::new(), options.into()), accents, list, Spellings::default())
    }

    pub(super) fn defined_by(self, definitions: Vec<(String, String)>) -> Self {
        let sorted = definitions.into_iter().unique().sorted_by(|a, b| a.0.cmp(&b.0));
        Self { definitions: sorted.collect(), ..self }
    }

    /// Keeps all that a save knows of a list whose files cannot be read now.
    pub fn standing_in_for(origin: Origin, fingerprint: &str) -> Self {
        Self { origin: Arc::new(origin), missing: Some(fingerprint.into()), ..Self::default() }
    }

    pub fn is_missing(&self) -> bool {
        self.missing.is_some()
    }

    /// Fails if the allowed words would bring the alphabet past its limit.
    pub fn with_house(&self, house: House) -> Result<Self> {
        let brings_letters = house.has_other_letters || !self.base.alphabet().is_english();
        let dictionary = Self { house: Arc::new(house), version: next_version(), ..self.clone() };
        if brings_letters {
            dictionary.amended_list()?;
        }
        Ok(dictionary)
    }

    /// Gives a dictionary in which only these answers count.
    pub fn narrowed_to(&self, answers: &OwnAnswers) -> Self {
        Self {
            version: (answers.version + 1) << 32 | self.version,
            base: answers.list.clone(),
            house: Arc::default(),
            wider: Some(Arc::new(self.clone())),
            ..self.clone()
        }
    }

    pub fn spellings(&self) -> &Spellings {
        &self.spellings
    }

    /// Gives the list's own meanings of a word, and then, if it is English, the built-in ones.
    pub fn senses<'a>(&'a self, word: &str) -> Vec<Sense<'a>> {
        let first = self.definitions.partition_point(|(defined, _)| defined.as_str() < word);
        let own = self.definitions[first..].iter().take_while(|(defined, _)| defined == word);
        let own = own.map(|(word, meaning)| Sense {
            headword: self.spellings.shown(word),
            meaning,
            ..Sense::default()
        });
        own.chain(
            self.is_english().then(|| define(&Accents::Fold.spell(word))).into_iter().flatten(),
        )
        .collect()
    }

    pub fn has_definitions(&self) -> bool {
        !self.definitions.is_empty() || self.is_english()
    }

    /// Without a language, a list from a file is judged by its words.
    pub fn is_english(&self) -> bool {
        match (self.accents.language(), &self.wider) {
            (Some(language), _) => language.code() == "en",
            (None, Some(wider)) => wider.is_english(),
            (None, None) => self.is_builtin() || self.base.looks_english(),
        }
    }

    /// Gives the list as everyone who has its files has it.
    pub fn without_house(&self) -> Self {
        Self { house: Arc::default(), version: next_version(), ..self.clone() }
    }

    pub fn house(&self) -> &House {
        &self.house
    }

    pub fn name(&self) -> String {
        match &*self.origin {
            _ if self.wider.is_some() => "this puzzle".into(),
            Origin::Builtin(list) => list.name().into(),
            Origin::Files(sources, _) => {
                join(sources.iter().map(ListSource::name), " + ")
                    + if self.is_missing() { " (missing)" } else { "" }
            }
        }
    }

    pub fn origin(&self) -> &Origin {
        &self.origin
    }

    /// Tells lists apart, without their house words. Saves hold this FNV-1a hash, so it never
    /// changes.
    pub fn fingerprint(&self) -> String {
        if let Some(fingerprint) = &self.missing {
            return fingerprint.to_string();
        }
        let hash = self.base.index("fingerprint", || {
            let mut hasher = FnvHasher::default();
            for word in self.base.words() {
                hasher.write((self.base.alphabet().decode(word) + "\n").as_bytes());
            }
            hasher.finish()
        });
        format!("{:016x}", *hash)
    }

    pub fn is_builtin(&self) -> bool {
        matches!(*self.origin, Origin::Builtin(_))
    }

    pub fn accents(&self) -> Accents {
        self.accents
    }

    pub fn has_same_list(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.origin, &other.origin) || self.is_builtin() && self.origin == other.origin
    }

    /// Dictionaries of one version have the same words, so what was worked out with one holds for
    /// all.
    pub fn version(&self) -> u64 {
        self.version
    }

    /// Gives the words that are answers, with the house rules applied.
    pub fn list(&self) -> Arc<WordList> {
        self.amended_list().expect("`with_house` has checked the alphabet")
    }

    fn amended_list(&self) -> Result<Arc<WordList>> {
        if self.house.is_empty() {
            return Ok(self.base.clone());
        }
        // Only the latest is kept, and not by the session, or every undo step would hold a list.
        let latest = self.base.index("latest amendment", Mutex::<Option<Amendment>>::default);
        let mut latest = latest.lock().unwrap_or_else(PoisonError::into_inner);
        match &*latest {
            Some((house, list)) if Arc::ptr_eq(house, &self.house) => Ok(list.clone()),
            _ => {
                let list = Arc::new(self.house.amend(&self.base, self.accents)?);
                Ok(latest.insert((self.house.clone(), list)).1.clone())
            }
        }
    }

    /// Tells whether a puzzle may have this letter, though a short list may not use it.
    pub fn admits(&self, letter: char) -> bool {
        let is_own = self.accents.language().is_some_and(|language| language.has_letter(letter));
        is_own || self.base.alphabet().admits(letter)
    }

    /// Gives a typed lower-case letter as this list spells it, if a puzzle may have it.
    pub fn puzzle_letter(&self, typed: char) -> Result<char, LetterError> {
        if typed.is_ascii() && self.base.alphabet().code(typed).is_some() {
            return Ok(typed);
        }
        let accents = if self.is_builtin() { Accents::Keep } else { self.accents };
        let spelled: Vec<_> = accents.spell(&typed.to_string()).chars().collect();
        match spelled[..] {
            [letter] if self.admits(letter) => Ok(letter),
            _ if !typed.is_alphabetic() => Err(LetterError::NotALetter(typed)),
            _ => Err(LetterError::NotInList {
                letter: typed,
                list: self.name(),
                folds_to_two: spelled.len() != 1,
            }),
        }
    }

    /// Tells whether a word that is no answer is real enough to be acknowledged.
    pub fn is_bonus(&self, word: &str) -> bool {
        if let Some(wider) = &self.wider {
            return wider.list().contains(word) || wider.is_bonus(word);
        }
        let Origin::Builtin(list) = *self.origin else { return false };
        Builtin::Large.beside(list).list().contains(word) && !self.house.bans(word, self.accents)
    }

    /// Each bonus word is in one of these, among other words.
    pub fn bonus_sources(&self) -> Vec<Self> {
        match (&self.wider, &*self.origin) {
            (Some(wider), _) => [vec![(**wider).clone()], wider.bonus_sources()].concat(),
            (None, &Origin::Builtin(list)) => vec![Self::builtin(Builtin::Large.beside(list))],
            (None, Origin::Files(..)) => Vec::new(),
        }
    }

    /// Tells whether a bonus word would count if the list had the other of its two spellings.
    pub fn is_other_spelling(&self, word: &str) -> bool {
        let Origin::Builtin(list) = *self.origin else { return false };
        let is_only_there = |own: Builtin| {
            let other = own.in_other_spelling();
            !own.list().contains(word) && other.is_some_and(|other| other.list().contains(word))
        };
        is_only_there(list) || is_only_there(Builtin::Standard.beside(list))
    }

    /// Gives the words that count as everyday ones when a puzzle is chosen. They move only when the
    /// list does, so that a seed chooses the same puzzle from the same list.
    pub fn everyday_list(&self) -> Builtin {
        match *self.origin {
            Origin::Builtin(list) => list.common(),
            _ => Builtin::FirstCommon,
        }
    }

    /// Gives the built-in list that is in use, if that has a later edition.
    pub fn outdated_list(&self) -> Option<Builtin> {
        let Origin::Builtin(list) = *self.origin else { return None };
        (!list.is_latest()).then_some(list)
    }
}

impl PartialEq for Dictionary {
    fn eq(&self, other: &Self) -> bool {
        self.has_same_list(other) && self.house == other.house
    }
}

impl Eq for Dictionary {}

/// These are the reasons why a puzzle may not have a character.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum LetterError {
    NotALetter(char),
    NotInList { letter: char, list: String, folds_to_two: bool },
}

impl From<LetterError> for Error {
    fn from(error: LetterError) -> Self {
        match error {
            LetterError::NotALetter(typed) => Self::rule(format!("`{typed}` is not a letter")),
            LetterError::NotInList { letter, list, folds_to_two } => {
                let letter = super::capital(letter);
                let cause = format!("`{letter}` is not a letter of the list {}", quote(list));
                Self::rule(cause).with_help(if folds_to_two {
                    "it folds to two letters, unless the list is loaded with `accents=keep`"
                } else {
                    "`load dictionary FILE` brings another language's letters"
                })
            }
        }
    }
}
