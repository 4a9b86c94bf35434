//! A puzzle's answers, on the screen and in results.

use super::engine::Answers;
use crate::shell::prelude::*;
use crate::words::Spellings;

results! {
    /// How much there is to find.
    pub(crate) struct PuzzleSize {
        count: usize,
        score: u64,
    }

    pub(crate) struct AnswerList {
        size: PuzzleSize as Flattened,
        words: Value,
        points: Record as Spoiler,
/// From a word to how the list writes it, where that differs.
spellings: Record,
    }
}

impl PuzzleSize {
    fn of(answers: &Answers) -> Self {
        Self { count: answers.count(), score: answers.score() }
    }

    /// For a puzzle that was just set.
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

/// "27 words; 127 points".
pub(crate) fn tally(words: usize, score: u64) -> String {
    format!("{}; {}", count(words, "word"), count(score, "point"))
}

pub(crate) fn tally_of(answers: &Answers) -> String {
    tally(answers.count(), answers.score())
}

/// `word (points)` in columns. Those that are special are blue, and starred for plain text.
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

/// By length, the longest first.
pub(crate) fn draw_missed(
    out: &mut Screen,
    missed: &Answers,
    spellings: &Spellings,
    is_special: impl Fn(&str) -> bool,
) {
    if missed.count() == 0 {
        return out.say(Style::Good, "Nothing was missed!");
    }
    out.say(Style::Strong, format!("Missed: {}", tally_of(missed)));
    let length = |word: &str| word.chars().count();
    let marked = |word: &&str| {
        format!("{}{}", spellings.shown(word), if is_special(word) { "*" } else { "" })
    };
    let mut words: Vec<_> = missed.words().collect();
    words.sort_by_key(|word| std::cmp::Reverse(length(word)));
    for group in words.chunk_by(|a, b| length(a) == length(b)) {
        out.put(Style::Faint, format!("{:>4}  ", length(group[0])));
        out.hanging(Style::Plain, 6, join(group.iter().map(marked), " "));
    }
}
