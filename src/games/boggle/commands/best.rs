//! These commands find the best boards of a size, by a search or by a proof.

use itertools::chain;
use strum::VariantNames;

use super::dice::dice;
use super::generate::{ChosenBoard, present};
use super::setup::begin_round;
use crate::commands::{BOM_OUT, FORCE_OUT, OUT, RunFile};
use crate::games::boggle::engine::{
    self, Board, Claim, Goal, Merit, Proof, ProofShape, QFace, Scorer, Shape, Shard, Tally,
};
use crate::games::boggle::game;
use crate::games::boggle::view::draw_ranking;
use crate::phrase::grouped;
use crate::shell::Form;
use crate::shell::prelude::*;

const SHAPE: Arg<Option<Shape>> = Arg::new("4x4");
const BOARDS: Opt<u64> = Opt::new("boards", "how many boards to try").within(1..=10_000_000_000);
const TOP: Opt<u64> =
    Opt::new("top", "also lists so many of the best that it saw").within(1..=10_000);
const BY: Opt<Merit> = Opt::new("by", "goes by the score (the default), or by the number of words");

const DICE: Opt<bool> = Opt::new("dice", "only boards that the loaded dice can show");

const SIZE: Arg<ProofShape> = Arg::new("SIZE");
const MIN: Opt<u64> =
    Opt::new("min", "lists every board with so many points, or words").within(1..=1_000_000_000);
const SHARD: Opt<Shard> = Opt::new("shard", "does only part I of N equal parts").shown_as("I/N");
const BOARDS_FILE: Opt<OutputPath> = OUT.saying("writes a row for each board");

const HEADING: [&str; 3] = ["Board", "Words", "Points"];

impl Choice for Merit {}

macro_rules! read_by_parse {
    ($($type:ty),+) => {$(
        impl ArgType for $type {
            fn read(word: &Word, _: &Form, _: &str) -> Result<Self> {
                word.parse(Self::parse)
            }
        }
    )+};
}
read_by_parse!(Shape, ProofShape, Shard);

pub(super) const COMMANDS: &[Command] = &[
    Command::new("best", &best)
        .arguments(&[SHAPE.spec])
        .options(&[BOARDS.spec, TOP.spec, BY.spec, DICE.spec])
        .role(Role::Shared)
        .summary("Searches for the highest-scoring board of a size, and sets it.")
        .details("It may use any letters, unless `dice=true`.")
        .examples(&[
            "boggle best 3x3 boards=5000",
            "boggle best 3x3 boards=5000 top=3 by=words dice=true",
        ]),
    Command::new("prove", &prove)
        .arguments(&[SIZE.spec])
        .options(&[
            MIN.spec,
            BY.spec,
            DICE.spec,
            SHARD.spec,
            BOARDS_FILE.spec,
            BOM_OUT.spec,
            FORCE_OUT.spec,
        ])
        .summary("Finds the best board of up to 16 cells with certainty, and sets it.")
        .details("3x3 takes a second, 3x4 a few minutes, and 4x4 a large workstation for days.")
        .examples(&[
            "boggle prove 2x3",
            "boggle prove 2x3 by=words dice=true",
            "boggle prove 2x3 min=80 shard=1/2 out=proved.csv",
        ]),
];

results! {
    struct BestBoard {
        chosen: ChosenBoard as Flattened,
        top: Option<Vec<RankedBoard>> as Optional,
    }

    struct RankedBoard {
        board: String,
        score: u64,
        count: u64,
    }

    /// `score` and `board` are null if no board reaches `min`. The last seven say what was proved.
    struct ProofReport {
        score: Option<u64>,
        board: Option<String>,
        boards: Vec<RankedBoard>,
        complete: bool,
        size: String,
        min: Option<u64>,
        by: &'static str,
        dice: bool,
        shard: u64,
        shards: u64,
        fingerprint: String,
    }
}

impl RankedBoard {
    fn of(board: &Board, tally: Tally, q: QFace) -> Self {
        Self { board: board.notation(q), score: tally.score, count: tally.words }
    }

    fn cells(&self) -> [String; 3] {
        [self.board.clone(), self.count.to_string(), self.score.to_string()]
    }
}

