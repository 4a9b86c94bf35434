//! Playing a puzzle.

use std::sync::Arc;

use super::view::{draw_hive, draw_progress, hive_record};
use super::{Position, game};
use crate::bee::{Game, Hive, Rank};
use crate::commands::prelude::*;
use crate::commands::word_games::{Guesses, draw_found, standing_record};

pub(super) const SHOW_FIELDS: &str = "letters center found bonus count score rank";

pub(super) const COMMANDS: &[Command] = &[
    Command {
        name: "puzzle",
        arguments: "[LETTERS…]",
        options: &[Opt::new("fresh", Kind::Bool, "forgets the words found in this same hive")],
        role: Role::Question,
        summary: "Sets the hive, or shows it. Give seven different letters, the center first.",
        fields: "letters center",
        examples: &["puzzle LYCENTX", "puzzle l, y, c, e, n, t, x fresh=true"],
        run: puzzle,
        ..Command::BLANK
    },
    Command {
        name: "show",
        role: Role::Shared,
        summary: "Draws the hive, the words found so far and the rank.",
        fields: SHOW_FIELDS,
        examples: &["puzzle LYCENTX; show"],
        run: show,
        ..Command::BLANK
    },
    Command {
        name: "guess",
        arguments: "WORD…",
        role: Role::Shared,
        summary: "Plays words, or says why they do not count.",
        fields: "accepted bonus rejected count score rank",
        examples: &["puzzle LYCENTX; guess cell excellently"],
        run: guess,
        ..Command::BLANK
    },
    Command {
        name: "shuffle",
        summary: "Rearranges the outer letters.",
        fields: "letters center",
        examples: &["puzzle LYCENTX; shuffle"],
        run: shuffle,
        ..Command::BLANK
    },
    Command {
        name: "score",
        role: Role::Shared,
        summary: "Shows the words found so far, and the rank.",
        fields: "found bonus count score rank",
        examples: &["puzzle LYCENTX; score"],
        run: score,
        ..Command::BLANK
    },
    Command {
        name: "rules",
        role: Role::Shared,
        summary: "Explains the game, and what each rank takes.",
        fields: "min",
        examples: &["bee rules"],
        run: rules,
        ..Command::BLANK
    },
];

fn puzzle(cx: &mut Context, args: &Args) -> Result<Record> {
    if !args.is_bare() {
        let hive = match args.first() {
            None if args.flag("fresh").is_some() => game(cx)?.hive,
            _ => args.joined(" ").parse(|letters| Hive::parse(letters, &cx.session.dictionary))?,
        };
        set_hive(cx, hive, args.flag("fresh") == Some(true));
    }
    show_hive(cx)
}

/// A hive that is there already, or was lately, keeps its words unless it is to be `fresh`.
pub(super) fn set_hive(cx: &mut Context, hive: Hive, fresh: bool) {
    let (old, recent) = (cx.session.bee.take(), Arc::make_mut(&mut cx.session.recent_hives));
    old.iter().for_each(|old| recent.add(old));
    let is_same = old.as_ref().is_some_and(|old| old.hive.is_like(&hive));
    let earlier = recent.take(&hive).or(old.clone().filter(|_| is_same)).filter(|_| !fresh);
    if old.is_some_and(|old| !old.found.is_empty()) && (fresh || !is_same) {
        cx.view.replaced("the puzzle in progress");
    }
    if earlier.is_some() && !is_same {
        cx.view.say("You have played this hive, and the words that you found are back.");
    }
    cx.session.bee = Some(Arc::new(
        earlier.map_or_else(|| Game::new(hive), |game| Game { hive, ..Game::clone(&game) }),
    ));
}

pub(super) fn show_hive(cx: &mut Context) -> Result<Record> {
    let hive = game(cx)?.hive;
    cx.view.draw(|out| draw_hive(out, &hive));
    Ok(hive_record(&hive))
}

pub(super) fn show(cx: &mut Context, args: &Args) -> Result<Record> {
    Ok(show_hive(cx)?.and(score(cx, args)?))
}

fn score(cx: &mut Context, _: &Args) -> Result<Record> {
    let position = Position::of(cx)?;
    cx.view.draw(|out| {
        draw_found(out, &position.standing);
        draw_progress(out, &position);
    });
    Ok(standing_record(&position.standing).with("rank", position.rank().title()))
}

fn guess(cx: &mut Context, args: &Args) -> Result<Record> {
    let before = Position::of(cx)?;
    let mut game = Game::clone(&before.game);
    let guesses = Guesses::judge(args, &mut game.found, &game.hive, cx)?;
    let (old_rank, standing) =
        (before.rank(), game.found.standing(&game.hive, &cx.session.dictionary));
    let position = Position { game: Arc::new(game), standing, ..before };
    cx.view.draw(|out| {
        guesses.draw(out, |word, points| match points {
            _ if position.game.hive.is_pangram(word) => (Style::Pangram, "Pangram!".into()),
            1 => (Style::Plain, "Good!".into()),
            ..=6 => (Style::Plain, "Nice!".into()),
            _ => (Style::Plain, "Awesome!".into()),
        });
        if position.rank() > old_rank && position.rank() >= Rank::GENIUS {
            out.say(Style::Good, format!("You have reached {}!", position.rank().title()));
        }
        draw_progress(out, &position);
    });
    cx.session.bee = Some(position.game.clone());
    Ok(guesses.record(&position.standing).with("rank", position.rank().title()))
}

fn shuffle(cx: &mut Context, _: &Args) -> Result<Record> {
    let hive = game(cx)?.hive.shuffled(&mut cx.session.generator.draw().stream(0));
    set_hive(cx, hive, false);
    show_hive(cx)
}

fn rules(cx: &mut Context, _: &Args) -> Result<Record> {
    cx.view.say("An answer has four letters or more, all from the hive, the center among them. Letters may repeat.");
    cx.view.say("Four letters score 1, and longer words their length. A pangram has all seven letters, and scores 7 more.");
    let (total, unit) =
        Position::of(cx).map_or((100, "%"), |position| (position.answers.score(), ""));
    let ranks = Rank::all().map(|rank| {
        (Style::Plain, format!("{:<10} {:>4}{unit}", rank.title(), rank.threshold(total)))
    });
    cx.view.draw(|out| out.columns(&ranks.collect::<Vec<_>>()));
    Ok(record! { min: Hive::SHORTEST_WORD })
}
