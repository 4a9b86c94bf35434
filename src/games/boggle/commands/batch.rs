//! `batch` scores a file of boards. The board in play is not touched.

use std::fmt::Write;

use crate::commands::{BOM_OUT, ENCODING, FORCE_OUT, SHEET};
use crate::games::boggle::engine::{Board, Referee, Rules, Scorer, Tally, parse_line};
use crate::games::boggle::{game, parse_board};
use crate::games::word_game::batch::{self, Batch, LineScorer};
use crate::games::word_game::proofread::{self, Proofreading};
use crate::shell::prelude::*;
use crate::words::Dictionary;

pub(super) const BATCH: Command = Command::new("batch", &run_batch)
    .arguments(&[batch::FILE.spec])
    .options(&[
        batch::OUT.spec,
        proofread::IN_BATCH.spec,
        BOM_OUT.spec,
        FORCE_OUT.spec,
        batch::COLUMN.spec,
        SHEET.spec,
        ENCODING.spec,
    ])
    .role(Role::Shared)
    .summary("Scores one board a line; `-` is stdin.")
    .examples(&["boggle batch boards.txt"]);

struct BoardLines<'a> {
    scorer: Scorer,
    rules: Rules,
    dictionary: &'a Dictionary,
    cancel: &'a Cancel,
    proofreads: bool,
}

impl LineScorer for BoardLines<'_> {
    const NOUN: &'static str = "board";
    const FIELD: &'static str = "board";

    type Finding = ();

    fn header(&self) -> String {
        format!("board,words,points{}\n", if self.proofreads { proofread::COLUMNS } else { "" })
    }

    fn is_puzzle(&self, text: &str) -> bool {
        Board::parse(text, self.rules.q).is_ok()
    }

    fn score(&mut self, line: &str, row: Option<&mut String>) -> Result<(u64, ())> {
        let line = &*self.dictionary.accents().as_tiles(line);
        let Some(row) = row else { return Ok((self.scorer.tally_line(line)?.score, ())) };
        let board = parse_line(line, self.rules.q)?;
        let Tally { words, score, .. } = self.scorer.tally(&board)?;
        *row = board.notation(self.rules.q);
        write!(row, ",{words},{score}").expect("a string takes any text");
        if self.proofreads {
            let referee =
                Referee::new(board.into(), self.rules, self.dictionary.accents(), self.cancel);
            *row += &Proofreading::of(
                &referee,
                &referee.answers(self.dictionary, None)?,
                self.dictionary,
            )?
            .cells();
        }
        row.push('\n');
        Ok((score, ()))
    }
}

fn run_batch(cx: &mut Context, args: &Args) -> Result<Batch> {
    let (dictionary, cancel) = (cx.session.dictionary.clone(), cx.cancel());
    let rules = game(cx.session).rules;
    let (dictionary, proofreads) = (&*dictionary, args.flag(&proofread::IN_BATCH));
    let scorer = || BoardLines {
        scorer: Scorer::new(dictionary, &rules, cancel),
        rules,
        dictionary,
        cancel,
        proofreads,
    };
    let totals = batch::run(cx, args, scorer, |_, ()| {})?;
    let best = parse_board(cx.session, &totals.best_line)?;
    Ok(totals.present::<BoardLines>(&mut cx.view, &best.notation(rules.q)))
}
