//! A word list is one sorted buffer of letter codes, with its alphabet.

use std::any::Any;
use std::borrow::Cow;
use std::iter;
use std::ops::Range;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, Mutex, OnceLock, PoisonError, Weak};

use rustc_hash::{FxHashMap, FxHashSet};

use super::{Alphabet, Builtin, letter_index};
use crate::error::Result;

/// This is longer than any real word, and short enough to search by recursion.
pub(super) const MAX_WORD_LETTERS: usize = 250;

pub(crate) struct WordList {
    alphabet: Alphabet,
    /// The words are distinct and in order, and a newline follows each.
    lines: Cow<'static, [u8]>,
    /// The games keep their own structures over these words here, by name.
    indexes: Mutex<FxHashMap<&'static str, Arc<IndexSlot>>>,
}

#[derive(Default)]
struct IndexSlot {
    index: OnceLock<Arc<dyn Any + Send + Sync>>,
    questions: AtomicUsize,
}

impl WordList {
    /// Takes sorted lines of `a` to `z` as they are, so that start-up copies nothing.
    pub(super) fn embedded(lines: &'static str) -> Self {
        Self::new(Alphabet::english(), lines.as_bytes().into())
    }

    /// Takes lines of lower-case letters, in any order and with repeats.
    pub(super) fn from_lines(text: String) -> Result<Self> {
        let (alphabet, lines) = if text.is_ascii() {
            (Alphabet::english(), text.into_bytes())
        } else {
            let letters: FxHashSet<char> = text.chars().filter(|&c| c != '\n').collect();
            let alphabet = Alphabet::of(letters.into_iter().collect())?;
            let codes = text.chars().map(|c| alphabet.code(c).unwrap_or(b'\n')).collect();
            (alphabet, codes)
        };
        Ok(Self::from_codes(alphabet, lines))
    }

    fn from_codes(alphabet: Alphabet, mut lines: Vec<u8>) -> Self {
        if !split(&lines).is_sorted_by(|a, b| a < b) {
            lines = sorted_and_distinct(&lines, alphabet.letters().len());
        }
        Self::new(alphabet, lines.into())
    }

    fn new(alphabet: Alphabet, lines: Cow<'static, [u8]>) -> Self {
        Self { alphabet, lines, indexes: Mutex::default() }
    }

    /// Gives the copy in use already, if there is one, so that sessions share it and its indexes.
    pub(super) fn shared(self) -> Arc<Self> {
        static IN_USE: Mutex<Vec<Weak<WordList>>> = Mutex::new(Vec::new());
        let mut in_use = IN_USE.lock().unwrap_or_else(PoisonError::into_inner);
        in_use.retain(|list| list.strong_count() > 0);
        let is_alike =
            |list: &Arc<Self>| list.lines == self.lines && list.alphabet == self.alphabet;
        in_use.iter().filter_map(Weak::upgrade).find(is_alike).unwrap_or_else(|| {
            let list = Arc::new(self);
            in_use.push(Arc::downgrade(&list));
            list
        })
    }

    pub(super) fn amended(&self, added: &[String], removed: &FxHashSet<String>) -> Result<Self> {
        let encoded = added.iter().map(|word| self.alphabet.encode(word));
        let Some(added) = encoded.collect::<Option<Vec<_>>>() else {
            // New letters change the codes.
            let words = self.words().map(|codes| self.alphabet.decode(codes));
            let words = words.filter(|word| !removed.contains(word)).chain(added.iter().cloned());
            return Self::from_lines(words.map(|word| word + "\n").collect());
        };
        let removed: FxHashSet<_> =
            removed.iter().filter_map(|word| self.alphabet.encode(word)).collect();
        let mut lines = Vec::with_capacity(self.lines.len());
        let kept = self.words().filter(|&word| !removed.contains(word));
        for word in kept.chain(added.iter().map(Vec::as_slice)) {
            lines.extend_from_slice(word);
            lines.push(b'\n');
        }
        Ok(Self::from_codes(self.alphabet.clone(), lines))
    }

    pub fn alphabet(&self) -> &Alphabet {
        &self.alphabet
    }

