//! Both word games read guesses, and show rulings and found words, in this way.

use unicode_width::UnicodeWidthStr;

use super::answers::tally;
use super::engine::{Refusal, Ruling, Rulings, Standing, Total};
use super::typed_list::TypedList;
use crate::commands::codes::CODE;
use crate::commands::{self, read_options};
use crate::game_basics::result_code::ResultCode;
use crate::shell::Replay;
use crate::shell::prelude::*;
use crate::text::PartLimit;
use crate::words::{Accents, Dictionary, Spellings};

pub(crate) const GUESSES: Arg<Vec<Word>> = Arg::new("WORD");
pub(crate) const FROM: Opt<InputPath> =
    Opt::new("from", "a person's list as they typed it, with any numbering and punctuation")
        .only_for(Need {
            what: "a call without `code=`",
            is_met: |args, _| args.option(&CODE).is_none(),
        });

pub(crate) const SHEET: Opt<Word> = commands::SHEET.only_for(FILE);
pub(crate) const ENCODING: Opt<Word> = commands::ENCODING.only_for(FILE);

const FILE: Need =
    Need { what: "a call with `from=`", is_met: |args, _| args.option(&FROM).is_some() };

const LIST_PARTS: PartLimit =
    PartLimit { most: 1_000_000, marks: b"\n\t ,;/|.", parts: "words and spaces" };

results! {
    pub(crate) struct Guessed {
        accepted: Vec<String>,
        bonus: Vec<String>,
        /// Each word maps to the reason why it was refused.
        rejected: Record,
        /// These parts of the file of `from=` were not taken as guesses.
        passed_over: Option<Vec<String>> as Optional,
        count: usize,
        score: u64,
    }

    pub(crate) struct FoundWords {
        found: Vec<String>,
        bonus: Vec<String>,
        count: usize,
        score: u64,
        /// These found words had been shown first.
        revealed: Vec<String>,
    }
}

impl Guessed {
    pub fn new(
        Rulings(mut rulings): Rulings,
        total: Total,
        typed: TypedList,
        accents: Accents,
    ) -> Self {
        rulings.sort_by(|a, b| accents.alphabetical(&a.0, &b.0));
        let passed_over = typed.is_from_file.then_some(typed.passed_over);
        let (mut accepted, mut bonus, mut rejected) = (Vec::new(), Vec::new(), Record::default());
        for (word, ruling) in rulings {
            match ruling {
                Ruling::Accepted { .. } => accepted.push(word),
                Ruling::Bonus => bonus.push(word),
                Ruling::Refused(refusal) => rejected = rejected.with(word, <&str>::from(refusal)),
            }
        }
        Self { accepted, bonus, rejected, passed_over, count: total.words, score: total.score }
    }
}

impl From<Standing> for FoundWords {
    fn from(Standing { words, bonus, revealed, score, .. }: Standing) -> Self {
        Self { count: words.len(), found: words, bonus, score, revealed }
    }
}

/// Gives the command's [`GUESSES`], then the words of the file that [`FROM`] names.
pub(crate) fn typed_guesses(cx: &mut Context, args: &Args) -> Result<TypedList> {
    const SHOWN: usize = 20;
    let file = args.option(&FROM);
    if args.has_no_arguments() && file.is_none() {
        return Err(Error::usage("`guess` needs WORD…")
            .with_help("write `guess WORD…`, or `guess from=FILE`"));
    }
    let mut list = TypedList::default();
    if let Some(InputPath(file)) = file {
        let options = read_options(args)?;
        list = file.parse(|name| {
            let file = cx.environment.read_table(name, &options)?;
            file.check(&LIST_PARTS).map(|()| TypedList::read(&file))
        })?;
    }
    list.words.splice(..0, args.get(&GUESSES)?.iter().flat_map(Word::pieces).map(String::from));
    if list.words.iter().any(|word| ResultCode::is_one(word)) {
        let help = "write `guess code=CODE as=NAME`, or for a file `code=(read(\"FILE\"))`";
        return Err(Error::usage("this is a result code, and no list of words").with_help(help));
    }
    if !list.passed_over.is_empty() {
        let more = if list.passed_over.len() > SHOWN { ", and more in `.passed_over`" } else { "" };
        let parts = join(list.passed_over.iter().take(SHOWN).map(quote), ", ");
        cx.view.draw(|out| out.hanging(Style::Faint, 2, format!("Passed over {parts}{more}.")));
    }
    Ok(list)
}

