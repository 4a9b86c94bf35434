//! A puzzle's answers on paper, and in a spreadsheet.

use super::answers::tally_of;
use super::engine::Answers;
use crate::phrase::{count, series};
use crate::render::{Key, KeyEntry, Table};
use crate::shell::KeyWanted;
use crate::words::{Accents, Spellings, brief_definition};

pub(crate) fn answer_table(
    answers: &Answers,
    spellings: &Spellings,
    with_definitions: bool,
) -> Table {
    let mut header = ["answer", "length", "points"].map(String::from).to_vec();
    header.extend(with_definitions.then(|| "definition".into()));
    let mut rows = vec![header];
    for (word, points) in answers.iter() {
        let mut row = vec![
            spellings.shown(word).into(),
            word.chars().count().to_string(),
            points.to_string(),
        ];
        if with_definitions {
            row.push(definition(word).unwrap_or_default());
        }
        rows.push(row);
    }
    Table { signature: "answer,length,points", rows }
}

/// None unless it is `wanted`. The last pair tells which answers stand out, and what they are.
pub(crate) fn key(
    puzzle: String,
    answers: &Answers,
    spellings: &Spellings,
    wanted: KeyWanted,
    (legend, is_marked): (&'static str, impl Fn(&str) -> bool),
) -> Option<Key> {
    let entry = |(word, points): (&str, u32)| KeyEntry {
        word: spellings.shown(word).into(),
        points,
        is_marked: is_marked(word),
        definition: (wanted == KeyWanted::WithDefinitions).then(|| definition(word)).flatten(),
    };
    let key = || Key {
        puzzle,
        tally: tally_of(answers),
        legend,
        entries: answers.iter().map(entry).collect(),
    };
    (wanted != KeyWanted::No).then(key)
}

fn definition(word: &str) -> Option<String> {
    brief_definition(&Accents::Fold.spell(word))
}

/// The scores to aim for, each with its name.
pub(crate) fn goals(levels: [(&str, u64); 3], answers: &Answers) -> String {
    let levels = levels.map(|(name, points)| format!("{name} {points}"));
    let (words, points) = (count(answers.count(), "word"), answers.score());
    format!("Aim for {} of {points} points in {words}", series(levels, "or"))
}
