//! A puzzle's answers on paper, and in a spreadsheet.

use super::answers::tally_of;
use super::engine::Answers;
use crate::render::{Page, Table};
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
            row.push(brief_definition(&Accents::Fold.spell(word)).unwrap_or_default());
        }
        rows.push(row);
    }
    Table { signature: "answer,length,points", rows }
}

pub(crate) fn draw_key(
    page: &mut Page,
    answers: &Answers,
    spellings: &Spellings,
    is_bold: impl Fn(&str) -> bool,
) {
    let entry = |(word, points)| (format!("{} ({points})", spellings.shown(word)), is_bold(word));
    page.columns(&tally_of(answers), &answers.iter().map(entry).collect::<Vec<_>>());
}