/// Hands the words to `play`, unless they come too late.
pub(crate) fn play_guesses(
    cx: &mut Context,
    words: &[String],
    play: impl FnOnce(&mut Session, &[&str]) -> Result<Rulings>,
) -> Result<Rulings> {
    let words: Vec<_> = words.iter().map(String::as_str).collect();
    if cx.prompt.as_ref().is_some_and(|prompt| prompt.is_time_up) {
        // A replay has no clock, and would accept them.
        cx.replay = Replay::Omitted;
        let spelled = words.iter().map(|word| cx.session.dictionary.accents().spell(word));
        return Ok(Rulings(spelled.map(|word| (word, Ruling::Refused(Refusal::TimeUp))).collect()));
    }
    play(cx.session, &words)
}

/// `praise` gives what to say of an accepted word.
pub(crate) fn draw_rulings(
    out: &mut Screen,
    Rulings(rulings): &Rulings,
    dictionary: &Dictionary,
    praise: impl Fn(&str) -> Cell,
) {
    let widest = rulings.iter().map(|(word, _)| word.width()).max().unwrap_or(0).min(16);
    for (word, ruling) in rulings {
        let (mark_style, mark) = match ruling {
            Ruling::Accepted { points } => (Style::Good, format!("+{points}")),
            Ruling::Bonus => (Style::Good, "+0".into()),
            Ruling::Refused(_) => (Style::Bad, "no".into()),
        };
        let (remark_style, remark) = match *ruling {
            Ruling::Accepted { .. } => praise(word),
            Ruling::Bonus if dictionary.is_other_spelling(word) => {
                (Style::Plain, "the other spelling, so not counted".into())
            }
            Ruling::Bonus => (Style::Plain, "rare, so not counted; `allow` counts it".into()),
            Ruling::Refused(refusal) => (Style::Plain, explain(refusal, dictionary.accents())),
        };
        let word = dictionary.spellings().shown(word);
        out.put(mark_style, format!("{mark:>3}  ")).put(Style::Strong, clip(word, 40));
        out.pad(widest.saturating_sub(word.width()) + 2).hanging(remark_style, widest + 7, remark);
    }
}

pub(crate) fn explain(refusal: Refusal, accents: Accents) -> String {
    let capital = |letter| accents.capital(letter);
    match refusal {
        Refusal::TooShort { least } => format!("shorter than {least} letters"),
        Refusal::NotOnBoard => "not on the board".into(),
        Refusal::TooHardToTrace => "past the limit of steps for finding a path".into(),
        Refusal::BadLetter(letter) => {
            format!("there is no {} in the hive", capital(letter))
        }
        Refusal::MissingCenter(center) => {
            format!("missing the center letter, {}", capital(center))
        }
        Refusal::UnknownWord => "not in the word list".into(),
        Refusal::AlreadyFound => "already found".into(),
        Refusal::TimeUp => "time is up".into(),
    }
}

pub(crate) fn tally_found(total: Total) -> String {
    tally(total.words, total.score)
}

pub(crate) fn draw_found(out: &mut Screen, standing: &Standing, spellings: &Spellings) {
    draw_words(out, "Found: ", &standing.words, spellings);
    draw_words(out, "Bonus: ", &standing.bonus, spellings);
    draw_words(out, "Revealed first: ", &standing.revealed, spellings);
}

pub(crate) fn draw_words(out: &mut Screen, label: &str, words: &[String], spellings: &Spellings) {
    if !words.is_empty() {
        let words = join(words.iter().map(|word| spellings.shown(word)), " ");
        out.put(Style::Faint, label).hanging(Style::Plain, label.len(), words);
    }
}