    pub fn count(&self) -> usize {
        memchr::memchr_iter(b'\n', &self.lines).count()
    }

    /// Gives every word as letter codes, in order.
    pub fn words(&self) -> impl Iterator<Item = &[u8]> {
        split(&self.lines)
    }

    /// Gives every word with its place, which [`Self::word_at`] takes and which sorts as it does.
    pub fn placed_words(&self) -> impl Iterator<Item = (u32, &[u8])> {
        self.placed(0..self.lines.len())
    }

    /// Gives the words that start with `first`, and either end there or go on with a letter that
    /// `may_follow`. The others are skipped without being read.
    pub fn starting_with(
        &self,
        first: u8,
        may_follow: impl Fn(u8) -> bool,
    ) -> impl Iterator<Item = (u32, &[u8])> {
        let (start, end) = (self.offset_of(&[first]), self.offset_of(&[first + 1]));
        let offset_of =
            move |second| start + first_line_not_before(&self.lines[start..end], &[first, second]);
        let seconds = self.alphabet.codes().filter(move |&second| may_follow(second));
        let longer = seconds.map(move |second| offset_of(second)..offset_of(second + 1));
        // No letter's code is 0, so only a word of one letter sorts before this pair.
        iter::once(start..offset_of(0)).chain(longer).flat_map(|bytes| self.placed(bytes))
    }

    fn placed(&self, bytes: Range<usize>) -> impl Iterator<Item = (u32, &[u8])> {
        let mut next = bytes.start as u32;
        split(&self.lines[bytes]).map(move |word| {
            next += word.len() as u32 + 1;
            (next - word.len() as u32 - 1, word)
        })
    }

    pub fn word_at(&self, place: u32) -> &[u8] {
        let rest = &self.lines[place as usize..];
        &rest[..rest.iter().position(|&code| code == b'\n').unwrap_or(rest.len())]
    }

    pub fn first_letter_at(&self, place: u32) -> u8 {
        self.lines[place as usize]
    }

    /// Counts how often each letter of the alphabet is used.
    pub fn letter_uses(&self) -> Arc<Vec<u64>> {
        self.index("letter uses", || {
            let mut uses = [0; 256];
            self.lines.iter().for_each(|&code| uses[usize::from(code)] += 1);
            self.alphabet.codes().map(|code| uses[usize::from(code)]).collect()
        })
    }

    /// Gives the index of this name, which is built at the first call. `build` may use rayon only
    /// through `on_own_pool`.
    pub fn index<T: Send + Sync + 'static>(
        &self,
        name: &'static str,
        build: impl FnOnce() -> T,
    ) -> Arc<T> {
        let slot = self.slot(name);
        let index = slot.index.get_or_init(|| Arc::new(build())).clone();
        index.downcast().expect("one name is one type of index")
    }

    /// Counts a question that could be answered by reading the list, and tells whether there have
    /// been enough of them for an index to be quicker. So a single puzzle never pays for one.
    pub fn repays_index(&self, name: &'static str) -> bool {
        const READINGS_AN_INDEX_COSTS: usize = 16;
        let slot = self.slot(name);
        slot.index.get().is_some()
            || slot.questions.fetch_add(1, Ordering::Relaxed) >= READINGS_AN_INDEX_COSTS
    }

    fn slot(&self, name: &'static str) -> Arc<IndexSlot> {
        self.indexes.lock().unwrap_or_else(PoisonError::into_inner).entry(name).or_default().clone()
    }

    /// Most words of an English list are in `large`, unless it is so long that it has the commonest too.
    pub(super) fn looks_english(&self) -> bool {
        *self.index("looks English", || {
            let (english, step) = (Builtin::Large.list(), self.count().div_ceil(1000).max(1));
            let sample = self
                .words()
                .step_by(step)
                .map(|word| english.contains(&self.alphabet.decode(word)));
            let (known, unknown): (Vec<_>, Vec<_>) = sample.partition(|&is_known| is_known);
            known.len() > unknown.len()
                || ["their", "which", "would"].iter().all(|word| self.contains(word))
        })
    }

    pub fn contains(&self, word: &str) -> bool {
        let Some(codes) = self.alphabet.encode(word) else { return false };
        split(&self.lines[self.offset_of(&codes)..]).next() == Some(&codes)
    }

    /// Finds where the first word that is not before `codes` starts.
    fn offset_of(&self, codes: &[u8]) -> usize {
        first_line_not_before(&self.lines, codes)
    }
}

