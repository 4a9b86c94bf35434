//! Both word games lay out a review in this way, so that it fits one screen.

use std::cmp::Reverse;

use itertools::Itertools;

use super::answers::tally;
use super::engine::{Answers, Standing};
use super::result_code::SentWords;
use crate::game_basics::result_code::ResultCode;
use crate::game_basics::tag::GameTag;
use crate::shell::prelude::*;
use crate::words::Spellings;

results! {
    /// Somebody's code stands beside the user's own words.
    pub(crate) struct Comparison {
        name: String,
        count: usize,
        score: u64,
        both: Vec<String>,
        only_theirs: Vec<String>,
        only_yours: Vec<String>,
        help: Vec<String> as NotReplayed,
    }
}

/// Reads the codes that were taken for a puzzle, each under its sender's name.
pub(crate) fn sent_words(
    view: &mut View,
    tag: &GameTag,
    answers: &Answers,
) -> Vec<(String, SentWords)> {
    let mut all = Vec::new();
    for sent in &tag.codes {
        match ResultCode::all_in(&sent.code).and_then(|codes| SentWords::read(&codes[0], answers)) {
            Ok(words) => all.push((sent.name.clone(), words)),
            Err(error) => view.warn(format!("{} is left out, as {}.", sent.name, error.cause())),
        }
    }
    all
}

impl Comparison {
    pub fn new(name: &str, sent: &SentWords, own: &Standing) -> Self {
        let (both, only_theirs) = sent.words.iter().cloned().partition(|word| own.has(word));
        let only_yours =
            own.words.iter().filter(|word| !sent.words.contains(word)).cloned().collect();
        let (name, count, help) = (name.into(), sent.words.len(), sent.help.clone());
        Self { name, count, score: sent.score, both, only_theirs, only_yours, help }
    }

    pub fn listing(&self, spellings: &Spellings) -> Listing {
        let mut listing = Listing::new(&self.name, tally(self.count, self.score));
        listing.add_words("Both", &self.both, spellings);
        let has_own = !(self.both.is_empty() && self.only_yours.is_empty());
        let label = if has_own { format!("Only {}", clip(&self.name, 12)) } else { "Found".into() };
        listing.add_words(&label, &self.only_theirs, spellings);
        listing.add_words("Only you", &self.only_yours, spellings);
        listing.add("With", series(&self.help, "and"));
        listing
    }
}

/// A listing has one player's headline, and the lines of words under it.
pub(crate) struct Listing {
    headline: String,
    lines: Vec<(String, String)>,
}

impl Listing {
    pub fn new(name: &str, result: String) -> Self {
        Self { headline: format!("{name}: {result}"), lines: Vec::new() }
    }

    pub fn add(&mut self, label: &str, text: String) {
        self.lines.extend((!text.is_empty()).then(|| (format!("  {label}: "), text)));
    }

    pub fn add_words(&mut self, label: &str, words: &[String], spellings: &Spellings) {
        self.add(label, join(words.iter().map(|word| spellings.shown(word)), " "));
    }
}

/// Draws each player's words if that takes at most `rows`, and otherwise only the headlines.
pub(crate) fn draw_listings(out: &mut Screen, listings: &[Listing], rows: Option<usize>) {
    let mut whole = Screen::new(out.width());
    for Listing { headline, lines } in listings {
        whole.say(Style::Strong, headline);
        for (label, text) in lines {
            whole.put(Style::Faint, label).hanging(Style::Plain, label.chars().count(), text);
        }
    }
    if rows.is_none_or(|rows| whole.lines().len() <= rows) {
        return out.append(&whole);
    }
    out.columns(&listings.iter().map(|own| (Style::Strong, own.headline.clone())).collect_vec());
    if listings.len() > 1 {
        out.say(
            Style::Faint,
            "`review all=true` shows everyone's words, and `review as=NAME` one player's.",
        );
    }
}

/// The words that were missed are of two kinds, each under its heading.
pub(crate) struct Missed<'a> {
    pub answers: &'a Answers,
    pub headings: [&'a str; 2],
    pub is_first_kind: &'a dyn Fn(&str) -> bool,
    /// The second kind is only counted, unless everything is to be shown.
    pub folds_second_kind: bool,
    pub written: &'a dyn Fn(&str) -> String,
}

impl Missed<'_> {
    /// With `rows`, the screen ends within so many, and the shortest and rarest words are left out.
    pub fn draw(&self, out: &mut Screen, rows: Option<usize>) {
        let length = |word: &str| word.chars().count();
        let words =
            self.answers.words().map(|word| (usize::from(!(self.is_first_kind)(word)), word));
        let words =
            words.sorted_by_key(|&(kind, word)| (kind, Reverse(length(word)))).collect_vec();
        if words.is_empty() {
            return out.say(Style::Good, "Nothing was missed!");
        }
        let is_folded = self.folds_second_kind && rows.is_some();
        let most = words.partition_point(|&(kind, _)| kind == 0 || !is_folded);
        out.fit(rows, most, |out, shown| {
            for kind in words[..shown].chunk_by(|a, b| a.0 == b.0) {
                out.say(Style::Strong, self.headings[kind[0].0]);
                for group in kind.chunk_by(|a, b| length(a.1) == length(b.1)) {
                    out.put(Style::Faint, format!("{:>4}  ", length(group[0].1)));
                    out.hanging(
                        Style::Plain,
                        6,
                        join(group.iter().map(|(_, word)| (self.written)(word)), " "),
                    );
                }
            }
            let more = words.len() - shown;
            let more =
                count(more, if shown == 0 { "missed word" } else { "shorter or rarer word" });
            if shown < words.len() {
                out.say(Style::Faint, format!("`review all=true` lists {more}."));
            }
        });
    }
}

/// One player's review leads with what they missed. Where there are several, their lists matter more.
pub(crate) fn draw_review(
    out: &mut Screen,
    listings: &[Listing],
    missed: &Missed,
    rows: Option<usize>,
) {
    /// What was missed needs so many rows, if only to be counted.
    const LEAST_ROWS: usize = 2;
    let free = rows.map(|rows| rows.saturating_sub(out.lines().len()));
    if listings.len() > 1 {
        draw_listings(out, listings, free.map(|rows| rows.saturating_sub(LEAST_ROWS)));
        return missed.draw(out, rows);
    }
    let mut own = Screen::new(out.width());
    draw_listings(&mut own, listings, free.map(|rows| rows / 3));
    missed.draw(out, rows.map(|rows| rows.saturating_sub(own.lines().len())));
    out.append(&own);
}

/// Gives each player's words that no other has.
pub(crate) fn words_of_one(lists: &[&[String]]) -> Vec<Vec<String>> {
    let finders = lists.iter().copied().flatten().counts();
    let alone = |list: &&[String]| list.iter().filter(|word| finders[word] == 1).cloned().collect();
    lists.iter().map(alone).collect()
}
