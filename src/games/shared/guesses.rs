//! `guess`, and the words that it has found.

use unicode_width::UnicodeWidthStr;

use super::answers::tally;
use super::engine::{Refusal, Ruling, Rulings, Standing};
use crate::shell::Replay;
use crate::shell::prelude::*;
use crate::words::{alphabetical, capital};

pub(crate) const GUESSES: Arg<Vec<Word>> = Arg::new("WORD").at_least_one();

results! {
    pub(crate) struct Guessed {
        accepted: Vec<String>,
        bonus: Vec<String>,
        /// From a word to why it was refused.
        rejected: Record,
        count: usize,
        score: u64,
    }

    pub(crate) struct FoundWords {
        found: Vec<String>,
        bonus: Vec<String>,
        count: usize,
        score: u64,
    }
}

impl Guessed {
    pub fn new(Rulings(mut rulings): Rulings, standing: &Standing) -> Self {
        rulings.sort_by(|a, b| alphabetical(&a.0, &b.0));
        let (mut accepted, mut bonus, mut rejected) = (Vec::new(), Vec::new(), Record::default());
        for (word, ruling) in rulings {
            match ruling {
                Ruling::Accepted { .. } => accepted.push(word),
                Ruling::Bonus => bonus.push(word),
                Ruling::Refused(refusal) => rejected = rejected.with(word, <&str>::from(refusal)),
            }
        }
        Self { accepted, bonus, rejected, count: standing.words.len(), score: standing.score }
    }
}

impl From<Standing> for FoundWords {
    fn from(Standing { words, bonus, score }: Standing) -> Self {
        Self { count: words.len(), found: words, bonus, score }
    }
}

/// Hands the command's [`GUESSES`] to `play`, unless they come too late.
pub(crate) fn play_guesses(
    cx: &mut Context,
    args: &Args,
    play: impl FnOnce(&mut Session, &[&str]) -> Result<Rulings>,
) -> Result<Rulings> {
    let typed = args.get(&GUESSES)?;
    let words: Vec<_> = typed.iter().flat_map(Word::pieces).collect();
    if cx.is_time_up() {
        // A replay has no clock, and would accept them.
        cx.replay = Replay::Omitted;
        return Ok(Rulings::too_late(&words, &cx.session.dictionary));
    }
    play(cx.session, &words)
}

/// `praise` gives what to say of an accepted word.
pub(crate) fn draw_rulings(
    out: &mut Screen,
    Rulings(rulings): &Rulings,
    praise: impl Fn(&str, u32) -> Cell,
) {
    let widest = rulings.iter().map(|(word, _)| word.width()).max().unwrap_or(0).min(16);
    for (word, ruling) in rulings {
        let (mark_style, mark) = match ruling {
            Ruling::Accepted { points } => (Style::Good, format!("+{points}")),
            Ruling::Bonus => (Style::Good, "+0".into()),
            Ruling::Refused(_) => (Style::Bad, "no".into()),
        };
        let (remark_style, remark) = match *ruling {
            Ruling::Accepted { points } => praise(word, points),
            Ruling::Bonus => (Style::Plain, "rare, so not counted; `allow` counts it".into()),
            Ruling::Refused(refusal) => (Style::Plain, explain(refusal)),
        };
        out.put(mark_style, format!("{mark:>3}  ")).put(Style::Strong, clip(word, 40));
        out.pad(widest.saturating_sub(word.width()) + 2).hanging(remark_style, widest + 7, remark);
    }
}

fn explain(refusal: Refusal) -> String {
    match refusal {
        Refusal::TooShort { least } => format!("shorter than {least} letters"),
        Refusal::NotOnBoard => "not on the board".into(),
        Refusal::BadLetter(letter) => format!("there is no {} in the hive", capital(letter)),
        Refusal::MissingCenter(center) => format!("missing the center letter, {}", capital(center)),
        Refusal::UnknownWord => "not in the word list".into(),
        Refusal::AlreadyFound => "already found".into(),
        Refusal::TimeUp => "time is up".into(),
    }
}

pub(crate) fn tally_found(standing: &Standing) -> String {
    tally(standing.words.len(), standing.score)
}

/// The words found so far, if there are any.
pub(crate) fn draw_found(out: &mut Screen, standing: &Standing) {
    draw_words(out, "Found: ", &standing.words);
    draw_words(out, "Bonus: ", &standing.bonus);
}

pub(crate) fn draw_words(out: &mut Screen, label: &str, words: &[String]) {
    if !words.is_empty() {
        out.put(Style::Faint, label).hanging(Style::Plain, label.len(), words.join(" "));
    }
}
