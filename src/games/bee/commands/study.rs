//! `batch` checks a file of puzzles, and does not touch the puzzle in play.

use std::sync::Arc;

use super::flaws::{FlawFinder, Flaws};
use crate::commands::{BOM_OUT, ENCODING, FORCE_OUT};
use crate::games::bee::engine::{Hive, Index, IndexedGrader, Rank, Tally};
use crate::games::bee::errors::grader;
use crate::games::word_game::batch::{self, Batch, LineScorer};
use crate::shell::prelude::*;
use crate::words::{Dictionary, WordList};

const DIFFICULTY: Opt<bool> = Opt::new("difficulty", "adds a column with each one's difficulty")
    .only_for(Need {
        what: "a call with `out=`",
        is_met: |args, _| args.option(&batch::OUT).is_some(),
    });

pub(super) const COMMANDS: &[Command] = &[Command::new("batch", &run_batch)
    .arguments(&[batch::FILE.spec])
    .options(&[batch::OUT.spec, DIFFICULTY.spec, BOM_OUT.spec, FORCE_OUT.spec, batch::COLUMN.spec, ENCODING.spec])
    .role(Role::Shared)
    .summary("Scores one puzzle a line; `-` is stdin.")
    .details("`out=` gets each one's words, points, pangrams and Genius. It points out the lines whose hive has no pangram, has no words, or is repeated.")
    .examples(&["bee batch hives.txt"])];

results! {
    struct CheckedBatch {
        batch: Batch as Flattened,
        flaws: Flaws as Flattened,
    }
}

#[derive(Clone)]
struct HiveScorer {
    dictionary: Arc<Dictionary>,
    list: Arc<WordList>,
    index: Arc<Index>,
    grader: Option<IndexedGrader>,
}

impl HiveScorer {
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

impl LineScorer for HiveScorer {
    const NOUN: &str = "puzzle";
    const FIELD: &str = "letters";
    const HAS_CENTER: bool = true;

    type Finding = (Hive, Tally);

    fn header(&self) -> &'static str {
        match self.grader {
            None => "letters,words,points,pangrams,genius\n",
            Some(_) => "letters,words,points,pangrams,genius,difficulty\n",
        }
    }

    fn is_puzzle(&self, text: &str) -> bool {
        self.parse(text).is_ok()
    }

    fn score(&mut self, line: &str, row: Option<&mut String>) -> Result<(u64, Self::Finding)> {
        let hive = self.parse(line)?;
        let tally = self.index.tally(&hive, self.list.alphabet());
        let Tally { words, score, pangrams } = tally;
        if let Some(row) = row {
            let graded = |grader: &IndexedGrader| grader.grade(&hive, score, &self.list);
            let grade = match self.grader.as_ref().map(graded) {
                None => String::new(),
                Some(None) => ",".into(),
                Some(Some(grade)) => format!(",{grade}"),
            };
            let letters = hive.written(self.dictionary.accents());
            let genius = Rank::Genius.threshold(score);
            *row = format!("{letters},{words},{score},{pangrams},{genius}{grade}\n");
        }
        Ok((score, (hive, tally)))
    }
}

fn run_batch(cx: &mut Context, args: &Args) -> Result<CheckedBatch> {
    let (dictionary, list) = (cx.session.dictionary.clone(), cx.session.dictionary.list());
    let grader = args.flag(&DIFFICULTY).then(|| grader(&dictionary)).transpose()?;
    let grader = grader.map(|grader| grader.indexed(&list));
    let scorer = HiveScorer { dictionary, index: Index::of(&list), list, grader };
    let mut flaws = FlawFinder::default();
    let note = |line, (hive, tally)| flaws.note(line, hive, tally);
    let totals = batch::run(cx, args, || scorer.clone(), note)?;
    let accents = scorer.dictionary.accents();
    let batch = totals
        .present::<HiveScorer>(&mut cx.view, &scorer.parse(&totals.best_line)?.written(accents));
    Ok(CheckedBatch { batch, flaws: flaws.present(&mut cx.view, accents) })
}