fn best(cx: &mut Context, args: &Args) -> Result<BestBoard> {
    let dice = dice(cx);
    let side = dice.side();
    let usual = Goal::best_of(args.get(&SHAPE)?.map_or_else(|| Shape::new(side, side), Ok)?);
    let goal = Goal {
        merit: args.option(&BY).unwrap_or_default(),
        dice: args.flag(&DICE).then_some(&dice),
        budget: args.option(&BOARDS).unwrap_or(usual.budget),
        top: args.option(&TOP).map_or(usual.top, |top| top as usize),
        ..usual
    };
    let (draw, progress) = (cx.session.generator.draw(), cx.environment.progress("Searching"));
    let (dictionary, rules) = (&cx.session.dictionary, game(cx.session).rules);
    let mut boards = engine::best(goal, dictionary, &rules, draw, &progress)?;
    let mut top = None;
    if args.option(&TOP).is_some() {
        let mut scorer = Scorer::new(dictionary, &rules, &progress.cancel);
        let ranked =
            boards.iter().map(|board| Ok(RankedBoard::of(board, scorer.tally(board)?, rules.q)));
        let ranked = top.insert(ranked.collect::<Result<Vec<_>>>()?);
        cx.view.draw(|out| draw_ranking(out, HEADING, ranked.iter().map(RankedBoard::cells)));
    }
    begin_round(cx, boards.remove(0))?;
    Ok(BestBoard { chosen: present(cx)?, top })
}

fn prove(cx: &mut Context, args: &Args) -> Result<ProofReport> {
    /// More rows would push the best board off the screen.
    const SHOWN: usize = 10;
    /// A larger proof takes too long to wait for its rows to be compared with a file's.
    const MOST_QUICK_CELLS: usize = 9;
    let (min, rules) = (args.option(&MIN), game(cx.session).rules);
    let shard = args.option(&SHARD).unwrap_or(Shard::WHOLE);
    let (merit, loaded) = (args.option(&BY).unwrap_or_default(), dice(cx));
    let dice = args.flag(&DICE).then_some(&*loaded);
    let claim =
        Claim { shape: args.get(&SIZE)?, merit, dice, least: min.map(|min| min as u32), shard };
    let mut file = RunFile::create(cx, args, &["rank", "board", "words", "points"])?;
    if claim.shape.get().cells() > MOST_QUICK_CELLS {
        file.claim()?;
    }
    let progress = cx.environment.progress("Proving");
    let Proof { boards, fingerprint } =
        engine::prove(claim, &cx.session.dictionary, &rules, &progress)?;

    let ranked: Vec<_> =
        boards.iter().map(|(board, tally)| RankedBoard::of(board, *tally, rules.q)).collect();
    let rows = || ranked.iter().map(RankedBoard::cells);
    file.add((1_u64..).zip(rows()).map(|(rank, row)| chain([rank.to_string()], row).collect()))?;
    if let Some((board, _)) = boards.into_iter().next() {
        begin_round(cx, board)?;
        present(cx)?;
    }
    if ranked.len() > 1 {
        cx.view.draw(|out| draw_ranking(out, HEADING, rows().take(SHOWN)));
    }
    cx.view.say(verdict(claim, &ranked));
    if ranked.len() > SHOWN && args.option(&OUT).is_none() {
        cx.view.say("They are all in `.boards`, and `out=FILE.csv` writes them.");
    }
    file.finish(&mut cx.view)?;
    Ok(ProofReport {
        score: ranked.first().map(|best| best.score),
        board: ranked.first().map(|best| best.board.clone()),
        boards: ranked,
        complete: shard == Shard::WHOLE,
        size: claim.shape.get().to_string(),
        min,
        by: Merit::VARIANTS[merit as usize],
        dice: dice.is_some(),
        shard: shard.number,
        shards: shard.count,
        fingerprint,
    })
}

fn verdict(Claim { shape, merit, dice, least, shard }: Claim, boards: &[RankedBoard]) -> String {
    let (shape, of_dice) = (shape.get(), if dice.is_some() { " from these dice" } else { "" });
    let opening = match shard == Shard::WHOLE {
        true => "Proved".into(),
        false => format!("In shard {} of {} alone", shard.number, shard.count),
    };
    let best = || merit.of(Tally { words: boards[0].count, score: boards[0].score, longest: 0 });
    let points = count(least.map_or_else(best, u64::from), merit.unit());
    match (least, boards.len()) {
        (None, _) => format!("{opening}: no {shape} board{of_dice} has more than {points}."),
        (_, 0) => format!("{opening}: no {shape} board{of_dice} has {points} or more."),
        (_, 1) => {
            format!(
                "{opening}: only this {shape} board{of_dice} has {points} or more, up to symmetry."
            )
        }
        (_, many) => format!(
            "{opening}: {} boards of {shape}{of_dice} have {points} or more, up to symmetry.",
            grouped(many as u64)
        ),
    }
}
