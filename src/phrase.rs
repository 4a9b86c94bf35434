//! Messages are built from these small pieces of English.

use std::fmt::Display;

use itertools::Itertools;
use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

/// Writes a number with its noun, as in "1 word" or "27 words".
pub(crate) fn count<N: Display>(number: N, noun: &str) -> String {
    let number = number.to_string();
    let plural = match noun {
        _ if number == "1" => noun.into(),
        "die" => "dice".into(),
        "entry" => "entries".into(),
        _ if noun.ends_with(['s', 'x']) => format!("{noun}es"),
        _ => format!("{noun}s"),
    };
    format!("{number} {plural}")
}

/// Writes a number with commas, as in "1,000,000".
pub(crate) fn grouped(number: u64) -> String {
    match number {
        ..1000 => number.to_string(),
        _ => format!("{},{:03}", grouped(number / 1000), number % 1000),
    }
}

/// Writes seconds as a clock shows them, as in "2:05".
pub(crate) fn minutes(seconds: u64) -> String {
    format!("{}:{:02}", seconds / 60, seconds % 60)
}

pub(crate) fn join<T: Display>(items: impl IntoIterator<Item = T>, separator: &str) -> String {
    items.into_iter().join(separator)
}

/// Writes "a, b or c", with "or" as the `conjunction`.
pub(crate) fn series<T: Display>(items: impl IntoIterator<Item = T>, conjunction: &str) -> String {
    let items: Vec<_> = items.into_iter().map(|item| item.to_string()).collect();
    match items.as_slice() {
        [] | [_] => items.concat(),
        [most @ .., last] => format!("{} {conjunction} {last}", most.join(", ")),
    }
}

/// Keeps at most `limit` characters of `text`, with an ellipsis if there were more.
pub(crate) fn clip(text: &str, limit: usize) -> String {
    match text.char_indices().nth(limit) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text.into(),
    }
}

/// Cuts text to at most `columns` of a terminal, the ellipsis included.
pub(crate) fn clip_to_width(text: &str, columns: usize) -> String {
    if text.width() <= columns {
        return text.into();
    }
    let mut taken = 0;
    let fits = |c: &char| {
        taken += c.width().unwrap_or(0);
        taken < columns
    };
    text.chars().take_while(fits).chain((columns > 0).then_some('…')).collect()
}

/// Puts what a user typed in backticks, and makes it short enough for a message.
pub(crate) fn quote(text: impl AsRef<str>) -> String {
    format!("`{}`", clip(text.as_ref(), 60).replace('\n', "\\n"))
}

/// Asks "did you mean `solve`?", with up to three of the names nearest to `typed`.
pub(crate) fn suggest<T: AsRef<str>>(
    typed: &str,
    names: impl IntoIterator<Item = T>,
) -> Option<String> {
    let typed = clip(typed, 60).to_lowercase();
    let tolerance = typed.chars().count().div_ceil(3).min(3);
    let mut near: Vec<_> = names
        .into_iter()
        .filter_map(|name| {
            let folded = clip(name.as_ref(), 60).to_lowercase();
            let distance = strsim::osa_distance(&typed, &folded);
            let abbreviates = typed.len() >= 3 && folded.starts_with(&typed);
            let is_near = distance <= tolerance && distance < typed.chars().count();
            (is_near || abbreviates).then(|| (distance.min(tolerance), quote(name)))
        })
        .collect();
    near.sort();
    near.dedup();
    let nearest = near.first()?.0;
    let names = near.iter().filter(|(distance, _)| *distance == nearest).take(3);
    Some(format!("did you mean {}?", series(names.map(|(_, name)| name), "or")))
}

/// Suggests a name that is near, or else lists the first few names after `lead`.
pub(crate) fn suggest_or_list<T: AsRef<str>>(
    typed: &str,
    names: &[T],
    lead: &str,
) -> Option<String> {
    const SHOWN: usize = 16;
    suggest(typed, names).or_else(|| {
        let more = if names.len() > SHOWN { ", …" } else { "" };
        let listed = join(names.iter().take(SHOWN).map(quote), ", ");
        (!names.is_empty()).then(|| format!("{lead} {listed}{more}"))
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_nearest_names_are_suggested() {
        let names = ["solve", "shake", "show", "score"];
        assert_eq!(suggest("SLOVE", names).unwrap(), "did you mean `solve`?");
        assert_eq!(suggest("sha", names).unwrap(), "did you mean `shake`?");
        assert_eq!(suggest("puzzle", names), None);
    }
}
