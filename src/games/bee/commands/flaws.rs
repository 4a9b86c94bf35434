//! `batch` points out the hives that an editor would not print.

use rustc_hash::FxHashSet;

use crate::games::bee::engine::{Hive, Tally};
use crate::shell::prelude::*;
use crate::words::Accents;

/// These two keep the memory of a batch within bounds, however long it is.
const MOST_LISTED: usize = 1000;
const MOST_REMEMBERED: usize = 100_000;

results! {
    /// Each field lists the numbers of the lines that have one flaw.
    pub(super) struct Flaws {
        no_words: Vec<usize>,
        no_pangram: Vec<usize>,
        repeated: Vec<usize>,
    }
}

#[derive(Default)]
pub(super) struct FlawFinder {
    /// Each hive has its center first, and then the other letters in order.
    seen: FxHashSet<[char; 7]>,
    no_words: FlawedLines,
    no_pangram: FlawedLines,
    repeated: FlawedLines,
}

#[derive(Default)]
struct FlawedLines {
    count: usize,
    first: Vec<(usize, Hive)>,
}

impl FlawedLines {
    fn add(&mut self, line: usize, hive: Hive) {
        self.count += 1;
        self.first.extend((self.count <= MOST_LISTED).then_some((line, hive)));
    }

    fn present(self, view: &mut View, flaw: &str, accents: Accents) -> Vec<usize> {
        const SHOWN: usize = 5;
        let name =
            |(line, hive): &(usize, Hive)| format!("{} in line {line}", hive.written(accents));
        let named = self.first.iter().take(SHOWN).map(name);
        let more = (self.count > SHOWN).then(|| format!("{} more", self.count - SHOWN));
        if self.count > 0 {
            view.warn(format!("{flaw}: {}", series(named.chain(more), "and")));
        }
        self.first.into_iter().map(|(line, _)| line).collect()
    }
}

impl FlawFinder {
    pub fn note(&mut self, line: usize, hive: Hive, tally: Tally) {
        match tally {
            Tally { words: 0, .. } => self.no_words.add(line, hive),
            Tally { pangrams: 0, .. } => self.no_pangram.add(line, hive),
            _ => {}
        }
        let mut letters = hive.letters();
        letters[1..].sort_unstable();
        let has_room = self.seen.len() < MOST_REMEMBERED;
        let is_new =
            if has_room { self.seen.insert(letters) } else { !self.seen.contains(&letters) };
        if !is_new {
            self.repeated.add(line, hive);
        }
    }

    pub fn present(self, view: &mut View, accents: Accents) -> Flaws {
        Flaws {
            no_words: self.no_words.present(view, "No words", accents),
            no_pangram: self.no_pangram.present(view, "No pangram", accents),
            repeated: self.repeated.present(view, "Repeated", accents),
        }
    }
}
