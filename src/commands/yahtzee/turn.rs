//! The moves of a turn.

use super::card::show_card;
use super::setup::{default_players, start};
use super::view::{describe, dice_value, draw_dice, draw_turn, turn_record};
use super::{change, game, pass_turn};
use crate::commands::prelude::*;
use crate::yahtzee::{Category, Dice};

pub(super) const TURN_FIELDS: &str = "player turn dice kept rolls_left options";

pub(super) const COMMANDS: &[Command] = &[
    Command {
        name: "roll",
        summary: "Rolls the dice that are not kept. With no game, it starts one against the computer.",
        fields: TURN_FIELDS,
        examples: &["roll"],
        run: roll,
        ..Command::BLANK
    },
    Command {
        name: "keep",
        arguments: "[FACES…]",
        summary: "Holds exactly these dice until the next `keep` or `score`. Alone, it lets go of all.",
        fields: "kept",
        examples: &["roll; keep .dice[-1]; roll"],
        run: keep,
        ..Command::BLANK
    },
    Command {
        name: "score",
        arguments: "[BOX…]",
        role: Role::Question,
        summary: "Fills a box and passes the turn. Alone, it shows the card.",
        fields: "box points yahtzee_bonus total over",
        examples: &["roll; score chance"],
        run: score,
        ..Command::BLANK
    },
    Command {
        name: "show",
        role: Role::Shared,
        summary: "Draws the dice and what each open box would score.",
        fields: TURN_FIELDS,
        examples: &["roll; show"],
        run: show,
        ..Command::BLANK
    },
];

fn roll(cx: &mut Context, args: &Args) -> Result<Record> {
    if cx.session.yahtzee.is_none() {
        start(cx, default_players()?);
    }
    let mut chance = cx.session.generator.draw().stream(0);
    change(cx, |game| game.roll(&mut chance))?;
    show(cx, args)
}

fn keep(cx: &mut Context, args: &Args) -> Result<Record> {
    let kept = args.joined(" ").parse(Dice::parse)?;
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
    let category = args.joined(" ").parse(Category::parse)?;
    let before = game(cx)?;
    let entry = change(cx, |game| game.score(category))?;
    let card = game(cx)?.cards()[before.seat()];
    cx.view.draw(|out| {
        let earned = card.upper_bonus() - before.card().upper_bonus();
        let upper_bonus =
            if earned > 0 { format!(", and the upper bonus of {earned}") } else { String::new() };
        let name = &before.player().name;
        out.say(
            Style::Good,
            format!("{name}: {}{upper_bonus}, for a total of {}.", describe(entry), card.total()),
        );
    });
    pass_turn(cx)?;
    Ok(record! {
        box: category.name(),
        points: entry.points,
        yahtzee_bonus: entry.yahtzee_bonus(),
        total: card.total(),
        over: game(cx)?.is_over(),
    })
}

pub(super) fn show(cx: &mut Context, _: &Args) -> Result<Record> {
    let game = game(cx)?;
    cx.view.draw(|out| {
        if game.is_over() { super::card::draw_card(out, &game) } else { draw_turn(out, &game) }
    });
    Ok(turn_record(&game))
}
