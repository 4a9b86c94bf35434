//! These commands make the moves of a turn.

use super::card::{Cards, show_card};
use super::coach::{Aim, FOR, check_company};
use super::computer_turns::{ComputerTurn, pass_turn};
use super::computers::{LEVEL, LEVEL_FOLDER, chosen_computer, venue};
use super::daily::{check_not_daily, with_dice};
use super::setup::start_if_none;
use crate::game_basics::tag::Aid;
use crate::games::yahtzee::contestant::Contestant;
use crate::games::yahtzee::engine::{
    Category, Computer, Dice, Entry, Level, Move, Player, YahtzeeError, YahtzeeGame,
};
use crate::games::yahtzee::errors::{in_scoring, still_open};
use crate::games::yahtzee::notation::key;
use crate::games::yahtzee::shared_results::Turn;
use crate::games::yahtzee::typed_move::read_dice;
use crate::games::yahtzee::view::draw_game;
use crate::games::yahtzee::{game, game_mut, situation};

use crate::shell::prelude::*;

pub(super) const DICE: Arg<Option<Dice>> = Arg::new("DICE").phrase();
pub(super) const ROLLS: Opt<u8> =
    Opt::new("rolls", "how many rolls are left; 0 says that the dice are final")
        .within(0..=2)
        .only_for(TYPED_DICE);
pub(super) const TYPED_DICE: Need =
    Need { what: "a call with all five DICE", is_met: |args, _| !args.has_no_words() };
pub(crate) const FACES: Arg<Option<Word>> = Arg::new("FACES").phrase();
pub(crate) const BOX: Arg<Option<Category>> = Arg::new("BOX").phrase().suggesting(open_boxes);
pub(crate) const POINTS: Arg<Option<u16>> = Arg::new("POINTS");
pub(super) const BONUS: Opt<bool> =
    Opt::new("bonus", "with POINTS, whether the dice earned a Yahtzee bonus");

pub(crate) const ROLL: Command = Command::new("roll", &roll)
    .arguments(&[DICE.spec])
    .options(&[ROLLS.spec])
    .summary("Rolls the dice that are not kept, or takes all five from a real table.")
    .details("With no game, it starts one against the computer.")
    .examples(&["roll", "roll 11456; keep 456; roll 2 3 4 5 6"]);

pub(crate) const KEEP: Command = Command::new("keep", &keep)
    .arguments(&[FACES.spec])
    .summary("Holds exactly these dice until the next `keep` or `score`.")
    .details("FACES may be named, as in `sixes` or `two 6s`. Alone, it lets go of all.")
    .examples(&["roll 11666; keep 666; roll", "roll 11666; keep sixes"]);

pub(crate) const SCORE: Command = Command::new("score", &score)
    .arguments(&[BOX.spec, POINTS.spec])
    .options(&[BONUS.spec])
    .role(Role::Question)
    .summary("Fills a box and passes the turn.")
    .details("POINTS keeps score without dice; among people alone, a box with fixed points needs none. Alone, it shows the card.")
    .examples(&["roll; score chance", "players Ann Bob; score full-house; score fours 12; score", "yahtzee daily; while not (auto).over { }; score"]);

pub(crate) const AUTO: Command = Command::new("auto", &auto)
    .options(&[FOR.spec, LEVEL.spec, LEVEL_FOLDER.spec])
    .summary("Plays the best move: the turn's first roll, a keep with its roll, or a box.")
    .details("With `level=`, it plays that computer's move, and shows what a strategy prints.")
    .examples(&["roll 11666; auto", "roll 11666; auto level=greedy.wg"]);

pub(crate) const SHOW: Command = Command::new("show", &show)
    .role(Role::Shared)
    .summary("Draws the dice and what each open box would score.")
    .examples(&["roll; show"]);

pub(super) const COMMANDS: &[Command] = &[ROLL, KEEP, SCORE, AUTO, SHOW];

results! {
    struct KeptDice {
        kept: Dice,
    }

    pub(super) struct BoxWritten {
        r#box: &'static str,
        key: String,
        points: u8,
        yahtzee_bonus: u32,
        total: u32,
    }

    struct ScoredTurn {
        written: BoxWritten as Flattened,
        over: bool,
        turns: Vec<ComputerTurn>,
    }

    struct PlayedMove {
        r#move: String,
        over: bool,
        turns: Vec<ComputerTurn>,
    }
}

impl BoxWritten {
    pub fn new(entry: Entry, total: u32) -> Self {
        Self {
            r#box: entry.category.name(),
            key: key(entry.category),
            points: entry.points,
            yahtzee_bonus: entry.yahtzee_bonus(),
            total,
        }
    }
}

fn open_boxes(session: &Session) -> Vec<&'static str> {
    let open = game(session).into_iter().flat_map(|game| game.card().open().iter());
    open.map(Category::name).collect()
}

fn roll(cx: &mut Context, args: &Args) -> Result<Turn> {
    start_if_none(cx);
    if let Some(dice) = args.get(&DICE)? {
        check_not_daily(cx.session)?;
        game_mut(cx.session)?.roll_real(dice, args.option(&ROLLS))?;
    } else {
        with_dice(cx.session, YahtzeeGame::roll)??;
    }
    show(cx, args)
}

