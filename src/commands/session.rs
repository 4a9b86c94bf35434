//! These commands are about the session as a whole.

use crate::chance::{Generator, MAX_SEED};
use crate::shell::prelude::*;
use crate::shell::{ByGame, GameCommands, GameId};

const NEW_SEED: Arg<Option<u64>> = Arg::new("N").called("a seed").within(0..=MAX_SEED);

pub(super) const SEED: Command = Command::new("seed", &seed)
    .arguments(&[NEW_SEED.spec])
    .summary("Sets the seed of all chance, or shows it.")
    .examples(&["seed 42; shake"]);

pub(super) const STATUS: Command = Command::new("status", &status)
    .summary("Sums up the games, the word list and the seed.")
    .examples(&["status"]);

pub(crate) const UNDO: Command = Command::new("undo", &undo)
    .role(Role::TimeTravel)
    .summary("Takes back the last command that changed something.")
    .details("Variables stay.")
    .examples(&["shake; shake; undo"]);

pub(crate) const REDO: Command = Command::new("redo", &redo)
    .role(Role::TimeTravel)
    .summary("Brings back what `undo` took.")
    .examples(&["shake; undo; redo"]);

/// Declares the command that is a game's name alone.
pub(super) fn turning_to(GameCommands { game, examples, .. }: &GameCommands) -> Command {
    Command::new(game.name, &turn_to_game)
        .summary(format!("Makes {} the current game.", game.title).leak())
        .details("It may also stand before a command.")
        .examples(examples)
}

results! {
    struct Seed {
        seed: u64,
    }

    struct Status {
        game: Option<&'static str>,
        summaries: ByGame as Flattened,
        dictionary: String as NotReplayed,
        seed: u64,
    }

    struct Undone {
        undone: String as NotReplayed,
    }

    struct Redone {
        redone: String as NotReplayed,
    }

    struct CurrentGame {
        game: &'static str,
    }
}

fn seed(cx: &mut Context, args: &Args) -> Result<Seed> {
    if let Some(seed) = args.get(&NEW_SEED)? {
        cx.session.generator = Generator::new(seed);
    }
    let seed = cx.session.generator.seed();
    cx.view.say(format!("The seed is {seed}."));
    Ok(Seed { seed })
}

fn status(cx: &mut Context, _: &Args) -> Result<Status> {
    let session = &*cx.session;
    let summary = |game: GameId| (game, (game.summary)(session, cx.cancel()));
    let summaries: Vec<_> = session.games.iter().map(summary).collect();
    cx.view.draw(|out| draw_status(out, session, &summaries));
    let by_name = summaries.into_iter().map(|(game, summary)| (game.name, summary));
    Ok(Status {
        game: session.current.map(|game| game.name),
        summaries: ByGame(by_name.collect()),
        dictionary: session.dictionary.name(),
        seed: session.generator.seed(),
    })
}

fn draw_status(out: &mut Screen, session: &Session, summaries: &[(GameId, Option<String>)]) {
    let mut row = |mark, label: &str, style, text: &str| {
        out.put(Style::Marked, mark).put(Style::Strong, format!(" {label:<13}"));
        out.hanging(style, 15, text);
    };
    for (game, summary) in summaries {
        let mark = if session.current == Some(*game) { '>' } else { ' ' };
        match summary {
            Some(summary) => row(mark, game.title, Style::Plain, summary),
            None => row(mark, game.title, Style::Faint, "not begun"),
        }
    }
    let words = count(session.dictionary.list().count(), "word");
    row(' ', "Word list", Style::Plain, &format!("{}, {words}", session.dictionary.name()));
    row(' ', "Seed", Style::Plain, &session.generator.seed().to_string());
}

fn undo(cx: &mut Context, _: &Args) -> Result<Undone> {
    let undone = cx.undo_stack.undo(cx.session)?;
    cx.view.say(format!("Took back {}.", quote(&undone)));
    Ok(Undone { undone })
}

fn redo(cx: &mut Context, _: &Args) -> Result<Redone> {
    let redone = cx.undo_stack.redo(cx.session)?;
    cx.view.say(format!("Brought back {}.", quote(&redone)));
    Ok(Redone { redone })
}

fn turn_to_game(cx: &mut Context, _: &Args) -> Result<CurrentGame> {
    let game = cx.session.current.expect("a game that a call names is current while it runs");
    let summary = (game.summary)(cx.session, cx.cancel());
    let summary = summary.as_deref().unwrap_or("not begun; `new` starts it");
    cx.view.say(format!("{}: {summary}.", game.title));
    Ok(CurrentGame { game: game.name })
}
