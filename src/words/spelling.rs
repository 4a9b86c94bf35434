//! One spelling for each word, whatever its case, accents and Unicode form.

use std::borrow::Cow;
use std::cmp::Ordering;

use unicode_normalization::char::{decompose_canonical, is_combining_mark};
use unicode_normalization::{IsNormalized, UnicodeNormalization, is_nfc_quick};

use super::{Language, Letters};
use crate::phrase::join;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Accents {
    /// `ñ` and `ä` are letters of their own.
    Keep,
    /// `é` is `e` and `ß` is `ss`. Only Latin and Greek fold: `й` is no accented `и`.
    #[default]
    Fold,
    /// They fold, except on these letters.
    Except(Letters),
}

impl Accents {
    pub fn language(&self) -> Option<&'static Language> {
        if let Self::Except(letters) = self { letters.language } else { None }
    }

    pub fn has_dotless_i(&self) -> bool {
        self.language().is_some_and(|language| language.has_dotless_i)
    }

    /// `text` as a list with this setting spells it: in lower case, composed, and without joiners.
    pub fn spell(&self, text: &str) -> String {
        if text.is_ascii() && !self.has_dotless_i() {
            return text.to_ascii_lowercase();
        }
        self.spell_lower_case(&self.lower_case(text))
    }

    /// The rest of [`Self::spell`], after [`Self::lower_case`].
    pub(super) fn spell_lower_case(&self, lower: &str) -> String {
        let lower = bare_letters(lower);
        let spelled = match self {
            Self::Keep => lower,
            Self::Fold => Letters::default().fold(&lower),
            Self::Except(letters) => letters.fold(&lower),
        };
        // Some letters compose with a mark only in lower case.
        if spelled.contains(is_combining_mark) { spelled.nfc().collect() } else { spelled }
    }

    /// Composed, and with all its accents.
    pub fn lower_case(&self, text: &str) -> String {
        if text.is_ascii() && !self.has_dotless_i() {
            return text.to_ascii_lowercase();
        }
        // Most words of a list are in lower case already.
        if text.chars().all(char::is_lowercase) && is_nfc_quick(text.chars()) == IsNormalized::Yes {
            return text.into();
        }
        let has_dotless_i = self.has_dotless_i();
        let with_small_i = |c| match c {
            // It would lower to two characters.
            'İ' => 'i',
            'I' if has_dotless_i => 'ı',
            _ => c,
        };
        let composed: String = text.nfc().map(with_small_i).collect();
        composed.to_lowercase()
    }

    /// As [`capital`], but in the list's language.
    pub fn capital(&self, letter: char) -> char {
        match letter {
            'i' if self.has_dotless_i() => 'İ',
            'ı' if self.has_dotless_i() => 'I',
            _ => capital(letter),
        }
    }

    pub fn capitals(&self, letters: impl IntoIterator<Item = char>) -> String {
        letters.into_iter().map(|letter| self.capital(letter)).collect()
    }

    /// Typed tiles, made ready to be parsed. A tile is a printed capital, so İ is a tile of its own
    /// where there are two letters i, and I is read as the list's language has it.
    pub fn as_tiles<'a>(&self, typed: &'a str) -> Cow<'a, str> {
        match self.has_dotless_i() {
            true => {
                typed.nfc().map(|c| if "iı".contains(c) { self.capital(c) } else { c }).collect()
            }
            false if typed.is_ascii() => typed.into(),
            false => typed.nfc().map(|c| if c == 'İ' { 'I' } else { c }).collect(),
        }
    }

    /// What tiles add to a word.
    pub fn spell_tiles(&self, letters: impl Iterator<Item = char>) -> String {
        match self.has_dotless_i() {
            true => self.spell(&capitals(letters)),
            false => self.spell(&letters.collect::<String>()),
        }
    }
}

/// The letters of typed tiles. They are in lower case, except for İ, which has none of its own.
pub(crate) fn tile_letters(typed: &str) -> Vec<char> {
    let parts = typed.split('İ').map(|part| Accents::Keep.spell(part));
    join(parts, "İ").chars().collect()
}

/// A joiner is part of how a word is written, but is no letter and needs no tile. Final ς is a form
/// of σ, and ŀ is an l with its joiner.
fn bare_letters(lower: &str) -> String {
    let mut kept = String::with_capacity(lower.len());
    let mut chars = lower.chars().peekable();
    while let Some(c) = chars.next() {
        let (before, after) = (kept.chars().next_back(), chars.peek());
        let is_inside = after.is_some_and(|after| after.is_alphabetic());
        let is_joiner = match (before, c) {
            (Some(_), '\u{200c}' | '\u{200d}') => true,
            (Some('l'), '·' | '‧') => after == Some(&'l'),
            (Some('а'..='ґ'), '\'' | '’' | 'ʼ') => is_inside,
            (Some('א'..='ת'), '\'' | '׳') => true,
            _ => false,
        };
        if !is_joiner {
            kept.push(match c {
                'ŀ' => 'l',
                'ς' => 'σ',
                _ => c,
            });
        }
    }
    kept
}

/// A mark that composes with nothing, as many do in Hindi and Thai, is a letter of its own.
pub(crate) fn is_letter(c: char) -> bool {
    c.is_alphabetic() || is_combining_mark(c)
}

/// Russian lists for learners mark the stress, which composes with no letter.
pub(super) fn is_stress_mark(c: char) -> bool {
    matches!(c, '\u{300}' | '\u{301}')
}

/// Tells whether `c` is in a script whose accents fold.
pub(super) fn push_folded(spelled: &mut String, c: char) -> bool {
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
