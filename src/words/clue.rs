//! A clue says what a word means, without giving it away.

use super::{Accents, Dictionary, Sense};

/// Further down, a sense is too rare to be worth more than the first one with a blank in it.
const SENSES_TRIED: usize = 3;

const BLANK: &str = "____";

impl Dictionary {
    /// Gives the word's part of speech and meanings, the best clue first. The word and its relatives
    /// are blanked out.
    pub fn clues(&self, word: &str) -> Vec<String> {
        let senses = self.senses(word).into_iter().filter(|sense| !sense.speaks_of_sex);
        let clue = |sense: Sense| (sense.part_of_speech.is_some(), as_clue(word, sense));
        let mut clues: Vec<_> = senses.take(SENSES_TRIED).map(clue).collect();
        clues.sort_by_key(|(is_built_in, clue)| (*is_built_in, clue.contains(BLANK)));
        clues.into_iter().map(|(_, clue)| clue).collect()
    }
}

fn as_clue(word: &str, sense: Sense) -> String {
    let secrets = [word, sense.headword].map(|secret| Accents::Fold.spell(secret));
    let secrets = [secrets[0].as_str(), &secrets[1]];
    let form = sense.form.map(|form| format!(", {form}")).unwrap_or_default();
    let label = sense.part_of_speech.map(|part| format!("({part}{form}) ")).unwrap_or_default();
    // "noun" and "plural" are words too.
    let label = if masked(&label, secrets) == label { label } else { String::new() };
    label + &masked(sense.meaning, secrets)
}

fn masked(meaning: &str, secrets: [&str; 2]) -> String {
    let mut masked = String::new();
    for piece in meaning.split_inclusive(|c: char| !c.is_alphabetic()) {
        let token = piece.trim_end_matches(|c: char| !c.is_alphabetic());
        let gives_away =
            secrets.iter().any(|secret| are_related(&Accents::Fold.spell(token), secret));
        masked.extend([if gives_away { BLANK } else { token }, &piece[token.len()..]]);
    }
    masked
}

/// Two words are related if one is inside the other, or if they differ only in their endings, as
/// "happy" and "happily" do.
fn are_related(token: &str, secret: &str) -> bool {
    /// These begin many words that have nothing to do with them.
    const LITTLE_WORDS: [&str; 9] = ["and", "are", "but", "for", "has", "not", "the", "was", "who"];
    let (short, long) = if token.len() < secret.len() { (token, secret) } else { (secret, token) };
    let shared = short.bytes().zip(long.bytes()).take_while(|(a, b)| a == b).count();
    short == long
        || short.len() >= 3
            && !LITTLE_WORDS.contains(&token)
            && (long.contains(short) && (short.len() > 3 || short == secret)
                || shared >= 5
                || shared >= 3 && shared + 1 >= short.len())
}

#[cfg(test)]
mod tests {
    use regex_lite::Regex;

    use super::*;
    use crate::words::Builtin;

    #[test]
    fn stems_are_masked() {
        let meaning = "in a happy, Unhappily hapless way";
        assert_eq!(masked(meaning, ["happily"; 2]), "in a ____, ____ hapless way");
        assert_eq!(masked("one who runs or ran", ["runner", "run"]), "one who ____ or ran");
        assert_eq!(masked("the main idea", ["theme"; 2]), "the main idea");
    }

    #[test]
    fn no_clue_holds_its_word_or_is_coarse() {
        let coarse =
            Regex::new(r"\bsex(ual|ually|y)?\b|prostitut|genitals|penis|vagina|ethnic slur");
        let coarse = coarse.unwrap();
        let dictionary = Dictionary::default();
        for word in Builtin::Standard.lines().lines().filter(|word| word.len() >= 4) {
            for clue in dictionary.clues(word) {
                assert!(!clue.to_lowercase().contains(word), "{word}: {clue}");
                assert!(!coarse.is_match(&clue), "{word}: {clue}");
            }
        }
    }

    #[test]
    fn a_clue_says_which_form_is_wanted() {
        assert!(Dictionary::default().clues("geese")[0].starts_with("(noun, plural) "));
    }
}
