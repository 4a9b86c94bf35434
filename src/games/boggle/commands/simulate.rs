//! `simulate` shakes the dice many times. The board in play is not touched.

use std::cmp::Reverse;

use itertools::Itertools;
use rustc_hash::FxHashMap;

use super::dice::dice;
use crate::chance::distribution::Distribution;
use crate::commands::{BOM_OUT, FORCE_OUT, OUT, RUNS, RunFile, Simulation, batches};
use crate::games::boggle::engine::{Board, Scorer, Tally};
use crate::games::boggle::game;
use crate::games::boggle::view::draw_ranking;
use crate::shell::prelude::*;
use crate::words::Dictionary;
use crate::work::cancel::Interrupted;
use crate::work::parallel::Workers;

const TOP: Opt<u64> =
    Opt::new("top", "also lists the words that boards have most often").within(1..=1_000_000);

pub(super) const SIMULATE: Command = Command::new("simulate", &simulate)
    .arguments(&[RUNS.spec])
    .options(&[TOP.spec, OUT.spec, BOM_OUT.spec, FORCE_OUT.spec])
    .role(Role::Shared)
    .summary("Shakes N boards, and draws how their scores are spread.")
    .examples(&["boggle simulate 1000", "boggle simulate 100 top=5 out=shakes.csv"]);

const COLUMNS: [&str; 5] = ["run", "board", "words", "points", "longest"];

results! {
    struct Shakes {
        simulation: Simulation as Flattened,
        top: Option<Vec<CommonWord>> as Optional,
    }

    /// `probability` is the share of the boards that had it.
    struct CommonWord {
        word: String,
        probability: f64,
    }
}

struct Run {
    tally: Tally,
    /// The board is kept only if rows are written.
    board: Option<Board>,
    /// The places of its words in the list are kept only if words are counted.
    places: Vec<u32>,
}

fn simulate(cx: &mut Context, args: &Args) -> Result<Shakes> {
    let (runs, top, dice) = (args.get(&RUNS)?, args.option(&TOP), dice(cx));
    let (mut file, has_rows) = (RunFile::create(cx, args, &COLUMNS)?, args.option(&OUT).is_some());
    let (draw, progress) = (cx.session.generator.draw(), cx.environment.progress("Shaking"));
    let (dictionary, rules) = (&cx.session.dictionary, game(cx.session).rules);
    let workers = Workers::new(|| Scorer::new(dictionary, &rules, &progress.cancel));
    let shake = |scorer: &mut Scorer, &run: &u64| {
        match run % 64 {
            0 => progress.advance(64)?,
            _ => progress.cancel.check()?,
        }
        let board = dice.shake(&mut draw.stream(run));
        let places = if top.is_some() { scorer.places(&board)? } else { Vec::new() };
        Ok(Run { tally: scorer.tally(&board)?, board: has_rows.then_some(board), places })
    };

    let (mut scores, mut sightings) = (Distribution::default(), FxHashMap::default());
    progress.set_total(runs);
    for batch in batches(runs, 1) {
        let (first, numbers) = (batch.start, Vec::from_iter(batch));
        let shaken: Vec<_> =
            workers.map(&numbers, shake).into_iter().collect::<Result<_, Interrupted>>()?;
        for Run { tally, places, .. } in &shaken {
            scores.add(tally.score, 1.0);
            places.iter().for_each(|&place| *sightings.entry(place).or_default() += 1);
        }
        file.add((first + 1..).zip(&shaken).filter_map(|(number, Run { tally, board, .. })| {
            let mut row = vec![number.to_string(), board.as_ref()?.notation(rules.q)];
            row.extend([tally.words, tally.score, tally.longest].map(|count| count.to_string()));
            Some(row)
        }))?;
    }

    let simulation = Simulation::present(&mut cx.view, runs, "board", &scores);
    let top = top.map(|top| {
        commonest(sightings, runs, dictionary, rules.shortest).take(top as usize).collect()
    });
    top.iter().for_each(|top: &Vec<_>| cx.view.draw(|out| draw_commonest(out, top)));
    file.finish(&mut cx.view)?;
    Ok(Shakes { simulation, top })
}

/// Equally common words come in the order of the list.
fn commonest(
    sightings: FxHashMap<u32, u64>,
    runs: u64,
    dictionary: &Dictionary,
    shortest: usize,
) -> impl Iterator<Item = CommonWord> {
    let list = dictionary.list();
    let ranked = sightings.into_iter().sorted_by_key(|&(place, boards)| (Reverse(boards), place));
    ranked.filter_map(move |(place, boards)| {
        let word = Some(list.word_at(place)).filter(|word| word.len() >= shortest)?;
        let probability = boards as f64 / runs as f64;
        Some(CommonWord { word: list.alphabet().decode(word), probability })
    })
}

fn draw_commonest(out: &mut Screen, words: &[CommonWord]) {
    let row =
        |common: &CommonWord| [common.word.clone(), format!("{:.2}%", 100.0 * common.probability)];
    draw_ranking(out, ["Word", "Boards"], words.iter().map(row));
}
