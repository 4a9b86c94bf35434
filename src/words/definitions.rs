//! What words mean, from WordNet. `data/build.py` makes the table.

use std::io::Read;
use std::sync::LazyLock;

use super::Builtin;
use super::list::first_line_not_before;

/// Lines of word, part of speech and meaning, sorted by word. A meaning `=goose` marks an
/// irregular form.
static TABLE: LazyLock<String> = LazyLock::new(|| {
    let packed: &[u8] = include_bytes!("../../data/definitions.tsv.gz");
    let mut table = String::with_capacity(4 * packed.len());
    flate2::bufread::GzDecoder::new(packed)
        .read_to_string(&mut table)
        .expect("the table is tested");
    table
});

/// For each part of speech: the table's name for it, ours, and its regular endings with what
/// they replace.
type PartOfSpeech = (&'static str, &'static str, &'static [(&'static str, &'static str)]);

const PARTS_OF_SPEECH: [PartOfSpeech; 4] = [
    ("noun", "noun", &[("s", ""), ("ies", "y"), ("es", ""), ("men", "man")]),
    (
        "verb",
        "verb",
        &[("s", ""), ("ies", "y"), ("es", ""), ("ed", "e"), ("ed", ""), ("ing", "e"), ("ing", "")],
    ),
    (
        "adj",
        "adjective",
        &[("er", "e"), ("er", ""), ("est", "e"), ("est", ""), ("ier", "y"), ("iest", "y")],
    ),
    ("adv", "adverb", &[]),
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Sense {
    /// The word itself, or the one that it is a form of.
    pub headword: &'static str,
    pub part_of_speech: &'static str,
    pub meaning: &'static str,
}

/// The (word, meaning) rows of one word as one part of speech.
fn rows(word: &str, part: &'static str) -> Vec<(&'static str, &'static str)> {
    let lines = TABLE[first_line_not_before(TABLE.as_bytes(), word.as_bytes())..].lines();
    let of_word = lines
        .filter_map(|line| line.split_once('\t'))
        .take_while(|(headword, _)| *headword == word);
    of_word
        .filter_map(|(headword, rest)| {
            Some((headword, rest.strip_prefix(part)?.strip_prefix('\t')?))
        })
        .collect()
}

/// The word's own senses, commonest first in each part of speech, then those of the words that
/// it is a form of. `word` is in lower case, without accents.
pub(crate) fn define(word: &str) -> Vec<Sense> {
    let (mut own, mut inflected) = (Vec::new(), Vec::new());
    for (part, part_of_speech, endings) in PARTS_OF_SPEECH {
        let senses_of = |word: &str| -> Vec<_> {
            let meanings =
                rows(word, part).into_iter().filter(|(_, meaning)| !meaning.starts_with('='));
            meanings
                .map(|(headword, meaning)| Sense { headword, part_of_speech, meaning })
                .collect()
        };
        own.extend(senses_of(word));
        // WordNet also lists "seed" as a form of "seed", to keep it from being taken for one of "see".
        let irregular: Vec<_> =
            rows(word, part).iter().filter_map(|(_, meaning)| meaning.strip_prefix('=')).collect();
        inflected.extend(
            irregular.iter().filter(|&&base| base != word).flat_map(|base| senses_of(base)),
        );
        if irregular.is_empty() && !word.ends_with("ss") && Builtin::Large.list().contains(word) {
            let bases = endings.iter().filter_map(|(ending, before)| {
                Some(format!("{}{before}", word.strip_suffix(ending)?))
            });
            let mut senses = bases.filter(|base| base.len() > 1).map(|base| senses_of(&base));
            inflected.extend(senses.find(|senses| !senses.is_empty()).unwrap_or_default());
        }
    }
    own.extend(inflected);
    own
}

#[cfg(test)]
mod tests {
    use super::*;

    fn headwords(word: &str) -> Vec<&'static str> {
        let mut headwords: Vec<_> = define(word).iter().map(|sense| sense.headword).collect();
        headwords.dedup();
        headwords
    }

    #[test]
    fn forms_lead_to_their_headwords() {
        let forms = [
            ("geese", "goose"),
            ("ran", "run"),
            ("cities", "city"),
            ("boxes", "box"),
            ("hoped", "hope"),
            ("hopped", "hop"),
            ("later", "late"),
        ];
        for (form, headword) in forms {
            assert_eq!(headwords(form).last(), Some(&headword), "{form}");
        }
    }

    #[test]
    fn look_alikes_do_not() {
        assert_eq!(headwords("seed"), ["seed"]);
        assert_eq!(headwords("goed"), [""; 0]);
        assert_eq!(headwords(""), [""; 0]);
    }

    #[test]
    fn a_label_keeps_its_brackets() {
        assert!(define("running")[0].meaning.starts_with("(American football) a play"));
    }

    #[test]
    fn offensive_senses_are_left_out() {
        assert!(!define("spade").is_empty());
        assert!(!TABLE.contains("(ethnic slur)") && !TABLE.contains("offensive term for"));
    }
}
