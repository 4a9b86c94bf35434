//! The moves of a turn.

use super::card::{draw_card, show_card};
use super::setup::{ROLLS, start_if_none, typed_dice};
use super::view::{dice_value, draw_dice, draw_turn, turn_record};
use super::{change, game, pass_turn, situation};
use crate::commands::args::join_args;
use crate::commands::prelude::*;
use crate::yahtzee::{Advice, Category, Dice, Entry, Game, Move};

pub(super) const TURN_FIELDS: &str = "player turn dice kept rolls_left options";

pub(super) const BONUS: Opt =
    Opt::new("bonus", Kind::Bool, "with POINTS, whether the dice earned a Yahtzee bonus");

pub(super) const COMMANDS: &[Command] = &[
    Command {
        name: "roll",
        arguments: "[DICE…]",
        options: &[ROLLS],
        summary: "Rolls the dice that are not kept, or takes all five from a real table. With no game, it starts one against the computer.",
        fields: TURN_FIELDS,
        examples: &["roll", "roll 11456; keep 456; roll 2 3 4 5 6"],
        run: roll,
        ..Command::BLANK
    },
    Command {
        name: "keep",
        arguments: "[FACES…]",
        summary: "Holds exactly these dice until the next `keep` or `score`. Alone, it lets go of all.",
        fields: "kept",
        examples: &["roll 11666; keep 666; roll"],
        run: keep,
        ..Command::BLANK
    },
    Command {
        name: "score",
        arguments: "[BOX…] [POINTS]",
        options: &[BONUS],
        role: Role::Question,
        summary: "Fills a box and passes the turn. POINTS keeps score without dice. Alone, it shows the card.",
        fields: "box points yahtzee_bonus total over",
        examples: &["roll; score chance", "players Ann Bob; score full-house 25"],
        suggests: |session| {
            let open = session.yahtzee.iter().flat_map(|game| game.card().open().iter());
            open.map(Category::name).collect()
        },
        run: score,
        ..Command::BLANK
    },
    Command {
        name: "auto",
        summary: "Plays the best move: the turn's first roll, a keep with its roll, or a box.",
        fields: "move over",
        examples: &["roll 11666; auto"],
        run: auto,
        ..Command::BLANK
    },
    Command {
        name: "show",
        role: Role::Shared,
        summary: "Draws the dice and what each open box would score.",
        fields: TURN_FIELDS,
        examples: &["roll; show"],
        run: |cx, _| show(cx),
        ..Command::BLANK
    },
];

fn roll(cx: &mut Context, args: &Args) -> Result<Record> {
    start_if_none(cx)?;
    if let Some((dice, rolls_left)) = typed_dice(args)? {
        change(cx, |game| game.roll_real(dice, rolls_left))?;
    } else {
        let mut chance = cx.session.generator.draw().stream(0);
        change(cx, |game| game.roll(&mut chance))?;
    }
    show(cx)
}

fn keep(cx: &mut Context, args: &Args) -> Result<Record> {
    let kept = args.joined(" ").parse(|faces| {
        if faces.eq_ignore_ascii_case("none") { Ok(Dice::NONE) } else { Dice::parse(faces) }
    })?;
    let table = change(cx, |game| game.keep(kept).map(|()| game.table()))?;
    cx.view.draw(|out| {
        table.into_iter().for_each(|table| draw_dice(out, table));
        let held = if kept == Dice::NONE { "nothing".into() } else { kept.to_string() };
        out.say(Style::Plain, format!("Keeping {held}; now `roll`."));
    });
    Ok(record! { kept: dice_value(kept) })
}

fn score(cx: &mut Context, args: &Args) -> Result<Record> {
    if args.is_bare() {
        return show_card(cx, args);
    }
    // A box's name may be several words, or itself a digit.
    let (name, points) = match args.all() {
        [name @ .., last]
            if !name.is_empty()
                && last.text.starts_with(|c: char| c.is_ascii_digit() || c == '-') =>
        {
            (name, Some(last.number("POINTS", 0, u16::MAX.into())?))
        }
        name => (name, None),
    };
    let category = join_args(name, " ").parse(|name| situation(cx).0.box_named(name))?;
    let before = game(cx)?;
    let entry = change(cx, |game| match (points, args.flag("bonus")) {
        (Some(points), bonus) => game.score_points(category, points, bonus),
        (None, None) if game.table().is_none() && !game.is_over() => {
            Err(Error::rule("there are no dice on the table")
                .with_help(format!("`roll` first, or add the points: `score {category} POINTS`")))
        }
        (None, None) => game.score(category),
        (None, Some(_)) => {
            Err(Error::usage("`bonus=` goes with POINTS; dice speak for themselves"))
        }
    })?;
    let total = announce(cx, &before, entry)?;
    Ok(record! {
        box: category.name(),
        points: entry.points,
        yahtzee_bonus: entry.yahtzee_bonus(),
        total: total,
        over: game(cx)?.is_over(),
    })
}

/// Tells of an entry that was just written, passes the turn, and returns the player's total.
fn announce(cx: &mut Context, before: &Game, entry: Entry) -> Result<u32> {
    let card = game(cx)?.cards()[before.seat()];
    cx.view.draw(|out| {
        let earned = card.upper_bonus() - before.card().upper_bonus();
        let upper_bonus =
            if earned > 0 { format!(", and the upper bonus of {earned}") } else { String::new() };
        out.say(
            Style::Good,
            format!(
                "{}: {entry}{upper_bonus}, for a total of {}.",
                before.player().name,
                card.total()
            ),
        );
    });
    pass_turn(cx).map(|()| card.total())
}

fn auto(cx: &mut Context, _: &Args) -> Result<Record> {
    start_if_none(cx)?;
    let before = game(cx)?;
    let best =
        before.table().map(|table| Advice::for_average(before.card(), Some(table)).moves[0].play);
    let played = best.map_or("roll".into(), |play| play.to_string());
    cx.view.draw(|out| out.line(Style::Command, &played));
    if let Some(Move::Score(category)) = best {
        let entry = change(cx, |game| game.score(category))?;
        announce(cx, &before, entry)?;
    } else {
        let mut chance = cx.session.generator.draw().stream(0);
        change(cx, |game| match best {
            Some(keep) => game.play(keep, &mut chance),
            None => game.roll(&mut chance),
        })?;
        show(cx)?;
    }
    Ok(record! { move: played, over: game(cx)?.is_over() })
}

pub(super) fn show(cx: &mut Context) -> Result<Record> {
    let game = game(cx)?;
    cx.view.draw(|out| {
        if game.is_over() {
            draw_card(out, &game)
        } else {
            draw_turn(out, &game, cx.environment.is_playing)
        }
    });
    Ok(turn_record(&game))
}
