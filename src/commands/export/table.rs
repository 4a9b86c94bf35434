//! Rows for a spreadsheet.

use crate::commands::word_games::Answers;
use crate::escape::harmless;
use crate::words::{Accents, define};

pub(in crate::commands) struct Table {
    /// How the header of every such table begins, which marks a file as ours.
    pub signature: &'static str,
    /// The header first, and all of one length.
    pub rows: Vec<Vec<String>>,
}

impl Table {
    pub fn of_answers(answers: &Answers, with_definitions: bool) -> Self {
        let header = ["answer", "length", "points", "definition"].map(String::from);
        let columns = header.len() - usize::from(!with_definitions);
        let rows = answers.0.iter().map(|(word, points)| {
            let senses = with_definitions.then(|| define(&Accents::Fold.spell(word)));
            let meaning = senses.iter().flatten().next().map_or("", |sense| sense.meaning);
            [word.clone(), word.chars().count().to_string(), points.to_string(), meaning.into()]
        });
        let rows = std::iter::once(header).chain(rows).map(|row| row[..columns].to_vec());
        Self { signature: "answer,length,points", rows: rows.collect() }
    }

    pub(super) fn to_csv(&self) -> String {
        // A spreadsheet takes a cell that starts so for a formula, and one after an apostrophe for text.
        let as_text = |cell: &String| {
            let guard = if cell.starts_with(['=', '+', '-', '@']) { "'" } else { "" };
            format!("{guard}{}", harmless(cell))
        };
        let mut writer = csv::Writer::from_writer(Vec::new());
        let written =
            self.rows.iter().try_for_each(|row| writer.write_record(row.iter().map(as_text)));
        let bytes = written.ok().and_then(|()| writer.into_inner().ok());
        String::from_utf8_lossy(&bytes.expect("rows of one length go into memory")).into()
    }
}
