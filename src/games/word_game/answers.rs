//! A puzzle's answers are drawn on the screen and put into results here.

use std::cmp::Reverse;

use super::engine::Answers;
use crate::shell::prelude::*;
use crate::words::{Dictionary, Spellings};

results! {
    pub(crate) struct PuzzleSize {
        count: usize,
        score: u64,
    }

    pub(crate) struct AnswerList {
        size: PuzzleSize as Flattened,
        words: Value,
        points: Record as Spoiler,
        /// Each word maps to how the list writes it, where that differs.
        spellings: Record,
    }
}

impl PuzzleSize {
    fn of(answers: &Answers) -> Self {
        Self { count: answers.count(), score: answers.score() }
    }

    /// Announces a puzzle that was just set.
    pub fn present(view: &mut View, answers: &Answers) -> Self {
        view.say(format!("To find: {}", tally_of(answers)));
        Self::of(answers)
    }
}

impl AnswerList {
    pub fn of(answers: &Answers, spellings: &Spellings) -> Self {
        let spellings =
            answers.words().filter_map(|word| Some((word, spellings.of(word)?))).collect();
        let points: Record = answers.iter().collect();
        // The two fields share their text.
        let words = Value::list(points.keys().cloned());
        Self { size: PuzzleSize::of(answers), words, points, spellings }
    }
}

/// Gives a text such as "27 words; 127 points".
pub(crate) fn tally(words: usize, score: u64) -> String {
    format!("{}; {}", count(words, "word"), count(score, "point"))
}

pub(crate) fn tally_of(answers: &Answers) -> String {
    tally(answers.count(), answers.score())
}

/// Draws `word (points)` in columns. Special words are blue, and starred for plain text.
pub(crate) fn draw_answers(
    out: &mut Screen,
    answers: &Answers,
    spellings: &Spellings,
    is_special: impl Fn(&str) -> bool,
) {
    let cell = |(word, points)| match is_special(word) {
        true => (Style::Pangram, format!("{} ({points}) *", spellings.shown(word))),
        false => (Style::Plain, format!("{} ({points})", spellings.shown(word))),
    };
    out.columns(&answers.iter().map(cell).collect::<Vec<_>>());
    out.line(Style::Strong, tally_of(answers));
}

/// The everyday words come before the rarer ones. With `rows`, the screen ends within so many, and
/// the shortest and rarest words are left out.
pub(crate) fn draw_missed(
    out: &mut Screen,
    missed: &Answers,
    dictionary: &Dictionary,
    rows: Option<usize>,
    is_special: impl Fn(&str) -> bool,
) {
    if missed.count() == 0 {
        return out.say(Style::Good, "Nothing was missed!");
    }
    out.say(Style::Strong, format!("Missed: {}", tally_of(missed)));
    let list = dictionary.everyday_list().list();
    let mut words: Vec<_> = missed.words().map(|word| (!list.contains(word), word)).collect();
    let length = |word: &str| word.chars().count();
    words.sort_by_key(|&(is_rare, word)| (is_rare, Reverse(length(word))));
    let has_both = words[0].0 != words[words.len() - 1].0;
    let marked = |word: &str| {
        format!("{}{}", dictionary.spellings().shown(word), if is_special(word) { "*" } else { "" })
    };
    let with_first = |shown: usize| {
        let mut out = out.clone();
        for kind in words[..shown].chunk_by(|a, b| a.0 == b.0) {
            let heading = match (has_both, kind[0].0) {
                (false, _) => "By length",
                (true, false) => "Everyday words, by length",
                (true, true) => "Rarer words, by length",
            };
            out.pad(2).line(Style::Faint, heading);
            for group in kind.chunk_by(|a, b| length(a.1) == length(b.1)) {
                out.put(Style::Faint, format!("{:>4}  ", length(group[0].1)));
                out.hanging(Style::Plain, 6, join(group.iter().map(|(_, word)| marked(word)), " "));
            }
        }
        if shown < words.len() {
            let more = words.len() - shown;
            out.say(Style::Faint, format!("  and {more} more, which /solve lists"));
        }
        out
    };
    let fits = |shown| rows.is_none_or(|rows| with_first(shown).lines().len() <= rows);
    let fewer = || Vec::from_iter(1..words.len()).partition_point(|&shown| fits(shown));
    *out = with_first(if fits(words.len()) { words.len() } else { fewer() });
}
