//! Getting unstuck.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use super::Position;
use crate::bee::Game;
use crate::commands::hints::{self, Hint};
use crate::commands::prelude::*;
use crate::words::capitals;

pub(super) const COMMANDS: &[Command] = &[Command {
    name: "hint",
    arguments: hints::ARGUMENTS,
    suggests: |_| hints::KINDS.into(),
    role: Role::Shared,
    summary: "Counts the words left by first letters and length. `clue` defines the next one, and `reveal` gives it away.",
    fields: "remaining grid pairs pangrams bingo clue first length word",
    examples: &["puzzle LYCENTX; hint; hint clue; hint reveal"],
    run: hint,
    ..Command::BLANK
}];

/// For one first letter, how many words there are of each length.
type GridRow = (String, BTreeMap<usize, usize>);

fn hint(cx: &mut Context, args: &Args) -> Result<Record> {
    let position = Position::of(cx)?;
    let unfound = position.unfound();
    if let Some(hint) = Hint::asked(args)? {
        let mut game = Game::clone(&position.game);
        let result = hint.give(&mut cx.view, &mut game.clues, &unfound);
        cx.session.bee = Some(Arc::new(game));
        return Ok(result);
    }
    let words: Vec<_> = unfound.words().map(String::as_str).collect();
    let grid: Vec<GridRow> =
        by_start(&words, 1).map(|(letter, words)| (letter, lengths(words))).collect();
    let pairs: Vec<_> = by_start(&words, 2).map(|(pair, words)| (pair, words.len())).collect();
    let pangrams = words.iter().filter(|word| position.game.hive.is_pangram(word)).count();
    cx.view.draw(|out| {
        let bingo = if position.has_bingo() { " Bingo: each letter starts an answer." } else { "" };
        out.say(
            Style::Strong,
            format!("Left to find: {}; {}.{bingo}", unfound.tally(), count(pangrams, "pangram")),
        );
        if !words.is_empty() {
            draw_grid(out, &grid, lengths(&words));
            out.end_line();
        }
        for group in pairs.chunk_by(|a, b| a.0.chars().next() == b.0.chars().next()) {
            out.say(
                Style::Plain,
                join(
                    group.iter().map(|(pair, words)| format!("{}-{words}", capitals(pair.chars()))),
                    " ",
                ),
            );
        }
    });
    let row = |(letter, lengths): GridRow| {
        (
            letter,
            lengths
                .into_iter()
                .map(|(length, words)| (length.to_string(), words))
                .collect::<Record>(),
        )
    };
    Ok(record! {
        remaining: words.len(),
        grid: grid.into_iter().map(row).collect::<Record>(),
        pairs: pairs.into_iter().collect::<Record>(),
        pangrams: pangrams,
        bingo: position.has_bingo(),
    })
}

/// Groups words that are in alphabetical order by their first letters.
fn by_start<'a>(
    words: &'a [&'a str],
    letters: usize,
) -> impl Iterator<Item = (String, &'a [&'a str])> {
    let start = move |word: &str| word.chars().take(letters).collect::<String>();
    words.chunk_by(move |a, b| start(a) == start(b)).map(move |group| (start(group[0]), group))
}

fn lengths(words: &[&str]) -> BTreeMap<usize, usize> {
    let mut lengths = BTreeMap::new();
    words.iter().for_each(|word| *lengths.entry(word.chars().count()).or_default() += 1);
    lengths
}

fn draw_grid(out: &mut Screen, grid: &[GridRow], all: BTreeMap<usize, usize>) {
    let columns: BTreeSet<_> = all.keys().copied().collect();
    let row = |label: String, style: Style, lengths: &BTreeMap<usize, usize>| -> Vec<Cell> {
        let cells = columns.iter().map(|length| {
            lengths
                .get(length)
                .map_or((Style::Faint, "-".into()), |words| (style, words.to_string()))
        });
        let sum = (Style::Strong, lengths.values().sum::<usize>().to_string());
        [(Style::Strong, label)].into_iter().chain(cells).chain([sum]).collect()
    };
    let heading =
        [String::new()].into_iter().chain(columns.iter().map(usize::to_string)).chain(["Σ".into()]);
    let mut rows = vec![heading.map(|text| (Style::Strong, text)).collect()];
    rows.extend(
        grid.iter().map(|(letter, lengths)| row(capitals(letter.chars()), Style::Plain, lengths)),
    );
    rows.push(row("Σ".into(), Style::Strong, &all));
    out.table(&[Align::Right], &rows);
}
