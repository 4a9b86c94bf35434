//! A word list may be plain lines of a word or several, perhaps numbered, perhaps with a note.

use super::entries::is_display_form;
use super::preamble::{self, MAX_TITLE_LINES, is_decoration, mentions_words, names_word_column};
use super::{Entries, SAMPLE_LINES, is_plain_word, mostly, no_such_column};
use crate::error::Result;
use crate::text::{self, Column};

/// A layout says what a line's words are, once its number and its note are off.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Layout {
    /// A space in a line makes a phrase, such as "ice cream".
    OneWord,
    SeveralWords,
    /// A line reads like `AA rough lava`, as Scrabble lists have it.
    CapitalsThenDefinition,
    /// The word is in this place, from 0, among those that spaces part.
    Column(usize),
}

/// Gives the part of a line before a tab, colon, spaced dash, bracket or number.
pub(super) fn before_note(line: &str) -> &str {
    let starts_note = |&(at, c): &(usize, char)| match c {
        '\t' | ':' | '=' | '–' | '—' => true,
        _ if c.is_whitespace() => {
            let rest = &line[at + c.len_utf8()..];
            rest.trim_start_matches(['-', '+', '−', '.']).starts_with(|c: char| c.is_ascii_digit())
                || rest.starts_with(['(', '['])
                || rest.starts_with("- ")
                || rest.starts_with("-- ")
        }
        _ => false,
    };
    line.char_indices().find(starts_note).map_or(line, |(at, _)| line[..at].trim_end())
}

/// Takes off the `12.` or the bullet that stands before the word.
fn after_label(line: &str) -> &str {
    match line.split_once(char::is_whitespace) {
        Some((label, rest)) if is_decoration(label) && !label.contains(['"', '\'']) => {
            rest.trim_start()
        }
        _ => line,
    }
}

fn words_part(line: &str) -> &str {
    before_note(after_label(text::without_comment(line)))
}

/// Gives the items that commas part, which are entries in any layout.
fn listed(words: &str) -> impl Iterator<Item = &str> {
    words.split([',', ';']).map(text::trim).filter(|item| !item.is_empty())
}

fn word_count(line: &str) -> usize {
    if line.split_once(' ').is_some_and(|(key, shown)| is_display_form(key, shown.trim())) {
        return 1;
    }
    listed(words_part(line)).map(|item| item.split_whitespace().count()).max().unwrap_or(0)
}

fn has_note(line: &str) -> bool {
    words_part(line) != after_label(text::without_comment(line))
}

fn content(text: &str) -> impl Iterator<Item = &str> {
    let mut start = 0;
    let ends = memchr::memchr_iter(b'\n', text.as_bytes()).chain([text.len()]);
    ends.map(move |end| &text[std::mem::replace(&mut start, end + 1)..end])
}

fn meaningful(line: &str) -> Option<&str> {
    Some(text::trim(line))
        .filter(|line| !line.is_empty() && !line.starts_with('#') && !line.starts_with("//"))
}

pub(super) fn defines_capitals(line: &str) -> bool {
    words_part(line).split_once(' ').is_some_and(|(word, rest)| {
        word.chars().count() > 1
            && word.chars().all(char::is_uppercase)
            && rest.contains(char::is_lowercase)
    })
}

impl Layout {
    fn of(sample: &[&str]) -> Self {
        if mostly(sample, |line| defines_capitals(line)) {
            return Self::CapitalsThenDefinition;
        }
        // A title must not make a short list look like one with several words a line.
        let body = match sample {
            [first, body @ ..] if !body.is_empty() && looks_like_title(first) => body,
            _ => sample,
        };
        let counts = body.iter().map(|line| word_count(line));
        let crowded = counts.clone().filter(|&count| count > 1);
        let is_crowded = 2 * crowded.clone().count() >= body.len()
            || 3 * crowded.sum::<usize>() >= 2 * counts.sum::<usize>();
        if is_crowded && !body.is_empty() { Self::SeveralWords } else { Self::OneWord }
    }
}

fn looks_like_title(line: &str) -> bool {
    line.contains(char::is_whitespace)
        && (line.contains(char::is_uppercase) || mentions_words(line))
}

