//! Commands about the session as a whole.

use super::Part;
use super::prelude::*;
use crate::chance::{Generator, MAX_SEED};
use crate::session::{Game, Session};

pub(super) const COMMANDS: &[Command] = &[
    Command {
        name: "seed",
        arguments: "[N]",
        summary: "Sets the seed of all chance, or shows it.",
        fields: "seed",
        examples: &["seed 42; shake"],
        run: seed,
        ..Command::BLANK
    },
    Command {
        name: "status",
        summary: "Sums up the three games, the word list and the seed.",
        fields: "game boggle bee yahtzee dictionary seed",
        examples: &["status"],
        run: status,
        ..Command::BLANK
    },
    Command {
        name: "undo",
        role: Role::TimeTravel,
        summary: "Takes back the last command that changed something. Variables stay.",
        fields: "undone",
        examples: &["shake; shake; undo"],
        run: undo,
        ..Command::BLANK
    },
    Command {
        name: "redo",
        role: Role::TimeTravel,
        summary: "Brings back what `undo` took.",
        fields: "redone",
        examples: &["shake; undo; redo"],
        run: redo,
        ..Command::BLANK
    },
    Command {
        name: "boggle",
        summary: "Makes Boggle the current game. It may also stand before a command.",
        examples: &["shake; roll; boggle; show"],
        ..SWITCH
    },
    Command {
        name: "bee",
        summary: "Makes Spelling Bee the current game. It may also stand before a command.",
        examples: &["puzzle LYCENTX; shake; bee", "bee new"],
        run: |cx, _| switch(cx, Game::Bee),
        ..SWITCH
    },
    Command {
        name: "yahtzee",
        summary: "Makes Yahtzee the current game. It may also stand before a command.",
        examples: &["yahtzee; new"],
        run: |cx, _| switch(cx, Game::Yahtzee),
        ..SWITCH
    },
];

const SWITCH: Command =
    Command { fields: "game", run: |cx, _| switch(cx, Game::Boggle), ..Command::BLANK };

fn seed(cx: &mut Context, args: &Args) -> Result<Record> {
    if let Some(seed) = args.first() {
        cx.session.generator = Generator::new(seed.number("a seed", 0, MAX_SEED)?);
    }
    let seed = cx.session.generator.seed();
    cx.view.say(format!("The seed is {seed}."));
    Ok(record! { seed: seed })
}

/// The current game and its state, as the prompt shows them.
pub(crate) fn label(cx: &Context) -> String {
    let Some(game) = cx.session.current else { return "wordgames".into() };
    let state = (Part::of(game).state)(cx);
    state.map_or(game.name().into(), |state| format!("{} ({state})", game.name()))
}

pub(super) fn status(cx: &mut Context, _: &Args) -> Result<Record> {
    let summaries = Game::ALL.map(|game| (game, (Part::of(game).summary)(cx)));
    let Session { current, dictionary, generator, .. } = &*cx.session;
    cx.view.draw(|out| {
        let mut row = |mark, label: &str, style, text: &str| {
            out.put(Style::Marked, mark)
                .put(Style::Strong, format!(" {label:<13}"))
                .hanging(style, 15, text);
        };
        for (game, summary) in &summaries {
            let style = if summary.is_some() { Style::Plain } else { Style::Faint };
            row(
                if *current == Some(*game) { '>' } else { ' ' },
                game.title(),
                style,
                summary.as_deref().unwrap_or("not begun"),
            );
        }
        row(
            ' ',
            "Word list",
            Style::Plain,
            &format!("{}, {}", dictionary.name(), count(dictionary.list().count(), "word")),
        );
        row(' ', "Seed", Style::Plain, &generator.seed().to_string());
    });
    let games = summaries.into_iter().map(|(game, summary)| (game.name(), summary)).collect();
    Ok(record! { game: current.map(Game::name) }
        .and(games)
        .and(record! { dictionary: dictionary.name(), seed: generator.seed() }))
}

fn undo(cx: &mut Context, _: &Args) -> Result<Record> {
    let command = cx.history.undo(cx.session)?;
    cx.view.say(format!("Took back {}.", quote(&command)));
    Ok(record! { undone: command })
}

fn redo(cx: &mut Context, _: &Args) -> Result<Record> {
    let command = cx.history.redo(cx.session)?;
    cx.view.say(format!("Brought back {}.", quote(&command)));
    Ok(record! { redone: command })
}

fn switch(cx: &mut Context, game: Game) -> Result<Record> {
    cx.session.current = Some(game);
    let summary =
        (Part::of(game).summary)(cx).unwrap_or_else(|| "not begun; `new` starts it".into());
    cx.view.say(format!("{}: {summary}.", game.title()));
    Ok(record! { game: game.name() })
}
