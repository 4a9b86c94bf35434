//! What unit tests in several places share.

use proptest::test_runner::{Config, RngSeed};

use crate::words::{Accents, Dictionary, ImportOptions, Importer};

/// The same cases on every run.
pub(crate) fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}

pub(crate) fn dictionary_of<'a>(
    words: impl IntoIterator<Item = &'a String>,
    accents: Accents,
) -> Dictionary {
    let mut importer = Importer::new(ImportOptions {
        accents,
        has_header: Some(false),
        ..ImportOptions::default()
    });
    importer.add_text("list", &crate::phrase::join(words, "\n")).unwrap();
    importer.finish(Vec::new()).unwrap().0
}
