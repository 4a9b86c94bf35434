//! A hunspell dictionary has stems in a `.dic` file, and the rules for their forms in an `.aff` file.

use super::forms::add_forms;
use super::{Affixes, Entries};
use crate::error::Result;
use crate::text::{self, TableFile, has_extension};
use crate::work::cancel::Cancel;

/// Other programs call a plain list `.dic`, and a hunspell file may have been renamed.
pub(super) fn is_hunspell(file: &TableFile, has_affixes: bool) -> bool {
    let lines = || file.list_rows(None).take(2000);
    let has_count = lines().next().is_some_and(|row| row.line().parse::<u64>().is_ok());
    let has_flags = || lines().any(|row| row.line().contains('/'));
    match has_extension(&file.name, ".dic") {
        true => has_affixes || has_count || has_flags(),
        false => has_count && has_flags(),
    }
}

pub(super) fn read(
    text: &str,
    affixes: Option<Affixes>,
    entries: &mut Entries,
    cancel: &Cancel,
) -> Result<&'static str> {
    let reading = match (&affixes, entries.options.only_stems) {
        (None, _) => "a hunspell dictionary with no `.aff` file beside it, so only its stems count",
        (Some(_), true) => "the stems of a hunspell dictionary",
        (Some(_), false) => "a hunspell dictionary, with every form but compounds",
    };
    add_forms(stems(text), affixes.unwrap_or_default(), entries, cancel).map(|()| reading)
}

/// Gives each stem with its flags.
fn stems(text: &str) -> Vec<(&str, &str)> {
    let is_comment = |line: &&str| line.starts_with(['#', '/']) || line.trim().is_empty();
    let mut lines = text.lines().filter(|line| !is_comment(&line.trim_start())).peekable();
    lines.next_if(|line| line.split_whitespace().take(1).all(|count| count.parse::<u64>().is_ok()));
    // A line that starts with a tab is a comment, unless they are all padded so.
    let is_padded = lines.clone().all(|line| line.starts_with('\t'));
    let entries = lines.filter(|line| is_padded || !line.starts_with('\t')).map(|line| {
        let entry = without_fields(text::without_comment(text::trim(line)));
        let (word, flags) = entry.split_once('/').unwrap_or((entry, ""));
        (word.trim_end(), flags.split_whitespace().next().unwrap_or_default())
    });
    entries.collect()
}

/// Fields such as `st:mouse` come after a tab or a space.
fn without_fields(line: &str) -> &str {
    let starts_fields = |&(at, separator): &(usize, &str)| {
        separator == "\t" || line.as_bytes().get(at + 3) == Some(&b':')
    };
    line.match_indices([' ', '\t']).find(starts_fields).map_or(line, |(at, _)| &line[..at])
}
