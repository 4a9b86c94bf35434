//! This module reads hunspell dictionaries, as hunspell(5) describes them. Their affixes are not
//! expanded.

use std::path::{Path, PathBuf};

use encoding_rs::Encoding;

use super::{Entries, Skip, has_extension};
use crate::environment::Environment;
use crate::error::Result;
use crate::text::{self, Content};

/// This holds what the `.aff` file says about the entries of its `.dic`.
#[derive(Default)]
pub(super) struct Affixes {
    pub encoding: Option<&'static Encoding>,
    flag_type: String,
    /// With `AF`, an entry has the number of one of these sets of flags.
    aliases: Vec<String>,
    /// These flags mark entries that are no words by themselves.
    no_word: Vec<String>,
}

/// Gives `en.aff` for `en.dic` and for `en.dic.gz`.
fn affix_file(dictionary: &Path) -> PathBuf {
    let is_packed = dictionary.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("gz"));
    let unpacked = if is_packed { &dictionary.with_extension("") } else { dictionary };
    unpacked.with_extension("aff")
}

impl Affixes {
    /// Gives nothing if the dictionary has no `.aff` file beside it.
    pub fn beside(
        dictionary: &Path,
        name: &str,
        environment: &Environment,
    ) -> Result<Option<Self>> {
        let path = affix_file(dictionary);
        if !environment.has_file(&path) {
            return Ok(None);
        }
        let name = affix_file(Path::new(name));
        let read =
            |encoding| environment.read_at(&path, &name.to_string_lossy(), Content::In(encoding));
        // `SET` is in ASCII, and says how to read the rest.
        let first_reading = Self::parse(&read(encoding_rs::WINDOWS_1252)?);
        Ok(Some(match first_reading.encoding {
            Some(encoding) => Self::parse(&read(encoding)?),
            None => first_reading,
        }))
    }

    fn parse(text: &str) -> Self {
        let mut affixes = Self::default();
        for mut fields in text.lines().map(str::split_whitespace) {
            let (Some(keyword), Some(value)) = (fields.next(), fields.next()) else { continue };
            match keyword {
                "SET" => {
                    let label = value.trim_start_matches("microsoft-");
                    affixes.encoding = Encoding::for_label_no_replacement(label.as_bytes());
                }
                "FLAG" => affixes.flag_type = value.into(),
                // The first gives their count, so the others stand at their own numbers.
                "AF" => affixes.aliases.push(value.into()),
                "FORBIDDENWORD" | "NEEDAFFIX" | "PSEUDOROOT" | "ONLYINCOMPOUND" => {
                    affixes.no_word.push(value.into())
                }
                _ => {}
            }
        }
        affixes
    }

    fn marks_no_word(&self, flags: &str) -> bool {
        let alias = flags.parse().ok().and_then(|number: usize| self.aliases.get(number));
        let flags = alias.map_or(flags, String::as_str);
        self.no_word.iter().any(|flag| match self.flag_type.as_str() {
            "num" => flags.split(',').any(|number| number == flag),
            "long" => flags.char_indices().step_by(2).any(|(at, _)| flags[at..].starts_with(flag)),
            _ => flags.contains(flag),
        })
    }
}

/// Other programs call a plain list `.dic`, and a hunspell file may have been renamed.
pub(super) fn is_hunspell(name: &str, text: &str) -> bool {
    let mut lines = text::lines(text).take(super::SAMPLE_LINES).map(|(_, line)| line);
    let has_count = lines.clone().next().is_some_and(|line| line.parse::<u64>().is_ok());
    let has_flags = lines.any(|line| line.contains('/') && !line.starts_with("//"));
    [has_extension(name, ".dic"), has_count, has_flags].iter().filter(|&&sign| sign).count() >= 2
}

pub(super) fn read(text: &str, affixes: Option<&Affixes>, entries: &mut Entries) -> Vec<String> {
    let is_comment = |line: &&str| line.starts_with(['#', '/']) || line.trim().is_empty();
    let mut lines = text.lines().filter(|line| !is_comment(&line.trim_start())).peekable();
    let is_count = |field: &str| field.parse::<u64>().is_ok();
    lines.next_if(|line| line.split_whitespace().next().is_some_and(is_count));
    // A line that starts with a tab is a comment, unless they are all padded so.
    let is_padded = lines.clone().all(|line| line.starts_with('\t'));
    for line in lines.filter(|line| is_padded || !line.starts_with('\t')) {
        let entry = without_fields(text::without_comment(text::trim(line)));
        let (word, flags) = entry.split_once('/').unwrap_or((entry, ""));
        let flags = flags.split_whitespace().next().unwrap_or_default();
        match affixes {
            Some(affixes) if affixes.marks_no_word(flags) => entries.skip(Skip::Flagged, word),
            _ => entries.add(word),
        }
    }
    let unaided = "with no `.aff` file beside it, forbidden words and bare roots cannot be told";
    let reading = ["a hunspell dictionary, whose affixes are not expanded: only the stems count"];
    reading.into_iter().chain(affixes.is_none().then_some(unaided)).map(String::from).collect()
}

/// Fields such as `st:mouse` come after a tab or a space.
fn without_fields(line: &str) -> &str {
    let starts_fields = |&(at, separator): &(usize, &str)| {
        separator == "\t" || line.as_bytes().get(at + 3) == Some(&b':')
    };
    line.match_indices([' ', '\t']).find(starts_fields).map_or(line, |(at, _)| &line[..at])
}
