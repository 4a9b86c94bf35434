//! A report says what became of a list's entries.

use std::collections::BTreeMap;

use crate::phrase::quote;

/// These are the reasons why an entry is not in the list.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, strum::IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub(crate) enum Skip {
    #[strum(serialize = "names")]
    Name,
    NotLetters,
    #[strum(serialize = "phrases")]
    Phrase,
    TooLong,
    /// A hunspell dictionary says that the entry is no word.
    Flagged,
    #[strum(serialize = "duplicates")]
    Duplicate,
}

#[derive(Debug, Default)]
pub(crate) struct Skipped {
    pub count: usize,
    /// The first few entries are kept, in quotes.
    pub examples: Vec<String>,
}

impl Skipped {
    const EXAMPLES: usize = 3;

    pub(super) fn add(&mut self, entry: &str) {
        self.count += 1;
        if self.examples.len() < Self::EXAMPLES {
            self.examples.push(quote(entry));
        }
    }
}

#[derive(Debug, Default)]
pub(crate) struct Report {
    /// The words kept and all that was skipped add up to this.
    pub entries: usize,
    pub skipped: BTreeMap<Skip, Skipped>,
    /// These say how each file was read, unless it was plainly one word a line.
    pub readings: Vec<String>,
    /// This is set if some file was a table or lines of words, which may have a header.
    pub has_lines: bool,
    /// This is set if some file was a hunspell dictionary with its `.aff`.
    pub has_affixes: bool,
}

impl Report {
    pub(super) fn skip_all(&mut self, reason: Skip, skipped: Skipped) {
        if skipped.count > 0 {
            let all = self.skipped.entry(reason).or_default();
            all.count += skipped.count;
            all.examples.extend(skipped.examples);
            all.examples.truncate(Skipped::EXAMPLES);
        }
    }

    pub fn kept(&self) -> usize {
        self.entries - self.skipped.values().map(|skipped| skipped.count).sum::<usize>()
    }

    /// Gives the percentage of entries that were lost, if it is more than a few. A repeat is no
    /// loss, and neither is what its own dictionary calls no word.
    pub fn heavy_loss(&self) -> Option<usize> {
        let losses = self.skipped.range(..Skip::Flagged);
        let lost: usize = losses.map(|(_, skipped)| skipped.count).sum();
        (100 * lost > 3 * self.entries).then(|| (100 * lost).div_ceil(self.entries))
    }
}