impl std::fmt::Debug for WordList {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        write!(f, "WordList of {} words", self.count())
    }
}

/// Most comparisons are settled by a number that holds the word's first letters.
fn sorted_and_distinct(lines: &[u8], letters: usize) -> Vec<u8> {
    let bits = letters.ilog2() + 1;
    let key = |word: &[u8]| {
        let start = word.iter().zip(1..=u64::BITS / bits);
        start.fold(0, |key, (&code, place)| {
            key | (letter_index(code) as u64 + 1) << (u64::BITS - place * bits)
        })
    };
    let mut end = 0;
    let entry = |word: &[u8]| {
        end += word.len() as u32 + 1;
        (key(word), end - word.len() as u32 - 1, end)
    };
    let mut entries: Vec<_> = split(lines).map(entry).collect();
    let line = |&(_, start, end): &(u64, u32, u32)| &lines[start as usize..end as usize];
    // The stable sort is the one that profits from lists that are nearly in order.
    entries.sort_by_key(|entry| entry.0);
    entries.chunk_by_mut(|a, b| a.0 == b.0).for_each(|ties| ties.sort_by_key(line));
    entries.dedup_by(|a, b| a.0 == b.0 && line(a) == line(b));
    let mut sorted = Vec::with_capacity(lines.len());
    entries.iter().for_each(|entry| sorted.extend_from_slice(line(entry)));
    sorted
}

/// Does a binary search in sorted lines that each end in a newline.
pub(super) fn first_line_not_before(lines: &[u8], key: &[u8]) -> usize {
    let (mut low, mut high) = (0, lines.len());
    while low < high {
        let start = memchr::memrchr(b'\n', &lines[..(low + high) / 2]).map_or(0, |at| at + 1);
        let line = split(&lines[start..]).next().unwrap_or_default();
        if line < key { low = start + line.len() + 1 } else { high = start }
    }
    low
}

fn split(lines: &[u8]) -> impl Iterator<Item = &[u8]> {
    let mut start = 0;
    memchr::memchr_iter(b'\n', lines)
        .map(move |end| &lines[std::mem::replace(&mut start, end + 1)..end])
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn long_words_with_one_start_are_sorted_too() {
        let words = "zzzzzzzzzzzzzb\nzzzzzzzzzzzz\nzzzzzzzzzzzzza\nzzzzzzzzzzzzzb\na\n";
        let list = WordList::from_lines(words.into()).unwrap();
        assert_eq!(&*list.lines, b"a\nzzzzzzzzzzzz\nzzzzzzzzzzzzza\nzzzzzzzzzzzzzb\n");
    }

    #[test]
    fn words_are_chosen_by_their_first_two_letters() {
        let list = WordList::from_lines("at\nb\nba\nbad\nbe\nby\nbye\ncat\n".into()).unwrap();
        let chosen = |first, seconds: &[u8]| {
            let words = list.starting_with(first, |second| seconds.contains(&second));
            Vec::from_iter(words.map(|(place, _)| list.alphabet().decode(list.word_at(place))))
        };
        assert_eq!(chosen(b'b', b"ayz"), ["b", "ba", "bad", "by", "bye"]);
        assert_eq!(chosen(b'b', b""), ["b"]);
        assert_eq!(chosen(b'c', b"a"), ["cat"]);
        assert_eq!(chosen(b'z', b"az"), [""; 0]);
    }

    #[test]
    fn words_come_out_sorted_and_once() {
        let list = WordList::from_lines("oca\nñu\nnube\noca\n".into()).unwrap();
        let words: Vec<_> = list.words().map(|codes| list.alphabet().decode(codes)).collect();
        assert_eq!(words, ["nube", "ñu", "oca"]);
        assert!(words.iter().all(|word| list.contains(word)));
        assert!(["", "nu", "nubes", "a", "ocas"].iter().all(|word| !list.contains(word)));
    }
}
