//! Folding that spares some letters: a language's, and any that the user names.

use arrayvec::ArrayString;
use unicode_normalization::char::is_combining_mark;

use super::language::{LANGUAGES, Language};
use super::spelling::{Accents, is_letter, is_stress_mark, push_folded};
use crate::error::{Error, Result};
use crate::phrase::{join, quote};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Letters {
    pub language: Option<&'static Language>,
    /// In lower case. It has a fixed size so that the setting can be copied freely.
    kept: ArrayString<96>,
}

impl Letters {
    pub fn of(language: &'static Language) -> Self {
        Self { language: Some(language), ..Self::default() }
    }

    pub fn with_language(self, code: &str) -> Result<Self> {
        let language = Language::with_code(code).ok_or_else(|| {
            let known = join(LANGUAGES.iter().map(Language::code), ", ");
            Error::usage(format!("there is no language {}; the codes are {known}", quote(code)))
                .with_help(
                    "for another language, `keep=LETTERS` names the letters that do not fold",
                )
        })?;
        Ok(Self { language: Some(language), ..self })
    }

    pub fn keeping(mut self, letters: &str) -> Result<Self> {
        for letter in Accents::Keep.spell(letters).chars() {
            if !is_letter(letter) {
                return Err(Error::usage(format!("`{letter}` is not a letter")));
            }
            if !letter.is_ascii() && !self.kept.contains(letter) {
                let too_many = |_| Error::limit("that is too many letters to keep");
                self.kept.try_push(letter).map_err(too_many)?;
            }
        }
        Ok(self)
    }

    pub fn kept(&self) -> &str {
        &self.kept
    }

    /// `lower` is in lower case and composed.
    pub(super) fn fold(&self, lower: &str) -> String {
        let (own_letters, variants) = self
            .language
            .map_or(("", &[][..]), |language| (language.own_letters, language.variants));
        let mut folded = String::with_capacity(lower.len());
        let mut after_foldable = false;
        for c in lower.chars() {
            // A mark is an accent, stress, or a vowel point of Hebrew or Persian. In a script that
            // has no language here, such as Hindi's, it is a letter.
            let is_dropped = || {
                is_stress_mark(c)
                    || is_combining_mark(c) && (after_foldable || self.language.is_some())
            };
            if c.is_ascii() || own_letters.contains(c) || self.kept.contains(c) {
                folded.push(c);
                after_foldable = c.is_ascii() || push_folded(&mut String::new(), c);
            } else if let Some(&(_, letter)) = variants.iter().find(|(variant, _)| *variant == c) {
                folded.push(letter);
            } else if !is_dropped() {
                after_foldable = push_folded(&mut folded, c);
            }
        }
        folded
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn in_language(code: &str) -> Accents {
        Accents::Except(Letters::default().with_language(code).unwrap())
    }

    #[test]
    fn each_language_has_its_letters() {
        let spellings = [
            ("ca", "Col·lecció plaça", "colleccio plaça"),
            ("cs", "Příliš", "příliš"),
            ("da", "Blåbær idé", "blåbær ide"),
            ("de", "Größe Café", "grösse cafe"),
            ("el", "ΛΌΓΟΣ λόγος", "λογοσ λογοσ"),
            ("es", "Canción ñandú", "cancion ñandu"),
            ("fa", "كتاب\u{200c}ها", "کتابها"),
            ("fi", "Yö šakki", "yö sakki"),
            ("fr", "Cœur façade", "coeur facade"),
            ("he", "שָׁלוֹם", "שלומ"),
            ("hu", "Tűzoltó", "tűzoltó"),
            ("it", "Città", "citta"),
            ("nl", "Ĳs ruïne", "ijs ruine"),
            ("nb", "Én øl", "en øl"),
            ("pl", "Żółć", "żółć"),
            ("pt-BR", "Coração", "coraçao"),
            ("ru", "Ёж йод", "еж йод"),
            ("sv", "Smörgås idé", "smörgås ide"),
            ("tr", "KIZ KİL kâğıt", "kız kil kağıt"),
            ("uk", "М'яч п’ять ґанок їжа", "мяч пять ґанок їжа"),
        ];
        for (code, typed, spelled) in spellings {
            assert_eq!(in_language(code).spell(typed), spelled);
            assert_eq!(in_language(code).spell(spelled), spelled);
        }
    }

    #[test]
    fn named_letters_do_not_fold() {
        let letters = Letters::default().keeping("Ñß").unwrap();
        assert_eq!(Accents::Except(letters).spell("Ñandú Straße"), "ñandu straße");
        assert_eq!(Accents::Except(letters).spell("किताब"), "किताब");
        assert!(Letters::default().keeping("ñ-").is_err());
    }

    #[test]
    fn a_turkish_capital_reads_back() {
        assert_eq!(in_language("tr").capitals("kıil".chars()), "KIİL");
        assert_eq!(in_language("tr").spell("KIİL"), "kıil");
    }
}
