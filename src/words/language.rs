//! The speakers of each language have their own idea of what its letters are.

use std::path::Path;

/// Accents fold as they do in any list, except as stated here.
#[derive(Debug, PartialEq, Eq)]
pub(crate) struct Language {
    /// The codes are from ISO 639-1. The first is the one that saves hold.
    pub codes: &'static [&'static str],
    /// These letters do not fold, and words sort in their order. One after `=` sorts as the letter
    /// before it does. A capital stands for a letter that only foreign words have.
    alphabet: &'static str,
    /// A list for learners may have one of these before a word. They have spaces between them.
    articles: &'static str,
    /// The first of each pair is read as the second.
    pub variants: &'static [(char, char)],
    /// If this is set, I is the capital of ı, and İ of i.
    pub has_dotless_i: bool,
    /// Where nouns have capitals, a capital is no sign of a name.
    pub capitalises_nouns: bool,
}

const fn language(
    codes: &'static [&'static str],
    alphabet: &'static str,
    articles: &'static str,
) -> Language {
    Language {
        codes,
        alphabet,
        articles,
        variants: &[],
        has_dotless_i: false,
        capitalises_nouns: false,
    }
}

const LATIN: &str = "abcdefghijklmnopqrstuvwxyz";

/// Older Romanian text has a cedilla in place of the comma below.
const ROMANIAN_VARIANTS: &[(char, char)] = &[('\u{15f}', '\u{219}'), ('\u{163}', '\u{21b}')];

const HEBREW_FINAL_FORMS: &[(char, char)] =
    &[('ך', 'כ'), ('ם', 'מ'), ('ן', 'נ'), ('ף', 'פ'), ('ץ', 'צ')];

/// An Arabic keyboard types some of these for Persian letters, and the others only carry a sign.
const PERSIAN_VARIANTS: &[(char, char)] = &[
    ('\u{64a}', '\u{6cc}'), // Arabic yeh
    ('\u{649}', '\u{6cc}'), // alef maksura
    ('\u{626}', '\u{6cc}'), // yeh with hamza
    ('\u{643}', '\u{6a9}'), // Arabic kaf
    ('\u{622}', '\u{627}'), // alef with madda
    ('\u{623}', '\u{627}'), // alef with hamza above
    ('\u{625}', '\u{627}'), // alef with hamza below
    ('\u{624}', '\u{648}'), // waw with hamza
    ('\u{629}', '\u{647}'), // teh marbuta
    ('\u{6c0}', '\u{647}'), // heh with yeh
];

