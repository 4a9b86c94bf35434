//! Hints about one word at a time, for both word games.

use super::{Accents, Builtin, define};

/// Which word the last hint was about.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Clues {
    pub last: Option<String>,
    pub is_revealed: bool,
}

impl Clues {
    /// Moves on to the next of the `unfound` words, and after the last to the first again.
    pub fn next<'a>(&mut self, unfound: &'a [String]) -> Option<&'a str> {
        let last = self.last.as_deref().map(difficulty);
        let mut by_difficulty: Vec<_> =
            unfound.iter().map(|word| (difficulty(word), word)).collect();
        by_difficulty.sort_unstable();
        let (_, word) = by_difficulty
            .iter()
            .find(|(difficulty, _)| Some(*difficulty) > last)
            .or(by_difficulty.first())?;
        *self = Self { last: Some(word.to_string()), is_revealed: false };
        Some(word)
    }

    /// The word of the last clue if that is still open, and otherwise the next.
    pub fn reveal<'a>(&mut self, unfound: &'a [String]) -> Option<&'a str> {
        let open =
            unfound.iter().find(|word| !self.is_revealed && self.last.as_ref() == Some(word));
        let word = open.map(String::as_str).or_else(|| self.next(unfound))?;
        self.is_revealed = true;
        Some(word)
    }
}

/// Words with a definition come first, then everyday ones, then short ones. Ties are not in
/// alphabetical order, which would give letters away.
fn difficulty(word: &str) -> (bool, bool, usize, u32, &str) {
    let scrambled =
        word.bytes().fold(0u32, |hash, byte| (hash ^ u32::from(byte)).wrapping_mul(0x9e37_79b1));
    let is_undefined = define(&Accents::Fold.spell(word)).is_empty();
    (is_undefined, !Builtin::Common.list().contains(word), word.chars().count(), scrambled, word)
}

/// The word's part of speech and meaning, with the word and its relatives blanked out.
pub(crate) fn clue(word: &str) -> Option<String> {
    const SENSES_TRIED: usize = 3;
    let word = Accents::Fold.spell(word);
    let clues = define(&word).into_iter().take(SENSES_TRIED).map(|sense| {
        let form = if sense.headword == word { "" } else { ", inflected" };
        format!(
            "({}{form}) {}",
            sense.part_of_speech,
            masked(sense.meaning, [&word, sense.headword])
        )
    });
    clues.min_by_key(|clue| clue.contains(BLANK))
}

const BLANK: &str = "____";

fn masked(meaning: &str, secrets: [&str; 2]) -> String {
    let mut masked = String::new();
    for piece in meaning.split_inclusive(|c: char| !c.is_alphabetic()) {
        let token = piece.trim_end_matches(|c: char| !c.is_alphabetic());
        let gives_away = secrets.iter().any(|secret| are_related(&token.to_lowercase(), secret));
        masked.extend([if gives_away { BLANK } else { token }, &piece[token.len()..]]);
    }
    masked
}

/// One is inside the other, or they differ only in their endings, as "happy" and "happily" do.
fn are_related(a: &str, b: &str) -> bool {
    let (short, long) = if a.len() < b.len() { (a, b) } else { (b, a) };
    let shared = short.bytes().zip(long.bytes()).take_while(|(a, b)| a == b).count();
    short == long
        || short.len() >= 3
            && (long.contains(short) && (short.len() > 3 || short == b)
                || shared >= 5
                || shared >= 3 && shared + 1 >= short.len())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn stems_are_masked() {
        assert_eq!(
            masked("in a happy, Unhappily hapless way", ["happily"; 2]),
            "in a ____, ____ hapless way"
        );
        assert_eq!(masked("one who runs or ran", ["runner", "run"]), "one who ____ or ran");
    }

    #[test]
    fn no_clue_holds_its_word() {
        let list = Builtin::Common.list();
        for word in
            list.words().filter(|word| word.len() >= 4).map(|word| str::from_utf8(word).unwrap())
        {
            let meaning = clue(word).and_then(|clue| Some(clue.split_once(')')?.1.to_lowercase()));
            assert!(!meaning.unwrap_or_default().contains(word), "{word}");
        }
    }
}