fn keep(cx: &mut Context, args: &Args) -> Result<KeptDice> {
    let (game, typed) = (game_mut(cx.session)?, args.get(&FACES)?.unwrap_or_default());
    let on_table = game.dice_on_table()?.dice;
    let kept = typed.parse(|faces| read_dice(&faces.to_lowercase(), on_table))?;
    game.keep(kept)?;
    let held = if kept == Dice::NONE { "nothing".into() } else { kept.to_string() };
    cx.view.draw_in_lines(|out| out.say(Style::Plain, format!("Keeping {held}; now `roll`.")));
    Ok(KeptDice { kept })
}

fn score(cx: &mut Context, args: &Args) -> Result<Either<ScoredTurn, Cards>> {
    if args.is_bare() {
        return show_card(cx, args).map(Either::Second);
    }
    let points = args.get(&POINTS)?;
    let category =
        args.get(&BOX).and_then(|named| Ok(named.ok_or(YahtzeeError::UnknownBox(String::new()))?));
    let category =
        category.map_err(|error| error.with_help(still_open(situation(cx.session).0.open())))?;
    let game_now = game(cx.session)?;
    let has_dice = game_now.current_roll().is_some();
    let is_score_pad = !has_dice
        && game_now.tag.daily.is_none()
        && game_now.players().iter().all(Player::is_person);
    let fixed = game_now.card().fixed_points(category).filter(|_| is_score_pad);
    let points = points.or(fixed.map(u16::from));
    if points.is_some() && !has_dice {
        check_not_daily(cx.session)?;
    }
    let (written, turns) = fill_box(cx, |game| match (points, args.option(&BONUS)) {
        (Some(points), bonus) => Ok(game.score_points(category, points.into(), bonus)?),
        (None, None) if game.tag.daily.is_some() => Ok(game.score(category)?),
        (None, None) => game.score(category).map_err(|error| in_scoring(error, category)),
        (None, Some(_)) => {
            Err(Error::usage("`bonus=` goes with POINTS; dice speak for themselves"))
        }
    })?;
    Ok(Either::First(ScoredTurn { written, over: game(cx.session)?.is_over(), turns }))
}

/// Tells of the entry that `write` makes, and passes the turn.
fn fill_box(
    cx: &mut Context,
    write: impl FnOnce(&mut YahtzeeGame) -> Result<Entry>,
) -> Result<(BoxWritten, Vec<ComputerTurn>)> {
    let game = game_mut(cx.session)?;
    let (seat, old_bonus) = (game.seat(), game.card().upper_bonus());
    let entry = write(game)?;
    let card = game.cards()[seat];
    cx.view.draw(|out| {
        let bonus = match card.upper_bonus() - old_bonus {
            0 => String::new(),
            earned => format!(", and the upper bonus of {earned}"),
        };
        let name = &game.players()[seat].name;
        out.say(Style::Good, format!("{name}: {entry}{bonus}, for a total of {}.", card.total()));
    });
    Ok((BoxWritten::new(entry, card.total()), pass_turn(cx)?))
}

fn auto(cx: &mut Context, args: &Args) -> Result<PlayedMove> {
    start_if_none(cx);
    let computer = match (chosen_computer(cx, args)?, args.option(&FOR)) {
        (Some(_), Some(_)) => {
            return Err(Error::usage("`auto` takes `for=` or `level=`, not both"));
        }
        (Some(computer), None) => computer,
        (None, Some(Aim::Win)) => {
            check_company(cx.session).map(|_| Computer::Level(Level::Champion))?
        }
        (None, _) => Computer::Level(Level::Perfect),
    };
    let (game_now, mut best) = (game(cx.session)?, None);
    if game_now.current_roll().is_some() {
        let mut contestant = Contestant::new(&computer, venue(cx))?;
        let chosen = contestant.choose(game_now);
        if let Contestant::Strategy(strategy, _) = &contestant {
            strategy.sandbox.printed().iter().try_for_each(|line| cx.sink.print(line))?;
        }
        best = Some(chosen?);
        cx.session.note_aid(Aid::Hints);
    }
    let played = best.map_or("roll".into(), |play| play.to_string());
    cx.view.draw(|out| out.line(Style::Command, &played));
    let mut turns = Vec::new();
    if let Some(Move::Score(category)) = best {
        (_, turns) = fill_box(cx, |game| Ok(game.score(category)?))?;
    } else {
        with_dice(cx.session, |game, dice| match best {
            Some(keep) => game.play(keep, dice),
            None => game.roll(dice),
        })??;
        show(cx, args)?;
    }
    Ok(PlayedMove { r#move: played, over: game(cx.session)?.is_over(), turns })
}

pub(super) fn show(cx: &mut Context, _: &Args) -> Result<Turn> {
    let (game, is_playing) = (game(cx.session)?, cx.is_playing());
    cx.view.draw_in_lines(|out| draw_game(out, game, is_playing));
    Ok(Turn::of(game))
}
