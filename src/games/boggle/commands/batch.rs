//! `batch` scores a file of boards. The board in play is not touched.

use crate::commands::{BOM_OUT, ENCODING, FORCE_OUT};
use crate::games::boggle::engine::{Board, QFace, Scorer, Tally};
use crate::games::boggle::{game, parse_board};
use crate::games::word_game::batch::{self, Batch, LineScorer};
use crate::shell::prelude::*;
use crate::words::Accents;

pub(super) const BATCH: Command = Command::new("batch", &run_batch)
    .arguments(&[batch::FILE.spec])
    .options(&[batch::OUT.spec, BOM_OUT.spec, FORCE_OUT.spec, batch::COLUMN.spec, ENCODING.spec])
    .role(Role::Shared)
    .summary("Scores one board a line; `-` is stdin.")
    .examples(&["boggle batch boards.txt"]);

struct BoardLines(Scorer, QFace, Accents);

impl LineScorer for BoardLines {
    const NOUN: &str = "board";
    const FIELD: &str = "board";

    type Finding = ();

    fn header(&self) -> &'static str {
        "board,words,points\n"
    }

    fn is_puzzle(&self, text: &str) -> bool {
        Board::parse(text, self.1).is_ok()
    }

    fn score(&mut self, line: &str, row: Option<&mut String>) -> Result<(u64, ())> {
        let line = &*self.2.as_tiles(line);
        let Some(row) = row else { return Ok((self.0.tally_line(line)?.score, ())) };
        let board = Board::parse(line, self.1)?;
        let Tally { words, score, .. } = self.0.tally(&board)?;
        *row = format!("{},{words},{score}\n", board.notation(self.1));
        Ok((score, ()))
    }
}

fn run_batch(cx: &mut Context, args: &Args) -> Result<Batch> {
    let (dictionary, cancel) = (cx.session.dictionary.clone(), cx.cancel());
    let rules = game(cx.session).rules;
    let scorer =
        || BoardLines(Scorer::new(&dictionary, &rules, cancel), rules.q, dictionary.accents());
    let totals = batch::run(cx, args, scorer, |_, ()| {})?;
    let best = parse_board(cx.session, &totals.best_line)?;
    Ok(totals.present::<BoardLines>(&mut cx.view, &best.notation(rules.q)))
}
