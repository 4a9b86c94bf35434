//! What Boggle and Spelling Bee do alike: guessing, and listing words with their points.

use unicode_width::UnicodeWidthStr;

use super::View;
use super::prelude::*;
use crate::calendar::Day;
use crate::phrase::clip;
use crate::session::Game;
use crate::words::{Found, Puzzle, Refusal, Ruling, Standing, alphabetical, capital};

/// Words with their points, in alphabetical order.
pub(super) struct Answers(pub Vec<(String, u32)>);

impl Answers {
    pub fn new(words: Vec<String>, puzzle: &dyn Puzzle) -> Self {
        Self(
            words
                .into_iter()
                .map(|word| (puzzle.points(&word), word))
                .map(|(points, word)| (word, points))
                .collect(),
        )
    }

    pub fn words(&self) -> impl Iterator<Item = &String> + Clone {
        self.0.iter().map(|(word, _)| word)
    }

    /// Tells whether no answer is longer than a word.
    pub fn longest(&self) -> impl Fn(&str) -> bool + Copy + use<> {
        let most_letters = self.words().map(|word| word.chars().count()).max();
        move |word| Some(word.chars().count()) == most_letters
    }

    pub fn score(&self) -> u64 {
        self.0.iter().map(|&(_, points)| u64::from(points)).sum()
    }

    pub fn record(&self) -> Record {
        let points: Record = self.0.iter().map(|(word, points)| (word, *points)).collect();
        record! { count: self.0.len(), score: self.score(), words: Value::list(points.keys().cloned()), points: points }
    }

    /// `word (points)` in columns. Those that are `special` are blue, and starred for plain text.
    pub fn draw(&self, out: &mut Screen, is_special: impl Fn(&str) -> bool) {
        let cell = |(word, points): &(String, u32)| match is_special(word) {
            true => (Style::Pangram, format!("{word} ({points}) *")),
            false => (Style::Plain, format!("{word} ({points})")),
        };
        out.columns(&self.0.iter().map(cell).collect::<Vec<_>>());
    }

    /// By length, the longest first.
    pub fn draw_as_missed(&self, out: &mut Screen, is_special: impl Fn(&str) -> bool) {
        if self.0.is_empty() {
            return out.say(Style::Good, "Nothing was missed!");
        }
        out.say(Style::Strong, format!("Missed: {}", self.tally()));
        let length = |word: &String| word.chars().count();
        let mut words: Vec<_> = self.words().collect();
        words.sort_by_key(|word| std::cmp::Reverse(length(word)));
        for group in words.chunk_by(|a, b| length(a) == length(b)) {
            let marked = group
                .iter()
                .map(|word| format!("{word}{}", if is_special(word) { "*" } else { "" }));
            out.put(Style::Faint, format!("{:>4}  ", length(group[0]))).hanging(
                Style::Plain,
                6,
                join(marked, " "),
            );
        }
    }

    /// Tells how much there is to find in a puzzle that was just set.
    pub fn present_size(&self, view: &mut View) -> Record {
        view.say(format!("To find: {}", self.tally()));
        record! { count: self.0.len(), score: self.score() }
    }

    pub fn tally(&self) -> String {
        tally(self.0.len(), self.score())
    }
}

/// "27 words; 127 points".
pub(super) fn tally(words: usize, score: u64) -> String {
    format!("{}; {}", count(words, "word"), count(score, "point"))
}

/// The words in one argument, which spaces or commas may part.
pub(super) fn typed_words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| c.is_whitespace() || c == ',').filter(|word| !word.is_empty())
}

/// The rulings on the words of one `guess`, in the order typed.
pub(super) struct Guesses(Vec<(String, Ruling)>);

impl Guesses {
    pub fn judge(
        args: &Args,
        found: &mut Found,
        puzzle: &dyn Puzzle,
        cx: &Context,
    ) -> Result<Self> {
        let dictionary = &cx.session.dictionary;
        let rulings = args.all().iter().flat_map(|arg| typed_words(&arg.text)).map(|word| {
            let word = dictionary.accents().spell(word);
            match cx.environment.is_time_up {
                true => Ok((word, Ruling::Refused(Refusal::TimeUp))),
                false => found.guess(&word, puzzle, dictionary).map(|ruling| (word, ruling)),
            }
        });
        Ok(Self(rulings.collect::<Result<_>>()?))
    }

    pub fn record(&self, standing: &Standing) -> Record {
        let mut sorted: Vec<_> = self.0.iter().collect();
        sorted.sort_by(|a, b| alphabetical(&a.0, &b.0));
        let those = |wanted: fn(&Ruling) -> bool| {
            Value::list(sorted.iter().filter(|(_, ruling)| wanted(ruling)).map(|(word, _)| word))
        };
        let rejected = sorted.iter().filter_map(|(word, ruling)| match ruling {
            Ruling::Refused(refusal) => Some((word, refusal.name())),
            _ => None,
        });
        record! {
            accepted: those(|ruling| matches!(ruling, Ruling::Accepted { .. })),
            bonus: those(|ruling| *ruling == Ruling::Bonus),
            rejected: rejected.collect::<Record>(),
            count: standing.words.len(),
            score: standing.score,
        }
    }

    /// `praise` gives what to say of an accepted word.
    pub fn draw(&self, out: &mut Screen, praise: impl Fn(&str, u32) -> Cell) {
        let widest = self.0.iter().map(|(word, _)| word.width()).max().unwrap_or(0).min(16);
        for (word, ruling) in &self.0 {
            let (mark, remark) = match *ruling {
                Ruling::Accepted { points } => {
                    ((Style::Good, format!("+{points}")), praise(word, points))
                }
                Ruling::Bonus => (
                    (Style::Good, "+0".into()),
                    (Style::Plain, "rare, so not counted; `allow` counts it".into()),
                ),
                Ruling::Refused(refusal) => {
                    ((Style::Bad, "no".into()), (Style::Plain, explain(refusal)))
                }
            };
            out.put(mark.0, format!("{:>3}  ", mark.1)).put(Style::Strong, clip(word, 40));
            out.pad(widest.saturating_sub(word.width()) + 2).hanging(
                remark.0,
                widest + 7,
                remark.1,
            );
        }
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

/// The words found so far, if there are any.
pub(super) fn draw_found(out: &mut Screen, standing: &Standing) {
    draw_words(out, "Found: ", &standing.words);
    draw_words(out, "Bonus: ", &standing.bonus);
}

pub(super) fn draw_words(out: &mut Screen, label: &str, words: &[String]) {
    if !words.is_empty() {
        out.put(Style::Faint, label).hanging(Style::Plain, label.len(), words.join(" "));
    }
}

/// The day that `daily` is asked for.
pub(super) fn day(cx: &mut Context, args: &Args, game: Game) -> Result<Day> {
    let today = cx.environment.today;
    let named = args.first().map(|date| date.parse(|text| Day::parse(text, today)));
    let day = named.transpose()?.unwrap_or_else(today);
    cx.replayed_as = Some(format!("{} daily {day}", game.name()));
    Ok(day)
}

pub(super) fn standing_record(standing: &Standing) -> Record {
    record! {
        found: Value::list(&standing.words),
        bonus: Value::list(&standing.bonus),
        count: standing.words.len(),
        score: standing.score,
    }
}
