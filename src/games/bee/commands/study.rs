//! `proofread` checks the puzzle in play. `batch` checks a file of puzzles, and does not touch that one.

use std::sync::Arc;

use super::flaws::{FlawFinder, Flaws};
use crate::commands::{BOM_OUT, ENCODING, FORCE_OUT, SHEET};
use crate::games::bee::engine::{BeeGame, Hive, Index, IndexedGrader, Rank, Tally, solve};
use crate::games::bee::errors::grader;
use crate::games::bee::position;
use crate::games::word_game::batch::{self, Batch, LineScorer};
use crate::games::word_game::engine::Answers;
use crate::games::word_game::proofread::{self, Proofreading};
use crate::shell::prelude::*;
use crate::words::{Dictionary, WordList};

const DIFFICULTY: Opt<bool> = Opt::new("difficulty", "adds a column with each one's difficulty")
    .only_for(Need {
        what: "a call with `out=`",
        is_met: |args, _| args.option(&batch::OUT).is_some(),
    });

pub(super) const COMMANDS: &[Command] = &[PROOFREAD, BATCH];

const PROOFREAD: Command = Command::new("proofread", &run_proofread)
    .role(Role::Shared)
    .summary(proofread::SUMMARY)
    .examples(&["puzzle LYCENTX; proofread"]);

const BATCH: Command = Command::new("batch", &run_batch)
    .arguments(&[batch::FILE.spec])
    .options(&[batch::OUT.spec, DIFFICULTY.spec, proofread::IN_BATCH.spec, BOM_OUT.spec, FORCE_OUT.spec, batch::COLUMN.spec, SHEET.spec, ENCODING.spec])
    .role(Role::Shared)
    .summary("Scores one puzzle a line; `-` is stdin.")
    .details("`out=` gets each one's words, points, pangrams and Genius. It points out the lines whose hive has no pangram, has no words, or is repeated.")
    .examples(&["bee batch hives.txt"]);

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
    proofreads: bool,
}

impl HiveScorer {
    /// A spreadsheet may have put the line in quotes, or each letter in a cell.
    fn parse(&self, line: &str) -> Result<Hive> {
        let parsed = match line.contains(['"', ';', '|']) {
            true => Hive::parse(&line.replace(['"', ';', '|'], ""), &self.dictionary),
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

    fn header(&self) -> String {
        let grade = if self.grader.is_some() { ",difficulty" } else { "" };
        let proofreading = if self.proofreads { proofread::COLUMNS } else { "" };
        format!("letters,words,points,pangrams,genius{grade}{proofreading}\n")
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
            *row = format!("{letters},{words},{score},{pangrams},{genius}{grade}");
            if self.proofreads {
                let answers = Answers::new(solve(&hive, &self.list), &hive);
                *row += &Proofreading::of(&hive, &answers, &self.dictionary)?.cells();
            }
            row.push('\n');
        }
        Ok((score, (hive, tally)))
    }
}

fn run_proofread(cx: &mut Context, _: &Args) -> Result<Proofreading> {
    let position = position(cx.session)?;
    let found = Proofreading::of(&position.hive, &position.answers, &cx.session.dictionary)?;
    cx.session.state_mut::<BeeGame>().round_mut()?.tag.shown.add(found.words());
    cx.view.draw(|out| found.draw(out));
    Ok(found)
}

fn run_batch(cx: &mut Context, args: &Args) -> Result<CheckedBatch> {
    let (dictionary, list) = (cx.session.dictionary.clone(), cx.session.dictionary.list());
    let grader = args.flag(&DIFFICULTY).then(|| grader(&dictionary)).transpose()?;
    let grader = grader.map(|grader| grader.indexed(&list));
    let proofreads = args.flag(&proofread::IN_BATCH);
    let scorer = HiveScorer { dictionary, index: Index::of(&list), list, grader, proofreads };
    let mut flaws = FlawFinder::default();
    let note = |line, (hive, tally)| flaws.note(line, hive, tally);
    let totals = batch::run(cx, args, || scorer.clone(), note)?;
    let accents = scorer.dictionary.accents();
    let batch = totals
        .present::<HiveScorer>(&mut cx.view, &scorer.parse(&totals.best_line)?.written(accents));
    Ok(CheckedBatch { batch, flaws: flaws.present(&mut cx.view, accents) })
}
