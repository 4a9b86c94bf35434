//! Each word has one spelling, whatever its case, accents and Unicode form.

use std::borrow::Cow;
use std::cmp::Ordering;

use arrayvec::ArrayString;
use unicode_normalization::char::is_combining_mark;
use unicode_normalization::{IsNormalized, UnicodeNormalization, is_nfc_quick};

use super::language::{LANGUAGES, Language};
use super::letters::{
    alphabetical, alphabetical_key, capital, capitals, is_letter, is_ligature, push_folded,
};
use crate::error::{Error, Result};
use crate::phrase::{join, quote};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Accents {
    /// `ñ` and `ä` are letters of their own.
    Keep,
    /// `é` is `e` and `ß` is `ss`. Only Latin and Greek fold: `й` is no accented `и`.
    #[default]
    Fold,
    /// Accents fold, except on these letters.
    Except(Letters),
}

impl Accents {
    pub fn language(&self) -> Option<&'static Language> {
        if let Self::Except(letters) = self { letters.language } else { None }
    }

    /// Compares two words as the list's language sorts them.
    pub fn alphabetical(&self, a: &str, b: &str) -> Ordering {
        let Some(language) = self.language() else { return alphabetical(a, b) };
        let rank = |c| {
            let own = language.rank(c).or_else(|| language.rank(alphabetical_key(c).0));
            own.unwrap_or(1000 + u32::from(c))
        };
        let same = a.chars().zip(b.chars()).take_while(|(a, b)| a == b).count();
        a.chars()
            .skip(same)
            .map(rank)
            .cmp(b.chars().skip(same).map(rank))
            .then_with(|| alphabetical(a, b))
    }

    pub fn has_dotless_i(&self) -> bool {
        self.language().is_some_and(|language| language.has_dotless_i)
    }

    /// Spells `text` as a list with this setting does: in lower case, composed, and without
    /// joiners.
    pub fn spell(&self, text: &str) -> String {
        if text.is_ascii() && !self.has_dotless_i() {
            return text.to_ascii_lowercase();
        }
        self.spell_lower_case(&self.lower_case(text))
    }

    /// Does the rest of [`Self::spell`], after [`Self::lower_case`].
    pub(super) fn spell_lower_case(&self, lower: &str) -> String {
        if lower.is_ascii() {
            return lower.into();
        }
        let lower = bare_letters(lower);
        let spelled = match self {
            Self::Keep => lower,
            Self::Fold => Letters::default().fold(&lower),
            Self::Except(letters) => letters.fold(&lower),
        };
        // Some letters compose with a mark only in lower case.
        if spelled.contains(is_combining_mark) { spelled.nfc().collect() } else { spelled }
    }

    /// Gives the text in lower case, composed, and with all its accents.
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

    /// Gives the [`capital`] as the list's language has it.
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

    /// Makes typed tiles ready to be parsed. A tile is a printed capital, so İ is a tile of its own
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

    /// Gives what tiles add to a word.
    pub fn spell_tiles(&self, letters: impl Iterator<Item = char>) -> String {
        match self.has_dotless_i() {
            true => self.spell(&capitals(letters)),
            false => self.spell(&letters.collect::<String>()),
        }
    }
}

/// Gives the letters of typed tiles. They are in lower case, except for İ, which has none of its
/// own.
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

/// These letters are spared from folding: a language's own, and any that the user names.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Letters {
    pub language: Option<&'static Language>,
    /// The letters are in lower case. Their room is fixed so that the setting can be copied freely.
    kept: ArrayString<96>,
}

impl Letters {
    pub fn of(language: &'static Language) -> Self {
        Self { language: Some(language), ..Self::default() }
    }

    pub fn with_language(self, code: &str) -> Result<Self> {
        let language = Language::with_code(code).ok_or_else(|| {
            let known = join(LANGUAGES.iter().map(Language::code), ", ");
            let cause = format!("there is no language {}; the codes are {known}", quote(code));
            let help = "for another language, `keep=LETTERS` names the letters that do not fold";
            Error::usage(cause).with_help(help)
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
        let is_own = |c| self.language.is_some_and(|language| language.has_letter(c));
        let variants = self.language.map_or(&[][..], |language| language.variants);
        let mut folded = String::with_capacity(lower.len());
        let mut after_foldable = false;
        for c in lower.chars() {
            // A mark is an accent, stress, or a vowel point of Hebrew or Persian. In a script that
            // has no language here, such as Hindi's, it is a letter.
            // Russian lists for learners mark the stress, which composes with no letter.
            let is_stress = matches!(c, '\u{300}' | '\u{301}');
            let drops_marks = after_foldable || self.language.is_some();
            let is_dropped = || is_stress || is_combining_mark(c) && drops_marks;
            if c.is_ascii() || is_own(c) || self.kept.contains(c) {
                folded.push(c);
                after_foldable = c.is_ascii() || push_folded(&mut String::new(), c);
            } else if is_ligature(c) && !c.nfkc().eq([c]) {
                folded += &self.fold(&c.nfkc().collect::<String>());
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
                let read_back = Accents::Keep.spell(&capitals([letter]));
                assert_eq!(read_back, letter.to_string(), "{typed:?}");
            }
        }
        assert_eq!(capitals("éßıµſ".chars()), "Éẞıµſ");
        assert_eq!(Accents::Keep.spell("J\u{30c}"), "ǰ");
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
            ("hr", "ǈeto koǌ ǆem Đak", "ljeto konj džem đak"),
            ("hu", "Tűzoltó", "tűzoltó"),
            ("is", "Þjóð æði", "þjóð æði"),
            ("lt", "Ąžuolas ėjo", "ąžuolas ėjo"),
            ("ro", "Şarpe ţară școală", "șarpe țară școală"),
            ("sl", "Čebéla žaba", "čebela žaba"),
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
    fn ligatures_and_marks_of_stress_fold() {
        assert_eq!(
            Accents::Fold.spell("oﬀ oﬃce ﬅar ǆem всѐ ｃａｔ"),
            "off office star dzem все cat"
        );
        assert_eq!(in_language("fa").spell("\u{fedb}\u{fefc}\u{feb1}"), "کلاس");
    }

    #[test]
    fn each_language_sorts_as_its_dictionaries_do() {
        let sorted = [
            ("sv", "apa zebra ål äng öl"),
            ("da", "abe zebra æble øl år"),
            ("de", "arbeit ärger arm bar bär bart"),
            ("tr", "cam çay hız ısı iki son şal"),
            ("fa", "باد پدر تار چای دست ژاله کار گل وقت هوا یار"),
            ("cs", "cena čaj rys řeka ucho úl umět"),
            ("lt", "ilgas yra jau"),
            ("is", "ás þú æði öl"),
            ("pl", "las łąka quiz rak video wąs źle żaba"),
        ];
        for (code, words) in sorted {
            let is_before = |a: &&str, b: &&str| in_language(code).alphabetical(a, b).is_lt();
            assert!(words.split(' ').is_sorted_by(is_before), "{words}");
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
