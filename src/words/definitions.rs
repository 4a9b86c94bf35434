//! A table says what words mean. `data/build.py` makes it from WordNet and our own definitions.

use std::io::Read;
use std::sync::LazyLock;

use flate2::bufread::GzDecoder;

use super::Dictionary;
use super::list::first_line_not_before;

/// Each line has a word, a part of speech and a meaning, with tabs between. They are sorted by
/// word, and a word's everyday sense comes first. A meaning after `!` speaks of sex, and is no
/// clue. A meaning `=goose` stands for the senses of that word, and is followed by the name of the
/// form.
static TABLE: LazyLock<String> = LazyLock::new(|| {
    let packed: &[u8] = include_bytes!("../../data/definitions.tsv.gz");
    let mut table = String::with_capacity(5 * packed.len());
    GzDecoder::new(packed).read_to_string(&mut table).expect("the table is tested");
    table
});

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Sense<'a> {
    /// The headword is the word itself, or the one that it is a form of.
    pub headword: &'a str,
    /// A list's own definitions have none.
    pub part_of_speech: Option<&'static str>,
    pub meaning: &'a str,
    /// This says which form of the headword the word is, such as "plural".
    pub form: Option<&'static str>,
    pub speaks_of_sex: bool,
}

/// An entry is a line of the table.
enum Entry {
    Own(Sense<'static>),
    FormOf { base: &'static str, part_of_speech: &'static str, form: &'static str },
}

impl Entry {
    fn parse(headword: &'static str, rest: &'static str) -> Option<Self> {
        let (part_of_speech, meaning) = rest.split_once('\t')?;
        if let Some(link) = meaning.strip_prefix('=') {
            let (base, form) = link.split_once('\t')?;
            return Some(Self::FormOf { base, part_of_speech, form });
        }
        let marked = meaning.strip_prefix('!');
        let (meaning, speaks_of_sex) = (marked.unwrap_or(meaning), marked.is_some());
        Some(Self::Own(Sense {
            headword,
            part_of_speech: Some(part_of_speech),
            meaning,
            form: None,
            speaks_of_sex,
        }))
    }
}

fn entries(word: &str) -> impl Iterator<Item = Entry> {
    let lines = TABLE[first_line_not_before(TABLE.as_bytes(), word.as_bytes())..].lines();
    lines
        .filter_map(|line| line.split_once('\t'))
        .take_while(move |(headword, _)| *headword == word)
        .filter_map(|(headword, rest)| Entry::parse(headword, rest))
}

/// Gives the senses of the word and of those that it is a form of, the everyday one first. `word`
/// is in lower case, without accents.
pub(super) fn define(word: &str) -> Vec<Sense<'static>> {
    let mut senses = Vec::new();
    for entry in entries(word) {
        match entry {
            Entry::Own(sense) => senses.push(sense),
            Entry::FormOf { base, part_of_speech, form } => {
                senses.extend(entries(base).filter_map(|entry| match entry {
                    Entry::Own(sense) if sense.part_of_speech == Some(part_of_speech) => {
                        Some(Sense { form: Some(form), ..sense })
                    }
                    _ => None,
                }))
            }
        }
    }
    senses
}

impl Dictionary {
    /// Gives one line for an answer key.
    pub fn brief_definition(&self, word: &str) -> Option<String> {
        let sense = self.senses(word).into_iter().min_by_key(|sense| sense.speaks_of_sex)?;
        Some(match sense.form {
            Some(form) => format!("{form} of {}: {}", sense.headword, sense.meaning),
            None => sense.meaning.into(),
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_form_leads_to_the_base_that_a_person_would_think_of() {
        let forms = [
            ("geese", "goose", "plural"),
            ("ran", "run", "past form"),
            ("cities", "city", "plural"),
            ("hoped", "hope", "past form"),
            ("hopped", "hop", "past form"),
            ("happiest", "happy", "superlative"),
            ("writes", "write", "present tense"),
            ("dines", "dine", "present tense"),
            ("swinging", "swing", "-ing form"),
            ("hugging", "hug", "-ing form"),
        ];
        for (word, headword, form) in forms {
            let first = define(word)[0];
            assert_eq!((first.headword, first.form), (headword, Some(form)), "{word}");
        }
    }

    #[test]
    fn look_alikes_do_not() {
        assert!(define("seed").iter().all(|sense| sense.headword == "seed"));
        assert!(define("dines").iter().all(|sense| sense.headword == "dine"));
        assert_eq!(define("goed"), []);
        assert_eq!(define(""), []);
    }

    #[test]
    fn the_everyday_sense_comes_first() {
        let parts = [("see", "verb"), ("put", "verb"), ("come", "verb"), ("well", "adverb")];
        for (word, part_of_speech) in parts {
            assert_eq!(define(word)[0].part_of_speech, Some(part_of_speech), "{word}");
        }
    }

    #[test]
    fn a_label_keeps_its_brackets() {
        let is_labelled = |sense: &Sense| sense.meaning.starts_with("(American football) a play");
        assert!(define("running").iter().any(is_labelled));
    }

    #[test]
    fn an_innocent_word_has_no_coarse_sense() {
        assert!(!define("spade").is_empty());
        assert!(!TABLE.contains("(ethnic slur)") && !TABLE.contains("offensive term for"));
        for word in ["come", "tart", "hugging", "colored"] {
            let coarse = ["sex", "semen", "orgasm", "genital", "skin", "Black"];
            let is_coarse = |sense: &&Sense| coarse.iter().any(|part| sense.meaning.contains(part));
            assert_eq!(define(word).iter().find(is_coarse), None);
        }
    }

    #[test]
    fn a_key_says_that_a_word_is_inflected() {
        assert!(
            Dictionary::default()
                .brief_definition("geese")
                .unwrap()
                .starts_with("plural of goose: ")
        );
    }
}
