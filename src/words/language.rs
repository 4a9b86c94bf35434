//! The speakers of each language have their own idea of what its letters are.

/// Accents fold as they do in any list, except as stated here.
#[derive(Debug, PartialEq, Eq)]
pub(crate) struct Language {
    /// The codes are from ISO 639-1. The first is the one that saves hold.
    pub codes: &'static [&'static str],
    /// These letters look accented, but are letters of their own.
    pub own_letters: &'static str,
    /// The first of each pair is read as the second.
    pub variants: &'static [(char, char)],
    /// If this is set, I is the capital of ı, and İ of i.
    pub has_dotless_i: bool,
    /// Where nouns have capitals, a capital is no sign of a name.
    pub capitalises_nouns: bool,
}

const fn language(codes: &'static [&'static str], own_letters: &'static str) -> Language {
    Language { codes, own_letters, variants: &[], has_dotless_i: false, capitalises_nouns: false }
}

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

pub(crate) static LANGUAGES: [Language; 21] = [
    language(&["ca"], "ç"),
    language(&["cs"], "áčďéěíňóřšťúůýž"),
    language(&["da"], "æøå"),
    Language { capitalises_nouns: true, ..language(&["de"], "äöü") },
    language(&["el"], ""),
    language(&["en"], ""),
    language(&["es"], "ñ"),
    Language { variants: PERSIAN_VARIANTS, ..language(&["fa"], "") },
    language(&["fi"], "åäö"),
    language(&["fr"], ""),
    Language { variants: HEBREW_FINAL_FORMS, ..language(&["he"], "") },
    language(&["hu"], "áéíóöőúüű"),
    language(&["it"], ""),
    language(&["nl"], ""),
    language(&["no", "nb", "nn"], "æøå"),
    language(&["pl"], "ąćęłńóśźż"),
    language(&["pt"], "ç"),
    Language { variants: &[('ё', 'е')], ..language(&["ru"], "") },
    language(&["sv"], "åäö"),
    Language { has_dotless_i: true, ..language(&["tr"], "çğıöşü") },
    language(&["uk"], ""),
];

impl Language {
    /// A region, as in `pt-BR` or `de_AT`, makes no difference.
    pub fn with_code(code: &str) -> Option<&'static Self> {
        let code = code.split(['-', '_']).next()?.to_lowercase();
        LANGUAGES.iter().find(|language| language.codes.contains(&code.as_str()))
    }

    pub fn code(&self) -> &'static str {
        self.codes[0]
    }
}