/// Tells how many of the first lines are a title or header.
fn preamble_length(sample: &[&str], layout: Layout) -> usize {
    let is_title = |index: usize| {
        let (line, body) = (sample[index], &sample[index + 1..]);
        let is_underlined = body[0].len() >= 3 && body[0].chars().all(|c| "-=_*~".contains(c));
        let shape = |line: &str| (word_count(line) > 1, has_note(line));
        let stands_out = match layout {
            Layout::SeveralWords => {
                mentions_words(line)
                    && line.contains(char::is_uppercase)
                    && line.contains(char::is_lowercase)
            }
            Layout::CapitalsThenDefinition => {
                line.split(' ').next().is_some_and(|word| word.contains(char::is_lowercase))
            }
            // A word in lower case is no title for having the only note.
            _ => {
                !is_plain_word(words_part(line))
                    && mostly(body, |other| shape(other) != shape(line))
            }
        };
        is_decoration(line) || is_underlined || looks_like_title(line) && stands_out
    };
    let candidates = sample.len().saturating_sub(1).min(MAX_TITLE_LINES);
    let titles = (0..candidates).take_while(|&index| is_title(index)).count();
    let has_header = match sample[titles..] {
        [first, second, ..] if !has_note(first.trim_end_matches(':')) => {
            let is_lone_header = names_word_column(first)
                // In "word, work, world" it is just the first word.
                && !(is_plain_word(first) && sample[titles..].is_sorted());
            let heads_notes = has_note(second)
                && first.split_whitespace().any(names_word_column)
                && layout != Layout::SeveralWords;
            is_lone_header || heads_notes
        }
        _ => false,
    };
    titles + usize::from(has_header)
}

pub(super) fn read(text: &str, entries: &mut Entries) -> Result<Vec<String>> {
    let options = entries.options;
    let sample: Vec<_> = content(text).filter_map(meaningful).take(SAMPLE_LINES).collect();
    // A list that starts with nothing but plain words has no layout to guess.
    let is_plain = sample.iter().all(|line| is_plain_word(line));
    let mut header = None;
    let layout = match &options.column {
        Some(Column::At(place)) => Layout::Column(*place),
        Some(named) => {
            let mut lines = sample.iter().take(MAX_TITLE_LINES).enumerate();
            let place_in =
                |line: &str| line.split_whitespace().position(|cell| named.is_named(cell));
            let found = lines.find_map(|(index, line)| Some((index, place_in(line)?)));
            let (index, place) = found.ok_or_else(|| no_such_column(named))?;
            header = Some(index);
            Layout::Column(place)
        }
        None if is_plain => Layout::OneWord,
        None => Layout::of(&sample),
    };
    let skipped = match (header, options.has_header) {
        (Some(index), _) => index + 1,
        (None, Some(false)) => 0,
        (None, stated) => {
            preamble_length(&sample, layout).max(usize::from(stated.is_some())).min(sample.len())
        }
    };

    let (mut has_notes, mut has_several, mut to_skip) = (false, false, skipped);
    for line in content(text) {
        if to_skip == 0 && is_plain_word(line) && !matches!(layout, Layout::Column(1..)) {
            entries.add(line);
            continue;
        }
        let Some(line) = meaningful(line) else { continue };
        if let Some(fewer) = to_skip.checked_sub(1) {
            to_skip = fewer;
            continue;
        }
        let whole = text::without_comment(line);
        match layout {
            Layout::Column(column) => {
                entries.add(whole.split_whitespace().nth(column).unwrap_or_default())
            }
            Layout::CapitalsThenDefinition => {
                let mut fields = after_label(whole).split_whitespace();
                match (fields.next().unwrap_or_default(), fields.next()) {
                    (key, Some(shown)) if is_display_form(key, shown) => {
                        entries.add_spelled(key, shown)
                    }
                    (word, _) => entries.add(word),
                }
            }
            Layout::OneWord | Layout::SeveralWords => {
                let words = words_part(line);
                has_notes |= has_note(line);
                let parts = listed(if words.is_empty() { line } else { words });
                let parts = parts.flat_map(|item| {
                    item.split(|c: char| layout == Layout::SeveralWords && c.is_whitespace())
                });
                has_several |= parts.map(|word| entries.add(word)).count() > 1;
            }
        }
    }

    let place = match layout {
        Layout::Column(column) => Some(format!("the words are in column {}", column + 1)),
        Layout::CapitalsThenDefinition => Some("the word in capitals starts each line".into()),
        Layout::OneWord | Layout::SeveralWords => None,
    };
    let reading = [
        place,
        has_several.then(|| "several words a line (`column=1` takes only the first)".into()),
        has_notes.then(|| "the numbers or notes after the words are left out".into()),
        preamble::describe(&sample[..skipped]),
    ];
    Ok(reading.into_iter().flatten().collect())
}
