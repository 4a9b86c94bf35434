//! One spelling for each word, whatever its case, accents and Unicode form.

use std::cmp::Ordering;

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::{decompose_canonical, is_combining_mark};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, strum::VariantArray, strum::VariantNames)]
#[strum(serialize_all = "lowercase")]
pub(crate) enum Accents {
    /// `ñ` and `ä` are letters of their own.
    Keep,
    /// `é` is `e` and `ß` is `ss`. Only Latin and Greek fold: `й` is no accented `и`.
    #[default]
    Fold,
}

impl Accents {
    /// `text` as a list with this setting spells it: in lower case and composed.
    pub fn spell(self, text: &str) -> String {
        if text.is_ascii() {
            return text.to_ascii_lowercase();
        }
        let mut spelled = String::with_capacity(text.len());
        let mut after_foldable = false;
        // Dotted İ would lower to two characters, and final ς is a form of σ, not a letter.
        let lower = text.nfc().map(|c| if c == 'İ' { 'i' } else { c }).flat_map(char::to_lowercase);
        for c in lower.map(|c| if c == 'ς' { 'σ' } else { c }) {
            if self == Self::Keep {
                spelled.push(c);
            } else if !(is_stress_mark(c) || after_foldable && is_combining_mark(c)) {
                after_foldable = push_folded(&mut spelled, c);
            }
        }
        // Some letters compose with a mark only in lower case.
        if spelled.contains(is_combining_mark) { spelled.nfc().collect() } else { spelled }
    }
}

/// A mark that composes with nothing, as many do in Hindi and Thai, is a letter of its own.
pub(crate) fn is_letter(c: char) -> bool {
    c.is_alphabetic() || is_combining_mark(c)
}

/// Russian lists for learners mark the stress, which composes with no letter.
fn is_stress_mark(c: char) -> bool {
    matches!(c, '\u{300}' | '\u{301}')
}

/// Tells whether `c` is in a script whose accents fold.
fn push_folded(spelled: &mut String, c: char) -> bool {
    let base = base_letter(c);
    match plain_equivalent(base) {
        Some(plain) => spelled.push_str(plain),
        None if base.is_ascii() || ('α'..='ω').contains(&base) => spelled.push(base),
        None => {
            spelled.push(c);
            return false;
        }
    }
    true
}

/// Latin letters that Unicode does not take apart into a base and an accent.
fn plain_equivalent(c: char) -> Option<&'static str> {
    Some(match c {
        'ß' => "ss",
        'æ' => "ae",
        'œ' => "oe",
        'ĳ' => "ij",
        'þ' => "th",
        'ﬁ' => "fi",
        'ﬂ' => "fl",
        'ø' => "o",
        'ł' => "l",
        'đ' | 'ð' => "d",
        'ħ' => "h",
        'ı' => "i",
        _ => return None,
    })
}

fn base_letter(c: char) -> char {
    if c.is_ascii() {
        return c;
    }
    let mut base = None;
    decompose_canonical(c, |part| base = base.or(Some(part)));
    base.unwrap_or(c)
}

/// Sorts a letter right after the one that it is made from: n, ñ, o.
pub(super) fn alphabetical_key(c: char) -> (char, char) {
    // Ukrainian's own letters come after all the Russian ones in Unicode.
    let base = match base_letter(c) {
        'ґ' => 'г',
        'є' => 'е',
        'і' => 'и',
        base => plain_equivalent(base).and_then(|plain| plain.chars().next()).unwrap_or(base),
    };
    // Й comes after І and Ї.
    (base, if c == 'й' { char::MAX } else { c })
}

pub(crate) fn alphabetical(a: &str, b: &str) -> Ordering {
    a.chars().map(alphabetical_key).cmp(b.chars().map(alphabetical_key))
}

/// Always one character that reads back as this letter, so `ı`, whose capital is I, stays small.
pub(crate) fn capital(letter: char) -> char {
    let upper = if letter == 'ß' { Some('ẞ') } else { letter.to_uppercase().next() };
    upper.filter(|upper| upper.to_lowercase().eq([letter])).unwrap_or(letter)
}

pub(crate) fn capitals(letters: impl IntoIterator<Item = char>) -> String {
    letters.into_iter().map(capital).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_latin_and_greek_accents_fold() {
        let folded = ["Élève", "Straße", "ŒUF", "Łódź", "λόγος", "Йод", "ёж"]
            .map(|word| Accents::Fold.spell(word));
        assert_eq!(folded, ["eleve", "strasse", "oeuf", "lodz", "λογοσ", "йод", "ёж"]);
    }

    #[test]
    fn composed_and_decomposed_forms_are_one_word() {
        assert_eq!(Accents::Keep.spell("AN\u{303}O"), "año");
        assert_eq!(Accents::Fold.spell("an\u{303}o"), "ano");
        assert_eq!(Accents::Fold.spell("и\u{306}од"), "йод");
    }

    #[test]
    fn every_letter_reads_back_from_its_capital() {
        for typed in ('\0'..=char::MAX).filter(|&c| is_letter(c)) {
            for letter in Accents::Keep.spell(&typed.to_string()).chars() {
                assert_eq!(
                    Accents::Keep.spell(&capitals([letter])),
                    letter.to_string(),
                    "{typed:?}"
                );
            }
        }
        assert_eq!(capitals("éßıµſ".chars()), "Éẞıµſ");
        assert_eq!(Accents::Keep.spell("J\u{30c}"), "ǰ");
    }

    #[test]
    fn a_marked_letter_follows_its_base() {
        let mut letters: Vec<_> = "oñnzäaßtsжёейїіи".chars().collect();
        letters.sort_by_key(|&c| alphabetical_key(c));
        assert_eq!(String::from_iter(letters), "aänñosßtzеёжиіїй");
    }
}
