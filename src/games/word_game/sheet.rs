//! A puzzle's answers on paper, and in a spreadsheet.

use super::answers::tally_of;
use super::engine::Answers;
use crate::phrase::{count, join};
use crate::render::{CsvTable, Key, KeyEntry};
use crate::shell::KeyWanted;
use crate::words::{Accents, Spellings, brief_definition};

pub(crate) fn answer_table(
    answers: &Answers,
    spellings: &Spellings,
    with_definitions: bool,
) -> CsvTable {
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
    CsvTable { rows }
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

/// The scores to aim for, each with its name. A puzzle that is too small to set them apart has none.
pub(crate) fn goals(levels: [(&str, u64); 3], answers: &Answers) -> Vec<String> {
    let are_apart = levels[0].1 > 0 && levels.is_sorted_by(|a, b| a.1 < b.1);
    let aims = format!(
        "Points to aim for: {}",
        join(levels.map(|(name, points)| format!("{name} {points}")), ", ")
    );
    let all = format!(
        "To find: {}, worth {}",
        count(answers.count(), "word"),
        count(answers.score(), "point")
    );
    [all].into_iter().chain(are_apart.then_some(aims)).collect()
}
