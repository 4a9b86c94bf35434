//! These commands let the program choose a board, to order or for the day.

use super::dice::dice;
use super::setup::{Grid, begin_round, show_board};
use crate::commands::daily::{DATE, day};
use crate::game_basics::bounds::Bounds;
use crate::games::boggle::engine::{self, Order};
use crate::games::boggle::{GAME, game, game_mut, position};
use crate::games::word_game::answers::PuzzleSize;
use crate::shell::prelude::*;

const WORDS: Opt<Bounds> = Opt::new("words", "how many words");
const SCORE: Opt<Bounds> = Opt::new("score", "how many points");
const LONGEST: Opt<Bounds> = Opt::new("longest", "how long the longest word is");
const WITH: Opt<Word> = Opt::new("with", "a word that must be on it").shown_as("WORD");

pub(crate) const DAILY: Command = Command::new("daily", &daily)
    .arguments(&[DATE.spec])
    .role(Role::Shared)
    .summary("Sets the board of the day, which is the same for everyone.")
    .examples(&["boggle daily", "boggle daily 2027-01-01"]);

pub(super) const COMMANDS: &[Command] = &[
    Command::new("generate", &generate)
        .options(&[WORDS.spec, SCORE.spec, LONGEST.spec, WITH.spec])
        .role(Role::Shared)
        .summary("Sets a board to order, from the dice.")
        .examples(&["boggle generate words=100..150 longest=8.. with=garden"]),
    DAILY,
];

results! {
    pub(super) struct ChosenBoard {
        grid: Grid as Flattened,
        size: PuzzleSize as Flattened,
    }

    struct DailyBoard {
        chosen: ChosenBoard as Flattened,
        date: String,
    }
}

fn generate(cx: &mut Context, args: &Args) -> Result<ChosenBoard> {
    let order = Order {
        words: args.option(&WORDS).unwrap_or_default(),
        score: args.option(&SCORE).unwrap_or_default(),
        longest: args.option(&LONGEST).unwrap_or_default(),
        with: args.option(&WITH).map(|word| cx.session.dictionary.accents().spell(&word.text)),
    };
    let dice = dice(cx);
    let (draw, progress) = (cx.session.generator.draw(), cx.environment.progress("Searching"));
    let (dictionary, rules) = (&cx.session.dictionary, &game(cx.session).rules);
    let board = engine::generate(&order, &dice, dictionary, rules, draw, &progress)?;
    begin_round(cx, board)?;
    present(cx)
}

fn daily(cx: &mut Context, args: &Args) -> Result<DailyBoard> {
    let day = day(cx, args, GAME.name)?;
    let board = engine::daily(day);
    cx.view.say(format!("The board for {day}"));
    if !game(cx.session).board().is_some_and(|old| old.is_like(&board)) {
        begin_round(cx, board)?;
    }
    game_mut(cx.session).round_mut()?.tag.daily = Some(day);
    Ok(DailyBoard { chosen: present(cx)?, date: day.to_string() })
}

pub(super) fn present(cx: &mut Context) -> Result<ChosenBoard> {
    let grid = show_board(cx)?;
    let answers = position(cx.session, cx.cancel())?.answers(None)?;
    Ok(ChosenBoard { grid, size: PuzzleSize::present(&mut cx.view, &answers) })
}
