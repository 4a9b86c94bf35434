//! A web page is told this much of a word list's language, so that it can read keys and draw letters.

use std::collections::BTreeMap;

use serde::Serialize;

use crate::words::{Dictionary, is_letter};

#[derive(Default, Serialize)]
pub(crate) struct Lettering {
    /// Each character that is typed for other letters than itself maps to those.
    folding: BTreeMap<char, String>,
    capitals: BTreeMap<char, char>,
    pub language: &'static str,
}

impl Lettering {
    pub fn of(dictionary: &Dictionary) -> Self {
        let accents = dictionary.accents();
        let unnamed = if dictionary.is_english() { "en" } else { "und" };
        let language = accents.language().map_or(unnamed, |language| language.code());
        let mut lettering = Self { language, ..Self::default() };
        for typed in ('A'..='\u{1ffff}').filter(|&c| is_letter(c)) {
            let spelled = accents.spell(typed.encode_utf8(&mut [0; 4]));
            let is_plain = spelled.chars().eq([typed]);
            if !spelled.chars().all(|letter| dictionary.admits(letter)) {
                continue;
            } else if !is_plain {
                lettering.folding.insert(typed, spelled);
            } else if accents.capital(typed) != typed {
                lettering.capitals.insert(typed, accents.capital(typed));
            }
        }
        lettering
    }
}
