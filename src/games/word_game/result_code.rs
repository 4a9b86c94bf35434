//! Both word games put the puzzle into a result code, and the places of the words among its answers.

use itertools::Itertools;

use super::engine::{Answers, Standing};
use crate::error::{Error, Result};
use crate::game_basics::bits::Bits;
use crate::game_basics::result_code::{ResultCode, checksum, damaged};
use crate::phrase::count;
use crate::shell::Compared;

/// A code tells this much of its sender's game. The lists are alphabetical.
pub(crate) struct SentWords {
    pub words: Vec<String>,
    pub overtime: Vec<String>,
    pub score: u64,
    /// Finding the whole goal took so long.
    pub seconds: Option<u64>,
    pub help: Vec<String>,
}

/// Gives the answers in an order that no language changes, with their checksum.
pub(super) fn numbered(answers: &Answers) -> (Vec<&str>, u64) {
    let words: Vec<_> = answers.words().sorted().collect();
    let checksum = checksum(words.join("\n").as_bytes());
    (words, checksum)
}

pub(crate) fn write(
    puzzle: &str,
    answers: &Answers,
    own: &Standing,
    overtime: &Standing,
    seconds: Option<u64>,
) -> Bits {
    let ((words, checksum), mut bits) = (numbered(answers), Bits::default());
    bits.push_text(puzzle);
    bits.push_number(words.len() as u64, 6);
    bits.push(checksum, 24);
    for standing in [own, overtime] {
        bits.push_set(
            &Vec::from_iter(words.iter().positions(|word| standing.has(word))),
            words.len(),
        );
    }
    bits.push_number((own.revealed.len() + overtime.revealed.len()) as u64, 0);
    bits.push_number(seconds.map_or(0, |seconds| seconds + 1), 0);
    bits
}

pub(crate) fn puzzle_of(code: &ResultCode) -> Result<String> {
    code.body.reader().text().ok_or_else(damaged)
}

impl SentWords {
    /// `answers` are those that the code's puzzle has here.
    pub fn read(code: &ResultCode, answers: &Answers) -> Result<Self> {
        let ((all, checksum), mut reader) = (numbered(answers), code.body.reader());
        let mut list = || reader.text().and(reader.number(6)).zip(reader.take(24));
        let (theirs, their_checksum) = list().ok_or_else(damaged)?;
        if (theirs, their_checksum) != (all.len() as u64, checksum) {
            let sizes = format!(
                "its puzzle had {}, and here it has {}",
                count(theirs, "answer"),
                all.len()
            );
            return Err(Error::rule(
                "the code was made with another word list, other house words or other rules",
            )
            .with_note(sizes)
            .with_help("`status` shows yours, and `load dictionary` changes the list"));
        }
        let mut read = || {
            let [words, overtime] =
                [reader.set(all.len())?, reader.set(all.len())?].map(|places| {
                    let is_sent = |word: &str| {
                        all.binary_search(&word).is_ok_and(|at| places.binary_search(&at).is_ok())
                    };
                    answers.clone().only(is_sent)
                });
            let (revealed, mut help) = (reader.number(0)?, code.help());
            help.extend((revealed > 0).then(|| count(revealed, "revealed word")));
            let (score, seconds) = (words.score(), reader.number(0)?.checked_sub(1));
            Some(Self {
                words: words.to_words(),
                overtime: overtime.to_words(),
                score,
                seconds,
                help,
            })
        };
        read().ok_or_else(damaged)
    }

    /// `more` are the rows that only one of the games has.
    pub fn beside(self, own: &Standing, more: Option<[String; 3]>) -> Compared {
        let (count, score) = (self.words.len(), self.score);
        let both = self.words.iter().filter(|word| own.has(word)).count();
        let row = |label: &str, own: usize, theirs: usize| {
            [label.into(), own.to_string(), theirs.to_string()]
        };
        let mut rows = vec![
            ["Points".into(), own.score.to_string(), score.to_string()],
            row("Words", own.words.len(), count),
            row("  found by both", both, both),
            row("  found by one", own.words.len() - both, count - both),
        ];
        rows.extend(more);
        Compared::SideBySide { count, score, help: self.help, rows }
    }
}
