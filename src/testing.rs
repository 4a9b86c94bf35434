//! Unit tests in several places share these helpers.

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::{Config, RngSeed};

use crate::words::{Accents, Dictionary};

/// Gives the same cases on every run.
pub(crate) fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}

/// Tries so many cases, or as many as `WORDGAMES_FUZZ` asks for.
pub(crate) fn fuzzing(cases: u32) -> Config {
    seeded(std::env::var("WORDGAMES_FUZZ").map_or(cases, |cases| cases.parse().unwrap()))
}

/// Gives one of the samples, with a few pieces cut out, doubled or put in.
pub(crate) fn damaged(samples: &'static [&'static str]) -> impl Strategy<Value = Vec<u8>> {
    const PIECES: &str = "\n|\r|\t| |\"|'|,|;|:|/|\\|_|#|$|.|..|-|=|(|)|[|]|{|}|0|99999999999999999999|qu|É|ß|İ|\u{301}|語|\u{202e}|\u{feff}|\0|\u{1b}|null";
    let piece = prop_oneof![
        9 => select(Vec::from_iter(PIECES.split('|'))).prop_map(|piece| piece.as_bytes().to_vec()),
        1 => vec(any::<u8>(), 1..4),
    ];
    let edits = vec((any::<Index>(), 0..3, 1..9usize, piece), 1..5);
    (select(samples), edits).prop_map(|(sample, edits)| {
        let mut bytes = sample.as_bytes().to_vec();
        for (place, kind, length, piece) in edits {
            let at = place.index(bytes.len() + 1);
            let span = at..bytes.len().min(at + length);
            match kind {
                0 => drop(bytes.drain(span)),
                1 => drop(bytes.splice(at..at, bytes[span].to_vec())),
                _ => drop(bytes.splice(at..at, piece)),
            }
        }
        bytes
    })
}

pub(crate) fn dictionary_of<'a>(
    words: impl IntoIterator<Item = &'a String>,
    accents: Accents,
) -> Dictionary {
    Dictionary::of_words(
        words.into_iter().map(|word| accents.spell(word) + "\n").collect(),
        accents,
    )
}
