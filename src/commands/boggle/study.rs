//! Scoring many boards. Neither command touches the board in play.

use super::dice::dice;
use crate::boggle::{Board, QFace, Scorer, Tally};
use crate::commands::batch::{self, LineScorer};
use crate::commands::histogram::{self, SIMULATION_FIELDS};
use crate::commands::prelude::*;
use crate::parallel::Workers;

pub(super) const COMMANDS: &[Command] = &[
    Command {
        name: "batch",
        arguments: "FILE",
        options: batch::OPTIONS,
        role: Role::Shared,
        summary: "Scores one board a line; `-` is stdin.",
        fields: "runs score best",
        examples: &["boggle batch boards.txt"],
        run: run_batch,
        ..Command::BLANK
    },
    Command {
        name: "simulate",
        arguments: "N",
        role: Role::Shared,
        summary: "Shakes N boards, and draws how their scores are spread.",
        fields: SIMULATION_FIELDS,
        examples: &["boggle simulate 1000"],
        run: simulate,
        ..Command::BLANK
    },
];

struct BoardLines(Scorer, QFace);

impl LineScorer for BoardLines {
    const NOUN: &str = "board";
    const HEADER: &str = "board,words,points\n";

    fn score(&mut self, line: &str, row: Option<&mut String>) -> Result<u64> {
        let Some(row) = row else { return Ok(self.0.tally_line(line)?.score) };
        let board = Board::parse(line, self.1)?;
        let Tally { words, score, .. } = self.0.tally(&board)?;
        *row = format!("{},{words},{score}\n", board.notation(self.1));
        Ok(score)
    }
}

fn run_batch(cx: &mut Context, args: &Args) -> Result<Record> {
    let (dictionary, rules, cancel) =
        (cx.session.dictionary.clone(), cx.session.boggle.rules, &cx.environment.cancel);
    let totals =
        batch::run(cx, args, || BoardLines(Scorer::new(&dictionary, &rules, cancel), rules.q))?;
    let best = Board::parse(&totals.best_line, rules.q)?;
    Ok(totals.present::<BoardLines>(cx, "board", &best.notation(rules.q)))
}

fn simulate(cx: &mut Context, args: &Args) -> Result<Record> {
    let (runs, dice) = (histogram::runs(args)?, dice(cx));
    let (draw, progress) = (cx.session.generator.draw(), cx.environment.progress("Shaking"));
    let workers = Workers::new(|| {
        Scorer::new(&cx.session.dictionary, &cx.session.boggle.rules, progress.cancel())
    });
    let scores = workers.simulate(runs, draw, &progress, |scorer, chance| {
        Ok(scorer.tally(&dice.shake(chance))?.score)
    })?;
    Ok(histogram::present_simulation(cx, runs, "board", &scores))
}
