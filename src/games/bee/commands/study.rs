//! Checking a file of puzzles. It does not touch the puzzle in play.

use std::sync::Arc;

use crate::games::bee::engine::{Hive, Index, Rank, Tally};
use crate::games::bee::view::doubt_about_center;
use crate::games::shared::batch::{self, Batch, LineScorer};
use crate::shell::prelude::*;
use crate::words::{Dictionary, WordList};

pub(super) const COMMANDS: &[Command] = &[Command::new("batch", &run_batch)
    .arguments(&[batch::FILE.spec])
    .options(batch::OPTIONS)
    .role(Role::Shared)
    .summary("Scores one puzzle a line; `-` is stdin.")
    .details("`out=` gets each one's words, points, pangrams and Genius.")
    .examples(&["bee batch hives.txt"])];

#[derive(Clone)]
struct HiveLines {
    dictionary: Arc<Dictionary>,
    list: Arc<WordList>,
    index: Arc<Index>,
}

impl HiveLines {
    /// A spreadsheet may have put the line in quotes, or each letter in a cell.
    fn parse(&self, line: &str) -> Result<Hive> {
        let parsed = match line.contains(['"', ';']) {
            true => Hive::parse(&line.replace(['"', ';'], ""), &self.dictionary),
            false => Hive::parse(line, &self.dictionary),
        };
        parsed.map_err(Error::from).map_err(|error| match line.contains([',', ';', '\t']) {
            true => error
                .with_note(format!("the line is {}", quote(line)))
                .with_help("`column=` says which column has the puzzles"),
            false => error,
        })
    }
}

impl LineScorer for HiveLines {
    const NOUN: &str = "puzzle";
    const FIELD: &str = "letters";
    const HAS_CENTER: bool = true;
    const HEADER: &str = "letters,words,points,pangrams,genius\n";

    fn is_puzzle(&self, text: &str) -> bool {
        self.parse(text).is_ok()
    }

    fn doubt(&self, puzzle: &str) -> Option<String> {
        doubt_about_center(puzzle)
    }

    fn score(&mut self, line: &str, row: Option<&mut String>) -> Result<u64> {
        let hive = self.parse(line)?;
        let Tally { words, score, pangrams } = self.index.tally(&hive, self.list.alphabet());
        if let Some(row) = row {
            let hive = hive.written(self.dictionary.accents());
            *row = format!("{hive},{words},{score},{pangrams},{}\n", Rank::Genius.threshold(score));
        }
        Ok(score)
    }
}

fn run_batch(cx: &mut Context, args: &Args) -> Result<Batch> {
    let (dictionary, list) = (cx.session.dictionary.clone(), cx.session.dictionary.list());
    let lines = HiveLines { dictionary, index: Index::of(&list), list };
    let totals = batch::run(cx, args, || lines.clone())?;
    let best = lines.parse(&totals.best_line)?;
    Ok(totals.present::<HiveLines>(&mut cx.view, &best.written(lines.dictionary.accents())))
}
