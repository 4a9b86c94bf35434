//! Single letters have plain forms, capitals and an alphabetical order.

use std::cmp::Ordering;

use unicode_normalization::char::{decompose_canonical, is_combining_mark};

/// A mark that composes with nothing, as many do in Hindi and Thai, is a letter of its own.
pub(crate) fn is_letter(c: char) -> bool {
    c.is_alphabetic() || is_combining_mark(c)
}

/// Tells whether `c` is in a script whose accents fold.
pub(super) fn push_folded(spelled: &mut String, c: char) -> bool {
    let base = base_letter(c);
    match plain_equivalent(base) {
        // These have only a mark of stress.
        None if matches!(c, 'ѐ' | 'ѝ') => spelled.push(base),
        Some(plain) => spelled.push_str(plain),
        None if base.is_ascii() || ('α'..='ω').contains(&base) => spelled.push(base),
        None => {
            spelled.push(c);
            return false;
        }
    }
    true
}

/// Tells whether `c` is only another way to write one letter or several, as `ǉ` and `ﬃ` are.
pub(super) fn is_ligature(c: char) -> bool {
    matches!(c, 'ſ' | 'ǆ'..='ǌ' | 'ǳ' | '\u{fb00}'..='\u{fdfb}' | '\u{fe70}'..='\u{fefc}' | 'ａ'..='ｚ')
}

/// Spells out the Latin letters that Unicode does not take apart into a base and an accent.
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

/// This order is no language's own. Saves and fingerprints hold words in it, so it never changes.
pub(crate) fn alphabetical(a: &str, b: &str) -> Ordering {
    a.chars().map(alphabetical_key).cmp(b.chars().map(alphabetical_key))
}

/// Gives one character that reads back as this letter, so `ı`, whose capital is I, stays small.
pub(crate) fn capital(letter: char) -> char {
    if letter.is_ascii() {
        return letter.to_ascii_uppercase();
    }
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
    fn a_marked_letter_follows_its_base() {
        let mut letters: Vec<_> = "oñnzäaßtsжёейїіи".chars().collect();
        letters.sort_by_key(|&c| alphabetical_key(c));
        assert_eq!(String::from_iter(letters), "aänñosßtzеёжиіїй");
    }
}
