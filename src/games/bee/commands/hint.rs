//! `hint` helps a player who is stuck.

use std::collections::BTreeMap;

use crate::game_basics::tag::Aid;
use crate::games::bee::engine::{BeeGame, Position};
use crate::games::bee::position;
use crate::games::word_game::answers::tally_of;
use crate::games::word_game::engine::Answers;
use crate::games::word_game::hints::{Hint, HintRequest, START, WordHint};
use crate::shell::prelude::*;
use crate::words::Accents;

pub(crate) const KIND: Arg<Option<Hint>> = Arg::new("clue|more|reveal").called("a hint");

pub(crate) const HINT: Command = Command::new("hint", &hint)
    .arguments(&[KIND.spec, START.spec])
    .role(Role::Shared)
    .summary("Counts the words left by first letters and length.")
    .details("`clue` defines the next one, `more` goes a step further with it, and `reveal` gives it away. START picks words by their first letters, as in `ex`, or by letters and length, as in `g7`.")
    .examples(&["puzzle LYCENTX; hint; hint clue; hint more; hint reveal"]);

results! {
    struct WordsLeft {
        remaining: usize,
        /// The grid maps a first letter, and then a length, to a number of words.
        grid: Record,
        /// Each pair of first letters maps to a number of words.
        pairs: Record,
        pangrams: usize,
        bingo: bool,
    }
}

/// Each length maps to the number of words that have it.
type Lengths = BTreeMap<usize, usize>;

fn hint(cx: &mut Context, args: &Args) -> Result<Either<WordsLeft, WordHint>> {
    let position = position(cx.session)?;
    let unfound = position.unfound();
    cx.session.note_aid(Aid::Hints);
    if let Some(hint) = args.get(&KIND)? {
        let request = HintRequest::new(cx, args, hint)?;
        let round = cx.session.state_mut::<BeeGame>().round_mut()?;
        let hint = request.give(&mut cx.view, &mut round.hints, &mut round.tag.shown, &unfound);
        return Ok(Either::Second(hint));
    }
    let accents = cx.session.dictionary.accents();
    let words = in_grid_order(&unfound, accents);
    let grid: Vec<_> =
        by_start(&words, 1).map(|(letter, words)| (letter, lengths(words))).collect();
    let pairs = pairs(&words);
    let pangrams = words.iter().filter(|word| position.hive.is_pangram(word)).count();
    let is_page = cx.page_rows().is_some();
    cx.view.draw(|out| {
        let bingo = if position.has_bingo { " Bingo: each letter starts an answer." } else { "" };
        let (left, pangrams) = (tally_of(&unfound), count(pangrams, "pangram"));
        out.say(Style::Strong, format!("Left to find: {left}; {pangrams}.{bingo}"));
        if !words.is_empty() {
            draw_grid(out, &grid, &lengths(&words), accents);
            out.end_line();
        }
        draw_pairs(out, &pairs, accents, is_page);
    });
    let as_record = |lengths: Lengths| -> Record {
        lengths.into_iter().map(|(length, words)| (length.to_string(), words)).collect()
    };
    Ok(Either::First(WordsLeft {
        remaining: words.len(),
        grid: grid.into_iter().map(|(letter, lengths)| (letter, as_record(lengths))).collect(),
        pairs: pairs.into_iter().collect(),
        pangrams,
        bingo: position.has_bingo,
    }))
}

/// Gives the same counts as `hint` does, in the form of a web page's `HintGrid`.
pub(crate) fn hint_grid(position: &Position, accents: Accents) -> serde_json::Value {
    let unfound = position.unfound();
    let words = in_grid_order(&unfound, accents);
    let all = Vec::from_iter(lengths(&words).into_keys());
    let rows = by_start(&words, 1).map(|(letter, words)| {
        let own = lengths(words);
        (letter, Vec::from_iter(all.iter().map(|length| own.get(length).copied().unwrap_or(0))))
    });
    serde_json::json!({
        "rows": Vec::from_iter(rows),
        "lengths": all,
        "pairs": pairs(&words),
        "points": unfound.score(),
        "pangrams": words.iter().filter(|word| position.hive.is_pangram(word)).count(),
    })
}

/// Ä may sort as A does, but it has a row of its own in the grid.
fn in_grid_order(answers: &Answers, accents: Accents) -> Vec<&str> {
    let mut words: Vec<_> = answers.words().collect();
    let letter = |word: &str, place: usize| String::from_iter(word.chars().nth(place));
    let by_letter = |a, b, place| accents.alphabetical(&letter(a, place), &letter(b, place));
    words.sort_by(|a, b| by_letter(*a, *b, 0).then_with(|| by_letter(*a, *b, 1)));
    words
}

fn pairs(words: &[&str]) -> Vec<(String, usize)> {
    by_start(words, 2).map(|(pair, words)| (pair, words.len())).collect()
}

/// Groups words that are in alphabetical order by their first letters.
fn by_start<'a>(
    words: &'a [&'a str],
    letters: usize,
) -> impl Iterator<Item = (String, &'a [&'a str])> {
    let start = move |word: &str| word.chars().take(letters).collect::<String>();
    words.chunk_by(move |a, b| start(a) == start(b)).map(move |group| (start(group[0]), group))
}

fn lengths(words: &[&str]) -> Lengths {
    let mut lengths = Lengths::new();
    words.iter().for_each(|word| *lengths.entry(word.chars().count()).or_default() += 1);
    lengths
}

fn draw_grid(out: &mut Screen, grid: &[(String, Lengths)], all: &Lengths, accents: Accents) {
    let row = |label: String, style: Style, lengths: &Lengths| -> Vec<Cell> {
        let cell = |length| match lengths.get(length) {
            Some(words) => (style, words.to_string()),
            None => (Style::Faint, "-".into()),
        };
        let sum = (Style::Strong, lengths.values().sum::<usize>().to_string());
        [(Style::Strong, label)].into_iter().chain(all.keys().map(cell)).chain([sum]).collect()
    };
    let heading =
        [String::new()].into_iter().chain(all.keys().map(usize::to_string)).chain(["Σ".into()]);
    let mut rows = vec![heading.map(|text| (Style::Strong, text)).collect()];
    for (letter, lengths) in grid {
        rows.push(row(accents.capitals(letter.chars()), Style::Plain, lengths));
    }
    rows.push(row("Σ".into(), Style::Strong, all));
    out.table(&[Align::Right], &rows);
}

/// Draws a line for each first letter, or a single line on a page, which has few rows.
fn draw_pairs(out: &mut Screen, pairs: &[(String, usize)], accents: Accents, is_page: bool) {
    for group in pairs.chunk_by(|a, b| is_page || a.0.chars().next() == b.0.chars().next()) {
        let entries =
            group.iter().map(|(pair, words)| format!("{}-{words}", accents.capitals(pair.chars())));
        out.say(Style::Plain, join(entries, " "));
    }
}