#[rustfmt::skip]
pub(crate) static LANGUAGES: [Language; 26] = [
    language(&["ca"], "abc=çdefghijklmnopqrstuvwxyz", "el la els les un una l'"),
    language(&["cs"], "a=ábcčd=ďe=é=ěfghi=íjklmn=ňo=ópqrřsšt=ťu=ú=ůvwxy=ýzž", ""),
    language(&["da"], "abcdefghijklmnopqrstuvwxyzæøå", "en et at"),
    Language {
        capitalises_nouns: true,
        ..language(&["de"], "a=äbcdefghijklmno=öpqrstu=üvwxyz", "der die das ein eine")
    },
    language(&["el"], "αβγδεζηθικλμνξοπρστυφχψω", "ο η το οι τα"),
    language(&["en"], LATIN, "the a an to"),
    language(&["es"], "abcdefghijklmnñopqrstuvwxyz", "el la los las un una"),
    Language { variants: PERSIAN_VARIANTS, ..language(&["fa"], "ابپتثجچحخدذرزژسشصضطظعغفقکگلمنوهی", "") },
    language(&["fi"], "abcdefghijklmnopqrstuvwxyzåäö", ""),
    language(&["fr"], LATIN, "le la les un une des l'"),
    Language { variants: HEBREW_FINAL_FORMS, ..language(&["he"], "אבגדהוזחטיכלמנסעפצקרשת", "") },
    language(&["hr"], "abcčćdđefghijklmnopQrsštuvWXYzž", ""),
    language(&["hu"], "a=ábcde=éfghi=íjklmno=óö=őpqrstu=úü=űvwxyz", "a az egy"),
    language(&["is"], "aábCdðeéfghiíjklmnoópQrstuúvWxyýZþæö", "að"),
    language(&["it"], "abcdefghiJKlmnopqrstuvWXYz", "il lo la i gli le un uno una l' un'"),
    language(&["lt"], "a=ąbcčde=ę=ėfghi=į=yjklmnopQrsštu=ų=ūvWXzž", ""),
    language(&["nl"], LATIN, "de het een"),
    language(&["no", "nb", "nn"], "abcdefghijklmnopqrstuvwxyzæøå", "en ei et ein eit å"),
    language(&["pl"], "aąbcćdeęfghijklłmnńoópQrsśtuVwXyzźż", ""),
    language(&["pt"], "abc=çdefghijklmnopqrstuvwxyz", "o a os as um uma"),
    Language { variants: ROMANIAN_VARIANTS, ..language(&["ro"], "aăâbcdefghiîjklmnopqrsștțuvwxyz", "un o a") },
    Language { variants: &[('ё', 'е')], ..language(&["ru"], "абвгдежзийклмнопрстуфхцчшщъыьэюя", "") },
    language(&["sl"], "abcčdefghijklmnopQrsštuvWXYzž", ""),
    language(&["sv"], "abcdefghijklmnopqrstuvwxyzåäö", "en ett att"),
    Language { has_dotless_i: true, ..language(&["tr"], "abcçdefgğhıijklmnoöpQrsştuüvWXyz", "") },
    language(&["uk"], "абвгґдеєжзиіїйклмнопрстуфхцчшщьюя", ""),
];

impl Language {
    /// A region, as in `pt-BR` or `de_AT`, makes no difference.
    pub fn with_code(code: &str) -> Option<&'static Self> {
        let code = code.split(['-', '_']).next()?.to_lowercase();
        LANGUAGES.iter().find(|language| language.codes.contains(&code.as_str()))
    }

    /// A name such as `es_ES.txt` or `fr.dic` tells the language, but `no.txt` does not.
    pub(super) fn of_file(path: &Path, is_hunspell: bool) -> Option<&'static Self> {
        let (stem, ending) = path.file_name()?.to_str()?.split_once('.')?;
        let is_region =
            |part: &str| part.len() == 2 && part.bytes().all(|byte| byte.is_ascii_uppercase());
        let has_region = stem.split(['-', '_']).nth(1).is_some_and(is_region);
        Self::with_code(stem)
            .filter(|_| has_region || is_hunspell || stem.len() == 2 && ending.starts_with("dic"))
    }

    /// Finds the language whose articles start several of the phrases, and more than half.
    pub(super) fn with_articles_of(phrases: &[String]) -> Option<&'static Self> {
        let started = |language: &&Self| {
            phrases.iter().filter_map(|phrase| language.after_article(phrase)).count()
        };
        LANGUAGES.iter().max_by_key(started).filter(|best| started(best) > 1.max(phrases.len() / 2))
    }

    /// Gives the word of an entry such as `der Frosch` or `l'eau`.
    pub(super) fn after_article<'a>(&self, entry: &'a str) -> Option<&'a str> {
        let (at, mark) = entry.match_indices([' ', '\'', '’']).next()?;
        let article = entry[..at].to_lowercase() + if mark == " " { "" } else { "'" };
        let word = entry[at + mark.len()..].trim_start();
        (self.articles.split(' ').any(|known| known == article) && !word.contains(' '))
            .then_some(word)
    }

    pub fn code(&self) -> &'static str {
        self.codes[0]
    }

    /// `letter` is in lower case.
    pub fn has_letter(&self, letter: char) -> bool {
        letter != '=' && self.alphabet.contains(letter)
    }

    /// Letters that sort alike have one rank.
    pub(super) fn rank(&self, letter: char) -> Option<u32> {
        let mut rank = 1;
        self.alphabet.chars().find_map(|c| {
            rank = if c == '=' { rank - 1 } else { rank + 1 };
            (c.to_ascii_lowercase() == letter).then_some(rank)
        })
    }
}
