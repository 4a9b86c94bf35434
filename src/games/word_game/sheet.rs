//! A puzzle's answers are put on paper and into a spreadsheet here.

use super::answers::tally_of;
use super::engine::Answers;
use crate::phrase::{count, join};
use crate::render::{CsvTable, Key, KeyEntry};
use crate::shell::KeyWanted;
use crate::words::Dictionary;

pub(crate) fn answer_table(
    answers: &Answers,
    dictionary: &Dictionary,
    with_definitions: bool,
) -> CsvTable {
    let mut header = ["answer", "length", "points"].map(String::from).to_vec();
    header.extend(with_definitions.then(|| "definition".into()));
    let mut rows = vec![header];
    for (word, points) in answers.iter() {
        let length = word.chars().count();
        let mut row =
            vec![dictionary.spellings().shown(word).into(), length.to_string(), points.to_string()];
        row.extend(with_definitions.then(|| dictionary.brief_definition(word).unwrap_or_default()));
        rows.push(row);
    }
    CsvTable { rows }
}

/// Makes the key if it is `wanted`. The last pair tells which answers stand out, and what they are.
pub(crate) fn key(
    puzzle: String,
    answers: &Answers,
    dictionary: &Dictionary,
    wanted: KeyWanted,
    (legend, is_marked): (&'static str, impl Fn(&str) -> bool),
) -> Option<Key> {
    let entry = |(word, points): (&str, u32)| KeyEntry {
        word: dictionary.spellings().shown(word).into(),
        points,
        is_marked: is_marked(word),
        definition: (wanted == KeyWanted::WithDefinitions)
            .then(|| dictionary.brief_definition(word))
            .flatten(),
    };
    let entries = (wanted != KeyWanted::No).then(|| answers.iter().map(entry).collect())?;
    Some(Key { puzzle, tally: tally_of(answers), legend, entries })
}

/// Names the scores to aim for. A puzzle that is too small to set them apart has none.
pub(crate) fn goals(levels: [(&str, u64); 3], answers: &Answers) -> Vec<String> {
    let are_apart = levels[0].1 > 0 && levels.is_sorted_by(|a, b| a.1 < b.1);
    let (words, points) = (count(answers.count(), "word"), count(answers.score(), "point"));
    let aims = join(levels.map(|(name, points)| format!("{name} {points}")), ", ");
    let mut goals = vec![format!("To find: {words}, worth {points}")];
    goals.extend(are_apart.then(|| format!("Points to aim for: {aims}")));
    goals
}
