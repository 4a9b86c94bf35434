//! These commands let the program choose a board, to order or for the day.

use super::dice::dice;
use super::screening::barred;
use super::setup::{Grid, begin_round, show_board};
use crate::commands::daily::{DATE, day};
use crate::game_basics::bounds::Bounds;
use crate::games::boggle::engine::{self, Board, Order};
use crate::games::boggle::{GAME, game, game_mut, parse_board, position};
use crate::games::word_game::answers::PuzzleSize;
use crate::games::word_game::proofread::{FAMILY, NEVER, is_for_family, listed_words};
use crate::shell::prelude::*;

const WORDS: Opt<Bounds> = Opt::new("words", "how many words");
const SCORE: Opt<Bounds> = Opt::new("score", "how many points");
const LONGEST: Opt<Bounds> = Opt::new("longest", "how long the longest word is");
const WITH: Opt<Word> = Opt::new(
    "with",
    "words that must be on it; it takes free letters if the dice cannot spell them",
)
.shown_as("LIST");
const AVOID: Opt<Whole> =
    Opt::new("avoid", "boards that it must not be, turned or mirrored").shown_as("LIST");

pub(crate) const DAILY: Command = Command::new("daily", &daily)
    .arguments(&[DATE.spec])
    .role(Role::Shared)
    .summary("Sets the board of the day, which is the same for everyone.")
    .examples(&["boggle daily", "boggle daily 2027-01-01"]);

pub(super) const COMMANDS: &[Command] = &[
    Command::new("generate", &generate)
        .options(&[
            WORDS.spec,
            SCORE.spec,
            LONGEST.spec,
            WITH.spec,
            AVOID.spec,
            FAMILY.spec,
            NEVER.spec,
        ])
        .role(Role::Shared)
        .summary("Sets a board to order, from the dice.")
        .examples(&[
            "boggle generate words=100..150 longest=8.. with=garden",
            "boggle generate with=[\"rabbit\", \"off\"] family=true",
        ]),
    DAILY,
];

results! {
    pub(super) struct ChosenBoard {
        grid: Grid as Flattened,
        size: PuzzleSize as Flattened,
    }

    struct OrderedBoard {
        chosen: ChosenBoard as Flattened,
        from_dice: bool,
    }

    struct DailyBoard {
        chosen: ChosenBoard as Flattened,
        date: String,
    }
}

fn generate(cx: &mut Context, args: &Args) -> Result<OrderedBoard> {
    let dictionary = cx.session.dictionary.clone();
    let with = listed_words(args.option(&WITH), &dictionary)?;
    let never = listed_words(args.option(&NEVER), &dictionary)?;
    let avoided = args.option(&AVOID).map(|list| boards(cx.session, &list)).transpose()?;
    let order = Order {
        words: args.option(&WORDS).unwrap_or_default(),
        score: args.option(&SCORE).unwrap_or_default(),
        longest: args.option(&LONGEST).unwrap_or_default(),
        barred: barred(cx, is_for_family(args, &dictionary), never, &with)?,
        with,
        avoided: avoided.unwrap_or_default(),
    };
    let dice = dice(cx);
    let (draw, progress) = (cx.session.generator.draw(), cx.environment.progress("Searching"));
    let rules = &game(cx.session).rules;
    let (board, from_dice) = engine::generate(&order, &dice, &dictionary, rules, draw, &progress)?;
    begin_round(cx, board)?;
    if !from_dice {
        cx.view.say("The dice cannot hide that, so the board has free letters.");
    }
    Ok(OrderedBoard { chosen: present(cx)?, from_dice })
}

/// Gives each board of a list, or the one board of a text, with its mirror image.
fn boards(session: &Session, list: &Whole) -> Result<Vec<Board>> {
    list.parse(|list| {
        let items = match list {
            Value::List(items) => items.iter().collect(),
            one => vec![one],
        };
        let board = |item: &Value| Ok(parse_board(session, item.to_str("`avoid=`")?)?);
        let boards = items.into_iter().map(board).collect::<Result<Vec<_>>>()?;
        Ok(boards.into_iter().flat_map(|board| [board.mirrored(), board]).collect())
    })
}

fn daily(cx: &mut Context, args: &Args) -> Result<DailyBoard> {
    let day = day(cx, args, GAME.name)?;
    let board = engine::daily(day, &cx.session.dictionary);
    cx.view.say(format!("The board for {day}"));
    if !game(cx.session).board().is_some_and(|old| old.is_like(&board)) {
        begin_round(cx, board)?;
    }
    let begun = crate::commands::daily::begun(cx);
    let round = game_mut(cx.session).round_mut()?;
    round.tag.set_daily(day, begun, round.is_begun());
    Ok(DailyBoard { chosen: present(cx)?, date: day.to_string() })
}

pub(super) fn present(cx: &mut Context) -> Result<ChosenBoard> {
    let grid = show_board(cx)?;
    let answers = position(cx.session, cx.cancel())?.answers(None)?;
    Ok(ChosenBoard { grid, size: PuzzleSize::present(&mut cx.view, &answers) })
}
