//! A puzzle's answers are drawn on the screen and put into results here.

use super::engine::Answers;
use crate::shell::prelude::*;
use crate::words::Spellings;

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
